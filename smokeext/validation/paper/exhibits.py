"""Lays the scores out as a paper has them: a table of scores and one of differences, with a column for each system."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from smokeext.validation.markup import Exhibit, Line
from smokeext.validation.paper.paired import SWAPS
from smokeext.validation.paper.scores import SCORE_COLUMNS, ScoreRow, Scores
from smokeext.validation.paper.systems import ACCURACY, ALL_FIELDS, ALL_ITEMS, all_side_by_side
from smokeext.validation.results import Results
from smokeext.validation.scoring.key import sampling_weights
from smokeext.validation.scoring.layout import NOTHING, points

_MEASURES = {ACCURACY: "", "macro_f1": ", macro-F1", "precision": ", precision", "recall": ", recall", "f1": ", F1"}


def results_of(scores: Scores) -> Results:
    columns = [column for column in scores.groups if column in scores.key.answers[0].row]
    sides = partial(all_side_by_side, scores.systems, scores.key, columns)
    return Results(SCORE_COLUMNS, scores.rows, list(_exhibits(scores)), sides)


def labelled(rows: Sequence[ScoreRow]) -> dict[tuple[str, str], dict[str, ScoreRow]]:
    """Each system's row, under the heading and the label of its line in a table or a plot."""
    one_measure = len({(row["field"], row["measure"]) for row in rows if row["by"]}) == 1
    lines: dict[tuple[str, str], dict[str, ScoreRow]] = defaultdict(dict)
    for row in rows:
        measure = row["field"].replace("_", " ") + _MEASURES[row["measure"]]
        subgroup = row["subgroup"].replace("_", " ") if row["by"] == "smokers" else row["subgroup"]
        if not row["by"]:
            place = "", measure
        elif one_measure:
            place = f"{measure[0].upper()}{measure[1:]}, by {row['by']}", subgroup
        else:
            place = f"{row['by']}: {subgroup}", measure
        lines[place][row["system"]] = row
    return lines


def _exhibits(scores: Scores) -> Iterator[Exhibit]:
    names = [system.name for system in scores.systems]
    weights = sampling_weights(scores.key)
    lines = _lines(scores.rows, names, lambda row: points(row["value"], row["low"], row["high"]))
    caption = f"Scores on {len(scores.key.answers):,} notes, in % (95% CI)"
    yield Exhibit(caption, ("", "n", *names), lines, _score_note(scores, weights))
    if tested := [row for row in scores.rows if row["p"] is not None]:
        names.remove(scores.baseline)
        caption = f"Each system minus {scores.baseline}, in percentage points (95% CI), with adjusted p"
        yield Exhibit(caption, ("", "n", *names), _lines(tested, names, _difference), _test_note(tested, weights))


def _lines(rows: Sequence[ScoreRow], names: Sequence[str], cell: Callable[[ScoreRow], list[str]]) -> list[Line]:
    lines, last = [], ""
    for (heading, label), systems in labelled(rows).items():
        if heading != last:
            lines.append(Line(last := heading))
        cells = (cell(systems[name]) if name in systems else [NOTHING] for name in names)
        lines.append(Line(label, [[f"{next(iter(systems.values()))['n']:,}"], *cells]))
    return lines


def _difference(row: ScoreRow) -> list[str]:
    p = "p<0.001" if row["p_holm"] < 0.001 else "p>0.999" if row["p_holm"] > 0.999 else f"p={row['p_holm']:.3f}"
    return [*points(row["difference"], row["difference_low"], row["difference_high"], "+z.1f"), p]


def _score_note(scores: Scores, weights: list[float] | None) -> str:
    sentences = ["A score with no other name is the share of notes that are right, with Wilson's interval."]
    if wholes := {row["field"] for row in scores.rows} & {ALL_FIELDS, ALL_ITEMS}:
        sentences.append(f"Under {wholes.pop().replace('_', ' ')}, a note counts only if it is wholly right.")
    if any(row["measure"] != ACCURACY for row in scores.rows):
        sentences.append("Other intervals come from resampling the notes, and are left out if no resample differs.")
    if (items := scores.key.scheme.items) and items.many:
        sentences.append("Precision, recall and F1 ask only that an item is found, whatever its fields.")
    else:
        sentences.append("A missing, failed or unreadable prediction is wrong.")
    if weights:
        sentences.append(
            f"The notes are a weighted sample: the scores are estimates for all {math.fsum(weights):,.0f} notes, "
            "and Wilson's interval is taken at the effective sample size."
        )
    return " ".join([*sentences, *(f"Warning: {warning}." for warning in scores.warnings)])


def _test_note(tested: Sequence[ScoreRow], weights: list[float] | None) -> str:
    measures, sentences = {row["measure"] for row in tested}, []
    if ACCURACY in measures:
        test = "McNemar's test (its normal approximation where weights differ)" if weights else "McNemar's exact test"
        sentences.append(f"Shares are compared by {test}, with Agresti and Min's interval.")
    if measures - {ACCURACY}:
        sentences.append(f"F1 is compared by a paired permutation test of {SWAPS:,} draws, with a resampled interval.")
    sentences.append(
        f"Each p is two-sided, and adjusted by Holm's method for the {len(tested):,} test{'s' * (len(tested) != 1)} "
        "in this table. The intervals are not adjusted."
    )
    return " ".join(sentences)
