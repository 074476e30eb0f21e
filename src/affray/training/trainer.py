"""The training loop, which runs one task deterministically and resumes it from a checkpoint."""

import ctypes
import logging
import math
import platform
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

import lightning
import torch
from lightning.fabric.plugins.environments.lightning import LightningEnvironment
from lightning.pytorch.callbacks import ModelCheckpoint
from torch import Tensor, nn
from torch.multiprocessing.spawn import ProcessRaisedException
from torch.utils.data import DataLoader

from affray.errors import AffrayError
from affray.training.distributed import LoopbackDDPStrategy
from affray.training.progress import ProgressLogger
from affray.training.task import TrainingTask
from affray.utils.cpu import get_cpu_count

log = logging.getLogger(__name__)
# Set at import, so that it also applies in the processes that Lightning spawns.
for _logger_name in ("lightning.pytorch", "lightning.fabric"):
    logging.getLogger(_logger_name).setLevel(logging.WARNING)

_CHECKPOINT_INTERVAL = timedelta(seconds=10)
_REFERENCE_PARAMETER_COUNT = 5e6
"""Above this size the checkpoint interval grows in proportion, so that saving stays cheap."""
_BATCH_NORM_WARM_UP_STEPS = 40
_MIN_BATCH_NORM_MOMENTUM = 0.025
_MIN_ONE_CYCLE_STEPS = 11
_MAX_WORKER_COUNT = 12


def fit_network(task: TrainingTask[Any, Any]) -> nn.Module:
    """Run `task`, from its checkpoint if it has one. Return the network, on the CPU."""
    _disable_heap_trimming()
    device_count, first_index = task.recipe.training.devices, task.device.index or 0
    is_cuda = task.device.type == "cuda"
    if is_cuda and first_index + device_count > torch.cuda.device_count():
        raise AffrayError(
            f"--devices={device_count} from {task.device} exceeds the "
            f"{torch.cuda.device_count()} GPUs of this host. Lower --devices."
        )
    module = _TrainingModule(task)
    checkpoint_path = task.directory / "checkpoint.ckpt"
    parameter_count = sum(parameter.numel() for parameter in module.parameters())
    interval = _CHECKPOINT_INTERVAL * max(1.0, parameter_count / _REFERENCE_PARAMETER_COUNT)
    with warnings.catch_warnings(), _unwrap_worker_errors():
        _ignore_lightning_warnings()
        checkpoint_callback = ModelCheckpoint(
            task.directory,
            checkpoint_path.stem,
            train_time_interval=interval,
            enable_version_counter=False,
        )
        rendezvous_path = task.directory / "rendezvous"
        trainer = lightning.Trainer(
            accelerator=task.device.type,
            devices=[*range(first_index, first_index + device_count)] if is_cuda else device_count,
            strategy=LoopbackDDPStrategy(rendezvous_path) if device_count > 1 else "auto",
            use_distributed_sampler=False,
            max_steps=module.step_count,
            callbacks=[*task.create_callbacks(), checkpoint_callback],
            plugins=LightningEnvironment(),
            deterministic="warn" if is_cuda else None,
            logger=False,
            enable_progress_bar=False,
            enable_model_summary=False,
        )
        resume_path = checkpoint_path if checkpoint_path.exists() else None
        trainer.fit(module, ckpt_path=resume_path, weights_only=True)
    return module.network.cpu().eval()


