"""Dates a document that tells both the period of care and when it was made."""

from datetime import date, timedelta
from typing import TypeGuard

_ONE_VISIT = timedelta(days=1)
# A document may have been copied into its system years after the visit, but a period may also be a whole life.
_LONGEST_DELAY = timedelta(days=3653)
_OLD_START = "documents dated by when they were made, since their period of care starts over 10 years earlier"


def note_day(start: str | None, end: str | None, made: str | None, doubts: list[str]) -> str | None:
    """One of the three ISO times, as it is written."""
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
