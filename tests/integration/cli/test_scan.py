import json
import os
import pty
import subprocess
import sys
from contextlib import suppress


def test_scan_terminal_gets_the_progress_bar_and_pipe_only_json(short_video, motion_model):
    reader, terminal = pty.openpty()
    command = [sys.executable, "-m", "affray", "scan", "--json", f"--model={motion_model}"]
    terminal_output, environment = b"", os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [*command, short_video], stdout=subprocess.PIPE, stderr=terminal, env=environment
    ) as process:
        os.close(terminal)
        with suppress(OSError):  # Linux raises EIO once the terminal has closed.
            while chunk := os.read(reader, 4096):
                terminal_output += chunk
        assert json.load(process.stdout)["status"] == "ok"
    os.close(reader)
    assert b"Scanning 1 file" in terminal_output


def test_scan_unknown_device_exits_with_2(run_cli, short_video):
    result = run_cli("scan", short_video, "--device", "abacus")
    assert (result.returncode, result.stdout) == (2, "")
    assert "device" in result.stderr and "'abacus'" in result.stderr
