"""Reads and writes Parquet."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from smokeext.base.errors import InputError
from smokeext.base.inputs import MAX_CHARACTERS
from smokeext.schema import arrow_schema
from smokeext.tables.cells import cell_text, storable
from smokeext.tables.columns import header_keys
from smokeext.tables.header import column_names
from smokeext.tables.table import Cells, Table

_READ_ROWS = 256
_GROUP_ROWS = 8192
_BUFFER_BYTES = 1 << 20
_BATCH_BYTES = 1 << 28
# Real notes compress about 4 to 1. A far higher ratio suggests a huge, repetitive cell.
_ODD_COMPRESSION = 15
_ODD_BYTES_A_CELL = 50_000


def read_parquet(source: BinaryIO | Path, name: str) -> Table:
    import pyarrow.parquet as pq

    with _reading(name):
        # Without a buffer size, a whole row group is read at once.
        # In nanoseconds, Spark's 9999-12-31 would wrap round to 1816.
        file = pq.ParquetFile(source, buffer_size=_BUFFER_BYTES, pre_buffer=False, coerce_int96_timestamp_unit="us")
    columns = column_names(file.schema_arrow.names, header_keys(), name)
    return Table(name, columns, _rows(file, columns, name), size=file.metadata.num_rows)


def _rows(file: Any, columns: Sequence[str], name: str) -> Iterator[Cells]:
    with _reading(name), file:
        for batch in file.iter_batches(_rows_at_once(file.metadata, name), use_threads=False):
            yield from _named_rows(batch, columns)


def _rows_at_once(metadata: Any, name: str) -> int:
    """How many rows can safely be read at once, judged by the sizes that the file declares.

    Arrow unpacks a repeated value once for each row that has it, so a small file can fill the memory.
    """
    rows = _READ_ROWS
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        for chunk in map(group.column, range(group.num_columns)):
            size = chunk.total_uncompressed_size
            is_odd = size > _ODD_COMPRESSION * chunk.total_compressed_size
            if size > max(_BATCH_BYTES, chunk.num_values * (_ODD_BYTES_A_CELL if is_odd else MAX_CHARACTERS)):
                cause = f"{chunk.num_values:,} cells of one column unpack to {size >> 20:,} MB"
                raise InputError(f"{name}: {cause}, which is too long for notes; remove the longest")
            if is_odd:
                rows = min(rows, _BATCH_BYTES // size or 1)
    return rows


def batch_rows(batches: Iterable[Any]) -> Iterator[Cells]:
    """The rows of Arrow record batches."""
    for batch in batches:
        for start in range(0, batch.num_rows, _READ_ROWS):
            yield from _named_rows(batch.slice(start, _READ_ROWS), batch.schema.names)


def _named_rows(batch: Any, columns: Sequence[str]) -> Iterator[Cells]:
    for cells in zip(*map(_texts, batch.columns), strict=True):
        yield dict(zip(columns, cells, strict=True))


def _texts(array: Any) -> list[str | None]:
    try:
        return list(map(cell_text, array.to_pylist()))
    except OverflowError:
        # Python's dates end with the year 9999, and Arrow's do not.
        if len(array) == 1:
            return [array.to_string(skip_new_lines=True)[1:-1]]
        return [_texts(array.slice(row, 1))[0] for row in range(len(array))]


@contextmanager
def _reading(name: str) -> Iterator[None]:
    import pyarrow as pa

    try:
        yield
    except InputError:
        raise
    except MemoryError:
        raise InputError(f"{name}: a cell is too long to be held in memory; remove it") from None
    except (pa.ArrowException, OSError, ValueError):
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
