"""Word classes and lemmas, looked up in LemmInflect's tables (from the NIH SPECIALIST Lexicon).

The tables are read as files: importing the package would load its trained guesser and add extensions to spaCy.
"""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

# The columns of a verb's row, after its lemma.
_FORMS = ("past", "participle", "ing", "s")


class Classes(NamedTuple):
    """The parts of speech that a word can be. All are false for an unknown word, which is judged by its position."""

    noun: bool = False
    plural: bool = False
    adjective: bool = False
    adverb: bool = False
    forms: frozenset[str] = frozenset()  # as a verb: base, s, past, participle, ing
    verb: str = ""  # its lemma as a verb

    @property
    def is_listed(self) -> bool:
        return self.noun or self.adjective or self.adverb or bool(self.forms)


@lru_cache(maxsize=20_000)
def classes_of(word: str) -> Classes:
    lemmas = {row[0]: row[1].split("/") for row in _rows("lemma_lu", word)}
    forms: set[str] = set()
    for lemma in lemmas.get("verb", ()):
        forms.update([form for form, spellings in _verb_forms(lemma).items() if word in spellings])
    is_plural = "noun" in lemmas and word not in lemmas["noun"]
    verb = lemmas["verb"][0] if forms else ""
    return Classes("noun" in lemmas, is_plural, "adj" in lemmas, "adv" in lemmas, frozenset(forms), verb)


def inflections(lemma: str) -> list[str]:
    """The lemma with its plural and its forms as a verb. A verb that the tables lack is taken to be regular."""
    plurals = [form for kind, found, *_ in _rows("infl_lu", lemma) if kind == "noun" for form in found.split("/")]
    forms = [form for spellings in _verb_forms(lemma).values() for form in spellings]
    if not (plurals or forms):
        stem = lemma.removesuffix("e")
        forms = [f"{lemma}s", f"{stem}ed", f"{stem}ing"]
    return list(dict.fromkeys([lemma, *filter(None, plurals), *forms]))


@lru_cache(maxsize=5_000)
def _verb_forms(lemma: str) -> dict[str, list[str]]:
    for kind, *columns in _rows("infl_lu", lemma):
        if kind == "verb":
            forms = {form: column.split("/") for form, column in zip(_FORMS, columns, strict=False) if column}
            return {"base": [lemma], "participle": forms.get("past", []), **forms}
    return {}


def _rows(table: str, word: str) -> list[list[str]]:
    lines, key, rows = _lines(table), f"{word},", []
    at = bisect_left(lines, key)
    while at < len(lines) and lines[at].startswith(key):
        rows.append(lines[at].split(",")[1:])
        at += 1
    return rows


@cache
def _lines(table: str) -> list[str]:
    spec = find_spec("lemminflect")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("smokeext needs the package lemminflect")
    path = Path(spec.origin).with_name("resources") / f"{table}.csv.gz"
    return sorted(gzip.decompress(path.read_bytes()).decode().splitlines())
