"""Converting frames to the groups that a model's `InputSpec` describes."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from affray.detection.coverage import CoverageMonitor
from affray.detection.windows import MIN_GROUP_COUNT
from affray.errors import VideoError
from affray.inference.model_card import InputSpec
from affray.structures.frame_group import GROUP_SIZE, FrameGroup
from affray.structures.intervals import Interval
from affray.video.decoding.image_sequence import create_reader
from affray.video.decoding.reader import DEFAULT_DECODE_OPTIONS, DecodeOptions, Frame
from affray.video.decoding.statistics import MIN_FPS_MESSAGE, DecodeStats
from affray.video.transforms.masks import Polygon
from affray.video.transforms.motion import is_still, replace_duplicate_frames
from affray.video.transforms.resize import LetterboxResizer
from affray.video.transforms.sampling import FrameSampler, group_frames


def create_resizer(spec: InputSpec, scale: float = 1.0) -> LetterboxResizer:
    return LetterboxResizer(
        round(spec.width * scale),
        round(spec.height * scale),
        max_stretch=spec.max_stretch,
        gray_weights=spec.gray_weights,
        colour=spec.preprocessing == "rgb",
    )


def build_frame_groups(
    spec: InputSpec,
    frames: Iterable[Frame],
    sampler: FrameSampler,
    coverage: CoverageMonitor | None = None,
) -> Iterator[FrameGroup]:
    """Sample, resize and group `frames`. `coverage` reports the motion that the groups omit."""
    if coverage is None:
        sampled = group_frames(frames, sampler, create_resizer(spec))
    else:
        observed = coverage.observe_frames(frames)
        sampled = coverage.observe_groups(group_frames(observed, sampler, create_resizer(spec)))
    return replace_duplicate_frames(sampled) if spec.preprocessing == "differences" else sampled


class FrameGroupReader:
    """Reads a file as groups, and collects its `DecodeStats`."""

    def __init__(
        self,
        path: Path,
        spec: InputSpec,
        decode_options: DecodeOptions = DEFAULT_DECODE_OPTIONS,
        sampler: FrameSampler | None = None,
        *,
        masks: Sequence[Polygon] = (),
        allow_still: bool = False,
    ) -> None:
        """Motion under `masks` is not reported as unscored. The groups themselves are not masked.

        With `allow_still`, a motionless file at a low frame rate gives no group and no error.
        """
        self._masks, self._allow_still = masks, allow_still
        self._unscored_steps: list[Interval] = []
        self._spec = spec
        self._reader = create_reader(path, decode_options)
        self._sampler = sampler or FrameSampler(spec.fps)

    @classmethod
    def from_labelled_clip(cls, path: Path, spec: InputSpec, *, sparse: bool) -> "FrameGroupReader":
        """With `sparse`, sample the middles of `3 * spec.groups` equal segments, as the paper."""
        dense_reader = cls(path, spec)
        if not sparse:
            return dense_reader
        deque(dense_reader.read_groups(), maxlen=0)
        fps = spec.groups * GROUP_SIZE / dense_reader.stats.end
        return cls(path, spec, sampler=FrameSampler(fps, phase=0.5))

    def read_groups(self) -> Generator[FrameGroup, None, None]:
        """Yield the groups. Raise VideoError at the end if no segment is long enough to score."""
        max_segment_length = segment_length = 0
        previous_end = 0.0
        coverage = CoverageMonitor(
            self._sampler.fps, self._unscored_steps.append, lambda: self._masks
        )
        stats = self._reader.stats
        with closing(self._reader.read_frames()) as frames:
            for group in build_frame_groups(self._spec, frames, self._sampler, coverage):
                if stats.assumed_fps and not stats.has_motion:
                    stats.has_motion = not is_still(group)
                segment_length = segment_length + 1 if group.start == previous_end else 1
                max_segment_length = max(max_segment_length, segment_length)
                previous_end = group.end
                yield group
        stats = self.stats
        if max_segment_length < MIN_GROUP_COUNT and stats.low_rate_seconds + stats.gap_seconds:
            if self._allow_still and stats.low_rate_seconds and not self._unscored_steps:
                return
            raise VideoError(f"it has too few frames a second to analyse; {MIN_FPS_MESSAGE}")
        if max_segment_length < MIN_GROUP_COUNT:
            min_duration = MIN_GROUP_COUNT * GROUP_SIZE / self._spec.fps
            message = (
                f"it is too short to analyse: {stats.duration:.2f} s, "
                f"and the minimum is {min_duration:.1f} s"
            )
            raise VideoError("; ".join([message, *stats.problems]))

    @property
    def position(self) -> int:
        return self._reader.position

    @property
    def stats(self) -> DecodeStats:
        """The statistics so far. After `read_groups` ends, they describe the whole file."""
        sampler = self._sampler
        return replace(
            self._reader.get_stats(),
            gap_seconds=sampler.gap_seconds,
            low_rate_seconds=sampler.low_rate_seconds,
            unscored_steps=tuple(self._unscored_steps),
        )
