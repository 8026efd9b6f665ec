"""What the third step hands on."""

from collections.abc import Mapping
from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.values.passages import Passage
from smokeext.engine.values.types import Item


class Link(NamedTuple):
    """A time or a duration, and the word that ties it to its mention ("since", "for"), if any."""

    item: Item
    word: str
    segment: int


class Found(NamedTuple):
    """A mention."""

    kind: str  # the meaning of its term
    rule: str
    words: tuple[str, ...]
    first: int  # item indexes in the passage
    end: int
    span: Span
    evidence: Span  # with its modifiers and objects
    segment: int  # which run of words between commas and conjunctions it stands in
    clause: range  # item indexes
    product: str
    names_product: bool  # false where "smoking" or "tobacco" was taken to mean cigarettes
    person: str  # whose use it is; empty for the patient's
    modifiers: Mapping[str, str]  # meaning -> rule id
    links: tuple[Link, ...]
    is_object: bool  # the "smoking" of "quit smoking", which says nothing by itself
    in_label: bool
    answered: bool  # in a label, and the row's value answers it

    def has(self, *meanings: str) -> bool:
        return not self.modifiers.keys().isdisjoint(meanings)

    @property
    def denied(self) -> bool:
        return "negated" in self.modifiers or "never" in self.modifiers


class Marker(NamedTuple):
    """A marker or a modifier, wherever it stands."""

    means: str
    first: int
    span: Span
    segment: int


class Statement(NamedTuple):
    passage: Passage
    mentions: tuple[Found, ...]
    markers: tuple[Marker, ...]
    unread: tuple[Item, ...]  # figures beside a mention that no mention took
    plain: bool  # no word in it brings in a subject of its own

    def word(self, index: int) -> str:
        items = self.passage.items
        return items[index].word if 0 <= index < len(items) else ""

    def marked(self, *meanings: str, segment: int | None = None) -> bool:
        return any(m.means in meanings and segment in {None, m.segment} for m in self.markers)

    def label_says(self, *meanings: str) -> bool:
        return any(m.means in meanings and m.first < self.passage.body for m in self.markers)
