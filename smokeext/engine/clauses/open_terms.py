"""For a reader whose vocabulary is too large to list: makes a term of every word that names or describes a thing."""

from smokeext.engine.rulebook.kinds import Term
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import ADVERB, DETERMINER, NOUN, POSSESSIVE, PREPOSITION, VERB, Sentence, Word

_ADVERB_ENDING = "ally"


class OpenTerms:
    """Words in the list `<reader>_not_term` are left alone, as are cues whose meaning is in `<reader>_silent`.

    The list `<reader>_still_term` overrides both.
    """

    def __init__(self, lexicon: Lexicon, reader: str, term: Term, traits: frozenset[str]) -> None:
        lists = lexicon.lists
        self._term, self._traits = term, traits
        self._empty = lists[f"{reader}_not_term"] | lexicon.function_words
        self._silent, self._still = lists[f"{reader}_silent"], lists[f"{reader}_still_term"]

    def mark(self, sentence: Sentence) -> None:
        """Marks the terms of a tagged sentence. Works backwards, since an adverb is a term only before another term."""
        words, cues = sentence.words, (*sentence.cues, *sentence.markers)
        silent = {index for cue in cues if cue.means in self._silent for index in range(cue.first, cue.stop)}
        after: Word | None = None
        for index in reversed(range(len(words))):
            word = words[index]
            is_free = word.text in self._still or (index not in silent and word.text not in self._empty)
            word.is_known = word.is_known or not is_free
            if is_free and not (word.term or word.idiom) and word.text.isalpha() and _names(word, after):
                word.term, word.traits, word.tag, word.form, word.is_known = self._term, self._traits, NOUN, "", True
            after = word if index != sentence.body else None


def _names(word: Word, after: Word | None) -> bool:
    if word.tag is ADVERB or (not word.classes.is_listed and word.text.endswith(_ADVERB_ENDING)):
        describes = after is not None and after.term is not None
        return describes or word.classes.adjective
    if word.tag is not VERB and not (word.tag is NOUN and word.classes.forms & {"s", "ing"}):
        return word.tag is NOUN
    if after is not None and after.tag in {DETERMINER, POSSESSIVE}:
        return False  # it has an object, so it is a verb
    if word.classes.noun or word.classes.adjective or not word.classes.is_listed or "participle" in word.classes.forms:
        return True
    return "ing" in word.classes.forms and (after is None or after.tag is not PREPOSITION)
