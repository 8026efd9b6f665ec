"""Turns typed values into text cells, and keeps cells from running as spreadsheet formulas."""

import json
import re
from datetime import date, datetime, time

from smokeext.inputs import is_missing
from smokeext.tables.decoding import decode

_FORMULA = re.compile(r"'*+(?![+-]\d+(?:\.\d+)?\Z)(?:[\t\r]|\s*+[=+\-@])")
_PLAIN_ID = re.compile(r"(?=\D*\d)[\w./:-]{1,64}")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def cell_text(value: object) -> str | None:
    """The text that a CSV file would hold: None for any missing value, 7.0 as 7, booleans as true and false."""
    if isinstance(value, str):
        return value or None
    if isinstance(value, bytes | bytearray | memoryview):
        return decode(bytes(value)) or None
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    if is_missing(value):
        return None
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return value.isoformat() if isinstance(value, date) else str(value)


def looks_like_id(text: str) -> bool:
    """Tells an id from a stray piece of a note."""
    return bool(_PLAIN_ID.fullmatch(text))


def storable(text: str) -> str:
    """Replaces the halves of broken UTF-16 pairs, which no file format can hold."""
    return text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)


def guard_formula(text: str) -> str:
    """Puts an apostrophe before a would-be formula. One that has apostrophes gets another, so this can be undone."""
    return f"'{text}" if _FORMULA.match(text) else text


def unguard_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
