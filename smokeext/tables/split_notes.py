"""Joins the rows of notes that a table holds in pieces, as Epic Clarity's do."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_value
from smokeext.tables.columns import NoteColumns, column_key
from smokeext.tables.documents import scratch_database
from smokeext.tables.ids import id_of
from smokeext.tables.table import BadRow, Cells

JOINS = ("space", "none", "newline")
SAMPLE_ROWS = 1000
Numbered = tuple[int, Cells]

_WHOLE_NUMBER = re.compile(r"(\d{1,9})(?:\.0*)?", re.ASCII)
_VERSION_NUMBER = re.compile(r"\d+(?:\.\d+)?", re.ASCII)
_UNORDERED_VERSION = column_key("note_csn_id")  # this id does not rise with time, so its versions are ordered by date


def is_plainly_split(sample: Sequence[tuple[str | None, str | None]]) -> bool:
    """Whether the (note id, line) pairs of the first rows show notes split over several rows.

    A column called "line" is not proof: it may hold a service line or a row number.
    """
    ids, lines = [note_id for note_id, _ in sample], [_line_number(line) for _, line in sample]
    if not sample or 2 * lines.count(None) > len(lines):
        return False
    return len(set(ids)) < len(ids) or (1 in lines and len(set(lines)) < len(lines))


def note_id_column_of(columns: NoteColumns) -> str:
    if columns.note_id is None:
        raise InputError("the rows of a note are joined by its id; name that column with --note-id-column")
    return columns.note_id


class NoteJoiner:
    """`day_of` reads a cell of the date column, and gives None for one that it cannot."""

    def __init__(self, columns: NoteColumns, day_of: Callable[[str | None], date | None]) -> None:
        if columns.line_join not in JOINS:
            raise InputError(f"line_join must be one of {', '.join(JOINS)}")
        assert columns.text is not None
        self._columns, self._id, self._text, self._day_of = columns, note_id_column_of(columns), columns.text, day_of
        self._first_line = 1

    def joined(self, rows: Iterable[Numbered]) -> Iterator[Numbered]:
        """One row for each note, with the number of its first row, and in that order."""
        with scratch_database("CREATE TABLE piece (number INTEGER PRIMARY KEY, note TEXT, cells TEXT)") as store:
            store.executemany("INSERT INTO piece VALUES (?, ?, ?)", map(self._stored, rows))
            store.execute("CREATE INDEX of_note ON piece (note)")
            for (note,) in store.execute("SELECT note FROM piece GROUP BY note ORDER BY min(number)"):
                pieces = store.execute("SELECT number, cells FROM piece WHERE note = ? ORDER BY number", [note])
                yield from self._notes([(number, _restored(cells)) for number, cells in pieces])

    def _stored(self, row: Numbered) -> tuple[int, str, str]:
        number, cells = row
        if self._line(cells) == 0:
            self._first_line = 0
        fault = [cells.code, cells.problem] if isinstance(cells, BadRow) else None
        note_id = (id_of(cells.get(self._id)) or "").strip()
        if not (note_id or fault):
            fault = ["no_note_id", "the row has no note id, and so cannot be joined to its note"]
        wanted = {name: cells.get(name) for name in self._columns.names()}
        return number, json.dumps(note_id or number), json.dumps([wanted, fault])

    def _line(self, cells: Cells) -> int | None:
        return _line_number(cells.get(self._columns.line)) if self._columns.line else 1

    def _notes(self, pieces: list[Numbered]) -> Iterator[Numbered]:
        """Joins the rows that share a note id, into one note for each patient who has that id.

        Rows that name no patient go into each note, since a table may name the patient in only one of a note's rows.
        """
        column = self._columns.patient_id
        by_patient = _grouped(
            pieces, lambda cells: None if isinstance(cells, BadRow) else id_of(cells.get(column or ""))
        )
        unowned = by_patient.pop(None, [])
        for own in by_patient.values() or [[]]:
            rows = sorted([*own, *unowned], key=lambda row: row[0])
            yield rows[0][0], self._note([cells for _, cells in rows])

    def _note(self, rows: list[Cells]) -> Cells:
        faulty = next((cells for cells in rows if isinstance(cells, BadRow)), None)
        whole = [cells for cells in rows if not isinstance(cells, BadRow)] or rows
        latest = max(map(self._version, whole))
        pieces = sorted((c for c in whole if self._version(c) == latest), key=lambda cells: self._line(cells) or 0)
        note = {name: next((cells[name] for cells in pieces if cell_value(cells[name])), None) for name in pieces[0]}
        note |= {name: next(filter(None, (id_of(cells[name]) for cells in pieces)), None) for name in self._id_columns}
        note[self._text] = None
        if faulty is not None:
            return BadRow(note, faulty.code, faulty.problem)
        texts: dict[int | None, str] = {}
        for cells in pieces:
            text = "" if cells[self._text] in {None, "NULL", "\\N"} else cells[self._text] or ""
            # A join in the query may well repeat a row.
            if texts.setdefault(self._line(cells), text) != text:
                return BadRow(note, "repeated_line", "two of the note's rows have the same line number and other text")
        if None in texts:
            return BadRow(note, "bad_line", f"column {self._columns.line!r} must hold a whole number")
        if missing := [line for line in range(self._first_line, self._first_line + len(texts)) if line not in texts]:
            return BadRow(note, "missing_line", f"line {missing[0]} of the note is missing")
        return note | {self._text: _joined(texts.values(), self._columns.line_join)}

    @property
    def _id_columns(self) -> list[str]:
        return [name for name in (self._id, self._columns.patient_id) if name]

    def _version(self, cells: Cells) -> tuple[date, float, str]:
        column, dates = self._columns.version, self._columns.note_date
        written = cell_value(cells[column]) or "" if column else ""
        day = None
        if written and not _VERSION_NUMBER.fullmatch(written):
            day = self._day_of(written)
        elif column and dates and column_key(column) == _UNORDERED_VERSION:
            day = self._day_of(cells[dates])
        return day or date.min, float(written) if _VERSION_NUMBER.fullmatch(written) else 0, written


def _line_number(written: str | None) -> int | None:
    match = _WHOLE_NUMBER.fullmatch((written or "").strip())
    return int(match[1]) if match else None


def _restored(stored: str) -> Cells:
    cells, fault = json.loads(stored)
    return BadRow(cells, *fault) if fault else dict(cells)


def _grouped(rows: list[Numbered], key: Callable[[Cells], str | None]) -> dict[str | None, list[Numbered]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row[1])].append(row)
    return groups


def _joined(pieces: Iterable[str], join: str) -> str:
    """Joins the pieces. "space" adds a space where there is none, since Clarity may drop the one that it cuts at."""
    if join != "space":
        return ("\n" if join == "newline" else "").join(pieces)
    spaced: list[str] = []
    for piece in filter(None, pieces):
        spaced += [" "] * bool(spaced and not spaced[-1][-1].isspace() and not piece[0].isspace()) + [piece]
    return "".join(spaced)
