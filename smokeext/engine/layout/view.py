"""The cleaned text that the rules read, with a mapping of its offsets back to the original note."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable

from smokeext.engine.layout.checkboxes import blank_unticked
from smokeext.engine.layout.edits import Edit
from smokeext.engine.layout.gaps import spaced_breaks
from smokeext.engine.layout.html_text import has_entities, has_tags, html_edits
from smokeext.engine.layout.repairs import REPAIRS, escaped_breaks
from smokeext.engine.layout.rtf_text import is_rtf, rtf_edits
from smokeext.engine.layout.signs import with_plain_signs

SURROGATE = re.compile("[\ud800-\udfff]")
_LOOK_ALIKES = {
    **dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u200a\u202f\u3000\0", " "),
    **dict.fromkeys("‘’`´", "'"),
    **dict.fromkeys("“”", '"'),
    **dict.fromkeys("\u2010\u2011\u2012–\u2212", "-"),
    **dict.fromkeys("●▪◦·‣\uf0b7", "•"),
    **dict.fromkeys("\r\f\v\x85\u2029", "\n"),
    **dict(zip("～〜，：；（）／", "~~,:;()/", strict=True)),
    **{"×": "x", "⁄": "/", "İ": "i"},
}
_ASCII_LOOK_ALIKES = [(odd, plain) for odd, plain in _LOOK_ALIKES.items() if odd.isascii()]


class View:
    """`text` is lower case, free of markup and unticked options. Later steps count offsets in it."""

    def __init__(self, note: str) -> None:
        self.note = note
        self._shifts: list[_Shift] = []
        text = note
        for repair in (*_decoders(note), *REPAIRS):
            text = self._edited(text, repair(text))
        text = text.replace("\r\n", " \n")
        if not text.isascii():
            text = SURROGATE.sub("\ufffd", text)  # spaCy cannot store a lone surrogate
        for odd, plain in _ASCII_LOOK_ALIKES if text.isascii() else _LOOK_ALIKES.items():
            text = text.replace(odd, plain)
        self.text = blank_unticked(with_plain_signs(text.lower()))

    def in_note(self, start: int, end: int) -> tuple[int, int]:
        """The span of the note as given that `text[start:end]` came from."""
        for shift in reversed(self._shifts):
            start, end = shift.source_of(start)[0], shift.source_of(end - 1)[1]
        return start, end

    def from_note(self, offset: int) -> int:
        """The offset in `text` of a character of the note, or of the next one that is not hidden."""
        if not self._shifts:
            return offset
        return bisect_right(range(len(self.text)), offset, key=lambda at: self.in_note(at, at + 1)[1])

    def _edited(self, text: str, edits: Iterable[Edit]) -> str:
        shift, pieces, position = _Shift(), [], 0
        for start, end, replacement in edits:
            pieces += [text[position:start], replacement]
            shift.add(start - position, position, None)
            shift.add(len(replacement), start, end)
            position = end
        if not pieces:
            return text
        shift.add(len(text) - position, position, None)
        self._shifts.append(shift)
        return "".join(pieces) + text[position:]


def _decoders(note: str) -> tuple[Callable[[str], Iterable[Edit]], ...]:
    """The steps that turn the note into plain lines. In markup, a double space is never read as a line break."""
    if is_rtf(note):
        return rtf_edits, escaped_breaks
    if has_tags(note):
        return escaped_breaks, html_edits
    return (escaped_breaks, spaced_breaks, html_edits) if has_entities(note) else (escaped_breaks, spaced_breaks)


class _Shift:
    """Maps one round of edits backwards."""

    def __init__(self) -> None:
        self._length = 0
        self._starts: list[int] = []
        self._sources: list[tuple[int, int | None]] = []

    def add(self, length: int, source_start: int, replaced_up_to: int | None) -> None:
        if length:
            self._starts.append(self._length)
            self._sources.append((source_start, replaced_up_to))
            self._length += length

    def source_of(self, position: int) -> tuple[int, int]:
        index = bisect_right(self._starts, position) - 1
        start, replaced_up_to = self._sources[index]
        if replaced_up_to is not None:
            return start, replaced_up_to
        start += position - self._starts[index]
        return start, start + 1
