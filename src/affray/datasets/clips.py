"""The labelled clip, and the spellings that data sets use for labels and splits."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from affray.datasets.annotations import AnnotatedVideo
from affray.datasets.time_ranges import TimeRange
from affray.errors import DatasetError

log = logging.getLogger(__name__)

_FIGHT_ALIASES = "fight fights fighting violent violence fi v 1 true yes"
_CALM_ALIASES = (
    "calm normal nofight nofights nonfight nonfights notfight nonviolent nonviolence "
    "noviolence notviolent no nv 0 false"
)
_IS_FIGHT_BY_ALIAS = {
    **dict.fromkeys(_FIGHT_ALIASES.split(), True),
    **dict.fromkeys(_CALM_ALIASES.split(), False),
}
_SPLIT_BY_ALIAS = {
    **dict.fromkeys(["train", "training"], "train"),
    **dict.fromkeys(["val", "valid", "validation"], "val"),
    **dict.fromkeys(["test", "testing"], "test"),
}


@dataclass(frozen=True)
class LabelledClip:
    path: Path
    fight: bool
    group: str | None = None
    """The camera or source video. A group is never divided between training and validation."""
    split: str = "train"
    fights: tuple[TimeRange, ...] | None = None
    """The fights of a long video that is otherwise calm. None if `fight` labels the whole file."""

    @property
    def label(self) -> str:
        return "fight" if self.fight else "calm"


T = TypeVar("T", LabelledClip, AnnotatedVideo)


def parse_label(text: str) -> bool | None:
    """Return True for a fight, False for calm, or None. Case and word separators are ignored."""
    return _IS_FIGHT_BY_ALIAS.get(re.sub(r"[\s_-]+(?=\D)|[.,]0+$", "", text.strip().lower()))


def require_label(text: str, hint: str = "use fight or calm") -> bool:
    """Return `parse_label(text)`, or raise a ValueError that ends with `hint`."""
    if (is_fight := parse_label(text)) is None:
        raise ValueError(f"the label {text!r} is not known; {hint}")
    return is_fight


def parse_split(text: str) -> str | None:
    return _SPLIT_BY_ALIAS.get(text.strip().lower())


def infer_split(directory_names: Iterable[str]) -> str:
    """Return the first split that `directory_names` contains, or "train"."""
    return next(filter(None, map(parse_split, directory_names)), "train")


def select_split(clips: Sequence[T], split: str | None) -> Sequence[T]:
    """Return the `clips` of `split`, which defaults to the last non-empty of train, val, test."""
    if split == "all":
        return clips
    clip_splits = {clip.split for clip in clips}
    available = [name for name in ("train", "val", "test") if name in clip_splits]
    if split is None and len(available) > 1:
        log.info("Evaluating the %s split. Use --split to select another.", available[-1])
    split = split or available[-1]
    if split not in available:
        raise DatasetError(
            f"The data set has no {split!r} split. Choose from: {', '.join(available)}, all."
        )
    return [clip for clip in clips if clip.split == split]


def describe_clips(clips: Sequence[LabelledClip]) -> str:
    counts = Counter(clip.label for clip in clips if clip.fights is None)
    fight_counts = [len(clip.fights) for clip in clips if clip.fights is not None]
    groups = {clip.group for clip in clips} - {None}
    phrases = []
    if counts or not fight_counts:
        phrases.append(f"{counts.total()} clips: {counts['fight']} fight, {counts['calm']} calm")
    if fight_counts:
        phrases.append(f"{len(fight_counts)} long videos with {sum(fight_counts)} fights")
    return ", and ".join(phrases) + (f", in {len(groups)} groups" if groups else "")
