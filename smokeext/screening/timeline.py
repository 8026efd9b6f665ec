"""A patient's smoking, scans and orders as one dated list."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from smokeext.screening.patient import Patient
from smokeext.screening.windows import iso_or_none

KINDS = ("smoking", "scan", "order", "declined", "cancelled", "missed", "exclusion", "failed")


class Event(NamedTuple):
    day: str | None  # YYYY-MM-DD, or YYYY-MM or YYYY where the words go no further
    kind: str  # one of KINDS
    label: str  # in our words
    note_id: str | None
    evidence: str | None  # in the note's

    def __repr__(self) -> str:
        return f"<Event {self.kind} {self.day}>"


def timeline(patient: Patient, care: Iterable[Event] = ()) -> list[Event]:
    """Oldest first, and undated events before all others."""
    failed = (
        Event(iso_or_none(note.day), "failed", f"Could not be read ({note.error})", note.note_id, None)
        for note in patient.failed
    )
    return sorted([*_smoking(patient), *care, *failed], key=lambda event: event.day or "")


def _smoking(patient: Patient) -> Iterator[Event]:
    """Each change of status, and the note that set the present one."""
    before = None
    for note in patient.read:
        if note.status != "unknown" and (note.status != before or note is patient.course.note):
            before = note.status
            label = f"{note.status.capitalize()} smoker"
            yield Event(iso_or_none(note.day), "smoking", label, note.note_id, note.evidence[0])
