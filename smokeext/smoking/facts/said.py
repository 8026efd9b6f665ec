"""A frame as the smoking reader sees it, and the meanings of terms grouped by how they behave."""

from dataclasses import dataclass, field
from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.syntax import ELLIPSIS, Figure, Frame, Sentence, Slot

CIGARETTE = "cigarette"
OTHER_PRODUCTS = frozenset({"vape", "cigar", "pipe", "smokeless", "cannabis", "passive", "alcohol", "other"})
# These mean cigarettes unless the words beside them name another product.
GENERIC = frozenset({"smoke", "tobacco", "smoker", "nonsmoker", "diagnosis", "topic", "smoke_free", "experiment"})
QUITS = frozenset({"quit", "stop", "quitting", "switch", "last_cigarette"})
ABSTINENCE = frozenset({"abstinent", "smoke_free"})
STOPS = QUITS | ABSTINENCE | {"pause"}
MEASURES = frozenset({"rate", "total"})
REMARKS = frozenset({ELLIPSIS, "habit"})
DENIALS = ("negated", "never", "ended")


@dataclass(slots=True, eq=False, repr=False)
class Said:
    """A frame with its product."""

    frame: Frame
    product: str = ""  # empty where it turned out to be about no product
    slot: Slot = Slot.STATED
    names_product: bool = False  # the words name the product outright: "cigarettes", and not just "smoking"
    meaning: str = ""
    figures: list[Figure] = field(default_factory=list)

    def has(self, *features: str) -> bool:
        return not self.frame.features.isdisjoint(features)

    @property
    def denied(self) -> bool:
        return not self.frame.features.isdisjoint(DENIALS)

    @property
    def is_patients(self) -> bool:
        return self.frame.features.isdisjoint(("relative", "people"))

    @property
    def is_object(self) -> bool:
        return self.frame.governor is not None

    @property
    def evidence(self) -> Span:
        """Its words, with those of its modifiers, its objects and its figures."""
        frame = self.frame
        edges = [*frame.span]
        for other in frame.objects:
            edges += other.span
        for figure in self.figures:
            edges += figure.span
        for means, found in frame.modifiers.items():
            edges += found.span if found.span and means not in _NO_EVIDENCE else ()
        return min(edges), max(edges)


_NO_EVIDENCE = frozenset({"relative", "people", "addition", "background"})


class Statement(NamedTuple):
    sentence: Sentence
    said: list[Said]

    @property
    def position(self) -> int:
        return self.sentence.block.position
