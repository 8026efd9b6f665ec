"""Cuts a command from the condition that has swallowed it: "if it is normal begin the taper"."""

from collections.abc import Sequence
from dataclasses import replace

from smokeext.engine.clauses.chunking import word_before
from smokeext.engine.syntax import AND, CONDITION, CONTRAST, INFINITIVE, NO_JOINT, NOUN, RUN_ON, VERB, Clause, Word


def with_command_cut(words: list[Word], clauses: Sequence[Clause]) -> Sequence[Clause]:
    """For a sentence that ends in a condition. Nothing is cut if a command before the condition can own it."""
    opener = next((clause for clause in reversed(clauses) if clause.joint is CONDITION), None)
    if opener is None:
        return clauses
    is_owned = any(word.tag is VERB and "command" in word.traits for word in words[: opener.first])
    if is_owned and opener.outer_joint not in {AND, CONTRAST}:
        return clauses
    for number, clause in enumerate(clauses):
        if clause.first >= opener.first and (cut := _command_in(words, clause)) is not None:
            head = _part(clause, range(clause.first, cut))
            tail = replace(_part(clause, range(cut, clause.stop)), joint=RUN_ON, outer_joint=NO_JOINT)
            return [*clauses[:number], head, replace(tail, finite=None, subject_phrase=None), *clauses[number + 1 :]]
    return clauses


def _command_in(words: list[Word], clause: Clause) -> int | None:
    """Where it starts. The "to" of "unable to walk" and of "fails to return" starts none."""
    for index in clause.verbs:
        if "command" in words[index].traits and words[index].form == "base" and index != clause.finite:
            at = word_before(words, index, clause.first)
            if words[at].tag is VERB and clause.finite is not None and "base" not in words[at].classes.forms:
                return index
            lead = words[word_before(words, at, clause.first)]
            if words[at].tag is INFINITIVE and lead.tag is NOUN and not lead.classes.adjective:
                return at
    return None


def _part(clause: Clause, indexes: range) -> Clause:
    phrases = [phrase for phrase in clause.phrases if phrase.first in indexes]
    verbs = [index for index in clause.verbs if index in indexes]
    return replace(clause, first=indexes.start, stop=indexes.stop, indexes=indexes, phrases=phrases, verbs=verbs)
