"""Places a clause's times on the calendar. A date with no year is taken to be after the note."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.values.calendar import shifted
from smokeext.engine.values.types import Ago, Ahead, Between, Calendar, Item, Vague

_YEARS_TO_NEXT_LEAP_DAY = 8
_FURTHEST_SHORT_YEAR = 10  # years ahead; a two-digit year beyond that is the last century's


class When(StrEnum):
    AHEAD = auto()
    TODAY = auto()
    PAST = auto()
    EITHER = auto()  # a date whose year, or whose note's date, is not known


class Timing(NamedTuple):
    item: Item
    when: When
    date: str | None  # YYYY-MM-DD, or YYYY-MM or YYYY where the words go no further
    clause: int
    opens_span: bool = False  # the first of "from 2/10 to 2/24"

    @property
    def span(self) -> Span:
        return self.item.start, self.item.end


def timings(items: Iterable[Item], clause: int, today: date | None) -> list[Timing]:
    """The items' times. Written dates and intervals come first, being more exact than "Monday" or "today"."""
    found = [timing for item in items for timing in _of_item(item, clause, today)]
    return sorted(found, key=lambda timing: _is_named_day(timing.item))


def _is_named_day(item: Item) -> bool:
    return isinstance(item.value, Ahead) and not any(part.value for part in item.parts)


def _of_item(item: Item, clause: int, today: date | None) -> Iterator[Timing]:
    value = item.value
    if isinstance(value, Between):
        ends = [timing for part in item.parts for timing in _of_item(part, clause, today)]
        yield from (timing._replace(opens_span=timing is not ends[-1]) for timing in ends)
    elif isinstance(value, Calendar):
        yield Timing(item, *_of_calendar(value, today), clause)
    elif isinstance(value, Ahead):
        yield Timing(item, *_of_ahead(value, today), clause)
    elif isinstance(value, Vague) or (isinstance(value, Ago) and value.length.amount and value.length.amount.low):
        yield Timing(item, When.PAST, None, clause)
    elif isinstance(value, Ago) and value.length.unit == "day":
        yield Timing(item, When.TODAY, today.isoformat() if today else None, clause)


def _of_ahead(ahead: Ahead, today: date | None) -> tuple[When, str | None]:
    if today and ahead.weekday is not None:
        return When.AHEAD, (today + timedelta((ahead.weekday - today.weekday() - 1) % 7 + 1)).isoformat()
    if ahead.length is None or ahead.length.amount is None or not ahead.length.amount.is_point:
        return When.AHEAD, None
    count, unit = ahead.length.amount.low, ahead.length.unit
    when = When.AHEAD if count else When.TODAY
    # Half a year is six months, but half a month is no whole number of days.
    is_whole = float(count * {"year": 12, "week": 7}.get(unit, 1)).is_integer()
    try:
        return when, shifted(today, count, unit).isoformat() if today and is_whole else None
    except (OverflowError, ValueError):
        return when, None


def _of_calendar(written: Calendar, today: date | None) -> tuple[When, str | None]:
    if written.before_now or written.years_back or written.months_back:
        return When.PAST, None
    if written.year is not None:
        year = written.year + 2000 if written.year < 100 else written.year
        if today and written.year < 100 and year > today.year + _FURTHEST_SHORT_YEAR:
            year -= 100
        iso = _iso(year, written)
        if today is None or iso is None:
            return When.EITHER, iso
        now = today.isoformat()[: len(iso)]
        if iso == now:
            return When.TODAY if written.day else When.EITHER, iso
        return When.PAST if iso < now else When.AHEAD, iso
    if today is None or written.month is None:
        return When.EITHER, None
    candidates = (_iso(today.year + ahead, written) for ahead in range(_YEARS_TO_NEXT_LEAP_DAY + 1))
    return When.EITHER, next((iso for iso in candidates if iso and iso >= today.isoformat()[: len(iso)]), None)


def _iso(year: int, written: Calendar) -> str | None:
    try:
        day = date(year, written.month or 1, written.day or 1)
    except ValueError:
        return None
    return day.isoformat()[: 10 if written.day else 7 if written.month else 4]
