"""Smoking histories for a Spark DataFrame of notes. Needs the `spark` extra, and smokeext on every executor."""

import functools
import pickle
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from smokeext.batch import extract_rows, result_columns
from smokeext.schema import arrow_schema, spark_schema
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import cell_text
from smokeext.tables.columns import NoteColumns
from smokeext.tables.notes import Notes
from smokeext.tables.parquet import batch_rows
from smokeext.tables.split_notes import SAMPLE_ROWS, is_plainly_split, note_id_column_of
from smokeext.tables.table import Table

if TYPE_CHECKING:
    import pyarrow
    from pyspark.sql import Column, DataFrame

__all__ = ["extract_frame"]

_ROWS_IN_A_BATCH = 1000


def extract_frame(
    notes: "DataFrame",
    *,
    extractor: Extractor | None = None,
    keep: str | Sequence[str] = (),
    evidence: bool = True,
    confidence: bool = False,
    text_column: str | None = None,
    note_id_column: str | None = None,
    patient_id_column: str | None = None,
    date_column: str | None = None,
    age_column: str | None = None,
    birth_date_column: str | None = None,
    sex_column: str | None = None,
    line_column: str | None = None,
    version_column: str | None = None,
    line_join: str = "space",
) -> "DataFrame":
    """`smokeext.extract_frame` for Spark: lazy, and with the schema `smokeext.schema.spark_schema()`.

    Only notes that are split over rows cause a shuffle. The extractor travels with the contents of its site rules,
    so the executors need no copy of their folder.
    """
    choices = NoteColumns.named(locals(), keep)
    from pyspark.sql.functions import trim

    columns = choices.found_in(notes.columns)
    if choices.line is None and columns.line and not _is_split(notes, columns):
        columns = columns.unsplit(choices)
    if columns.is_split:
        # Each note's rows must meet in one partition.
        notes = notes.repartition(trim(_selected(notes, note_id_column_of(columns)).cast("string")))
    # What was not found here must not be looked for again in a partition.
    columns = replace(columns, line=columns.line or "", version=columns.version or "")
    # mapInArrow cannot take a name with a dot in it, so the columns travel under their positions.
    inputs = notes.select([_selected(notes, name).alias(f"_{i}") for i, name in enumerate(columns.names())])
    task = functools.partial(_partition_results, pickle.dumps(extractor or Extractor()), columns, evidence, confidence)
    return inputs.mapInArrow(task, spark_schema(result_columns(columns.keep, confidence=confidence)))


def _is_split(notes: "DataFrame", columns: NoteColumns) -> bool:
    sample = notes.select([_selected(notes, name or "") for name in (columns.note_id, columns.line)]).take(SAMPLE_ROWS)
    return is_plainly_split([(cell_text(note_id), cell_text(line)) for note_id, line in sample])


def _selected(notes: "DataFrame", name: str) -> "Column":
    # Backquotes keep a dot in a name from meaning a nested field.
    column = notes["`{}`".format(name.replace("`", "``"))]
    # As text, a timestamp has the day that the session shows, and not the day in UTC.
    is_timestamp = notes.schema[name].dataType.typeName().startswith("timestamp")
    return column.cast("string") if is_timestamp else column


def _partition_results(
    pickled_extractor: bytes,
    columns: NoteColumns,
    evidence: bool,
    confidence: bool,
    batches: Iterable["pyarrow.RecordBatch"],
) -> Iterator["pyarrow.RecordBatch"]:
    import pyarrow as pa

    extractor = _worker_extractor(pickled_extractor)
    names = columns.names()
    table = Table("a partition", names, batch_rows(pa.record_batch(batch.columns, names) for batch in batches))
    notes = Notes(table, columns, day_first=extractor.day_first)
    rows = extract_rows(notes, extractor, evidence=evidence, confidence=confidence)
    schema = arrow_schema(result_columns(columns.keep, confidence=confidence))
    while batch := list(islice(rows, _ROWS_IN_A_BATCH)):
        yield pa.RecordBatch.from_pylist(batch, schema)


@functools.lru_cache(maxsize=2)
def _worker_extractor(pickled: bytes) -> Extractor:
    """Spark unpickles a task for each partition, but reuses its Python workers, which so load spaCy only once."""
    extractor: Extractor = pickle.loads(pickled)
    return extractor
