"""The real `affray watch`, as a subprocess that tests and benchmarks start, query and signal."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import requests
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.support.servers import Server, find_free_port, wait_until


class ApiClient(requests.Session):
    """A session whose requests take paths instead of URLs."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url, self.trust_env = url, False

    def request(self, method, url, **options):
        return super().request(method, self._url + url, timeout=120, **options)


class ServiceProcess(Server):
    def __init__(self, directory: Path, command: list[str] | None = None, **settings) -> None:
        self.port = find_free_port()
        self.path, self._log_path = directory / "affray.yaml", directory / "affray.log"
        self.data_path = Path(settings.get("data_dir", directory / "data"))
        web = settings.get("web", {}) | {"port": self.port}
        self.url = f"http{'s' * ('cert_file' in web)}://127.0.0.1:{self.port}"
        self.settings = settings | {"data_dir": str(self.data_path), "web": web}
        self._command = command or [sys.executable, "-m", "affray"]
        self._log_path.write_text("")
        self.write_settings()

    def write_settings(self) -> None:
        self.path.write_text(yaml.safe_dump(self.settings))

    def launch(self) -> None:
        with self._log_path.open("a") as log:
            command = [*self._command, "watch", self.path]
            self.process = subprocess.Popen(command, stderr=log, cwd=self.path.parent)

    def start(self) -> None:
        initial_count = self.log.count("Listening")
        self.launch()
        wait_until(
            lambda: self.log.count("Listening") > initial_count or self.process.poll() is not None
        )
        assert self.process.poll() is None, self.log

    def stop(self, signal_number: int = signal.SIGTERM) -> int:
        self.process.send_signal(signal_number)
        try:
            return self.process.wait(60)
        finally:
            self.process.kill()

    def reload(self) -> None:
        def count_reloads() -> int:
            return self.log.count("Reloaded") + self.log.count("are not used")

        initial_count = count_reloads()
        self.process.send_signal(signal.SIGHUP)
        wait_until(lambda: count_reloads() > initial_count)

    @property
    def log(self) -> str:
        return self._log_path.read_text()

    def get(self, path: str, *, token: bool = True) -> requests.Response:
        secret = (self.data_path / "api-token").read_text().strip()
        headers = {"authorization": f"Bearer {secret}"} if token else {}
        return requests.get(self.url + path, headers=headers, timeout=60)

    @property
    def password(self) -> str:
        return (self.data_path / "admin-password").read_text().strip()

    def log_in(self, name: str = "admin", password: str | None = None) -> "ApiClient":
        client = ApiClient(self.url)
        login = {"name": name, "password": password or self.password}
        client.post("/api/session", json=login).raise_for_status()
        client.headers["x-csrftoken"] = client.cookies[
            client.get("/api/session").json()["csrf_cookie"]
        ]
        return client

    def get_samples(self) -> list:
        families = text_string_to_metric_families(self.get("/metrics").text)
        return [sample for family in families for sample in family.samples]

    def get_metric(self, name: str, **labels: str) -> float:
        return sum_samples(self.get_samples(), name, **labels)

    def query_rows(self, query: str) -> list[dict]:
        with closing(sqlite3.connect(self.data_path / "affray.db", timeout=30)) as database:
            database.row_factory = sqlite3.Row
            return [dict(row) for row in database.execute(query)]


def sum_samples(samples: list, name: str, **labels: str) -> float:
    """Return the sum of the `samples` called `name` that have `labels`."""
    return sum(
        sample.value
        for sample in samples
        if sample.name == name and labels.items() <= sample.labels.items()
    )
