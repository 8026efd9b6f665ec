"""Results of notes in, one row for each patient out."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import chain, zip_longest

from smokeext.base.errors import InputError
from smokeext.batch import Row
from smokeext.result.history import EVIDENCE_FIELDS, TEN_FIELDS
from smokeext.schema import COLUMNS
from smokeext.screening.barriers import BARRIER_COLUMNS, add_barriers
from smokeext.screening.eligibility import decide
from smokeext.screening.gaps import NOT_ASSESSED, NOT_MENTIONED, Care, care_gaps
from smokeext.screening.guidelines import chosen, load_guidelines
from smokeext.screening.patient import Patient, roll_up
from smokeext.screening.results import NoteResult, PackYearFields, QuitFields, note_result
from smokeext.screening.sources import SOURCE_COLUMNS, compared
from smokeext.screening.spans import load_spans
from smokeext.screening.state import Standing, standing_of
from smokeext.screening.state_columns import STATE_COLUMNS, add_standing
from smokeext.screening.timeline import Event, timeline
from smokeext.screening.windows import iso_or_none
from smokeext.tables.ids import is_doubtful_id

_HISTORY_COLUMNS: dict[str, type] = {
    **{"patient_id": str, "as_of": str, "age": int, "age_max": int, "sex": str},
    **{name: COLUMNS[name] for name in (*TEN_FIELDS, "status_reason", "quit_date_earliest", "quit_date_latest")},
    **{f"{value}_note_{part}": str for value in ("status", "pack_years", "quit_date") for part in ("id", "date")},
    **{"notes_read": int, "notes_failed": int, "failed_note_ids": str, "review_flags": str},
}
_CARE_COLUMNS = [*(f"{care}{part}" for care in Care._fields for part in ("", "_note_id", "_note_date")), "care_gaps"]
_LATER_COLUMNS = [*EVIDENCE_FIELDS, "rate_note_id", "rate_note_date"]
_NOTE_COLUMNS = {
    value: (f"{value}_note_id", f"{value}_note_date")
    for value in ("status", "pack_years", "quit_date", "rate", *Care._fields)
}
_NO_QUIT = QuitFields(None, "not_applicable", "not_applicable")
_UNKNOWN_QUIT, _UNKNOWN_PACK_YEARS = QuitFields(), PackYearFields()


class WorkList:
    """Takes every note's row, in any order, and then gives the patients, sorted by id."""

    def __init__(
        self,
        as_of: date | None = None,
        guideline_files: Iterable[str | os.PathLike[str]] = (),
        *,
        evidence: bool = True,
        has_fields: bool = False,
        guideline: str | None = None,
        span_files: Iterable[str | os.PathLike[str]] = (),
        social: bool = False,
    ) -> None:
        later = dict.fromkeys(_LATER_COLUMNS, str) | (SOURCE_COLUMNS if has_fields else {})
        later |= dict.fromkeys(STATE_COLUMNS, str) | (BARRIER_COLUMNS if social else {})
        self.social = social
        self.spans = load_spans(span_files)
        self.guidelines = load_guidelines(guideline_files, taken=[*_HISTORY_COLUMNS, *_CARE_COLUMNS, *later])
        self.guideline = chosen(self.guidelines, guideline)
        self._decision_columns = [guideline.columns for guideline in self.guidelines]
        self.columns = _HISTORY_COLUMNS | dict.fromkeys([*chain(*self._decision_columns), *_CARE_COLUMNS], str) | later
        # A stored table that lacks these is given them.
        self.later_columns = list(later)
        self._evidence, self._has_fields, self._kept = evidence, has_fields, list[str]()
        self._blank: Row = dict.fromkeys(self.columns) | dict.fromkeys((*Care._fields, "care_gaps"), NOT_ASSESSED)
        self._as_of = as_of
        self._notes: defaultdict[str, list[NoteResult]] = defaultdict(list)
        self._unowned: list[NoteResult] = []

    def keep(self, columns: Sequence[str]) -> None:
        """Names the columns of each row's `kept`."""
        if list(columns) == self._kept:
            return
        if taken := [column for column in columns if column.lower() in self.columns]:
            raise InputError(f"cannot keep {taken[0]!r}: a column of the patients has that name; rename it first")
        self._kept = list(columns)
        self.columns |= dict.fromkeys(columns, str)
        self.later_columns += columns

    def add(self, row: Row) -> None:
        patient_id = (row["patient_id"] or "").strip()
        (self._notes[patient_id] if patient_id else self._unowned).append(note_result(row, evidence=self._evidence))

    def rows(self) -> Iterator[Row]:
        return (self._row(patient_id, patient)[0] for patient_id, patient in self._patients())

    def rows_with_events(self) -> Iterator[tuple[Row, list[Event]]]:
        for patient_id, patient in self._patients():
            row, standing = self._row(patient_id, patient)
            yield row, timeline(patient, standing)

    def _patients(self) -> Iterator[tuple[str | None, Patient]]:
        for patient_id in sorted(self._notes):
            if is_doubtful_id(patient_id):
                yield from self._each_alone(patient_id, self._notes[patient_id])
            else:
                yield patient_id, roll_up(self._notes[patient_id], self._as_of)
        yield from self._each_alone(None, self._unowned)

    def _each_alone(self, patient_id: str | None, notes: list[NoteResult]) -> Iterator[tuple[str | None, Patient]]:
        """Notes without a patient id may be anybody's."""
        for note in sorted(notes, key=NoteResult.content):
            patient = roll_up([note], self._as_of)
            yield patient_id, patient._replace(flags=("no_patient_id", *patient.flags))

    def _row(self, patient_id: str | None, patient: Patient) -> tuple[Row, Standing]:
        row = self._blank.copy()
        row["patient_id"], row["as_of"], row["sex"] = patient_id, iso_or_none(patient.as_of), patient.sex
        row["age"], row["age_max"] = patient.age.low, patient.age.high
        notes = [note for note in patient.read if not note.is_field] if self._has_fields else patient.read
        row["notes_read"], row["notes_failed"] = len(notes), len(patient.failed)
        row.update(zip_longest(self._kept, patient.kept))
        row["review_flags"] = ";".join(patient.flags) or None
        if patient.failed:
            row["failed_note_ids"] = ";".join(note.note_id for note in patient.failed if note.note_id) or None
        # A failure never looks like unknown: with no note read, the answers stay null.
        if patient.read or not patient.failed:
            _add_history(row, patient, evidence=self._evidence)
        decisions = decide(patient, self.guidelines)
        for (verdict, reason, question), decision in zip(self._decision_columns, decisions, strict=True):
            row[verdict], row[reason], row[question] = decision
        if self._has_fields:
            row.update(compared(patient, self.guidelines, decisions))
        # Stored results hold no actions, so their care stays not assessed.
        if notes and notes[0].care:
            care = Care(*(_add_care(row, name, notes) for name in Care._fields))
            eligible = any(decision.verdict == "eligible" for decision in decisions)
            smokes = patient.course.status == "current" and not patient.died
            row["care_gaps"] = care_gaps(care, eligible=eligible, smokes=smokes)
        standing = standing_of(patient, decisions[self.guidelines.index(self.guideline)], self.spans)
        add_standing(row, standing)
        if self.social:
            add_barriers(row, notes, len(patient.failed))
        return row, standing


