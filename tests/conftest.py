import logging
import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import settings

import affray
from affray.cli.main import main
from affray.inference.download import CHECKPOINT_FILE
from affray.inference.encoder import REPOSITORY, REVISION, get_encoder_directory
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import Database
from affray.video.synthetic import draw_scene
from tests.support.paths import ROOT
from tests.support.servers import find_executable
from tests.support.video import generate_moving_square, write_video

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

# The tests' networks are tiny. On a busy machine, threads would only wait for each other.
os.environ["OMP_NUM_THREADS"] = "1"

# The tests run the detector alone, unless they use the `encoder` fixture, whatever is installed.
os.environ["AFFRAY_DOWNLOAD_DIR"] = str(Path(__file__).parent / "no-downloads")

_COMMAND_SIGNALS = signal.SIGHUP, signal.SIGINT, signal.SIGTERM
_FIXTURE_MARKERS = {"browser": "browser", "real_data_directory": "real_data"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    has_servers = find_executable("mediamtx") and find_executable("mosquitto")
    for item in items:
        if not item.path.is_relative_to(ROOT / "tests/unit"):
            item.add_marker("slow")
        for fixture in _FIXTURE_MARKERS.keys() & item.fixturenames:
            item.add_marker(_FIXTURE_MARKERS[fixture])
        if item.get_closest_marker("servers") and not has_servers:
            item.add_marker(pytest.mark.skip("needs mediamtx and mosquitto on the PATH"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """In CI a skip is a failure, except for the data sets, which may not be redistributed."""
    report = yield
    if report.skipped and os.environ.get("CI") and not item.get_closest_marker("real_data"):
        report.outcome, report.longrepr = "failed", f"Unexpected skip in CI: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def keep_normal_priority():
    """Keep training, uploads and previews from lowering their priority, also in subprocesses."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ROOT / "tests/support/normal_priority"), prepend=os.pathsep)
        for name in ("nice", "setpriority"):
            patch.setattr(os, name, lambda *_: 0)
        yield


@pytest.fixture(scope="session", autouse=True)
def isolate_cache(tmp_path_factory):
    """Keep the training cache out of the user's, while downloads stay in Hugging Face's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HF_HOME", import_module("huggingface_hub.constants").HF_HOME)
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def real_data_directory():
    """The public data sets. Tests that use them are skipped unless AFFRAY_TEST_DATA is set."""
    if not (name := os.environ.get("AFFRAY_TEST_DATA")):
        pytest.skip("set AFFRAY_TEST_DATA to the directory of the public data sets")
    assert Path(name, "industrial").is_dir(), f"AFFRAY_TEST_DATA={name} has no `industrial`"
    return Path(name)


@pytest.fixture(scope="session")
def model():
    return affray.load_model()


@pytest.fixture(scope="session")
def checkpoint_directory():
    """X-CLIP's published weights, in Hugging Face's cache. The first run downloads 786 MB."""
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, CHECKPOINT_FILE, revision=REVISION)).parent
    except OSError:
        pytest.skip(f"cannot download {REPOSITORY}")


@pytest.fixture(scope="session")
def download_directory(checkpoint_directory, tmp_path_factory):
    directory = tmp_path_factory.mktemp("téléchargements")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AFFRAY_DOWNLOAD_DIR", str(directory))
        affray.download(checkpoint_directory)
    return directory


@pytest.fixture
def encoder(download_directory, monkeypatch):
    """Install the real encoder, also for subprocesses. Return its directory."""
    monkeypatch.setenv("AFFRAY_DOWNLOAD_DIR", str(download_directory))
    return get_encoder_directory()


@pytest.fixture(scope="session")
def scene_video(tmp_path_factory):
    path = tmp_path_factory.mktemp("scene") / "scene.mp4"
    draw_scene(path)
    return path


@pytest.fixture(scope="session")
def short_video(tmp_path_factory):
    """Four seconds of plain H.264."""
    return write_video(tmp_path_factory.mktemp("clip") / "clip.mp4", generate_moving_square(4))


@pytest.fixture
def run_cli_process(tmp_path):
    """Run the command in a new interpreter, in the test's directory."""

    def run_command(*arguments, **options):
        command = [sys.executable, "-m", "affray", *map(str, arguments)]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, **options)

    return run_command


@pytest.fixture
def run_cli(tmp_path, capsys):
    """Run the command in this process, in the test's directory. Return a `CompletedProcess`."""

    def run_command(*arguments):
        command = ["affray", *map(str, arguments)]
        capsys.readouterr()
        with _restore_process_state(), pytest.MonkeyPatch.context() as patch:
            patch.chdir(tmp_path)
            patch.setattr(sys, "argv", command)
            with pytest.raises(SystemExit) as exit_info:
                main()
        return subprocess.CompletedProcess(command, exit_info.value.code or 0, *capsys.readouterr())

    return run_command


@contextmanager
def _restore_process_state():
    """Undo what a command sets up for its whole process: logging and signal handlers."""
    logger = logging.getLogger("affray")
    logger_state = logger.handlers, logger.level, logger.propagate
    handlers = {number: signal.getsignal(number) for number in _COMMAND_SIGNALS}
    try:
        yield
    finally:
        logger.handlers, level, logger.propagate = logger_state
        logger.setLevel(level)
        for number, handler in handlers.items():
            signal.signal(number, handler)


@pytest.fixture(scope="session")
def motion_model(tmp_path_factory):
    from tests.support.models import write_motion_model

    return str(write_motion_model(tmp_path_factory.mktemp("motion") / "model"))


@pytest.fixture
def data_directory(tmp_path):
    directory = DataDirectory(tmp_path / "data")
    directory.create_layout()
    return directory


@pytest.fixture
def database(data_directory):
    with closing(Database(data_directory.database_path)) as database:
        database.upgrade()
        yield database


@pytest.fixture
def start_server():
    """Start a server, and stop it after the test."""
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def browser():
    from playwright.sync_api import sync_playwright

    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium:
        pytest.skip("needs chromium on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()
