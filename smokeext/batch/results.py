"""From one note to its row of results."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from smokeext.base.errors import InputError, NoteError
from smokeext.result.history import EVIDENCE_FIELDS, FLAT_FIELDS, SmokingHistory
from smokeext.schema import COLUMNS, CONFIDENCE
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import storable
from smokeext.tables.columns import NoteColumns
from smokeext.tables.notes import Note, Notes
from smokeext.tables.table import Table

Row = dict[str, Any]

WORKER_DIED = "worker_died"
# Ends the digest of a row that has a confidence. Tables store it, so it must never change.
CONFIDENCE_MARK = "+confidence"
KNOWN_GOOD_NOTE = "Former smoker, 1 ppd for 20 years."


def result_columns(keep: Iterable[str] = (), *, confidence: bool = False) -> dict[str, type]:
    """The fixed columns, then `confidence` if it is asked for, then the kept ones, which are text."""
    kept = dict.fromkeys(keep, str)
    if not confidence:
        return {**COLUMNS, **kept}
    check_confidence_not_kept(kept)
    return {**COLUMNS, CONFIDENCE: str, **kept}


def check_confidence_not_kept(keep: Iterable[str], cause: str = "the confidence column was asked for too") -> None:
    for column in keep:
        # Databases and Spark ignore case.
        if column.lower() == CONFIDENCE:
            raise InputError(f"cannot keep {column!r}: {cause}; rename the input's column first")


def read_note(note: Note, extractor: Extractor) -> SmokingHistory | str:
    """The note's history, or else its error code."""
    if note.error:
        return note.error
    try:
        history = extractor.extract(note.text or "", note_date=note.note_date, age=note.exact_age)
        flags = tuple(sorted({*history.review_flags, *note.flags}))
        return replace(history, review_flags=flags) if note.flags else history
    except NoteError as error:
        return error.code
    except Exception:
        # One note must not end the run, and the exception may quote it.
        pass
    # If a known good note fails too, the installation is broken. That error ends the run, and quotes no real note.
    extractor.extract(KNOWN_GOOD_NOTE)
    return "internal_error"


def result_row(
    note: Note, outcome: SmokingHistory | str, ruleset: str, *, evidence: bool = True, confidence: bool = False
) -> Row:
    """The row for what `read_note` returned."""
    row: Row = dict.fromkeys(COLUMNS)
    row.update(note_id=note.note_id, patient_id=note.patient_id, age=note.age, sex=note.sex, ruleset=ruleset)
    row["note_date"] = note.note_date and note.note_date.isoformat()
    if isinstance(outcome, str):
        row["error"] = outcome
    else:
        row.update({name: getattr(outcome, name) for name in FLAT_FIELDS if evidence or name not in EVIDENCE_FIELDS})
        row["review_flags"] = ";".join(outcome.review_flags) or None
    if confidence:
        check_confidence_not_kept(note.kept)
        row[CONFIDENCE] = None if isinstance(outcome, str) else outcome.confidence
    row.update(note.kept)
    return {name: storable(value) if isinstance(value, str) else value for name, value in row.items()}


@dataclass(frozen=True)
class Job:
    """Everything besides the note that decides a row. It is sent to each worker."""

    extractor: Extractor
    evidence: bool = True
    confidence: bool = False

    @property
    def quoting(self) -> tuple[str, ...]:
        """The columns that quote the note."""
        return EVIDENCE_FIELDS

    @property
    def nested(self) -> tuple[str, ...]:
        """The columns that hold a list, as JSON."""
        return ()

    @property
    def has_many_rows(self) -> bool:
        return False

    def notes_in(self, table: Table, columns: NoteColumns) -> Notes:
        return Notes(table, columns, day_first=self.extractor.day_first)

    def table_columns(self, asked: NoteColumns, found: NoteColumns) -> dict[str, type]:
        return result_columns(found.keep, confidence=self.confidence)

    def table_rows(self, row: Row) -> list[Row]:
        """What is written for a note's `row`."""
        return [row]

    def row(self, note: Note) -> Row:
        outcome = read_note(note, self.extractor)
        return result_row(note, outcome, self.extractor.ruleset, evidence=self.evidence, confidence=self.confidence)

    def crashed(self, note: Note) -> Row:
        return result_row(note, WORKER_DIED, self.extractor.ruleset, confidence=self.confidence)

    def digest(self, note: Note) -> str:
        """Changes whenever the note's row could. A stored row with the same digest need not be made again."""
        given = [note.note_id, note.patient_id, note.age, note.sex, note.note_date, note.kept, note.error]
        given += note.flags
        digest = hashlib.sha256(json.dumps([self._settings(), given], default=str).encode())
        digest.update((note.text or "").encode("utf-8", "surrogatepass"))
        return digest.hexdigest() + (CONFIDENCE_MARK if self.confidence else "")

    def _settings(self) -> list[object]:
        return [self.extractor.ruleset, self.evidence]
