"""The screening work list for a pandas, Polars or Arrow table."""

import os
from collections.abc import Mapping, Sequence
from datetime import date
from typing import cast

from smokeext.adapters.frame import Frame
from smokeext.smoking.extractor import Extractor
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
    guideline: str | None = None,
    spans: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
    orders: object = None,
    order_columns: Mapping[str, str] | None = None,
    social: bool = False,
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
    and `field_columns` names its unusual columns; `orders` and `order_columns` are the same for a table of orders and
    exams. The work list follows `guideline` (USPSTF unless named), and `spans` are YAML files that change its spans of
    time. `social` adds the patient's `barriers`. The other arguments are those of `extract_frame`.
    """
    options = locals().copy()
    from smokeext.screening.whole_list import WholeList

    whole = WholeList.of(options)
    for name, table in (("fields", fields), ("orders", orders), ("notes", notes)):
        if table is not None or name == "notes":
            whole.add(name, table_of(table))
    return cast(Frame, frame_of(whole.work_list.rows(), whole.work_list.columns, like=notes))
