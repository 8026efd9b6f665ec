"""The keyword arguments that name a table's columns, shared by the DataFrame and Spark functions of the readers."""

from collections.abc import Sequence
from typing import TypedDict

from smokeext.tables.columns import NoteColumns


class ColumnOptions(TypedDict, total=False):
    keep: str | Sequence[str]
    text_column: str | None
    note_id_column: str | None
    patient_id_column: str | None
    date_column: str | None
    age_column: str | None
    birth_date_column: str | None
    sex_column: str | None
    line_column: str | None
    version_column: str | None
    line_join: str


def chosen_columns(options: ColumnOptions) -> NoteColumns:
    if unknown := options.keys() - ColumnOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    return NoteColumns.named(options, options.get("keep", ()))
