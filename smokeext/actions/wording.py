"""Finds the words that say what happens to a target: in its own clause, the head of its list, or a later clause."""

from collections.abc import Mapping
from itertools import dropwhile, takewhile
from typing import NamedTuple

from smokeext.actions.outline import Outline
from smokeext.actions.targets import Target
from smokeext.actions.timing import Timing, When
from smokeext.engine.rulebook.kinds import Modifier
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CLOSE, COMMA, COMPLEMENT, LIST_JOINTS, OPEN, OR, RUN_ON, Clause, Cue, Frame

_DENIALS = frozenset({"negated", "never"})
_OFFERS = frozenset({"talked", "optional", "recommended"})
_CLOSES_THE_MATTER = frozenset({"prohibited", "declined", "over"})
_HAS_ITS_OWN_TIME = frozenset({"done", "result", "over", "discuss"})
_ITEM_JOINTS = frozenset({*LIST_JOINTS, OPEN, CLOSE})


class Wording(NamedTuple):
    clause: Clause  # the clause that decides: "she declines" in "LDCT discussed, she declines"
    cues: list[Cue]
    leader: Clause | None  # the clause whose verb governs the target, if not the target's own
    times: list[Timing]  # those that may be the target's, the likeliest first


class WordingFinder:
    """For the targets of one sentence."""

    def __init__(self, outline: Outline, targets: Mapping[Clause, list[Target]], lexicon: Lexicon) -> None:
        self._outline, self._targets = outline, targets
        self._directives, self._predicates = lexicon.lists["actions_directive"], lexicon.lists["actions_predicate"]
        self._verbs = lexicon.lists["actions_verb"]

    def wording(self, target: Target) -> Wording:
        frame, sequels = target.frame, self._sequels(target)
        own, leader = frame.clause, self._leader(frame.clause)
        cues = self._modifiers(frame)
        if leader and not any(cue.means in self._predicates for cue in cues):
            cues = [*self._outline.cues(leader), *cues]
        cues = [cue for cue in cues if self._carries_over(cue, frame)]
        if sequels and _runs_on_from(frame, sequels[0]):
            cues += sequels[0].cues
        clause, cues = self._last_word(target, cues, sequels)
        # After a comma, a bare noun may as well be an order of its own.
        is_oblique = bool(own.phrases) and own.phrases[0].preposition is not None
        is_led = clause is own and (own.joint is not COMMA or is_oblique)
        return Wording(clause, cues, leader if is_led else None, self._times(own, clause, cues, sequels))

    def _modifiers(self, frame: Frame) -> list[Cue]:
        """The modifiers that ConText gave the frame, and any two-way modifier directly after it."""
        given = {(found.rule, found.span) for found in frame.modifiers.values()}
        return [
            cue
            for clause in self._outline.sentence.clauses
            for cue in self._outline.cues(clause)
            if (cue.rule.id, cue.span) in given
            or (cue.first == frame.stop and isinstance(cue.rule, Modifier) and cue.rule.direction == "bidirectional")
        ]

    def _leader(self, item: Clause) -> Clause | None:
        """The clause that opens the list of which this is an item."""
        outline = self._outline
        for clause in reversed([other for other in outline.main if other.number <= item.number]):
            if outline.has_predicate(clause):
                return None if clause is item or not outline.are_together(clause, item) else clause
            if clause.joint not in _ITEM_JOINTS:
                break
        return None

    def _carries_over(self, cue: Cue, frame: Frame) -> bool:
        """Whether a cue from another clause applies to the frame.

        Orders are often strung together with commas, so a clause with a verb of its own ends the earlier cue's reach.
        """
        outline, own = self._outline, frame.clause
        clause = outline.sentence.clause_at(cue.stop - 1)
        is_reported = own.number == clause.number + 1 and own.joint in {COMPLEMENT, RUN_ON}
        if clause is own or is_reported or frame.has(f"answer.{cue.means}"):
            return True
        is_directive = cue.means in self._directives
        enders = self._predicates if is_directive else self._predicates - {"statement"}
        passed = (*outline.sentence.clauses[clause.number + 1 : own.number], own)
        if any(other.joint is not OR and outline.says(other, enders) for other in passed):
            return False
        if cue.means in self._verbs and clause.joint is COMPLEMENT and clause not in self._targets:
            return False  # the verb is about something else: "warned that costs increase, and ..."
        if own.joint is not COMMA:
            return True
        if is_directive:
            # "Continue aspirin, LDCT in May" does not continue the scan.
            return cue.means not in self._verbs or clause in self._targets
        return all(timing.when is not When.AHEAD for timing in outline.times(own))

    def _later(self, own: Clause) -> list[Clause]:
        return [clause for clause in self._outline.main if clause.number > own.number]

    def _sequels(self, target: Target) -> list[Clause]:
        """The clauses after the target's, up to the next with another target."""
        own = target.frame.clause
        # A bare name may be followed by its synonym: "low-dose CT (LDCT) ordered".
        names = set() if self._outline.has_predicate(own) else {target.rule.target}

        def goes_on(clause: Clause) -> bool:
            return all(other.rule.target in names for other in self._targets.get(clause, ()))

        return list(takewhile(goes_on, self._later(own)))

    def _last_word(self, target: Target, cues: list[Cue], sequels: list[Clause]) -> tuple[Clause, list[Cue]]:
        """The clause that decides the target's fate, and its cues.

        In "LDCT discussed, she declines" that is the later clause. It would not be in "she declines colonoscopy".
        """
        outline, own, meanings = self._outline, target.frame.clause, {cue.means for cue in cues}
        on_topic = [clause for clause in sequels if self._is_on_topic(target, clause)]
        if target.rule.means == "cessation_counselling" and not meanings.isdisjoint(("talked", "urged")):
            # The counselling took place, however the patient responded. Only a plan for more of it changes the answer.
            plans = [c for c in on_topic[:1] if c in sequels[:1] and c.is_plain and outline.says(c, {"talk"})]
            return (plans[0], plans[0].cues) if plans and outline.says(plans[0], {"planned"}) else (own, cues)
        for clause in on_topic if meanings.isdisjoint(_OFFERS) else self._after_list(target):
            refusals = [cue for cue in clause.cues if cue.means == "declined"]
            if any(not outline.content_words(range(cue.stop, clause.stop)) for cue in refusals):
                return clause, clause.cues
        is_settled = "over" in meanings or not meanings.isdisjoint(self._directives)
        is_bare = meanings.isdisjoint(self._predicates) and not outline.has_predicate(own)
        for clause in on_topic:
            if self._issues_the_order(clause) and meanings.isdisjoint(_CLOSES_THE_MATTER):
                return clause, [*(cue for cue in cues if cue.means in self._verbs), *clause.cues]
            if not is_settled and outline.says(clause, self._directives) and (is_bare or clause.is_plain):
                talk = [cue for cue in cues if cue.means == "talked" and outline.says(clause, {"considered"})]
                return clause, [*talk, *clause.cues]
        told = next((clause for clause in sequels if outline.has_predicate(clause)), None) if is_bare else None
        return (told, [*cues, *told.cues]) if told else (own, cues)

    def _after_list(self, target: Target) -> list[Clause]:
        """The clauses after the target's whole list, since "offered gum and patches, she declined" refuses both."""
        outline = self._outline
        later = self._later(target.frame.clause)
        rest = dropwhile(lambda clause: clause.joint in _ITEM_JOINTS and not outline.has_predicate(clause), later)
        sequels = takewhile(lambda clause: clause not in self._targets, rest)
        return [clause for clause in sequels if self._is_on_topic(target, clause)]

    def _is_on_topic(self, target: Target, clause: Clause) -> bool:
        """Whether a later clause is still about the target, unlike "not ready to quit" after a scan or a medicine."""
        is_other_term = any(frame.word and frame.meaning != target.frame.meaning for frame in clause.frames)
        is_other = is_other_term or self._outline.sentence.marked("other_topic", within=clause.indexes)
        return not is_other and not self._outline.says(clause, _DENIALS)

    def _issues_the_order(self, clause: Clause) -> bool:
        """True of "sent to Walgreens", and not of "mammogram ordered" or "referred to cardiology"."""
        outline = self._outline
        places = (marker.first for marker in outline.sentence.markers if marker.means == "destination")
        stop = next((first for first in places if first in clause.indexes), clause.stop)
        return outline.says(clause, {"ordered"}) and not outline.content_words(range(clause.first, stop))

    def _times(self, own: Clause, last: Clause, cues: list[Cue], sequels: list[Clause]) -> list[Timing]:
        outline = self._outline
        later = [
            clause
            for clause in sequels
            if outline.are_together(own, clause) and not outline.says(clause, _HAS_ITS_OWN_TIME)
            if not outline.has_predicate(clause) or outline.content_words(clause.indexes) <= 1
        ]
        leaders = [outline.sentence.clause_at(cue.first) for cue in cues if cue.means in self._predicates]
        fronted = [
            clause
            for clause in outline.main
            if clause.number < own.number and outline.are_together(own, clause) and not outline.has_predicate(clause)
        ]
        clauses = dict.fromkeys((own, *later, last, *leaders, *fronted))
        return [timing for clause in clauses for timing in outline.times(clause)]


def _runs_on_from(frame: Frame, clause: Clause) -> bool:
    """Whether the target is the clause's subject, as in "continued counseling provided"."""
    return clause.joint is RUN_ON and clause.first == frame.stop and clause.subject_phrase is None
