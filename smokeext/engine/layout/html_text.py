"""Finds the markup of an HTML note, and the text that it hides or strikes out, as edits that leave the rest."""

import html
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import accumulate, pairwise
from typing import NamedTuple

from smokeext.engine.layout.edits import Edit

_TAG_SIGN = re.compile(
    r"</?(?:html|body|p|div|br|span|table|tr|td|li|b|i|u|strong|em|font|pre|h[1-6])(?:\s[^<>]{0,500})?/?>"
    r"|</(?:del|ins|strike|(?-i:s))>",  # <S> may be the Subjective of a note
    re.IGNORECASE,
)
_ENTITY_SIGN = re.compile(r"&(?:nbsp|amp|gt|lt|quot|#\d{2,5});", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,10};")
_ANGLE = re.compile(
    r"""<(?:(?P<sound>!--|/?[a-z][a-z0-9:]*+(?:\s(?:[^<>"']|"[^<"]*+"|'[^<']*+')*+|/)?>)"""
    r"|(?P<misquoted>/?[a-z][a-z0-9:]*+\s[^<>]*+>)|(?P<declaration>[!?][^<>]*+>))?",
    re.IGNORECASE,
)
_HIDING_STYLE = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all"
    r"|text-decoration(?:-line)?\s*:[^;:]{0,80}line-through)",
    re.IGNORECASE,
)
_CSS_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.DOTALL)
_BREAKS = {"br", "div", "li", "tr", "dt", "p", "table", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "h6", "pre"}
_HIDING = {"style", "script", "title", "template", "del", "s", "strike"}
_EMPTY = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_CELLS = {"td", "th"}
# For each start tag: the open elements that it implicitly closes, and those that shield them. An <li> closes an open
# <li>, unless a <ul> or <ol> was opened in between.
_ENDS = {
    **dict.fromkeys(_BREAKS - {"br"}, (("p",), ("table",))),
    "li": (("li",), ("ul", "ol")),
    "tr": (("tr",), ("table",)),
    **dict.fromkeys(_CELLS, (("td", "th"), ("table",))),
    **dict.fromkeys(("dt", "dd"), (("dt", "dd"), ("dl",))),
}


def has_tags(text: str) -> bool:
    return "<" in text and bool(_TAG_SIGN.search(text))


def has_entities(text: str) -> bool:
    return "&" in text and bool(_ENTITY_SIGN.search(text))


def html_edits(text: str) -> Iterator[Edit]:
    pieces = _Parser(text).pieces
    # Where <br> ends the lines, <p> marks real paragraphs; otherwise it may only be ending a row.
    has_breaks = any(piece.tag == "br" for piece in pieces)
    at_line_start, has_hidden = True, False
    for (start, kind, tag), (end, _, _) in pairwise([*pieces, _Piece(len(text), "other")]):
        replacement = ""
        if kind == "text":
            data = text[start:end]
            if not (data.isspace() and "\n" in data):
                yield from (Edit(*m.span(), html.unescape(m[0])) for m in _ENTITY.finditer(text, start, end))
                at_line_start = at_line_start and data.isspace()
                continue
            replacement = "" if at_line_start else " "
        elif kind == "hidden":
            has_hidden = True
        elif tag in _BREAKS:
            if tag == "br":
                replacement = "" if at_line_start and has_hidden else "\n"  # a struck line leaves no blank one
            elif tag == "p" and kind == "end" and has_breaks:
                replacement = "\n\n"
            elif not at_line_start:
                replacement = "\u2028"  # a line separator, unlike a newline, is never taken for a hard wrap
            at_line_start, has_hidden = True, False
        elif (tag in _CELLS and kind == "end") or (tag == "dd" and kind == "start"):
            replacement = " | "
        yield Edit(start, end, replacement)


class _Piece(NamedTuple):
    """A tag or a run of text. It ends where the next piece starts."""

    start: int
    kind: str  # text, hidden (text), start or end (a tag), other
    tag: str = ""


