"""Turns text into items: words in their standard spelling, and figures sorted by shape."""

import re
from itertools import accumulate

from smokeext.engine.layout.signs import BLANK, MASK
from smokeext.engine.rulebook.lexicon import TOKEN, Lexicon
from smokeext.engine.rulebook.phrases import Words
from smokeext.engine.values.types import Amount, Calendar, Decade, Item

_FRACTIONS = {"1/2": 1 / 2, "1/4": 1 / 4, "3/4": 3 / 4, "1/3": 1 / 3, "2/3": 2 / 3}
_FRACTIONS |= {"½": 1 / 2, "¼": 1 / 4, "¾": 3 / 4, "⅓": 1 / 3, "⅔": 2 / 3}
_YEARS = range(1901, 2215)  # de-identified corpora shift their dates up to two centuries ahead
_NUMBER = re.compile(r"\d{1,6}(?:[.,]\d{1,6})?|\.\d{1,6}", re.ASCII)
_DECADE = re.compile(r"('?)(\d{1,3}0)'?s", re.ASCII)
_ORDINAL = re.compile(r"(\d{1,3})(?:st|nd|rd|th)", re.ASCII)
_DATE_PARTS = re.compile(r"(\d{1,4})[-/.](\d{1,4})(?:[-/.](\d{1,4}))?", re.ASCII)
_new_item = tuple.__new__  # half the cost of Item(...), in the loop that sees every word
_PLACEHOLDERS = {MASK: "<mask>", BLANK: "<blank>"}
_GLUED_FRACTION = re.compile("[½¼¾⅓⅔]")


def tokenize(text: str, start: int, end: int, lexicon: Lexicon, *, day_first: bool) -> list[Item]:
    items: list[Item] = []
    spellings, rule_of, append = lexicon.spellings, lexicon.rule_of.get, items.append
    for match in TOKEN.finditer(text, start, end):
        token = match[0]
        begin, finish = match.span()
        if token in spellings:
            items += _respelled(token, begin, spellings[token], lexicon.rule_of.get(token, ""))
        elif token in _PLACEHOLDERS:
            append(Item(_PLACEHOLDERS[token], begin, finish))
        elif token.isalpha() or (len(token) == 1 and not token.isnumeric()):
            # A full stop within a sentence only ends an abbreviation, so it is dropped.
            if token != "." or finish >= end - 2:
                append(_new_item(Item, (token, begin, finish, None, rule_of(token, ""), ())))
        elif token[0].isalpha() and not _GLUED_FRACTION.search(token):
            items += _respelled(token, begin, lexicon.spell(token), "")
        elif len(token) > 1 and _GLUED_FRACTION.match(token):
            append(_figure(token[0], begin, begin + 1, day_first))
            items += [Item(word, begin + 1, finish) for word in lexicon.spell(token[1:])]
        else:
            append(_figure(token, begin, finish, day_first))
    return items


def _respelled(token: str, start: int, words: Words, rule: str) -> list[Item]:
    """The items for a respelled token. Words that were just run together get their own offsets; others share them."""
    if len(words) == 1 or "".join(words) != token:
        return [Item(word, start, start + len(token), None, rule) for word in words]
    ends = accumulate(map(len, words))
    return [Item(word, start + end - len(word), start + end, None, rule) for word, end in zip(words, ends, strict=True)]


def _figure(token: str, start: int, end: int, day_first: bool) -> Item:
    if token in _FRACTIONS:
        return Item("<fraction>", start, end, Amount.point(_FRACTIONS[token]))
    if _NUMBER.fullmatch(token):
        if len(token) == 4 and token.isdigit() and int(token) in _YEARS:
            return Item("<year>", start, end, Calendar(int(token)))
        return Item("<number>", start, end, Amount.point(float(token.replace(",", "."))))
    if decade := _DECADE.fullmatch(token):
        return Item("<decade>", start, end, Decade(int(decade[2])))
    if token[0] == "'" and token[1:].isascii() and token[1:].isdigit():
        return Item("<year>", start, end, Calendar(int(token[1:])))
    if ordinal := _ORDINAL.fullmatch(token):
        return Item("<ordinal>", start, end, Amount.point(int(ordinal[1])))
    if parts := _DATE_PARTS.fullmatch(token):
        # The figures are kept as written, since "3/12" may yet turn out to be three months.
        date = _numeric_date(*parts.groups(), day_first=day_first)
        return Item("<date>" if date else "<figures>", start, end, date, "", (Item(token, start, end),))
    return Item(token[0] if token[0] in "-=" and token != "->" else token, start, end)


def _numeric_date(first: str, second: str, third: str | None, *, day_first: bool) -> Calendar | None:
    """Never swaps day and month unasked: under month-first, 13/04/2019 is no date."""
    year: int | None
    day: int | None
    if len(first) == 4 and third:
        year, month, day = int(first), int(second), int(third)
    elif third is None and (len(second) == 4 or int(second) > 31 or second[0] == "0"):
        year, month, day = int(second), int(first), None
    else:
        year, month, day = int(third) if third else None, int(first), int(second)
        month, day = (day, month) if day_first else (month, day)
    if not 1 <= month <= 12 or (day is not None and not 1 <= day <= 31) or (year and 100 <= year <= 1900):
        return None
    return Calendar(year, month, day)
