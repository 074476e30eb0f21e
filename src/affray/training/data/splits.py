"""Splitting clips so that training and held-out clips share no group and no file."""

import logging
import warnings
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from numpy.random import default_rng
from sklearn.model_selection import StratifiedGroupKFold

from affray.errors import DatasetError
from affray.training.config import ClassifierRecipe
from affray.training.data.box_clips import AnnotatedClip
from affray.training.data.cache import CachedClip, describe_cached_clips

log = logging.getLogger(__name__)

MIN_CALM_CLIP_COUNT = 20
"""The number of held-out calm clips that setting a threshold requires."""

_THRESHOLD_FOLD_COUNT = 5
"""Without cross-validation, one of this many folds is held out to set the threshold."""


@dataclass(frozen=True)
class DataSplit:
    name: str
    training: list[CachedClip]
    held_out: list[CachedClip]


def plan_splits(
    clips: Sequence[CachedClip], recipe: ClassifierRecipe, fold_count: int | None, seed: int
) -> list[DataSplit]:
    """Return a split for each network to train. The last is that of the final model.

    The held-out clips of all the splits set the threshold.
    """
    clips = list(clips)
    require_both_classes(clips)
    if fold_count:
        return [*split_into_folds(clips, fold_count, seed), DataSplit("model", clips, [])]
    calm_count = sum(not source.clip.fight for source in clips)
    has_enough_calm_clips = calm_count >= MIN_CALM_CLIP_COUNT * _THRESHOLD_FOLD_COUNT
    if recipe.training.false_alarms is not None and has_enough_calm_clips:
        with suppress(DatasetError):  # With too few groups, nothing is held out.
            fold = split_into_folds(clips, _THRESHOLD_FOLD_COUNT, seed)[0]
            log.info(
                "Holding out %d clips to set the threshold. --folds trains on all.",
                len(fold.held_out),
            )
            return [DataSplit("model", fold.training, fold.held_out)]
    return [DataSplit("model", clips, [])]


def split_into_folds(clips: Sequence[CachedClip], fold_count: int, seed: int) -> list[DataSplit]:
    """Hold out each of `clips` once, together with its group and with any copies of its file."""
    groups, labels = get_group_names(clips), [source.clip.fight for source in clips]
    labelled_groups = set(zip(groups, labels, strict=True))
    for is_fight, description in ((True, "fights"), (False, "calm clips")):
        group_count = sum(label == is_fight for _, label in labelled_groups)
        if group_count < 2 or len(set(groups)) < fold_count:
            raise DatasetError(
                f"Too few groups for {fold_count} folds: there are {len(set(groups))}, and "
                f"{group_count} with {description}. Lower --folds."
            )
    try:
        folds = assign_folds(labels, groups, fold_count, seed)
    except ValueError as error:
        raise DatasetError(
            f"Too few clips for {fold_count} folds: there are {len(clips)}. Lower or omit --folds."
        ) from error
    splits = []
    for fold_number, (training_indices, held_out_indices) in enumerate(folds, start=1):
        if len({labels[index] for index in training_indices}) < 2 or not len(held_out_indices):
            raise DatasetError(
                f"The groups are too uneven for {fold_count} folds. Lower or omit --folds."
            )
        training = [clips[index] for index in training_indices]
        held_out = [clips[index] for index in held_out_indices]
        splits.append(DataSplit(f"fold {fold_number}", training, held_out))
    return splits


def assign_folds(
    labels: Sequence[bool], groups: Sequence[str], fold_count: int, seed: int
) -> list[tuple[Any, Any]]:
    """Return each fold's training and held-out indices, stratified by `labels`, in whole `groups`.

    Raise ValueError if every label has fewer than `fold_count` samples.
    """
    splitter = StratifiedGroupKFold(fold_count, shuffle=True, random_state=seed)
    with warnings.catch_warnings(action="ignore"):
        return list(splitter.split(labels, labels, groups))


def get_group_names(clips: Sequence[CachedClip]) -> list[str]:
    """Return the group of each of `clips`. Groups that contain the same file are merged."""
    groups = [source.clip.group or source.digest for source in clips]
    first_index_by_digest: dict[str, int] = {}
    for index, source in enumerate(clips):
        first_index = first_index_by_digest.setdefault(source.digest, index)
        kept_group, merged_group = groups[first_index], groups[index]
        if kept_group != merged_group:
            groups = [kept_group if group == merged_group else group for group in groups]
    return groups


def require_both_classes(clips: Sequence[CachedClip]) -> None:
    if len({source.clip.fight for source in clips}) < 2:
        raise DatasetError(
            "Training requires both fights and calm clips, but the data has "
            f"{describe_cached_clips(clips)}."
        )


def split_train_validation(
    clips: Sequence[CachedClip],
) -> tuple[list[CachedClip], list[CachedClip]]:
    """Return the train split of `clips`, and the val clips that share no file or group with it."""
    training = [source for source in clips if source.clip.split == "train"]
    training_keys = {key for source in training for key in (source.digest, source.clip.group)}
    validation = []
    for source in clips:
        if source.clip.split != "val":
            continue
        if {source.digest, source.clip.group or source.digest} & training_keys:
            log.warning("Skipped %s: it, or its group, is in the train split", source.clip.path)
        else:
            validation.append(source)
    return training, validation


def split_validation_clips(
    clips: Sequence[AnnotatedClip], fraction: float, seed: int
) -> tuple[list[AnnotatedClip], list[AnnotatedClip]]:
    """Return the training and validation clips. Validation takes `fraction` of the groups.

    Groups are stratified by their set of classes, and each stratum keeps a group for training.
    The validation clips contain a box, or else there are none.
    """
    grouped_clips = list(zip(get_group_names([clip.source for clip in clips]), clips, strict=True))
    classes_by_group: dict[str, set[str]] = defaultdict(set)
    for group, clip in grouped_clips:
        classes_by_group[group].update(tube.label for tube in clip.video.tubes)
    strata: dict[frozenset[str], list[str]] = defaultdict(list)
    for group in default_rng(seed).permutation(sorted(classes_by_group)).tolist():
        strata[frozenset(classes_by_group[group])].append(group)
    divisible_strata = [groups for groups in strata.values() if len(groups) > 1]
    groups_with_boxes = [groups[0] for groups in divisible_strata if classes_by_group[groups[0]]]
    validation_groups: set[str] = set()
    if fraction and groups_with_boxes:
        for groups in divisible_strata:
            validation_groups.update(groups[: round(fraction * len(groups))])
        if validation_groups.isdisjoint(groups_with_boxes):
            validation_groups.add(groups_with_boxes[0])
    return (
        [clip for group, clip in grouped_clips if group not in validation_groups],
        [clip for group, clip in grouped_clips if group in validation_groups],
    )
