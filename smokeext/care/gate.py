"""Tells quickly where a note may hold one of some terms. Most notes have "CT" or "cancer", and few "lung cancer"."""

import re
from collections.abc import Set
from itertools import pairwise

from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Term
from smokeext.engine.rulebook.lexicon import Lexicon

_LETTERS = bytes(ord(chr(code).lower()) if chr(code).isalpha() else 32 for code in range(128)).ljust(256)
_MARKUP = re.compile(r"<[^<>]{1,200}>|\\[a-z]+-?\d*|&#?\w+;")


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

        rules = [rule for rule in rulebook.of(Term) if rule.means in meanings]
        runs = [re.findall("[a-z]+", re.sub("<[a-z]+>", "", " ".join(run))) for r in rules for run in lexicon.expand(r)]
        pairs = {max(pairwise(run), key=weight) for run in runs if len(run) > 1}
        self._pairs = {(one, other) for first, second in pairs for one in spelt(first) for other in spelt(second)}
        self._words = {word for run in runs if len(run) == 1 for word in spelt(run[0])}
        # One word may be a spelling of two.
        self._words.update(word.encode() for word, meant in lexicon.spellings.items() if pairs & set(pairwise(meant)))

    def opens(self, note: str) -> bool:
        """Of the note as it was given, with any markup."""
        if "<" in note or "\\" in note or "&" in note:
            return self._holds(note) or self._holds(_MARKUP.sub(" ", note.replace("\\n", " ")))
        return self._holds(note)

    def places(self, text: str) -> list[int]:
        """The offsets of the terms in a view's text."""
        words = (letters := _letters(text)).split()
        found = [*self._words.intersection(words), *map(b" +".join, self._pairs.intersection(pairwise(words)))]
        return [match.start() for one in found for match in re.finditer(b" " + one + b"(?= )", b" " + letters + b" ")]

    def _holds(self, text: str) -> bool:
        words = _letters(text).split()
        return not (self._words.isdisjoint(words) and self._pairs.isdisjoint(pairwise(words)))


def _letters(text: str) -> bytes:
    return text.encode("ascii", "replace").translate(_LETTERS)
