"""Tells whether a finding, or a piece of advice, is about the lungs."""

from collections.abc import Iterable, Iterator, Sequence

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Frame, Word
from smokeext.findings.mentions import word_of
from smokeext.findings.zones import Placed, opened_zone

LUNG, BODY = "lung", "body"
_ORGANS = {"lung_part": LUNG, "lung_adjective": LUNG, "body_part": BODY, "body_adjective": BODY}
_MIDDLE_OF_LEFT = "LML"


class Organs:
    def __init__(self, lexicon: Lexicon) -> None:
        tables = lexicon.tables
        self._lobes, self._sides, self._levels = (tables[f"findings_{name}"] for name in ("lobe", "side", "level"))
        self._nouns = lexicon.lists["findings_lobe_noun"]

    def of_words(self, words: Sequence[Word]) -> list[str]:
        """In their order. A lobe with a level is the lung's."""
        found = []
        for before, word in zip([None, *words], words, strict=False):
            if word.text in self._nouns and before and before.text in self._levels:
                found.append(LUNG)
            elif word.term and word.term.means in _ORGANS:
                found.append(_ORGANS[word.term.means])
        return found

    def of_frames(self, frames: Iterable[Frame]) -> list[str]:
        return self.of_words(list(map(word_of, frames)))

    def side(self, words: Sequence[Word]) -> str:
        sides = {self._sides[word.text] for word in words if word.text in self._sides}
        return sides.pop() if len(sides) == 1 else ""

    def lobes(self, words: Sequence[Word], side: str = "") -> list[str]:
        """`side` is that of a heading or an earlier phrase, for "the upper lobe"."""
        found: list[str] = []
        levels: list[str] = []
        for word in words:
            if word.text in self._lobes:
                found.append(self._lobes[word.text])
            elif word.text in self._sides:
                side = self._sides[word.text]
            elif word.text in self._levels:
                levels.append(side + self._levels[word.text])
            elif word.text in self._nouns:
                names = [f"{'R' if level == 'M' else ''}{level}L" for level in levels]
                found += [name for name in names if len(name) == len(_MIDDLE_OF_LEFT) and name != _MIDDLE_OF_LEFT]
                levels = []
        return found

    def headings(self, report: Sequence[Placed]) -> Iterator[list[Word]]:
        """For each sentence, the anatomy in its label, or in the label or the heading that it stands under."""
        heading: list[Word] = []
        line = paragraph = -1
        for sentence, _, _ in report:
            block, words = sentence.block, sentence.words
            is_bare = not sentence.body and all("anatomy" in w.traits or not w.term for w in words) and len(words) < 6
            is_bare = is_bare and block.line != line and words[-1].text != "."
            named = [word for word in (words if is_bare else words[: sentence.body]) if "anatomy" in word.traits]
            is_over = block.line != line and block.paragraph != paragraph
            if self.of_words(named) and not sentence.marked("attribute", within=range(sentence.body)):
                heading = named
                stands_alone = is_bare or block.start == block.end or block.start - block.label[-1][1] > 0
                paragraph = block.paragraph if stands_alone else -1
            elif is_over or opened_zone(block) or (sentence.body and not sentence.marked("attribute", "numbered")):
                heading = []
            line = block.line
            yield heading
