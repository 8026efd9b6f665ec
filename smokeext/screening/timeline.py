"""A patient's smoking, scans and orders as one dated list."""

from collections.abc import Iterator
from typing import NamedTuple

from smokeext.screening.patient import Patient
from smokeext.screening.state import Standing
from smokeext.screening.windows import iso_or_none

KINDS = ("smoking", "scan", "order", "declined", "cancelled", "missed", "exclusion", "failed")
_KINDS_AND_LABELS = {
    "order": ("order", "Scan ordered"),
    "accepted": ("order", "Agreed to a scan"),
    "declined": ("declined", "Scan declined"),
    "cancelled": ("cancelled", "Scan cancelled"),
    "missed": ("missed", "Scan missed"),
    "lung_cancer": ("exclusion", "Lung cancer"),
    "hospice": ("exclusion", "Hospice or comfort care"),
    "hospice_left": ("exclusion", "Left hospice"),
    "death": ("exclusion", "Death"),
    "unclear": ("exclusion", "Possible exclusion, to be checked"),
    "unclear_scan": ("order", "Words about a scan, to be checked"),
    "unread_report": ("failed", "A report whose exam is not understood"),
}


class Event(NamedTuple):
    day: str | None  # YYYY-MM-DD, or YYYY-MM or YYYY where the words go no further
    kind: str  # one of KINDS
    label: str  # in our words
    note_id: str | None
    evidence: str | None  # in the note's

    def __repr__(self) -> str:
        return f"<Event {self.kind} {self.day}>"


def timeline(patient: Patient, standing: Standing) -> list[Event]:
    """Oldest first, and undated events before all others."""
    failed = (
        Event(iso_or_none(note.day), "failed", f"Could not be read ({note.error})", note.note_id, None)
        for note in patient.failed
    )
    return sorted(
        [*_smoking(patient), *_scans(standing), *_others(standing), *failed], key=lambda event: event.day or ""
    )


def _smoking(patient: Patient) -> Iterator[Event]:
    """Each change of status, and the note that set the present one."""
    before = None
    for note in patient.read:
        if note.status != "unknown" and (note.status != before or note is patient.course.note):
            before = note.status
            label = f"{note.status.capitalize()} smoker"
            yield Event(iso_or_none(note.day), "smoking", label, note.note_id, note.evidence[0])


def _scans(standing: Standing) -> Iterator[Event]:
    for scan in standing.scans:
        label = "Screening CT" if scan.is_screening else "Diagnostic chest CT"
        label += f", Lung-RADS {scan.category}" if scan.category else ""
        yield Event(scan.when and scan.when.text, "scan", label, scan.dated.note.note_id, scan.dated.fact.evidence)


def _others(standing: Standing) -> Iterator[Event]:
    """Each once, though later notes repeat it."""
    seen = set()
    for fact, note, day, _ in standing.facts:
        if fact.kind != "scan":
            kind, label = _KINDS_AND_LABELS[fact.kind]
            label = f"Scan booked for {fact.ahead.text}" if fact.kind == "order" and fact.ahead else label
            event = Event(fact.when.text if fact.when else iso_or_none(day), kind, label, note.note_id, fact.evidence)
            if (key := (label, None if kind == "exclusion" else event.day)) not in seen:
                seen.add(key)
                yield event
