"""A patient's facts in the order of their notes, less those that were only copied forward."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from smokeext.care.record import ANY_CT, SCREENING_CT, Fact
from smokeext.screening.results import NoteResult

_LAPSES = ("cancelled", "missed")
_NEXT_ROUND = timedelta(270)  # after which the same words may tell of the next year's scan


class Told(NamedTuple):
    fact: Fact
    note: NoteResult
    day: date  # the last on which it can have happened; date.min if nothing dates it
    place: int  # among the patient's facts

    @property
    def order(self) -> tuple[date, bool, int]:
        """On one day, a table of orders knows better than a note."""
        return self.day, self.fact.source == "orders", self.place


def told_of(notes: Sequence[NoteResult], as_of: date | None) -> list[Told]:
    """`notes` are oldest first, and none is after `as_of`."""
    found: list[Told] = []
    first_told: dict[tuple[str, int], Told] = {}
    last_order = visit_before = visit = date.min
    is_screened = False
    for note in notes:
        if note.day and note.day > visit and note.kind == "note":
            visit_before, visit = visit, note.day
        for fact in note.facts:
            told = Told(fact, note, _day(fact, note, visit_before, as_of), len(found))
            is_known = last_order > date.min or (is_screened and fact.kind not in _LAPSES)
            if (as_of and fact.when and fact.when.earliest > as_of) or (fact.exam == ANY_CT and not is_known):
                continue
            is_screened |= fact.kind == "scan" and fact.exam == SCREENING_CT
            if _counts_from_its_note(fact):
                first = first_told.get((fact.kind, fact.wording))
                if first and first.note is not note and _is_copy(told, first, last_order):
                    continue
                first_told[fact.kind, fact.wording] = told
            last_order = max(last_order, told.day) if fact.kind == "order" else last_order
            found.append(told)
    return found


def _day(fact: Fact, note: NoteResult, visit_before: date, as_of: date | None) -> date:
    if fact.when:
        return fact.when.latest
    if fact.is_earlier and fact.kind != "scan" and visit_before > date.min:
        return visit_before
    if note.day is None and fact.ahead:
        return min(fact.ahead.day, as_of or date.max)
    return note.day or date.min


def _counts_from_its_note(fact: Fact) -> bool:
    """As "last month" and "next week" do, and a scan with no date at all."""
    time = fact.when or fact.ahead
    return fact.source == "note" and (not time.is_written if time else fact.kind == "scan")


def _is_copy(told: Told, first: Told, last_order: date) -> bool:
    day, first_day = told.note.day or date.min, first.note.day or date.min
    is_today = told.fact.when is not None and told.fact.when.earliest == day
    if is_today and told.fact.kind != "scan":
        return False
    return day - first_day < _NEXT_ROUND or not (is_today or first_day < last_order < day)
