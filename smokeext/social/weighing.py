"""Weighs a note's judgements of one risk against each other, and against the words that end or correct them."""

from collections.abc import Iterator, Sequence

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import Cue, Sentence
from smokeext.social.judging import Judgement
from smokeext.social.record import ABSENT, NOT_DOCUMENTED, PAST, PRESENT, RISK_OF, UNCERTAIN

ENDED, OUTWEIGHED, CONFLICT = "social.ended", "social.outweighed", "social.conflict"
CORRECTED, SUPERSEDED = "social.corrected", "social.superseded"
_ENDS_WITHIN, _DIFFERS_WITHIN = 3, 2  # sentences
_EVENTS = ("within_year", "losing", "cut_off", "is_eviction", "passive")  # whose effect outlasts the past tense
_Place = tuple[int, int]  # of a sentence in the note, and of a word in that
_Rulings = Iterator[tuple[Judgement, str, str]]  # each with its new value, and the rule


class Scales:
    """For one note."""

    def __init__(self, sentences: Sequence[Sentence], lexicon: Lexicon) -> None:
        self._lists, self._ends = lexicon.lists, lexicon.tables["social_ending"]
        self._subtypes = lexicon.tables["social_subtype"]
        self._markers: dict[str, list[tuple[Sentence, Cue]]] = {}
        for sentence in sentences:
            for cue in sentence.markers:
                self._markers.setdefault(cue.means, []).append((sentence, cue))

    def weigh(self, judgements: list[Judgement]) -> None:
        """Changes the values of those that the rest of the note overrules."""
        for step in (self._corrected, self._outweighed, self._ended, self._conflicting):
            counted = [one for one in judgements if one.value != NOT_DOCUMENTED]
            for one, value, rule in list(step(counted)):
                one.value, one.overruled_by = value, rule

    def _found(self, *meanings: str) -> list[tuple[Sentence, Cue]]:
        return [found for means in meanings for found in self._markers.get(means, ())]

    def _corrected(self, judgements: list[Judgement]) -> _Rulings:
        corrections = sorted(_place(*found) for found in self._found("correction", "wrong"))
        # For each value, the last correction that brings it in.
        brought = {
            one.value: at for one in judgements for at in corrections if at < one.place and one.place[0] - at[0] <= 1
        }
        wrong = [found for found in self._found("wrong") if not found[0].marked("risk_ended")]
        has_fresh = not all(map(is_copied, judgements))
        for one in judgements:
            is_replaced = any(one.place < at and value != one.value for value, at in brought.items())
            if is_replaced or any(_calls_wrong(*found, one) for found in wrong):
                yield one, NOT_DOCUMENTED, CORRECTED
            elif has_fresh and is_copied(one):
                yield one, NOT_DOCUMENTED, SUPERSEDED

    @staticmethod
    def _outweighed(judgements: list[Judgement]) -> _Rulings:
        is_met = any(one.value == ABSENT and not one.has("weak") for one in judgements)
        for one in judgements if is_met else ():
            if (one.value == PRESENT and one.has("weak")) or (one.value == UNCERTAIN and one.has("offered")):
                yield one, NOT_DOCUMENTED, OUTWEIGHED

    def _ended(self, judgements: list[Judgement]) -> _Rulings:
        met = [one for one in judgements if (one.value == ABSENT or one.has("ended")) and not one.has("told_in_past")]
        turns = [_place(*found) for found in self._found("nowadays")]
        for one in judgements:
            if one.value != PRESENT or one.has("asked", "goes_on", "current"):
                continue
            if one.has("told_in_present"):
                # The tense may be that of the telling: "mentions a spell of debt, long since over".
                is_over = one.has("following.risk_ended") or one.features >= {"is_subject", "statement.risk_ended"}
            else:
                is_past = one.has("told_in_past")
                is_met = any(other.place > one.place and (is_past or other.has("current")) for other in met)
                is_turned_from = any(one.place < at and at[0] - one.place[0] <= 1 for at in turns)
                is_over = is_met or self._has_ending(one) or (is_past and is_turned_from and not one.has(*_EVENTS))
            if is_over:
                yield one, PAST, ENDED

    def _has_ending(self, one: Judgement) -> bool:
        for sentence, cue in self._found(*[means for means, risks in self._ends.items() if one.risk in risks.split()]):
            distance = sentence.block.position - one.place[0]
            if _place(sentence, cue) < one.place or distance > _ENDS_WITHIN or self._is_unreal(sentence, cue):
                continue
            if cue.means == "risk_ended" and distance and self._is_of_other_risk(sentence, cue, one.risk):
                continue
            if cue.first and sentence.words[cue.first - 1].items[-1].word in self._lists["time_unit"]:
                continue  # "before the month is over"
            if cue.means != "risk_ended" or cue.stop - cue.first > 1:
                return True
            # A bare "resolved" must be seen to speak of this: "that resolved", and not "the cough resolved".
            lead = sentence.words[max(sentence.body, cue.first - 2) : cue.first]
            has_own = any(word.classes.noun and not (word.is_known or word.term) for word in lead)
            if not has_own and (distance == 0 or sentence.marked("back")):
                return True
        return False

    def _is_of_other_risk(self, sentence: Sentence, cue: Cue, risk: str) -> bool:
        clause = sentence.clause_at(cue.first).indexes if sentence.clauses else range(0)
        subtypes = [self._subtypes.get(means, "") for means in sentence.meanings(clause.start, clause.stop)]
        named = {RISK_OF[subtype] for subtype in subtypes if subtype in RISK_OF}
        return bool(named) and risk not in named

    def _is_unreal(self, sentence: Sentence, cue: Cue) -> bool:
        """As in "has not found a job" and "hopes to have his own place"."""
        lead = sentence.meanings(max(0, cue.first - 4), cue.first)
        return not lead.isdisjoint((*self._lists["denying_cue"], "wanting", "needing", "condition", "losing"))

    def _conflicting(self, judgements: list[Judgement]) -> _Rulings:
        against = [one for one in judgements if one.value in {ABSENT, UNCERTAIN}]
        told = [one for one in against if not one.has("offered")]
        is_gainsaid = any(one.value == UNCERTAIN or one.has("denied", "asked") or _teller(one) for one in told)
        differ = {sentence.block.position for sentence, _ in self._found("accounts_differ", "unresolved")}
        rebutted = {
            sentence.block.position - back
            for sentence, cue in self._found("rebuttal")
            if not any(word.is_content for word in sentence.words[cue.stop : cue.stop + 2])
            for back in (0, 1)
        }
        is_one_sentence = len({one.sentence for one in judgements}) == 1
        for one in judgements:
            position, is_hearsay = one.place[0], _teller(one) == "hearsay" and not one.has("asked")
            if one.value in {PRESENT, ABSENT} and position in differ and not one.has("one_sided"):
                conflicts = is_one_sentence or bool(against)
            else:
                is_said_to_differ = any(abs(at - position) <= _DIFFERS_WITHIN for at in differ)
                is_disputed = is_hearsay and (is_gainsaid or is_said_to_differ or position in rebutted)
                conflicts = one.value == PRESENT and (is_disputed or (is_said_to_differ and bool(against)))
            if conflicts:
                yield one, UNCERTAIN, CONFLICT


def _teller(one: Judgement) -> str:
    """hearsay or own_word, where the sentence says who told it."""
    tellers = [cue for cue in one.sentence.markers if cue.means in {"hearsay", "own_word"} and cue.first < one.place[1]]
    return tellers[-1].means if tellers else ""


def is_copied(one: Judgement) -> bool:
    source = one.sentence.block.source
    return source is not None and source.kind in {"copied", "dated"}


def _place(sentence: Sentence, cue: Cue) -> _Place:
    return sentence.block.position, cue.first


def _calls_wrong(sentence: Sentence, cue: Cue, one: Judgement) -> bool:
    if sentence is one.sentence:
        return one.setting.frame.first < cue.first or cue.first in one.setting.frame.clause.indexes
    points_back = sentence.marked("back", within=range(cue.first + 1))
    return points_back and sentence.block.position == one.place[0] + 1
