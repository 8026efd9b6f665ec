"""Finds the times in a sentence. Unlike a quit date's, a time with no year lies ahead of the note."""

import calendar
import re
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from smokeext.actions.vocabulary import Hit
from smokeext.engine.values.types import Ago, Calendar, Duration, Item

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_LEADS_AHEAD = re.compile(r"\b(?:in|(within|after))\s+(?:another\s+)?$")
_TRAILS_AHEAD = re.compile(r"(?:'?s?\s+time\b|\s+from\s+(?:now|today)\b)")
_YEARS_TO_NEXT_LEAP_DAY = 8


class Timing(NamedTuple):
    start: int
    end: int
    tense: str  # ahead, today, past, or either for a date whose year, or whose note's date, is not known
    date: str | None = None  # YYYY-MM-DD, or YYYY-MM or YYYY where the words go no further


def timings(text: str, items: Iterable[Item], cues: Iterable[Hit], today: date | None) -> list[Timing]:
    written = [timing for item in items for timing in _of_value(text, item, today)]
    named = [
        _of_cue(text, cue, today)
        for cue in cues
        if cue.means in {"day", "weekday", "later"}
        and not any(t.start < cue.end and cue.start < t.end for t in written)
    ]
    # A written date or interval says more than "Monday" or "today" beside it.
    return written + named


def _of_value(text: str, item: Item, today: date | None) -> Iterator[Timing]:
    value = item.value
    if isinstance(value, Calendar):
        yield Timing(item.start, item.end, *_calendar_date(value, today))
    elif isinstance(value, Ago) and value.length.amount and value.length.amount.low:
        yield Timing(item.start, item.end, "past")
    elif isinstance(value, Duration):
        lead = _LEADS_AHEAD.search(text, max(0, item.start - 20), item.start)
        trail = _TRAILS_AHEAD.match(text, item.end)
        if lead or trail:
            day = None if lead and lead[1] else _after(today, value)
            yield Timing(lead.start() if lead else item.start, trail.end() if trail else item.end, "ahead", day)
    else:
        for part in item.parts:
            yield from _of_value(text, part, today)


def _of_cue(text: str, cue: Hit, today: date | None) -> Timing:
    words = text[cue.start : cue.end].split()
    days = None
    if cue.means == "day":
        days = ("tomorrow" in words) + ("after" in words)
    elif cue.means == "weekday" and today:
        days = (_WEEKDAYS.index(words[-1][:3]) - today.weekday() - 1) % 7 + 1
    day = (today + timedelta(days)).isoformat() if today and days is not None else None
    return Timing(cue.start, cue.end, "today" if days == 0 else "ahead", day)


def _after(today: date | None, length: Duration) -> str | None:
    amount = length.amount
    if today is None or amount is None or not amount.is_point:
        return None
    count = amount.low * {"day": 1, "week": 7, "month": 1, "year": 12, "decade": 120}[length.unit]
    if count != int(count):
        return None
    try:
        if length.unit in {"day", "week"}:
            return (today + timedelta(count)).isoformat()
        year, month = divmod(today.year * 12 + today.month - 1 + int(count), 12)
        return date(year, month + 1, min(today.day, calendar.monthrange(year, month + 1)[1])).isoformat()
    except (OverflowError, ValueError):
        return None


def _calendar_date(written: Calendar, today: date | None) -> tuple[str, str | None]:
    if written.before_now or written.years_back:
        return "past", None
    if written.year is not None:
        year = written.year + 2000 if written.year < 100 else written.year
        if today and written.year < 100 and year > today.year + 10:
            year -= 100
        iso = _iso(year, written)
        if today is None or iso is None:
            return "either", iso
        now = today.isoformat()[: len(iso)]
        return ("past" if iso < now else "ahead" if iso > now else "today" if written.day else "either"), iso
    if today is None or written.month is None:
        return "either", None
    candidates = (_iso(today.year + ahead, written) for ahead in range(_YEARS_TO_NEXT_LEAP_DAY + 1))
    return "either", next((iso for iso in candidates if iso and iso >= today.isoformat()[: len(iso)]), None)


def _iso(year: int, written: Calendar) -> str | None:
    try:
        day = date(year, written.month or 1, written.day or 1)
    except ValueError:
        return None
    return day.isoformat()[: 10 if written.day else 7 if written.month else 4]
