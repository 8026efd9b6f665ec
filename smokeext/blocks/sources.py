"""Marks the blocks that were copied forward or are dated in the past."""

import re
from bisect import bisect_right

from smokeext.blocks.block import Block, Source
from smokeext.rulebook.lexicon import Lexicon
from smokeext.rulebook.rules import Rulebook

_DATE = re.compile(
    r"\d{4}-\d\d-\d\d|\d\d?[/-]\d\d?[/-]\d{2,4}|\d\d?/\d{4}"
    r"|(?:\d\d?[ -])?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?[\s-](?:\d\d?,?\s)?\d{4}"
    r"|(?<!\d)(?:19|20)\d\d(?!\d)"
)
_BANNER = re.compile(r"[\[(*=<-]")
_DATE_REACH = 60


class SourceFinder:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        rules = rulebook.of_kind("sources")
        self._rules = {words: rule for rule in rules for words in lexicon.expand(rule, respell=False)}
        wordings = sorted(self._rules, key=lambda words: (-len(words), words))
        by_first: dict[str, list[str]] = {}
        for first, *rest in wordings:
            by_first.setdefault(first, []).append("".join(rf"[\s-]{{1,9}}{re.escape(word)}" for word in rest))
        self._regexes = {
            first: re.compile(rf"{re.escape(first)}(?:{'|'.join(rests)})(?![a-z])") for first, rests in by_first.items()
        }

    def marked(self, text: str, words: set[str], blocks: list[Block]) -> list[Block]:
        """A marker in a heading covers the paragraph under it; in a label, its line; in prose, its sentence."""
        matches = [m for first in words & self._regexes.keys() for m in self._regexes[first].finditer(text)]
        firsts = [block.first for block in blocks]
        markers: dict[int, list[Source]] = {}
        for match in sorted(matches, key=lambda m: (m.start(), -m.end())):
            index = bisect_right(firsts, match.start()) - 1
            rule = self._rules.get(tuple(re.split(r"[\s-]+", match[0])))
            if (
                rule is None
                or index < 0
                or match.start() >= blocks[index].end
                or text[match.start() - 1 : match.start()].isalpha()
            ):
                continue
            reach = 14 if rule.means == "dated" else _DATE_REACH
            written = _DATE.search(text, match.end(), min(blocks[index].end, match.end() + reach + 20))
            date = written.span() if written and written.start() - match.end() <= reach else None
            if date or rule.means != "dated":
                markers.setdefault(index, []).append(Source(rule.means, rule.id, match.span(), date))
        if not markers:
            return blocks
        result = list(blocks)
        for index, found in markers.items():
            source = next((s for s in found if s.kind == "ended"), found[0])
            if source.kind not in {"ended", "today"}:
                date = next((s.date for s in found if s.date), None)
                for covered in self._covered(text, blocks, index, source, markers):
                    result[covered] = blocks[covered]._replace(source=source._replace(date=date))
        return result

    def _covered(
        self, text: str, blocks: list[Block], index: int, source: Source, markers: dict[int, list[Source]]
    ) -> range:
        head = blocks[index]
        in_label = source.marker[0] < head.start
        ends_line = index + 1 == len(blocks) or blocks[index + 1].line != head.line
        is_banner = not head.label and (_BANNER.match(text, head.start) or text[head.end - 1] not in '."')
        if not in_label and not (is_banner and head.end - head.start < 130):
            return range(index, index + 1)
        # A label whose value starts on the next line is a heading too.
        heads_paragraph = (ends_line and not in_label) or (in_label and "\n" in text[head.label[-1][1] : head.start])
        heads_paragraph = heads_paragraph or (ends_line and head.start == head.end)
        end, paragraph, section = index + 1, head.paragraph, None
        if heads_paragraph and head.start == head.end or not in_label:
            paragraph = blocks[end].paragraph if end < len(blocks) and blocks[end].position == head.position + 1 else -1
        while end < len(blocks) and end not in markers:
            block = blocks[end]
            section = section or block.section
            if block.line != head.line and not (heads_paragraph and block.paragraph == paragraph):
                break
            if block.section != section and block.section in {"plan", "addendum"}:
                break
            end += 1
        return range(index, end)
