"""Keeps finished rows in a file beside the output, so that a killed run can be resumed.

Each line holds a row and a digest of the note, options and rules that gave it. A row is reused only if the digest still
matches, so it can never be stale. No note text is stored: ids and kept cells are read from the input again, and
evidence is stored as offsets.
"""

import json
import os
import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

from smokeext.base.errors import InputError
from smokeext.batch.results import Job, Row
from smokeext.batch.run import notes_with_rows
from smokeext.tables.atomic import checked_target, naming_file, remove_drafts
from smokeext.tables.cells import storable
from smokeext.tables.notes import Note

_BYTES_WORTH_KEEPING = 1_000_000
# The format version, which starts each line. Older journals lack it and hold note text, so they are discarded.
_FORM = 2


class Journal:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.reused = 0

    def notes_with_rows(self, job: Job, notes: Iterable[Note], workers: int) -> Generator[tuple[Note, Row], None, None]:
        """Replays the rows that still hold, then makes and records the rest."""
        remaining = iter(notes)
        for note in remaining:
            start = self._file.tell()
            row = self._next_row(job, note)
            if row is None:
                self._file.seek(start)
                self._file.truncate()
                remaining = chain([note], remaining)
                break
            self.reused += 1
            yield note, row
        with closing(notes_with_rows(job, remaining, workers)) as made:
            for note, row in made:
                self._file.write(json.dumps([_FORM, job.digest(note), _findings(job, note, row)]).encode() + b"\n")
                self._file.flush()
                yield note, row

    def _next_row(self, job: Job, note: Note) -> Row | None:
        line = self._file.readline()
        try:
            _, digest, findings = json.loads(line)
        except (ValueError, TypeError):
            return None
        # A kill can cut the last line short anywhere, even just before its end.
        return _row(job, note, findings) if digest == job.digest(note) and line.endswith(b"\n") else None


def _findings(job: Job, note: Note, row: Row) -> dict[str, Any] | None:
    """The cells that extraction filled in, with evidence as offsets. None if the evidence is not found in the text."""
    unread = job.crashed(note)
    findings = {name: value for name, value in row.items() if value != unread[name]}
    text = storable(note.text or "")
    for name in findings.keys() & job.quoting:
        start = text.find(row[name])
        if start < 0:
            return None
        findings[name] = [start, start + len(row[name])]
    return findings


def _row(job: Job, note: Note, findings: dict[str, Any] | None) -> Row:
    if findings is None:
        return job.row(note)
    text = storable(note.text or "")
    evidence = {name: text[slice(*findings[name])] for name in findings.keys() & job.quoting}
    return job.crashed(note) | findings | evidence


@contextmanager
def open_journal(output: str, *, resume: bool) -> Iterator[Journal]:
    """The journal of an output file. It is removed when the block ends well."""
    target = checked_target(output)
    path = target.with_name(f".{target.name}.smokeext-journal")
    with naming_file(output), open(path, "r+b", opener=_private) as file:
        _lock(file, output)
        remove_drafts(target)
        if not resume or not _has_our_form(file):
            file.truncate()
        try:
            yield Journal(file)
        except BaseException as error:
            # Keep the journal for --resume, unless it is empty, or small after an error in the input.
            if os.fstat(file.fileno()).st_size <= (_BYTES_WORTH_KEEPING if isinstance(error, InputError) else 0):
                _remove(file, path)
            raise
        _remove(file, path)


def _has_our_form(file: BinaryIO) -> bool:
    start = b"[%d," % _FORM
    # Reads unbuffered, because the file's buffer would still hold the old bytes after a truncate.
    found = os.read(file.fileno(), len(start))
    os.lseek(file.fileno(), 0, os.SEEK_SET)
    return found == start


def _private(path: str, flags: int) -> int:
    return os.open(path, flags | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o600)


def _lock(file: BinaryIO, output: str) -> None:
    """Stops two runs from writing one output. The system releases the lock even if the process is killed."""
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"{output}: another run is writing this file") from None
        except OSError:
            pass  # some network file systems have no locks


def _remove(file: BinaryIO, path: Path) -> None:
    if sys.platform == "win32":
        file.close()  # Windows cannot remove an open file
    path.unlink(missing_ok=True)
