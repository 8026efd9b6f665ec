"""Calendar arithmetic."""

from calendar import MONDAY, SUNDAY, THURSDAY, monthrange
from datetime import date, timedelta

from dateutil.easter import easter

# For each holiday that moves: its month, its weekday, and the earliest day of the month on which it can fall.
_MOVING = {
    "thanksgiving": (11, THURSDAY, 22),
    "labor": (9, MONDAY, 1),
    "memorial": (5, MONDAY, 25),
    "mother": (5, SUNDAY, 8),
    "father": (6, SUNDAY, 15),
}
_MONTHS_IN = {"year": 12, "month": 1}
_DAYS_IN = {"week": 7, "day": 1}


def holiday(name: str, year: int) -> date:
    if name == "easter":
        return easter(year)
    month, weekday, earliest = _MOVING[name]
    first = date(year, month, earliest)
    return first + timedelta((weekday - first.weekday()) % 7)


def shifted(day: date, count: float, unit: str) -> date:
    """Raises ValueError or OverflowError where that leaves the calendar."""
    if unit in _DAYS_IN:
        return day + timedelta(round(count * _DAYS_IN[unit]))
    year, month = divmod(day.year * 12 + day.month - 1 + round(count * _MONTHS_IN[unit]), 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def bounds(day: date, precision: str) -> tuple[date, date]:
    """The first and last day of the year, month or day."""
    if precision == "year":
        return date(day.year, 1, 1), date(day.year, 12, 31)
    if precision == "month":
        return day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
    return day, day
