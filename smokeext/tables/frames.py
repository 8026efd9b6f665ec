"""Reads a pandas, Polars or Arrow table, and builds one from rows."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

from smokeext.base.errors import InputError
from smokeext.schema import arrow_schema
from smokeext.tables.cells import cell_text
from smokeext.tables.columns import header_keys
from smokeext.tables.header import column_names
from smokeext.tables.parquet import batch_rows
from smokeext.tables.table import Cells, Table

if TYPE_CHECKING:
    import pandas as pd

_NULLABLE_DTYPES = {str: "string", int: "Int64", float: "Float64", bool: "boolean"}
_NAME = "the DataFrame"


def library_of(frame: object) -> str:
    """pandas, polars or pyarrow; empty for any other object. Told by name, so that none need be imported."""
    homes = [kind.__module__.partition(".")[0] for kind in type(frame).__mro__]
    return next((home for home in homes if home in {"pandas", "polars", "pyarrow"}), "")


def table_of(frame: Any) -> Table:
    """The frame's rows as text cells, exactly as `open_table` gives a file's."""
    if type(frame).__name__ == "LazyFrame":
        raise InputError("expected a DataFrame, not a LazyFrame; call collect() on it first")
    if library_of(frame) == "pandas" and hasattr(frame, "columns"):
        return _pandas_table(frame)
    if hasattr(frame, "__arrow_c_stream__") and (hasattr(frame, "schema") or hasattr(frame, "columns")):
        return _arrow_table(frame)
    raise InputError(f"expected a pandas DataFrame, a Polars DataFrame or an Arrow table, not {type(frame).__name__}")


def _pandas_table(frame: "pd.DataFrame") -> Table:
    # Not by way of Arrow, which refuses a column that mixes numbers and text.
    columns = column_names([str(label) for label in frame.columns], header_keys(), _NAME)

    def rows() -> Iterator[Cells]:
        for values in frame.itertuples(index=False, name=None):
            yield dict(zip(columns, map(cell_text, values), strict=True))

    return Table(_NAME, columns, rows(), size=len(frame))


def _arrow_table(frame: Any) -> Table:
    import pyarrow as pa

    table = pa.table(frame)
    columns = column_names(table.column_names, header_keys(), _NAME)
    return Table(_NAME, columns, batch_rows(table.rename_columns(columns).to_batches()), size=table.num_rows)


def frame_of(rows: Iterable[Mapping[str, object]], columns: Mapping[str, type], *, like: object = None) -> Any:
    """A table of the same kind as `like`, or else a pandas frame. `columns` maps names to str, int, float or bool."""
    values: dict[str, list[object]] = {name: [] for name in columns}
    for row in rows:
        for name, column in values.items():
            column.append(row.get(name))
    if like is None or library_of(like) == "pandas":
        import pandas as pd

        return pd.DataFrame({name: pd.Series(values[name], dtype=_NULLABLE_DTYPES[columns[name]]) for name in columns})
    import pyarrow as pa

    table = (pa.record_batch if isinstance(like, pa.RecordBatch) else pa.table)(
        list(values.values()), schema=arrow_schema(columns)
    )
    if library_of(like) == "polars":
        import polars as pl

        return pl.from_arrow(table)
    return table
