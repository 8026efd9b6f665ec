"""Keeps a table of results up to date, reading only the notes that are new or changed."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import islice

from smokeext.base.errors import InputError
from smokeext.base.log import LOG
from smokeext.batch.results import CONFIDENCE_MARK, WORKER_DIED, Job, Row, check_confidence_not_kept, result_columns
from smokeext.batch.run import notes_with_rows
from smokeext.batch.stored_rows import DIGEST, KEY, Place, StoredRows, open_stored_rows
from smokeext.schema import CONFIDENCE
from smokeext.tables.database.column_types import LONGEST_KEY
from smokeext.tables.database.existing import open_existing_table
from smokeext.tables.database.writing import BATCH_ROWS, TableWriter, open_table_writer
from smokeext.tables.notes import Note

_LOOKUP_NOTES = 200
_REMOVED = "rows deleted because fewer notes now share their ids"
_REMOVED_OF_MANY = "rows deleted because their notes no longer give them"
_REUSED = "notes whose id is stored for another patient too, whose row stays"


class ResultTable:
    def __init__(self, writer: TableWriter) -> None:
        self._writer = writer
        self.new = self.changed = self.unchanged = self.removed = 0
        self.warnings: list[str] = []

    def update(self, job: Job, notes: Iterable[Note], workers: int) -> Generator[tuple[Note, Row], None, None]:
        """Writes and yields the rows of the notes that need it."""
        return (self._update_many if job.has_many_rows else self._update_one)(job, notes, workers)

    def _update_one(self, job: Job, notes: Iterable[Note], workers: int) -> Generator[tuple[Note, Row], None, None]:
        bookkeeping: deque[tuple[Place, str]] = deque()

        def outdated() -> Iterator[Note]:
            digested = ((note, job.digest(note)) for note in notes)
            while batch := list(islice(digested, _LOOKUP_NOTES)):
                for (note, digest), place in zip(batch, stored.places(batch), strict=True):
                    if self._is_outdated(place, digest):
                        bookkeeping.append((place, digest))
                        yield note

        with open_stored_rows(self._writer) as stored, closing(notes_with_rows(job, outdated(), workers)) as made:
            for note, row in made:
                self._write(row, *bookkeeping.popleft())
                yield note, row
            self._finish(stored)

    def _update_many(self, job: Job, notes: Iterable[Note], workers: int) -> Generator[tuple[Note, Row], None, None]:
        """For readers with many rows a note. Every note is read again: stored rows cannot show that none is missing."""
        with open_stored_rows(self._writer) as stored, closing(notes_with_rows(job, notes, workers)) as made:
            while batch := list(islice(made, _LOOKUP_NOTES)):
                stored.expect([note for note, _ in batch])
                for note, row in batch:
                    for number, cells in enumerate(job.table_rows(row)):
                        digest = f"{job.digest(note)}.{number}"
                        (place,) = stored.places([(note, digest)])
                        if self._is_outdated(place, digest):
                            self._write(cells, place, digest)
                            yield note, cells
                    stored.mark_seen(note)
            self._finish(stored, _REMOVED_OF_MANY)

    def _is_outdated(self, place: Place, digest: str) -> bool:
        if place.old_digest == digest:
            self.unchanged += 1
            return False
        self.changed += place.old_key is not None
        self.new += place.old_key is None
        return True

    def _write(self, row: Row, place: Place, digest: str) -> None:
        if place.old_key not in {None, place.key}:
            self._writer.remove(place.old_key)
        # A worker's death may have been the machine's fault, so the next run tries again.
        self._writer.write({**row, KEY: place.key, DIGEST: None if row["error"] == WORKER_DIED else digest})

    def _finish(self, stored: StoredRows, why_removed: str = _REMOVED) -> None:
        """Deletes leftover rows. This comes last, since a later note might still have claimed one."""
        for key in stored.left_over():
            self._writer.remove(key)
            self.removed += 1
            if self.removed % BATCH_ROWS == 0:
                self._writer.commit()
        self._writer.commit()
        counts = {why_removed: self.removed, _REUSED: stored.reused_ids}
        self.warnings = [f"{kind}: {count}" for kind, count in counts.items() if count]
        for warning in self.warnings:
            LOG.warning("table %s: %s", self._writer.table.name, warning)


@contextmanager
def open_result_table(url: str, table: str, columns: Mapping[str, type]) -> Iterator[ResultTable]:
    import sqlalchemy as sa

    if taken := [column for column in columns if column.lower() in {KEY, DIGEST}]:
        raise InputError(f"cannot keep {taken[0]!r}: the table of results has a column of that name")
    # These columns are compared in queries, which Oracle does not allow for text of unlimited length.
    bookkeeping = dict.fromkeys((KEY, DIGEST), sa.String(LONGEST_KEY))
    with open_table_writer(url, table, {**columns, **bookkeeping}, key=[KEY]) as writer:
        yield ResultTable(writer)


def prepare_confidence(url: str, table: str, keep: Sequence[str], *, asked: bool) -> bool:
    """Whether a run to this table writes the confidence. If it is asked for, an older table of results gets the column.

    Call this before opening the notes: their query may read the table, and its lock would hold up the change for ever.
    """
    if asked:
        check_confidence_not_kept(keep)
    with open_existing_table(url, table) as found:
        # The writer creates a table that is absent, and refuses one of another kind.
        if found is None or not {*result_columns(), KEY, DIGEST} <= found.columns.keys():
            return asked
        if CONFIDENCE not in found.columns:
            if asked:
                found.add_columns({CONFIDENCE: str})
            return asked
        # A `confidence` column may also be the user's own. It is ours only if the digests end in CONFIDENCE_MARK.
        is_ours = found.columns[DIGEST].like(f"%{CONFIDENCE_MARK}")
        if found.has_row(is_ours):
            check_confidence_not_kept(keep, f"table {table} holds smokeext's confidence under that name")
            # Keep writing it even if not asked to. Otherwise every row would be replaced, and the column emptied.
            return True
        if asked and found.has_row(~is_ours, found.columns[CONFIDENCE].is_not(None)):
            raise InputError(
                f"table {table} has a confidence column that smokeext did not fill; rename it or name a new table"
            )
        return asked
