"""Looks up an event's date elsewhere in the note: "after his bypass" is dated by "CABG x3 (2014)"."""

import re
from functools import cached_property

from smokeext.engine.layout.block import Span
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.values.passages import ValueReader
from smokeext.engine.values.types import Ago, Amount, AtAge, AtEvent, Between, Calendar, Duration, Item, Time

_STEM = 5
_AFTER, _BEFORE = 70, 14  # characters around the event's name in which its date may stand
_LOOK_BACK = 250
_SENTENCE_END = re.compile(r"\.\s|\n\s*\n")
# A new row, or a full stop that is not that of "Jan. 2016" or "i.e."
_STATEMENT_END = re.compile(r"\n\s*(?:[-•*\d]|[a-z /]{1,30}:|\n)|(?<![a-z]\.[a-z])\.\s++(?!\d)")
_MOST_HITS = 50


class EventFinder:
    def __init__(self, text: str, lexicon: Lexicon, values: ValueReader) -> None:
        self._text, self._lexicon, self._values = text, lexicon, values
        self._found: dict[tuple[str, ...], tuple[Time, Span] | None] = {}

    @cached_property
    def _synonyms(self) -> list[frozenset[str]]:
        return [self._lexicon.lists[name] for name in sorted(self._lexicon.lists["event_names"])]

    def when(self, event: AtEvent) -> tuple[Time, Span] | None:
        """The event's time and the words that give it; None unless the note gives exactly one."""
        if event.points_back_from is not None:
            return self._last_before(event.points_back_from)
        if event.words not in self._found and len(self._found) < _MOST_HITS:
            lists = self._lexicon.lists
            people = [word for word in event.words if word in lists["relative"]]
            is_birth = not lists["event_birth"].isdisjoint(event.words)
            self._found[event.words] = (is_birth and self._age_of(people)) or self._date_of(event.words, people)
        return self._found.get(event.words)

    def _last_before(self, offset: int) -> tuple[Time, Span] | None:
        """The last time named in this sentence or the one before."""
        start = max(0, offset - _LOOK_BACK)
        stops = [mark.end() for mark in _SENTENCE_END.finditer(self._text, start, offset)]
        for item in reversed(self._values.items(self._text, stops[-2] if len(stops) > 1 else start, offset)):
            time = item.value.last if isinstance(item.value, Between) else item.value
            if isinstance(time, Calendar | Ago | AtAge):
                return time, (item.start, item.end)
        return None

    def _age_of(self, people: list[str]) -> tuple[Time, Span] | None:
        """A birth date from a relative's age: "her grandson, now 7" was born 7 years ago."""
        for person in people[:1]:
            for hit in self._hits(re.escape(person)):
                items = self._values.items(self._text, hit.end(), min(len(self._text), hit.end() + _AFTER))
                for index, item in enumerate(items):
                    before = [other.word for other in items[max(0, index - 2) : index]]
                    value = getattr(item.value, "age", item.value)
                    is_age = (
                        item.word == "<age>"
                        or not self._lexicon.lists["before_age"].isdisjoint(before)
                        or item.rule == "time.at_age"
                    )
                    if isinstance(value, Amount) and is_age:
                        return Ago(Duration(value, "year"), hedged=True), (hit.start(), item.end)
                    if isinstance(value, Duration) and value.amount and is_age:
                        return Ago(value, hedged=True), (hit.start(), item.end)
                before_name = re.search(
                    r"(\d\d?)[\s-](?:year|yr)s?[\s-]old\s$", self._text[max(0, hit.start() - 16) : hit.start()]
                )
                if before_name:
                    return Ago(Duration(Amount.point(int(before_name[1])), "year"), hedged=True), (
                        hit.start() - len(before_name[0]),
                        hit.end(),
                    )
        return None

    def _date_of(self, words: tuple[str, ...], people: list[str]) -> tuple[Time, Span] | None:
        lists = self._lexicon.lists
        named = [word for word in words if word.isalpha() and word not in people]
        known = sorted({name for group in self._synonyms if not group.isdisjoint(named) for name in group})
        telling = [word for word in named if word not in lists["event_filler"]] or named
        stems = [re.escape(word[:_STEM]) + _ending(word) for word in telling]
        found = self._only_date(known or stems, words, people)
        if found is None and known and not people:
            others = [stem for stem, word in zip(stems, telling, strict=True) if word not in known]
            found = self._only_date(others, words, people) if others else None  # "hip" for "hip replacement"
        return found

    def _only_date(self, names: list[str], words: tuple[str, ...], people: list[str]) -> tuple[Time, Span] | None:
        lists = self._lexicon.lists
        dates: dict[object, tuple[Time, Span]] = {}
        for hit in self._hits("|".join(names)) if names else ():
            opening = max(self._text.rfind(mark, max(0, hit.start() - 60), hit.start()) for mark in ".\n;")
            around = set(self._lexicon.words(self._text[max(opening + 1, hit.start() - 60, 0) : hit.end() + 1]))
            others = around & lists["relative"]
            if (
                (others.isdisjoint(people) and hit[0] not in lists["event_of_spouse"])
                if people
                else others and lists["event_death"].isdisjoint(words)
            ):
                continue
            if item := self._date_beside(hit):
                assert isinstance(item.value, Calendar | Ago)
                key = item.value.year if isinstance(item.value, Calendar) else item.value
                dates.setdefault(key, (item.value, (min(hit.start(), item.start), max(hit.end(), item.end))))
        return next(iter(dates.values())) if len(dates) == 1 else None

    def _hits(self, names: str) -> list[re.Match[str]]:
        return list(re.finditer(rf"(?<![a-z])(?:{names})(?![a-z])", self._text))[:_MOST_HITS]

    def _date_beside(self, hit: re.Match[str]) -> Item | None:
        text = self._text
        end = min(len(text), hit.end() + _AFTER)
        row = _STATEMENT_END.search(text, hit.end(), end)
        items = self._values.items(text, hit.end(), row.start() if row else end)
        for index, item in enumerate(items):
            if isinstance(item.value, Calendar | Ago) and item.word == "<time>":
                return item
            follows = items[index + 1].word if index + 1 < len(items) else ""
            goes_on = follows == "<time>" or self._lexicon.tables["joint"].get(follows) == "relative"
            if item.word in self._lexicon.lists["ends_event"] and not (item.word == "," and goes_on):
                break
        before = self._values.items(text, max(0, hit.start() - _BEFORE, text.rfind("\n", 0, hit.start())), hit.start())
        before = [item for item in before if item.word not in {":", "-"}]
        return before[-1] if before and isinstance(before[-1].value, Calendar) else None


def _ending(word: str) -> str:
    """A regex for the endings that may follow the word's stem, so that "the move" also finds "moved"."""
    return "[a-z]{0,12}" if len(word) >= _STEM else "(?:e?[ds])?"