def _add_history(row: Row, patient: Patient, *, evidence: bool) -> None:
    course, total, quit = patient.course, patient.total, patient.quit
    pack_years = total.note.pack_years if total.note else _UNKNOWN_PACK_YEARS
    quit_date = quit.note.quit if quit.note else _NO_QUIT if course.status in {"current", "never"} else _UNKNOWN_QUIT
    row.update(zip(TEN_FIELDS, (course.status, *pack_years, *quit_date[:4]), strict=True))
    row["status_reason"] = course.reason
    if course.status == "former":
        row["quit_date_earliest"], row["quit_date_latest"] = map(iso_or_none, patient.last_smoked)
    named = (("status", course.note), ("pack_years", total.note), ("quit_date", quit.note))
    for place, (value, note) in enumerate(named):
        if note:
            _name_note(row, value, note)
            row[EVIDENCE_FIELDS[place]] = note.evidence[place] if evidence else None
    if total.paired_with:
        _name_note(row, "rate", total.paired_with)


def _add_care(row: Row, name: str, notes: list[NoteResult]) -> str:
    row[name] = NOT_MENTIONED
    for note in reversed(notes):
        if note.care and (state := getattr(note.care, name)) != NOT_MENTIONED:
            row[name] = state
            _name_note(row, name, note)
            break
    return str(row[name])


def _name_note(row: Row, value: str, note: NoteResult) -> None:
    id_column, date_column = _NOTE_COLUMNS[value]
    row[id_column], row[date_column] = note.note_id, iso_or_none(note.day)
