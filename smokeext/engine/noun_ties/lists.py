"""Finds the words that the items of a list share: those before its first item, and those after its last."""

from collections.abc import Sequence

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    AUXILIARY,
    COMMA,
    JOINT,
    LIST_JOINTS,
    OR,
    PERSON,
    PREPOSITION,
    VERB,
    Clause,
    Cue,
    Sentence,
)

_LONG_LIST = 3  # items, which need no "and" or "or" to be a list


def list_start(sentence: Sentence, clause: Clause) -> int:
    """Where the clause starts, or the list of which it is an item."""
    while clause.number and clause.continues_list and not clause.verbs:
        clause = sentence.clauses[clause.number - 1]
    return clause.first


class Lists:
    """For one parsed sentence and its cues."""

    def __init__(self, sentence: Sentence, cues: Sequence[Cue], lexicon: Lexicon) -> None:
        self._sentence, self._cues = sentence, cues
        self._verdicts, self._denials = lexicon.lists["verdict_cue"], lexicon.lists["denying_cue"]

    def shared_before(self, clause: Clause) -> tuple[Clause, int] | None:
        """For a later item of a list: the clause that opens the list, and where its shared words stop."""
        clauses, body = self._sentence.clauses, self._sentence.body
        first = last = clause.number
        while first and clauses[first].first != body and self._is_later_item(clauses[first]):
            first -= 1
        while clauses[last].joint is COMMA and last + 1 < len(clauses) and clauses[last + 1].continues_list:
            last += 1
        is_closed = clauses[last].joint in {AND, OR} or last - first + 1 >= _LONG_LIST
        is_value = first and clauses[first].first == body
        if first == clause.number or not (is_closed or is_value):
            return None
        return clauses[first], self._first_item(clauses[first])

    def shared_after(self, clause: Clause) -> tuple[Clause, int] | None:
        """For "tea" in "tea, milk and sugar are short": the last item's clause, and where its shared words start."""
        words, clauses = self._sentence.words, self._sentence.clauses
        for item, later in zip(clauses[clause.number :], clauses[clause.number + 1 :], strict=False):
            is_bare = not any(words[index].tag in {VERB, AUXILIARY} for index in item.indexes)
            is_item = is_bare and self._is_item(item, may_deny=item is clause)
            if not (is_item and later.joint in LIST_JOINTS and later.phrases):
                break
            if later.joint is COMMA:
                continue
            phrase = later.phrases[0]
            lead = words[later.first : phrase.first]
            if any(word.tag is not JOINT for word in lead) or words[phrase.first].tag is PREPOSITION:
                break
            after_term = next((index + 1 for index in phrase.indexes if words[index].term), phrase.stop)
            return later, min([after_term, *(cue.first for cue in self._cues if cue.first in phrase.indexes)])
        return None

    def _first_item(self, lead: Clause) -> int:
        """Where the first item starts. An adjective before it may be said of the whole list, and so is left out."""
        words = self._sentence.words
        if not lead.phrases or (lead.verbs and lead.verbs[-1] >= lead.phrases[-1].stop):
            return lead.stop
        phrase = lead.phrases[-1]
        if words[phrase.head].is_known and not words[phrase.head].term and phrase.preposition is None:
            return phrase.stop  # a cue, and no item
        adjectives = [cue.stop for cue in self._cues if phrase.first <= cue.first and cue.stop <= phrase.head]
        return max([phrase.first, *adjectives])

    def _is_later_item(self, clause: Clause) -> bool:
        return clause.joint in LIST_JOINTS and self._is_item(clause)

    def _is_item(self, clause: Clause, *, may_deny: bool = False) -> bool:
        """False of a clause with its own subject, tense or verdict."""
        has_person = any(self._sentence.words[index].tag is PERSON for index in clause.indexes)
        if has_person or (clause.finite is not None and not clause.shares_verb):
            return False
        own = {cue.means for cue in self._cues if cue.first in clause.indexes}
        return own.isdisjoint(self._verdicts) and (may_deny or own.isdisjoint(self._denials))
