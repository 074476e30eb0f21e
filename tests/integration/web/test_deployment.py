"""The commands in the shipped deployment files and in the deployment guide."""

import json
import os
import re
import socket
import subprocess
import sys

import trustme

from tests.support.cameras import write_room_video
from tests.support.paths import ROOT
from tests.support.servers import wait_until
from tests.support.service import ServiceProcess


def test_health_check_and_reload_commands_work_on_an_https_service(
    motion_model, start_server, monkeypatch, tmp_path
):
    certificate = trustme.CA().issue_cert("cameras.example")
    certificate.private_key_and_cert_chain_pem.write_to_path(tmp_path / "cert.pem")
    monkeypatch.setenv("AFFRAY_URL_FILE", str(tmp_path / "url"))
    cameras = {"a": str(write_room_video(tmp_path / "room.mp4", 1))}
    settings = {"model": motion_model, "verifier": "none", "cameras": cameras}
    service = start_server(ServiceProcess(tmp_path, web={"cert_file": "cert.pem"}, **settings))

    dockerfile = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    _, *arguments = json.loads(re.search(r"HEALTHCHECK .* CMD (.*)", dockerfile)[1])
    health_command = [sys.executable, *arguments]
    with socket.socket() as proxy_socket:  # It never listens, so the check must bypass the proxy.
        proxy_socket.bind(("127.0.0.1", 0))
        proxy_url = f"http://127.0.0.1:{proxy_socket.getsockname()[1]}"
        environment = os.environ | {"https_proxy": proxy_url, "no_proxy": ""}
        assert subprocess.run(health_command, env=environment).returncode == 0

    guide = (ROOT / "docs/guides/deployment.md").read_text()
    systemd_unit = (ROOT / "deploy/affray.service").read_text()
    # In the container, the service is process 1.
    docker_command = re.search(r"exec affray sh -c '(kill -HUP) 1'", guide)[1] + " $MAINPID"
    systemd_command = re.search("ExecReload=(.*)", systemd_unit)[1]
    for index, command in enumerate([docker_command, systemd_command]):
        subprocess.run(["sh", "-c", command], env={"MAINPID": str(service.process.pid)}, check=True)
        wait_until(lambda index=index: service.log.count("Reloaded") > index)

    assert service.stop() == 0
    assert subprocess.run(health_command, capture_output=True).returncode == 1
