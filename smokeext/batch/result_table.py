"""Keeps a table of results up to date, reading only the notes that are new or changed."""

import hashlib
import json
import sqlite3
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import islice

from smokeext.base.errors import InputError
from smokeext.batch.results import CONFIDENCE_MARK, WORKER_DIED, Job, Row, check_confidence_not_kept, result_columns
from smokeext.batch.run import notes_with_rows
from smokeext.schema import CONFIDENCE
from smokeext.tables.database.existing import open_existing_table
from smokeext.tables.database.writing import TableWriter, open_table_writer
from smokeext.tables.notes import Note

_KEY, _DIGEST = "note_key", "note_digest"
_LOOKUP_NOTES = 200


class ResultTable:
    def __init__(self, writer: TableWriter) -> None:
        self._writer = writer
        self.new = self.changed = self.unchanged = 0

    def update(self, job: Job, notes: Iterable[Note], workers: int) -> Generator[tuple[Note, Row], None, None]:
        """Writes and yields the rows of the notes that need it."""
        bookkeeping: deque[tuple[str, str]] = deque()

        def outdated() -> Iterator[Note]:
            keyed = _keyed(notes, job)
            while batch := list(islice(keyed, _LOOKUP_NOTES)):
                stored = self._writer.stored([key for _, key, _ in batch], _DIGEST)
                for note, key, digest in batch:
                    if stored.get(key) == digest:
                        self.unchanged += 1
                        continue
                    self.changed += key in stored
                    self.new += key not in stored
                    bookkeeping.append((key, digest))
                    yield note

        with closing(notes_with_rows(job, outdated(), workers)) as made:
            for note, row in made:
                key, digest = bookkeeping.popleft()
                # A worker's death may have been the machine's fault, so the next run tries again.
                self._writer.write({**row, _KEY: key, _DIGEST: None if row["error"] == WORKER_DIED else digest})
                yield note, row


@contextmanager
def open_result_table(url: str, table: str, columns: Mapping[str, type]) -> Iterator[ResultTable]:
    if taken := [column for column in columns if column.lower() in {_KEY, _DIGEST}]:
        raise InputError(f"cannot keep {taken[0]!r}: the table of results has a column of that name")
    with open_table_writer(url, table, {**columns, _KEY: str, _DIGEST: str}, key=[_KEY]) as writer:
        yield ResultTable(writer)


def prepare_confidence(url: str, table: str, keep: Sequence[str], *, asked: bool) -> bool:
    """Whether a run to this table writes the confidence. If it is asked for, an older table of results gets the column.

    Call this before opening the notes: their query may read the table, and its lock would hold up the change for ever.
    """
    if asked:
        check_confidence_not_kept(keep)
    with open_existing_table(url, table) as found:
        # The writer creates a table that is absent, and refuses one of another kind.
        if found is None or not {*result_columns(), _KEY, _DIGEST} <= found.columns.keys():
            return asked
        if CONFIDENCE not in found.columns:
            if asked:
                found.add_columns({CONFIDENCE: str})
            return asked
        # The column may also be a kept one, or the user's own. Only the digests tell.
        is_ours = found.columns[_DIGEST].like(f"%{CONFIDENCE_MARK}")
        if found.has_row(is_ours):
            check_confidence_not_kept(keep, f"table {table} holds smokeext's confidence under that name")
            # Or else a run without the option would replace every row, and empty the column.
            return True
        if asked and found.has_row(~is_ours, found.columns[CONFIDENCE].is_not(None)):
            raise InputError(
                f"table {table} has a confidence column that smokeext did not fill; rename it or name a new table"
            )
        return asked


def _keyed(notes: Iterable[Note], job: Job) -> Iterator[tuple[Note, str, str]]:
    """Each note with its key and digest. Notes that share an identity are numbered, so none overwrites another."""
    # A nameless SQLite database is a temporary file, which keeps memory flat.
    with closing(sqlite3.connect("")) as seen:
        seen.execute("CREATE TABLE seen (identity BLOB PRIMARY KEY, times INTEGER) WITHOUT ROWID")
        for note in notes:
            identity = hashlib.sha256(json.dumps(_identity(note)).encode()).digest()[:16]
            try:
                earlier = seen.execute("SELECT times FROM seen WHERE identity = ?", [identity]).fetchone()
                times = earlier[0] + 1 if earlier else 1
                seen.execute("REPLACE INTO seen VALUES (?, ?)", [identity, times])
            except sqlite3.OperationalError as error:
                raise InputError(f"cannot write to the temporary folder: {error}") from None
            yield note, f"{identity.hex()}-{times}", job.digest(note)


def _identity(note: Note) -> list[object]:
    """Stored keys are made from this, so a change here would duplicate every row of every user's table."""
    if note.note_id is not None:
        return ["note", note.note_id]
    if note.patient_id is not None:
        return ["patient", note.patient_id]
    return ["content", note.text, note.note_date and note.note_date.isoformat(), note.age]
