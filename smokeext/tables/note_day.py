"""Chooses the date of a document that gives both a period of care and the time when it was written."""

from datetime import date, timedelta
from typing import TypeGuard

_ONE_VISIT = timedelta(days=1)
# A document made long after its period starts may be an old note that was imported later, so the start is used. Past
# ten years the period is more likely the patient's whole life, and the time of writing is used.
_LONGEST_DELAY = timedelta(days=3653)
_OLD_START = "documents dated by when they were made, since their period of care starts over 10 years earlier"


def note_day(start: str | None, end: str | None, made: str | None, doubts: list[str]) -> str | None:
    """Whichever of `start`, `end` and `made` best dates the note, unchanged. All are ISO times."""
    first, last, written = _day(start), _day(end), _day(made)
    if first is None:
        return end if last and not (written and written < last) else made or start or end
    if last is None:
        if written and written - first > _LONGEST_DELAY:
            doubts.append(_OLD_START)
            return made
        return start
    if last - first <= _ONE_VISIT:
        return start
    if written and first <= written <= last:
        return made
    return end


def is_whole_day(time: str | None) -> TypeGuard[str]:
    return _day(time) is not None


def _day(time: str | None) -> date | None:
    try:
        return date.fromisoformat((time or "")[:10])
    except ValueError:
        return None
