"""Finds the unknown words that could overturn what was assumed about the patient's own frames."""

from collections.abc import Iterator
from itertools import pairwise

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import NOUN, Sentence, Slot, Word
from smokeext.smoking.facts.said import Said, Statement
from smokeext.smoking.facts.types import Doubt


def assumptions(statement: Statement, lexicon: Lexicon) -> Iterator[Doubt]:
    sentence = statement.sentence
    for said in statement.said:
        if said.meaning == "rate":
            word = _unknown_deed(sentence, said) or _unknown_contents(sentence, said, lexicon)
        elif said.meaning in {"smoker", "nonsmoker"}:
            word = _unknown_person(sentence, said)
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
