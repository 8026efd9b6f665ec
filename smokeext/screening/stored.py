"""Reads the stored results of `extract` back into typed rows, also after a trip through a spreadsheet."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from functools import lru_cache, partial

from smokeext.base.errors import InputError, NoteError
from smokeext.base.inputs import checked_age
from smokeext.batch import Row
from smokeext.result.history import EVIDENCE_FIELDS, FLAT_FIELDS, TEN_FIELDS
from smokeext.schema import STATUSES
from smokeext.screening.windows import window_of
from smokeext.tables.cells import boolean_of, cell_value, looks_like_id
from smokeext.tables.columns import NoteColumns, find_column
from smokeext.tables.dates import DateColumn
from smokeext.tables.deaths import death_of
from smokeext.tables.ids import id_of
from smokeext.tables.notes import PLACEHOLDER_DATE
from smokeext.tables.table import BadRow, Cells, Table

_IDS = ("note_id", "patient_id")
_NOTE_PARTS = (*_IDS, "note_date", "age", "sex", "birth_date", "death_date")
_DATE_ERRORS = {"note_date": "bad_note_date", "birth_date": "bad_birth_date"}
_DATE_ERRORS |= dict.fromkeys(("quit_date", "quit_date_earliest", "quit_date_latest"), "bad_result")
_NUMBER = re.compile(r"\d{1,6}(?:\.\d*|,\d\d?)?|\.\d+", re.ASCII)
_PARTIAL_DATE = re.compile(r"(\d{4}(?:-\d\d){0,2})(?:\.0+)?", re.ASCII)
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
    """Typed rows with their `row_number`. One that cannot be read has an `error`, and its cause in `problem`."""

    def __init__(self, table: Table, columns: NoteColumns, *, day_first: bool) -> None:
        table.keep_bad_rows = True
        self.columns = columns.found_in(table.columns, need_text=False)
        self._table, self._day_first, self._row_number = table, day_first, 0
        # The note's own columns come first, so that a row with a bad answer still has its patient and its date.
        names = {part: getattr(self.columns, part) for part in _NOTE_PARTS}
        names |= {name: find_column(table.columns, name) for name in ("error", *FLAT_FIELDS)}
        self._blank: Row = dict.fromkeys(names)
        self._fields = [(name, column, self._reader(name)) for name, column in names.items() if column]

    def __iter__(self) -> Iterator[Row]:
        for number, cells in enumerate(self._table, 1):
            self._row_number = number
            row = self._blank.copy()
            try:
                self._fill(row, cells)
            except NoteError as failure:
                row.update(dict.fromkeys(FLAT_FIELDS), error=failure.code, problem=failure.args[1])
            row["row_number"] = number
            if self.columns.keep:
                row["kept"] = tuple(None if isinstance(cells, BadRow) else cells[name] for name in self.columns.keep)
            yield row

    def _fill(self, row: Row, cells: Cells) -> None:
        if isinstance(cells, BadRow):
            # Its cells may be out of place, so only what looks like an id is passed on.
            for name, column, _ in self._fields:
                if name in _IDS and looks_like_id(cells.get(column) or ""):
                    row[name] = cells[column]
            raise NoteError(cells.code, cells.problem)
        for name, column, read in self._fields:
            if (cell := cells[column]) is not None:
                try:
                    row[name] = read(cell)
                except NoteError as failure:
                    # As for a note, a placeholder is no date, and a bad birth date does no harm beside an age.
                    if failure.code != PLACEHOLDER_DATE and (name != "birth_date" or row["age"] is None):
                        raise
        if row["error"]:
            code = row["error"] if re.fullmatch(r"[a-z_]{1,40}", row["error"]) else "bad_result"
            raise NoteError(code, "the note failed when it was extracted")
        if row["smoking_status"] not in STATUSES:
            raise NoteError("bad_result", f"smoking_status must be one of {', '.join(STATUSES)}")
        _complete(row)

    def _reader(self, name: str) -> Callable[[str], object]:
        if name in _IDS or name in EVIDENCE_FIELDS:
            return id_of if name in _IDS else str
        if name == "death_date":
            return partial(death_of, day_first=self._day_first)
        read = _READERS.get(name, str.lower)
        if name in {"pack_years", "pack_years_min", "pack_years_max"}:
            read = partial(_number, name)
        elif name in _DATE_ERRORS:
            read = partial(self._date, name, DateColumn(name, _DATE_ERRORS[name], day_first=self._day_first))

        # Few cells of such a column differ, and reading each only once is most of this reader's speed.
        @lru_cache(_REMEMBERED_CELLS)
        def read_cell(cell: str) -> object:
            return read(value) if (value := cell_value(cell)) else None

        return read_cell

    def _date(self, name: str, column: DateColumn, text: str) -> str:
        if name == "birth_date" and not re.search(r"\d{4}", text):
            raise NoteError("bad_birth_date", "a birth date needs its year in four digits")
        if name == "note_date" or not (written := _PARTIAL_DATE.fullmatch(text)):
            try:
                latest_year = date.max.year if name == "birth_date" else None
                return column.read(text, self._row_number, latest_year=latest_year).isoformat()
            except InputError as error:
                raise InputError(f"{self._table.name}: {error}") from None
        try:
            window_of(written[1])
        except ValueError:
            raise NoteError(_DATE_ERRORS[name], f"{name} must be a real date: YYYY, YYYY-MM or YYYY-MM-DD") from None
        return written[1]


def _number(name: str, text: str) -> float:
    if not _NUMBER.fullmatch(text):
        raise NoteError("bad_result", f"{name} must be a number, 0 or more")
    return float(text.replace(",", "."))


def _boolean(text: str) -> bool:
    if (value := boolean_of(text)) is None:
        raise NoteError("bad_result", "quit_date_approximate must be true or false")
    return value


_READERS: dict[str, Callable[[str], object]] = {"sex": str, "age": checked_age, "quit_date_approximate": _boolean}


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
