"""Finds the facts behind each entry of the trace, and writes out their derivations."""

from bisect import bisect_left
from collections.abc import Sequence

from smokeext.engine.basis import derivation_of
from smokeext.engine.layout.block import Span
from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.book import Rulebook
from smokeext.result.history import Derivation
from smokeext.smoking.facts.derivation import basis_of
from smokeext.smoking.facts.types import Ground

_LOOK_BACK = 8  # how many facts that start before an entry's span are checked for overlap
_MOST_FACTS = 12  # how many are checked from its start on


class Derivations:
    def __init__(self, grounds: Sequence[Ground], view: View, rulebook: Rulebook) -> None:
        self._grounds = sorted(grounds, key=lambda ground: ground.span)
        self._spans = [ground.span for ground in self._grounds]
        self._view, self._rules = view, rulebook.all
        self._written: dict[int, Derivation] = {}

    def under(self, span: Span) -> tuple[Derivation, ...]:
        """The derivations of the facts with exactly this span, or else of those that overlap it."""
        at = bisect_left(self._spans, span)
        near = range(max(0, at - _LOOK_BACK), min(len(self._spans), at + _MOST_FACTS))
        found = [index for index in near if self._spans[index] == span]
        found = found or [
            index for index in near if self._spans[index][0] < span[1] and span[0] < self._spans[index][1]
        ]
        for index in found:
            if index not in self._written:
                self._written[index] = derivation_of(basis_of(self._grounds[index]), self._view, self._rules)
        return tuple([self._written[index] for index in found])
