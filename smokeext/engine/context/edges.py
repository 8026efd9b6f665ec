"""Finds the widest scope that each modifier may have. ConText then narrows it, and picks the targets."""

from collections.abc import Iterable

from smokeext.engine.context.denied_lists import DeniedLists
from smokeext.engine.rulebook.kinds import Modifier
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    AUXILIARY,
    CAUSE,
    CLOSE,
    COMMA,
    COMPLEMENT,
    CONDITION,
    CONTRAST,
    INFINITIVE,
    LIST_JOINTS,
    NOUN,
    OPEN,
    OR,
    PATIENT,
    PERSON,
    PRONOUN,
    RELATIVE,
    RUN_ON,
    VERB,
    Clause,
    Cue,
    Sentence,
    Slot,
    Word,
)
from smokeext.engine.values.types import Ago, AtAge, Calendar, Decade, Duration, Vague

_RECENT = 0.1  # years
_COMPLEMENTS = frozenset({COMPLEMENT, CONDITION})
_REPORTED = frozenset({COMPLEMENT, RUN_ON})
_DEPENDENT = frozenset({RELATIVE, CAUSE})


class Edges:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._denied = lexicon.lists, DeniedLists(lexicon)

    def is_in_history(self, sentence: Sentence, text: str) -> bool:
        block = sentence.block
        if block.heading is None:
            return False
        is_near = "\n\n" not in text[block.heading[1][1] : block.first].lstrip(": \n")
        is_other_row = block.section == "past" and bool(block.label) and block.label[0] != block.heading[1]
        return block.section in self._lists["historical_section"] and is_near and not is_other_row

    @staticmethod
    def long_ago(sentence: Sentence, clause: Clause) -> Word | None:
        """The time that puts a clause well in the past: "in 1985", "10 years ago", "at age 30"."""
        clauses, number = sentence.clauses, clause.number
        first, stop = clause.first, clause.stop
        if number and (clause.joint in _DEPENDENT or _is_only_time(clauses[number - 1])):
            first = clauses[number - 1].first
        for later in clauses[number + 1 : number + 2]:
            is_told_of_it = later.joint is RELATIVE or (later.joint is RUN_ON and not clause.verbs[1:])
            stop = later.stop if _is_only_time(later) or (is_told_of_it and not later.frames) else stop
        words = sentence.words[first:stop]
        if any("present" in word.grammar or "perfect" in word.grammar for word in words):
            return None
        for word in words:
            value = word.value
            is_year = isinstance(value, Calendar) and value.year is not None and value.month is None
            is_year = is_year or (isinstance(value, Decade) and value.first_year > 99)  # "in the 70s" may be a pulse
            is_vague = isinstance(value, Vague) and word.items[0].parts[-1].word != "<mask>"
            is_ago = isinstance(value, Ago) and not _is_short(value.length)
            if is_year or is_vague or is_ago or isinstance(value, AtAge):
                return word
        return None

    def of(self, sentence: Sentence, clause: Clause, cue: Cue) -> Iterable[range]:
        """The stretches of words that the cue may modify. All but a few denials have one."""
        scope = self._scope(sentence, clause, cue)
        is_long_denial = scope.stop > clause.stop and cue.means in self._lists["denying_cue"]
        return self._denied.stretches(sentence, scope) if is_long_denial else (scope,)

    def _scope(self, sentence: Sentence, clause: Clause, cue: Cue) -> range:
        rule = cue.rule
        assert type(rule) is Modifier
        before = sentence.words[cue.first - 1].value if cue.first else None
        if cue.means == "history" and isinstance(before, Duration) and _is_short(before):
            return range(0)  # "a 3-day history of" tells of the present illness
        if rule.reach == "sentence":
            own = (c.first for c in sentence.clauses[clause.number + 1 :] if _is_patients_own(c))
            first, stop = sentence.body if cue.first >= sentence.body else 0, next(own, len(sentence.words))
        else:
            first = self._start(sentence, clause, cue, rule.reach) if rule.direction != "forward" else 0
            stop = self._stop(sentence, clause, cue, rule.reach) if rule.direction != "backward" else 0
            first, stop = max(first, cue.first - rule.max_scope), min(stop, cue.stop + rule.max_scope)
        return range(
            cue.stop if rule.direction == "forward" else first, cue.first if rule.direction == "backward" else stop
        )

    def _stop(self, sentence: Sentence, clause: Clause, cue: Cue, reach: str) -> int:
        words = sentence.words
        if reach == "near" and (stop := self._end_of_phrase(sentence, clause, cue)):
            return stop
        stop = clause.stop
        if cue.stop == stop and clause.verbs and words[cue.first].tag is PRONOUN:
            return stop  # "has neither" denies what came before
        for later in sentence.clauses[clause.number + 1 :]:
            if later.first == sentence.body:
                # "Denies: ...", "Past medical history: ...".
                goes_on = cue.means in self._lists["heading_meaning"] and not any(
                    word.term for word in words[: sentence.body]
                )
                is_bracketed = any(other.joint is CLOSE for other in sentence.clauses[clause.number + 1 : later.number])
                goes_on = goes_on and not sentence.block.is_question and not is_bracketed
            elif reach == "near":
                is_open = later.joint is OR or (later.joint in _REPORTED and words[cue.stop - 1].tag is VERB)
                goes_on = later.shares_verb or (is_open and cue.stop == later.first) or _is_paired(sentence, later)
            else:
                is_aside = later.joint in {OPEN, CLOSE} and later.finite is None and not later.frames
                is_aside = is_aside or (
                    cue.means in self._lists["history_meaning"] and self._is_remark(sentence, later)
                )
                is_spelled_out = (
                    words[later.first].text == ":"
                    and later.finite is None
                    and cue.means in self._lists["heading_meaning"]
                )
                is_denial = cue.means in self._lists["denying_cue"]
                is_item = self._denied.covers(sentence, cue, later) if is_denial else later.continues_list
                is_governed = later.joint in _COMPLEMENTS and not self._ends_before(sentence, cue, later)
                goes_on = is_item or is_spelled_out or is_governed or is_aside
                # The scope goes on into a clause whose "that" is left out: "suggest she rest".
                goes_on |= later.joint is RUN_ON and cue.stop == later.first and words[cue.stop - 1].tag is VERB
            if not goes_on:
                break
            stop = later.stop
        return stop

    def _ends_before(self, sentence: Sentence, cue: Cue, later: Clause) -> bool:
        """True of "came without an appointment to say that" and "did not get to how long", which deny no more."""
        if cue.means == "negated" and sentence.words[later.first].text in self._lists["asking_joint"]:
            return True
        is_privative = sentence.words[cue.first].text in self._lists["privative"]
        return is_privative and any(word.tag is INFINITIVE for word in sentence.words[cue.stop : later.first])

    def _is_remark(self, sentence: Sentence, clause: Clause) -> bool:
        """Whether the clause is an aside within a list, such as "which was resected"."""
        openers = sentence.words[clause.first : clause.first + 2]
        return clause.joint is RELATIVE and any(word.text in self._lists["thing_relative"] for word in openers)

    def _end_of_phrase(self, sentence: Sentence, clause: Clause, cue: Cue) -> int:
        """Where an adjective's scope ends: with its noun phrase, and any "of ..." after it. Zero for other cues."""
        words = sentence.words
        phrase = next((p for p in clause.phrases if p.first < cue.stop < p.stop), None)
        if phrase is None or words[cue.stop - 1].tag is not NOUN:
            return 0
        stop = phrase.stop
        while stop + 1 < clause.stop and words[stop].text in self._lists["genitive"]:
            following = next((p for p in clause.phrases if p.preposition == stop), None)
            stop = following.stop if following else clause.stop
        later = sentence.clauses[clause.number + 1] if stop == clause.stop < len(words) else None
        has_noun = any(word.term or word.is_content for word in words[phrase.first : stop])
        if later and _is_paired(sentence, later):
            return later.stop
        if (
            later
            and later.joint is COMMA
            and later.phrases
            and not (has_noun or later.verbs or any(c.means in self._lists["verdict"] for c in later.cues))
        ):
            return later.phrases[-1].stop  # a comma between adjectives
        return stop

    @staticmethod
    def _start(sentence: Sentence, clause: Clause, cue: Cue, reach: str) -> int:
        words = sentence.words
        after = words[cue.stop] if cue.stop < clause.stop else None
        is_own_verb = cue.stop == clause.finite and after is not None and after.is_content
        if (
            after
            and not is_own_verb
            and after.tag in {NOUN, VERB}
            and (after.is_content or after.term)
            and cue.means != "uncertain"
        ):
            # A cue that describes the next word does not reach backwards. The exception is a line of bare labels and
            # answers: "caffeine never alcohol rare".
            label = words[cue.first - 1]
            is_answer = cue.means == "never" and "substance" in label.traits and "substance" in after.traits
            if not is_answer or any(words[index].is_known for index in clause.verbs):
                return cue.first
        first = clause.first
        if clause.joint is RUN_ON and cue.first == first == clause.finite and words[first].tag is AUXILIARY:
            return sentence.clauses[clause.number - 1].first  # its subject was wrongly cut off as a separate clause
        earlier = sentence.clauses[: clause.number]
        is_resumed = clause.joint is COMMA and clause.finite == first + 1 and "copular" in words[first + 1].grammar
        if is_resumed and cue.means == "uncertain" and all(other.finite is None for other in earlier):
            return sentence.body  # "her intake since May, if any, is unknown"
        if (
            clause.joint is COMMA
            and cue.first == first + 1
            and cue.stop >= clause.stop - 1
            and first != sentence.body
            and cue.means == "lifetime"
        ):
            clause = sentence.clauses[clause.number - 1]  # "no falls, past or present"
            first = clause.first
        # The scope reaches back over a list: "tea and coffee are denied", "has not had tea or coffee in her life".
        is_list = clause.joint is OR or (clause.joint is AND and reach != "near")
        is_list = is_list and any(
            phrase.first < cue.first for phrase in clause.phrases[:1] if words[phrase.head].tag is NOUN
        )
        is_list = is_list or clause.shares_verb
        has_own_verb = clause.finite is not None and clause.subject_phrase is not None and clause.joint is AND
        own_first = first
        while is_list and clause.first != sentence.body and clause.joint in LIST_JOINTS:
            before = sentence.clauses[clause.number - 1]
            is_told = any(
                not word.traits.isdisjoint(("measure", "person")) for word in words[before.first : before.stop]
            )
            if has_own_verb and before.finite is not None and clause.continues_list:
                return own_first  # the earlier items are the objects of that earlier verb
            if not clause.continues_list and (before.finite is not None or is_told):
                break
            clause, first = before, before.first
        return first


def _is_patients_own(clause: Clause) -> bool:
    who, slot, word, _ = clause.subject
    is_named = word.tag is PERSON if word else slot is Slot.STATED  # with no word, by "herself"
    goes_on = clause.finite is not None and clause.joint in {AND, CONTRAST}
    return who == PATIENT and is_named and (slot is Slot.STATED or goes_on)


def _is_paired(sentence: Sentence, item: Clause) -> bool:
    """Whether the item is the second of two substances that share what describes them: "rare tea and coffee use"."""
    words = sentence.words
    if item.joint is not AND or item.verbs or item.cues or not item.is_plain or len(item.phrases) != 1:
        return False
    return "substance" in words[item.first - 1].traits and "substance" in words[item.first + 1].traits


def _is_only_time(clause: Clause) -> bool:
    return clause.is_plain and not clause.frames and not clause.verbs


def _is_short(length: Duration) -> bool:
    return length.years is not None and length.years.low < _RECENT
