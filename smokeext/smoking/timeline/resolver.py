"""Places symbolic times on the calendar, against the note date and the patient's age."""

from dataclasses import dataclass, replace
from datetime import date

from smokeext.engine.layout.block import Span
from smokeext.engine.values import calendar
from smokeext.engine.values.types import Ago, Amount, AtAge, AtEvent, Between, Calendar, Decade, Time
from smokeext.smoking.facts.types import Origin
from smokeext.smoking.timeline.anchors import Anchors
from smokeext.smoking.timeline.events import EventFinder

UNANCHORED = frozenset({"quit.no_note_date", "quit.no_age"})
PRECISIONS = ("year", "month", "day")
_PRECISION_OF = {"year": "year", "month": "month", "week": "day", "day": "day"}


@dataclass(frozen=True, slots=True)
class Moment:
    """A time on the calendar. `day` is None where the words give only a window, or nothing at all."""

    rule: str
    day: date | None = None
    precision: str = "year"
    is_written: bool = False
    is_hedged: bool = False
    earliest: date | None = None
    latest: date | None = None
    middle: int | None = None  # the year in the middle of a range or a decade
    working: str = ""
    event_span: Span | None = None

    @property
    def text(self) -> str | None:
        return self.day.isoformat()[: 4 + 3 * PRECISIONS.index(self.precision)] if self.day else None

    def overlaps(self, other: "Moment", slack_days: int = 0) -> bool:
        pairs = ((self.earliest, other.latest), (other.earliest, self.latest))
        return all(first is None or last is None or (first - last).days <= slack_days for first, last in pairs)


class Resolver:
    def __init__(self, anchors: Anchors, events: EventFinder) -> None:
        self.today, self.age = anchors.note_date, anchors.age
        self._events = events

    def is_old(self, origin: Origin) -> bool:
        if origin.source != "dated" or origin.as_of is None or self.today is None:
            return bool(origin.source)
        latest = self.moment(origin.as_of).latest
        return latest is not None and (self.today - latest).days > 1

    def moment(self, time: Time, origin: Origin | None = None) -> Moment:
        """Resolves a time. With an `origin`, "3 years ago" in copied text counts from that text's own date."""
        today = self.today
        try:
            if origin and origin.as_of and isinstance(time, Ago | Calendar):
                today = self.moment(origin.as_of).day or today
            elif origin and origin.source == "copied" and isinstance(time, Ago):
                return Moment("quit.undated_copy")
            return self._moment(time, today)
        except (ValueError, OverflowError):
            return Moment("quit.no_such_date")

    def years_between(self, start: Time, end: Time, origin: Origin) -> Amount | None:
        """The whole years from start to end. Two ages, or two times "ago", need no note date."""
        first, last = self._year(start, origin), self._year(end, origin)
        if isinstance(start, AtAge) and isinstance(end, AtAge):
            first, last = start.age, end.age
        elif self.today is None and isinstance(start, AtAge | Ago) and isinstance(end, Ago):
            first, last = self._age_at(start), self._age_at(end)
        years = last.minus(first) if first and last else None
        return years and replace(years, hedged=years.hedged or start.hedged or end.hedged)

    def _age_at(self, time: AtAge | Ago) -> Amount | None:
        if isinstance(time, AtAge):
            return time.age if self.age is not None else None
        years = time.length.years
        return years and Amount.point(self.age or 1000).minus(years)

    def _year(self, time: Time, origin: Origin) -> Amount | None:
        moment = self.moment(time, origin)
        if isinstance(time, Ago) and time.length.amount and time.length.amount.high is None:
            return None if moment.day is None else Amount(moment.day.year, moment.day.year, hedged=True)
        if moment.day:
            return Amount(moment.day.year, moment.day.year, isinstance(time, Ago) and moment.is_hedged)
        is_range = isinstance(time, Ago | Between) and moment.earliest and moment.latest
        return (
            Amount(moment.earliest.year, moment.latest.year) if is_range and moment.earliest and moment.latest else None
        )

    def _moment(self, time: Time, today: date | None) -> Moment:
        if isinstance(time, Calendar):
            return _calendar(time, today)
        if isinstance(time, Decade):
            return _decade(time, today)
        if isinstance(time, Ago):
            return _ago(time, today) if today else Moment("quit.no_note_date")
        if isinstance(time, AtAge):
            return self._at_age(time)
        if isinstance(time, AtEvent):
            return self._at_event(time, today)
        if isinstance(time, Between):
            ends = self._moment(time.first, today), self._moment(time.last, today)
            if all(end.earliest and end.latest for end in ends):
                days = [day for end in ends for day in (end.earliest, end.latest) if day]
                return _window("quit.range", min(days), max(days), is_written=ends[0].is_written)
            return replace(next(end for end in ends if not (end.earliest and end.latest)), day=None, latest=None)
        return Moment("quit.vague")

    def _at_age(self, time: AtAge) -> Moment:
        if self.today is None or self.age is None:
            return Moment("quit.no_note_date" if self.today is None else "quit.no_age")
        youngest, oldest = time.age.low, time.age.high or self.age
        # The window allows a year each way: the birthday is unknown, and the patient was that age for a whole year.
        earliest = calendar.shifted(self.today, youngest - self.age - 1, "year")
        latest = calendar.shifted(self.today, oldest - self.age + 1, "year")
        if not time.age.is_point:
            return _window("quit.range", earliest, latest)
        day = calendar.shifted(self.today, int(youngest) - self.age, "year")
        working = f"{self.today.year} − ({self.age} − {youngest:g}) = {day.year}"
        return Moment("quit.at_age", day, is_hedged=True, earliest=earliest, latest=latest, working=working)

    def _at_event(self, time: AtEvent, today: date | None) -> Moment:
        found = (time.when, None) if time.when else self._events.when(time)
        if found is None:
            return Moment("quit.undated_event")
        event = self._moment(found[0], today)
        event = replace(
            event,
            is_written=False,
            event_span=found[1],
            is_hedged=event.is_hedged or (time.hedged and bool(time.offset)),
        )
        if event.day is None or time.offset is None:
            return replace(event, rule="quit.at_event") if event.day else event
        amount, unit = time.offset.amount, time.offset.unit
        if amount is None or not amount.is_point:
            return Moment("quit.vague")
        precision = min(event.precision, _PRECISION_OF[unit], key=PRECISIONS.index)
        count = -amount.low if time.before else amount.low
        day = calendar.shifted(event.day, count, unit)
        moment = _point("quit.event_offset", day, precision, is_hedged=event.is_hedged or amount.hedged)
        working = f"{event.text} {'−' if time.before else '+'} {amount} {unit}s = {moment.text}"
        return replace(moment, event_span=found[1], working=working)


