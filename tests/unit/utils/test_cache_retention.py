"""Cache entries expire, but never while a training process holds a lease on them."""

import os
import time

import pytest

from affray.datasets.clips import LabelledClip
from affray.training.data import cache
from affray.training.recipes.classifier import DEFAULT_RECIPE
from affray.utils.cache_retention import (
    get_default_cache_directory,
    prune_cache,
    prune_default_cache_daily,
    release_leases,
)
from tests.support.video import generate_moving_square, write_video


@pytest.fixture
def entry(tmp_path, monkeypatch):
    """The cache entry of a.mp4, leased by this process."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    video = write_video(tmp_path / "a.mp4", generate_moving_square(2))
    (cached_clip,) = cache.fetch_clips([LabelledClip(video, True)], DEFAULT_RECIPE)
    return cached_clip.directory.parent


def set_age(path, age_days):
    os.utime(path, (time.time() - age_days * 86400,) * 2)


@pytest.mark.parametrize(
    ("modify", "is_kept"),
    [
        (lambda video, entry: set_age(entry.with_suffix(".sources"), 6), True),
        (lambda video, entry: set_age(entry.with_suffix(".sources"), 8), False),
        (lambda video, entry: video.unlink(), False),
        (lambda video, entry: video.write_bytes(b"other"), False),
        (lambda video, entry: (entry.with_suffix(".sources").unlink(), set_age(entry, 8)), False),
    ],
    ids=["recent", "idle", "deleted", "changed", "no sources"],
)
def test_prune_cache_expired_entry_is_deleted_once_released(modify, is_kept, entry, tmp_path):
    modify(tmp_path / "a.mp4", entry)
    assert prune_cache(entry.parent) == (0, 1)
    release_leases()
    prune_cache(entry.parent)
    assert entry.exists() == entry.with_suffix(".sources").exists() == is_kept


def test_fetch_clips_moved_video_keeps_entry(entry, tmp_path):
    release_leases()
    cache.fetch_clips(
        [LabelledClip((tmp_path / "a.mp4").rename(tmp_path / "b.mp4"), True)], DEFAULT_RECIPE
    )
    release_leases()
    assert prune_cache(entry.parent) == (0, 0) and entry.exists()


def test_prune_default_cache_daily_after_a_day_deletes_expired_entry(entry, tmp_path):
    release_leases()
    (tmp_path / "a.mp4").unlink()
    prune_default_cache_daily()
    assert entry.exists()
    set_age(get_default_cache_directory() / "pruned", 2)
    prune_default_cache_daily()
    assert not entry.exists()


def test_clear_cache_deletes_only_entries_and_temporary_directories(entry, run_cli):
    temporary, unrelated = entry.parent / f"draft-{'0' * 32}-x", entry.parent / ("1" * 32)
    temporary.mkdir()
    unrelated.mkdir()
    assert run_cli("clear-cache").returncode == 1
    assert entry.exists()
    release_leases()
    assert run_cli("clear-cache").returncode == 0
    assert [path for path in entry.parent.iterdir() if path.is_dir()] == [unrelated]
