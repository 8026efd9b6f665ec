"""Joins hard-wrapped lines. Letter case plays no part, so an upper-case note reads like any other."""

import re
from bisect import bisect_left, bisect_right
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

from smokeext.engine.layout.block import BULLET
from smokeext.engine.layout.rows import RowCutter
from smokeext.engine.rulebook.lexicon import Lexicon

_LINE = re.compile(r"\S[^\n\u2028]*")
_ROW = (
    r"[^:.,;\n]{1,45}(?:, [a-z]{1,12}(?: [a-z]{1,12})?)?:(?!\d\d)|[^|\n]*\||[^\t\n]{1,45}\t"
    r"|[^.?\n]{1,90}\?|if [a-z]{2,3},|[a-z][a-z /]{1,30}[a-z] {3,}\S"
)
_SENTENCE_END = re.compile(r"\.(?<=[a-z\d)\"]\.)(?:\s|$)")
_LAST_WORD = re.compile(r"(?:(?:\d-?)?[a-z']+/?|\d+|\S)$")
_FIRST_WORD = re.compile(r"[a-z']+|\S+")
_WIDEST_WRAP = 135
_NARROWEST_WRAP = 30
_NARROWEST_NOTE = 24
_NARROWEST_FORM_WRAP = 58
_NEARLY_FULL = 0.8
# A line between these multiples of the usual length is taken to be two or three lines joined.
_LONGER, _JOINED = 1.2, 3.2
_FULL_LINES = 3  # this many full lines show that the whole note was wrapped


class Line(NamedTuple):
    start: int
    end: int


@cache
def _row_regex(openers: frozenset[str]) -> re.Pattern[str]:
    return re.compile("|".join([_ROW, *(f"{re.escape(opener)} " for opener in sorted(openers))]))


