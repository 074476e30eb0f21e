"""`affray eval`."""

import json
from pathlib import Path

from typer import Exit

import affray
from affray.cli import options
from affray.cli.console import print_message, show_progress_bar
from affray.errors import AffrayError
from affray.utils.filesystem import check_output_directory
from affray.utils.formatting import format_count


def evaluate(
    dataset: options.Dataset,
    as_json: options.JsonObject = False,
    report: options.Report = None,
    split: options.Split = None,
    model: options.Model = "default",
    verifier: options.Verifier = "auto",
    threshold: options.Threshold = None,
    device: options.Device = "cpu",
    backend: options.Backend = None,
) -> None:
    """Measure a model's accuracy on labelled video.

    For labelled clips, this prints classification metrics. For bounding boxes, it prints mAP. The
    exit code is 1 if a file could not be read completely.

    Examples:
      affray eval clips/
      affray eval clips/ --model site-model --report evaluation
    """
    from affray.cli.tables import show_box_evaluation, show_evaluation
    from affray.datasets.box_discovery import has_boxes

    is_box_dataset = has_boxes(dataset)
    if report is not None:
        if is_box_dataset:
            raise AffrayError(
                "--report is for labelled clips. To see bounding boxes, use scan --annotate."
            )
        check_output_directory(Path(report))
    with show_progress_bar("Scoring clips") as update_progress:
        evaluation = (affray.evaluate_boxes if is_box_dataset else affray.evaluate)(
            dataset,
            model=model,
            threshold=threshold,
            split=split,
            device=device,
            backend=backend,
            on_clip=update_progress,
            verifier=verifier,
        )
    if as_json:
        print(json.dumps(evaluation.to_dict()))
    if isinstance(evaluation, affray.BoxEvaluation):
        statuses = [video.status for video in evaluation.videos]
        if not as_json:
            show_box_evaluation(evaluation)
    else:
        statuses = [clip.status for clip in evaluation.clips]
        if not as_json:
            show_evaluation(evaluation)
        if report is not None:
            print_message(f"Wrote {affray.write_evaluation_report(evaluation, report)}")
    if error_count := statuses.count("error"):
        print_message(
            f"The metrics exclude {format_count(error_count, 'clip')} that could not be read."
        )
    raise Exit(any(status != "ok" for status in statuses))
