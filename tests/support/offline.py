"""Running Python scripts with network access blocked and recorded."""

import os
import subprocess
import sys

NETWORK_LOG_FILE = "contacted"
"""Exists in the script's directory only if the script tried to use the network."""

# Threads and forked child processes inherit the audit hook.
_BLOCK_NETWORK_SCRIPT = f"""
import os, sys

def block_network(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "urllib.Request"):
        with open("{NETWORK_LOG_FILE}", "a") as file:
            print(event, arguments, file=file)
        raise OSError("no network")

sys.addaudithook(block_network)
"""
MAIN_SCRIPT = """
import sys
from affray.cli.main import main
try:
    main()
finally:
    assert not [name for name in sys.modules if name.startswith("openvino_telemetry")]
"""
PLAIN_INSTALL_SCRIPT = (
    "import sys; sys.modules.update(dict.fromkeys(['torch', 'timm', 'sklearn', 'onnx']))"
    + MAIN_SCRIPT
)
"""Runs the command line as if the train extra were not installed."""


def run_without_network(directory, script, *arguments):
    """Run `script` in `directory`, with `directory/home` as its home directory."""
    (directory / "home").mkdir(exist_ok=True)
    # OpenVINO disables its telemetry when CI is set, so the environment is not inherited.
    environment = {key: os.environ[key] for key in ("PATH", "PYTHONPATH") if key in os.environ}
    environment["HOME"] = str(directory / "home")
    command = [sys.executable, "-c", _BLOCK_NETWORK_SCRIPT + script, *map(str, arguments)]
    return subprocess.run(command, cwd=directory, env=environment, capture_output=True, text=True)
