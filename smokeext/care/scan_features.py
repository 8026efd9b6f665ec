"""The features by which the table judges a statement about a scan, beside the meanings of its modifiers.

denied                      a denial covers the scan or what is said of it, and not a finding
future, modal, infinitive   the grammar that it stands under; under_other_verb, as in "forgot to schedule"
conditional                 its sentence has an "if"
other_person, blank         it is someone else's scan; a form's row that is not filled in
after_relative, pronoun     the sentence before is of someone else; it has a "he", "she", "his" or "her"
own_record                  with no pronoun, it gives a category or the last scan, as a chart does
after_it, before_but        it follows "after" or "since"; a "but" comes later in its sentence
adrift                      it names no scan, and the scan was only talked of or other matter came in between
backstory                   it tells, with no date, what led up to the statement before it
only_thought                it is undated, and follows "thinks"
had_it                      the scan is the object of "had"
bare, unqualified           nothing but a time is said of it; nothing at all
unknown_deed                it is the object or the subject of a verb that no rule knows
possessed, past_tense       "his" or "her" stands before it; its verb is in the past
defined                     a general truth, in the present: "Lung-RADS 2 is benign", "screening CTs are safe"
category, names_order       it has a Lung-RADS category; a noun such as "order"
by_payer                    its subject, or the noun after "by", is an insurer
visit                       it speaks of a visit, whose day may not be the scan's
describes_other             the scan's name only describes another noun: "LDCT brochure"
section.NAME                its section
time.WHEN                   see scan_times.py
"""

from collections.abc import Iterator
from typing import NamedTuple

from smokeext.care.cutter import CATEGORY
from smokeext.care.people import Kin
from smokeext.care.scan_times import ScanTimes
from smokeext.care.statement import Statement
from smokeext.care.times import Placed
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    COMPLEMENT,
    CONDITION,
    CONTRAST,
    NEW_STATEMENT,
    NOUN,
    OR,
    POSSESSIVE,
    RELATIVE,
    RUN_ON,
    SUBORDINATE,
    VERB,
    Clause,
    Cue,
    Frame,
    Sentence,
)
from smokeext.smoking.timeline.resolver import Resolver

_MOODS = frozenset({"future", "modal", "infinitive"})
_DENIALS = frozenset({"negated", "never"})


class Described(NamedTuple):
    features: set[str]
    times: list[Placed]
    since: Placed | None


