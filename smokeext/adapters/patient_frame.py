"""The screening work list for a pandas DataFrame."""

import os
from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError, NoteError
from smokeext.base.inputs import checked_date
from smokeext.smoking.extractor import Extractor
from smokeext.tables.columns import NoteColumns
from smokeext.tables.frames import frame_of, table_of

if TYPE_CHECKING:
    import pandas as pd


def patients_frame(
    notes: "pd.DataFrame",
    *,
    as_of: str | date | None = None,
    guidelines: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
    extractor: Extractor | None = None,
    text_column: str | None = None,
    note_id_column: str | None = None,
    patient_id_column: str | None = None,
    date_column: str | None = None,
    age_column: str | None = None,
    birth_date_column: str | None = None,
    sex_column: str | None = None,
) -> "pd.DataFrame":
    """One row for each patient, sorted by id, with the columns of `smokeext patients` and nullable dtypes.

    `notes` holds notes, or results of `extract_frame`, in any order. `as_of` defaults to each patient's latest note
    date. `guidelines` are YAML files of a site's own guidelines. The other arguments are those of `extract_frame`.
    """
    from smokeext.screening.readings import ReadingJob, Readings
    from smokeext.screening.work_list import WorkList

    try:
        day = checked_date(as_of)
    except NoteError:
        raise InputError("as_of must be a date, a datetime or a real day written YYYY-MM-DD") from None
    work_list = WorkList(day, [guidelines] if isinstance(guidelines, str | os.PathLike) else guidelines)
    columns = NoteColumns(
        text=text_column,
        note_id=note_id_column,
        patient_id=patient_id_column,
        note_date=date_column,
        age=age_column,
        birth_date=birth_date_column,
        sex=sex_column,
    )
    readings = Readings(table_of(notes), columns, ReadingJob(extractor or Extractor()))
    readings.require("patient_id")
    for row in readings.rows():
        work_list.add(row)
    return frame_of(work_list.rows(), work_list.columns)
