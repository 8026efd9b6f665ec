"""Results for a pandas, Polars or Arrow table of notes."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, Unpack, cast

from smokeext.batch import Row
from smokeext.batch.column_options import ColumnOptions, chosen_columns
from smokeext.batch.reader_job import ReaderJob
from smokeext.batch.readers import ACTIONS, FINDINGS, GRAPHS, INTENTS, SOCIAL
from smokeext.batch.results import Job
from smokeext.batch.run import notes_with_rows
from smokeext.smoking.extractor import Extractor
from smokeext.tables.columns import NoteColumns
from smokeext.tables.frames import frame_of, library_of, table_of

Frame = TypeVar("Frame")


def extract_frame(
    notes: Frame,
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
) -> Frame:
    """One row of results for each note, in a table of the same kind. pandas gets the index of each note's first row.

    The columns are `smokeext.schema.COLUMNS`, then `confidence` if it is asked for, then those in `keep`, as text.
    Input columns are found by their usual names unless named here. Pass an `extractor` for another policy, site rules
    or day-first dates. A note that cannot be read gets a code in `error`; a missing column, or dates in the wrong
    order, raise InputError.
    """
    columns = NoteColumns.named(locals(), keep)
    return _results(notes, Job(extractor or Extractor(), evidence, confidence), columns)


def findings_frame(
    notes: Frame,
    *,
    graph: bool = False,
    extractor: Extractor | None = None,
    evidence: bool = True,
    **columns: Unpack[ColumnOptions],
) -> Frame:
    """The rows of `smokeext findings`, one for each chest report. The other keywords are those of `extract_frame`.

    With `graph`, the columns `entities` and `relations` hold each report's graph as JSON.
    """
    job = ReaderJob(extractor or Extractor(), evidence, reader=GRAPHS if graph else FINDINGS)
    return _results(notes, job, chosen_columns(columns))


def actions_frame(
    notes: Frame,
    *,
    extractor: Extractor | None = None,
    evidence: bool = True,
    all: bool = False,
    **columns: Unpack[ColumnOptions],
) -> Frame:
    """The rows of `smokeext actions`, each with its note's index in pandas.

    With `all`, the actions are of every kind. The other keywords are as in `extract_frame`.
    """
    job = ReaderJob(extractor or Extractor(), evidence, reader=INTENTS if all else ACTIONS)
    return _results(notes, job, chosen_columns(columns))


def social_frame(
    notes: Frame, *, extractor: Extractor | None = None, evidence: bool = True, **columns: Unpack[ColumnOptions]
) -> Frame:
    """The rows of `smokeext social`, one for each note. The keywords are as in `extract_frame`."""
    return _results(notes, ReaderJob(extractor or Extractor(), evidence, reader=SOCIAL), chosen_columns(columns))


def _results(notes: Frame, job: Job, columns: NoteColumns) -> Frame:
    records = job.notes_in(table_of(notes), columns)
    positions: list[int] = []

    def rows() -> Iterator[Row]:
        for note, row in notes_with_rows(job, records, workers=1):
            for cells in job.table_rows(row):
                positions.append(note.row - 1)
                yield cells

    results = frame_of(rows(), job.table_columns(columns, records.columns), like=notes)
    if library_of(notes) == "pandas":
        index = cast(Any, notes).index
        results = results.set_axis(index[positions] if records.columns.is_split or job.has_many_rows else index)
    return cast(Frame, results)
