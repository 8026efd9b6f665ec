"""Tells whether words are about the lungs, and which lobe they name."""

from collections.abc import Iterator, Sequence

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import JOINT, Word
from smokeext.findings.zones import Placed, opened_zone

LUNG, BODY = "lung", "body"
_ORGANS = {"lung_part": LUNG, "lung_adjective": LUNG, "body_part": BODY, "body_adjective": BODY, "body_finding": BODY}
_LOBES = {"RU": "RUL", "RM": "RML", "M": "RML", "RL": "RLL", "LU": "LUL", "LL": "LLL"}  # by side and level
_LONGEST_HEADING = 6  # words


class Organs:
    def __init__(self, lexicon: Lexicon) -> None:
        tables = lexicon.tables
        self._lobes, self._sides, self._levels = (tables[f"findings_{name}"] for name in ("lobe", "side", "level"))
        self._nouns = lexicon.lists["findings_lobe_noun"]

    def of(self, words: Sequence[Word]) -> list[str]:
        """LUNG or BODY for each organ named, in order. A lobe with a level ("upper lobe") is LUNG."""
        found = []
        for before, word in zip([None, *words], words, strict=False):
            if word.text in self._nouns and before and before.text in self._levels:
                found.append(LUNG)
            elif word.term and word.term.means in _ORGANS:
                found.append(_ORGANS[word.term.means])
        return found

    def side(self, words: Sequence[Word]) -> str:
        sides = {self._sides[word.text] for word in words if word.text in self._sides}
        return sides.pop() if len(sides) == 1 else ""

    def lobes(self, words: Sequence[Word], side: str = "") -> list[str]:
        """The lobes named, such as "RUL". `side` comes from a heading or another phrase, for "the upper lobe"."""
        found: list[str] = []
        levels: list[str] = []
        # Only the right lung has a middle lobe.
        side = "" if any(self._levels.get(word.text) == "M" for word in words) else side
        for word in words:
            if word.text in self._lobes:
                found.append(self._lobes[word.text])
            elif word.text in self._sides:
                side = self._sides[word.text]
            elif word.text in self._levels:
                levels.append(side + self._levels[word.text])
            elif word.text in self._nouns:
                found += [_LOBES[level] for level in levels if level in _LOBES]
                levels = []
        return found

    def headings(self, report: Sequence[Placed]) -> Iterator[list[Word]]:
        """For each sentence, the anatomy in its label, or in the label or the heading that it stands under."""
        heading: list[Word] = []
        line = paragraph = -1
        for sentence, _, _ in report:
            block, words = sentence.block, sentence.words
            is_bare = not sentence.body and block.line != line and len(words) < _LONGEST_HEADING
            is_bare = is_bare and words[-1].tag is not JOINT and all("anatomy" in w.traits or not w.term for w in words)
            named = [word for word in (words if is_bare else words[: sentence.body]) if "anatomy" in word.traits]
            is_row = sentence.marked("attribute", "numbered", within=range(sentence.body))
            if self.of(named):
                heading, paragraph = named, block.paragraph
            elif block.paragraph != paragraph or opened_zone(block) or (sentence.body and not is_row):
                heading = []
            line = block.line
            yield heading
