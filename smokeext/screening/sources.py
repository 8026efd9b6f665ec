"""Sets what the notes say of a patient beside what the structured fields say."""

from collections.abc import Iterator, Sequence

from smokeext.batch import Row
from smokeext.screening.eligibility import Eligibility, decide
from smokeext.screening.guidelines import Guideline
from smokeext.screening.patient import Patient, roll_up
from smokeext.screening.results import NoteResult

SOURCE_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("status_source", "pack_years_source", "quit_date_source"), str),
    **{"fields_smoking_status": str, "fields_pack_years": float, "fields_quit_date": str},
    **dict.fromkeys(("sources_disagree", "missed_by_fields"), str),
}
_ROUNDING = 0.5  # pack-years


def compared(patient: Patient, guidelines: Sequence[Guideline], decisions: Sequence[Eligibility]) -> Row:
    notes, fields = ([one for one in patient.read if one.is_field == is_field] for is_field in (False, True))
    by_notes, by_fields = (roll_up(own, patient.as_of) if own else None for own in (notes, fields))
    row: Row = {
        "status_source": _source(patient.course.note),
        "pack_years_source": _source(patient.total.note, patient.total.paired_with),
        "quit_date_source": _source(patient.quit.note),
    }
    found = [False] * len(guidelines)
    if by_fields:
        total, quit = by_fields.total.note, by_fields.quit.note
        row["fields_smoking_status"] = by_fields.course.status
        row["fields_pack_years"] = total and total.pack_years.low
        row["fields_quit_date"] = quit and quit.quit.date
        row["sources_disagree"] = by_notes and (";".join(_disagreements(by_notes, by_fields)) or None)
        # The age is the patient's, whichever table gave it.
        found = [one.verdict == "eligible" for one in decide(by_fields._replace(age=patient.age), guidelines)]
    verdicts = zip(guidelines, decisions, found, strict=True)
    missed = [
        guideline.id for guideline, decision, is_found in verdicts if decision.verdict == "eligible" and not is_found
    ]
    return row | {"missed_by_fields": ";".join(missed) or None}


def _source(*results: NoteResult | None) -> str | None:
    return ";".join(sorted({"fields" if result.is_field else "notes" for result in results if result})) or None


def _disagreements(one: Patient, other: Patient) -> Iterator[str]:
    """Only where both give a value, and no value fits both."""
    statuses = {one.course.status, other.course.status}
    is_denied = "never" in statuses and (one.course.ever_smoked or other.course.ever_smoked)
    if is_denied or (len(statuses) == 2 and "unknown" not in statuses):
        yield "smoking_status"
    if one.total.note and other.total.note:
        lows, highs = (one.total.low, other.total.low), (one.total.high, other.total.high)
        if max(lows) > min(highs) + _ROUNDING:
            yield "pack_years"
    if one.quit.note and other.quit.note and one.quit.window.overlap(other.quit.window).is_empty:
        yield "quit_date"
