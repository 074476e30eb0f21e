"""Affray makes no network connection, and the plain install needs no PyTorch."""

import json
import socket

import pytest

from tests.support.offline import (
    MAIN_SCRIPT,
    NETWORK_LOG_FILE,
    PLAIN_INSTALL_SCRIPT,
    run_without_network,
)
from tests.support.paths import RELEASED_DIRECTORY

FIXTURE_DIRECTORY = RELEASED_DIRECTORY / "0.2.0"
PLAIN_INSTALL_COMMANDS = [
    "scan {video} --threshold 0 --report report --csv out.csv",
    "eval {clips} --model {model}",
    "demo",
    "export",
]
TORCH_COMMANDS = [
    "scan {video} --model {model} --backend torch",
    "train {clips} --out model --from {model} --epochs 1 --cache cache",
]
# The commands share one interpreter, because imports are most of their cost.
BATCH_SCRIPT = """
import json, sys

script, argument_lists = sys.argv[1], json.loads(sys.argv[2])
for arguments in argument_lists:
    sys.argv[1:] = arguments
    try:
        exec(script)
    except SystemExit as error:
        assert not error.code, arguments
"""


def test_run_without_network_records_a_connection(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        script = f"import socket; socket.create_connection({listener.getsockname()})"
        run_without_network(tmp_path, script)
    assert (tmp_path / NETWORK_LOG_FILE).exists()


@pytest.mark.parametrize(
    ("script", "commands"),
    [(PLAIN_INSTALL_SCRIPT, PLAIN_INSTALL_COMMANDS), (MAIN_SCRIPT, TORCH_COMMANDS)],
    ids=["plain", "torch"],
)
def test_commands_make_no_connection_and_write_nothing_to_home(
    script, commands, short_video, tmp_path
):
    paths = {
        "video": short_video,
        "clips": FIXTURE_DIRECTORY / "clips",
        "model": FIXTURE_DIRECTORY / "models/causal",
    }
    argument_lists = [[word.format(**paths) for word in command.split()] for command in commands]
    result = run_without_network(tmp_path, BATCH_SCRIPT, script, json.dumps(argument_lists))
    assert result.returncode == 0, result.stderr
    assert list(tmp_path.glob("**/*.onnx")), "the last command writes an ONNX file"
    assert not (tmp_path / NETWORK_LOG_FILE).exists()
    assert not list((tmp_path / "home").iterdir())


@pytest.mark.parametrize("arguments", ["train data --out model", "scan a.mp4 --device cuda"])
def test_command_without_the_train_extra_prints_the_install_command(arguments, tmp_path):
    result = run_without_network(tmp_path, PLAIN_INSTALL_SCRIPT, *arguments.split())
    assert result.returncode == 2
    assert 'pip install ".[train]"' in result.stderr
