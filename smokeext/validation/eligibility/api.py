"""`smokeext.validate`: the command, for DataFrames and notebooks."""

from smokeext.validation.eligibility.accuracy import NEGATIVE
from smokeext.validation.eligibility.exhibits import results_of
from smokeext.validation.eligibility.reviews import load_review
from smokeext.validation.results import ResultTables
from smokeext.validation.scoring.sources import TableSource


def validate(
    sample: TableSource, decisions: "TableSource | None" = None, *, reviewer_insufficient: str = NEGATIVE
) -> ResultTables:
    """The sensitivity, specificity and predictive values of the eligibility decision, from a reviewed sample.

    `sample` is what `smokeext sample --eligibility` wrote. The reviewer's decisions are in it, or else in `decisions`.
    """
    return ResultTables(results_of(load_review(sample, decisions), reviewer_insufficient))
