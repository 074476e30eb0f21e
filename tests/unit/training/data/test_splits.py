import numpy as np
import pytest

from affray.datasets.annotations import AnnotatedVideo, Tube
from affray.errors import DatasetError
from affray.training.data.box_clips import AnnotatedClip
from affray.training.data.splits import (
    plan_splits,
    split_into_folds,
    split_train_validation,
    split_validation_clips,
)
from affray.training.recipes.classifier import DEFAULT_RECIPE, PAPER_RECIPE
from tests.support.training import build_cached_clip


def build_annotated_clip(index, label, group):
    source = build_cached_clip(index, is_fight=bool(label), group=group)
    video = AnnotatedVideo(source.clip.path, (Tube(label, {}),) if label else (), None, None, None)
    return AnnotatedClip(source, video, np.zeros(1))


@pytest.mark.parametrize("seed", range(5))
def test_split_into_folds_copies_of_a_file_share_a_fold(seed):
    clips = [
        build_cached_clip(index, group=f"g{index // 2}", digest=f"d{index % 20}")
        for index in range(40)
    ]
    folds = split_into_folds(clips, 4, seed)
    assert sum(len({source.digest for source in fold.held_out}) for fold in folds) == 20


def test_split_train_validation_val_clip_with_training_group_or_file_is_skipped():
    clips = [
        build_cached_clip(0, group="a"),
        build_cached_clip(1),
        build_cached_clip(2, group="a", split="val"),
        build_cached_clip(3, digest="1", split="val"),
        build_cached_clip(4, split="val"),
    ]
    _, validation = split_train_validation(clips)
    assert [source.clip for source in validation] == [clips[4].clip]


@pytest.mark.parametrize(
    ("recipe", "clip_count", "group", "expected_count"),
    [
        (DEFAULT_RECIPE, 200, None, 40),
        (DEFAULT_RECIPE, 200, "a", 0),
        (DEFAULT_RECIPE, 60, None, 0),
        (PAPER_RECIPE, 200, None, 0),
    ],
)
def test_plan_splits_without_folds_holds_out_a_fifth_if_that_can_set_the_threshold(
    recipe, clip_count, group, expected_count
):
    clips = [build_cached_clip(index, group=group) for index in range(clip_count)]
    (split,) = plan_splits(clips, recipe, None, 0)
    assert len(split.held_out) == clip_count - len(split.training) == expected_count


@pytest.mark.parametrize(
    ("clips", "message"),
    [
        ([build_cached_clip(0), build_cached_clip(2)], "both fights and calm"),
        ([build_cached_clip(index, group="a") for index in range(20)], "Too few groups"),
    ],
)
def test_plan_splits_unusable_clips_are_rejected(clips, message):
    with pytest.raises(DatasetError, match=message):
        plan_splits(clips, DEFAULT_RECIPE, 5, 0)


@pytest.mark.parametrize("seed", range(5))
def test_split_validation_clips_takes_whole_groups_and_leaves_each_class_one(seed):
    clips = [
        build_annotated_clip(index, "fight" if index < 40 else None, f"g{index // 2}")
        for index in range(60)
    ]
    clips.append(build_annotated_clip(60, "rare", "single"))
    training, validation = split_validation_clips(clips, 0.2, seed)
    assert sorted(clip.source.clip.fight for clip in validation) == [False] * 4 + [True] * 8
    training_groups = {clip.source.clip.group for clip in training}
    assert training_groups.isdisjoint(clip.source.clip.group for clip in validation)
    assert training[-1] is clips[-1]
    assert split_validation_clips(clips, 0, seed)[1] == []
    assert split_validation_clips(clips[40:], 0.2, seed)[1] == []
