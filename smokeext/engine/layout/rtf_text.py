"""Finds the markup of an RTF note, and the text that it hides or strikes out, as edits that leave the rest.

The libraries that read RTF give no offsets into the note, which evidence needs.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from smokeext.engine.layout.edits import Edit

_PIECE = re.compile(
    r"(?P<wrap>[\r\n]+|_x000[dD]_|\\n(?=[A-Z]))"  # the file's own line ends, also as exports spell them
    r"|(?P<bytes>(?:\\'[0-9a-fA-F]{2})+)|\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})?\d* ?|\\(?P<symbol>.)"
    r"|(?P<brace>[{}])|(?P<text>[^\\{}\r\n_]+|.)",
    re.DOTALL,
)
_FALLBACK = re.compile(r"[\r\n]*+(?:\\'[0-9a-fA-F]{2}|\\[~_\\{}-]|[^\\{}])")
_NOT_TEXT = {"*", "fonttbl", "colortbl", "stylesheet", "info", "pict", "listtable", "revtbl", "fldinst", "objdata"}
_REMOVING = {"deleted", "mvf", "v"}  # deleted, moved elsewhere, hidden
_STRIKING = {"strike", "striked"}
_CELL = " | "
_TEXT = {
    **dict.fromkeys(("par", "line", "row", "nestrow", "sect", "page", "\n", "\r"), "\n"),
    **dict.fromkeys(("cell", "nestcell"), _CELL),
    **dict.fromkeys(("~", "emspace", "enspace", "qmspace"), " "),
    **dict.fromkeys(("lquote", "rquote"), "'"),
    **dict.fromkeys(("ldblquote", "rdblquote"), '"'),
    **{"tab": "\t", "bullet": "•", "endash": "–", "emdash": "—", "_": "-"},
    **{character: character for character in "\\{}"},
}
_WINDOWS, _MAC = 1252, 10000  # code pages
_PAGE_OF_WORD = {"mac": _MAC, "pc": 437, "pca": 850}
_PAGE_OF_CHARSET = {
    **{0: _WINDOWS, 77: _MAC, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255},
    **{178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850},
}


class _Group(NamedTuple):
    """The formatting state of an RTF group, which lasts until its closing brace."""

    is_text: bool = True
    formats: frozenset[str] = frozenset()  # the active formats that hide or strike out text
    fallback_length: int = 1  # how many characters after a \u stand in for it, for older readers
    font: int | None = None


def is_rtf(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{\\rtf")


def rtf_edits(text: str) -> Iterator[Edit]:
    has_text = has_hidden = False  # on this line
    for (start, end, reading), group in _Reader(text).pieces():
        if not group.is_text or not reading:
            reading = ""
        elif reading == "\n" and _REMOVING.isdisjoint(group.formats):
            reading = "" if has_hidden and not has_text else reading  # a struck line leaves no blank one
            has_text = has_hidden = False
        elif group.formats and reading != _CELL:
            reading, has_hidden = "", reading != "\n" or has_text
        else:
            has_text = has_text or not reading.isspace()
        if reading != text[start:end]:
            yield Edit(start, end, reading)


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._group = _Group()
        self._outer: list[_Group] = []
        self._page = _WINDOWS
        self._font_pages: dict[int | None, int] = {}
        self._default_font: int | None = None

    def pieces(self) -> Iterator[tuple[Edit, _Group]]:
        """Every piece of the note, with the characters that it stands for and the group that it is in."""
        position = 0
        while piece := _PIECE.match(self._text, position):
            position, reading = piece.end(), piece["text"] or ""
            control, number = piece["word"] or piece["symbol"], int(piece["number"]) if piece["number"] else None
            if piece["brace"] == "{":
                self._outer.append(self._group)
            elif piece["brace"] and self._outer:
                self._group = self._outer.pop()
            elif piece["bytes"]:
                reading = self._decoded(bytes.fromhex(piece[0].replace("\\'", "")))
            elif control == "u" and number is not None:
                reading = chr(number % 0x10000)
                position = self._after_fallback(position, reading)
            elif control == "bin":
                position = min(position + max(number or 0, 0), len(self._text))
            elif control:
                reading = _TEXT.get(control, "")
                self._obey(control, number)
            yield Edit(piece.start(), position, reading), self._group

    def _obey(self, control: str, number: int | None) -> None:
        group = self._group
        if control in _NOT_TEXT and self._outer:
            self._group = group._replace(is_text=False)
        elif control in _REMOVING or control in _STRIKING:
            ended = _STRIKING if control in _STRIKING else {control}
            self._group = group._replace(formats=group.formats - ended if number == 0 else group.formats | {control})
        elif control == "plain":
            self._group = group._replace(formats=frozenset(), font=None)
        elif control == "uc":
            self._group = group._replace(fallback_length=number or 0)
        elif control == "f":
            self._group = group._replace(font=number)
        elif control == "deff":
            self._default_font = number
        elif control == "fcharset" and number in _PAGE_OF_CHARSET:
            self._font_pages[group.font] = _PAGE_OF_CHARSET[number]
        elif control == "ansicpg" or control in _PAGE_OF_WORD:
            self._page = _PAGE_OF_WORD.get(control) or number or _WINDOWS

    def _decoded(self, data: bytes) -> str:
        font = self._default_font if self._group.font is None else self._group.font
        page = self._font_pages.get(font, self._page)
        try:
            return data.decode("mac_roman" if page == _MAC else f"cp{page}", "replace")
        except LookupError:
            return data.decode(f"cp{_WINDOWS}", "replace")

    def _after_fallback(self, position: int, character: str) -> int:
        for _ in range(self._group.fallback_length):
            fallback = _FALLBACK.match(self._text, position)
            # Some programs omit the fallback character. A digit is therefore kept, or a number could lose its first
            # digit.
            if not fallback or (fallback[0][-1].isdigit() and "\\" not in fallback[0] and not character.isnumeric()):
                break
            position = fallback.end()
        return position
