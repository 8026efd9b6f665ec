"""Draws patients for review, in strata that keep apart those whom a screening programme would miss."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError
from smokeext.base.log import LOG
from smokeext.tables.dates import DateColumn
from smokeext.tables.notes import Notes
from smokeext.tables.table import Cells, Table
from smokeext.validation.sampling import NOTE_COLUMNS, Sample, draw_strata, note_row
from smokeext.validation.scoring.cells import DECISIONS, GUIDELINES, read_cell, split_list
from smokeext.validation.scoring.key import SAMPLE_COLUMNS, id_of
from smokeext.validation.scoring.sources import with_standard_names

if TYPE_CHECKING:
    from smokeext.screening.guidelines import Guideline

ELIGIBLE, NOT_ELIGIBLE, INSUFFICIENT = DECISIONS
# Each stratum, with smokeext's decision for the patients in it.
STRATA = {
    ELIGIBLE: ELIGIBLE,
    INSUFFICIENT: INSUFFICIENT,
    "unknown": INSUFFICIENT,
    "near_miss": NOT_ELIGIBLE,
    NOT_ELIGIBLE: NOT_ELIGIBLE,
}
REVIEWER_DECISION = "reviewer_decision"
_BLIND_COLUMNS = (
    "patient_id",
    "as_of",
    "age",
    "age_max",
    "deceased",
    "guideline",
    REVIEWER_DECISION,
    "reviewer_comment",
)
_NEAR_IN_AGE = 1  # year
_NO_DOUBT = {"stale_status"}


def read_decision(cell: str | None) -> str | None:
    """None for an empty cell."""
    decision = read_cell(GUIDELINES[0], cell)
    if decision is None or isinstance(decision, str):
        return decision
    raise InputError(f"a decision must be one of {', '.join(DECISIONS)}")


def draw_patients(patients: Table, guideline: "Guideline", size: int, seed: int, fixed: Mapping[str, int]) -> Sample:
    patients = with_standard_names(patients, patients.name, also=("as_of", "age_max", guideline.id))
    if absent := [name for name in ("patient_id", "smoking_status", guideline.id) if name not in patients.columns]:
        raise InputError(f"{patients.name} has no {absent[0]} column; sample the output of `smokeext patients`")
    seen: set[str] = set()
    nameless = 0

    def stratum_of(row: Cells) -> str | None:
        nonlocal nameless
        patient = id_of(row, "patient_id")
        if not patient or "no_patient_id" in split_list(row.get("review_flags")):
            nameless += 1
            return None
        if patient in seen:
            raise InputError("its patient_id is also in an earlier row")
        seen.add(patient)
        return _stratum(row, guideline)

    sample = draw_strata(patients, stratum_of, size, seed, fixed)
    if nameless:
        LOG.warning("rows that belong to no known patient cannot be reviewed, and are left out: %d", nameless)
    return replace(sample, rows=[_for_review(row, guideline.id) for row in sample.rows])


def _for_review(row: Cells, guideline: str) -> Cells:
    # The notes need not tell of a death, so the reviewer is told.
    deceased = "true" if "deceased" in split_list(row.get("review_flags")) else None
    return row | {"deceased": deceased, "guideline": guideline, REVIEWER_DECISION: None, "reviewer_comment": None}


def _stratum(row: Cells, guideline: "Guideline") -> str:
    decision, status = read_decision(row.get(guideline.id)), read_cell("smoking_status", row.get("smoking_status"))
    if decision is None:
        raise InputError(f"{guideline.id} is empty")
    if decision == INSUFFICIENT and status in {None, "unknown"}:
        return "unknown"
    return "near_miss" if decision == NOT_ELIGIBLE and _is_near_miss(row, status == "never", guideline) else decision


def _is_near_miss(row: Cells, never_smoked: bool, guideline: "Guideline") -> bool:
    """Living, of about the right age, and a smoker or in doubt: one misread figure could have ruled them out."""
    flags = set(split_list(row.get("review_flags"))) - _NO_DOUBT
    if "deceased" in flags or (never_smoked and not flags):
        return False
    low, high = (read_cell(column, row.get(column)) for column in ("age", "age_max"))
    too_old = isinstance(low, float) and low > guideline.max_age + _NEAR_IN_AGE
    too_young = isinstance(high, float) and high < guideline.min_age - _NEAR_IN_AGE
    return "age_conflict" in flags or not (too_old or too_young)


def review_sheet(sample: Sample, *, blind: bool = False) -> Table:
    """None of smokeext's readings. A blind sheet lacks the strata and weights too, which tell its decision."""
    columns = _BLIND_COLUMNS if blind else (*_BLIND_COLUMNS, *SAMPLE_COLUMNS)
    return Table("the sample", columns, sample.rows)


def notes_to_read(sample: Sample, notes: Notes, *, day_first: bool) -> Table:
    """The notes that smokeext's decisions rest on: those up to each patient's `as_of`, in order of date."""
    dates = DateColumn("as_of", "bad_as_of", day_first=day_first)
    last_days = {
        id_of(row, "patient_id"): dates.read(written, 0) if (written := row.get("as_of")) else None
        for row in sample.rows
    }
    found: dict[str, list[Cells]] = defaultdict(list)
    for note in notes:
        if (patient := (note.patient_id or "").strip()) in last_days:
            last_day = last_days[patient]
            found[patient] += [] if last_day and note.note_date and note.note_date > last_day else [note_row(note)]
    if not found:
        raise InputError(f"{notes.table.name} has none of the sampled patients; give the notes that `patients` read")
    if absent := sum(not found[patient] for patient in last_days):
        LOG.warning("%s has no note up to as_of for %d of the sampled patients", notes.table.name, absent)
    rows = [row for patient in last_days for row in sorted(found[patient], key=lambda row: row["note_date"] or "")]
    return Table("the notes", NOTE_COLUMNS, rows)
