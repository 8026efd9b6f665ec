"""From one note to its row of results."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from smokeext.base.errors import NoteError
from smokeext.result.history import EVIDENCE_FIELDS, FLAT_FIELDS, SmokingHistory
from smokeext.schema import COLUMNS
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import storable
from smokeext.tables.notes import Note

Row = dict[str, Any]

WORKER_DIED = "worker_died"
KNOWN_GOOD_NOTE = "Former smoker, 1 ppd for 20 years."


def result_columns(keep: Iterable[str] = ()) -> dict[str, type]:
    """The fixed columns, then the kept ones, which are text."""
    return {**COLUMNS, **dict.fromkeys(keep, str)}


def read_note(note: Note, extractor: Extractor) -> SmokingHistory | str:
    """The note's history, or else its error code."""
    if note.error:
        return note.error
    try:
        return extractor.extract(note.text or "", note_date=note.note_date, age=note.age)
    except NoteError as error:
        return error.code
    except Exception:
        # One note must not end the run, and the exception may quote it.
        pass
    # A broken installation fails on every note. That does end the run, with an error that is safe to show.
    extractor.extract(KNOWN_GOOD_NOTE)
    return "internal_error"


def result_row(note: Note, outcome: SmokingHistory | str, ruleset: str, *, evidence: bool = True) -> Row:
    """The row for what `read_note` returned."""
    row: Row = dict.fromkeys(COLUMNS)
    row.update(note_id=note.note_id, patient_id=note.patient_id, age=note.age, sex=note.sex, ruleset=ruleset)
    row["note_date"] = note.note_date and note.note_date.isoformat()
    if isinstance(outcome, str):
        row["error"] = outcome
    else:
        row.update({name: getattr(outcome, name) for name in FLAT_FIELDS if evidence or name not in EVIDENCE_FIELDS})
        row["review_flags"] = ";".join(outcome.review_flags) or None
    row.update(note.kept)
    return {name: storable(value) if isinstance(value, str) else value for name, value in row.items()}


@dataclass(frozen=True)
class Job:
    """Everything besides the note that decides a row. It is sent to each worker."""

    extractor: Extractor
    evidence: bool = True

    def row(self, note: Note) -> Row:
        return result_row(note, read_note(note, self.extractor), self.extractor.ruleset, evidence=self.evidence)

    def crashed(self, note: Note) -> Row:
        return result_row(note, WORKER_DIED, self.extractor.ruleset)

    def digest(self, note: Note) -> str:
        """Changes whenever the note's row could. A stored row with the same digest need not be made again."""
        settings = [self.extractor.ruleset, self.evidence]
        given = [note.note_id, note.patient_id, note.age, note.sex, note.note_date, note.kept, note.error]
        digest = hashlib.sha256(json.dumps([settings, given], default=str).encode())
        digest.update((note.text or "").encode("utf-8", "surrogatepass"))
        return digest.hexdigest()
