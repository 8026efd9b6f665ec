"""Matches each note of a run to the row that an earlier run stored for it, if any.

A row's key is "HASH-NUMBER". The hash is of the note's identity: its id, or else its patient, or else its content. The
number separates notes with the same identity, which are matched by patient and then in order.
"""

import hashlib
import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from smokeext.tables.cells import cell_text
from smokeext.tables.database.writing import TableWriter, stored_value
from smokeext.tables.documents import scratch_database
from smokeext.tables.ids import id_of
from smokeext.tables.notes import Note

if TYPE_CHECKING:
    import sqlalchemy as sa

KEY, DIGEST = "note_key", "note_digest"

# `owner` is a hash of a row's identity and patient. `heir` is the owner that the row would have today, if the first
# release read its ids differently (see `_heir`). `free` means that no note of this run has claimed the row yet.
_SCHEMA = """
CREATE TABLE stored (key TEXT PRIMARY KEY, number INTEGER, digest TEXT, owner TEXT, heir TEXT, free INTEGER DEFAULT 1);
CREATE INDEX by_digest ON stored (digest, number) WHERE free;
CREATE INDEX by_owner ON stored (owner, number) WHERE free;
CREATE INDEX by_heir ON stored (heir, number) WHERE free AND heir IS NOT NULL;
CREATE TABLE identity (hash TEXT PRIMARY KEY, last_number INTEGER, was_stored INTEGER) WITHOUT ROWID;
CREATE TABLE seen (owner TEXT PRIMARY KEY) WITHOUT ROWID;
"""
# The first release stored these words as if they were ids, and stored a DECIMAL id such as 7 as "7.00".
_NULL_WORDS = ("NULL", "null", "Null", "\\N", "None", "nan", "NaN", "N/A", "n/a", "#N/A", "<NA>", "(null)")
_SCALE = re.compile(r"(?<=\d)\.0+\Z")
_FETCHED = (KEY, DIGEST, "note_id", "patient_id")


class Place(NamedTuple):
    """Where a note's row goes, and what it replaces."""

    key: str
    old_key: str | None = None
    old_digest: str | None = None


