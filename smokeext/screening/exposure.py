"""Picks a patient's pack-years and quit date from their notes, and the bounds that eligibility may rely on."""

import math
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from smokeext.screening.pairing import paired
from smokeext.screening.results import NoteResult
from smokeext.screening.status import Course
from smokeext.screening.windows import OPEN, Window
from smokeext.tables.dates import whole_years

_ROUNDING = 0.1  # pack-years; a smaller drop between notes is not a fall
_PACKS_A_DAY_SINCE_TOTAL = 1.0


class LifetimeTotal(NamedTuple):
    """`low` and `high` hold every total that the patient may have reached, so they can be wider than the note's."""

    note: NoteResult | None = None
    low: float = 0.0
    high: float = math.inf
    falling: bool = False
    outgrown: bool = False  # the patient may have smoked for a year or more since the note
    paired_with: NoteResult | None = None  # the note with the rate, where `note` has only the years


class FinalQuit(NamedTuple):
    note: NoteResult | None = None
    window: Window = OPEN
    flag: str | None = None


def lifetime_total(
    notes: Sequence[NoteResult], course: Course, last_smoked: Window, as_of: date | None
) -> LifetimeTotal:
    if course.status == "never":
        return LifetimeTotal(course.note, 0.0, 0.0)
    latest, highest, falling = None, 0.0, False
    for note in notes:
        # A never-smoker's zero says nothing about someone whom another note shows smoking.
        if note.pack_years.low is not None and note.status != "never":
            falling |= note.pack_years.ceiling < highest - _ROUNDING
            latest, highest = note, max(highest, note.pack_years.low)
    paired_with = None
    if latest is None:
        if (pair := paired(notes, course)) is None:
            return LifetimeTotal()
        latest, paired_with = pair
    years_since = 0
    if latest.day and as_of:
        years_since = max(0, whole_years(latest.day, min(last_smoked.latest, as_of)))
    high = max(latest.pack_years.ceiling + years_since * _PACKS_A_DAY_SINCE_TOTAL, highest)
    return LifetimeTotal(latest, latest.pack_years.low or 0.0, high, falling, years_since > 0, paired_with)


def final_quit(course: Course) -> FinalQuit:
    """For a former smoker. Only notes since the last one that shows smoking count: a relapse cancels a quit."""
    # Even with no date in any note, the quit lies between the last visit as a smoker and the first as a non-smoker.
    between_visits = Window(
        (course.last_smoking and course.last_smoking.day) or date.min,
        next((note.day for note in course.abstinent if note.day), date.max),
    )
    timed = [note for note in course.abstinent if note.quit.window != OPEN]
    if not timed:
        return FinalQuit(None, between_visits)
    chosen = timed[-1]
    if chosen.quit.date is None:
        agreeing = (note for note in reversed(timed) if note.quit.date and _agree(note, chosen))
        chosen = next(agreeing, chosen)
    window = chosen.quit.window
    if window.latest < between_visits.earliest:
        # Either the date is a cancelled quit copied forward, or the note that shows smoking is wrong.
        return FinalQuit(None, window.hull(between_visits), "quit_before_smoking")
    differing = [note.quit.window for note in timed if not _agree(note, chosen)]
    for other in differing:
        # A later date can follow an unrecorded relapse; an earlier one has no such explanation, so both stay possible.
        window = Window(window.earliest, max(window.latest, other.latest))
    # Nobody quits before they were last seen smoking, or after the note that tells of it.
    narrowed = window.overlap(Window(between_visits.earliest, chosen.day or date.max))
    window = window if narrowed.is_empty else narrowed
    return FinalQuit(chosen, window, "quit_date_conflict" if differing else None)


def _agree(one: NoteResult, other: NoteResult) -> bool:
    return not one.quit.window.overlap(other.quit.window).is_empty
