"""The note date and the patient's age: as the caller gave them, or else as the note clearly labels them."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from smokeext.base.inputs import MAX_AGE
from smokeext.engine.layout.block import Span
from smokeext.engine.values.passages import ValueReader
from smokeext.engine.values.types import Calendar

_DATE_LABEL = re.compile(
    r"(?:\b(?:dos|date of (?:service|visit|encounter|consultation|consult|exam|note)"
    r"|(?:visit|encounter|service|note) date)"
    r"|(?:^|(?<=\n)|(?<=\|)|(?<=  ))[ \t]?date)\s{0,3}:"
)
_AGE = re.compile(
    r"(?:^|(?<=[\n(|,])|(?<=  ))[ \t]?age:?\s{0,3}(\d{1,3})\b(?!\s?(?:-|to)\s?\d)"
    r"|(?:^|(?<=\n)|(?<=[:,.] )|(?<=is a )|(?<=is an )|(?<=this ))(\d\d)"
    r"(?:[\s-]?(?:years?|yrs?)[\s-]old|\s?y/?o|\s?y\.o\.|\s?[mf]\b)"
)
_HEADER = 700  # characters; further down, an age or a date is as likely to be something else's


class Anchors(NamedTuple):
    note_date: date | None
    age: int | None
    date_span: Span | None = None  # where the note gave it
    age_span: Span | None = None


def find_anchors(text: str, note_date: date | None, age: int | None, values: ValueReader) -> Anchors:
    date_span = age_span = None
    if note_date is None and (label := _DATE_LABEL.search(text, 0, _HEADER)):
        items = values.items(text, label.end(), min(len(text), label.end() + 30))
        written = items[0].value if items else None
        if isinstance(written, Calendar) and written.year and written.year > 99 and written.month and written.day:
            with suppress(ValueError):  # 30 February
                note_date, date_span = date(written.year, written.month, written.day), (label.start(), items[0].end)
    if age is None and (found := _AGE.search(text, 0, _HEADER)):
        years = int(found[1] or found[2])
        speaks_of_other = re.search(
            r"(?:mother|father|wife|husband|son|daughter|brother|sister)\W{1,4}(?:\w+ ){0,2}$",
            text[max(0, found.start() - 25) : found.start()],
        )
        if years <= MAX_AGE and not speaks_of_other:
            age, age_span = years, found.span()
    return Anchors(note_date, age, date_span, age_span)
