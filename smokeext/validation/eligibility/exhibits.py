"""Lays out the accuracy of the eligibility decision, and the counts that it rests on."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from smokeext.validation.eligibility.accuracy import (
    ACCURACY_COLUMNS,
    EXCLUDED,
    NEGATIVE,
    POSITIVE,
    accuracy_rows,
    patients_side_by_side,
)
from smokeext.validation.eligibility.reviews import Review
from smokeext.validation.eligibility.strata import STRATA
from smokeext.validation.markup import Exhibit, Line
from smokeext.validation.results import Results
from smokeext.validation.scoring.cells import DECISIONS
from smokeext.validation.scoring.layout import points

_HEADINGS = {NEGATIVE: "Positive: eligible", POSITIVE: "Positive: eligible or insufficient"}
_REVIEWER = {NEGATIVE: "count as not eligible", POSITIVE: "count as eligible", EXCLUDED: "are excluded"}
_NAMES = {"ppv": "PPV", "npv": "NPV"}


def results_of(review: Review, reviewer_insufficient: str) -> Results:
    rows = accuracy_rows(review, reviewer_insufficient)
    exhibits = [_accuracy(review, rows, reviewer_insufficient), _counts(review)]
    return Results(ACCURACY_COLUMNS, rows, exhibits, partial(patients_side_by_side, review, reviewer_insufficient))


def _accuracy(review: Review, rows: Sequence[dict[str, Any]], reviewer_insufficient: str) -> Exhibit:
    lines = []
    for insufficient, heading in _HEADINGS.items():
        lines.append(Line(heading))
        for row in (row for row in rows if row["insufficient"] == insufficient):
            counts = [f"{row['count']:,}/{row['n']:,}"], [f"{row['weighted_count']:,.0f}/{row['weighted_n']:,.0f}"]
            figure = points(row["value"], row["low"], row["high"])
            lines.append(Line(_NAMES.get(row["measure"], row["measure"]), [*counts, figure]))
    reviewed = review.reviewed.total()
    note = (
        "In the first part, smokeext's decision of insufficient counts as negative; in the second, as positive. "
        f"Patients for whom the reviewer's decision is insufficient {_REVIEWER[reviewer_insufficient]}. "
        "Each reviewed patient is weighted by the stratum's size over its number reviewed. The intervals combine "
        "the strata's exact (Clopper-Pearson) intervals by the method of variance estimates recovery."
    )
    if unreviewed := len(review.patients) - reviewed:
        note += f" Warning: {unreviewed:,} of the {len(review.patients):,} sampled patients have not been reviewed."
    caption = (
        f"Eligibility under {review.guideline} as a screening test: "
        f"{reviewed:,} patients reviewed of {sum(review.sizes.values()):,}"
    )
    return Exhibit(caption, ("", "reviewed", "weighted", "% (95% CI)"), lines, note)


def _counts(review: Review) -> Exhibit:
    found = Counter((patient.stratum, patient.decision) for patient in review.patients)
    lines = []
    for name, size in review.sizes.items():
        counts = (size, review.reviewed[name], *(found[name, decision] for decision in DECISIONS))
        label = name if name == STRATA[name] else f"{STRATA[name]}: {name}"
        lines.append(Line(label.replace("_", " "), [[f"{count:,}"] for count in counts]))
    header = ("smokeext", "patients", "reviewed", *(decision.replace("_", " ") for decision in DECISIONS))
    return Exhibit("The reviewer's decisions in each stratum", header, lines)