class _TrainingModule(lightning.LightningModule):
    def __init__(self, task: TrainingTask[Any, Any]) -> None:
        super().__init__()
        self._task, self._config = task, task.recipe.training
        self._batches = task.create_dataset()
        self.step_count: int = math.ceil(len(self._batches) / self._config.devices)
        self.network = _create_initial_network(task)
        self._frozen_layers = task.get_frozen_layers(self.network)
        for layer in self._frozen_layers:
            layer.requires_grad_(False)
        self._mean_loss: float | None = None
        self._log_level = log.getEffectiveLevel()

    def setup(self, stage: str) -> None:
        if self._config.devices > 1:  # This is a spawned process.
            _disable_heap_trimming()
            _ignore_lightning_warnings()
            torch.set_num_threads(max(1, get_cpu_count() // self._config.devices))
            if self.trainer.is_global_zero:
                logging.getLogger("affray").setLevel(self._log_level)
                logging.getLogger("affray").addHandler(logging.StreamHandler())

    def train_dataloader(self) -> DataLoader[Any]:
        # On the CPU the network uses every core. A GPU would wait for data without workers.
        is_cuda = self._task.device.type == "cuda"
        worker_count = min(torch.get_num_threads(), _MAX_WORKER_COUNT) if is_cuda else 0
        sampler = _ResumableSampler(self)
        return DataLoader(self._batches, None, sampler=sampler, num_workers=worker_count)

    def configure_optimizers(self) -> Any:
        config = self._config
        optimiser_class = torch.optim.AdamW if config.optimiser == "adamw" else torch.optim.Adam
        parameters = [parameter for parameter in self.parameters() if parameter.requires_grad]
        optimiser = optimiser_class(
            parameters, lr=config.learning_rate, weight_decay=config.weight_decay
        )
        if config.schedule == "constant":
            return optimiser
        scheduler = torch.optim.lr_scheduler.OneCycleLR(
            optimiser,
            config.learning_rate,
            max(self.step_count, _MIN_ONE_CYCLE_STEPS),
            pct_start=0.15,
        )
        scheduler_config = {"scheduler": scheduler, "interval": "step"}
        return {"optimizer": optimiser, "lr_scheduler": scheduler_config}

    def on_train_start(self) -> None:
        if self.global_step:
            log.info("%s: resuming after step %d", self._task.name, self.global_step)
        self._progress = ProgressLogger(
            f"{self._task.name}, step", self.step_count, initial_count=self.global_step
        )

    def training_step(self, batch: Any) -> Tensor:
        torch.manual_seed(self._task.seed * 1_000_003 + self.get_batch_index(self.global_step))
        self._configure_batch_norm()
        loss = self._task.compute_loss(self.network, batch)
        loss_value = loss.item()
        if not math.isfinite(loss_value):
            raise AffrayError(
                f"Training diverged: the loss is {loss_value} at step {self.global_step + 1}. "
                f"Lower learning_rate from {self._config.learning_rate:g}, and use a new --out."
            )
        self._mean_loss = 0.95 * (self._mean_loss or loss_value) + 0.05 * loss_value
        self._progress.update(self.global_step + 1, f"loss {self._mean_loss:.3f}")
        return loss

    def get_batch_index(self, step: int) -> int:
        return int(step * self._config.devices + self.global_rank) % len(self._batches)

    def _configure_batch_norm(self) -> None:
        """Average the running statistics over many batches, because small batches are noisy.

        The inputs of frozen layers do not drift, so their statistics are fixed after a warm-up.
        """
        is_fine_tuning = self._task.initial_weights_path is not None
        cumulative_momentum = 0.0 if is_fine_tuning else 1 / (self.global_step + 1)
        for layer in self.network.modules():
            if isinstance(layer, nn.BatchNorm2d | nn.BatchNorm3d):
                layer.momentum = max(cumulative_momentum, _MIN_BATCH_NORM_MOMENTUM)
        for layer in self._frozen_layers:
            layer.train(self.global_step < _BATCH_NORM_WARM_UP_STEPS and not is_fine_tuning)


class _ResumableSampler:
    """Reads `global_step` only when iteration starts, which is after Lightning restores it."""

    def __init__(self, module: _TrainingModule) -> None:
        self._module = module

    def __iter__(self) -> Iterator[int]:
        module = self._module
        return map(module.get_batch_index, range(module.global_step, module.step_count))


def _ignore_lightning_warnings() -> None:
    """Lightning warns about settings that the user does not control."""
    warnings.filterwarnings("ignore", module="lightning")


@contextmanager
def _unwrap_worker_errors() -> Iterator[None]:
    """Re-raise a spawned process's `AffrayError`, which arrives as the text of its traceback."""
    try:
        yield
    except ProcessRaisedException as error:
        _, separator, message = str(error).rpartition("AffrayError: ")
        if not separator:
            raise
        raise AffrayError(message.strip()) from error


def _create_initial_network(task: TrainingTask[Any, Any]) -> nn.Module:
    torch.manual_seed(task.seed)
    pretrained = task.recipe.training.pretrained and task.initial_weights_path is None
    try:
        return task.create_network(pretrained=pretrained)
    except OSError as error:
        if not pretrained:
            raise
        raise AffrayError(
            "Cannot download the ImageNet weights from huggingface.co. Connect once, fine-tune "
            "with --from, or start from random weights with --set pretrained=false."
        ) from error


def _disable_heap_trimming() -> None:
    """Stop glibc returning large tensors to the kernel, which then zeroes them at every step.

    On the CPU, that costs up to a third of the training time.
    """
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        for parameter in (trim_threshold, mmap_threshold):
            ctypes.CDLL(None).mallopt(parameter, 2**31 - 1)
