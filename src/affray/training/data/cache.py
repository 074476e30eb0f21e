"""Decoded clips on disk, keyed by content, so that a copied or renamed file is decoded once."""

import hashlib
import io
import json
import logging
import os
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from affray.datasets.clips import LabelledClip, describe_clips
from affray.errors import VideoError
from affray.structures.frame_group import FrameGroup, Pixels
from affray.training.config import NetworkRecipe
from affray.training.data.cache_writer import write_cache_entry
from affray.training.progress import ProgressLogger
from affray.utils.cache_retention import (
    TEMPORARY_PREFIX,
    get_default_cache_directory,
    lease_entry,
    prune_cache,
)
from affray.utils.cpu import create_thread_pool
from affray.video.decoding.discovery import list_numbered_images

log = logging.getLogger(__name__)

_CACHE_VERSION = 7
_SPLIT_PURPOSES = {"train": "to train on", "val": "to validate on", "test": "to ignore"}


@dataclass(frozen=True)
class CachedClip:
    """A clip, or a segment of a long video."""

    clip: LabelledClip
    digest: str
    """The SHA-256 of the source file."""
    directory: Path
    times: NDArray[np.float64]
    """Each frame's presentation time, in seconds."""
    metadata: dict[str, Any]
    """The clip's record in the entry's `index.json`."""
    frame_offset: int = 0
    group_offset: int = 0
    """The numbers of stored frames and groups that `trim` removed from the start."""

    def find_nearest_indices(self, times: NDArray[np.float64]) -> list[int]:
        """Return the index of the nearest frame to each of `times`."""
        return [round(index) for index in np.interp(times, self.times, np.arange(len(self.times)))]

    def trim(self, start: float, end: float) -> "CachedClip":
        """Return the part from `start` to `end` seconds, with times relative to its first frame."""
        first, stop = np.searchsorted(self.times, start), np.searchsorted(self.times, end, "right")
        times = self.times[first:stop]
        origin = float(times[0]) if first and len(times) else 0.0
        groups = self.metadata["groups"]
        skipped_count = sum(group_start < origin for group_start, _, _ in groups)
        # A group is kept unless a removed frame lies inside it.
        max_end = self.times[stop] if stop < len(self.times) else np.inf
        kept_groups = [
            (group_start - origin, group_end - origin, crop_box)
            for group_start, group_end, crop_box in groups[skipped_count:]
            if group_end <= max_end + 1e-6
        ]
        return replace(
            self,
            times=times - origin,
            metadata=self.metadata | {"groups": kept_groups},
            frame_offset=self.frame_offset + int(first),
            group_offset=self.group_offset + skipped_count,
        )

    def read_frames(self, indices: Sequence[int]) -> Pixels:
        """Return [N, h, w] or [N, h, w, 3], for augmentation. This is far faster than mmap."""
        frames = np.empty((len(indices), *self.metadata["frame_shape"]), np.uint8)
        with (self.directory / "frames").open("rb", buffering=0) as file:
            for index, frame in zip(np.add(indices, self.frame_offset), frames, strict=True):
                if offsets := self.metadata.get("jpeg_offsets"):
                    file.seek(offsets[index])
                    jpeg = io.BytesIO(file.read(offsets[index + 1] - offsets[index]))
                    frame[:] = Image.open(jpeg, formats=["JPEG"])
                else:
                    file.seek(index * frame.size)
                    file.readinto(frame.data)
        return frames

    @property
    def groups(self) -> list[FrameGroup]:
        """The classifier's input, identical to that in `eval`."""
        shape = tuple(self.metadata["groups_shape"])
        all_pixels = np.memmap(self.directory / "groups", np.uint8, "r", shape=shape)
        return [
            FrameGroup(start, end, pixels, tuple(crop_box))
            for (start, end, crop_box), pixels in zip(
                self.metadata["groups"], all_pixels[self.group_offset :], strict=False
            )
        ]


def load_training_clips(
    clips: Sequence[LabelledClip],
    recipe: NetworkRecipe,
    cache_directory: str | os.PathLike[str] | None = None,
) -> list[CachedClip]:
    """Log the splits of `clips`, and fetch all but the test split."""
    for split, purpose in _SPLIT_PURPOSES.items():
        if split_clips := [clip for clip in clips if clip.split == split]:
            log.info("Found %s, %s", describe_clips(split_clips), purpose)
    return fetch_clips([clip for clip in clips if clip.split != "test"], recipe, cache_directory)


