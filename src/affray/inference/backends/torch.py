"""The `torch` back end, which runs a model's weights on the CPU or on CUDA."""

from safetensors import SafetensorError

from affray.errors import ModelError, require_extra
from affray.inference.backends.base import (
    Backend,
    BatchInferenceFn,
    InferenceRequest,
    ModelOutputs,
    ThreadConfig,
)
from affray.inference.model_directory import ModelDirectory

with require_extra("train"):
    import torch

    from affray.models.factory import Network, create_network, parse_network_config
    from affray.models.stream import NetworkStream


def create_backend(directory: ModelDirectory, device: str) -> Backend:
    return TorchBackend(load_network(directory), device)


def load_network(directory: ModelDirectory) -> Network:
    """Return the network in `directory`, in evaluation mode."""
    card = directory.card
    try:
        config = parse_network_config(
            card.architecture, is_localiser=card.model_type == "localiser"
        )
    except (TypeError, ValueError) as error:
        raise ModelError(
            f"The card in {directory.path} has an invalid architecture: {error}"
        ) from error
    try:
        weights = directory.weights_path.read_bytes()
        network: Network = create_network(config, weights, class_count=len(card.classes))
    except (OSError, SafetensorError, RuntimeError, TypeError, ValueError) as error:
        raise ModelError(
            f"{directory.weights_path} is damaged, or does not match the model's card."
        ) from error
    return network.eval()


def select_graph_outputs(output: object) -> dict[str, torch.Tensor]:
    """Return the fields of `output` that `ModelOutputs` has. A classifier may have no `boxes`."""
    tensors = {name: getattr(output, name, None) for name in ModelOutputs._fields}
    return {name: tensor for name, tensor in tensors.items() if tensor is not None}


def find_device(name: str) -> torch.device:
    """Return the device `name`, where `auto` selects CUDA if it is available."""
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    cuda_names = [f"cuda:{index}" for index in range(torch.cuda.device_count())]
    names = ["cpu", "cuda", *cuda_names] if cuda_names else ["cpu"]
    if name not in names:
        raise ModelError(f"There is no device {name!r} here. Choose from: {', '.join(names)}.")
    return torch.device(name)


class TorchBackend(Backend):
    def __init__(self, network: Network, device: str) -> None:
        torch_device = find_device(device)
        self._network = network.to(torch_device).eval()
        # On a GPU, kernel launches dominate the cost of a step, whatever its number of groups.
        self.groups_per_step = 64 if torch_device.type == "cuda" else 4

    def create_batch_runner(self, thread_config: ThreadConfig) -> BatchInferenceFn:
        """`thread_config` is ignored, because PyTorch has one thread pool for the process."""
        return lambda requests: [self._run_request(request) for request in requests]

    @torch.inference_mode()
    def _run_request(self, request: InferenceRequest) -> ModelOutputs:
        if not request.state:
            request.state.append(NetworkStream(self._network))
        tensors = select_graph_outputs(request.state[0].infer_groups(request.groups))
        return ModelOutputs(*(tensor[0].cpu().numpy() for tensor in tensors.values()))
