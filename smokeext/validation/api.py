"""`smokeext.evaluate` and `smokeext.compare`: the two commands, for DataFrames and notebooks."""

import copy
from typing import TYPE_CHECKING, Any

from smokeext.tables.frames import frame_of
from smokeext.validation.comparison import compare_scored, comparison_text
from smokeext.validation.scoring.figures import summarise
from smokeext.validation.scoring.side_by_side import side_by_side
from smokeext.validation.scoring.sources import TableSource, load_key, load_scored
from smokeext.validation.scoring.text import evaluation_text
from smokeext.validation.scoring.verdicts import Scored

if TYPE_CHECKING:
    import pandas as pd


class Evaluation:
    """One system's scores. It prints as `smokeext evaluate` does."""

    def __init__(self, scored: Scored) -> None:
        self._scored, self._figures = scored, summarise(scored)

    def to_dict(self) -> dict[str, Any]:
        """Every figure, as `smokeext evaluate --json` gives them."""
        return copy.deepcopy(self._figures)

    def side_by_side(self) -> "pd.DataFrame":
        """One row for each note and field: the answer, the prediction, the verdict, the kind of error and the rule."""
        table = side_by_side(self._scored)
        return frame_of(table, dict.fromkeys(table.columns, str)).astype({"weight": "Float64"})

    def __repr__(self) -> str:
        return evaluation_text(self._figures)


class Comparison:
    """Two systems' scores and their paired tests. It prints as `smokeext compare` does."""

    def __init__(self, first: Scored, second: Scored) -> None:
        self._figures = compare_scored(first, second)

    def to_dict(self) -> dict[str, Any]:
        """Every figure, as `smokeext compare --json` gives them."""
        return copy.deepcopy(self._figures)

    def __repr__(self) -> str:
        return comparison_text(self._figures)


def evaluate(predictions: TableSource, answers: TableSource) -> Evaluation:
    """Score predictions against an answer key. Each is a DataFrame or a path, with a note_id or patient_id column."""
    return Evaluation(load_scored(predictions, load_key(answers)))


def compare(first: TableSource, second: TableSource, answers: TableSource) -> Comparison:
    """Score two systems' predictions on one answer key, with a paired test. Each is a DataFrame or a path."""
    key = load_key(answers)
    return Comparison(load_scored(first, key, "the first DataFrame"), load_scored(second, key, "the second DataFrame"))
