"""Finds the unknown words that could overturn what was assumed about the patient's own frames."""

from collections.abc import Iterator
from itertools import pairwise

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import NOUN, PRONOUN, VERB, Sentence, Slot, Word
from smokeext.smoking.facts.said import Said, Statement
from smokeext.smoking.facts.types import Doubt

_MOST_ADJECTIVES = 4


def assumptions(statement: Statement, following: Statement | None, lexicon: Lexicon) -> Iterator[Doubt]:
    sentence = statement.sentence
    for said in statement.said:
        if said.meaning == "rate":
            word = _unknown_deed(sentence, said) or _unknown_contents(sentence, said, lexicon)
            word = word or (following and _unknown_sequel(statement, following))
        elif said.meaning in {"smoker", "nonsmoker"}:
            word = _unknown_person(sentence, said) or _stray_past(sentence, said)
        else:
            continue
        if word:
            yield Doubt("unknown_word", (word.start, word.end), said.evidence)


def _unknown_deed(sentence: Sentence, rate: Said) -> Word | None:
    """An unknown word in a dated clause straight after a rate. It may mean "quit": "1 ppd, zorbed in 2011"."""
    for clause in sentence.clauses[rate.frame.clause.number + 1 :][:1]:
        words = sentence.words[clause.first : clause.stop]
        content = [word for word in words if word.is_content]
        is_dated = any(word.text == "<time>" for word in words)
        if is_dated and len(content) == 1 and not clause.frames and clause.subject_phrase is None:
            return content[0]
    return None


def _unknown_sequel(statement: Statement, following: Statement) -> Word | None:
    """An unknown verb in the next sentence, with "them" and a date: "zorbed them in 2011"."""
    sentence = following.sentence
    if following.position != statement.position + 1 or sentence.frames or not sentence.clauses:
        return None
    words = sentence.words[: sentence.clauses[0].stop]
    verbs = (verb for verb, after in pairwise(words) if verb.is_content and verb.tag is VERB and after.tag is PRONOUN)
    return next(verbs, None) if any(word.text == "<time>" for word in words) else None


def _stray_past(sentence: Sentence, smoker: Said) -> Word | None:
    """A "former" that stops short of the status, with only adjectives between: "former light, zorby smoker"."""
    if smoker.has("former", "prior", "current"):
        return None
    for cue in (cue for cue in sentence.cues if cue.means in {"former", "prior"}):
        between = sentence.words[cue.stop : smoker.frame.first]
        is_described = all(word.is_known or word.classes.adjective or not word.classes.noun for word in between)
        is_near = 0 < len(between) <= _MOST_ADJECTIVES and not any(word.term for word in between)
        if is_described and is_near:
            return sentence.words[cue.first]
    return None


def _unknown_contents(sentence: Sentence, rate: Said, lexicon: Lexicon) -> Word | None:
    """An unknown word before "packs", which may then not be cigarettes: "comes in zorb packs, 1 pack a day"."""
    if any("naming" in word.traits for word in sentence.words):
        return None
    pairs = pairwise(sentence.words[: rate.frame.first])
    return next((word for word, unit in pairs if word.is_content and unit.text in lexicon.lists["unit"]), None)


def _unknown_person(sentence: Sentence, smoker: Said) -> Word | None:
    """An unknown noun before a status with no verb. It may be another person: "zorb active smoker"."""
    frame = smoker.frame
    phrase = frame.clause.phrase_at(frame.first)
    if phrase is None or frame.clause.verbs or frame.subject.slot is Slot.STATED:
        return None
    word = sentence.words[phrase.first]
    is_noun = word.tag is NOUN and word.is_content and not word.classes.adjective
    return word if is_noun and phrase.first < frame.first else None
