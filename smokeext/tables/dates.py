"""Reads the dates in a column. Nothing is filled in and no order is guessed, which general date parsers do."""

import re
from datetime import date, timedelta

from smokeext.base.errors import InputError, NoteError

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {
    name[:length]: number for number, name in enumerate(_MONTH_NAMES.split(), 1) for length in range(3, len(name) + 1)
}
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?"
_TIME = r"(?:(?:t|:|,? (?:at |- )?)\d\d?(?:[:.]\d\d|\d{3}| ?[ap]\.?m)[\w:.,+\-/()\[\] ]*|z|[+-]\d\d:\d\d)?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"'?(?P<year>\d{4}|\d\d)"
_SPELLINGS = [
    re.compile(_WEEKDAY + spelling + _TIME, re.ASCII)
    for spelling in (
        r"(?P<year>\d{4})[-/. ](?P<month>\d\d?|[a-z]{3,9})[-/. ](?P<day>\d\d?)",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?:\d{4}(?:\d\d)?(?:\.\d+)?(?:[+-]\d{4})?)?",
        rf"(?P<first>\d\d?)(?:[-/ ]|\. ?)(?P<second>\d\d?)(?:[-/ ]|\. ?){_YEAR}",
        rf"{_DAY}(?: of |\. |[-/. ])?(?P<month>[a-z]{{3,9}})\.?,?[-/ ]?{_YEAR}",
        rf"(?P<month>[a-z]{{3,9}})\.?[-/ ]?{_DAY}(?:, ?|[-/ ]){_YEAR}",
    )
]
# Excel's day numbers for 1982 to 2064. Smaller ones could as well be SAS's, which count from 1960.
_EXCEL_DAY = re.compile(r"([345]\d{4})(?:\.\d+)?", re.ASCII)
_EXCEL_EPOCH = date(1899, 12, 30)
# What pandas writes to JSON for a date since 2001.
_UNIX_MILLISECONDS = re.compile(r"[12]\d{12}", re.ASCII)
_UNIX_EPOCH = date(1970, 1, 1)
_LAST_TWO_DIGIT_YEAR = 2068
# Databases write 0001-01-01, 1753-01-01 or 9999-12-31 for "no date".
_REAL_YEARS = range(1850, 2500)
_LONGEST_DATE = 80
# So few dates in the other order are typing errors, and say nothing about the column.
_CONFIRMATIONS_FOR_EACH_TYPO = 100


class DateColumn:
    """Reads one column's dates in turn, and watches that they agree with the order of day and month in force."""

    def __init__(self, name: str, error_code: str, *, day_first: bool) -> None:
        self._name, self._error_code, self._day_first = name, error_code, day_first
        self._ambiguous = self._confirming = self._contradicting = self._first_contradicting_row = 0

    def read(self, text: str, row: int, *, latest_year: int = _LAST_TWO_DIGIT_YEAR) -> date:
        """Raises NoteError for a date that cannot be read, and InputError once others may have been misread."""
        text = " ".join(text.lower().split())
        if serial := _EXCEL_DAY.fullmatch(text):
            return _EXCEL_EPOCH + timedelta(days=int(serial[1]))
        if _UNIX_MILLISECONDS.fullmatch(text):
            return _UNIX_EPOCH + timedelta(milliseconds=int(text))
        matches = (spelling.fullmatch(text) for spelling in _SPELLINGS if len(text) <= _LONGEST_DATE)
        day = None
        if match := next(filter(None, matches), None):
            parts = match.groupdict()
            year = int(parts["year"])
            if len(parts["year"]) == 2:
                year = latest_year - (latest_year - year) % 100
            if "first" in parts:
                day = self._in_order(year, int(parts["first"]), int(parts["second"]), row)
            else:
                month = int(parts["month"]) if parts["month"].isdigit() else _MONTHS.get(parts["month"], 0)
                day = _real_day(year, month, int(parts["day"]))
        if day is None:
            raise NoteError(self._error_code, f"column {self._name!r} must hold a whole, real date, such as 2024-05-31")
        return day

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
