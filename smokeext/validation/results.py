"""What `tabulate` and `validate` both return: figures that can be had as a frame, as Markdown or as LaTeX."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from smokeext.tables.frames import frame_of
from smokeext.tables.table import Table
from smokeext.validation.markup import Exhibit, latex, markdown

if TYPE_CHECKING:
    import pandas as pd


class Results(NamedTuple):
    columns: Mapping[str, type]
    rows: Sequence[Mapping[str, object]]
    exhibits: Sequence[Exhibit]
    side_by_side: Callable[[], Table]


class ResultTables:
    """It prints as Markdown, which a notebook shows as tables."""

    def __init__(self, results: Results) -> None:
        self._results = results

    def to_frame(self) -> "pd.DataFrame":
        """Every figure, unrounded, one to a row."""
        frame: pd.DataFrame = frame_of(self._results.rows, self._results.columns)
        return frame

    def to_markdown(self) -> str:
        return markdown(self._results.exhibits)

    def to_latex(self) -> str:
        return latex(self._results.exhibits)

    def side_by_side(self) -> "pd.DataFrame":
        """The verdicts from which every figure can be counted again."""
        table = self._results.side_by_side()
        frame: pd.DataFrame = frame_of(table, dict.fromkeys(table.columns, str))
        return frame.astype({"weight": "Float64"})

    def __repr__(self) -> str:
        return self.to_markdown()

    _repr_markdown_ = to_markdown
