"""Finds the tense in which a noun is spoken of, and the words that can date it."""

from smokeext.engine.rulebook.dictionary import classes_of
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CONTRAST, DASH, STOP, TIME, Clause, Sentence, Word


def tense_of(sentence: Sentence, own: Clause, lexicon: Lexicon) -> str:
    """past, present or nothing: that of the clause, or of the nearest before it that has one.

    A verb of reporting tells only when something was said, and so is passed over.
    """
    words, lists = sentence.words, lexicon.lists
    for clause in reversed(sentence.clauses[: own.number + 1]):
        if not clause.verbs and words[clause.first].text in lists["past_opener"]:
            return "past"
        if clause.verbs and words[clause.verbs[0]].text in lists["timeless_participle"] and not clause.subject_phrase:
            return ""
        if not clause.verbs and any(_opens_in_past(word, lexicon) for word in words[clause.first : clause.stop]):
            return "past"
        for verb in [words[index] for index in clause.verbs if words[index].text not in lists["reporting"]]:
            if not verb.grammar.isdisjoint(("present", "perfect", "future")):
                return "present"
            if "past" in verb.grammar or verb.text in lists["past_modal"]:
                return "past"
            if "modal" in verb.grammar:
                return "present"
        if clause.joint in {STOP, CONTRAST, DASH} or clause.first == sentence.body:
            break
    return ""


def _opens_in_past(word: Word, lexicon: Lexicon) -> bool:
    """True of a term that holds its own verb, as "felt drowsy" does."""
    first = word.items[0].word
    forms = classes_of(first).forms
    return len(word.items) > 1 and first in lexicon.lists["linking_word"] and "past" in forms and "base" not in forms


def dating_words(sentence: Sentence, clause: Clause) -> range:
    """The clause, with the rest of its list and a clause of time that follows."""
    stop = clause.stop
    for later in sentence.clauses[clause.number + 1 :]:
        is_item = later.continues_list and later.finite is None
        goes_on = later.joint is TIME or is_item or later.first == sentence.body or (later.is_plain and not later.verbs)
        if not goes_on or later.joint in {CONTRAST, STOP}:
            break
        stop = later.stop
    return range(clause.first, stop)
