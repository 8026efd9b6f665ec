"""Tells a word that describes from one that names. The tagger gives both the same class."""

from smokeext.engine.rulebook.dictionary import classes_of
from smokeext.engine.syntax import NOUN, Word

_PARTICIPLES = frozenset({"ing", "participle"})


def is_adjectival(word: Word) -> bool:
    """True of "drowsy" and "feels sick", and false of "drowsiness" and of an unknown word.

    A term that is said only of people (the trait `personal`) gets the benefit of the doubt: "diabetic", "out of work".
    """
    first, last = classes_of(word.items[0].word), classes_of(word.items[-1].word)
    if "personal" in word.traits:
        return last.adjective or not last.noun or not first.forms.isdisjoint(_PARTICIPLES) or first.adverb
    return word.tag is NOUN and not last.noun and (last.adjective or "participle" in last.forms)
