"""Tells quickly where a note may hold one of some terms. Most notes have "CT" or "cancer", and few "lung cancer"."""

import re
from collections.abc import Set
from itertools import pairwise

from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Phrased
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.phrases import Words

_LETTERS = bytes(ord(chr(code).lower()) if chr(code).isalpha() else 32 for code in range(128)).ljust(256)


class Gate:
    """It knows a term by its only word, or by the most telling two in a row."""

    def __init__(self, rulebook: Rulebook, lexicon: Lexicon, meanings: Set[str]) -> None:
        variants: dict[str, set[str]] = {}
        for variant, meant in lexicon.spellings.items():
            for word in meant:
                variants.setdefault(word, set()).add(variant)

        def spelt(word: str) -> set[bytes]:
            return {one.encode() for one in (word, *variants.get(word, ()))}

        def weight(pair: tuple[str, str]) -> tuple[int, int]:
            return -len(lexicon.function_words.intersection(pair)), len("".join(pair))

        rules = [rule for rule in rulebook.of(Phrased) if rule.means in meanings]
        runs = [_longest_stretch(run) for rule in rules for run in lexicon.expand(rule)]
        pairs = {max(pairwise(run), key=weight) for run in runs if len(run) > 1}
        self._pairs = {(one, other) for first, second in pairs for one in spelt(first) for other in spelt(second)}
        self._words = {word for run in runs if len(run) == 1 for word in spelt(run[0])}
        # One word may be a spelling of two.
        self._words.update(word.encode() for word, meant in lexicon.spellings.items() if pairs & set(pairwise(meant)))

    def places(self, text: str) -> list[int]:
        """The offsets of the terms in a view's text."""
        words = (letters := text.encode("ascii", "replace").translate(_LETTERS)).split()
        found = [*self._words.intersection(words), *map(b" +".join, self._pairs.intersection(pairwise(words)))]
        return [match.start() for one in found for match in re.finditer(b" " + one + b"(?= )", b" " + letters + b" ")]


def _longest_stretch(run: Words) -> list[str]:
    """Of letters alone, and unbroken by a value, which may hold words of its own."""
    stretches = (re.findall("[a-z]+", stretch) for stretch in re.split("<[a-z_]+>", " ".join(run)))
    return max(stretches, key=lambda words: len("".join(words)))
