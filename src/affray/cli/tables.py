"""Results as tables in the terminal."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from affray.cli.messages import configure_stdout
from affray.detection.results import Incident, RejectedCandidate, ScanResult
from affray.labelled.box_evaluation import BoxEvaluation
from affray.labelled.evaluation import Evaluation
from affray.reporting.figures import figure_rows
from affray.reporting.text import clock, describe_stages, elapsed, printable

if TYPE_CHECKING:
    from affray import Calibration

_UNWRAPPED = 100_000
_MAX_GAP_ROWS = 5


def show_scan(results: Sequence[ScanResult], *, include_rejected: bool = False) -> None:
    clocks = ["Clock time"] if any(result.started for result in results) else []
    table = new_table("File", "Result", "Score", "Start", "End", *clocks)
    for result in results:
        name = printable(result.path)
        spans: list[Incident | RejectedCandidate] = list(result.incidents or [])
        spans += result.rejected if include_rejected else []
        for span in sorted(spans, key=lambda one: one.start):
            times = [elapsed(span.start), elapsed(span.end)]
            times += [clock(result.clock_time(span.start))] if clocks else []
            if isinstance(span, Incident):
                style, label = "bold red", span.label
                if span.verifier_error:
                    label += f" (not verified: {span.verifier_error})"
            else:
                style, label = "dim", f"rejected (detector {span.detector_score:.2f})"
            add_row(table, style, name, label, f"{span.score:.2f}", *times)
        score = "" if result.score is None else f"{result.score:.2f}"
        if result.error:
            add_row(table, "yellow", name, printable(f"{result.status}: {result.error}"), score)
        elif not result.incidents:
            add_row(table, "", name, "no incident", score)
        if result.assumed_fps and (result.incidents or not result.error):
            add_row(table, "yellow", name, f"{result.assumed_fps:g} fps assumed; set it with --fps")
        for gap in result.gaps[:_MAX_GAP_ROWS]:
            times = [elapsed(gap.start), elapsed(gap.end)]
            times += [clock(result.clock_time(gap.start))] if clocks else []
            add_row(table, "dim", name, "gap in the recording", "", *times)
        if omitted_count := len(result.gaps[_MAX_GAP_ROWS:]):
            add_row(table, "dim", name, f"{omitted_count} more gaps; --json lists them")
    show(table)


def show_calibrations(results: Sequence["Calibration"]) -> None:
    def share(value: float | None) -> str:
        return "" if value is None else f"{value:.0%}"

    table = new_table(
        *("Camera", "Hours", "Threshold", "Alarms a day", "95% interval"),
        *("Training fights found", "By default", "Its own fights found"),
    )
    for one in results:
        cells = [printable(one.camera), f"{one.hours:g}"]
        if one.interval:
            cells += [f"{one.threshold:g}", f"{one.alarms_per_day:g}"]
            cells += ["{:g} to {:g}".format(*one.interval)]
            cells += [share(one.fights_found), share(one.fights_found_by_default)]
            cells += [f"{one.site_fights_found} of {one.site_fights}" if one.site_fights else ""]
        add_row(
            table, "" if one.interval else "yellow", *cells, *([] if one.interval else ["not set"])
        )
    show(table)


def show_evaluation(evaluation: Evaluation) -> None:
    timed = any(clip.start is not None for clip in evaluation.clips)
    clips = new_table("Clip", *(["Start"] if timed else []), "Label", "Score", "Result")
    for clip in evaluation.clips:
        mistake = clip.mistake(evaluation.threshold)
        if clip.start is not None and clip.label == "calm" and not mistake:
            continue  # An hour has hundreds of these.
        notes = "; ".join(filter(None, [mistake, clip.error and f"{clip.status}: {clip.error}"]))
        start = ["" if clip.start is None else elapsed(clip.start)] if timed else []
        score = "" if clip.score is None else f"{clip.score:.3f}"
        cells = (clip.path, *start, clip.label, score, notes)
        add_row(clips, "yellow" if notes else "", *map(printable, cells))

    stages = describe_stages(evaluation.model, evaluation.verifier)
    model = printable(f"{stages} at {evaluation.threshold:g}")
    figures = new_table("Measure", model, "95% interval")
    for row in figure_rows(evaluation):
        add_row(figures, "", *row)

    counts = evaluation.metrics.confusion
    confusion = new_table("Label", "Flagged", "Not flagged")
    add_row(confusion, "", "fight", str(counts.fights_found), str(counts.fights_missed))
    add_row(confusion, "", "calm", str(counts.false_alarms), str(counts.calm_passed))
    show(clips, "", figures, "", confusion)


def show_box_evaluation(evaluation: BoxEvaluation) -> None:
    table = new_table("Class", "Frame AP", "Video AP", "True boxes", "True tubes")
    for label, one in evaluation.classes.items():
        figures = map(figure, (one.frame_ap, one.video_ap))
        add_row(table, "", printable(label), *figures, str(one.boxes), str(one.tubes))
    add_row(table, "bold", "mAP", figure(evaluation.frame_map), figure(evaluation.video_map))
    show(
        *(printable(f"{v.path}: {v.status}: {v.error}") for v in evaluation.videos if v.error),
        table,
        f"\n{printable(evaluation.model)} at IoU {evaluation.iou:g}, over {evaluation.frames} "
        f"frames, of which {evaluation.empty_frames} hold no action. "
        f"Video AP is of the tracks at threshold {evaluation.threshold:g}.",
    )


def figure(value: float | None) -> str:
    return "undefined" if value is None else f"{value:.3f}"


def new_table(*headings: str) -> Table:
    columns = [Column(Text(heading), overflow="fold") for heading in headings]
    return Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)


def add_row(table: Table, style: str, *cells: str) -> None:
    """As Text, so that brackets in a file's name are not taken for markup."""
    table.add_row(*map(Text, cells), style=style)


def show(*parts: Table | str) -> None:
    configure_stdout(errors="backslashreplace")
    console = Console(width=None if sys.stdout.isatty() else _UNWRAPPED)
    for part in parts:
        console.print(part, markup=False, highlight=False)
