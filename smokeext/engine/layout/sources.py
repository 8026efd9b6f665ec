"""Marks the blocks that were copied forward or are dated in the past."""

import re
from bisect import bisect_right

from smokeext.engine.layout.block import Block, Source
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import SourceRule
from smokeext.engine.rulebook.lexicon import Lexicon

_DATE = (
    r"\d{4}-\d\d-\d\d|\d\d?[/-]\d\d?[/-]\d{2,4}|\d\d?/\d{4}"
    r"|(?:\d\d?[ -])?(?:MONTH)[a-z]{0,6}\.?[\s-](?:\d\d?,?\s)?\d{4}"
    r"|(?<!\d)(?:19|20)\d\d(?!\d)"
)
_BANNER = re.compile(r"[\[(*=<-]")
_DATE_REACH, _DATE_AT_ONCE = 60, 14  # characters from a marker to its date
_DATE_BEFORE = 22
_LONGEST_BANNER = 130


class SourceFinder:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        rules = rulebook.of(SourceRule)
        self._date = re.compile(_DATE.replace("MONTH", "|".join(sorted(name[:3] for name in lexicon.lists["month"]))))
        self._rules = {words: rule for rule in rules for words in lexicon.expand(rule, respell=False)}
        wordings = sorted(self._rules, key=lambda words: (-len(words), words))
        by_first: dict[str, list[str]] = {}
        self._last_words: dict[str, set[str]] = {}
        for first, *rest in wordings:
            self._last_words.setdefault(first, set()).add(rest[-1] if rest else first)
            by_first.setdefault(first, []).append("".join(rf"[\s-]{{1,9}}{re.escape(word)}" for word in rest))
        self._regexes = {
            first: re.compile(rf"{re.escape(first)}(?:{'|'.join(rests)})(?![a-z])") for first, rests in by_first.items()
        }

    def markers(self, text: str, words: set[str], blocks: list[Block]) -> dict[int, list[Source]]:
        """The markers in each block that has any, by the block's index."""
        firsts = [block.first for block in blocks]
        present = words & self._regexes.keys() if blocks else ()
        regexes = [self._regexes[first] for first in present if not words.isdisjoint(self._last_words[first])]
        start, end = min(firsts, default=0), max([block.end for block in blocks], default=0) + _LONGEST_BANNER
        matches = [match for regex in regexes for match in regex.finditer(text, start, end)]
        markers: dict[int, list[Source]] = {}
        for match in sorted(matches, key=lambda m: (m.start(), -m.end())):
            index = bisect_right(firsts, match.start()) - 1
            rule = self._rules.get(tuple(match[0].replace("-", " ").split()))
            starts_word = not text[match.start() - 1 : match.start()].isalpha()
            if rule and starts_word and index >= 0 and match.start() < blocks[index].end:
                reach = _DATE_REACH if rule.means == "copied" else _DATE_AT_ONCE
                written = self._date.search(text, match.end(), min(blocks[index].end, match.end() + reach + 20))
                date = written.span() if written and written.start() - match.end() <= reach else None
                if date is None and rule.means == "copied" and text[match.start() - 1] in "([":
                    # "HPI of 8/3/2021 (carried forward)".
                    written = self._date.search(text, max(firsts[index], match.start() - _DATE_BEFORE), match.start())
                    date = written.span() if written else None
                if date or rule.means != "dated":
                    markers.setdefault(index, []).append(Source(rule.means, rule.id, match.span(), date))
        return markers

    def mark(self, text: str, words: set[str], blocks: list[Block]) -> None:
        markers = self.markers(text, words, blocks)
        for index, found in markers.items():
            old = [source for source in found if source.kind in {"copied", "dated"}]
            if old and not any(source.kind == "ended" for source in found):
                source = old[0]._replace(date=next((source.date for source in old if source.date), None))
                cover = _footed(text, blocks, index, source)
                for covered in cover or range(index, _end_of_cover(text, blocks, index, source, markers)):
                    blocks[covered].source = source


def _footed(text: str, blocks: list[Block], index: int, source: Source) -> range | None:
    """The blocks of a paragraph that ends in a bracketed date, such as "(last reviewed 2/2023)"."""
    foot = blocks[index]
    is_last = index + 1 == len(blocks) or blocks[index + 1].paragraph != foot.paragraph
    if not (is_last and source.kind == "dated" and text[foot.start : foot.start + 1] == "(" and not foot.label):
        return None
    first = index
    while first and blocks[first - 1].paragraph == foot.paragraph:
        first -= 1
    return range(first, index + 1) if first < index else None


def _end_of_cover(text: str, blocks: list[Block], index: int, source: Source, markers: dict[int, list[Source]]) -> int:
    """The end of the blocks that a marker covers.

    In a heading it covers the paragraph under it, in a label its line, and in prose its sentence.
    """
    head, end = blocks[index], index + 1
    in_label = source.marker[0] < head.start
    is_banner = head.end - head.start < _LONGEST_BANNER and (
        _BANNER.match(text, head.start) or text[head.end - 1] not in '."'
    )
    has_own_line = not head.label or "\n" in text[head.label[-1][1] : head.start]
    if end == len(blocks) or not (in_label or (is_banner and has_own_line)):
        return end
    stands_alone = blocks[end].line != head.line and (head.start == head.end or not in_label)
    is_heading = stands_alone or (in_label and "\n" in text[head.label[-1][1] : head.start])
    paragraph = blocks[end].paragraph if stands_alone and blocks[end].position == head.position + 1 else head.paragraph
    section = blocks[end].section
    while end < len(blocks) and end not in markers:
        block = blocks[end]
        is_under = block.line == head.line or (is_heading and block.paragraph == paragraph)
        if not is_under or (
            block.section != section and (source.kind == "dated" or block.section in {"plan", "addendum"})
        ):
            break
        end += 1
    return end
