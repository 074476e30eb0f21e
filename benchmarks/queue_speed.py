"""Time the review page and its API with many stored incidents.

python -m benchmarks.queue_speed [--incidents 100000]
"""

import argparse
import random
import shutil
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import timedelta
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from sqlalchemy import insert

from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import Database
from affray.service.storage.tables import IncidentRow
from affray.utils.time import generate_id, get_utc_now
from affray.video.synthetic import draw_scene
from tests.support.service import ServiceProcess


def populate_database(data_directory: DataDirectory, incident_count: int) -> list[str]:
    """Insert incidents of 10 s, on 32 cameras over 25 days. Return their ids, newest first."""
    rng, times = random.Random(0), [index * 0.4 for index in range(25)]
    boxes = [[box_time, 0.123, 0.234, 0.345, 0.456] for box_time in times]
    common_columns = {
        "label": "fight",
        "score": 0.7,
        "threshold": 0.45,
        "model": "m",
        "ended_by": "calm",
        "announced": True,
        "media_bytes": 0,
        "box": [0, 0, 1, 1],
        "tracks": [{"start": 0, "end": 10, "boxes": boxes}],
        "scores": [[score_time, 0.7] for score_time in times],
    }
    incident_ids = [generate_id() for _ in range(incident_count)]
    rows = []
    for index, incident_id in enumerate(incident_ids):
        timestamp = get_utc_now() - timedelta(days=25 * index / incident_count)
        rows.append(
            common_columns
            | dict.fromkeys(["started_at", "peak_at", "ended_at"], timestamp)
            | {"id": incident_id, "camera": f"camera{rng.randrange(32)}"}
            | {"verdict": rng.choices([None, "fight", "false_alarm"], [10, 1, 89])[0]}
        )
    data_directory.create_layout()
    with closing(Database(data_directory.database_path)) as database:
        database.upgrade()
        with database.begin_write() as session:
            session.execute(insert(IncidentRow), rows)
    return incident_ids


def measure_seconds(function: Callable[[], object]) -> float:
    start_time = time.perf_counter()
    function()
    return time.perf_counter() - start_time


def measure_api(service: ServiceProcess, old_incident_id: str) -> None:
    admin = service.log_in()

    def measure_request(route: str) -> float:
        return measure_seconds(lambda: admin.get(f"/api/{route}").raise_for_status())

    for route in (
        "incidents?limit=50",
        "incidents?limit=50&verdict=none",
        "incidents?limit=50&verdict=fight&camera=camera7",
        f"incidents?limit=50&before={old_incident_id}",
        "statistics?days=30",
    ):
        print(f"{route}: {1000 * median(measure_request(route) for _ in range(5)):.0f} ms")
    print(f"CSV of all: {measure_request('incidents.csv'):.1f} s")


def measure_page(service: ServiceProcess) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        credentials = {"name": "admin", "password": service.password}
        page.request.post(f"{service.url}/api/session", data=credentials)
        page.goto(service.url)
        page.wait_for_selector(".tile")

        def select_incident(action: Callable[[], None], expected_position: int) -> None:
            action()
            selector = f"main:has(li:nth-child({expected_position})[aria-current]) .incident"
            page.wait_for_function("selector => document.querySelector(selector)", arg=selector)

        open_queue = page.get_by_role("link", name="Queue").click
        open_seconds = measure_seconds(partial(select_incident, open_queue, 1))
        submit_verdict = partial(page.keyboard.press, "x")
        verdict_seconds = median(
            measure_seconds(partial(select_incident, submit_verdict, position))
            for position in range(2, 12)
        )
        print(f"Queue: {open_seconds:.2f} s. From a verdict to the next: {verdict_seconds:.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--incidents", type=int, default=100_000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory_name:
        directory = Path(directory_name)
        incident_ids = populate_database(DataDirectory(directory / "data"), arguments.incidents)
        draw_scene(video := directory / "a.mp4", 4, None)
        with ServiceProcess(directory, cameras={"camera0": str(video)}) as service:
            measure_api(service, incident_ids[-100])
            measure_page(service)


if __name__ == "__main__":
    main()
