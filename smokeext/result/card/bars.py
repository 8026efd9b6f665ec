"""Sizes the bars of the small timeline: width for years, height for packs a day."""

from collections.abc import Sequence
from dataclasses import dataclass

from smokeext.result.fields import Period

_LOWEST_BAR, _UNKNOWN_BAR = 12, 50  # per cent of the full height
_YEARS_IF_NONE_KNOWN = 10.0


@dataclass(frozen=True, slots=True)
class Bar:
    smoking: bool
    complete: bool
    width: float  # relative to the other bars
    height: int
    what: str
    when: str


def bars(periods: Sequence[Period]) -> list[Bar]:
    known = [period.years for period in periods if period.years]
    usual_years = sum(known) / len(known) if known else _YEARS_IF_NONE_KNOWN
    heaviest = max([1.0, *(period.packs_per_day or 0 for period in periods)])
    return [_bar(period, usual_years, heaviest) for period in periods]


def _bar(period: Period, usual_years: float, heaviest: float) -> Bar:
    rate = period.packs_per_day
    length = "? y" if period.years is None else f"{round(period.years, 2):g} y"
    if period.smoking:
        what = f"{'?' if rate is None else format(round(rate, 2), 'g')} ppd × {length}"
        height = _UNKNOWN_BAR if rate is None else max(_LOWEST_BAR, round(100 * rate / heaviest))
    else:
        what, height = f"break, {length}", 0
    return Bar(
        smoking=period.smoking,
        complete=period.years is not None and (rate is not None or not period.smoking),
        width=max(1.0, round(period.years or usual_years, 2)),
        height=height,
        what=what,
        when=_calendar(period.start_year, period.end_year),
    )


def _calendar(start: int | None, end: int | None) -> str:
    if start and end:
        return f"{start}–{end}"
    if start:
        return f"from {start}"
    return f"to {end}" if end else ""
