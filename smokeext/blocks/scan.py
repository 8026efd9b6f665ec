"""Picks the blocks worth reading: those with a word about smoking, and the neighbours that may go on about it."""

import re
from bisect import bisect_left

from smokeext.blocks.block import Block
from smokeext.blocks.cutter import WORD, Cutter
from smokeext.rulebook.lexicon import Lexicon
from smokeext.rulebook.rules import Rulebook

_DIGIT = re.compile(r"\d")
_FOLLOW_FOR = 3  # blocks after the last one worth reading
_LEAD_BY = 2


class Scan:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self.cutter = Cutter(rulebook, lexicon)
        lists = lexicon.lists
        anchors = set(lists["scan_anchor"])
        context = set(lists["scan_context"] | lists["relative"])
        follow_ons = set(lists["scan_follow_on"] | lists["month"] | lists["time_unit"])
        for rule in rulebook.of_kind("terms", "labels", "markers", "modifiers"):
            if rule.kind == "terms" and rule.means in lists["other_product"]:
                found = context
            elif rule.kind in {"terms", "labels"} and (rule.site or rule.means in lists["smoking_term"]):
                found = anchors
            elif rule.site or rule.kind == "terms":
                found = follow_ons
            else:
                continue
            for words in lexicon.expand(rule):
                spelled = [word for word in words if word.isalpha()]
                if spelled and found.isdisjoint(spelled) and (found is anchors or anchors.isdisjoint(spelled)):
                    found.add(max(spelled, key=lambda word: (word not in lists["neutral"], len(word))))

        def as_written(words: set[str]) -> set[str]:
            variants = {variant for variant, meant in lexicon.spellings.items() if not words.isdisjoint(meant)}
            return words | {variant for variant in variants if variant.isalpha()}

        self._anchors = as_written(anchors)
        self._sequels = as_written(set(lists["scan_sequel"]))
        self._context = as_written(context)
        self._follow_ons = as_written(follow_ons) | self._context

    def blocks(self, text: str) -> list[Block]:
        words = set(WORD.findall(text))
        if words.isdisjoint(self._anchors):
            return []
        hits = sorted(
            at for word in words if word in self._anchors or word in self._sequels for at in _find(text, word)
        )
        blocks = self.cutter.cut(text, words, hits)
        chosen: set[int] = set()
        last_position, last_hit = -_FOLLOW_FOR - 1, 0
        for index, block in enumerate(blocks):
            spans = (*block.label, (block.start, block.end))
            if any(bisect_left(hits, end) > bisect_left(hits, start) for start, end in spans):
                chosen.add(index)
                last_position = last_hit = block.position
                for earlier in range(max(0, index - _LEAD_BY), index):
                    if earlier not in chosen and self._has(text, blocks[earlier], self._context):
                        chosen.add(earlier)
            elif block.position - last_position <= _FOLLOW_FOR:
                is_next = block.position - last_position == 1
                if self._has(text, block, self._follow_ons) or (is_next and self._is_short_figure(text, block)):
                    chosen.add(index)
                    # The further from a smoking word, the less a chain of follow-ons is worth following.
                    last_position = block.position if block.position - last_hit < 4 * _FOLLOW_FOR else last_position
        return [blocks[index] for index in sorted(chosen)]

    @staticmethod
    def _has(text: str, block: Block, words: set[str]) -> bool:
        spans = (*block.label, (block.start, block.end))
        return any(not words.isdisjoint(WORD.findall(text, start, end)) for start, end in spans)

    @staticmethod
    def _is_short_figure(text: str, block: Block) -> bool:
        return block.end - block.start < 40 and bool(_DIGIT.search(text, block.start, block.end))


def _find(text: str, word: str) -> list[int]:
    found, at = [], text.find(word)
    while at >= 0:
        if not text[at - 1 : at].isalpha() and not text[at + len(word) : at + len(word) + 1].isalpha():
            found.append(at)
        at = text.find(word, at + len(word))
    return found
