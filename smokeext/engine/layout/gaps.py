"""Restores the line breaks of a note whose export replaced each with two spaces (and a blank line with four).

Typists also leave double spaces: after full stops and colons, by accident, and to line up columns. Those are left
alone. A restored break that only wrapped a line is joined again later, like any other.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smokeext.engine.layout.block import BULLET
from smokeext.engine.layout.edits import Edit

_GAP = re.compile(r"(?<=\S) {2,}+(?=\S)")
_BLANK_LINE = 4  # spaces
_NEARLY_ALL = 0.8
_FEWEST_DOUBLED = 4  # gaps
_ONE_SPACE_AFTER_STOP = re.compile(r"[.?](?<=[a-z]{4}.) [a-z]", re.IGNORECASE)
_ONE_SPACE_AFTER_COLON = re.compile(r": \S")
_STOP = re.compile(r"[.?!][\"')]?(?: |$)")
_LABEL = re.compile(r"[^:.,;]{1,45}:(?!\d)")
_BOX = re.compile(r"[\[(] ?[x✓✔√*_ ] ?[\])]|\[\]|[☒☑☐□]", re.IGNORECASE)
_OUTER_BARS = re.compile(r"\|  +\|")
_FIGURE = re.compile(r"\d[\d./-]*+(?<!\.)")
_ANSWER = re.compile(r"(?:yes|no|y|n|none|never|former|current|denies|denied)\.?", re.IGNORECASE)


class _Gap(NamedTuple):
    start: int
    end: int
    before: str  # the text since the previous gap
    after: str  # the text up to the next gap

    @property
    def width(self) -> int:
        return self.end - self.start

    @property
    def mark(self) -> str:
        return self.before[-1]

    @property
    def opens_item(self) -> bool:
        return bool(BULLET.match(self.after[:12].lower()))

    @property
    def opens_row(self) -> bool:
        return self.opens_item or bool(_LABEL.match(self.after))


def spaced_breaks(text: str) -> Iterator[Edit]:
    if "\n" in text.strip() or "\r" in text.strip() or "  " not in text:
        return
    pieces = _GAP.split(text.strip())
    gaps = [_Gap(*gap.span(), pieces[at], pieces[at + 1]) for at, gap in enumerate(_GAP.finditer(text))]
    if _doubles_every_space(text, gaps):
        yield from (Edit(gap.start, gap.end, " " * (gap.width // 2)) for gap in gaps)
    else:
        yield from _breaks(text, list(_outside_rows(text, gaps)))


def _doubles_every_space(text: str, gaps: list[_Gap]) -> bool:
    """Whether every space in the note was doubled, so that the gaps are not line breaks.

    A form with one word on each line looks the same, but is short or has its words capitalised.
    """
    is_list = len(gaps) < _FEWEST_DOUBLED or sum(gap.after.istitle() for gap in gaps) > len(gaps) / 2
    return not is_list and len(gaps) > _NEARLY_ALL * (len(text.split()) - 1)


def _breaks(text: str, gaps: list[_Gap]) -> Iterator[Edit]:
    """Turns gaps into line breaks, except after stops or colons where this typist always leaves two spaces."""
    single_colons = len(_ONE_SPACE_AFTER_COLON.findall(text))
    has_single_stops = bool(_ONE_SPACE_AFTER_STOP.search(text))
    had_lines = _had_lines(text, gaps, has_single_stops=has_single_stops)
    doubles_colons = sum(gap.mark == ":" for gap in gaps) > single_colons
    doubles_stops = not has_single_stops and (not had_lines or (doubles_colons and not single_colons))
    in_prose = _in_prose(gaps)
    for gap in gaps:
        if gap.width >= _BLANK_LINE:
            sign = "\n\n" if _parts_paragraphs(gap) else "\n"
        elif gap.mark == ":" and doubles_colons:
            sign = "\n" * gap.opens_item
        elif gap.mark in ".?" and doubles_stops:
            sign = "\n" * gap.opens_row
        elif gap.mark == "-" and gap.before[-2:-1].isalpha():
            sign = "\n"  # a word that a wrap split
        else:
            sign = " " if gap.start in in_prose else "\n" * had_lines
        if sign:
            yield Edit(gap.start, gap.end, sign)


def _outside_rows(text: str, gaps: list[_Gap]) -> Iterator[_Gap]:
    """The gaps that could be line breaks: not those within a table row or a checkbox row, or before a figure."""
    has_outer_bars = bool(_OUTER_BARS.search(text))
    in_barred_row = text.lstrip().startswith("|")
    for gap in gaps:
        if gap.after[0] == "|":
            is_inside = gap.mark != "|" and (in_barred_row or not has_outer_bars)
        elif gap.mark == "|":
            is_inside = not in_barred_row or "|" in gap.after
        elif _BOX.match(gap.after):
            is_inside = gap.width != _BLANK_LINE and (gap.mark in ":?" or bool(_BOX.match(gap.before)))
        else:
            is_inside = (gap.mark.isalpha() or gap.mark == ")") and bool(_FIGURE.fullmatch(gap.after))
        if not is_inside:
            in_barred_row = gap.after[0] == "|"
            yield gap


def _had_lines(text: str, gaps: list[_Gap], *, has_single_stops: bool) -> bool:
    """Whether the note evidently had line breaks: it has gaps that a typist's habit or slip would not explain."""
    loose = [gap for gap in gaps if gap.mark not in ".?:"]
    has_case = not text.isupper()
    return (
        any(gap.width >= _BLANK_LINE and gap.mark != ":" for gap in gaps)
        or any(gap.opens_row or (has_case and gap.after[0].isupper()) for gap in loose)
        or (len(loose) > 1 and not text.rstrip().endswith("."))
        or (has_single_stops and len(gaps) > 2 * len(loose))
    )


def _in_prose(gaps: list[_Gap]) -> set[int]:
    """The offsets of gaps in the middle of an ordinary sentence (capital, lower case, full stop). These are spaces."""
    found: set[int] = set()
    run: list[int] = []
    for gap in gaps:
        goes_on = gap.after[0].islower() or (bool(run) and gap.after[0].isdigit())
        is_open = gap.mark not in ".?:" and (run or _STOP.split(gap.before)[-1][:2].istitle())
        if goes_on and is_open and not gap.opens_row:
            run.append(gap.start)
            if _STOP.search(gap.after) or " " not in gap.before:  # one word, as in "Never  married", needs no stop
                found.update(run)
                del run[:-1]
        else:
            run.clear()
    return found


def _parts_paragraphs(gap: _Gap) -> bool:
    """Whether a wide gap is a blank line, rather than one break with an indent or the space before an answer."""
    if gap.mark == ".":
        return True
    if gap.mark == ":" or _ANSWER.fullmatch(gap.after):
        return False
    if gap.width == _BLANK_LINE:
        return not gap.after.startswith(("• ", "- ", "* "))
    return gap.after.isupper() or gap.after[-1] == ":"