class ScanFeatures:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._kin, self._times = lexicon.lists, Kin(lexicon), ScanTimes(lexicon)
        self._statuses = lexicon.lists["care_status"]

    def describe(self, statement: Statement, resolver: Resolver) -> Described:
        sentence, frame, cues = statement.sentence, statement.frame, self._cues(statement)
        features = {cue.means for cue in cues}
        times, since = self._times.times(statement, resolver)
        features.update(self._times.features(statement, times, since, resolver.today))
        if frame:
            is_item = not (statement.has_status or statement.has_time)
            features.update(means for means in frame.modifiers if is_item or means in ("people", "condition"))
            features.update(frame.features & {"describes_other"})
            features.update(["denied"] * (is_item and frame.has(*_DENIALS)))
        if has_category := any(one.meaning == CATEGORY for clause in statement.clauses for one in clause.frames):
            features.update(("scan_result", "category"))
        asides = (
            clause.first for clause in sentence.clauses[statement.clauses[-1].number + 1 :] if clause.joint is RELATIVE
        )
        so_far = range(next(asides, len(sentence.words)))  # not the "means" of "Lung-RADS 2, which means benign"
        features.update(means for means in ("scan_general", "scan_research") if sentence.marked(means, within=so_far))
        features.update(self._of_grammar(statement, cues))
        words = [sentence.words[index] for index in statement.indexes]
        has_status = not features.isdisjoint(self._statuses)
        is_bare = not (has_status or self._has_deed(statement))
        before = sentence.words[: frame.clause.first] if frame and frame.clause.joint not in NEW_STATEMENT else []
        flags = {
            f"section.{sentence.block.section}": True,
            "denied": self._is_denied(statement, cues),
            "conditional": any(clause.joint is CONDITION for clause in sentence.clauses),
            "other_person": self._kin.owns_scan(statement.topic.frame, statement.topic.sentence),
            "after_relative": self._kin.follows_relative(statement.topic.frame, statement.topic.sentence),
            "pronoun": any(word.text in self._lists["pronoun_sex"] for word in words),
            "after_it": statement.lead in self._lists["care_afterwards"],
            "blank": (sentence.marked("blank") and not statement.tenses) or sentence.block.start == sentence.block.end,
            "other_site": sentence.marked("other_site"),
            "scan_paperwork": self._is_paperwork(statement),
            "adrift": statement.is_adrift and not has_category,
            "backstory": _is_backstory(statement),
            "only_thought": not times and not self._lists["care_thinking"].isdisjoint(word.text for word in before),
            "possessed": any(word.tag is POSSESSIVE and word.text in self._lists["pronoun_sex"] for word in words),
            "past_tense": "past" in statement.tenses
            and not any(_is_present(one, sentence) for one in statement.clauses),
            "defined": frame is not None and self._is_defined(frame, sentence),
            "before_but": any(one.joint is CONTRAST for one in sentence.clauses[statement.clauses[0].number + 1 :]),
            "by_payer": self._is_by_payer(statement),
            "visit": any(word.text in self._lists["care_occasion"] for word in words),
            "names_order": any(word.text in self._lists["care_order_noun"] for word in words),
            "unknown_deed": frame is not None and not has_status and statement.has_unknown_verb,
            "had_it": "scan_had" in features and (not frame.has("oblique") if frame else statement.describes_scan),
            "bare": is_bare and statement.has_time,
            "unqualified": is_bare and frame is not None and not statement.has_time,
        }
        flags["own_record"] = not (flags["pronoun"] or features.isdisjoint(("category", "scan_last")))
        return Described(features | {name for name, is_set in flags.items() if is_set}, times, since)

    @staticmethod
    def _cues(statement: Statement) -> list[Cue]:
        """Less what is said of a finding, as in "showed a possible nodule that needs watching"."""
        cues, frame = statement.cues, statement.frame
        result = next((cue for cue in cues if cue.means == "scan_result"), None)
        if result is None or (frame and result.first < frame.first):
            return cues
        words = statement.sentence.words
        is_finding = words[result.first].tag is VERB
        return [cue for cue in cues if not is_finding or cue.first <= result.first]

    def _is_paperwork(self, statement: Statement) -> bool:
        """As in "LDCT visit completed", and in the last word of "LDCT counseling offered and completed"."""
        earlier = statement.follows if any(cue.means == "scan_done" for cue in statement.cues) else None
        while earlier:
            if any(cue.means == "scan_paperwork" for cue in earlier.cues):
                return True
            earlier = earlier.follows
        if (frame := statement.frame) is None:
            return False
        after = statement.sentence.words[frame.stop :][:1]
        is_leaflet = statement.sentence.marked("scan_general", within=range(frame.stop, frame.stop + 1))
        return is_leaflet or any(word.text in self._lists["care_occasion"] for word in after)

    def _is_by_payer(self, statement: Statement) -> bool:
        words = statement.sentence.words
        return any(
            words[phrase.head].text in self._lists["care_payer"]
            and (phrase is clause.subject_phrase or words[phrase.first - 1].text in self._lists["care_agent"])
            for clause in statement.clauses[:1]
            for phrase in clause.phrases
        )

    def _is_defined(self, frame: Frame, sentence: Sentence) -> bool:
        verbs = frame.clause.verbs
        is_category = frame.meaning == CATEGORY and frame.first == sentence.body and verbs[:1] == [frame.stop + 1]
        is_plural = sentence.words[frame.first].items[-1].word in self._lists["care_plural"]
        is_anyones = is_plural and not any(word.tag is POSSESSIVE for word in sentence.words[: frame.first])
        return (is_category or is_anyones) and _is_present(frame.clause, sentence) and not frame.has("perfect")

    def _has_deed(self, statement: Statement) -> bool:
        has_verb = statement.has_unknown_verb
        if (frame := statement.frame) is None:
            return has_verb
        lead = statement.lead
        is_shown_on = lead in self._lists["care_shown_on"] or frame.has("background")  # "a nodule on LDCT of 3/2023"
        return not is_shown_on and (has_verb or frame.has("oblique", "describes_other"))

    def _of_grammar(self, statement: Statement, cues: list[Cue]) -> Iterator[str]:
        words = statement.sentence.words
        statuses = [cue for cue in cues if cue.means in self._statuses]
        for clause in statement.clauses:
            last = max((cue.stop for cue in statuses if cue.first in clause.indexes), default=clause.first)
            verbs = [words[index] for index in clause.verbs if index < last]
            for verb in verbs:
                yield from verb.grammar & _MOODS
            if any(verb.is_content for verb in verbs):
                yield "under_other_verb"

    def _is_denied(self, statement: Statement, cues: list[Cue]) -> bool:
        """True of "no LDCT" and "LDCT was not done", and not of "LDCT negative" or "no nodules on LDCT"."""
        words, frame = statement.sentence.words, statement.frame
        statuses = [cue for cue in cues if cue.means in self._statuses]
        if end := next((cue for cue in statuses if cue.means in ("scan_declined", "scan_cancelled")), None):
            # Only a denial just before it undoes a refusal or a cancellation.
            own = statement.sentence.clause_at(end.first)
            start = statement.clauses[0].first if own.joint is OR else own.first
            cues = [cue for cue in cues if start <= cue.first < end.first]
        results = [cue.first for cue in statuses if cue.means == "scan_result"]
        covered = sorted([cue.first for cue in statuses] + ([frame.first] if frame else []))
        for denial in (cue for cue in cues if cue.means in _DENIALS and cue.first not in results):
            clause = statement.sentence.clause_at(denial.first)
            first = next((index for index in covered if denial.stop <= index < clause.stop), None)
            reach = words[denial.stop : clause.stop if first is None else first]
            is_after_result = any(index < denial.first for index in results)
            is_of_finding = any(word.is_content and word.tag is not VERB for word in reach)
            is_of_finding |= first is None and statement.has_time and not statement.has_status
            is_of_finding |= first is None and clause.finite is not None and any(word.tag is NOUN for word in reach)
            if not (is_after_result or is_of_finding or (first in results and frame and frame.first < denial.first)):
                return True
        return False


def _is_present(clause: Clause, sentence: Sentence) -> bool:
    return any("present" in sentence.words[index].grammar for index in clause.verbs)


def _is_backstory(statement: Statement) -> bool:
    if statement.follows is None or statement.has_time:
        return False
    before, joint = {cue.means for cue in statement.follows.cues}, statement.clauses[0].joint
    if joint in SUBORDINATE:
        return not before.isdisjoint(("scan_ordered", "scan_rebooked", "scan_to_order"))
    is_order = any(cue.means == "scan_ordered" for cue in statement.cues)
    return (
        is_order
        and joint in (RELATIVE, RUN_ON, COMPLEMENT)
        and not before.isdisjoint(("scan_missed", "scan_cancelled"))
    )
