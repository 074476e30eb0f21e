"""`affray demo`."""

import math
import os
import sys
import tempfile
import threading
import webbrowser
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

import affray
from affray.cli import options
from affray.cli.commands.watch import check_platform, install_signal_handlers
from affray.cli.console import print_message
from affray.errors import AffrayError
from affray.utils.filesystem import check_output_directory

_FIGHT_INTERVALS_BY_CAMERA = {
    "Lobby": (12.0, 19.0),
    "Corridor": None,
    "Loading bay": (31.0, 36.0),
    "Stairs": None,
}


def demo(
    live: Annotated[
        bool, Option("--live", help="Serve the review page, with four synthetic cameras.")
    ] = False,
    port: Annotated[
        int,
        Option(metavar="N", help="With --live, serve the review page on this port of localhost."),
    ] = 8470,
    report: options.Report = None,
    model: options.Model = "default",
    verifier: options.Verifier = "auto",
) -> None:
    """Try Affray on a synthetic video.

    The demo needs no camera, no video file and no network.

    Examples:
      affray demo --report report
      affray demo --live
    """
    if not live:
        _run_scan_demo(model, verifier, report)
    elif report is None:
        _run_live_demo(model, verifier, port)
    else:
        raise AffrayError("--report cannot be used with --live. Omit one of them.")


def _run_scan_demo(model: str, verifier: str, report_directory: str | None) -> None:
    from affray.cli.tables import show_scan
    from affray.video.synthetic import FIGHT_INTERVAL, SCENE_SECONDS, draw_scene

    if report_directory is not None:
        check_output_directory(Path(report_directory))
    scan_video = partial(affray.scan, model=affray.load_model(model), verifier=verifier)
    print_message(
        f"Drawing a synthetic scene of {SCENE_SECONDS} s, in which two people fight from "
        f"{FIGHT_INTERVAL[0]:g} to {FIGHT_INTERVAL[1]:g} s. "
        "It shows that Affray runs, not how accurate it is."
    )
    with tempfile.TemporaryDirectory() as directory:
        video_path = Path(directory, "synthetic-scene.mp4")
        draw_scene(video_path)
        (result,) = scan_video(video_path)
        if result.score is None:
            raise AffrayError(f"The scene could not be scanned: {result.error}.")
        if not result.incidents:
            lower_threshold = math.floor(result.score * 95) / 100
            print_message(
                f"The model scores the scene {result.score:.2f}, under its threshold of "
                f"{result.threshold:g}, so this demo lowered the threshold to {lower_threshold:g}."
            )
            (result,) = scan_video(video_path, threshold=lower_threshold)
        show_scan([replace(result, path=video_path.name)])
        if report_directory is not None:
            print_message(f"Wrote {affray.write_report([result], report_directory)}")
    print_message("Now try your own video: affray scan recordings/ --report report")


def _run_live_demo(model: str, verifier: str, port: int) -> None:
    check_platform("affray demo --live")
    from affray.service.logging_config import configure_logging
    from affray.service.runner import run_service
    from affray.service.settings.loader import build_settings_from_urls
    from affray.video.synthetic import draw_scene

    print_message(
        "Drawing four synthetic cameras. They show that Affray runs, not how accurate it is."
    )
    with tempfile.TemporaryDirectory(prefix="affray-demo-") as directory:
        cameras = {}
        for index, (name, fight_interval) in enumerate(_FIGHT_INTERVALS_BY_CAMERA.items()):
            video_path = Path(directory, f"{index}.mp4")
            draw_scene(video_path, 46 if fight_interval else 20, fight_interval, index)
            cameras[f"{name} (synthetic)"] = {"url": str(video_path), "loop": True}
        values = {"cameras": cameras, "model": model, "verifier": verifier, "web": {"port": port}}
        settings = build_settings_from_urls([], values | {"data_dir": str(Path(directory, "data"))})
        configure_logging()
        signals = install_signal_handlers()
        run_service(lambda: settings, signals, synthetic=True, on_ready=_open_browser)


def _open_browser(url: str) -> None:
    print_message(f"Open {url}. Ctrl-C ends the demo, and deletes its data.")
    # Without a display, `webbrowser` would start a text browser in the terminal that shows the log.
    if sys.stderr.isatty() and {"DISPLAY", "WAYLAND_DISPLAY"} & {*os.environ}:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
