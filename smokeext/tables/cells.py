"""Turns typed values into text cells, and keeps cells from running as spreadsheet formulas."""

import json
import math
import re
from datetime import date, datetime, time
from decimal import Decimal

from smokeext.base.inputs import is_missing
from smokeext.tables.decoding import decode

_FORMULA = re.compile(r"'*+(?![+-]\d+(?:\.\d+)?\Z)(?:[\t\r]|\s*+[=+\-@])")
_PLAIN_ID = re.compile(r"(?=\D*\d)[\w./:-]{1,64}")
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_NULL_WORDS = frozenset({"", "-", ".", "\\n", "#n/a", "<na>", "n/a", "na", "nan", "nat", "none", "null"})
_BOOLEAN_WORDS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "1.0"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0"), False),
}


def cell_text(value: object) -> str | None:
    """The text that a CSV file would hold: None for any missing value, 7.0 as 7, booleans as true and false."""
    if isinstance(value, str):
        return value or None
    if type(value) is int:
        return str(value)
    if isinstance(value, float):
        return None if math.isnan(value) else str(int(value) if value.is_integer() else value)
    if isinstance(value, Decimal):
        return _decimal_text(value)
    # NumPy's types are recognised by name, to avoid importing it. NumPy 2 renamed `bool_` to `bool`.
    if type(value).__name__ == "float32":
        return cell_text(float(str(value)))
    if type(value).__name__ in {"bool", "bool_"}:
        return "true" if value else "false"
    if isinstance(value, bytes | bytearray | memoryview):
        return decode(bytes(value)) or None
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    if is_missing(value):
        return None
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return value.isoformat() if isinstance(value, date) else str(value)


def _decimal_text(value: Decimal) -> str | None:
    """Drops trailing zeros, so that 7.00 is "7". `Decimal.normalize` is not used because it rounds long ids."""
    if value.is_nan():
        return None
    digits = f"{value:f}"
    return digits.rstrip("0").removesuffix(".") if "." in digits else digits


def cell_value(cell: str | None) -> str | None:
    """The cell without its padding, or None for the words that exports write for null. Never used on ids."""
    return None if cell is None or cell.strip().lower() in _NULL_WORDS else cell.strip()


def boolean_of(word: str) -> bool | None:
    """None for a word that is no spelling of true or false."""
    return _BOOLEAN_WORDS.get(word.lower())


def looks_like_id(text: str) -> bool:
    """Tells an id from a stray piece of a note."""
    return bool(_PLAIN_ID.fullmatch(text))


def storable(text: str) -> str:
    """Replaces lone surrogates, which cannot be encoded as UTF-8, with U+FFFD."""
    return text if text.isascii() else _LONE_SURROGATE.sub("\ufffd", text)


def guard_formula(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would run as a formula, such as =A1.

    Text such as '=A1 gets a second apostrophe, so that `unguard_formula` always restores the original.
    """
    return f"'{text}" if _FORMULA.match(text) else text


def unguard_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
