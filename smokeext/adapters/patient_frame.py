"""The screening work list for a pandas, Polars or Arrow table."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import chain
from typing import cast

from smokeext.adapters.frame import Frame
from smokeext.base.errors import InputError, NoteError
from smokeext.base.inputs import checked_date
from smokeext.smoking.extractor import Extractor
from smokeext.tables.columns import NoteColumns
from smokeext.tables.frames import frame_of, table_of


def patients_frame(
    notes: Frame,
    *,
    as_of: str | date | None = None,
    guidelines: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
    extractor: Extractor | None = None,
    keep: str | Sequence[str] = (),
    evidence: bool = True,
    fields: object = None,
    field_columns: Mapping[str, str] | None = None,
    text_column: str | None = None,
    note_id_column: str | None = None,
    patient_id_column: str | None = None,
    date_column: str | None = None,
    age_column: str | None = None,
    birth_date_column: str | None = None,
    sex_column: str | None = None,
    death_date_column: str | None = None,
    line_column: str | None = None,
    version_column: str | None = None,
    line_join: str = "space",
) -> Frame:
    """One row for each patient, sorted by id, with the columns of `smokeext patients`, in a table of the same kind.

    `notes` holds notes, or results of `extract_frame`, in any order. `as_of` defaults to each patient's latest note
    date. `guidelines` are YAML files of a site's own guidelines. `fields` is a table of structured smoking fields,
    and `field_columns` names its unusual columns. The other arguments are those of `extract_frame`.
    """
    columns = NoteColumns.named(locals(), keep)
    from smokeext.screening.readings import ReadingJob, Readings
    from smokeext.screening.structured import StructuredFields
    from smokeext.screening.work_list import WorkList

    try:
        day = checked_date(as_of)
    except NoteError:
        raise InputError("as_of must be a date, a datetime or a real day written YYYY-MM-DD") from None
    files = [guidelines] if isinstance(guidelines, str | os.PathLike) else guidelines
    work_list = WorkList(day, files, evidence=evidence, has_fields=fields is not None)
    extractor = extractor or Extractor()
    readings = Readings(table_of(notes), columns, ReadingJob(extractor))
    readings.require("patient_id")
    work_list.keep(readings.columns.keep)
    field_rows = () if fields is None else StructuredFields(table_of(fields), field_columns or {}, extractor).rows()
    for row in chain(field_rows, readings.rows()):
        work_list.add(row)
    return cast(Frame, frame_of(work_list.rows(), work_list.columns, like=notes))
