"""Picks the blocks worth reading: those with a word about smoking, and the neighbours that may go on about it."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from smokeext.engine.layout.block import Block
from smokeext.engine.layout.cutter import Cutter
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.rules import Rule, Rulebook

_DIGIT = re.compile(r"\d")
_PHRASE = re.compile(r"[^,;:()]+")
_NOT_LETTER = re.compile(r"[\W\d_]")
_ASCII_LETTERS = bytes(code if chr(code).isalpha() else 32 for code in range(128)).ljust(256)
_FOLLOW_FOR = 3  # blocks after the last one worth reading
_LONGEST_CHAIN = 12  # blocks after a smoking word
_LEAD_BY = 2
_STRANGE = 2  # words of a phrase that no rule knows
_SHORT = 40  # characters


class Scan:
    """Anchors make a block worth reading. So do sequels in a note with an anchor, and follow-ons just after one.

    A context word (a relative, alcohol) counts only before such a block, whose "he" or "quit" it may explain.
    """

    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self.cutter = Cutter(rulebook, lexicon)
        self._lexicon = lexicon
        lists = lexicon.lists
        terms = rulebook.of_kind("terms")
        others = [rule for rule in terms if rule.means in lists["other_product"]]
        smoking = [rule for rule in terms if rule.means in lists["smoking_term"] or (rule.site and rule not in others)]
        smoking += [rule for rule in rulebook.of_kind("labels") if rule.site]
        anchors = self._with_words_of(smoking, lists["scan_anchor"], frozenset())
        context = self._with_words_of(others, lists["scan_context"] | lists["relative"], anchors)
        following = [rule for rule in terms if rule.means not in {"alcohol", "other", "look_alike"} or rule.site]
        following += [rule for rule in rulebook.of_kind("markers", "modifiers") if rule.site]
        follow_ons = self._with_words_of(
            following, lists["scan_follow_on"] | lists["month"] | lists["time_unit"], anchors
        )
        self._anchors, self._context, self._follow_ons = map(self._as_written, (anchors, context, follow_ons))
        self._anchors -= lists["scan_never_anchor"]
        self._plain = self._as_written(lists["neutral"] | lists["ones"] | lists["teens"] | lists["tens"])
        self._commonplace = self._as_written(lists["scan_commonplace"] | lists["month"] | lists["time_unit"])
        phrased = rulebook.of_kind("terms", "modifiers", "markers", "labels")
        known = {word for rule in phrased for words in lexicon.expand(rule) for word in words}
        self._known = self._plain | self._follow_ons | self._as_written(frozenset(known))
        self._hit_words = self._anchors | self._as_written(lists["scan_sequel"])

    def _with_words_of(self, rules: Iterable[Rule], given: frozenset[str], enough: frozenset[str]) -> frozenset[str]:
        """The given words, and the most telling word of each phrase that has none of them nor of `enough`."""
        found, neutral = set(given), self._lexicon.lists["neutral"]
        for rule in rules:
            for words in self._lexicon.expand(rule):
                telling = [word for word in words if word.isalpha() and (rule.site or word not in neutral)]
                if telling and found.isdisjoint(words) and enough.isdisjoint(words):
                    found.add(max(telling, key=lambda word: (word not in neutral, len(word))))
        return frozenset(found)

    def _as_written(self, words: frozenset[str]) -> frozenset[str]:
        spellings = self._lexicon.spellings.items()
        return words | {variant for variant, meant in spellings if variant.isalpha() and not words.isdisjoint(meant)}

    def blocks(self, text: str) -> list[Block]:
        # The text with a space for all but letters: splitting that is several times quicker than a regex.
        letters = text.encode().translate(_ASCII_LETTERS).decode() if text.isascii() else _NOT_LETTER.sub(" ", text)
        words = set(letters.split())
        if words.isdisjoint(self._anchors):
            return []
        padded = f" {letters} "
        hits = sorted([at for word in words & self._hit_words for at in _find(padded, f" {word} ")])
        blocks = self.cutter.cut(text, words, hits)
        chosen: set[int] = set()
        last_position, last_hit = -_FOLLOW_FOR - 1, 0
        for index, block in enumerate(blocks):
            distance = block.position - last_position
            if _holds(block, hits):
                last_position = last_hit = block.position
            elif distance <= _FOLLOW_FOR and self._may_follow(text, letters, block, distance):
                last_position = block.position if block.position - last_hit < _LONGEST_CHAIN else last_position
                if self._is_of_something_else(text, letters, block):
                    continue
            else:
                continue
            chosen.add(index)
            for earlier in range(max(0, index - _LEAD_BY), index):
                if earlier not in chosen and not self._context.isdisjoint(_words_of(letters, blocks[earlier])):
                    chosen.add(earlier)
        return [blocks[index] for index in sorted(chosen)]

    def _may_follow(self, text: str, letters: str, block: Block, distance: int) -> bool:
        words = _words_of(letters, block)
        if not self._follow_ons.isdisjoint(words):
            return True
        is_figure = block.end - block.start < _SHORT and _DIGIT.search(text, block.start, block.end)
        return distance == 1 and (bool(is_figure) or self._plain.issuperset(words))

    def _is_of_something_else(self, text: str, letters: str, block: Block) -> bool:
        """Whether its only follow-ons are commonplace ones among strange words: "continue current inhaler regimen"."""
        if block.label:
            return False
        telling = self._follow_ons.intersection(_words_of(letters, block))
        if not telling or not telling <= self._commonplace:
            return False
        for phrase in _PHRASE.finditer(text, block.start, block.end):
            words = letters[phrase.start() : phrase.end()].split()
            if not telling.isdisjoint(words) and len(set(words) - self._known) < _STRANGE:
                return False
        return True


def _holds(block: Block, hits: list[int]) -> bool:
    for start, end in (*block.label, (block.start, block.end)):
        at = bisect_left(hits, start)
        if at < len(hits) and hits[at] < end:
            return True
    return False


def _words_of(letters: str, block: Block) -> list[str]:
    words = letters[block.start : block.end].split()
    for start, end in block.label:
        words += letters[start:end].split()
    return words


def _find(text: str, piece: str) -> list[int]:
    found, at = [], text.find(piece)
    while at >= 0:
        found.append(at)
        at = text.find(piece, at + 1)
    return found
