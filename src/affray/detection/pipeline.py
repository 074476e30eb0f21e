"""The stages from decoded frames to incidents, assembled once for files and for cameras."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from affray.detection.coverage import CoverageMonitor
from affray.detection.frame_groups import FrameGroupReader, build_frame_groups
from affray.detection.incidents import IncidentTracker
from affray.detection.rejections import RejectionTracker
from affray.detection.scorers import Scorer, create_scorer
from affray.detection.verifier import add_verification
from affray.detection.windows import (
    ScoredWindow,
    assign_groups_to_windows,
)
from affray.detection.zoom import add_zoom
from affray.inference.backends.base import SINGLE_THREAD, ThreadConfig
from affray.inference.model import LoadedModel
from affray.inference.verifier import Verifier
from affray.structures.frame_group import FrameGroup
from affray.structures.intervals import Interval
from affray.structures.results import Incident, RejectedCandidate
from affray.video.decoding.reader import DEFAULT_DECODE_OPTIONS, DecodeOptions, Frame
from affray.video.transforms.masks import Polygon, apply_masks
from affray.video.transforms.sampling import FrameSampler


class PipelineConfig(Protocol):
    """The pipeline reads it for each window, because a camera's settings can change."""

    @property
    def threshold(self) -> float: ...

    @property
    def ignored(self) -> Sequence[Polygon]: ...


@dataclass(frozen=True)
class FixedConfig:
    threshold: float
    ignored: Sequence[Polygon] = ()


@dataclass(frozen=True)
class DetectionPipeline:
    """Frames to groups, groups to scored windows, and windows to incidents."""

    model: LoadedModel
    verifier: Verifier | None
    config: PipelineConfig
    thread_config: ThreadConfig = SINGLE_THREAD
    is_overloaded: Callable[[], bool] = lambda: False
    """While it is true the zoom is skipped, which costs less accuracy than shedding frames."""

    @property
    def scorer(self) -> Scorer:
        return create_scorer(self.model, self.thread_config)

    @property
    def is_stateful(self) -> bool:
        """Whether a score can depend on any earlier window of its `STATE_PERIOD_SECONDS`."""
        return self.verifier is not None or self.model.card.uses_zoom

    def create_file_reader(
        self,
        path: Path,
        decode_options: DecodeOptions = DEFAULT_DECODE_OPTIONS,
        *,
        labelled: bool = False,
        allow_still: bool = False,
    ) -> FrameGroupReader:
        """Return a reader that preprocesses the file `path` as `preprocess_frames` does a stream.

        A `labelled` clip is sampled sparsely if the scorer requires that.
        """
        spec = self.model.card.input
        if labelled and self.scorer.uses_sparse_sampling:
            return FrameGroupReader.from_labelled_clip(path, spec, sparse=True)
        return FrameGroupReader(
            path, spec, decode_options, masks=self.config.ignored, allow_still=allow_still
        )

    def preprocess_frames(
        self,
        frames: Iterable[Frame],
        sampler: FrameSampler,
        on_unscored: Callable[[Interval], None] | None = None,
    ) -> Iterator[FrameGroup]:
        """Sample and resize `frames`. `on_unscored` receives each interval of unscored motion."""
        coverage = on_unscored and CoverageMonitor(
            sampler.fps, on_unscored, lambda: self.config.ignored
        )
        return build_frame_groups(self.model.card.input, frames, sampler, coverage)

    def score_groups(
        self, groups: Iterable[FrameGroup], *, labelled: bool = False
    ) -> Iterator[ScoredWindow]:
        """Run every scoring stage on `groups`. For `labelled`, see `score_labelled_clip`."""
        return self.refine_windows(self.propose_windows(groups, labelled=labelled))

    def propose_windows(
        self, groups: Iterable[FrameGroup], *, labelled: bool = False
    ) -> Iterator[ScoredWindow]:
        """Run the detector on the whole frame."""
        masked = (apply_masks(group, self.config.ignored) for group in groups)
        scorer = self.scorer
        return scorer.score_labelled_clip(masked) if labelled else scorer.score_windows(masked)

    def zoom_windows(self, windows: Iterable[ScoredWindow]) -> Iterable[ScoredWindow]:
        if not self.model.card.uses_zoom:
            return windows
        return add_zoom(
            windows, self.model, self.thread_config, lambda: self.config.ignored, self.is_overloaded
        )

    def refine_windows(
        self, windows: Iterable[ScoredWindow], *, keep_pixels: bool = True
    ) -> Iterator[ScoredWindow]:
        """Run the stages that crop the decoded frames, and then release those frames.

        Unless `keep_pixels`, the model's input is released too.
        """
        card, config = self.model.card, self.config
        windows = self.zoom_windows(windows)
        if self.verifier:
            windows = add_verification(
                windows,
                self.verifier,
                card.threshold,
                lambda: config.threshold,
                lambda: config.ignored,
            )
        for window in windows:
            yield window.release_frames(keep_pixels=keep_pixels)

    def detect_incidents(
        self, windows: Iterable[ScoredWindow]
    ) -> Iterator[Incident | RejectedCandidate]:
        """Yield each incident and each rejected candidate as soon as it has ended."""
        detector = IncidentDetector(self.config, self.model.card.classes)
        for window, group_indices in assign_groups_to_windows(windows):
            yield from detector.add_window(window, group_indices)
        yield from detector.finish_all()


class IncidentDetector:
    """Runs an `IncidentTracker` and a `RejectionTracker` on the same windows.

    A change of `config.threshold` takes effect when no incident is open.
    """

    def __init__(
        self, config: PipelineConfig, classes: Sequence[str], *, bridge_gaps: bool = False
    ) -> None:
        """With `bridge_gaps`, a gap between windows does not count as a pause."""
        self.incidents = IncidentTracker(config.threshold, classes, bridge_gaps=bridge_gaps)
        self.rejections, self._config = RejectionTracker(), config

    def add_window(
        self, window: ScoredWindow, group_indices: range
    ) -> list[Incident | RejectedCandidate]:
        """Add an item of `assign_groups_to_windows`. Return the events that it closes."""
        tracker = self.incidents
        if tracker.current is None:
            tracker.threshold = self._config.threshold
        incident = tracker.add_window(window, group_indices, self.rejections.get_onset(window))
        rejected = self.rejections.add_window(
            window, tracker.threshold, in_incident=tracker.current is not None
        )
        return [event for event in (incident, rejected) if event]

    def finish_all(self) -> list[Incident | RejectedCandidate]:
        """Close and return the open incident and the open rejected candidate, if any."""
        events = self.incidents.finish_incident(), self.rejections.finish_candidate()
        return [event for event in events if event]
