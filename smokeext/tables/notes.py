"""Turns the rows of any table into notes.

The table may come from `open_table`, a database or `table_of(frame)`. Each row gives a Note, even a bad row.
"""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date

from smokeext.base.errors import InputError, NoteError
from smokeext.base.inputs import MAX_AGE
from smokeext.tables.cells import cell_value, looks_like_id
from smokeext.tables.columns import NoteColumns
from smokeext.tables.dates import DateColumn, whole_years
from smokeext.tables.table import BadRow, Cells, Table

_NULL_NOTES = ("NULL", "\\N")
_YEARS_OLD = r"(?:y|yr|yrs|year|years)\.?(?:[ -]old)?|y[/.]?o\.?"
_AGE = re.compile(rf"(\d{{1,3}}(?:[.,]\d+)?(?:e\+?\d+)?)[ -]?(?:{_YEARS_OLD})?", re.IGNORECASE)
_YEAR_OR_MONTH = re.compile(r"((?:18|19|20)\d\d)(?:\.0+|-(0[1-9]|1[0-2]))?")
_MISPLACED_CELLS = ("ragged_row", "bad_quoting")


@dataclass(frozen=True, slots=True, kw_only=True)
class Note:
    """One row of input. With an `error`, it holds whatever could still be read."""

    row: int  # from 1, not counting the header or blank rows
    note_id: str | None = None
    patient_id: str | None = None
    age: int | None = None  # as given, or else from the birth date
    sex: str | None = None
    note_date: date | None = None
    birth_date: str | None = field(default=None, repr=False)  # YYYY-MM-DD, YYYY-MM or YYYY
    text: str | None = field(default=None, repr=False)
    kept: Mapping[str, str | None] = field(default_factory=dict, repr=False)
    error: str | None = None  # the stable code
    problem: str | None = None  # the cause in words, quoting no cell


class Notes:
    """The notes of a table, to be iterated once. `columns` says which of its columns holds each part."""

    def __init__(self, table: Table, columns: NoteColumns | None = None, *, day_first: bool = False) -> None:
        self.table = table
        table.keep_bad_rows = True
        self._choices = columns or NoteColumns()
        with self._naming_table():
            self.columns = self._choices.found_in(table.columns)
        self._note_dates = DateColumn(self.columns.note_date or "note_date", "bad_note_date", day_first=day_first)
        self._birth_dates = DateColumn(self.columns.birth_date or "birth_date", "bad_birth_date", day_first=day_first)

    def __iter__(self) -> Iterator[Note]:
        for number, cells in enumerate(self.table, 1):
            with self._naming_table():
                note = self._note(number, cells)
            yield note

    @contextmanager
    def _naming_table(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.table.name}: {error}") from None

    def _note(self, row: int, cells: Cells) -> Note:
        # A JSON record may have keys that the first ones lacked.
        columns = self._choices.found_in(list(cells)) if len(cells) > len(self.table.columns) else self.columns
        given = {part: cells[column] for part, column in columns.parts().items()}
        kept = {column: cells[column] for column in self.columns.keep}
        failures = [NoteError(cells.code, cells.problem)] if isinstance(cells, BadRow) else []
        if failures and failures[0].code in _MISPLACED_CELLS:
            # Any cell may be a piece of a note, so only what looks like an id is passed on.
            ids = {part: given.get(part) or "" for part in ("note_id", "patient_id")}
            given = {part: value for part, value in ids.items() if looks_like_id(value)}
            kept = dict.fromkeys(kept)
        note_date = age = birth_date = None
        try:
            if written := cell_value(given.get("note_date")):
                note_date = self._note_dates.read(written, row)
        except NoteError as failure:
            failures.append(failure)
        try:
            age = _stated_age(cell_value(given.get("age")), columns.age)
            birth_date, age = self._birth_and_age(cell_value(given.get("birth_date")), age, note_date, row)
        except NoteError as failure:
            failures.append(failure)
        text = given.get("text")
        if text is None or text.isspace() or text in _NULL_NOTES:
            failures.append(NoteError("no_text", f"column {columns.text!r} is empty"))
        return Note(
            row=row,
            note_id=given.get("note_id"),
            patient_id=given.get("patient_id"),
            age=age,
            sex=cell_value(given.get("sex")),
            note_date=note_date,
            birth_date=birth_date,
            text=text,
            kept=kept,
            error=failures[0].code if failures else None,
            problem=failures[0].args[1] if failures else None,
        )

    def _birth_and_age(
        self, written: str | None, age: int | None, note_date: date | None, row: int
    ) -> tuple[str | None, int | None]:
        """A stated age wins, and then a bad birth date does no harm."""
        if written is None:
            return None, age
        try:
            if partial := _YEAR_OR_MONTH.fullmatch(written):
                born = date(int(partial[1]), int(partial[2] or 1), 1)
                birth_date = "-".join(filter(None, partial.groups()))
            elif note_date is None and not re.search(r"\d{4}", written):
                return None, age  # nothing tells the century
            else:
                born = self._birth_dates.read(written, row, latest_year=(note_date or date.max).year)
                birth_date = born.isoformat()
            if note_date is not None and not 0 <= whole_years(born, note_date) <= MAX_AGE:
                raise NoteError("bad_birth_date", f"the birth is after the note, or over {MAX_AGE} years before it")
        except NoteError:
            if age is None:
                raise
            return None, age
        return birth_date, whole_years(born, note_date) if age is None and note_date is not None else age


def _stated_age(written: str | None, column: str | None) -> int | None:
    if written is None:
        return None
    match = _AGE.fullmatch(written)
    years = float(match[1].replace(",", ".")) if match else math.inf
    if years >= MAX_AGE + 1:
        raise NoteError("bad_age", f"column {column!r} must hold a number of years from 0 to {MAX_AGE}")
    return int(years)
