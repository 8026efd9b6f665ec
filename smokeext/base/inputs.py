"""Checks a note's text, date and age, as a caller gives them."""

import math
import numbers
import re
from datetime import date, datetime

from smokeext.base.errors import NoteError

MAX_CHARACTERS = 1_000_000
MAX_AGE = 125
_ISO_DAY = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)(?:[T ]\d.*)?", re.ASCII)


def is_missing(value: object) -> bool:
    """None, a blank string, NaN, or pandas' NA or NaT (told by name, so that pandas need not be imported)."""
    if isinstance(value, str):
        return not value.strip()
    if isinstance(value, float):
        return math.isnan(value)
    return value is None or type(value).__name__ in {"NAType", "NaTType"} or str(value) in {"NaT", "nan"}


def checked_text(text: object) -> str:
    if is_missing(text):
        raise NoteError("no_text", "the note has no text")
    if not isinstance(text, str):
        raise NoteError("bad_text", f"the note must be a str, not {type(text).__name__}")
    return checked_length(text)


def checked_length(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise NoteError("note_too_long", f"the note has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}")
    return text


def checked_date(value: object) -> date | None:
    if is_missing(value):
        return None
    if isinstance(value, datetime):
        return value.date()
    if isinstance(value, date):
        return value
    if match := _ISO_DAY.fullmatch(str(value).strip()):
        try:
            return date(*map(int, match.groups()))
        except ValueError:
            pass
    raise NoteError("bad_note_date", "the note date must be a date, a datetime or a real day written YYYY-MM-DD")


def checked_age(value: object) -> int | None:
    if is_missing(value):
        return None
    if isinstance(value, str | numbers.Number) and not isinstance(value, bool):
        try:
            years = float(str(value))
        except ValueError:
            years = math.nan
        if 0 <= years <= MAX_AGE:
            return int(years)
    raise NoteError("bad_age", f"the age must be a number of years from 0 to {MAX_AGE}")
