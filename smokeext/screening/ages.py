"""A patient's age on the as-of date, which an age at an earlier visit gives only to within a year."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from smokeext.screening.results import NoteResult
from smokeext.screening.windows import Window, years_before
from smokeext.tables.ages import AGE_IS_MINIMUM
from smokeext.tables.dates import whole_years

_ONE_DAY = timedelta(days=1)


class Age(NamedTuple):
    low: int | None = None
    high: int | None = None
    conflict: bool = False


def age_on(as_of: date | None, notes: Sequence[NoteResult]) -> Age:
    """`notes` are oldest first. Earlier notes narrow the birth date while they agree with the latest one."""
    if len(notes) == 1 and notes[0].day == as_of and notes[0].born is None:
        return _as_stated(notes[0])
    births = [birth for note in notes for birth in (note.born, _born_by_age(note)) if birth]
    if as_of is None or not births:
        return next((_as_stated(note) for note in reversed(notes) if note.age is not None), Age())
    born = births[-1]
    for birth in births[:-1]:
        born = born.overlap(birth)
    conflict = born.is_empty
    if conflict:
        born = births[-1]
    high = None if born.earliest == date.min else max(0, whole_years(born.earliest, as_of))
    return Age(max(0, whole_years(born.latest, as_of)), high, conflict)


def _as_stated(note: NoteResult) -> Age:
    return Age(note.age) if AGE_IS_MINIMUM in note.flags else _exactly(note.age)


@cache
def _exactly(age: int | None) -> Age:
    return Age(age, age)


def _born_by_age(note: NoteResult) -> Window | None:
    if note.day is None or note.age is None:
        return None
    earliest = date.min if AGE_IS_MINIMUM in note.flags else years_before(note.day, note.age + 1) + _ONE_DAY
    return Window(earliest, years_before(note.day, note.age))
