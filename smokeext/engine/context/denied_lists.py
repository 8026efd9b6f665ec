"""How far down a list a denial reaches."""

from collections.abc import Iterator

from smokeext.engine.clauses.adjectives import is_adjectival
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    COMMA,
    DETERMINER,
    JOINT,
    OR,
    PERSON,
    PREPOSITION,
    VERB,
    Clause,
    Cue,
    Sentence,
)

_OF_NOUNS = frozenset({DETERMINER, PREPOSITION})


class DeniedLists:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists

    def covers(self, sentence: Sentence, denial: Cue, item: Clause) -> bool:
        """Whether the denial, which has reached the clause before, takes in this one as a further item."""
        words = sentence.words
        if not item.continues_list:
            # In "reports no sleep or weight changes" the last noun only looks like a verb.
            is_noun = item.verbs == [item.finite] and words[item.verbs[0]].classes.plural and _is_last(sentence, item)
            return is_noun and item.joint is OR and words[denial.first].tag is DETERMINER
        is_of_verbs = words[denial.first].tag not in _OF_NOUNS or any(w.form for w in words[denial.stop : item.first])
        if (item.shares_verb and is_of_verbs) or _is_alternative(sentence, item):
            return True
        own = [word for word in words[item.first : item.stop] if word.tag is not JOINT]
        if any(word.tag is PERSON for word in own) or (own and own[0].text in self._lists["denying_determiner"]):
            return False
        if self._is_one_of_several(sentence, denial):
            return False
        is_verb = words[denial.first].text in self._lists["denying_verb"]
        return is_verb or not self._is_statement(sentence, denial, item)

    def _is_one_of_several(self, sentence: Sentence, denial: Cue) -> bool:
        """True of the second "no" in "no fever, no chills, cough": this writer denies each item apart."""
        words, clause = sentence.words, sentence.clause_at(denial.first)
        if clause.joint is not COMMA or denial.first != clause.first + 1:
            return False
        before = sentence.clauses[clause.number - 1]
        return any(
            cue.means == denial.means and words[cue.first].text == words[denial.first].text for cue in before.cues
        )

    @staticmethod
    def stretches(sentence: Sentence, scope: range) -> Iterator[range]:
        """The scope, cut after each item with a "with", which ends the denial for that item alone.

        So "denies pain with exercise, nausea or fever" denies the fever.
        """
        start = scope.start
        for clause, later in zip(sentence.clauses, sentence.clauses[1:], strict=False):
            has_addition = any(cue.means == "addition" and cue.first in scope for cue in clause.cues)
            if has_addition and later.first in scope and later.joint is COMMA and _is_alternative(sentence, later):
                yield range(start, later.first)
                start = later.first
        yield range(start, scope.stop)

    @staticmethod
    def _is_statement(sentence: Sentence, denial: Cue, item: Clause) -> bool:
        """True of "no fever, drowsy", "no fever, on oxygen" and "no fever, wound healing well"."""
        words, before = sentence.words, sentence.clauses[item.number - 1]
        first = next((at for at in item.indexes if words[at].tag not in {JOINT, ADVERB}), None)
        if first is None:
            return False
        if words[first].tag is PREPOSITION:
            return all(word.text != words[first].text for word in words[denial.first : item.first])
        if words[first].tag is VERB and words[denial.first].tag in _OF_NOUNS:
            return words[first].form in {"past", "participle"}
        phrase = item.phrase_at(first)
        if phrase is None or (words[denial.first].tag is DETERMINER and is_adjectival(words[before.stop - 1])):
            return False  # "no new, enlarged, calcified nodes"
        after = words[phrase.stop] if phrase.stop < item.stop else None
        is_doing = after is not None and after.form == "ing" and not _is_last(sentence, item)
        return is_doing or is_adjectival(words[phrase.head])


def _is_alternative(sentence: Sentence, item: Clause) -> bool:
    """Whether "or" closes the list, which puts all its items under the denial."""
    return next((one.joint for one in sentence.clauses[item.number :] if one.joint is not COMMA), None) is OR


def _is_last(sentence: Sentence, clause: Clause) -> bool:
    """Whether no word follows the clause's last verb."""
    return not any(word.text.isalpha() for word in sentence.words[clause.verbs[-1] + 1 : clause.stop])
