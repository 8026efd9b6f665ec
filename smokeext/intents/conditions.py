"""Tells where a condition ends, and which predicates it governs."""

from collections.abc import Sequence

from smokeext.engine.syntax import (
    AND,
    CLOSE,
    COMMA,
    COMPLEMENT,
    CONTRAST,
    DASH,
    JOINT,
    OR,
    RUN_ON,
    STOP,
    THEN,
    Clause,
    Sentence,
)
from smokeext.intents.predicates import Predicate
from smokeext.intents.shapes import Shape


def attach(sentence: Sentence, condition: range, found: Sequence[Predicate]) -> None:
    """A condition that opens its statement governs the rest of it. Any other governs what it follows."""
    words, clause = sentence.words, sentence.clause_at(condition.start)
    statement = sentence.statement_at(condition.start)
    before = [one for one in found if statement.start <= one.first < condition.start]
    after = [one for one in found if condition.stop <= one.first < statement.stop]
    follows_request = bool(before) and bool(before[-1].objects or before[-1].deed not in {"no_deed", "deed_idle"})
    is_set_off = clause.outer_joint is COMMA and bool(after) and after[0].clause.joint is not AND
    if not follows_request or is_set_off or clause.outer_joint in {AND, COMPLEMENT, THEN}:
        governed = after or ([] if follows_request else before[-1:])
    else:
        count = 1
        while count < len(before) and before[-count].clause.joint is OR:  # "call or return if"
            count += 1
        governed = before[-count:]
    first = clause.first
    while first + 1 < clause.stop and words[first].tag is JOINT and words[first + 1].tag is JOINT:  # "and if"
        first += 1
    for predicate in governed:
        predicate.condition = range(first, condition.stop)


def ends_condition(clause: Clause, shape: Shape) -> bool:
    """Whether the clause is the request itself, and no more of "if she has fever, chills or cannot drink"."""
    is_order = shape.is_order and shape.opener is not None and "intents_deed" in shape.opener.traits
    if clause.joint is COMMA or clause.joint is RUN_ON:
        return shape.is_forced or shape.is_personal or is_order or (shape.is_order and shape.is_denied)
    if clause.joint is OR:
        return shape.is_forced and "passive" in shape.tense
    if clause.joint is AND:
        return is_order or (shape.is_forced and (bool(shape.subject) or "future" in shape.tense))
    return clause.joint in {STOP, CLOSE, THEN, CONTRAST, DASH}
