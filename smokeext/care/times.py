"""Places a statement's times on the calendar. A date with no year may lie on either side of the note."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from smokeext.actions.timing import timings
from smokeext.care.record import When
from smokeext.engine.syntax import Word
from smokeext.engine.values.calendar import bounds
from smokeext.engine.values.parts import Builder, Built, Parts
from smokeext.engine.values.types import Ago, Ahead, Between, Calendar, Duration, Item, time_of
from smokeext.smoking.timeline.resolver import PRECISIONS, Resolver

_SOON = timedelta(62)
_SHORT_YEARS_BACK = 10
_HALF_A_UNIT = {"year": timedelta(183), "month": timedelta(15), "week": timedelta(4), "day": timedelta(0)}


class Placed(NamedTuple):
    past: When | None = None
    ahead: When | None = None
    months: float | None = None  # where it is a length of time

    def features(self, today: date | None) -> Iterator[str]:
        if self.months:
            yield "time.interval"
        if self.past and self.ahead:
            yield "time.either"
        elif self.past:
            yield "time.today" if self.past.earliest == today else "time.past"
        elif self.ahead:
            yield "time.ahead"
            is_day = self.ahead.is_written and self.ahead.precision == "day"
            if today and (is_day or self.ahead.day - today <= _SOON):
                yield "time.soon"

    def nearer(self, today: date | None) -> "Placed":
        if not (self.past and self.ahead and today):
            return self
        return Placed(self.past) if today - self.past.latest < self.ahead.earliest - today else Placed(None, self.ahead)


def placed(word: Word, resolver: Resolver) -> Placed | None:
    item, today = word.items[0], resolver.today
    value = item.value
    if isinstance(value, Duration | Ahead):
        length = value if isinstance(value, Duration) else value.length
        years = length and length.years
        ahead = _ahead(item, today) if isinstance(value, Ahead) else None
        return Placed(None, ahead, round(years.low * 12, 2) if years else None)
    if not isinstance(value, Calendar):
        past = _past(item, resolver) if isinstance(value, Ago | Between) else None
        return Placed(past) if past else None
    past, ahead = _past(item, resolver), _ahead(item, today)
    if value.year is None and past and today and (as_month := _month_and_year(item, value, past, today)):
        past = as_month
    if value.year is not None and past and ahead:
        # The month or the year of the note itself lies on both sides of it; its day has come.
        return Placed(past) if past.precision == "day" or today is None else Placed(past, ahead)
    return Placed(past, ahead) if past or ahead else None


def _past(item: Item, resolver: Resolver) -> When | None:
    time, today = time_of(item.value), resolver.today
    assert time is not None
    moment = resolver.moment(time)
    if not (moment.earliest and moment.latest) and moment.day is None:
        return None
    day = moment.day or moment.latest or date.min
    earliest, latest = moment.earliest or date.min, moment.latest or day
    if isinstance(time, Ago) and moment.day and moment.earliest and any(part.value for part in item.parts):
        # "Two years ago" is counted from the note's day, whereas "last year" is a year of the calendar.
        slack = _HALF_A_UNIT.get(time.length.unit, _HALF_A_UNIT["year"])
        earliest, latest = day - slack, day + slack
    is_short_year = isinstance(time, Calendar) and time.year is not None and time.year < 100
    if today and (earliest > today or (is_short_year and day.year < today.year - 50)):
        return None
    latest = min(latest, today or latest)
    is_written = isinstance(time, Calendar) and time.year is not None
    return When(min(max(day, earliest), latest), moment.precision, earliest, latest, is_written)


def _ahead(item: Item, today: date | None) -> When | None:
    for timing in timings([item], 0, today):
        if timing.date and timing.when != "past":
            precision = PRECISIONS[timing.date.count("-")]
            day = date.fromisoformat(f"{timing.date}-01-01"[:10])
            return When(day, precision, *bounds(day, precision), is_written=isinstance(item.value, Calendar))
    return None


def _month_and_year(item: Item, written: Calendar, as_day: When, today: date) -> When | None:
    """Of a scan, "3/22" is March 2022, unless 22 March has just been."""
    is_figures = len(item.leaves()) == 1 and written.month is not None and written.day is not None
    year = 2000 + (written.day or 0)
    if not is_figures or today - as_day.day <= _SOON or not 0 <= today.year - year <= _SHORT_YEARS_BACK:
        return None
    day = date(year, written.month or 1, 1)
    return When(day, "month", *bounds(day, "month")) if day <= today else None


def category_figure(_: Parts) -> Built:
    return "category", None


BUILDERS: dict[str, Builder] = {"category_figure": category_figure}
