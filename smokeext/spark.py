"""Results for a Spark DataFrame of notes. Needs the `spark` extra, and smokeext on every executor."""

import functools
import pickle
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, Unpack

from smokeext.batch.column_options import ColumnOptions, chosen_columns
from smokeext.batch.reader_job import ReaderJob
from smokeext.batch.readers import ACTIONS, FINDINGS, GRAPHS, INTENTS, SOCIAL
from smokeext.batch.results import Job
from smokeext.schema import arrow_schema, spark_schema
from smokeext.screening.on_spark import patients_frame
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import cell_text
from smokeext.tables.columns import NoteColumns
from smokeext.tables.parquet import batch_rows
from smokeext.tables.split_notes import SAMPLE_ROWS, is_plainly_split, note_id_column_of
from smokeext.tables.table import Table

if TYPE_CHECKING:
    import pyarrow
    from pyspark.sql import Column, DataFrame

__all__ = ["actions_frame", "extract_frame", "findings_frame", "patients_frame", "social_frame"]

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
    return _results(notes, Job(extractor or Extractor(), evidence, confidence), choices)


def findings_frame(
    notes: "DataFrame",
    *,
    graph: bool = False,
    extractor: Extractor | None = None,
    evidence: bool = True,
    **columns: Unpack[ColumnOptions],
) -> "DataFrame":
    """`smokeext.findings_frame` for Spark."""
    job = ReaderJob(extractor or Extractor(), evidence, reader=GRAPHS if graph else FINDINGS)
    return _results(notes, job, chosen_columns(columns))


def actions_frame(
    notes: "DataFrame",
    *,
    extractor: Extractor | None = None,
    evidence: bool = True,
    all: bool = False,
    **columns: Unpack[ColumnOptions],
) -> "DataFrame":
    """`smokeext.actions_frame` for Spark."""
    job = ReaderJob(extractor or Extractor(), evidence, reader=INTENTS if all else ACTIONS)
    return _results(notes, job, chosen_columns(columns))


def social_frame(
    notes: "DataFrame", *, extractor: Extractor | None = None, evidence: bool = True, **columns: Unpack[ColumnOptions]
) -> "DataFrame":
    """`smokeext.social_frame` for Spark."""
    return _results(notes, ReaderJob(extractor or Extractor(), evidence, reader=SOCIAL), chosen_columns(columns))


def _results(notes: "DataFrame", job: Job, choices: NoteColumns) -> "DataFrame":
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
    written = job.table_columns(choices, columns)
    task = functools.partial(_partition_results, pickle.dumps(job), columns, written)
    return inputs.mapInArrow(task, spark_schema(written))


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
    pickled_job: bytes, columns: NoteColumns, written: dict[str, type], batches: Iterable["pyarrow.RecordBatch"]
) -> Iterator["pyarrow.RecordBatch"]:
    import pyarrow as pa

    job = _worker_job(pickled_job)
    names = columns.names()
    table = Table("a partition", names, batch_rows(pa.record_batch(batch.columns, names) for batch in batches))
    rows = (cells for note in job.notes_in(table, columns) for cells in job.table_rows(job.row(note)))
    while batch := list(islice(rows, _ROWS_IN_A_BATCH)):
        yield pa.RecordBatch.from_pylist(batch, arrow_schema(written))


@functools.lru_cache(maxsize=2)
def _worker_job(pickled: bytes) -> Job:
    """Spark unpickles a task for each partition, but reuses its Python workers, which so load spaCy only once."""
    job: Job = pickle.loads(pickled)
    return job
