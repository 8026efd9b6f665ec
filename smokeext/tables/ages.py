"""Reads a cell of an age column."""

import re
from typing import NamedTuple

from smokeext.base.errors import NoteError
from smokeext.base.inputs import MAX_AGE

AGE_IS_MINIMUM = "age_is_minimum"
_NUMBER = r"\d{1,4}(?:[.,]\d+)?(?:e\+?\d+)?"
_YEARS = r"(?:y|yr|yrs|year|years)\.?|y[/.]?o\.?"
_IN_A_YEAR = {"m": 12, "w": 52, "d": 365}
_SHORTER = r"(?P<unit>m|mo|mos|mth|mths|month|months|w|wk|wks|week|weeks|d|day|days)\.?"
_IN_YEARS = re.compile(rf"(?P<count>-?{_NUMBER})[ -]?(?:(?:{_YEARS})(?:,? ?\d\d? ?[a-z]{{1,6}})*)?(?:[ -]old)?")
_IN_SHORTER = re.compile(rf"(?P<count>{_NUMBER})[ -]?{_SHORTER}(?:[ -]old)?")
# De-identified tables put everyone over 89 in one group, written for example as ">89" or "90+".
_ABOVE = re.compile(rf"(?:>|over|above|older than) ?(\d\d) ?(?:{_YEARS})?")
_AT_LEAST = re.compile(
    rf"(?:(?:>=|≥) ?(\d\d)|(\d\d) ?(?:{_YEARS})? ?(?:\+|(?:or|and) (?:over|older|above|more|up))) ?(?:{_YEARS})?"
)
_NOT_KNOWN = re.compile(r"unk|unknown|not [a-z]+|missing|\?+|9{3,4}")


class StatedAge(NamedTuple):
    years: int | None = None
    flag: str | None = None


def stated_age(written: str | None, column: str | None) -> StatedAge:
    """Reads "62", "62 yo", "6 months" or "90+".

    An impossible number raises NoteError rather than being ignored: the column may not hold ages at all.
    """
    text = " ".join((written or "").lower().split())
    if not text or _NOT_KNOWN.fullmatch(text):
        return StatedAge()
    if above := _ABOVE.fullmatch(text):
        return StatedAge(int(above[1]) + 1, AGE_IS_MINIMUM)
    if least := _AT_LEAST.fullmatch(text):
        return StatedAge(int(least[1] or least[2]), AGE_IS_MINIMUM)
    match = _IN_YEARS.fullmatch(text) or _IN_SHORTER.fullmatch(text)
    # "62 m" may as well be a man of 62.
    if match is None or (match.re is _IN_SHORTER and match["unit"] == "m"):
        return StatedAge(None, "unread_age")
    years = float(match["count"].replace(",", ".")) / (_IN_A_YEAR[match["unit"][0]] if match.re is _IN_SHORTER else 1)
    if not 0 <= years < MAX_AGE + 1:
        raise NoteError("bad_age", f"column {column!r} must hold a number of years from 0 to {MAX_AGE}")
    return StatedAge(int(years))
