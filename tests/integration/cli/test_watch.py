import socket
import subprocess
import sys
from pathlib import Path


def test_watch_secrets_in_urls_are_hidden_from_the_process_list(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        host = f"127.0.0.1:{listener.getsockname()[1]}"
        arguments = [f"rtsp://viewer:it's hunter2@{host}/a", f"--webhook=http://{host}/hunter2"]
        command = [sys.executable, "-m", "affray", "watch", *arguments, "--port=0"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=tmp_path) as process:
            try:
                warning = process.stderr.readline()
                command_line = Path(f"/proc/{process.pid}/cmdline").read_text()
            finally:
                process.kill()
    assert "has a password" in warning and f"watch rtsp://{host}" in command_line
    assert "hunter2" not in warning + command_line
