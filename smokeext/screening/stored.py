"""Reads the stored results of `extract` back into typed rows, also after a trip through a spreadsheet."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial

from smokeext.batch import Row, result_row
from smokeext.errors import InputError, NoteError
from smokeext.history import EVIDENCE_FIELDS, FLAT_FIELDS, TEN_FIELDS
from smokeext.screening.windows import window_of
from smokeext.tables.columns import NoteColumns, find_column
from smokeext.tables.dates import DateColumn
from smokeext.tables.notes import Note, Notes
from smokeext.tables.table import Cells, Table

_NULL_WORDS = frozenset({"", "-", "\\n", "#n/a", "<na>", "n/a", "na", "nan", "none", "null"})
_NUMBER = re.compile(r"\d{1,6}(?:\.\d*|,\d\d?)?|\.\d+", re.ASCII)
_PARTIAL_DATE = re.compile(r"(\d{4}(?:-\d\d){0,2})(?:\.0+)?", re.ASCII)
_BOOLEANS = dict.fromkeys(("true", "t", "yes", "1", "1.0"), True) | dict.fromkeys(
    ("false", "f", "no", "0", "0.0"), False
)
_STATUSES = ("current", "former", "never", "unknown")
_DATE_LENGTH = {"year": len("YYYY"), "month": len("YYYY-MM")}
_REMEMBERED_CELLS = 50_000


def holds_results(table: Table, columns: NoteColumns) -> bool:
    """Whether to read this table as results. A table of notes may well have a smoking_status column of its own."""
    missing = [name for name in TEN_FIELDS if not find_column(table.columns, name)]
    if columns.text is None and not missing and find_column(table.columns, "status_reason"):
        return True
    if columns.found_in(table.columns, need_text=False).text or "smoking_status" in missing:
        return False
    if missing:
        raise InputError(f"{table.name}: no column of note text, and as results it lacks {', '.join(missing)}")
    return True


class StoredResults:
    """Each row as its note, which has no text, and its typed result. A row that cannot be read gets an `error`."""

    def __init__(self, table: Table, columns: NoteColumns, *, day_first: bool) -> None:
        self._cells: Cells = {}
        self._row_number = 0
        self._table, self._day_first = table, day_first
        names = {name: find_column(table.columns, name) for name in (*FLAT_FIELDS, "error")}
        self._fields = [(name, column, self._reader(name)) for name, column in names.items() if column]
        # Ids, dates and ages are read just as a note's are; the status stands in for the text.
        table.keep_bad_rows = True
        self._notes = Notes(
            replace(table, rows=self._remembered()), replace(columns, text=names["smoking_status"]), day_first=day_first
        )
        self.columns = self._notes.columns

    def __iter__(self) -> Iterator[tuple[Note, Row]]:
        for note in self._notes:
            self._row_number = note.row
            try:
                row = self._row(note)
            except NoteError as failure:
                note = replace(note, error=failure.code, problem=failure.args[1])
                row = result_row(note, failure.code, "")
            row["birth_date"] = note.birth_date
            yield note, row

    def _remembered(self) -> Iterator[Cells]:
        for cells in self._table:
            self._cells = cells
            yield cells

    def _row(self, note: Note) -> Row:
        if note.error and note.error != "no_text":
            raise NoteError(note.error, note.problem or "")
        row: Row = dict.fromkeys((*FLAT_FIELDS, "error"))
        cells = self._cells
        for name, column, read in self._fields:
            if (cell := cells.get(column)) is not None:
                row[name] = read(cell)
        if row["error"]:
            code = row["error"] if re.fullmatch(r"[a-z_]{1,40}", row["error"]) else "bad_result"
            raise NoteError(code, "the note failed when it was extracted")
        if row["smoking_status"] not in _STATUSES:
            raise NoteError("bad_result", f"smoking_status must be one of {', '.join(_STATUSES)}")
        _complete(row)
        row.update(note_id=note.note_id, patient_id=note.patient_id, age=note.age, sex=note.sex)
        row["note_date"] = note.note_date and note.note_date.isoformat()
        return row

    def _reader(self, name: str) -> Callable[[str], object]:
        if name in EVIDENCE_FIELDS:
            return str
        read: Callable[[str], object] = str
        if name in {"pack_years", "pack_years_min", "pack_years_max"}:
            read = partial(_number, name)
        elif name in {"quit_date", "quit_date_earliest", "quit_date_latest"}:
            read = partial(self._date, name, DateColumn(name, "bad_result", day_first=self._day_first))
        elif name == "quit_date_approximate":
            read = _boolean

        @lru_cache(_REMEMBERED_CELLS)
        def read_cell(cell: str) -> object:
            text = cell.strip().lower()
            return None if text in _NULL_WORDS else read(text)

        return read_cell

    def _date(self, name: str, column: DateColumn, text: str) -> str:
        if not (written := _PARTIAL_DATE.fullmatch(text)):
            return column.read(text, self._row_number).isoformat()
        try:
            window_of(written[1])
        except ValueError:
            raise NoteError("bad_result", f"{name} must be a real date: YYYY, YYYY-MM or YYYY-MM-DD") from None
        return written[1]


def _number(name: str, text: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise NoteError("bad_result", f"{name} must be a number, 0 or more")
    return float(text.replace(",", "."))


def _boolean(text: str) -> bool:
    if text not in _BOOLEANS:
        raise NoteError("bad_result", "quit_date_approximate must be true or false")
    return _BOOLEANS[text]


def _complete(row: Row) -> None:
    """Checks the fields against each other, and fills in what a table of only the ten fields leaves out."""
    if row["pack_years_min"] is None:
        row["pack_years_min"] = row["pack_years"]
    if row["pack_years_max"] is None and row["pack_years_type"] != "lower_bound":
        row["pack_years_max"] = row["pack_years"]
    for low, high in (("pack_years_min", "pack_years_max"), ("quit_date_earliest", "quit_date_latest")):
        if row[low] is not None and row[high] is not None and row[low] > row[high]:
            raise NoteError("bad_result", f"{low} is beyond {high}")
    if row["quit_date"]:
        # A spreadsheet makes a whole day of 2019-03.
        row["quit_date"] = row["quit_date"][: _DATE_LENGTH.get(row["quit_date_precision"])]
    if row["status_reason"] is None:
        row["status_reason"] = "not_documented" if row["smoking_status"] == "unknown" else "stated"
