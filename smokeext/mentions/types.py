"""What the third step hands on."""

from collections.abc import Mapping
from typing import NamedTuple

from smokeext.blocks.block import Span
from smokeext.values.passages import Passage
from smokeext.values.types import Item


class Link(NamedTuple):
    """A time or a duration, and the word that ties it to its mention ("since", "for"), if any."""

    item: Item
    word: str
    segment: int


class Found(NamedTuple):
    """A mention."""

    kind: str  # the meaning of its term
    rule: str
    first: int  # item indexes in the passage
    end: int
    span: Span
    evidence: Span  # with its modifiers and objects
    segment: int  # which run of words between commas and conjunctions it stands in
    product: str
    names_product: bool  # false where "smoking" or "tobacco" was taken to mean cigarettes
    is_patient: bool
    modifiers: Mapping[str, str]  # meaning -> rule id
    links: tuple[Link, ...]
    is_object: bool  # the "smoking" of "quit smoking", which says nothing by itself
    in_label: bool
    answered: bool  # in a label, and the row's value answers it


class Marker(NamedTuple):
    means: str
    rule: str
    first: int
    span: Span
    segment: int


class Statement(NamedTuple):
    passage: Passage
    mentions: tuple[Found, ...]
    markers: tuple[Marker, ...]
    unread: tuple[Item, ...]  # figures beside a mention that no mention took
    plain: bool  # no word in it brings in a subject of its own

    def marked(self, means: str) -> bool:
        return any(marker.means == means for marker in self.markers)
