"""Finds the words that no rule knows, where they could reverse what is said of a term."""

from collections.abc import Iterator

from smokeext.engine.noun_ties.lists import list_start
from smokeext.engine.noun_ties.setting import Setting
from smokeext.engine.rulebook.dictionary import classes_of
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AUXILIARY, JOINT, NOUN, PERSON, PREPOSITION, VERB, Word


def unknowns(setting: Setting, lexicon: Lexicon) -> Iterator[str]:
    """Any of these:

    unknown_verb       the term is its object: "disavows thirst"
    unknown_predicate  it is said of the term, or is the noun that the term describes: "thirst is a myth", "no tea woes"
    unknown_denied     a denial before the term may be of it instead: "no bother getting tea"
    """
    if _has_unknown_verb(setting, lexicon):
        yield "unknown_verb"
    if _has_unknown_predicate(setting, lexicon):
        yield "unknown_predicate"
    if _has_unknown_denied(setting, lexicon):
        yield "unknown_denied"


def _has_unknown_verb(setting: Setting, lexicon: Lexicon) -> bool:
    sentence, frame, ties, _ = setting
    words = sentence.words
    start = min([sentence.clause_at(list_start(sentence, frame.clause)).first, *ties.left])
    for at in reversed(range(max(start, min(ties.left, default=frame.first) - 1), frame.first)):
        word = words[at]
        if (
            word.tag is PERSON
            or (word.tag is AUXILIARY and not word.text.endswith("ing"))
            or (word.tag is JOINT and at == start)
        ):
            break
        is_opening = at == 0 or words[at - 1].tag is JOINT
        is_unknown = word.is_content and word.text not in lexicon.lists["linking_word"]
        if is_unknown and (word.tag is VERB or (is_opening and _may_be_verb(word))):
            return True
        if word.tag is VERB and word.form != "ing":
            break
    return False


def _may_be_verb(word: Word) -> bool:
    """At the start of a clause with no subject, the tagger may take one for a noun."""
    return word.tag is NOUN and ("s" in word.classes.forms if word.classes.is_listed else word.text.endswith("s"))


def _has_unknown_predicate(setting: Setting, lexicon: Lexicon) -> bool:
    sentence, frame, ties, answer = setting
    words, at = sentence.words, max(ties.right, default=frame.stop - 1) + 1
    if frame.has("oblique") or (answer and answer.cue) or _holds_verb(words[frame.first]):
        return False
    # The noun may follow the last item of a list: "no tea, milk or sugar woes".
    while at + 2 < len(words) and words[at].tag is JOINT and sentence.clause_at(at).continues_list:
        at += 2 if words[at + 1].term else len(words)
    if at >= len(words) or not words[at].is_content:
        return False
    if any(word.text in lexicon.lists["person"] for word in words[frame.stop : at + 1]):
        return False
    between = [word.tag for word in words[frame.stop : at]]
    is_last = not any(word.is_content or word.term for word in words[at + 1 : sentence.clause_at(at).stop])
    return PREPOSITION not in between and (AUXILIARY in between or frame.clause.in_label or is_last)


def _holds_verb(word: Word) -> bool:
    """A term such as "feels thirsty" is a predicate itself."""
    first = classes_of(word.items[0].word)
    return len(word.items) > 1 and not first.forms.isdisjoint(("s", "past"))


def _has_unknown_denied(setting: Setting, lexicon: Lexicon) -> bool:
    sentence, frame, ties, _ = setting
    first = sentence.clause_at(min([list_start(sentence, frame.clause), *ties.left])).first
    light = lexicon.lists["linking_word"]
    for cue in sentence.cues:
        if cue.means in lexicon.lists["denying_cue"] and first <= cue.first < frame.first:
            rest = sentence.words[cue.stop : frame.first]
            named = next((at for at, word in enumerate(rest) if word.is_content and word.text not in light), None)
            if named is not None and all(word.tag not in {JOINT, PERSON} for word in rest[: named + 2]):
                return True
    return False
