"""Finds the column for each part of a note, whatever the table calls it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from smokeext.base.errors import InputError
from smokeext.schema import COLUMNS

# The usual column names for each part of a note. If a table has several, the one listed first wins.
ALIASES: Mapping[str, Sequence[str]] = {
    "text": (
        *("progress_note", "note_text", "clinical_note", "report_text", "document_text", "note_body", "note_content"),
        *("text", "transcription", "narrative", "note", "body", "content", "notes"),
    ),
    "note_id": ("note_id", "document_id", "doc_id", "report_id", "note_csn_id", "id"),
    "patient_id": (
        *("patient_id", "person_id", "subject_id", "pat_id", "pt_id", "member_id"),
        *("mrn", "patient_mrn", "pat_mrn_id", "medical_record_number"),
    ),
    "note_date": (
        *("note_date", "note_datetime", "note_dt", "note_dttm", "encounter_date", "visit_date", "service_date"),
        *("date_of_service", "date_of_servic_dttm"),
        *("contact_date", "chart_date", "chart_time", "document_date", "report_date", "dos", "date"),
    ),
    "age": ("age", "age_at_encounter", "age_at_visit", "age_at_note", "patient_age", "age_years", "age_yrs"),
    "sex": ("sex", "gender", "patient_sex", "patient_gender", "gender_source_value"),
    "birth_date": (
        *("birth_date", "date_of_birth", "dob", "patient_dob", "birth_datetime"),
        *("year_of_birth", "birth_year", "yob"),
    ),
    "death_date": ("death_date", "date_of_death", "death_datetime", "deceased_date", "deceased"),
    "line": ("line", "line_number", "line_num", "line_nbr", "line_no", "note_line"),
    "version": ("contact_date_real", "note_version", "version_number", "version", "note_csn_id"),
}
# Their aliases ("deceased", "line") also occur as cell values, so they are not used to recognise a header.
_ALSO_VALUES = ("death_date", "line", "version")
_LONGEST_NAME = 40


def option_of(part: str) -> str:
    """The keyword that names a part's column."""
    return "date_column" if part == "note_date" else f"{part}_column"


def column_key(name: str) -> str:
    """The same for `Note Text`, `NOTE_TEXT` and `noteText`."""
    return re.sub(r"[\W_]+", "", name).casefold()


def find_column(columns: Iterable[str], *names: str) -> str | None:
    """The column that has the first of these names, in any case or spacing; None if no column has any."""
    keys = [(column, column_key(column)) for column in columns]
    for name in names:
        wanted = column_key(name)
        found = [column for column, key in keys if key == wanted]
        if found.count(name) == 1:
            return name
        if len(found) > 1:
            raise InputError(f"{len(found)} columns are called {name!r}; rename all but one")
        if found:
            return found[0]
    return None


@dataclass(frozen=True, kw_only=True)
class NoteColumns:
    """The column that holds each part of a note, and the further columns to keep. None means "look for it".

    An empty `line` or `version` means that the table has none.
    """

    text: str | None = None
    note_id: str | None = None
    patient_id: str | None = None
    note_date: str | None = None
    age: str | None = None
    sex: str | None = None
    birth_date: str | None = None
    death_date: str | None = None
    line: str | None = None
    version: str | None = None
    line_join: str = "space"
    keep: Sequence[str] = ()

    @staticmethod
    def named(options: Mapping[str, Any], keep: str | Sequence[str] = ()) -> "NoteColumns":
        """From a function's arguments or a command's options, such as `text_column`."""
        chosen = {part: options.get(option_of(part)) for part in ALIASES}
        kept = [keep] if isinstance(keep, str) else keep
        return NoteColumns(**chosen, line_join=options.get("line_join", "space"), keep=kept)

    @property
    def is_split(self) -> bool:
        """Whether a note may be spread over several rows. Meaningful only after `found_in`."""
        return bool(self.line or self.version)

    def unsplit(self, choices: "NoteColumns") -> "NoteColumns":
        """These columns without `line`, and without `version` unless the user named it in `choices`."""
        return replace(self, line=None, version=self.version if choices.version else None)

    def parts(self) -> dict[str, str]:
        return {part: column for part in ALIASES if (column := getattr(self, part))}

    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.parts().values(), *self.keep]))

    def found_in(self, columns: Sequence[str], *, need_text: bool = True) -> "NoteColumns":
        """These choices as the table spells them, with the rest found by alias. None now means "absent"."""
        found: dict[str, str | None] = {part: _named(columns, name) for part, name in self.parts().items()}
        free = [column for column in columns if column not in found.values()]
        for part, aliases in ALIASES.items():
            is_wanted = {"line": need_text and found.get("note_id"), "version": found.get("line")}.get(part, True)
            if getattr(self, part) is None and is_wanted:
                found[part] = find_column([column for column in free if column not in found.values()], *aliases)
        if need_text and found.get("text") is None:
            raise InputError(
                "no column of note text, such as progress_note, note_text or text; "
                f"name it with --text-column, or text_column= in Python{_listing(columns)}"
            )
        keep = []
        for column in dict.fromkeys(_named(columns, name) for name in self.keep):
            # Databases and Spark ignore case, so `Age` could not stand beside `age`.
            if column.lower() not in COLUMNS:
                keep.append(column)
            elif found.get(column.lower()) != column:
                raise InputError(f"cannot keep {column!r}: a result column has that name; rename it first")
        return NoteColumns(**found, line_join=self.line_join, keep=tuple(keep))


def header_keys(expect: Iterable[str] = ()) -> frozenset[str]:
    """The column names, as `column_key` gives them, by which a header row is recognised."""
    usual = [alias for part, aliases in ALIASES.items() if part not in _ALSO_VALUES for alias in aliases]
    return frozenset(map(column_key, [*usual, *COLUMNS, *expect])) - {""}


def may_be_text(column: str, keys: frozenset[str]) -> bool:
    """Whether it has a usual name for note text, or one that the caller added to `keys`."""
    return column_key(column) in {*map(column_key, ALIASES["text"]), *(keys - header_keys())}


def known_names(cells: Iterable[str | None], keys: frozenset[str]) -> int:
    return sum(column_key(cell) in keys for cell in cells if cell and len(cell) < 200)


def _named(columns: Sequence[str], name: str) -> str:
    column = find_column(columns, name)
    if column is None:
        raise InputError(f"no column called {name!r}{_listing(columns)}")
    return column


def _listing(columns: Sequence[str]) -> str:
    # In a file with no header these "names" are the first note, which must not be printed.
    known = {column_key(name) for name in columns} & header_keys()
    is_header = len(known) > 1 or (known and all(name.isidentifier() for name in columns) and "_" in "".join(columns))
    if not is_header or any(len(name) > _LONGEST_NAME or "\n" in name or name.endswith(".") for name in columns):
        return " (does the table have a header row?)"
    return f" (the columns are: {', '.join(columns)})"
