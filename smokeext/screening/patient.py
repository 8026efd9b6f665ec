"""Rolls one patient's notes into one history as of a date."""

from collections.abc import Sequence
from datetime import date
from itertools import compress, zip_longest
from typing import NamedTuple

from smokeext.screening.ages import Age, age_on
from smokeext.screening.exposure import FinalQuit, LifetimeTotal, final_quit, lifetime_total
from smokeext.screening.report_lines import notes_before_reports
from smokeext.screening.results import NoteResult
from smokeext.screening.status import Course, follow_status
from smokeext.screening.windows import Window, years_before

STALE_AFTER_YEARS = 2
_NO_QUIT = FinalQuit()


class Patient(NamedTuple):
    as_of: date | None  # None when it was not given and no note has a date
    age: Age
    sex: str | None
    course: Course
    total: LifetimeTotal
    quit: FinalQuit
    last_smoked: Window  # when the last cigarette may have been, for someone who has smoked
    read: list[NoteResult]
    failed: list[NoteResult]
    flags: tuple[str, ...]
    died: date | None
    kept: tuple[str | None, ...]  # each column's latest value
    counted: list[NoteResult]  # every note and row of orders up to `as_of`


def roll_up(notes: Sequence[NoteResult], as_of: date | None = None) -> Patient:
    ordered = _in_order(notes)
    # A death follows the last note, so only a date that the user chose can lie before it.
    died = max([note.died for note in ordered if note.died], default=None)
    died = None if died and as_of and died > as_of else died
    as_of = as_of or ordered[-1].day
    counted: list[NoteResult] = []
    read: list[NoteResult] = []
    failed: list[NoteResult] = []
    sex = None
    kept: tuple[str | None, ...] = ()
    for note in ordered:
        if note.day is None or as_of is None or note.day <= as_of:
            counted.append(note)
            if note.error is not None:
                failed.append(note)
            elif note.kind != "order":
                read.append(note)
            sex = note.sex or sex
            kept = tuple(new or old for new, old in zip_longest(note.kept, kept)) if note.kept else kept

    read = notes_before_reports(read)
    course = follow_status(read)
    quit = final_quit(course) if course.status == "former" else _NO_QUIT
    last_smoked = _last_smoked(course, quit, as_of)
    total = lifetime_total(read, course, last_smoked, as_of)
    age = age_on(as_of, counted)

    raised = {
        "only_later_notes": not counted,
        "failed_note": failed,
        "undated_note": read and read[0].day is None,
        "deceased": died,
        "paired_notes": total.paired_with,
        "age_conflict": age.conflict,
        "falling_total": total.falling,
        "stale_status": course.status != "unknown" and _is_stale(course.note, as_of),
        "stale_pack_years": total.outgrown and _is_stale(total.note, as_of),
    }
    flags = course.flags.union(compress(raised, raised.values()))
    if quit.flag:
        flags.add(quit.flag)
    for source in (course.note, total.note, total.paired_with, quit.note):
        if source and source.flags:
            flags.update(source.flags)
    return Patient(
        as_of, age, sex, course, total, quit, last_smoked, read, failed, tuple(sorted(flags)), died, kept, counted
    )


def _in_order(notes: Sequence[NoteResult]) -> list[NoteResult]:
    """Oldest first, and the same whatever the order of the input."""
    if len(notes) == 1:
        return list(notes)
    if len({note.order() for note in notes}) < len(notes):
        notes = sorted(notes, key=NoteResult.content)
    return sorted(notes, key=NoteResult.order)


def _last_smoked(course: Course, quit: FinalQuit, as_of: date | None) -> Window:
    today = as_of or date.max
    if course.status == "former":
        latest = min(quit.window.latest, today)
        return Window(min(quit.window.earliest, latest), latest)
    seen_smoking = course.last_smoking and course.last_smoking.day
    return Window(seen_smoking or (today if course.status == "current" else date.min), today)


def _is_stale(note: NoteResult | None, as_of: date | None) -> bool:
    if not (note and note.day and as_of) or note.day == as_of:
        return False
    return note.day < years_before(as_of, STALE_AFTER_YEARS)