class StoredRows:
    def __init__(self, writer: TableWriter, ledger: sqlite3.Connection) -> None:
        self._writer, self._ledger = writer, ledger
        self.reused_ids = 0  # new notes whose id an earlier run stored for another patient
        note_id, patient_id = writer.table.c.note_id, writer.table.c.patient_id
        self._load(writer.rows_where(_has_scale(note_id) | (note_id.is_(None) & _has_scale(patient_id)), _FETCHED))
        self._look_up(_hash(["note", word]) for word in _NULL_WORDS)

    def places(self, notes: Sequence[tuple[Note, str]]) -> list[Place]:
        """Where to write each (note, digest) pair. No stored row is matched to two notes."""
        hashes = [_hash(_identity(note)) for note, _ in notes]
        self._look_up(hashes)
        return [self._place(note, digest, hash) for (note, digest), hash in zip(notes, hashes, strict=True)]

    def expect(self, notes: Iterable[Note]) -> None:
        """Fetches these notes' stored rows in one query, ahead of calls to `places`."""
        self._look_up(_hash(_identity(note)) for note in notes)

    def mark_seen(self, note: Note) -> None:
        """Records that the note was in this run, so that its old rows are deleted even if it now gives none."""
        self._ledger.execute("INSERT OR IGNORE INTO seen VALUES (?)", [_owner(_hash(_identity(note)), note.patient_id)])

    def left_over(self) -> Iterator[str]:
        """The keys of stored rows that belong to a note of this run, but that it no longer gives."""
        query = "SELECT key FROM stored WHERE free AND (owner IN seen OR heir IN seen)"
        return (key for (key,) in self._ledger.execute(query))

    def _place(self, note: Note, digest: str, hash: str) -> Place:
        owner = _owner(hash, note.patient_id)
        is_first = self._ledger.execute("INSERT OR IGNORE INTO seen VALUES (?)", [owner]).rowcount
        # In order of preference. The last lets a note that now has a patient id claim the row stored without one.
        wanted = [("digest", digest), ("owner", owner), ("heir", owner), ("owner", _owner(hash, None))]
        old_key, old_digest = next(filter(None, (self._take(*each) for each in wanted)), (None, None))
        if old_key and old_key.startswith(hash):
            return Place(old_key, old_key, old_digest)
        self._ledger.execute("UPDATE identity SET last_number = last_number + 1 WHERE hash = ?", [hash])
        found = self._ledger.execute("SELECT last_number, was_stored FROM identity WHERE hash = ?", [hash])
        number, was_stored = found.fetchone()
        self.reused_ids += bool(was_stored and is_first and not old_key)
        return Place(f"{hash}-{number}", old_key)

    def _take(self, column: str, value: str) -> tuple[str, str | None] | None:
        query = f"SELECT key, digest FROM stored WHERE free AND {column} = ? ORDER BY number LIMIT 1"
        found: tuple[str, str | None] | None = self._ledger.execute(query, [value]).fetchone()
        if found:
            self._ledger.execute("UPDATE stored SET free = 0 WHERE key = ?", [found[0]])
        return found

    def _look_up(self, hashes: Iterable[str]) -> None:
        """Fetches the rows of each identity once, before this run has written any."""
        add = "INSERT OR IGNORE INTO identity VALUES (?, 0, 0)"
        if new := [f"{hash}-" for hash in hashes if self._ledger.execute(add, [hash]).rowcount]:
            self._load(self._writer.rows_keyed(new, _FETCHED))

    def _load(self, rows: Iterable[Sequence[object]]) -> None:
        for row in rows:
            key, digest, note_id, patient_id = map(cell_text, row)
            hash, _, written = (key or "").partition("-")
            number = int(written) if written.strip().isdecimal() else 0
            values = [key, number, digest, _owner(hash, id_of(patient_id)), _heir(note_id, patient_id)]
            self._ledger.execute("INSERT OR IGNORE INTO stored VALUES (?, ?, ?, ?, ?, 1)", values)
            count = "UPDATE identity SET last_number = max(last_number, ?), was_stored = 1 WHERE hash = ?"
            self._ledger.execute(count, [number, hash])


@contextmanager
def open_stored_rows(writer: TableWriter) -> Iterator[StoredRows]:
    # What is known of the rows goes to a temporary file, which keeps memory flat. It holds only hashes.
    with scratch_database(_SCHEMA) as ledger:
        yield StoredRows(writer, ledger)


def _identity(note: Note) -> list[object]:
    """Stored keys are made from this, so a change here would duplicate every row of every user's table."""
    content: list[object] = ["content", note.text, note.note_date and note.note_date.isoformat(), note.age]
    return _named(note.note_id, note.patient_id) or content


def _named(note_id: str | None, patient_id: str | None) -> list[object] | None:
    if note_id is not None:
        return ["note", note_id]
    return None if patient_id is None else ["patient", patient_id]


def _has_scale(column: "sa.ColumnElement[str]") -> "sa.ColumnElement[bool]":
    import sqlalchemy as sa

    # A user's own table may hold its ids as numbers.
    return sa.cast(column, sa.String(255)).like("%.0%")


def _heir(note_id: str | None, patient_id: str | None) -> str | None:
    """The owner that an old row has under today's reading of ids ("7.00" is 7, "NULL" is none). None if the same."""
    note, patient = (id_of(written and _SCALE.sub("", written)) for written in (note_id, patient_id))
    identity = _named(note, patient)
    return _owner(_hash(identity), patient) if identity and (note, patient) != (note_id, patient_id) else None


def _owner(hash: str, patient_id: str | None) -> str:
    return _hash([hash, stored_value(patient_id and patient_id.strip())])


def _hash(parts: list[object]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]
