"""Makes one scan of all that reports, orders and later notes tell of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from smokeext.care.record import CHEST_CT, When
from smokeext.screening.spans import Spans
from smokeext.screening.told import Told
from smokeext.screening.windows import months_after

_MISWRITTEN = timedelta(7)  # a note may give the day of the result for that of the scan
_MISREMEMBERED = timedelta(45)
_SHARE_MISREMEMBERED = 3  # and a third of the time since


@dataclass(slots=True, eq=False)
class Scan:
    """Each part is the telling that gave it."""

    dated: Told
    graded: Told | None = None
    advised: Told | None = None
    is_screening: bool = False

    @property
    def when(self) -> When | None:
        return self.dated.fact.when

    @property
    def category(self) -> str | None:
        return self.graded.fact.category if self.graded else None

    @property
    def likeliest(self) -> date:
        return self.when.day if self.when else self.dated.day

    def take(self, told: Told) -> None:
        fact = told.fact
        self.is_screening |= fact.exam != CHEST_CT and (fact.source != "note" or self.dated.fact.source == "note")
        if fact.category and _outranks(told, self.graded):
            if self.advised and self.category not in (None, fact.category):
                self.advised = None  # an addendum's category ends the advice that went with the old one
            self.graded = told
        has_report = self.dated.fact.source == "report" or (self.graded and self.graded.fact.source == "report")
        if (fact.advice or fact.ahead) and _outranks(told, self.advised) and (fact.source != "note" or not has_report):
            self.advised = told


def scans_of(facts: Sequence[Told], spans: Spans, as_of: date | None) -> list[Scan]:
    """Oldest first."""
    tellings = [told for told in facts if told.fact.kind == "scan" and told.fact.exam in spans.exams]
    scans: list[Scan] = []
    for told in sorted((told for told in tellings if told.fact.when), key=_exactness):
        same = [scan for scan in scans if _may_be(scan, told)]
        day = told.fact.when.day if told.fact.when and told.fact.when.precision != "year" else told.day
        _tell(scans, min(same, key=lambda scan: abs(scan.likeliest - day), default=None), told)
    orders = [told.day for told in facts if told.fact.kind == "order"]
    for told in tellings:
        if told.fact.when is None and (told.fact.exam != CHEST_CT or told.fact.source != "note"):
            _tell(scans, _retold(scans, told, orders), told)
    scans.sort(key=lambda scan: (scan.likeliest, scan.dated.place))
    return _without_old_hearsay(scans, spans, as_of)


def _tell(scans: list[Scan], scan: Scan | None, told: Told) -> None:
    if scan is None:
        scans.append(scan := Scan(told))
    scan.take(told)


def _exactness(told: Told) -> tuple[timedelta, bool, bool, int]:
    when, source = told.fact.when, told.fact.source
    assert when is not None
    width = min(when.latest - when.earliest, _MISWRITTEN) if source == "report" else when.latest - when.earliest
    # "Two weeks ago" gives a day too, but a report's own day is surer.
    width += _MISREMEMBERED * (source == "note" and not when.is_written)
    return width, source != "report", source == "note", told.place


def _outranks(told: Told, other: Told | None) -> bool:
    """A report outranks the rest, and a later report an earlier one."""
    return other is None or (
        told.fact.source == "report" and (other.fact.source != "report" or told.place > other.place)
    )


def _may_be(scan: Scan, told: Told) -> bool:
    fact, own, when = told.fact, scan.when, told.fact.when
    assert own is not None
    assert when is not None
    if told.note.day and own.earliest > told.note.day:
        return False
    is_other_exam = scan.is_screening == (fact.exam == CHEST_CT)
    differs = bool(fact.category and scan.category and fact.category != scan.category)
    if fact.source != "note":
        slack = timedelta(0) if fact.source == scan.dated.fact.source or is_other_exam else _MISWRITTEN
        if is_other_exam and not when.is_written:
            return own.day == when.day
    elif differs and when.precision == "year":
        return False
    elif differs or is_other_exam:
        slack = timedelta(0)
    elif when.is_written:
        slack = _MISWRITTEN
    else:
        slack = max(_MISREMEMBERED, ((told.note.day or when.day) - when.day) / _SHARE_MISREMEMBERED)
        slack = min(slack, _MISREMEMBERED * _SHARE_MISREMEMBERED)
    return own.earliest - when.latest <= slack and when.earliest - own.latest <= slack


def _retold(scans: Sequence[Scan], told: Told, orders: Sequence[date]) -> Scan | None:
    """An undated scan is the last known one, unless its category or an order since then shows it to be another."""
    fact = told.fact
    earlier = [scan for scan in scans if scan.likeliest <= told.day or told.day == date.min]
    last = max(earlier, key=lambda scan: scan.likeliest, default=None)
    if last is None:
        return None
    if fact.category and (graded := [scan for scan in earlier if scan.category == fact.category]):
        if last.category not in (None, fact.category):
            return graded[-1]
    elif fact.category and last.category:
        return last if fact.is_earlier or told.day - last.dated.day <= _MISREMEMBERED else None
    is_ordered_since = any(last.dated.day < day < told.day for day in orders)
    return None if is_ordered_since and fact.is_recent else last


def _without_old_hearsay(scans: list[Scan], spans: Spans, as_of: date | None) -> list[Scan]:
    """A diagnostic CT that a note only tells of puts screening off for a while, and is no screening after that."""
    if as_of is None or any(scan.is_screening or scan.dated.fact.source != "note" for scan in scans):
        return scans
    return [scan for scan in scans if months_after(scan.likeliest, spans.interval) > as_of]
