"""Cuts a note into blocks that know their label, section and source."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from smokeext.engine.layout.block import BULLET, Block, Span
from smokeext.engine.layout.lines import Line, Unwrapper
from smokeext.engine.layout.rows import RowCutter, Stretch
from smokeext.engine.layout.sources import SourceFinder
from smokeext.engine.layout.tables import cells_of, is_header, is_list, table_rows
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Label, Section
from smokeext.engine.rulebook.lexicon import Lexicon

WORD = re.compile(r"[^\W\d_]+")
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n\s*")
_LONE_ROW = re.compile(r"[^:?\n]{1,40}[:?][^\n.]{1,30}(?:\.\d+)?[ \t]*(?:\n[ \t]*\n|\s*$)")
_HEADING_LENGTH = 130
_TRAILS_FOR = 500  # characters
# Added to `position` for a skipped paragraph, so that the blocks on either side do not count as neighbours.
_SKIPPED = 10


class Cutter:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self.rows = RowCutter(rulebook, lexicon)
        self.sources = SourceFinder(rulebook, lexicon)

    def cut(self, text: str, words: set[str] | None = None, around: Sequence[int] | None = None) -> list[Block]:
        """The blocks of a view's text.

        `around` is a sorted list of offsets. If it is given, only the paragraphs that hold one are cut, with their
        headings.
        """
        paragraphs = list(_paragraphs(text))
        wanted = [around is None or bisect_left(around, end) > bisect_left(around, start) for start, end in paragraphs]
        unwrapper = Unwrapper(text, self._lexicon, self.rows)
        blocks: list[Block] = []
        position = line_number = 0
        section, heading = "", None
        for number, (start, end) in enumerate(paragraphs):
            is_short = end - start < _HEADING_LENGTH
            leads = is_short and number + 1 < len(wanted) and wanted[number + 1]
            follows = number > 0 and wanted[number - 1] and start - paragraphs[number - 1][0] < _HEADING_LENGTH
            if not (wanted[number] or leads or follows):
                position, section = position + _SKIPPED, ""
                continue
            # A blank line ends a family section, unless the section has only had its heading so far.
            if section == "family" and blocks and blocks[-1].end > blocks[-1].start:
                section = ""
            for line, rows in self._lines(text, unwrapper, start, end, around):
                line_number += 1
                inline_family = False
                for row in rows:
                    if opened := self._section(text, row):
                        section, heading = opened[0].means, (opened[0].id, opened[1])
                        inline_family = section == "family" and row.end > row.start
                    elif (
                        section == "family" and row.label and not inline_family and not self._names_relative(text, line)
                    ):
                        section = ""
                    position += 1
                    blocks.append(
                        Block(*row, position, line_number, number, section, heading if section else None, None)
                    )
                section = "" if inline_family else section
        blocks = self._paired(text, blocks)
        self.sources.mark(text, set(WORD.findall(text)) if words is None else words, blocks)
        return blocks

    def _lines(
        self, text: str, unwrapper: Unwrapper, start: int, end: int, around: Sequence[int] | None
    ) -> Iterator[tuple[Line, list[Stretch]]]:
        if around and (last := bisect_left(around, end)) and around[last - 1] >= start:
            # To save time, lines far below the paragraph's last offset of interest are skipped.
            cut_off = text.find("\n", around[last - 1] + _TRAILS_FOR, end)
            end = cut_off if cut_off > 0 else end
        lines = unwrapper.lines(start, end)
        cells = [cells_of(text, line) for line in lines]
        header: list[Span] | None = None
        for index, line in enumerate(lines):
            opens_table = index + 1 < len(lines) and cells[index + 1] and not (index and cells[index - 1])
            is_alone = not (opens_table or (index and cells[index - 1]))
            if not cells[index] or (is_alone and is_list(text, line, cells[index], self.rows)):
                header = None
                yield line, self.rows.rows(text, *line)
            elif opens_table and is_header(text, cells[index], self.rows):
                header = cells[index]
            else:
                yield line, list(table_rows(text, cells[index], header, self.rows))

    def _names_relative(self, text: str, line: Line) -> bool:
        return not self._lexicon.lists["relative"].isdisjoint(WORD.findall(text, *line))

    def _section(self, text: str, row: Stretch) -> tuple[Section, Span] | None:
        start, end = row.label[0] if row.label else (row.start, row.end)
        if end - start > 60 or (not row.label and text[end - 1 : end] == "."):
            return None
        bracket = text.find("(", start, end)
        rule = self.rows.known_label(text, start, bracket if bracket > start else end)
        return (rule, (start, end)) if type(rule) is Section else None

    def _paired(self, text: str, blocks: list[Block]) -> list[Block]:
        """Gives a question, or a label that stands alone, the answer that follows it."""
        paired, joined = blocks[:1], 0
        for block in blocks[1:]:
            asking = paired[-1]
            if label := self._label_for(text, asking, block):
                joined += 1
                asking.start, asking.end, asking.label, asking.line = block.start, block.end, label, block.line
            else:
                block.position -= joined
                paired.append(block)
        return paired

    def _label_for(self, text: str, asking: Block, block: Block) -> tuple[Span, ...]:
        if block.is_question or (block.paragraph != asking.paragraph and not asking.is_question):
            return ()
        if block.label:
            is_reply = asking.is_question and text[slice(*block.label[0])].strip() in self._lexicon.lists["speaker"]
            return asking.label if is_reply and asking.start == asking.end else ()
        if asking.label:
            return asking.label if asking.start == asking.end and not asking.is_cell else ()
        is_bare_line = asking.line != block.line and text[asking.end - 1] != "."
        is_item = is_bare_line and BULLET.match(text, text.rfind("\n", 0, block.start) + 1) is not None
        rule = self.rows.known_label(text, asking.start, asking.end) if is_bare_line and not is_item else None
        is_answered = is_bare_line and text[block.start : block.end] in self.rows.replies
        return ((asking.start, asking.end),) if is_answered or type(rule) is Label else ()


def _paragraphs(text: str) -> Iterator[Span]:
    """The span of each paragraph. The rows of a double-spaced form count as one paragraph."""
    start = piece = 0
    for gap in _PARAGRAPH_BREAK.finditer(text):
        if not (_LONE_ROW.match(text, piece) and _LONE_ROW.match(text, gap.end())):
            yield start, gap.start()
            start = gap.end()
        piece = gap.end()
    yield start, len(text)
