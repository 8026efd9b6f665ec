"""Two systems on one key, with a paired test."""

import math
from collections.abc import Iterator, Sequence

from smokeext.validation.scoring.figures import Figures, ScoredNotes, grouped, with_weights
from smokeext.validation.scoring.layout import interval, page, percent, table
from smokeext.validation.scoring.statistics import mcnemar, paired_difference, share
from smokeext.validation.scoring.verdicts import Scored


def compare_scored(first: Scored, second: Scored) -> Figures:
    """Both must have been scored on the same key, so that their notes pair off in order."""
    weighted = None
    if weights := first.weights:
        figures = _figures(with_weights(first.notes, weights), with_weights(second.notes, weights))
        weighted = {"population": round(math.fsum(weights)), **figures}
    return {
        "scheme": first.key.scheme.name,
        "n": len(first.notes),
        "first": first.name,
        "second": second.name,
        "warnings": list(dict.fromkeys(first.warnings + second.warnings)),
        **_figures(first.notes, second.notes),
        "weighted": weighted,
    }


def _figures(first: ScoredNotes, second: ScoredNotes) -> Figures:
    first_conditions, second_conditions = grouped(first, "condition"), grouped(second, "condition")
    return {
        "all_fields": _paired(first, second),
        "fields": {field: _paired(first, second, field) for field in first[0].verdicts},
        "condition": {name: _paired(notes, second_conditions[name]) for name, notes in first_conditions.items()},
    }


def _paired(first: ScoredNotes, second: ScoredNotes, field: str | None = None) -> Figures:
    def right(notes: ScoredNotes) -> list[bool]:
        return [not note.verdicts[field].error if field else note.correct for note in notes]

    outcomes = list(zip(right(first), right(second), (note.weight for note in first), strict=True))
    only_first = [weight for one, other, weight in outcomes if one and not other]
    only_second = [weight for one, other, weight in outcomes if other and not one]
    return {
        "first": share((one, weight) for one, _, weight in outcomes),
        "second": share((other, weight) for _, other, weight in outcomes),
        "only_first": len(only_first),
        "only_second": len(only_second),
        "difference": paired_difference(outcomes),
        "p_value": mcnemar(only_first, only_second),
    }


def comparison_text(summary: Figures) -> str:
    return page(_parts(summary), summary["warnings"])


def _parts(summary: Figures) -> Iterator[str]:
    figures = summary["weighted"] or summary
    heading = f"{summary['n']:,} answers. First: {summary['first']}. Second: {summary['second']}."
    if summary["weighted"]:
        heading += f"\nThe key is a weighted sample: shares and tests are for all {figures['population']:,} notes."
    yield heading
    yield _table("Right", {"all fields": figures["all_fields"]} | figures["fields"])
    if figures["condition"]:
        yield _table("All fields, by condition", figures["condition"])
    yield (
        "The difference is first minus second, in percentage points. p is McNemar's, two-sided, on the notes that\n"
        "only one system got right; it is not adjusted for the number of rows above."
    )


def _table(title: str, figures: Figures) -> str:
    header = (title, "first", "second", "only first", "only second", "difference", "95% CI", "p")
    return table(header, [_row(name, figure) for name, figure in figures.items()])


def _row(name: str, figure: Figures) -> Sequence[object]:
    return (
        name,
        percent(figure["first"]["share"]),
        percent(figure["second"]["share"]),
        figure["only_first"],
        figure["only_second"],
        f"{figure['difference']['value'] * 100:+.1f}",
        interval(figure["difference"], style="+.1f"),
        "<0.001" if figure["p_value"] < 0.001 else f"{figure['p_value']:.3f}",
    )
