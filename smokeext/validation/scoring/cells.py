"""Reads one cell of a scored field, either as written (raw) or forgiving its spelling (normalised)."""

import math
import re
from datetime import date
from enum import Enum
from typing import TypeAlias

from smokeext.schema import STATUSES
from smokeext.tables.cells import boolean_of
from smokeext.validation.scoring.records import FIELD_KINDS, REQUIRED


class Invalid(Enum):
    INVALID = "invalid"


INVALID = Invalid.INVALID
FieldValue: TypeAlias = str | float | bool | Invalid | None

CATEGORIES = {
    "smoking_status": STATUSES,
    "pack_years_type": ("exact", "approximate", "range", "lower_bound", "unknown"),
    "pack_years_basis": ("documented", "calculated", "never_zero", "unknown"),
    "quit_date_precision": ("year", "month", "day", "unknown", "not_applicable"),
    "quit_date_basis": ("documented", "derived_relative", "unknown", "not_applicable"),
}
DECISIONS = ("eligible", "not_eligible", "insufficient")
GUIDELINES = ("uspstf2021", "acs2023")

_VOCABULARIES: dict[str, tuple[str, ...]] = {
    **CATEGORIES,
    **dict.fromkeys(GUIDELINES, DECISIONS),
    **{field: kind for field, kind in FIELD_KINDS.items() if isinstance(kind, tuple)},
}
_BOOLEANS = {"quit_date_approximate", *(field for field, kind in FIELD_KINDS.items() if kind is bool)}
_DAYS = {field for field, kind in FIELD_KINDS.items() if kind is date}
# Fewer than in an export: a dash or a full stop from another system is no answer of null.
_NULLS = {"", "null", "none", "nan", "nat", "na", "n/a", "#n/a", "<na>", "nil", "\\n"}
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", re.ASCII)
_DECIMAL_COMMA = re.compile(r"\d+,\d\d?", re.ASCII)
_PARTIAL_DATE = re.compile(r"(\d{4})(?:-(\d\d)(?:-(\d\d))?)?", re.ASCII)
# What pandas and spreadsheets add to a year or a day that passes through them.
_DATE_PADDING = re.compile(r"(?<=^\d{4})\.0$|(?<=^\d{4}-\d\d-\d\d)[ t]00:00(?::00)?$", re.ASCII)


def read_cell(field: str, cell: str | None, *, normalise: bool = True) -> FieldValue:
    """The typed value of a cell: None for a null, INVALID for what the field cannot hold."""
    if cell and normalise:
        cell = _respelled(field, cell)
    if not cell:
        return None
    if field in _VOCABULARIES:
        return cell if cell in _VOCABULARIES[field] else INVALID
    if field in _BOOLEANS:
        return cell == "true" if cell in {"true", "false"} else INVALID
    if field == "quit_date":
        return cell if _is_partial_date(cell) else INVALID
    if field in _DAYS:
        return cell if _is_partial_date(cell) and cell.count("-") == 2 else INVALID
    return float(cell) if _NUMBER.fullmatch(cell) and math.isfinite(float(cell)) else INVALID


def allowed(field: str) -> str:
    """What a field may hold, in words for an error message."""
    if field in _VOCABULARIES:
        return "one of " + ", ".join(_VOCABULARIES[field])
    if field in _BOOLEANS:
        return "true or false" if field in REQUIRED else "true, false or empty"
    if field == "quit_date" or field in _DAYS:
        forms = "YYYY-MM-DD" if field in _DAYS else "YYYY, YYYY-MM, YYYY-MM-DD"
        return f"{forms} or empty (a spreadsheet rewrites dates unless their column is text)"
    return "a number or empty"


def spelled(value: FieldValue) -> str:
    """A value as the data dictionary writes it."""
    if isinstance(value, Invalid):
        return value.value
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    return value or ""


def split_list(cell: str | None) -> tuple[str, ...]:
    """The distinct items of a cell of flags or tags."""
    cell = (cell or "").strip()
    # JSON and DataFrames may hold real lists, which reach us in brackets.
    bracketed = cell.startswith(("[", "(")) and cell.endswith(("]", ")"))
    items = re.findall(r"[\w.:-]+", cell) if bracketed else map(str.strip, re.split(r"[;|]", cell))
    return tuple(dict.fromkeys(item for item in items if not is_null(item)))


def is_null(cell: str | None) -> bool:
    return cell is None or cell.strip().lower() in _NULLS


def _respelled(field: str, cell: str) -> str:
    cell = cell.strip().lower()
    if field in _VOCABULARIES:
        # Before nulls, since "none" is an answer to follow_up. pandas writes the category 2 as 2.0.
        plain = re.sub(r"[\s-]+", "_", cell).removesuffix(".0")
        if value := next((value for value in _VOCABULARIES[field] if value.lower() == plain), None):
            return value
    if is_null(cell):
        return ""
    if field in _BOOLEANS:
        return spelled(boolean_of(cell)) or cell
    if field == "quit_date" or field in _DAYS:
        return _DATE_PADDING.sub("", cell)
    return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell


def _is_partial_date(cell: str) -> bool:
    if not (match := _PARTIAL_DATE.fullmatch(cell)):
        return False
    try:
        date(*(int(part or 1) for part in match.groups()))
    except ValueError:
        return False
    return True
