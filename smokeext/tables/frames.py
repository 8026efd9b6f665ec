"""Reads a pandas DataFrame as a table, and builds one from rows."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text
from smokeext.tables.columns import header_keys
from smokeext.tables.header import column_names
from smokeext.tables.table import Cells, Table

if TYPE_CHECKING:
    import pandas as pd

_NULLABLE_DTYPES = {str: "string", int: "Int64", float: "Float64", bool: "boolean"}


def table_of(frame: "pd.DataFrame") -> Table:
    """The frame's rows as text cells, exactly as `open_table` gives a file's."""
    import pandas as pd

    if not isinstance(frame, pd.DataFrame):
        raise InputError(f"expected a pandas DataFrame, not {type(frame).__name__}")
    name = "the DataFrame"
    columns = column_names([str(label) for label in frame.columns], header_keys(), name)

    def rows() -> Iterator[Cells]:
        for values in frame.itertuples(index=False, name=None):
            yield dict(zip(columns, map(cell_text, values), strict=True))

    return Table(name, columns, rows(), size=len(frame))


def frame_of(rows: Iterable[Mapping[str, object]], columns: Mapping[str, type]) -> "pd.DataFrame":
    """A frame with nullable dtypes. `columns` maps each name to str, int, float or bool."""
    import pandas as pd

    values: dict[str, list[object]] = {name: [] for name in columns}
    for row in rows:
        for name, column in values.items():
            column.append(row.get(name))
    return pd.DataFrame({name: pd.Series(values[name], dtype=_NULLABLE_DTYPES[kind]) for name, kind in columns.items()})
