"""Smoking histories for a pandas DataFrame of notes."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from smokeext.batch import extract_rows, result_columns
from smokeext.smoking.extractor import Extractor
from smokeext.tables.columns import NoteColumns
from smokeext.tables.frames import frame_of, table_of
from smokeext.tables.notes import Notes

if TYPE_CHECKING:
    import pandas as pd


def extract_frame(
    notes: "pd.DataFrame",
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
) -> "pd.DataFrame":
    """One row of results for each row of notes, with the same index and nullable dtypes.

    The columns are `smokeext.schema.COLUMNS`, then `confidence` if it is asked for, then those in `keep`, as text.
    Input columns are found by their usual names unless named here. Pass an `extractor` for another policy, site rules
    or day-first dates. A note that cannot be read gets a code in `error`; a missing column, or dates in the wrong
    order, raise InputError.
    """
    extractor = extractor or Extractor()
    columns = NoteColumns(
        text=text_column,
        note_id=note_id_column,
        patient_id=patient_id_column,
        note_date=date_column,
        age=age_column,
        birth_date=birth_date_column,
        sex=sex_column,
        keep=[keep] if isinstance(keep, str) else keep,
    )
    records = Notes(table_of(notes), columns, day_first=extractor.day_first)
    rows = extract_rows(records, extractor, evidence=evidence, confidence=confidence)
    results = frame_of(rows, result_columns(records.columns.keep, confidence=confidence))
    return results.set_axis(notes.index)
