"""Gives each condition to the predicates that it governs."""

from collections.abc import Sequence

from smokeext.engine.predicates.types import Predicate
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import AND, COMMA, COMPLEMENT, JOINT, OR, RUN_ON, THEN, Clause, Sentence

_PAIR = 2


def attach(sentence: Sentence, clauses: Sequence[Clause], found: Sequence[Predicate], vocabulary: Vocabulary) -> None:
    """A condition that opens its statement governs the rest of it. Any other governs the predicate before it."""
    clause, stop = clauses[0], clauses[-1].stop
    statement = sentence.statement_at(clause.first)
    before = [one for one in found if statement.start <= one.first < clause.first]
    after = [one for one in found if stop <= one.first < statement.stop]
    last = before[-1] if before else None
    is_fronted = not (last and (last.objects or (last.verb and not vocabulary.is_stative(last.verb))))
    joint = after[0].clause.joint if after else AND
    is_set_off = joint is RUN_ON or (clause.outer_joint is COMMA and joint is not AND)
    if is_fronted:
        governed = after or before[-1:]
    elif is_set_off or clause.outer_joint in {AND, COMPLEMENT, THEN}:
        governed = after
    else:
        count = 1
        while count < len(before) and before[-count].clause.joint is OR:  # "call or return if"
            count += 1
        governed = before[-count:]
        if count == _PAIR and governed[1].clause.outer_joint is COMMA and governed[0].clause.joint is not COMMA:
            governed = governed[1:]  # "return in a week, or call if"
    for predicate in governed:
        predicate.condition = range(opener_of(sentence, clause), stop)


def opener_of(sentence: Sentence, clause: Clause) -> int:
    """The last of the joints that open the clause: the "if" of ", and if"."""
    words, index = sentence.words, clause.first
    while index + 1 < clause.stop and words[index].tag is JOINT and words[index + 1].tag is JOINT:
        index += 1
    return index
