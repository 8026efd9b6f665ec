"""Reads a Delta Lake table through its log, since its folder still holds the rows that were overwritten."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from smokeext.base.errors import InputError
from smokeext.tables.parquet import batch_rows
from smokeext.tables.table import Cells, Table

DELTA_LOG = "_delta_log"
# One partition keeps the order of rows the same from run to run, and small batches keep memory flat.
_SETTINGS = ("target_partitions = 1", "batch_size = 256")


def read_delta(folder: Path) -> Table:
    import pyarrow as pa

    try:
        import deltalake
    except ImportError:
        raise InputError(f"{folder}: this is a Delta Lake table; to read it, install smokeext[delta]") from None
    with _reading(folder):
        table = deltalake.DeltaTable(folder.resolve())
        if any("://" in path.removeprefix("file://") for path in table.get_add_actions().column("path").to_pylist()):
            raise InputError(f"{folder}: this Delta Lake table keeps its files elsewhere; export it to Parquet")
        query = deltalake.QueryBuilder().register("notes", table)
        for setting in _SETTINGS:
            query.execute(f"SET datafusion.execution.{setting}").read_all()
        batches = pa.RecordBatchReader.from_stream(query.execute("SELECT * FROM notes"))
    return Table(str(folder), batches.schema.names, _rows(batches, folder))


def _rows(batches: Any, folder: Path) -> Iterator[Cells]:
    with _reading(folder), batches:
        yield from batch_rows(batches)


@contextmanager
def _reading(folder: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # deltalake raises the bare class too, and its messages may quote cells
        problem = "is damaged, lacks a file, or needs a newer deltalake; export it to Parquet"
        raise InputError(f"{folder}: this Delta Lake table {problem}") from None
