"""Terminal tables of a reproduction's metrics beside the paper's, and of localiser ablations."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from rich.table import Table

from affray.cli.tables import add_row, create_table, format_metric, print_renderables
from affray.reproduction.published_results import FULL_VARIANT, VARIANTS

if TYPE_CHECKING:
    from affray.reproduction.ablation import AblationResult
    from affray.reproduction.protocol import ReproductionResult


def show_reproduction(result: "ReproductionResult") -> None:
    accuracies = {row.variant: row.metrics.accuracy or 0.0 for row in result.rows}
    skipped_variants = [variant for variant in VARIANTS if variant not in accuracies]
    print_renderables(
        f"{result.data_set.title}: {result.protocol}",
        _build_metrics_table(result),
        "\nAccuracy above is after the last epoch. The held-out clips select the best epoch.",
        _build_uncertainty_table(result),
        "\nThe paper's ablations were on RWF-2000, so on other data compare only their order.",
        _build_ranking_table(accuracies),
        f"\nNot run: {', '.join(skipped_variants) or 'none'}.",
    )


def _build_metrics_table(result: "ReproductionResult") -> Table:
    table = create_table(
        *("Model", "Accuracy", "Precision", "Recall", "F1", "Fights found", "Calm flagged"),
        *("Parameters", "GMACs", "ms a clip"),
    )
    paper = result.data_set
    miss_percent, false_alarm_percent = paper.missed_and_false or (100 - paper.recall, None)
    percentages = paper.accuracy, paper.precision, paper.recall, paper.f1, 100 - miss_percent
    add_row(
        table,
        "bold",
        f"{FULL_VARIANT}, in the paper",
        *(f"{percent:g}%" for percent in percentages),
        "" if false_alarm_percent is None else f"{false_alarm_percent:g}%",
        *("4.48 M", "", f"{paper.milliseconds:.0f}"),
    )
    for row in result.rows:
        metrics, counts, cost = row.metrics, row.metrics.confusion, row.cost
        fractions = metrics.accuracy, metrics.precision, metrics.recall, metrics.f1
        add_row(
            table,
            "",
            row.variant,
            *("undefined" if fraction is None else f"{fraction:.1%}" for fraction in fractions),
            f"{counts.fights_found} of {counts.fights_found + counts.fights_missed}",
            f"{counts.false_alarms} of {counts.false_alarms + counts.calm_passed}",
            *(f"{cost.parameters / 1e6:.2f} M", f"{cost.gmacs:.2f}", f"{cost.milliseconds:.0f}"),
        )
    return table


def _build_uncertainty_table(result: "ReproductionResult") -> Table:
    table = create_table("Model", "95% interval", "Best epoch (optimistic)", "Against b0")
    for row in result.rows:
        interval = "{:.1%} to {:.1%}".format(*row.accuracy_interval)
        test = row.against_b0
        comparison = test and (
            f"{test.win_count} clips won, {test.loss_count} lost, p = {test.p_value:.2g}"
        )
        cells = row.variant, interval, f"{row.best_epoch_accuracy:.1%}", comparison or ""
        add_row(table, "", *cells)
    return table


def _build_ranking_table(accuracies: Mapping[str, float]) -> Table:
    reference = {variant: VARIANTS[variant].accuracy for variant in accuracies}
    table = create_table("Model", "Table", "Rank here", "Rank in the paper", "Paper, on RWF-2000")
    for variant in sorted(accuracies, key=accuracies.__getitem__, reverse=True):
        ranks = _format_rank(variant, accuracies), _format_rank(variant, reference)
        table_number = str(VARIANTS[variant].table)
        add_row(table, "", variant, table_number, *ranks, f"{reference[variant]:g}%")
    return table


def _format_rank(variant: str, accuracies: Mapping[str, float]) -> str:
    return str(1 + sum(accuracy > accuracies[variant] for accuracy in accuracies.values()))


def show_ablations(rows: Sequence["AblationResult"]) -> None:
    table = create_table("Variant", "Parameters", "Epoch kept", "Frame-mAP", "Video-mAP")
    for row in rows:
        cells = row.variant, f"{row.parameters / 1e6:.2f} M", str(row.kept_epoch)
        add_row(table, "", *cells, format_metric(row.frame_map), format_metric(row.video_map))
    print_renderables(f"Measured on the {rows[0].split} split, from one seed each.", table)
