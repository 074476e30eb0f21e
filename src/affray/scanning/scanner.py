"""Scanning files in parallel, locally or on a cluster. An error affects only its own file."""

import logging
import math
import os
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import as_completed
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from pathlib import Path

from affray.errors import AffrayError, ClusterError, ModelError, VideoError, require_extra
from affray.inference.backends.base import ThreadConfig
from affray.inference.model import LoadedModel, load_model
from affray.inference.model_directory import ModelName
from affray.inference.verifier import VerifierName, get_verifier_name, load_verifier
from affray.scanning.chunks import plan_split_points, scan_chunks
from affray.scanning.executors import (
    ProgressCallback,
    ScanContext,
    ScanOptions,
    TaskExecutor,
    open_thread_executor,
)
from affray.scanning.result_cache import ScanResultCache
from affray.scanning.tasks import scan_whole_file
from affray.structures.results import ScanResult
from affray.utils.cpu import create_thread_pool, get_cpu_count
from affray.utils.filesystem import get_file_signature
from affray.video.decoding.container import check_hardware
from affray.video.decoding.discovery import find_videos
from affray.video.decoding.start_time import get_start_times
from affray.video.limits import MAX_FPS
from affray.video.transforms.masks import Polygon

log = logging.getLogger(__name__)

_MAX_CONCURRENT_FILES = 512


class Scanner:
    """A loaded model and a threshold, for any number of scans."""

    def __init__(
        self,
        model: ModelName | LoadedModel = "default",
        *,
        threshold: float | None = None,
        device: str = "cpu",
        backend: str | None = None,
        decoder: str | None = None,
        scheduler: str | None = None,
        verifier: VerifierName = "auto",
        fps: float | None = None,
    ) -> None:
        """`decoder` is a device to decode on, and `scheduler` the address of a Dask cluster.

        `verifier` is `auto`, `default`, `none` or a directory: see `load_verifier`.
        `fps` is the frame rate of raw streams, which have no timestamps. Other files ignore it.
        """
        if fps is not None and not 0.01 <= fps <= MAX_FPS:
            raise AffrayError(f"fps must be from 0.01 to {MAX_FPS}, got {fps}.")
        self._fps = fps
        if threshold is not None and not 0 <= threshold <= 1:
            raise AffrayError(f"threshold must be from 0 to 1, got {threshold}.")
        if decoder and not scheduler:
            check_hardware(decoder)
        if isinstance(model, LoadedModel):
            if scheduler:
                raise AffrayError(
                    "With scheduler, model must be a directory or `default`, not a loaded model."
                )
            self.model = model
        else:
            self._model_source = "default" if model == "default" else str(Path(model).absolute())
            if scheduler:  # The client need not have the workers' device.
                self.model = load_model(model)
            else:
                self.model = load_model(model, device=device, backend=backend)
        self.threshold = self.model.card.threshold if threshold is None else threshold
        self.verifier = load_verifier(verifier, self.model.card)
        self._device, self._backend = device, backend
        self._decoder, self._scheduler = decoder, scheduler

    def scan_files(
        self,
        files: Sequence[str],
        *,
        labelled: bool = False,
        every_box: bool = False,
        ignored: Sequence[Polygon] = (),
        resume: str | os.PathLike[str] | None = None,
        on_progress: ProgressCallback | None = None,
    ) -> Generator[ScanResult, None, None]:
        """Yield each file's result as it finishes.

        `labelled` files are evaluation clips, which a `window` model scores as one window each.
        `every_box` fills each result's `every_track`, for measuring boxes.
        `ignored` has the polygons to mask.
        `resume` is a cache directory. Files with a valid entry there are not scanned again.
        """
        options = ScanOptions(
            self.threshold, self._decoder, labelled, every_box, tuple(ignored), self._fps
        )
        context = ScanContext(
            self.model, options, ThreadConfig(get_cpu_count()), on_progress, verifier=self.verifier
        )
        if resume is None:
            yield from self._scan_uncached(files, context)
            return
        cards = self.model.card, self.verifier and self.verifier.card
        cache = ScanResultCache(Path(resume), (cards, self._device, self._backend, options))
        fingerprints = {path: cache.get_fingerprint(path) for path in files}
        uncached_paths: list[str] = []
        for path, fingerprint in fingerprints.items():
            if result := fingerprint and cache.find_result(path, fingerprint):
                yield result
            else:
                uncached_paths.append(path)
        if cached_count := len(fingerprints) - len(uncached_paths):
            log.info("Resuming: %d of %d are done already", cached_count, len(fingerprints))
        for result in self._scan_uncached(uncached_paths, context):
            # A failure can be transient, such as an unavailable network share.
            is_final = result.status != "error" and not (
                result.verifier_error or result.read_failed
            )
            if is_final and (fingerprint := fingerprints[result.path]):
                cache.store_result(result, fingerprint)
            yield result

    def _scan_uncached(
        self, files: Sequence[str], context: ScanContext
    ) -> Generator[ScanResult, None, None]:
        if not files:
            return
        # The pool's threads only submit a file's tasks and merge their results. The executor must
        # shut down first, which unblocks them.
        with ExitStack() as stack, self._open_executor(context) as executor:
            pool = stack.enter_context(
                create_thread_pool(min(executor.worker_count + 1, _MAX_CONCURRENT_FILES))
            )
            coordinator = _ScanCoordinator(
                context, executor, len(files), is_local=not self._scheduler
            )
            for future in as_completed(pool.submit(coordinator.scan_file, path) for path in files):
                coordinator.unfinished_file_count -= 1
                yield future.result()

    def _open_executor(self, context: ScanContext) -> AbstractContextManager[TaskExecutor]:
        if not self._scheduler:
            return open_thread_executor(context)
        with require_extra("cluster"):
            from affray.scanning.dask_executor import WorkerModelSpec, open_dask_executor

        model_spec = WorkerModelSpec(
            self._model_source,
            self.model.card.name,
            self._device,
            self._backend,
            verifier=self.verifier.source if self.verifier else "none",
            verifier_name=get_verifier_name(self.verifier),
        )
        return open_dask_executor(self._scheduler, model_spec, context.options)


