"""The clips of the public data sets that train, tune and evaluate the shipped models."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path

from affray.datasets.clips import LabelledClip

LABEL_DIRECTORY = Path(__file__).resolve().parent.parent / "labels"

# These have the same cameras as clips of `industrial`. They were identified by correlating a frame
# of every clip in the two data sets, and confirmed on contact sheets.
SOURCES_IN_INDUSTRIAL = {"DVi04Mxaz60", "Wwu20e9pfxg", "YgaHtncRJ5A"}
CLIPS_IN_INDUSTRIAL = {"fight/fi148.mp4", "noFight/nofi126.mp4"}
# This clip appears to show the same event as Indus-violent-032.
SAME_EVENT_CLIPS = {"fight/fi099.mp4"}


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file))


def write_csv(path: Path, rows: Iterable[tuple]) -> Path:
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)
    return path


def list_pool_clips(data_directory: Path, half: str) -> list[LabelledClip]:
    """Return the clips of the development pool's `half`: "tuning" or "reporting"."""
    return [
        LabelledClip(data_directory / row["path"], row["label"] == "fight", row["group"])
        for row in read_csv(LABEL_DIRECTORY / "development-pool.csv")
        if row["half"] == half
    ]


def list_label_rows(clips: Iterable[LabelledClip]) -> list[tuple]:
    return [("path", "label", "group"), *((clip.path, clip.label, clip.group) for clip in clips)]


def list_training_clips(data_directory: Path) -> Iterator[LabelledClip]:
    directory = data_directory / "surv-fight"
    for row in filter(_is_trainable, read_csv(directory / "clips.csv")):
        yield LabelledClip(directory / row["path"], row["label"] == "fight", row["group"])
    yield from _list_ordinary_clips(data_directory)


def list_training_box_rows(data_directory: Path) -> list[tuple]:
    rows = filter(_is_trainable, read_csv(LABEL_DIRECTORY / "surv-fight" / "clips.csv"))
    calm_rows = [(clip.path, "", clip.group) for clip in _list_ordinary_clips(data_directory)]
    return [*_format_box_rows(data_directory, rows), *calm_rows]


def list_unseen_box_rows(data_directory: Path) -> list[tuple]:
    """Return the rows of the annotated clips whose source videos are not in any training set."""
    rows = read_csv(LABEL_DIRECTORY / "surv-fight" / "clips.csv")
    unseen_rows = [row for row in rows if row["group"] in SOURCES_IN_INDUSTRIAL]
    return list(_format_box_rows(data_directory, unseen_rows))


def _is_trainable(row: dict[str, str]) -> bool:
    is_excluded = row["path"] in CLIPS_IN_INDUSTRIAL | SAME_EVENT_CLIPS
    return not is_excluded and row["group"] not in SOURCES_IN_INDUSTRIAL


def _format_box_rows(data_directory: Path, rows: Iterable[dict[str, str]]) -> Iterator[tuple]:
    yield "path", "boxes", "group"
    for row in rows:
        annotation = row["boxes"] and LABEL_DIRECTORY / "surv-fight" / row["boxes"]
        yield data_directory / "surv-fight" / row["path"], annotation, row["group"]


def _list_ordinary_clips(data_directory: Path) -> Iterator[LabelledClip]:
    """Yield only half of `night`, as one group, so that darkness does not predict calm."""
    for index, path in enumerate(sorted((data_directory / "ordinary").rglob("*.m*"))):
        if path.parent.name != "night" or index % 2 == 0:
            group_by_directory = {
                "home": f"home-{path.name[:2]}",
                "sign-language": "sign-language",
                "night": "night",
            }
            yield LabelledClip(path, False, group_by_directory.get(path.parent.name, path.stem))
