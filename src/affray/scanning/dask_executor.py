"""Running a scan's tasks on Dask's workers, which see the same files at the same paths."""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from distributed import Client, Future, KilledWorker, Security, get_worker
from distributed.client import ClosedClientError
from distributed.comm.core import CommClosedError

from affray.errors import AffrayError, ClusterError, ModelError
from affray.inference.model import LoadedModel, load_model
from affray.inference.verifier import Verifier, get_verifier_name, load_verifier
from affray.scanning.executors import ScanContext, ScanOptions, TaskExecutor
from affray.video.decoding.container import check_hardware

_CONNECT_TIMEOUT_SECONDS = 10
"""It applies to connecting to the scheduler, and again to waiting for a worker."""
_MAX_SUBMISSIONS = 5
"""For one task. The limit stops a task whose file crashes every worker."""


@dataclass(frozen=True)
class WorkerModelSpec:
    """The model and verifier that the workers load, and the names that they must have."""

    model: str
    name: str
    device: str
    backend: str | None
    verifier: str = "none"
    verifier_name: str | None = None
    version: str = version("affray")


@contextmanager
def open_dask_executor(
    address: str, model_spec: WorkerModelSpec, options: ScanOptions
) -> Iterator[TaskExecutor]:
    with _connect_client(address) as client:
        try:
            client.wait_for_workers(1, _CONNECT_TIMEOUT_SECONDS)
        except TimeoutError as error:
            raise AffrayError(
                f"The scheduler at {address} has no workers. Start one with `dask worker`."
            ) from error
        cluster = _Cluster(client, address, model_spec, options)
        cluster.check_workers()
        yield TaskExecutor(sum(client.nthreads().values()), partial(_DaskFuture, cluster))


def _connect_client(address: str) -> Client:
    security = _load_security(address)
    try:
        return Client(
            address, timeout=_CONNECT_TIMEOUT_SECONDS, set_as_default=False, security=security
        )
    except (OSError, ValueError) as error:
        raise AffrayError(
            f"No Dask scheduler accepts a connection at {address}. Check its address, such as "
            "tls://host:8786, and that both hosts have the same certificate."
        ) from error


def _load_security(address: str) -> Security:
    """Validate Dask's TLS configuration, whose errors `Client` reports only after a timeout."""
    try:
        security = Security()
        ssl_context = security.get_connection_args("client")["ssl_context"]
    except (OSError, ValueError, TypeError) as error:
        raise AffrayError(
            f"The files under distributed.comm.tls in Dask's configuration cannot be used: {error}."
        ) from error
    is_encrypted = address.startswith(("tls://", "wss://"))
    if is_encrypted and ssl_context is None:
        raise AffrayError(
            f"{address} needs distributed.comm.tls.ca-file and distributed.comm.tls.client.cert "
            "in Dask's configuration. See docs/guides/scanning-on-a-cluster.md."
        )
    if security.require_encryption and not is_encrypted:
        raise AffrayError(f"Dask's configuration requires TLS. Start {address} with tls://.")
    return security


@dataclass(frozen=True)
class _Cluster:
    client: Client
    address: str
    model_spec: WorkerModelSpec
    options: ScanOptions

    def check_workers(self) -> None:
        """Raise ClusterError for an unusable worker, instead of an error in some of the files."""
        with _translate_connection_errors(self.address):
            # The version is requested separately, since another release has other functions.
            calls = [(version, "affray"), (_prepare_worker, self.model_spec, self.options.hardware)]
            for call in calls:
                for worker, result in self.client.run(*call, on_error="return").items():
                    if isinstance(result, str) and result != self.model_spec.version:
                        result = _create_version_error(result, self.model_spec)
                    # OSError means that the worker has died, which the scheduler handles.
                    if isinstance(result, Exception) and not isinstance(result, OSError):
                        raise ClusterError(f"The worker at {worker} cannot scan: {result}")

    def submit_task(self, task: Callable[..., Any], *arguments: Any) -> Future[Any]:
        with _translate_connection_errors(self.address):
            future: Future[Any] = self.client.submit(
                _run_task, self.model_spec, self.options, task, *arguments, pure=False
            )
            return future


class _DaskFuture:
    def __init__(
        self, cluster: _Cluster, task: Callable[..., Any], path: str, *arguments: Any
    ) -> None:
        self._cluster = cluster
        self._submit = partial(cluster.submit_task, task, str(Path(path).absolute()), *arguments)
        self._future = self._submit()

    def result(self) -> Any:
        """Dask abandons a task after four workers die under it, whatever killed them."""
        for submission_index in range(_MAX_SUBMISSIONS):
            if submission_index:
                self._future = self._submit()
            try:
                with _translate_connection_errors(self._cluster.address):
                    return self._future.result()
            except KilledWorker:
                continue
            except AffrayError:
                raise
            except Exception:  # A worker with another release cannot even unpickle the task.
                self._cluster.check_workers()
                raise
        raise AffrayError(
            f"it was submitted {_MAX_SUBMISSIONS} times, and workers kept dying while they read it"
        )

    def cancel(self) -> None:
        self._future.release()


@contextmanager
def _translate_connection_errors(address: str) -> Iterator[None]:
    """Raise ClusterError if the scheduler at `address` is lost. A lost worker only costs time."""
    try:
        yield
    except (CancelledError, ClosedClientError, CommClosedError) as error:
        raise ClusterError(f"Lost the scheduler at {address}.") from error


def _create_version_error(worker_version: str, model_spec: WorkerModelSpec) -> AffrayError:
    return AffrayError(f"it has Affray {worker_version}, and the client has {model_spec.version}.")


@lru_cache(maxsize=2)
def _prepare_worker(model_spec: WorkerModelSpec, hardware: str | None) -> None:
    if model_spec.version != version("affray"):
        raise _create_version_error(version("affray"), model_spec)
    if hardware:
        check_hardware(hardware)
    _load_worker_model(model_spec)
    _load_worker_verifier(model_spec)


def _run_task(
    model_spec: WorkerModelSpec, options: ScanOptions, task: Callable[..., Any], *arguments: Any
) -> Any:
    try:
        _prepare_worker(
            model_spec, options.hardware
        )  # This worker may have joined during the scan.
    except AffrayError as error:
        raise ClusterError(f"The worker at {get_worker().address} cannot scan: {error}") from error
    return task(
        ScanContext(
            _load_worker_model(model_spec), options, verifier=_load_worker_verifier(model_spec)
        ),
        *arguments,
    )


@lru_cache(maxsize=2)
def _load_worker_model(model_spec: WorkerModelSpec) -> LoadedModel:
    model = load_model(model_spec.model, device=model_spec.device, backend=model_spec.backend)
    if model.card.name != model_spec.name:
        raise ModelError(
            f"its model {model_spec.model} is {model.card.name}, not {model_spec.name}."
        )
    return model


@lru_cache(maxsize=2)
def _load_worker_verifier(model_spec: WorkerModelSpec) -> Verifier | None:
    verifier = load_verifier(model_spec.verifier, _load_worker_model(model_spec).card)
    if (name := get_verifier_name(verifier)) != model_spec.verifier_name:
        raise ModelError(
            f"its verifier {model_spec.verifier} is {name}, not {model_spec.verifier_name}."
        )
    return verifier
