"""Undoes what exports and word processors do to a note. Each repair gives edits, which may change its length."""

import re
from collections.abc import Iterator
from contextlib import suppress

from smokeext.engine.layout.edits import Edit
from smokeext.engine.rulebook.dictionary import classes_of

# Line breaks as exports spell them: a database's, HL7's and Excel's.
_ESCAPED_BREAK = re.compile(
    r"(?:\\{1,2}r|_x000[dD]_)?\\{1,2}n|\\r(?![a-z])|\\\.br\\|(?:\\X0D\\)?\\X0A\\|\\X0D(?:0A)?\\"
    r"|_x000[dD]_(?:\r?\n|_x000[aA]_)?|_x000[aA]_"
)
# Lines joined with nothing between them: "lives aloneNo pets", "Diet: PoorSleep: Good".
_LOST_BREAK = re.compile(
    r"(?: |^[A-Z])[a-z]{2,20}(?=[A-Z][a-z])|[a-z\d](?=[A-Z][A-Za-z/ ]{3,25}:)|[A-Z]{4}(?=[A-Z][a-z]{3})"
)
_CAMEL_END = re.compile(r'[A-Z](?<=[a-z][A-Z])[a-z]{1,20}(?="? ?[:=])')
_CAMEL_NAME = re.compile(r'(?:^|[\n;,|{])\s*"?([A-Za-z]+)$')
_HUMP = re.compile(r"[a-z](?=[A-Z])")
_HYPHEN_AT_WRAP = re.compile(r"- ?\r?\n ?([a-z]{2,20})", re.IGNORECASE)
_LAST_LETTERS = re.compile(r"[a-z]{2,20}$", re.IGNORECASE)
_MOJIBAKE = re.compile("[ÂÃ][\xa0-\xbf]|â[€‰ˆ†][^\x00-\x7f]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]+")


def escaped_breaks(text: str) -> Iterator[Edit]:
    if "\\" in text or "_x000" in text:
        yield from (Edit(*match.span(), "\n") for match in _ESCAPED_BREAK.finditer(text))


def _lost_breaks(text: str) -> Iterator[Edit]:
    """Restores breaks that were dropped altogether. It takes two such joins, since one may be a name in camel case."""
    if "\n" not in text and len(joins := list(_LOST_BREAK.finditer(text))) > 1:
        yield from (Edit(join.end() - 1, join.end(), f"{join[0][-1]}\u2028") for join in joins)


def _camel_labels(text: str) -> Iterator[Edit]:
    """Parts the words of a field's name, such as "LivesAlone: true"."""
    for end in _CAMEL_END.finditer(text):
        if name := _CAMEL_NAME.search(text, max(0, end.end() - 60), end.end()):
            humps = _HUMP.finditer(text, *name.span(1))
            yield from (Edit(hump.start(), hump.end(), f"{hump[0]} ") for hump in humps)


def _split_words(text: str) -> Iterator[Edit]:
    """Rejoins a word that was hyphenated at a line's end. The hyphen stays unless the halves make one word."""
    for match in _HYPHEN_AT_WRAP.finditer(text):
        if first := _LAST_LETTERS.search(text, max(0, match.start() - 20), match.start()):
            word = (first[0] + match[1]).lower()
            is_word = classes_of(word).is_listed or classes_of(word.title()).is_listed
            yield Edit(match.start(), match.start(1), "" if is_word else "-")


def _mojibake(text: str) -> Iterator[Edit]:
    """UTF-8 that was read as Windows-1252, such as "Â½" for "½"."""
    for match in () if text.isascii() else _MOJIBAKE.finditer(text):
        with suppress(UnicodeError):
            yield Edit(*match.span(), match[0].encode("cp1252").decode())


def _invisible(text: str) -> Iterator[Edit]:
    if not text.isascii():
        yield from (Edit(*match.span(), "") for match in _INVISIBLE.finditer(text))


def _colours(text: str) -> Iterator[Edit]:
    """Removes ANSI colour codes."""
    if "\x1b" in text:
        yield from (Edit(*match.span(), "") for match in re.finditer(r"\x1b\[[\d;]{0,20}m", text))


def _long_dashes(text: str) -> Iterator[Edit]:
    if not text.isascii():
        yield from (Edit(*match.span(), " - ") for match in re.finditer("—", text))


REPAIRS = (_lost_breaks, _camel_labels, _mojibake, _invisible, _colours, _split_words, _long_dashes)
