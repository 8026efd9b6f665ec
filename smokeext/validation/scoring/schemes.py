"""What counts as right: the data dictionary's scoring, the Wright benchmark's, and the other readers'."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeAlias

from smokeext.base.errors import InputError
from smokeext.result.history import TEN_FIELDS
from smokeext.tables.table import Cells
from smokeext.validation.scoring.cells import (
    CATEGORIES,
    GUIDELINES,
    INVALID,
    FieldValue,
    allowed,
    read_cell,
    spelled,
    split_list,
)
from smokeext.validation.scoring.items import ItemScheme, item_scheme_of
from smokeext.validation.scoring.records import REQUIRED, record_kind_of

DICTIONARY, WRIGHT = "dictionary", "wright"
_WRIGHT_FIELDS = ("smoking_status", "pack_years", "quit_year")
_WRIGHT_COLUMNS = ("pack_years_min", "pack_years_max", "quit_year_min", "quit_year_max")
_DICTIONARY_TOLERANCE, _WRIGHT_TOLERANCE = 0.1, 0.5
_ROUNDING = 1e-9  # 20.1 - 20 is a little over 0.1 in binary
_NO_INFORMATION = (None, "unknown", "not_applicable", "not_mentioned", "not_documented")


@dataclass(frozen=True, slots=True)
class OneOf:
    """An answer that is right only as one of these values."""

    values: tuple[FieldValue, ...]

    def __str__(self) -> str:
        return "|".join(map(spelled, self.values))

    def error(self, value: FieldValue) -> str | None:
        if value in self.values:
            return None
        answer = self.values[0]
        if value in _NO_INFORMATION and answer not in _NO_INFORMATION:
            return "missed"
        if answer in _NO_INFORMATION and value not in _NO_INFORMATION:
            return "unsupported"
        if isinstance(answer, str) and isinstance(value, str) and _same_date_at_two_precisions(answer, value):
            return "wrong_precision"
        return "wrong_value"


@dataclass(frozen=True, slots=True)
class Within:
    """An answer that is right anywhere from low to high, give or take the tolerance."""

    low: float
    high: float
    tolerance: float

    def __str__(self) -> str:
        return spelled(self.low) if self.low == self.high else f"{spelled(self.low)}..{spelled(self.high)}"

    def error(self, value: FieldValue) -> str | None:
        if not isinstance(value, float):
            return "missed"
        if value < self.low - self.tolerance - _ROUNDING:
            return "too_low"
        return "too_high" if value > self.high + self.tolerance + _ROUNDING else None


Accepted: TypeAlias = OneOf | Within


@dataclass(frozen=True, slots=True)
class Scheme:
    name: str
    fields: tuple[str, ...]
    guidelines: tuple[str, ...] = ()  # screening decisions, scored beside the fields and not with them
    items: ItemScheme | None = None  # for answers that are sets of spans, and have no fields

    @property
    def is_smoking(self) -> bool:
        return self.name in {DICTIONARY, WRIGHT}

    def accepting(self, value: FieldValue) -> Accepted:
        """What is accepted where the answer is this value. The other readers copy their numbers, so exactly."""
        tolerance = _DICTIONARY_TOLERANCE if self.is_smoking else 0
        return Within(value, value, tolerance) if isinstance(value, float) else OneOf((value,))

    def accepted(self, answer: Cells) -> dict[str, Accepted]:
        """What one row of the key accepts for each field. A key that cannot be read is an InputError."""
        if self.items:
            self.items.answers([answer])
        if self.name != WRIGHT:
            return {field: self.accepting(answer_value(field, answer.get(field))) for field in self.fields}
        return {
            "smoking_status": self.accepting(answer_value("smoking_status", answer.get("smoking_status"))),
            "pack_years": _accepted_range(answer, "pack_years", _WRIGHT_TOLERANCE),
            "quit_year": _accepted_range(answer, "quit_year", 0),
        } | {name: _accepted_decisions(name, answer.get(name)) for name in self.guidelines}


def scheme_for(columns: Collection[str], source: str) -> Scheme:
    """Tell the scoring from the columns of the answer key."""
    if "smoking_status" not in columns:
        if items := item_scheme_of(columns):
            return Scheme(items.name, (), items=items)
        if record := record_kind_of(columns):
            return Scheme(record.name, tuple(field for field in record.fields if field in columns))
        raise InputError(
            f"{source} has no smoking_status column, nor the fields or entities of a chest report, "
            "nor a request_intent, nor social risks, so it is not an answer key"
        )
    if "quit_year_min" not in columns and "quit_year_max" not in columns:
        return Scheme(DICTIONARY, tuple(field for field in TEN_FIELDS if field in columns))
    if absent := [column for column in _WRIGHT_COLUMNS if column not in columns]:
        raise InputError(f"{source} looks like a key of the Wright benchmark, but has no {', '.join(absent)} column")
    return Scheme(WRIGHT, _WRIGHT_FIELDS, tuple(name for name in GUIDELINES if name in columns))


def answer_value(field: str, cell: str | None) -> FieldValue:
    value = read_cell(field, cell)
    if value is INVALID or (value is None and (field in CATEGORIES or field in REQUIRED)):
        # The cell is not quoted: in a shifted row it could hold words of a note.
        raise InputError(f"{field} must be {allowed(field)}")
    return value


def prediction_column(field: str, columns: Collection[str]) -> str | None:
    """The column that holds a system's answer for a field; a quit year may come as a date."""
    names = (field, "quit_date") if field == "quit_year" else (field,)
    return next((name for name in names if name in columns), None)


def predicted_value(field: str, column: str, cell: str | None, *, normalise: bool) -> FieldValue:
    value = read_cell(column, cell, normalise=normalise)
    return float(value[:4]) if field == "quit_year" and isinstance(value, str) else value


def _accepted_range(answer: Cells, field: str, tolerance: float) -> Accepted:
    low, high = (answer_value(column, answer.get(column)) for column in (f"{field}_min", f"{field}_max"))
    if low is None and high is None:
        return OneOf((None,))
    if isinstance(low, float) and isinstance(high, float) and low <= high:
        return Within(low, high, tolerance)
    raise InputError(f"{field}_min and {field}_max must be a range, or both empty")


def _accepted_decisions(guideline: str, cell: str | None) -> Accepted:
    values = tuple(answer_value(guideline, item) for item in split_list(cell)) or (None,)
    # Where the key itself cannot choose, declining to choose is right too.
    return OneOf((*values, "insufficient") if len(values) > 1 and "insufficient" not in values else values)


def _same_date_at_two_precisions(first: str, second: str) -> bool:
    return first.startswith(second + "-") or second.startswith(first + "-")
