"""Joins hard-wrapped lines. Letter case plays no part, so an upper-case note reads like any other."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from smokeext.rulebook.lexicon import Lexicon

_LINE = re.compile(r"[^\s][^\n\u2028]*")
BULLET = re.compile(r"(?:[-*•>]+(?=\s)|[•]|#+|\(?\d{1,2}[.)](?=\s+\D)|[a-z][.)](?=\s)|[=*_-]{3,})\s*")
_ROW = re.compile(r"[^:.,;\n]{1,45}:(?!\d\d)|[^|\n]*\||[^\t\n]{1,45}\t|[^.?\n]{1,90}\?")
_SENTENCE_END = re.compile(r"[a-z\d)\"]\.(?:\s|$)")
_LAST_WORD = re.compile(r"(?:[a-z']+/?|\d+|\S)$")
_FIRST_WORD = re.compile(r"[a-z']+|\S+")
_WIDEST_WRAP = 135
_FULL_SHARE = 0.8


class Line(NamedTuple):
    start: int
    end: int


def logical_lines(
    text: str, start: int, end: int, lexicon: Lexicon, splits_label: Callable[[Line, Line], bool]
) -> list[Line]:
    """The lines of one paragraph, each wrapped line joined to the one that it continues."""
    lines = [Line(m.start(), m.start() + len(m[0].rstrip())) for m in _LINE.finditer(text, start, end)]
    if len(lines) < 2:
        return lines
    width = max(line.end - line.start for line in lines)
    bullets = sum(text[line.start] == "-" for line in lines)
    # For each line that might run on: how long it would be with the next word.
    stretched: dict[Line, int] = {}
    joins: set[Line] = set()
    for line, following in pairwise(lines):
        if text[line.end - 1] in ":?|" or "\u2028" in text[line.end : following.start]:
            continue
        first_word = text[following.start : following.start + 40].split(maxsplit=1)[0]
        reach = line.end - line.start + 1 + len(first_word)
        if BULLET.match(text, following.start, following.end) and not (
            first_word == "-" and reach > width and bullets == 1
        ):
            continue
        if _ROW.match(text, following.start, following.end):
            if reach > width and splits_label(line, following):
                joins.add(line)
            continue
        stretched[line] = reach
        if _cannot_stand_apart(text, line, following, lexicon):
            joins.add(line)
    if width <= _WIDEST_WRAP:
        open_ended = [reach for line, reach in stretched.items() if text[line.end - 1] != "."]
        full = sum(reach > _FULL_SHARE * width for reach in open_ended)
        is_prose = _SENTENCE_END.search(text, start, end) and 3 * full >= 2 * len(open_ended)
        if is_prose or (len(open_ended) > 1 and min(open_ended) > width):
            joins.update(line for line, reach in stretched.items() if reach > _FULL_SHARE * width)
    joined = [lines[0]]
    for line, following in pairwise(lines):
        if line in joins:
            joined[-1] = Line(joined[-1].start, following.end)
        else:
            joined.append(following)
    return joined


def _cannot_stand_apart(text: str, line: Line, following: Line, lexicon: Lexicon) -> bool:
    last = _LAST_WORD.search(text[max(line.start, line.end - 20) : line.end])
    first = _FIRST_WORD.match(text, following.start, following.end)
    if not last or not first or text[line.end - 3 : line.end] == "n/a":
        return False
    ending, opening = lexicon.spell(last[0])[-1], lexicon.spell(first[0])[0]
    is_answer = text[line.start : line.end - len(last[0])].rstrip().endswith((":", "?"))
    if is_answer or text[line.start : line.end].endswith(("ever since", "none since")):
        return False
    splits_figure = (ending.isdigit() and opening == "cigarette") or (
        opening[0].isdigit() and ending in lexicon.lists["counted"]
    )
    if ending in lexicon.lists["dangling"] or splits_figure:
        return True
    return ending != "." and opening in lexicon.lists["continuing"]
