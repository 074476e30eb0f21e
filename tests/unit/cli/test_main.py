import shutil
import subprocess
import sys

import pytest

import affray

HEAVY_MODULES = {"av", "fastapi", "numpy", "openvino", "pydantic", "rich", "sqlalchemy", "torch"}


def test_help_imports_no_heavy_module():
    command = [sys.executable, "-X", "importtime", "-m", "affray", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    module_names = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in module_names and not module_names & HEAVY_MODULES


def test_version_prints_the_package_version(run_cli):
    assert run_cli("--version").stdout == f"affray {affray.__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "expected_message"),
    [
        ("scan", "Missing argument"),
        ("scan empty", "Found no video"),
        ("scan a.mp4 --threshold 70", "from 0 to 1"),
        ("scan a.mp4 --threshold nan", "from 0 to 1"),
        ("scan a.mp4 --model nowhere", "is not a model"),
        ("scan a.mp4 --start-time yesterday", "Cannot read the start time"),
        ("scan a.mp4 b.mp4 --start-time 2026-01-01", "2 files"),
        ("scan a.mp4 --csv a.mp4", "exists already"),
        ("scan a.mp4 --report .", "in use already"),
        ("export --out a.mp4", "exists already"),
        ("eval empty", "no labelled clips"),
        ("calibrate empty", "--alarms-per-day is missing"),
        ("calibrate empty --clear --alarms-per-day 1", "--clear takes one data directory"),
        ("train empty", "--out is missing"),
        ("train empty --out model --set epochs", "NAME=VALUE"),
        ("demo --live --report report", "cannot be used with --live"),
    ],
)
def test_main_invalid_arguments_exit_with_2(
    arguments, expected_message, run_cli, short_video, tmp_path
):
    (tmp_path / "empty").mkdir()
    shutil.copy(short_video, tmp_path / "a.mp4")
    result = run_cli(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert expected_message in result.stderr
    assert (tmp_path / "a.mp4").read_bytes() == short_video.read_bytes()


@pytest.mark.parametrize("arguments", ["watch a.mp4", "demo --live"])
def test_main_service_command_on_windows_exits_with_2(arguments, run_cli, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        result = run_cli(*arguments.split())
    assert result.returncode == 2 and "needs Linux" in result.stderr
