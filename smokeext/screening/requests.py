"""Follows a patient's orders and refusals to the as-of date."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from smokeext.care.record import CHEST_CT
from smokeext.screening.scans import Scan
from smokeext.screening.spans import Spans
from smokeext.screening.told import Told
from smokeext.screening.windows import months_after

_KINDS = frozenset({"order", "accepted", "declined", "cancelled", "missed"})


class Requests(NamedTuple):
    """What still stands, and the last order that came to nothing since the last scan."""

    order: Told | None
    refusal: Told | None
    lapsed: Told | None


def requests_of(
    facts: Sequence[Told], last: Scan | None, spans: Spans, as_of: date, *, counts_diagnostic: bool
) -> Requests:
    orders: list[Told] = []
    refusal = lapsed = None
    for told in sorted((told for told in facts if told.fact.kind in _KINDS), key=lambda told: told.order):
        fact = told.fact
        if (fact.exam == CHEST_CT and not counts_diagnostic) or (last and _is_before(told, last)):
            continue
        if fact.kind == "order":
            orders.append(told)
            refusal, lapsed = None, told
        elif fact.kind == "accepted":
            refusal = None
        elif fact.kind == "declined":
            orders, refusal, lapsed = [], told, None
        else:
            orders, lapsed = [order for order in orders if _survives(order, told)], told
    order = next((order for order in reversed(orders) if _stands(order, spans, as_of)), None)
    if refusal and months_after(_likeliest(refusal), spans.refusal_stands) < as_of:
        refusal = None
    return Requests(order, refusal, lapsed)


def _is_before(told: Told, scan: Scan) -> bool:
    """An order on the day of a scan is for that scan, unless it is booked ahead or the scan's own note makes it."""
    if scan.when is None and not scan.dated.fact.is_recent and not scan.category:
        return False
    if told.day == scan.dated.day:
        return told.note is not scan.dated.note and not (told.fact.ahead and told.fact.ahead.earliest > told.day)
    return told.day < scan.dated.day


def _survives(order: Told, end: Told) -> bool:
    """A booking outlives the end of another, and cannot be missed before its day."""
    booked, ended = order.fact.ahead, end.fact.ahead
    if booked is None:
        return False
    if end.fact.kind == "missed" or ended is None:
        return end.fact.kind == "missed" and end.day < booked.earliest
    return ended.latest < booked.earliest or booked.latest < ended.earliest


def _stands(order: Told, spans: Spans, as_of: date) -> bool:
    booked = order.fact.ahead
    return bool(booked and booked.latest >= as_of) or months_after(_likeliest(order), spans.order_stands) >= as_of


def _likeliest(told: Told) -> date:
    return told.fact.when.day if told.fact.when else told.day
