"""Sensitivity, specificity and the predictive values of the eligibility decision, and the table behind them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from smokeext.base.errors import InputError
from smokeext.tables.table import Cells, Table
from smokeext.validation.eligibility.intervals import Stratum, share_of_hits, stratified_share
from smokeext.validation.eligibility.reviews import Review
from smokeext.validation.eligibility.strata import ELIGIBLE, INSUFFICIENT, REVIEWER_DECISION, STRATA
from smokeext.validation.scoring.cells import spelled
from smokeext.validation.scoring.statistics import Estimate

NEGATIVE, POSITIVE, EXCLUDED = COUNTINGS = ("negative", "positive", "excluded")
ACCURACY_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("guideline", "insufficient", "reviewer_insufficient", "measure"), str),
    **dict.fromkeys(("count", "n"), int),
    **dict.fromkeys(("weighted_count", "weighted_n", "value", "low", "high"), float),
}
_OUTCOME_COLUMNS = {NEGATIVE: "outcome", POSITIVE: "outcome_if_insufficient_positive"}


def _counted(decision: str, insufficient: str) -> str:
    return insufficient if decision == INSUFFICIENT else POSITIVE if decision == ELIGIBLE else NEGATIVE


def accuracy_rows(review: Review, reviewer_insufficient: str) -> list[dict[str, Any]]:
    """Both ways of counting smokeext's `insufficient`: as a patient left alone, and as one who is asked."""
    if reviewer_insufficient not in COUNTINGS:
        raise InputError(f"reviewer_insufficient must be one of {', '.join(COUNTINGS)}")
    found = Counter(
        (patient.stratum, _counted(patient.decision, reviewer_insufficient))
        for patient in review.patients
        if patient.decision
    )
    reviewed = review.reviewed
    strata = {
        name: Stratum(size, reviewed[name], found[name, POSITIVE], found[name, NEGATIVE])
        for name, size in review.sizes.items()
    }
    rows: list[dict[str, Any]] = []
    for insufficient in _OUTCOME_COLUMNS:
        positive, negative = (
            [stratum for name, stratum in strata.items() if _counted(STRATA[name], insufficient) == side]
            for side in (POSITIVE, NEGATIVE)
        )
        counting = {"insufficient": insufficient, "reviewer_insufficient": reviewer_insufficient}
        rows += ({"guideline": review.guideline, **counting, **row} for row in measures(positive, negative))
    return rows


def measures(positive: Sequence[Stratum], negative: Sequence[Stratum]) -> list[dict[str, Any]]:
    """From the strata that test positive and negative. A hit is a patient whom the reviewer found eligible."""
    true_positives, false_negatives = positive, negative
    false_positives, true_negatives = _turned(positive), _turned(negative)
    everyone = [*positive, *negative]
    return [
        _row("sensitivity", true_positives, false_negatives, share_of_hits(true_positives, false_negatives)),
        _row("specificity", true_negatives, false_positives, share_of_hits(true_negatives, false_positives)),
        _row("ppv", true_positives, false_positives, stratified_share(true_positives)),
        _row("npv", true_negatives, false_negatives, stratified_share(true_negatives)),
        _row("prevalence", everyone, _turned(everyone), stratified_share(everyone)),
    ]


def _turned(strata: Sequence[Stratum]) -> list[Stratum]:
    return [stratum._replace(hits=stratum.others, others=stratum.hits) for stratum in strata]


def _row(measure: str, counted: Sequence[Stratum], rest: Sequence[Stratum], estimate: Estimate) -> dict[str, Any]:
    row: dict[str, Any] = {"measure": measure, **estimate}
    for name, strata in (("count", counted), ("n", [*counted, *rest])):
        row[name] = sum(stratum.hits for stratum in strata)
        row[f"weighted_{name}"] = float(sum(stratum.hits * stratum.size / stratum.reviewed for stratum in strata))
    return row


def patients_side_by_side(review: Review, reviewer_insufficient: str) -> Table:
    reviewed = review.reviewed

    def rows() -> Iterator[Cells]:
        for patient, stratum, decision in review.patients:
            size = review.sizes[stratum]
            row: Cells = {"patient_id": patient, "sample_stratum": stratum, "stratum_size": str(size)}
            row |= {"decision": STRATA[stratum], REVIEWER_DECISION: decision}
            row["weight"] = spelled(size / reviewed[stratum]) if decision else None
            for insufficient, column in _OUTCOME_COLUMNS.items():
                truth = _counted(decision, reviewer_insufficient) if decision else "not_reviewed"
                test = _counted(STRATA[stratum], insufficient)
                row[column] = f"{spelled(test == truth)}_{test}" if truth in (POSITIVE, NEGATIVE) else truth
            yield row

    columns = ("patient_id", "sample_stratum", "stratum_size", "decision", REVIEWER_DECISION)
    return Table("the side-by-side table", (*columns, *_OUTCOME_COLUMNS.values(), "weight"), rows())
