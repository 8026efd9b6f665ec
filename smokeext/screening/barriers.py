"""The social risks that may keep a patient from coming. Nothing else in the work list depends on them."""

from collections.abc import Sequence
from datetime import date

from smokeext.batch import Row
from smokeext.batch.readers import risk_reader
from smokeext.screening.gaps import NOT_ASSESSED
from smokeext.screening.results import NoteResult
from smokeext.screening.windows import iso_or_none
from smokeext.smoking.extractor import Extractor
from smokeext.social.record import NOT_DOCUMENTED, PRESENT, RISKS, UNCERTAIN, VALUES

_PARTS = ("", "_note_id", "_note_date", "_evidence")
BARRIER_COLUMNS: dict[str, type] = {
    "barriers": str,
    **{f"barrier_{risk}{part}": str for risk in RISKS for part in _PARTS},
    "barrier_notes_failed": int,
}


def risks_in(text: str, note_date: date | None, extractor: Extractor) -> Row:
    """What a note adds to its row: `risks`, each with its value and words, which are None if it cannot be read."""
    reader = risk_reader(extractor)
    try:
        row = reader.risks(text, note_date).as_row()
    except Exception:
        # The note's smoking history must still count, and the exception may quote it.
        return {"risks": None}
    return {"risks": [(risk, row[risk], row[f"{risk}_evidence"]) for risk in RISKS if row[risk] != NOT_DOCUMENTED]}


def add_barriers(row: Row, read: Sequence[NoteResult], failed: int) -> None:
    """`read` are the patient's notes, oldest first. Stored results hold no text, and so are not assessed."""
    if not (read and read[0].care):
        row["barriers"] = NOT_ASSESSED
        return
    row["barrier_notes_failed"] = failed + sum(note.risks is None for note in read)
    latest: dict[str, tuple[str, NoteResult, str | None]] = {}
    for note in read:
        for risk, value, words in note.risks or ():
            if risk not in latest or _replaces(value, note, *latest[risk][:2]):
                latest[risk] = value, note, words[0]
    for risk in RISKS:
        row[f"barrier_{risk}"] = NOT_DOCUMENTED
    for risk, (value, note, quote) in latest.items():
        cells = value, note.note_id, iso_or_none(note.day), quote
        row.update(zip((f"barrier_{risk}{part}" for part in _PARTS), cells, strict=True))
    row["barriers"] = ";".join(risk for risk in RISKS if row[f"barrier_{risk}"] == PRESENT) or None


def _replaces(value: str, note: NoteResult, earlier_value: str, earlier: NoteResult) -> bool:
    """Notes of one day are weighed as one note is. A later doubt, such as a referral, does not end a known risk."""
    if note.day == earlier.day:
        return VALUES.index(value) <= VALUES.index(earlier_value)
    return (earlier_value, value) != (PRESENT, UNCERTAIN)
