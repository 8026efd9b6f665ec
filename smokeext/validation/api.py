"""`smokeext.evaluate` and `smokeext.compare`: the two commands, for DataFrames and notebooks."""

import copy
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, overload

from smokeext.tables.frames import frame_of
from smokeext.tables.table import Table
from smokeext.validation.changes import Changes, changes_text
from smokeext.validation.outcomes import Outcome, compared, evaluated
from smokeext.validation.scoring.sources import TableSource

if TYPE_CHECKING:
    import pandas as pd


class Evaluation:
    """One system's scores. It prints as `smokeext evaluate` does."""

    def __init__(self, outcome: Outcome, table: Callable[[], Table]) -> None:
        (self._figures, self._as_text), self._table = outcome, table

    def to_dict(self) -> dict[str, Any]:
        """Every figure, as `smokeext evaluate --json` gives them."""
        return copy.deepcopy(self._figures)

    def side_by_side(self) -> "pd.DataFrame":
        """One row for each note and field: the answer, the prediction, the verdict, the kind of error and the rule."""
        return _frame(self._table()).astype({"weight": "Float64"})

    def __repr__(self) -> str:
        return self._as_text(self._figures)


class Comparison:
    """Two systems' scores and their paired tests. It prints as `smokeext compare` does."""

    def __init__(self, outcome: Outcome) -> None:
        self._figures, self._as_text = outcome

    def to_dict(self) -> dict[str, Any]:
        """Every figure, as `smokeext compare --json` gives them."""
        return copy.deepcopy(self._figures)

    def __repr__(self) -> str:
        return self._as_text(self._figures)


class Difference:
    """What differs between two tables of results. It prints as `smokeext compare` does with no answer key."""

    def __init__(self, changes: Changes) -> None:
        self._changes = changes

    def to_dict(self) -> dict[str, Any]:
        """Every figure, as `smokeext compare --json` gives them."""
        return self._changes.figures()

    def changes(self) -> "pd.DataFrame":
        """One row for each note and field that differs, with both values and their rules."""
        return _frame(self._changes.table())

    def __repr__(self) -> str:
        return changes_text(self.to_dict())


def _frame(table: Table) -> "pd.DataFrame":
    frame: pd.DataFrame = frame_of(table, dict.fromkeys(table.columns, str))
    return frame


def evaluate(predictions: TableSource, answers: TableSource) -> Evaluation:
    """Score predictions against an answer key. Each is a DataFrame or a path, with a note_id or patient_id column."""
    return Evaluation(*evaluated(predictions, answers))


@overload
def compare(first: TableSource, second: TableSource, answers: TableSource) -> Comparison: ...
@overload
def compare(first: TableSource, second: TableSource, answers: None = None) -> Difference: ...
def compare(first: TableSource, second: TableSource, answers: "TableSource | None" = None) -> Comparison | Difference:
    """Score two systems on one answer key, with a paired test; with no key, tell what differs between them.

    Each is a DataFrame or a path.
    """
    if answers is None:
        return Difference(Changes(first, second))
    return Comparison(compared(first, second, answers))
