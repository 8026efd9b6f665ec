"""Follows a patient's smoking status from visit to visit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter

from smokeext.screening.results import NoteResult

# Of notes that do not settle the status, the one that says most gives the reason.
_SILENT_REASONS = ("not_documented", "stated_unknown", "indirect_only", "not_current_only", "past_use_only")
_DAY = attrgetter("day")


@dataclass(slots=True)
class Course:
    """Where the notes read so far leave the patient."""

    status: str = "unknown"
    reason: str = "not_documented"
    note: NoteResult | None = None
    ever_smoked: bool = False
    last_smoking: NoteResult | None = None  # the latest note at which the patient smoked
    abstinent: list[NoteResult] = field(default_factory=list)  # the notes since then at which they did not
    relapsed: bool = False
    flags: set[str] = field(default_factory=set)

    def settle(self, status: str, reason: str, note: NoteResult) -> None:
        self.status, self.reason, self.note = status, reason, note


def follow_status(notes: Sequence[NoteResult]) -> Course:
    """`notes` are oldest first. Those of one day have no order, so they are weighed together."""
    course = Course()
    for _, same_day in groupby(notes, key=_DAY):
        _visit(course, list(same_day))
    return course


def _visit(course: Course, notes: list[NoteResult]) -> None:
    claims: dict[str, NoteResult] = {}
    smoked = None
    for note in notes:
        claims[note.claim] = note
        if note.documents_smoking:
            smoked, course.ever_smoked = note, True
    if "never" in claims and course.ever_smoked:
        course.flags.add("never_after_ever")
    denial = claims.get("former") or claims.get("not_current_only")

    if "current" in claims:
        _smoking(course, claims["current"])
        if denial:
            course.flags.add("same_day_conflict")
            course.settle("unknown", "contradiction", claims["current"])
    elif "former" in claims:
        _abstinent(course, claims["former"].status_reason, claims["former"], notes)
    elif course.ever_smoked and (denial := denial or claims.get("never")):
        _abstinent(course, "combined", denial, notes)
    elif "never" in claims:
        course.settle("never", claims["never"].status_reason, claims["never"])
    elif "contradiction" in claims:
        course.settle("unknown", "contradiction", claims["contradiction"])
    elif smoked and course.status == "never":
        course.flags.add("past_use_after_never")
        course.settle("unknown", "past_use_only", smoked)
    elif course.status == "unknown" and course.reason != "contradiction":
        _keep_best_reason(course, notes)

    if "contradiction" in claims:
        course.flags.add("contradiction")


def _smoking(course: Course, note: NoteResult) -> None:
    if course.abstinent:
        course.relapsed = True
        course.flags.add("relapse")
    course.last_smoking, course.abstinent = note, []
    course.settle("current", note.status_reason, note)


def _abstinent(course: Course, reason: str, note: NoteResult, same_day: list[NoteResult]) -> None:
    if course.relapsed:
        course.flags.add("quit_after_relapse")
    course.abstinent += [other for other in same_day if other.claim == note.claim]
    course.settle("former", reason, note)


def _keep_best_reason(course: Course, notes: list[NoteResult]) -> None:
    for note in notes:
        reason = note.status_reason
        if reason in _SILENT_REASONS[1:] and _SILENT_REASONS.index(reason) >= _SILENT_REASONS.index(course.reason):
            course.settle("unknown", reason, note)
