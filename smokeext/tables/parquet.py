"""Reads and writes Parquet."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from smokeext.base.errors import InputError
from smokeext.schema import arrow_schema
from smokeext.tables.cells import cell_text, storable
from smokeext.tables.table import Cells, Table

_READ_ROWS = 256
_GROUP_ROWS = 8192
_BUFFER_BYTES = 1 << 20


def read_parquet(source: BinaryIO | Path, name: str) -> Table:
    import pyarrow.parquet as pq

    with _reading(name):
        # Without a buffer size, a whole row group is read at once.
        file = pq.ParquetFile(source, buffer_size=_BUFFER_BYTES, pre_buffer=False)
    return Table(name, file.schema_arrow.names, _rows(file, name), size=file.metadata.num_rows)


def _rows(file: Any, name: str) -> Iterator[Cells]:
    with _reading(name), file:
        yield from batch_rows(file.iter_batches(_READ_ROWS, use_threads=False))


def batch_rows(batches: Iterable[Any]) -> Iterator[Cells]:
    """The rows of Arrow record batches."""
    for batch in batches:
        for start in range(0, batch.num_rows, _READ_ROWS):
            for row in batch.slice(start, _READ_ROWS).to_pylist():
                yield {column: cell_text(value) for column, value in row.items()}


@contextmanager
def _reading(name: str) -> Iterator[None]:
    import pyarrow as pa

    try:
        yield
    except (pa.ArrowException, OSError, ValueError, OverflowError):
        raise InputError(f"{name}: this Parquet file is damaged or cut short") from None


@contextmanager
def write_parquet(stream: BinaryIO, columns: Mapping[str, type]) -> Iterator[Callable[[Sequence[object]], None]]:
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema = arrow_schema(columns)
    group: list[list[object]] = []

    def flush() -> None:
        writer.write_table(pa.table([list(values) for values in zip(*group, strict=True)], schema=schema))
        group.clear()

    def write(values: Sequence[object]) -> None:
        typed = zip(values, columns.values(), strict=True)
        group.append([_as_string(value) if kind is str else value for value, kind in typed])
        if len(group) == _GROUP_ROWS:
            flush()

    with pq.ParquetWriter(stream, schema) as writer:
        yield write
        if group:
            flush()


def _as_string(value: object) -> str | None:
    text = cell_text(value)
    return text and storable(text)
