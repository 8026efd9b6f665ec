"""Finds the markup in HTML and RTF notes, as edits that leave the plain text."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple


class Edit(NamedTuple):
    start: int
    end: int
    replacement: str


_HTML_SIGN = re.compile(
    r"</?(?:html|body|p|div|br|span|table|tr|td|li|b|i|u|strong|em|font|pre|h[1-6])(?:\s[^<>]{0,500})?/?>"
    r"|&(?:nbsp|amp|gt|lt|quot|#\d{2,5});",
    re.IGNORECASE,
)
_HTML_PIECE = re.compile(
    r"<!--|<[!?][^<>]*>|<(/?)([a-z][a-z0-9:]*)(?:\s[^<>]*)?/?>|&#?\w{1,10};|(?<=>)[ \t\r]*\n\s*(?=<)", re.IGNORECASE
)
_HTML_BREAKS = {"br", "div", "li", "tr", "dt", "p", "table", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "h6", "pre"}
_HTML_HIDDEN = {name: re.compile(f"</{name}\\s*>", re.IGNORECASE) for name in ("style", "script", "title")}
_RTF_PIECE = re.compile(
    r"\\u(-?\d{1,5}) ?(?:\\'[0-9a-fA-F]{2}|[^\\{}])?|\\'([0-9a-fA-F]{2})|\\([a-zA-Z]+)-?\d* ?|\\(.)|[{}\r\n]", re.S
)
_RTF_HIDDEN = {"*", "fonttbl", "colortbl", "stylesheet", "info", "pict", "listtable"}
_RTF_TEXT = {
    **dict.fromkeys(("par", "line", "row", "sect", "page", "\n", "\r"), "\n"),
    **dict.fromkeys(("lquote", "rquote"), "'"),
    **dict.fromkeys(("ldblquote", "rdblquote"), '"'),
    **{"tab": "\t", "cell": " | ", "bullet": "•", "endash": "–", "emdash": "—", "~": " ", "_": "-"},
    **{character: character for character in "\\{}"},
}


def markup_edits(text: str) -> Iterator[Edit]:
    if text.lstrip("\ufeff \t\r\n").startswith("{\\rtf"):
        yield from _rtf_edits(text)
    elif ("<" in text or "&" in text) and _HTML_SIGN.search(text):
        yield from _html_edits(text)


def _html_edits(text: str) -> Iterator[Edit]:
    position, at_line_start = 0, True
    # Where <br> ends the lines, <p> marks real paragraphs; otherwise it may only be ending a row.
    has_breaks = "<br" in text or "<BR" in text
    while match := _HTML_PIECE.search(text, position):
        at_line_start = at_line_start and not text[position : match.start()].strip()
        position = match.end()
        closing, tag = match[1], (match[2] or "").lower()
        replacement = ""
        if match[0] == "<!--":
            found = text.find("-->", position)
            position = len(text) if found < 0 else found + 3
        elif tag in _HTML_HIDDEN and not closing:
            end = _HTML_HIDDEN[tag].search(text, position)
            position = end.end() if end else len(text)
        elif match[0][0] == "&":
            replacement, at_line_start = html.unescape(match[0]), False
        elif tag in _HTML_BREAKS:
            # A line separator, unlike a newline, is never taken for a hard wrap.
            replacement, at_line_start = "" if at_line_start and tag != "br" else "\u2028", True
            replacement = "\n" if tag == "br" else "\n\n" if tag == "p" and closing and has_breaks else replacement
        elif (tag in {"td", "th"} and closing) or (tag == "dd" and not closing):
            replacement = " | "
        elif match[0].isspace() and not at_line_start:
            replacement = " "
        yield Edit(match.start(), position, replacement)


def _rtf_edits(text: str) -> Iterator[Edit]:
    depth, hidden_depth, hidden_from = 0, 0, 0
    for match in _RTF_PIECE.finditer(text):
        code, byte, control = match[1], match[2], match[3] or match[4]
        depth += (match[0] == "{") - (match[0] == "}")
        if hidden_depth:
            if depth < hidden_depth:
                hidden_depth = 0
                yield Edit(hidden_from, match.end(), "")
        elif control in _RTF_HIDDEN and depth > 0:
            hidden_depth, hidden_from = depth, match.start()
        elif code:
            yield Edit(*match.span(), chr(int(code) % 0x10000))
        elif byte:
            yield Edit(*match.span(), bytes.fromhex(byte).decode("cp1252", "replace"))
        else:
            yield Edit(*match.span(), _RTF_TEXT.get(control or "", ""))