def _point(
    rule: str, day: date, precision: str, *, is_hedged: bool, is_written: bool = False, slack: str = ""
) -> Moment:
    earliest, latest = calendar.bounds(day, precision)
    if is_hedged:
        earliest, latest = (
            calendar.shifted(earliest, -1, slack or precision),
            calendar.shifted(latest, 1, slack or precision),
        )
    return Moment(rule, day, precision, is_written, is_hedged, earliest, latest)


def _window(rule: str, earliest: date, latest: date, *, is_written: bool = False) -> Moment:
    return Moment(rule, None, "year", is_written, True, earliest, latest, (earliest.year + latest.year + 1) // 2)


def _full_year(year: int, today: date | None) -> int | None:
    """A two-digit year is the latest such year."""
    if year > 99:
        return year
    return today.year - (today.year - year) % 100 if today else None


def _calendar(time: Calendar, today: date | None) -> Moment:
    precision = "day" if time.day or time.holiday else "month" if time.month else "year"

    def day_in(year: int) -> date:
        if time.holiday:
            return calendar.holiday(time.holiday, year)
        return date(year, time.month or (time.season or (1,))[0], time.day or 1)

    if time.weekday is not None and today:
        back = (today.weekday() - time.weekday) % 7 or 7
        return _point("quit.latest_occurrence", calendar.shifted(today, -back, "day"), "day", is_hedged=time.hedged)
    if time.months_back is not None and today:
        month = calendar.shifted(today.replace(day=1), -time.months_back, "month")
        return _point("quit.latest_occurrence", month.replace(day=time.day or 1), precision, is_hedged=time.hedged)
    if time.year is not None:
        year = _full_year(time.year, today)
    elif today and time.years_back is not None:
        year = today.year - time.years_back
    elif today:
        this_year = day_in(today.year) if (time.month, time.day) != (2, 29) else date(today.year, 3, 1)
        is_running = this_year.month == today.month or (
            time.season is not None and time.season[0] <= today.month < time.season[1] and time.season[0] > 1
        )
        year = today.year - (this_year > today or (time.before_now and is_running and precision != "day"))
    else:
        year = None
    if year is None:
        return Moment("quit.no_note_date")
    # "In July" counts as a written date, though we supply the year. "Last July" and "at Easter" count as derived.
    is_relative = time.holiday or time.season or time.before_now or time.years_back is not None
    is_written = time.year is not None or not is_relative
    moment = _point(
        "quit.calendar" if time.year is not None else "quit.latest_occurrence",
        day_in(year),
        precision,
        is_hedged=time.hedged,
        is_written=is_written,
    )
    if time.season and not time.hedged:
        moment = replace(
            moment,
            earliest=date(year, time.season[0], 1),
            latest=calendar.bounds(date(year, time.season[1], 1), "month")[1],
        )
    return moment


def _decade(time: Decade, today: date | None) -> Moment:
    first_year = _full_year(time.first_year, today)
    if first_year is None:
        return Moment("quit.no_note_date")
    first, last = time.part
    return _window("quit.decade", date(first_year + first, 1, 1), date(first_year + last, 12, 31), is_written=True)


def _ago(time: Ago, today: date) -> Moment:
    amount, unit = time.length.amount, time.length.unit
    if amount is None:
        return Moment("quit.vague")
    precision = _PRECISION_OF[unit]
    day = calendar.shifted(today, -amount.low, unit)
    if amount.high is not None and not amount.is_point:
        earliest = calendar.shifted(today, -amount.high, unit)
        if amount.low == 0:
            return Moment("quit.range", earliest=earliest, latest=today)
        return _window("quit.range", calendar.bounds(earliest, precision)[0], calendar.bounds(day, precision)[1])
    is_hedged = time.hedged or amount.hedged or amount.high is None
    moment = _point(f"quit.{unit}s_ago", day, precision, is_hedged=is_hedged, slack=unit)
    moment = replace(moment, working=f"{today} − {amount.low:g} {unit}{'s' * (amount.low != 1)} = {moment.text}")
    if amount.high is None:
        # "Over 15 years ago" excludes the day exactly 15 years ago.
        return replace(moment, earliest=None, latest=calendar.shifted(day, -1, "day"))
    return moment