class _Parser(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.pieces: list[_Piece] = []
        self._length = len(text)
        self._line_starts = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))
        self._open = _OpenElements()
        self._hiding_selectors: set[str] = set()
        # "&" is masked because entities are decoded later, with their offsets. The added "-->" closes any unclosed
        # comment.
        self.feed(_ANGLE.sub(_defused, text).replace("&", "_") + "-->")
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add("start", tag)
        if tag not in _EMPTY:
            self._open.start(tag, hides=tag in _HIDING or self._is_styled_away(tag, dict(attrs)))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add("end" if tag in _CELLS else "start", tag)

    def handle_endtag(self, tag: str) -> None:
        self._add("end", tag)
        self._open.end(tag)

    def handle_data(self, data: str) -> None:
        self._add("hidden" if self._open.is_hidden else "text")
        if self._open.innermost == "style":
            self._hiding_selectors.update(_hiding_selectors(data))

    def handle_comment(self, data: str) -> None:
        self._add("other")

    handle_pi = handle_comment

    def _add(self, kind: str, tag: str = "") -> None:
        line, column = self.getpos()
        if (start := self._line_starts[line - 1] + column) < self._length:
            self.pieces.append(_Piece(start, kind, tag))

    def _is_styled_away(self, tag: str, attributes: dict[str, str | None]) -> bool:
        names = [f".{name}" for name in (attributes.get("class") or "").split()] + [f"#{attributes.get('id')}"]
        return (
            "hidden" in attributes
            or bool(_HIDING_STYLE.search(attributes.get("style") or ""))
            or any(name in self._hiding_selectors or tag + name in self._hiding_selectors for name in names)
        )


class _OpenElements:
    """The stack of open elements, which are closed as a browser would close them."""

    def __init__(self) -> None:
        self._stack: list[tuple[str, bool]] = []
        self._depths: dict[str, list[int]] = {}
        self._hiding = 0

    @property
    def is_hidden(self) -> bool:
        return self._hiding > 0

    @property
    def innermost(self) -> str:
        return self._stack[-1][0] if self._stack else ""

    def start(self, tag: str, *, hides: bool) -> None:
        ended, guards = _ENDS.get(tag, ((), ()))
        if (depth := self._depth_of(*ended)) > self._depth_of(*guards):
            self.end(self._stack[depth][0])
        self._depths.setdefault(tag, []).append(len(self._stack))
        self._stack.append((tag, hides))
        self._hiding += hides

    def end(self, tag: str) -> None:
        depth = self._depth_of(tag)
        ended = self._stack[depth:] if depth >= 0 else []
        for name, hides in ended:
            self._stack.pop()
            self._depths[name].pop()
            self._hiding -= hides
        # As in a browser, strikethrough continues until its own end tag or the end of its table cell.
        inner = [name for name, _ in ended[1:]]
        if _CELLS.isdisjoint([tag, *inner]):
            for name in {"s", "strike"}.intersection(inner):
                self.start(name, hides=True)

    def _depth_of(self, *tags: str) -> int:
        return max([depths[-1] for tag in tags if (depths := self._depths.get(tag))], default=-1)


def _defused(angle: re.Match[str]) -> str:
    """Masks a "<" that opens no real tag, as in "<half a pack", keeping the text's length.

    The parser would otherwise lose the words after it, and take quadratic time over many of them.
    """
    if angle["misquoted"]:
        return re.sub("[\"']", " ", angle[0])
    if angle["declaration"]:
        return f"<?{angle[0][2:]}"
    return angle[0] if angle["sound"] else "_"


def _hiding_selectors(style_sheet: str) -> Iterator[str]:
    """The CSS selectors that hide or strike out text. Rules in @media and the like are conditional, so are skipped."""
    depth = 0
    for rule in _CSS_COMMENT.sub("", style_sheet).split("}"):
        *heads, declarations = rule.split("{")
        depth += len(heads)
        if heads and depth == 1 and _HIDING_STYLE.search(declarations):
            yield from (selector.strip() for selector in heads[0].rpartition(";")[2].split(","))
        depth = max(0, depth - 1)
