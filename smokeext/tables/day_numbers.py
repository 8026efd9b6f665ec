"""Reads dates that are written as numbers: Excel's days, and the seconds since 1970 or fractions of them."""

import re
from datetime import date, timedelta

_NUMBER = re.compile(r"(-?[1-9]\d{0,18}|0)(?:\.\d+)?", re.ASCII)
_MONTH_AND_DAY = r"(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])"
_SPELT_OUT = re.compile(
    rf"(?:[12]\d{{3}}|9999){_MONTH_AND_DAY}(?:[0-2]\d(?:[0-5]\d){{1,2}})?|(?:19|20)\d\d{_MONTH_AND_DAY}[0-2]\d"
)
_EXCEL_EPOCH, _UNIX_EPOCH = date(1899, 12, 30), date(1970, 1, 1)
# 1982 to 2064. Smaller numbers could equally be SAS dates, which count days from 1960.
_EXCEL_DAYS = range(30_000, 60_000)
# Births from 1905 on. A smaller number could be a year, such as 1960.
EXCEL_BIRTH_DAYS = range(2100, 60_000)
# Plausible days since 1970: 1980 to 2065 for notes, and 1880 to 2065 for births.
_UNIX_DAYS, _UNIX_BIRTH_DAYS = range(3652, 35_000), range(-32_872, 35_000)
_SECONDS, _MILLISECONDS, _MICROSECONDS, _NANOSECONDS = (
    86_400,
    86_400 * 10**3,
    86_400 * 10**6,
    86_400 * 10**9,
)  # how many of each unit make a day
# A smaller number, unless it is exactly a midnight, is more likely a date without slashes, such as 5312024.
_LEAST_TIMESTAMP = 100_000_000


class DayNumbers:
    """Reads one column's numeric dates.

    Near 1970 a timestamp's size does not show whether it is in seconds or milliseconds, so the unit of earlier rows is
    remembered.
    """

    def __init__(self) -> None:
        self._unit: int | None = None

    def day_of(self, text: str, *, is_birth: bool) -> date | None:
        """The date for an Excel day or a Unix timestamp. None for anything else, including digits such as 20240531."""
        if not (match := _NUMBER.fullmatch(text)):
            return None
        number = int(match[1])
        if number in (EXCEL_BIRTH_DAYS if is_birth else _EXCEL_DAYS):
            return _EXCEL_EPOCH + timedelta(days=number)
        if _SPELT_OUT.fullmatch(match[1]) and not (is_birth and number % _MILLISECONDS == 0):
            return None
        unit = self._unit_of(number, _UNIX_BIRTH_DAYS if is_birth else _UNIX_DAYS)
        if unit is None:
            return None
        self._unit = unit
        return _UNIX_EPOCH + timedelta(days=number // unit)

    def _unit_of(self, number: int, days: range) -> int | None:
        possible = [unit for unit in (_SECONDS, _MILLISECONDS, _MICROSECONDS, _NANOSECONDS) if number // unit in days]
        # Keep the column's unit if the number could be a local midnight: time zones differ by quarter hours (96 a day).
        if self._unit and self._unit in possible and number % (self._unit // 96) == 0:
            return self._unit
        midnights = [unit for unit in possible if number % unit == 0]
        if midnights and number:
            # Milliseconds are what pandas writes.
            return _MILLISECONDS if _MILLISECONDS in midnights else midnights[0]
        if not possible or abs(number) < _LEAST_TIMESTAMP:
            return None
        return possible[0]
