"""Turns an HTML or RTF note into text to read, by the same edits as the engine."""

from collections.abc import Iterable

from smokeext.engine.layout.edits import Edit
from smokeext.engine.layout.html_text import has_entities, has_tags, html_edits
from smokeext.engine.layout.rtf_text import is_rtf, rtf_edits
from smokeext.result.card.readable import Readable


def readable(note: str) -> Readable:
    edits: Iterable[Edit] = ()
    if is_rtf(note):
        edits = rtf_edits(note)
    elif has_tags(note) or has_entities(note):
        edits = html_edits(note)
    # The engine ends a block with a line separator, at which a browser does not break the line.
    return Readable(note, ((start, end, text.replace("\u2028", "\n")) for start, end, text in edits))
