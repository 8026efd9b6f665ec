"""Turns the rows of any table into notes.

The table may come from `open_table`, a database or `table_of(frame)`. Each row gives a Note, even a bad row, unless
the table holds its notes in pieces.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain, islice

from smokeext.base.errors import InputError, NoteError
from smokeext.base.inputs import MAX_AGE
from smokeext.base.log import LOG
from smokeext.tables.ages import AGE_IS_MINIMUM, StatedAge, stated_age
from smokeext.tables.cells import cell_value, looks_like_id
from smokeext.tables.columns import NoteColumns
from smokeext.tables.dates import DateColumn, whole_years
from smokeext.tables.deaths import death_of
from smokeext.tables.ids import id_of
from smokeext.tables.split_notes import SAMPLE_ROWS, NoteJoiner, Numbered, is_plainly_split
from smokeext.tables.table import BadRow, Cells, Table

_NULL_NOTES = ("NULL", "\\N")
_YEAR_OR_MONTH = re.compile(r"((?:18|19|20)\d\d)(?:\.0+|-(0[1-9]|1[0-2]))?")
_MISPLACED_CELLS = ("ragged_row", "bad_quoting")
_EXCEL_CELL = 32_767  # the most that an Excel cell holds, in UTF-16 units
_NOTES_BETWEEN_LOGS = 1000
PLACEHOLDER_DATE = "placeholder_date"


@dataclass(frozen=True, slots=True, kw_only=True)
class Note:
    """One note of the input. With an `error`, it holds whatever could still be read."""

    row: int  # from 1, not counting the header or blank rows; the first row of a note that has several
    note_id: str | None = None
    patient_id: str | None = None
    age: int | None = None  # as given, or else from the birth date
    sex: str | None = None
    note_date: date | None = None
    birth_date: str | None = field(default=None, repr=False)  # YYYY-MM-DD, YYYY-MM or YYYY
    death_date: str | None = field(default=None, repr=False)  # the same, or "unknown" for a death with no date
    text: str | None = field(default=None, repr=False)
    kept: Mapping[str, str | None] = field(default_factory=dict, repr=False)
    flags: tuple[str, ...] = ()  # doubts about the input, which join the review flags
    error: str | None = None  # the stable code
    problem: str | None = None  # the cause in words, quoting no cell

    @property
    def exact_age(self) -> int | None:
        return None if AGE_IS_MINIMUM in self.flags else self.age


class Notes:
    """The notes of a table, to be iterated once. `columns` says which of its columns holds each part."""

    def __init__(self, table: Table, columns: NoteColumns | None = None, *, day_first: bool = False) -> None:
        self.table, self._day_first = table, day_first
        table.keep_bad_rows = True
        self._choices = columns or NoteColumns()
        self._rows: Iterator[Numbered] = enumerate(table, 1)
        with self._naming_table():
            self.columns = self._choices.found_in(table.columns)
        if self._choices.line is None and self.columns.line and not self._is_split():
            self.columns = self.columns.unsplit(self._choices)
        if self.columns.is_split:
            with self._naming_table():
                self._rows = NoteJoiner(self.columns, self._day_or_none).joined(self._rows)
        self._note_dates = DateColumn(self.columns.note_date or "note_date", "bad_note_date", day_first=day_first)
        self._birth_dates = DateColumn(self.columns.birth_date or "birth_date", "bad_birth_date", day_first=day_first)

    def __iter__(self) -> Iterator[Note]:
        for count, (number, cells) in enumerate(self._rows, 1):
            with self._naming_table():
                note = self._note(number, cells)
            yield note
            if count % _NOTES_BETWEEN_LOGS == 0:
                LOG.info("%s: %d notes read", self.table.name, count)

    def expected(self) -> int | None:
        """About how many notes there are, for a progress bar."""
        return None if self.columns.is_split else self.table.expected_rows()

    def _is_split(self) -> bool:
        sample = list(islice(self._rows, SAMPLE_ROWS))
        self._rows = chain(sample, self._rows)
        note_id, line = self.columns.note_id or "", self.columns.line or ""
        return is_plainly_split([(cells.get(note_id), cells.get(line)) for _, cells in sample])

    def _day_or_none(self, written: str | None) -> date | None:
        try:
            return DateColumn("", "", day_first=self._day_first).read(written or "", 0)
        except NoteError:
            return None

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

        note = Note(
            row=row,
            note_id=id_of(given.get("note_id")),
            patient_id=id_of(given.get("patient_id")),
            sex=cell_value(given.get("sex")),
            death_date=death_of(given.get("death_date"), day_first=self._day_first),
            text=given.get("text"),
            kept=kept,
        )
        note = self._with_dates_and_age(note, given, failures)
        if note.text is None or note.text.isspace() or note.text in _NULL_NOTES:
            failures.append(NoteError("no_text", f"column {columns.text!r} is empty"))
        elif _is_cut(note.text):
            note = replace(note, flags=(*note.flags, "text_cut"))
        return replace(note, error=failures[0].code, problem=failures[0].args[1]) if failures else note

    def _with_dates_and_age(self, note: Note, given: Cells, failures: list[NoteError]) -> Note:
        flags: list[str] = []
        note_date, birth_date, age = None, None, StatedAge()
        try:
            if written := cell_value(given.get("note_date")):
                note_date = self._note_dates.read(written, note.row)
        except NoteError as failure:
            _note_fault(failure, flags, failures)
        try:
            age = stated_age(cell_value(given.get("age")), self.columns.age)
            birth_date, born = self._birth(cell_value(given.get("birth_date")), note_date, note.row)
            if born and note_date and (age.years is None or age.flag):
                age = StatedAge(whole_years(born, note_date))
        except NoteError as failure:
            # A bad birth date is an error only if no age was given.
            if age.years is None:
                _note_fault(failure, flags, failures)
        flags += [age.flag] if age.flag else []
        return replace(note, note_date=note_date, birth_date=birth_date, age=age.years, flags=tuple(flags))

    def _birth(self, written: str | None, note_date: date | None, row: int) -> tuple[str | None, date | None]:
        """The birth date as precisely as it was given, and the earliest day it could be (January 1 for a year)."""
        if written is None or (note_date is None and not re.search(r"\d{4}", written)):
            return None, None  # without a note date, a two-digit year has no century
        if partial := _YEAR_OR_MONTH.fullmatch(written):
            born = date(int(partial[1]), int(partial[2] or 1), 1)
            birth_date = "-".join(filter(None, partial.groups()))
        else:
            born = self._birth_dates.read(written, row, latest_year=(note_date or date.max).year)
            birth_date = born.isoformat()
        if note_date is not None and not 0 <= whole_years(born, note_date) <= MAX_AGE:
            raise NoteError("bad_birth_date", f"the birth is after the note, or over {MAX_AGE} years before it")
        return birth_date, born


def _note_fault(failure: NoteError, flags: list[str], failures: list[NoteError]) -> None:
    if failure.code == PLACEHOLDER_DATE:
        flags.append(PLACEHOLDER_DATE)
    else:
        failures.append(failure)


def _is_cut(text: str) -> bool:
    """Whether the text has exactly the length at which Excel cuts a cell. Any format may have been through Excel."""
    if not _EXCEL_CELL // 2 <= len(text) <= 2 * _EXCEL_CELL:
        return False
    length = len(text.encode("utf-16-le", "surrogatepass")) // 2
    return _EXCEL_CELL in {length, length - text.count("\r\n")}
