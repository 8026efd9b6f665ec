"""Adapters for dateparser and quantulum3. Each gets only an isolated phrase, and is never left to guess."""

import threading
import warnings
from datetime import datetime
from functools import cache, lru_cache
from typing import Any

from smokeext.engine.manners import filters_kept

# A fixed base date stops dateparser from reading the clock, and from growing its cache with each new base.
_DATE_SETTINGS = {
    "STRICT_PARSING": True,
    "RELATIVE_BASE": datetime(2000, 1, 1),
    "TIMEZONE": "UTC",
    "PARSERS": ["absolute-time"],
}
_LEAP_YEAR = 2000  # so that 29 February is a date
_MILLIMETRES_IN = {"millimetre": 1, "centimetre": 10, "inch": 25.4, "metre": 1000}
_one_at_a_time = threading.Lock()  # both libraries fill shared tables as they go


@lru_cache(maxsize=4096)
def written_date(day: int, month_name: str) -> datetime | None:
    """A day of a month in words, or None where no year has it.

    A call takes a millisecond. Leaving the note's year out lets the cache hold every day there is.
    """
    with _one_at_a_time:
        parsed: datetime | None = _date_parser().get_date_data(f"{day} {month_name} {_LEAP_YEAR}").date_obj
    return parsed


@cache
def _date_parser() -> Any:
    """One shared parser, since `dateparser.parse` would build a new one for every date."""
    with filters_kept():
        from dateparser.date import DateDataParser

    return DateDataParser(languages=["en"], settings=_DATE_SETTINGS)


def spelled_number(phrase: str) -> float | None:
    """A number in words beyond the everyday ones, such as "one hundred and twenty five"."""
    with _one_at_a_time:
        found = _number_parser().extract_spellout_values(phrase)
    return float(found[0]["new_surface"]) if len(found) == 1 else None


@cache
def _number_parser() -> Any:
    with filters_kept():
        warnings.filterwarnings("ignore", module="quantulum3")  # it warns of a missing classifier that we do not use
        from quantulum3 import parser

    return parser


@lru_cache(maxsize=4096)
def millimetres(number: float, unit: str) -> float | None:
    """None where the unit is no length."""
    with _one_at_a_time:
        found = _number_parser().parse(f"{number:f} {unit}")
    factor = _MILLIMETRES_IN.get(found[0].unit.name) if len(found) == 1 else None
    return None if factor is None else round(float(found[0].value) * factor, 3)
