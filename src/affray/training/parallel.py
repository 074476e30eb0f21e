"""Running training tasks, sequentially or in worker processes. Finished tasks are skipped."""

import logging
import multiprocessing
import os
import threading
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from logging.handlers import QueueHandler, QueueListener
from typing import Any

import torch

from affray.inference.model_directory import WEIGHTS_FILE
from affray.training.export import serialize_weights
from affray.training.task import TrainingTask
from affray.training.trainer import fit_network
from affray.utils.cpu import get_cpu_count
from affray.utils.filesystem import write_atomically

log = logging.getLogger(__name__)


def run_tasks(tasks: Sequence[TrainingTask[Any, Any]], process_count: int) -> list[bytes]:
    """Run `tasks` in up to `process_count` processes, and return each one's serialized weights."""
    process_count = min(process_count, len(tasks))
    if process_count <= 1:
        return [_run_task(task) for task in tasks]
    context = multiprocessing.get_context("spawn")
    log_queue = context.Queue()
    thread_count = max(1, get_cpu_count() // process_count)
    pipe_reader, pipe_writer = context.Pipe(duplex=False)
    worker_arguments = log_queue, thread_count, pipe_reader
    pool = ProcessPoolExecutor(process_count, context, _initialise_worker, worker_arguments)
    listener = QueueListener(log_queue, _LogForwarder())
    listener.start()
    with pool, pipe_writer:
        try:
            # The last task trains on all clips and takes longest, so it starts first.
            weights = list(pool.map(_run_task, reversed(tasks)))
            pool.shutdown()
        finally:
            listener.stop()
    return weights[::-1]


def _run_task(task: TrainingTask[Any, Any]) -> bytes:
    weights_path = task.directory / WEIGHTS_FILE
    if weights_path.exists():
        log.info("%s: already trained", task.name)
    else:
        task.directory.mkdir(exist_ok=True)
        write_atomically(weights_path, serialize_weights(fit_network(task)))
    return weights_path.read_bytes()


def _initialise_worker(log_queue: Any, thread_count: int, parent_pipe: Any) -> None:
    threading.Thread(target=_exit_with_parent, args=[parent_pipe], daemon=True).start()
    torch.set_num_threads(thread_count)
    logger = logging.getLogger("affray")
    logger.addHandler(QueueHandler(log_queue))
    logger.setLevel(logging.INFO)
    logger.propagate = False


def _exit_with_parent(parent_pipe: Any) -> None:
    """Exit when `parent_pipe` closes, which it does if the run fails, is interrupted or killed."""
    parent_pipe.poll(None)
    os._exit(1)


class _LogForwarder(logging.Handler):
    """Passes a worker's log record to the logger of the same name in this process."""

    def emit(self, record: logging.LogRecord) -> None:
        logger = logging.getLogger(record.name)
        if logger.isEnabledFor(record.levelno):
            logger.handle(record)