class Unwrapper:
    """Joins wrapped lines. A line is called "full" if the next word would not have fitted on it."""

    def __init__(self, text: str, lexicon: Lexicon, rows: RowCutter) -> None:
        self._text, self._lexicon, self._rows = text, lexicon, rows
        self._row = _row_regex(lexicon.lists["row_opener"])

    @cached_property
    def _note_width(self) -> int | None:
        """The width at which the whole note was wrapped, if it was."""
        lines = [line.rstrip() for line in self._text.split("\n")]
        lengths = sorted(map(len, lines))
        # Try the few longest lengths, since some lines may exceed the width: a pasted address, or two lines that were
        # joined to mend a hyphenated word.
        longest = lengths[::-1][: 1 + len(lines) // 15 + self._doubled(lengths)]
        widths = [width for width in longest if _NARROWEST_NOTE <= width <= _WIDEST_WRAP]
        if not widths:
            return None
        followed = [(len(line), after) for line, after in pairwise(lines) if after]
        ends = sorted([length for length, _ in followed])
        reaches = sorted([length + 1 + len(after.partition(" ")[0]) for length, after in followed])
        for width in widths:
            # The full lines are those that fit the width, less those whose next word would fit too.
            if bisect_right(ends, width) - bisect_right(reaches, width) >= max(_FULL_LINES, len(lines) // 8):
                return width
        return None

    @staticmethod
    def _doubled(lengths: list[int]) -> int:
        """How many lines are two or three times the usual length. Zero if the usual line is too short to be wrapped."""
        usual = lengths[2 * len(lengths) // 3]
        longer = bisect_left(lengths, _JOINED * usual) - bisect_right(lengths, _LONGER * usual)
        return longer if usual >= _NARROWEST_FORM_WRAP else 0

    def lines(self, start: int, end: int) -> list[Line]:
        """The lines of one paragraph, each wrapped line joined to the one that it continues."""
        text = self._text
        lines = [Line(m.start(), m.start() + len(m[0].rstrip())) for m in _LINE.finditer(text, start, end)]
        if len(lines) < 2:
            return lines
        joins = self._joins(lines, has_sentences=bool(_SENTENCE_END.search(text, start, end)))
        joined = [lines[0]]
        for line, following in pairwise(lines):
            if line in joins:
                joined[-1] = Line(joined[-1].start, following.end)
            else:
                joined.append(following)
        return joined

    def _joins(self, lines: list[Line], *, has_sentences: bool) -> set[Line]:
        text = self._text
        width = max([line.end - line.start for line in lines])
        wrap = self._note_width if width > _NARROWEST_FORM_WRAP else None
        if wrap and _NARROWEST_FORM_WRAP <= wrap < width < _JOINED * wrap:
            width = wrap
        # The longest row of a form always looks full, so it is no evidence of wrapping.
        is_narrow = width < _NARROWEST_FORM_WRAP and (self._note_width or 0) < _NARROWEST_FORM_WRAP
        is_form = is_narrow and 2 * sum(bool(self._row.match(text, *line)) for line in lines) >= len(lines)
        may_be_wrapped = width <= _WIDEST_WRAP and not is_form
        joins: set[Line] = set()
        stretched: dict[Line, int] = {}  # for each line that might run on, its length with the next word
        for line, following in pairwise(lines):
            if text[line.end - 1] in "?|" or "\u2028" in text[line.end : following.start]:
                continue
            if text[line.start] == "[" and text.find("]", line.start) == line.end - 1:
                continue  # a banner
            reach = line.end - line.start + 1 + len(text[following.start : following.start + 40].split(maxsplit=1)[0])
            is_full = may_be_wrapped and reach > _NEARLY_FULL * width and reach > (self._note_width or width)
            if BULLET.match(text, *following) or self._row.match(text, *following) or text[line.end - 1] == ":":
                if is_full and self._runs_into_row(line, following, has_sentences=has_sentences):
                    joins.add(line)
            else:
                stretched[line] = reach
                if (is_full and self._note_width) or self._cannot_stand_apart(line, following):
                    joins.add(line)
        # A word such as "never" that a narrow wrap left alone on its line.
        lone = {line for line in stretched if text[line.start : line.end] in self._lexicon.lists["negator"]}
        joins.update(line for before, line in pairwise(lines) if line in lone and before in joins)
        open_ended = [reach for line, reach in stretched.items() if text[line.end - 1] != "."]
        nearly_full = sum(reach > _NEARLY_FULL * width for reach in open_ended)
        is_prose = has_sentences and 3 * nearly_full >= 2 * len(open_ended)
        if may_be_wrapped and (is_prose or (len(open_ended) > 1 and min(open_ended) > width >= _NARROWEST_WRAP)):
            joins.update(line for line, reach in stretched.items() if reach > _NEARLY_FULL * width)
        return joins

    def _runs_into_row(self, line: Line, following: Line, *, has_sentences: bool) -> bool:
        """Whether a full line continues in the next, although that looks like a new row or a bullet."""
        text = self._text
        if text[line.end - 1] == ":":
            return not (BULLET.match(text, *following) or self._rows.opens_with_label(text, *following))
        if not has_sentences and "?" in text[line.start : line.end]:
            return False  # a question with its answer
        if "|" in text[following.start : following.end] or text[following.start] in "-*•":
            return False
        if self._cannot_stand_apart(line, following) and not self._rows.opens_with_label(text, *following):
            return True
        return (has_sentences or bool(self._note_width)) and self._rows.splits_label(text, line.end, following.end)

    def _cannot_stand_apart(self, line: Line, following: Line) -> bool:
        text, lists = self._text, self._lexicon.lists
        last = _LAST_WORD.search(text, max(line.start, line.end - 20), line.end)
        first = _FIRST_WORD.match(text, *following)
        if not last or not first or text.endswith("/", line.start, last.start() - (last[0][-1] == "/")):
            return False
        if "_".join(text[max(line.start, line.end - 20) : line.end].split()[-2:]) in lists["closing_pair"]:
            return False
        if text[line.start : last.start()].rstrip().endswith((":", "?")):
            return False  # a one-word answer
        ending, opening = self._lexicon.spell(last[0])[-1], self._lexicon.spell(first[0])[0]
        if len(ending) == 4 and ending.isdigit() and opening in lists["figure_label_opener"]:
            return False  # a year, and then a label that starts with a unit
        splits_figure = (ending.isdigit() and opening in lists["unit"]) or (
            (opening[0].isdigit() or opening in lists["previous"] or opening in lists["hedge"])
            and ending in lists["counted"]
        )
        after = _FIRST_WORD.findall(text, following.start, min(following.end, following.start + 12))[1:2]
        is_rate = ending.isdigit() and opening in lists["indefinite_article"] and not lists["period"].isdisjoint(after)
        before = text[max(line.start, last.start() - 20) : last.start()].split()[-1:]
        is_determiner = ending in lists["fresh_start"] and not lists["dangling"].isdisjoint(before)  # "with no"
        return (
            splits_figure
            or is_rate
            or (is_determiner and before[0].isalpha() and before[0] not in lists["reporting"])
            or ending in lists["dangling"]
            or (ending != "." and opening in lists["continuing"])
        )
