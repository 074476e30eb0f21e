"""The documented Dask cluster, on loopback, and workers that die or do not match."""

import os
import re
import socket
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace

import dask
import pytest
import yaml
from distributed import Client, KilledWorker, LocalCluster

import affray
from affray.errors import AffrayError, ClusterError
from affray.scanning.dask_executor import (
    _MAX_SUBMISSIONS,
    WorkerModelSpec,
    _Cluster,
    _connect_client,
    _DaskFuture,
)
from affray.scanning.executors import ScanOptions
from tests.support.paths import ROOT
from tests.support.scanning import (
    FPS,
    generate_two_fight_frames,
    run_dask_cluster,
    set_chunk_limits,
)
from tests.support.servers import find_free_port, is_listening, wait_until
from tests.support.video import write_video


def test_scan_documented_cluster_uses_tls_and_rejects_other_clients(short_video, tmp_path):
    guide, port = (ROOT / "docs/guides/scanning-on-a-cluster.md").read_text(), find_free_port()
    subprocess.run(re.search(r"\(umask.*", guide)[0], shell=True, cwd=tmp_path, check=True)
    config = (ROOT / "deploy/dask.yaml").read_text().replace("/etc/dask", str(tmp_path))
    (tmp_path / "dask.yaml").write_text(config)
    environment = os.environ | {"DASK_CONFIG": str(tmp_path / "dask.yaml")}
    address = f"tls://127.0.0.1:{port}"
    with ExitStack() as stack:
        for line in re.findall(r"^dask .*", guide, re.MULTILINE):
            line = line.replace("head", "127.0.0.1").replace("8786", str(port))
            arguments = [*line.replace("--nworkers 8", "--nworkers 1").split(), "--host=127.0.0.1"]
            command = [sys.executable, "-m", *arguments]
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, env=environment))
            stack.callback(process.terminate)
            wait_until(lambda: is_listening(port))
        expected = affray.scan(short_video, verifier="none")
        with dask.config.set(dask.config.merge(dask.config.config, yaml.safe_load(config))):
            with _connect_client(address) as client:
                client.wait_for_workers(1, 120)
            assert affray.scan(short_video, verifier="none", scheduler=address) == expected

        context = ssl.create_default_context(cafile=tmp_path / "cluster.pem")
        context.check_hostname = False
        with (
            pytest.raises((ssl.SSLError, ConnectionError)),
            context.wrap_socket(socket.create_connection(("127.0.0.1", port), 30)) as connection,
        ):
            if not connection.recv(1):
                raise ConnectionResetError


@pytest.mark.parametrize(
    ("scheme", "config", "message"),
    [
        ("tls", {}, "needs distributed.comm.tls.ca-file"),
        ("tls", {"tls.ca-file": "missing.pem", "tls.client.cert": "missing.pem"}, "cannot be used"),
        ("tcp", {"require-encryption": True}, "requires TLS"),
    ],
)
def test_scan_invalid_tls_configuration_is_explained(scheme, config, message, short_video):
    config = {f"distributed.comm.{key}": value for key, value in config.items()}
    with dask.config.set(config), pytest.raises(AffrayError, match=message):
        affray.scan(
            short_video, verifier="none", scheduler=f"{scheme}://127.0.0.1:{find_free_port()}"
        )


@pytest.fixture(scope="module")
def local_cluster():
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    options |= {"worker_dashboard_address": "127.0.0.1:0", "n_workers": 1, "processes": False}
    model_spec = WorkerModelSpec("default", affray.load_model("default").card.name, "cpu", None)
    with LocalCluster(**options) as local, local.get_client() as client:
        yield _Cluster(client, local.scheduler_address, model_spec, ScanOptions(0.5))


def test_task_abandoned_by_dask_is_resubmitted_up_to_the_limit(local_cluster, monkeypatch):
    errors = [KilledWorker("task", None, 3)] * (_MAX_SUBMISSIONS + 2)

    def run_task(*_arguments):
        if errors:
            raise errors.pop()
        return "scanned"

    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(_Cluster, "submit_task", lambda *_: pool.submit(run_task))
        with pytest.raises(AffrayError, match="workers kept dying"):
            _DaskFuture(local_cluster, print, "a.mp4").result()
        assert _DaskFuture(local_cluster, print, "b.mp4").result() == "scanned"


@pytest.mark.parametrize("difference", [{"version": "0.0.1"}, {"name": "another-model"}])
def test_task_on_unchecked_mismatched_worker_ends_the_scan(local_cluster, difference):
    mismatched = replace(local_cluster, model_spec=replace(local_cluster.model_spec, **difference))
    with pytest.raises(ClusterError, match=r"The worker at tcp://127\.0\.0\.1:\d+ cannot scan"):
        _DaskFuture(mismatched, print, "a.mp4").result()
    with pytest.raises(ClusterError, match="cannot scan"):
        mismatched.check_workers()


def test_scan_survives_lost_worker_and_fails_on_lost_scheduler(
    motion_model, short_video, monkeypatch, tmp_path
):
    long_video = write_video(tmp_path / "long.mp4", generate_two_fight_frames() * 3, FPS)
    files = [str(long_video), str(short_video), str(tmp_path / "missing.mp4")]
    expected = affray.scan(files, model=motion_model)
    set_chunk_limits(monkeypatch, max_seconds=10)
    progress_calls = []

    def create_kill_callback(process):
        """Return an `on_progress` callback that kills `process` after the third chunk."""
        progress_calls.clear()

        def record_progress(path, position):
            progress_calls.append(position)
            if len(progress_calls) == 3:
                process.kill()

        return record_progress

    with run_dask_cluster(tmp_path) as (address, scheduler, start_worker):
        workers = [start_worker() for _ in range(3)]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(3)
        scanner = affray.Scanner(motion_model, scheduler=address)
        results = list(scanner.scan_files(files, on_progress=create_kill_callback(workers[0])))
        assert workers[0].wait() and len(progress_calls) >= 7
        assert sorted(results, key=lambda result: files.index(result.path)) == expected
        with pytest.raises(AffrayError, match="Lost the scheduler"):
            list(scanner.scan_files(files, on_progress=create_kill_callback(scheduler)))
