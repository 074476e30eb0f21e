"""Split `surv-fight` into train, val and test by source video.

    python -m scripts.split_sources DATA/surv-fight labels/surv-fight

The split depends only on each source's clip counts. The clips in `dropped.csv` are removed after
sampling, so dropping a clip never changes a source's split.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

from scripts.public_data import CLIPS_IN_INDUSTRIAL, SOURCES_IN_INDUSTRIAL, read_csv, write_csv

SEED = 0
QUOTAS = {"test": (10, range(38, 42), range(28, 41)), "val": (6, range(20, 24), range(15, 26))}
"""Each split's minimum source count, and its allowed numbers of fight clips and of calm clips."""


def assign_splits(clips: list[dict[str, str]]) -> dict[str, str]:
    """Return the split of each source, by rejection sampling until `QUOTAS` are met."""
    fight_counts = Counter(clip["group"] for clip in clips if clip["label"] == "fight")
    calm_counts = Counter(clip["group"] for clip in clips if clip["label"] != "fight")
    candidates = sorted({clip["group"] for clip in clips} - SOURCES_IN_INDUSTRIAL)
    rng = random.Random(SEED)
    while True:
        unassigned = rng.sample(candidates, len(candidates))
        sources_by_split = {"test": sorted(SOURCES_IN_INDUSTRIAL), "val": [], "train": unassigned}
        for split, (min_source_count, fight_quota, calm_quota) in QUOTAS.items():
            sources = sources_by_split[split]
            while sum(fight_counts[source] for source in sources) < fight_quota.start:
                sources.append(unassigned.pop())
            if (
                len(sources) < min_source_count
                or sum(fight_counts[source] for source in sources) not in fight_quota
                or sum(calm_counts[source] for source in sources) not in calm_quota
            ):
                break
        else:
            return {
                source: split for split, sources in sources_by_split.items() for source in sources
            }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("labels", type=Path)
    arguments = parser.parse_args()
    clips = read_csv(arguments.data / "clips.csv")
    dropped_paths = {row["path"] for row in read_csv(arguments.labels / "dropped.csv")}
    split_by_source = assign_splits(clips)
    rows = [("path", "boxes", "group", "split")]
    for clip in clips:
        path, split = clip["path"], split_by_source[clip["group"]]
        if path in dropped_paths or (path in CLIPS_IN_INDUSTRIAL and split == "train"):
            continue
        xml_name = f"{Path(path).stem}.xml" if clip["label"] == "fight" else ""
        rows.append((path, xml_name, clip["group"], split))
    write_csv(arguments.labels / "clips.csv", rows)


if __name__ == "__main__":
    main()
