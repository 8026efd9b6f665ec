"""Smoking histories for a pandas, Polars or Arrow table of notes."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeVar, cast

from smokeext.batch import Row, result_columns
from smokeext.batch.results import Job
from smokeext.batch.run import notes_with_rows
from smokeext.smoking.extractor import Extractor
from smokeext.tables.columns import NoteColumns
from smokeext.tables.frames import frame_of, library_of, table_of
from smokeext.tables.notes import Notes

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
    job = Job(extractor or Extractor(), evidence, confidence)
    records = Notes(table_of(notes), columns, day_first=job.extractor.day_first)
    positions: list[int] = []

    def rows() -> Iterator[Row]:
        for note, row in notes_with_rows(job, records, workers=1):
            positions.append(note.row - 1)
            yield row

    results = frame_of(rows(), result_columns(records.columns.keep, confidence=confidence), like=notes)
    if library_of(notes) == "pandas":
        index = cast(Any, notes).index
        results = results.set_axis(index[positions] if records.columns.is_split else index)
    return cast(Frame, results)
