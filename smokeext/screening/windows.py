"""Calendar arithmetic on windows of days. An end that is not known is `date.min` or `date.max`."""

import calendar
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from smokeext.engine.values.calendar import shifted

_REMEMBERED_DAYS = 100_000


class Window(NamedTuple):
    """The days on which something may have happened, both ends included."""

    earliest: date = date.min
    latest: date = date.max

    @property
    def is_empty(self) -> bool:
        return self.earliest > self.latest

    def overlap(self, other: "Window") -> "Window":
        return Window(max(self.earliest, other.earliest), min(self.latest, other.latest))

    def hull(self, other: "Window") -> "Window":
        return Window(min(self.earliest, other.earliest), max(self.latest, other.latest))


OPEN = Window()


@lru_cache(_REMEMBERED_DAYS)
def years_before(day: date, years: int) -> date:
    year = day.year - years
    if year < date.min.year:
        return date.min
    if (day.month, day.day) == (2, 29) and not calendar.isleap(year):
        return date(year, 2, 28)
    return day.replace(year=year)


def window_of(partial_date: str) -> Window:
    """The days of YYYY, YYYY-MM or YYYY-MM-DD. Raises ValueError for anything else."""
    if len(partial_date) == len("YYYY"):
        return Window(date.fromisoformat(f"{partial_date}-01-01"), date.fromisoformat(f"{partial_date}-12-31"))
    if len(partial_date) == len("YYYY-MM"):
        first = date.fromisoformat(f"{partial_date}-01")
        return Window(first, first.replace(day=calendar.monthrange(first.year, first.month)[1]))
    day = date.fromisoformat(partial_date)
    return Window(day, day)


@lru_cache(_REMEMBERED_DAYS)
def iso_or_none(day: date | None) -> str | None:
    return None if day is None or day in (date.min, date.max) else day.isoformat()


def months_after(day: date, months: float) -> date:
    """Four weeks make a month, for the part that is no whole one. The calendar's ends stay where they are."""
    if day in (date.min, date.max):
        return day
    try:
        return shifted(shifted(day, int(months), "month"), months % 1 * 4, "week")
    except (ValueError, OverflowError):
        return date.max
