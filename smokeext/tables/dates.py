"""Reads the dates in a column. Unlike general date parsers, it never guesses a missing part or the day's position."""

import re
from datetime import date

from smokeext.base.errors import InputError, NoteError
from smokeext.tables.day_numbers import DayNumbers

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: number for number, name in enumerate(_MONTH_NAMES.split(), 1) for length in range(3, len(name) + 1)
}
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_TIME = r"(?:(?:t|:|,? (?:at |- )?)\d\d?(?:[:.]\d\d|\d{3}| ?[ap]\.?m)[\w:.,+\-/()\[\] ]*|z|[+-]\d\d:\d\d)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
# The 14 of "May 31 14:15:00" is an hour. SAS writes 31MAY24:14:15:00.
_YEAR = r"'?(?P<year>\d{4}|(?<! )\d\d|\d\d(?!:)|\d\d(?=(?::\d\d){3}))"
_TIME_BEFORE_YEAR = r",? \d\d?:\d\d[\d:.]*(?: ?[ap]m)?(?: [a-z]{1,5})?(?: ?[+-]\d\d(?::?\d\d)?)?,? (?P<year>\d{4})"
_SPELLINGS = [
    re.compile(_WEEKDAY + spelling + _TIME, re.ASCII)
    for spelling in (
        r"(?P<year>\d{4})[-/. ](?P<month>\d\d?|[a-z]{3,9})[-/. ](?P<day>\d\d?)",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?:\d{4}(?:\d\d)?(?:\.\d+)?(?:[+-]\d{4})?)?",
        rf"(?P<first>\d\d?)(?:[-/ ]|\. ?)(?P<second>\d\d?)(?:[-/ ]|\. ?){_YEAR}",
        rf"{_DAY}(?: of |\. |[-/. ])?(?P<month>[a-z]{{3,9}})\.?,?[-/ ]?{_YEAR}",
        rf"(?P<month>[a-z]{{3,9}})\.?[-/ ]?{_DAY}(?:, ?|[-/ ]){_YEAR}",
        rf"(?P<month>[a-z]{{3,9}})\.? {_DAY}{_TIME_BEFORE_YEAR}",
        rf"{_DAY} (?P<month>[a-z]{{3,9}})\.?{_TIME_BEFORE_YEAR}",
    )
]
_LAST_TWO_DIGIT_YEAR = 2068
_REAL_YEARS = range(1850, 2500)
# Dates that programs write to mean "no date": usually their epoch, or the last date that they can store.
_PLACEHOLDERS = frozenset(
    {
        *((year, 1, 1) for year in (1, 100, 1000, 1601, 1753, 1800, 1841, 1900, 1901, 1904, 3000, 4000, 9999)),
        *((year, 12, 31) for year in (1840, 1899, 2999, 4000, 4712, 9999)),
        *((0, 0, 0), (1677, 9, 21), (1858, 11, 17), (1899, 12, 30), (1900, 1, 0), (2262, 4, 11), (9999, 9, 9)),
        (9999, 99, 99),
    }
)
# The epochs of SAS and Unix (1969-12-31 in American time zones). As birth dates these are plausible, so they are kept.
_PLACEHOLDERS_UNLESS_BIRTHS = frozenset({(1960, 1, 1), (1969, 12, 31), (1970, 1, 1)})
# Excel shows its day 0 as a bare time.
_NO_DAY = re.compile(r"0+(?:\.0+)?|00?:00:00|00?([-/.])00?\1(?:00){1,2}|-?infinity|\+?\d{5,6}-12-31.*")
_LONGEST_DATE = 80
# A rare date with day and month the other way round (up to 1 in 100) is a typo, not a sign that the column is misread.
_CONFIRMATIONS_FOR_EACH_TYPO = 100


class DateColumn:
    """Reads one column's dates in turn, and checks that they fit the chosen order of day and month."""

    def __init__(self, name: str, error_code: str, *, day_first: bool) -> None:
        self._name, self._error_code, self._day_first = name, error_code, day_first
        self._ambiguous = self._confirming = self._contradicting = self._first_contradicting_row = 0
        self._numbers = DayNumbers()

    def read(self, text: str, row: int, *, latest_year: int | None = None) -> date:
        """Reads one cell. Raises NoteError for a placeholder or an unreadable date.

        Raises InputError once the column seems to have day and month the other way round, since earlier rows may then
        have been misread. Give `latest_year` only for a date of birth: it settles the century of a two-digit year.
        """
        text = " ".join(text.lower().split())
        day = None
        if len(text) <= _LONGEST_DATE:
            is_birth = latest_year is not None
            if day := self._numbers.day_of(text, is_birth=is_birth):
                self._refuse_placeholder(day.year, day.month, day.day, is_birth)
            elif _NO_DAY.fullmatch(text):
                raise self._placeholder()
            elif match := next(filter(None, (spelling.fullmatch(text) for spelling in _SPELLINGS)), None):
                day = self._spelt(match.groupdict(), row, latest_year)
        if day is None:
            raise NoteError(self._error_code, f"column {self._name!r} must hold a whole, real date, such as 2024-05-31")
        return day

    def _spelt(self, parts: dict[str, str], row: int, latest_year: int | None) -> date | None:
        year, is_birth = int(parts["year"]), latest_year is not None
        if len(parts["year"]) == 2:
            latest = latest_year or _LAST_TWO_DIGIT_YEAR
            year = latest - (latest - year) % 100
        if "first" in parts:
            first, second = int(parts["first"]), int(parts["second"])
            # Placeholders are checked in both orders: another program may have written them, in its own order.
            self._refuse_placeholder(year, first, second, is_birth)
            self._refuse_placeholder(year, second, first, is_birth)
            return self._in_order(year, first, second, row)
        month = int(parts["month"]) if parts["month"].isdigit() else _MONTHS.get(parts["month"], 0)
        self._refuse_placeholder(year, month, int(parts["day"]), is_birth)
        return _real_day(year, month, int(parts["day"]))

    def _refuse_placeholder(self, year: int, month: int, day: int, is_birth: bool) -> None:
        if (year, month, day) in _PLACEHOLDERS or (not is_birth and (year, month, day) in _PLACEHOLDERS_UNLESS_BIRTHS):
            raise self._placeholder()

    def _placeholder(self) -> NoteError:
        return NoteError("placeholder_date", f"column {self._name!r} has a date that stands for none")

    def _in_order(self, year: int, first: int, second: int, row: int) -> date | None:
        month, day = (second, first) if self._day_first else (first, second)
        meant, swapped = _real_day(year, month, day), _real_day(year, day, month)
        if meant and swapped:
            self._ambiguous += meant != swapped
        elif meant:
            self._confirming += 1
        elif swapped:
            self._contradicting += 1
            self._first_contradicting_row = self._first_contradicting_row or row
        if self._ambiguous and self._contradicting * _CONFIRMATIONS_FOR_EACH_TYPO > self._confirming:
            raise InputError(f"row {self._first_contradicting_row}: {self._wrong_order()}")
        if swapped and not meant:
            raise NoteError("wrong_date_order", self._wrong_order())
        return meant

    def _wrong_order(self) -> str:
        if self._day_first:
            return f"column {self._name!r} has a month-first date; if all are, drop --day-first (day_first in Python)"
        return f"column {self._name!r} has a day-first date; if all are, use --day-first (day_first=True in Python)"


def whole_years(start: date, end: date) -> int:
    return end.year - start.year - ((end.month, end.day) < (start.month, start.day))


def _real_day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year in _REAL_YEARS else None
    except ValueError:
        return None