def fetch_clips(
    clips: Sequence[LabelledClip],
    recipe: NetworkRecipe,
    cache_directory: str | os.PathLike[str] | None = None,
) -> list[CachedClip]:
    """Return `clips` from the cache, decoding those that it lacks for the input of `recipe`.

    A long video gives several segments. An unreadable clip is logged and skipped.
    """
    directory = Path(cache_directory or get_default_cache_directory())
    log.info("Decoded frames are cached in %s", directory)
    directory.mkdir(mode=0o700, parents=True, exist_ok=True)
    progress = ProgressLogger("Reading clips", len(clips))
    cached_clips = []
    with create_thread_pool() as pool:
        futures = [pool.submit(_fetch_clip, clip, recipe, directory) for clip in clips]
        for completed_count, (clip, future) in enumerate(zip(clips, futures, strict=True), 1):
            try:
                cached_clips += future.result()
            except VideoError as error:
                log.warning("Skipped %s: %s", clip.path, error)
            progress.update(completed_count)
    # Prune last, so that the entry of a moved clip has its new source path by then.
    prune_cache(directory)
    return cached_clips


def hash_json(value: Any) -> str:
    """Return the SHA-256 of `value` as JSON, which does not depend on Python class names."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def hash_clips(clips: Sequence[CachedClip]) -> str:
    """Hash the content, label, group and fight times of `clips`."""
    return hash_json(
        [
            (source.digest, source.clip.fight, source.clip.group, source.clip.fights)
            for source in clips
        ]
    )


def describe_cached_clips(clips: Sequence[CachedClip]) -> str:
    """Describe `clips`, counting each segment of a long video as a clip."""
    return describe_clips([replace(source.clip, fights=None) for source in clips])


def summarise_cached_clips(clips: Sequence[CachedClip]) -> dict[str, str]:
    """Return the `data` entry of a training record."""
    return {"summary": describe_cached_clips(clips), "sha256": hash_clips(clips)}


def _fetch_clip(
    clip: LabelledClip, recipe: NetworkRecipe, cache_directory: Path
) -> list[CachedClip]:
    digest = _hash_content(clip.path)
    key = _CACHE_VERSION, digest, clip.fights, asdict(recipe.input), recipe.uses_sparse_sampling
    entry_directory = cache_directory / hash_json(key)[:32]
    lease_entry(entry_directory, clip.path)
    if not entry_directory.is_dir():
        _create_entry(clip, recipe, entry_directory)
    entry = json.loads((entry_directory / "index.json").read_bytes())
    if entry["problems"]:
        log.warning("Using part of %s: %s", clip.path, "; ".join(entry["problems"]))
    return [
        CachedClip(
            clip if metadata["fight"] is None else replace(clip, fight=metadata["fight"]),
            digest,
            entry_directory / metadata["directory"],
            np.array(metadata.pop("times")),
            metadata,
        )
        for metadata in entry["clips"]
    ]


def _create_entry(clip: LabelledClip, recipe: NetworkRecipe, entry_directory: Path) -> None:
    """Create `entry_directory` atomically: this run may be killed, or race with another."""
    prefix = f"{TEMPORARY_PREFIX}{entry_directory.name}-"
    temporary_directory = Path(tempfile.mkdtemp(dir=entry_directory.parent, prefix=prefix))
    try:
        sparse = recipe.uses_sparse_sampling
        write_cache_entry(clip, recipe.input, temporary_directory, sparse=sparse)
        temporary_directory.rename(entry_directory)
    except OSError:
        if not entry_directory.is_dir():
            raise
    finally:
        shutil.rmtree(temporary_directory, ignore_errors=True)


def _hash_content(path: Path) -> str:
    """Return the SHA-256 of the file `path`, or of the numbered images in that directory."""
    hasher = hashlib.sha256()
    try:
        for file_path in list_numbered_images(path) or [path]:
            with file_path.open("rb") as file:
                hashlib.file_digest(file, lambda: hasher)
    except OSError as error:
        raise VideoError(f"cannot open the file: {error.strerror}") from error
    return hasher.hexdigest()