class _ScanCoordinator:
    """Divides the workers among the unfinished files."""

    def __init__(
        self, context: ScanContext, executor: TaskExecutor, file_count: int, *, is_local: bool
    ) -> None:
        self.unfinished_file_count = file_count
        self._context, self._executor = context, executor
        self._cores_per_file = max(1, executor.worker_count // file_count) if is_local else 1

    def scan_file(self, path: str) -> ScanResult:
        """Return the result for `path`. Only a ClusterError propagates."""
        signature = get_file_signature(path)
        try:
            return replace(self._run_tasks(path), path=path, file_signature=signature)
        except ClusterError:
            raise
        except AffrayError as error:
            cause = str(error)
        except Exception as error:  # Decoders raise arbitrary exceptions on malformed files.
            log.debug("Scanning %r failed", path, exc_info=True)
            cause = f"reading it failed: {type(error).__name__}: {error}"
        name, threshold = self._context.model.card.name, self._context.options.threshold
        return ScanResult(
            path, cause, None, 0.0, None, name, threshold, None, file_signature=signature
        )

    def _get_workers_per_file(self) -> int:
        return math.ceil(self._executor.worker_count / max(1, self.unfinished_file_count))

    def _run_tasks(self, path: str) -> ScanResult:
        context, executor = self._context, self._executor
        if executor.worker_count > 1 and context.pipeline.scorer.supports_chunks:
            try:
                if split_points := plan_split_points(
                    Path(path), self._get_workers_per_file(), aligned=context.pipeline.is_stateful
                ):
                    return scan_chunks(
                        context, executor, path, split_points, self._get_workers_per_file
                    )
            except (VideoError, OSError) as error:
                log.debug("Scanning %r sequentially: %s", path, error)
        result: ScanResult = executor.submit(scan_whole_file, path, self._cores_per_file).result()
        return result


def require_verification(result: ScanResult) -> None:
    """Raise ModelError if `result` has detector scores where a measurement expects fused ones."""
    if result.verifier_error:
        raise ModelError(
            f"The verifier failed on {result.path}. Run `affray download` to check its encoder, "
            "or measure the detector alone with --verifier none."
        )


def scan(
    paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    *,
    model: ModelName | LoadedModel = "default",
    threshold: float | None = None,
    device: str = "cpu",
    backend: str | None = None,
    decoder: str | None = None,
    scheduler: str | None = None,
    resume: str | os.PathLike[str] | None = None,
    verifier: VerifierName = "auto",
    fps: float | None = None,
    start_time: str | None = None,
) -> list[ScanResult]:
    """Scan files and directories. A file that cannot be read gives a result with status `error`.

    `start_time` is an ISO 8601 time for one file, or a strptime pattern for the files' paths.
    """
    discovered = find_videos([paths] if isinstance(paths, str | os.PathLike) else paths)
    for path, file_type in discovered.skipped.items():
        log.info("Skipped %s (%s)", path, file_type)
    start_times = {} if start_time is None else get_start_times(start_time, discovered.files)
    scanner = Scanner(
        model,
        threshold=threshold,
        device=device,
        backend=backend,
        decoder=decoder,
        scheduler=scheduler,
        verifier=verifier,
        fps=fps,
    )
    results = {
        result.path: result for result in scanner.scan_files(discovered.files, resume=resume)
    }
    return [replace(results[path], started=start_times.get(path)) for path in discovered.files]
