"""Split the development pool by group into a tuning half and a reporting half.

    python -m scripts.split_development_pool DATA > labels/development-pool.csv

DATA contains the directories `cctv`, `crowds`, `industrial` and `lookalikes`. No model's score is
used. The committed split is final: a new one would put tuning clips into the reporting half.
"""

import argparse
import csv
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import av
import numpy as np
from scipy.sparse.csgraph import connected_components

from scripts.public_data import read_csv

MIN_SCENE_CORRELATION = 0.7
HALVES = ("tuning", "reporting")


class PoolClip(NamedTuple):
    path: Path
    label: str
    group: str


def cluster_scenes(paths: Sequence[Path]) -> list[int]:
    """Return a scene index for each of `paths`, from the correlation of their first frames."""
    thumbnails = []
    for path in paths:
        with av.open(str(path)) as container:
            frame = next(container.decode(video=0))
            thumbnails.append(frame.to_ndarray(format="gray", width=32, height=18).ravel())
    with np.errstate(invalid="ignore"):  # A blank frame has no defined correlation.
        return list(connected_components(np.corrcoef(thumbnails) > MIN_SCENE_CORRELATION)[1])


def get_lookalike_group(path: Path) -> str:
    """Parse the stem of `path`: crowd-ACTION-SCENE-N, ACTION-SEQUENCE (UT-Interaction) or KTH."""
    action, *fields = path.stem.split("-")
    if action == "crowd":
        return f"minnesota-{fields[1]}"
    return f"interaction-{fields[0]}" if action in ("handshake", "hug", "point") else path.stem


def list_clips(data_directory: Path) -> Iterator[PoolClip]:
    for row in read_csv(data_directory / "cctv" / "clips.csv"):
        yield PoolClip(Path("cctv", row["path"]), row["label"], row["group"])
    for path in sorted(data_directory.glob("crowds/*.mp4")):
        yield PoolClip(path.relative_to(data_directory), "calm", path.stem)
    for path in sorted(data_directory.glob("lookalikes/*.mp4")):
        yield PoolClip(path.relative_to(data_directory), "calm", get_lookalike_group(path))
    paths = sorted(data_directory.glob("industrial/*/*.mp4"))
    for path, scene in zip(paths, cluster_scenes(paths), strict=True):
        label = "fight" if path.parent.name == "Violent" else "calm"
        yield PoolClip(path.relative_to(data_directory), label, f"industrial-{scene}")


def assign_halves(clips: Sequence[PoolClip]) -> dict[str, str]:
    """Assign each group, largest first, to the half with fewer clips of its data set and label."""
    strata_by_group: dict[str, Counter] = defaultdict(Counter)
    for clip in clips:
        strata_by_group[clip.group][clip.path.parts[0], clip.label] += 1
    groups = np.random.default_rng(0).permutation(sorted(strata_by_group)).tolist()
    totals = {half: Counter() for half in HALVES}
    half_by_group = {}
    for group in sorted(groups, key=lambda name: -strata_by_group[name].total()):
        strata = strata_by_group[group]
        costs = {half: sum(totals[half][key] * strata[key] for key in strata) for half in HALVES}
        half_by_group[group] = min(HALVES, key=costs.__getitem__)
        totals[half_by_group[group]] += strata
    return half_by_group


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    clips = list(list_clips(parser.parse_args().data))
    half_by_group = assign_halves(clips)
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["path", "label", "group", "half"])
    writer.writerows([*clip, half_by_group[clip.group]] for clip in clips)


if __name__ == "__main__":
    main()
