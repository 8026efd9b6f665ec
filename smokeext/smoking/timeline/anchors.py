"""The note date and the patient's age: as the caller gave them, or else as the note clearly labels them."""

import re
from contextlib import suppress
from datetime import date
from itertools import pairwise, takewhile
from typing import NamedTuple

from smokeext.base.inputs import MAX_AGE
from smokeext.engine.layout.block import Span
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.values.passages import ValueReader
from smokeext.engine.values.types import Amount, Calendar

_AGE = re.compile(
    r"(?:^|(?<=[\n(|,])|(?<=  ))[ \t]?aged?:?\s{0,3}(\d{1,3})\b(?!\s?(?:-|to)\s?\d)"
    r"|(?:^|(?<=\n)|(?<=[:,.] )|(?<=\ba )|(?<=\ban )|(?<=this ))(\d\d)"
    r"(?:[\s-]?(?:years?|yrs?)[\s-]old|\s?y/?o|\s?y\.o\.|\s?[mf]\b)"
)
_HEADER = 700  # characters; further down, an age or a date is as likely to be something else's
_OPENING = 80  # characters
_OWNER_WITHIN = 25  # characters before an age


class Anchors(NamedTuple):
    note_date: date | None
    age: int | None
    date_span: Span | None = None  # where the note gave it
    age_span: Span | None = None


class AnchorFinder:
    def __init__(self, lexicon: Lexicon, values: ValueReader) -> None:
        self._lexicon, self._values = lexicon, values
        labels = "|".join(re.escape(label).replace("_", " ") for label in sorted(lexicon.lists["date_label"]))
        self._date_label = re.compile(rf"(?:\b(?:{labels})|(?:^|(?<=\n)|(?<=\|)|(?<=  ))[ \t]?date)\s{{0,3}}:")

    def find(self, text: str, note_date: date | None, age: int | None) -> Anchors:
        date_span = age_span = None
        if note_date is None and (label := self._date_label.search(text, 0, _HEADER)):
            items = self._values.items(text, label.end(), min(len(text), label.end() + 30))
            written = items[0].value if items else None
            if isinstance(written, Calendar) and written.year and written.year > 99 and written.month and written.day:
                with suppress(ValueError):  # 30 February
                    note_date, date_span = date(written.year, written.month, written.day), (label.start(), items[0].end)
        opening = self._values.items(text, 0, min(len(text), _OPENING)) if age is None and text[:1].isalpha() else []
        own = takewhile(lambda item: item.word not in self._lexicon.lists["relative"], opening)
        for item, noun in pairwise(own):  # an age in words: "a sixty-five-year-old woman"
            is_patient = age is None and noun.word in self._lexicon.lists["patient"]
            if is_patient and item.word == "<age>" and isinstance(item.value, Amount):
                age, age_span = min(int(item.value.low), MAX_AGE), (item.start, item.end)
        if age is None and (found := _AGE.search(text, 0, _HEADER)):
            years = int(found[1] or found[2])
            before = self._lexicon.words(text[max(0, found.start() - _OWNER_WITHIN) : found.start()])[-3:]
            after = self._lexicon.words(text[found.end() : found.end() + _OWNER_WITHIN])[:1]
            if years <= MAX_AGE and self._lexicon.lists["relative"].isdisjoint(before + after):
                age, age_span = years, found.span()
        return Anchors(note_date, age, date_span, age_span)
