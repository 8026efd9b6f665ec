"""The features by which the table judges a statement about a scan, beside the meanings of its modifiers.

denied                      a denial covers the scan or what is said of it, and not a finding
future, modal, infinitive   the grammar that it stands under; under_other_verb, as in "forgot to schedule"
conditional                 its sentence has an "if"
other_person, blank         it is someone else's scan; a form's row that is not filled in
adrift                      it names no scan, and the scan was only talked of or other matter came in between
backstory                   it tells, with no date, what led up to the statement before it
only_thought                it is undated, and follows "thinks"
had_it                      the scan is the object of "had"
bare, unqualified           nothing but a time is said of it; nothing at all
describes_other             the scan's name only describes another noun: "LDCT brochure"
section.NAME                its section
time.WHEN                   past, today, ahead or either; soon, interval or vague;
                            own for "the LDCT of 3/4", and since for "since 2021"
"""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from smokeext.care.people import Kin
from smokeext.care.statements import CATEGORY, Statement, is_time
from smokeext.care.times import Placed, placed
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import COMPLEMENT, CONDITION, RELATIVE, RUN_ON, SUBORDINATE, VERB, Cue
from smokeext.engine.values.types import Duration, Vague
from smokeext.smoking.timeline.resolver import Resolver

_MOODS = frozenset({"future", "modal", "infinitive"})
_DENIALS = frozenset({"negated", "never"})
_LOOKS_BACK = 3  # words from a time to the word that makes a comparison of it


class Described(NamedTuple):
    features: set[str]
    times: list[Placed]
    since: Placed | None


class ScanFeatures:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._kin = lexicon.lists, Kin(lexicon)
        self._statuses = lexicon.lists["care_status"]

    def describe(self, statement: Statement, resolver: Resolver) -> Described:
        sentence, frame, cues = statement.sentence, statement.frame, self._cues(statement)
        features = {cue.means for cue in cues}
        times, since = self._times(statement, resolver)
        features.update(_of_times(times, since, resolver.today))
        if frame:
            is_item = not (statement.has_status or statement.has_time)
            features.update(means for means in frame.modifiers if is_item or means in ("people", "condition"))
            features.update(frame.features & {"describes_other"})
            features.update(["denied"] * (is_item and frame.has(*_DENIALS)))
        if has_category := any(one.meaning == CATEGORY for clause in statement.clauses for one in clause.frames):
            features.add("scan_result")
        features.update(self._of_grammar(statement, cues))
        words = [sentence.words[index] for index in statement.indexes]
        is_bare = features.isdisjoint(self._statuses) and not self._has_deed(statement)
        before = sentence.words[: frame.clause.first] if frame else []
        flags = {
            f"section.{sentence.block.section}": True,
            "denied": self._is_denied(statement, cues),
            "conditional": any(clause.joint is CONDITION for clause in sentence.clauses),
            "other_person": self._kin.owns_scan(statement.topic.frame, statement.topic.sentence),
            "blank": sentence.marked("blank") or sentence.block.start == sentence.block.end,
            "other_site": sentence.marked("other_site"),
            "scan_paperwork": self._is_paperwork(statement),
            "adrift": statement.is_adrift and not has_category,
            "backstory": _is_backstory(statement),
            "only_thought": not times and not self._lists["care_thinking"].isdisjoint(word.text for word in before),
            "time.own": "time.ahead" not in features and "scan_talk" in features and self._has_own_date(statement),
            "time.vague": any(isinstance(word.value, Vague) for word in words),
            "had_it": frame is not None and "scan_had" in features and not frame.has("oblique"),
            "bare": is_bare and statement.has_time,
            "unqualified": is_bare and frame is not None and not statement.has_time,
        }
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
        after = statement.sentence.words[statement.frame.stop :][:1] if statement.frame else []
        return any(word.text in self._lists["care_occasion"] for word in after)

    def _has_own_date(self, statement: Statement) -> bool:
        after = statement.sentence.words[statement.frame.stop :][:2] if statement.frame else []
        return any(map(is_time, after[: 1 + bool(after and after[0].text in self._lists["care_dating"])]))

    def _has_deed(self, statement: Statement) -> bool:
        words = statement.sentence.words
        has_verb = any(words[index].is_content for clause in statement.clauses for index in clause.verbs)
        if (frame := statement.frame) is None:
            return has_verb
        phrase = frame.clause.phrase_at(frame.first)
        lead = words[phrase.preposition].text if phrase and phrase.preposition is not None else None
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
        results = [cue.first for cue in statuses if cue.means == "scan_result"]
        covered = sorted([cue.first for cue in statuses] + ([frame.first] if frame else []))
        for denial in (cue for cue in cues if cue.means in _DENIALS and cue.first not in results):
            clause = statement.sentence.clause_at(denial.first)
            first = next((index for index in covered if denial.stop <= index < clause.stop), None)
            reach = words[denial.stop : clause.stop if first is None else first]
            is_after_result = any(index < denial.first for index in results)
            is_of_finding = any(word.is_content and word.tag is not VERB for word in reach)
            is_of_finding |= first is None and statement.has_time and not statement.has_status
            if not (is_after_result or is_of_finding or (first in results and frame and frame.first < denial.first)):
                return True
        return False

    def _times(self, statement: Statement, resolver: Resolver) -> tuple[list[Placed], Placed | None]:
        words, times, since = statement.sentence.words, [], None
        has_interval_cue = any(cue.means in ("scan_again", "scan_advised") for cue in statement.cues)
        for index in statement.indexes:
            word = words[index]
            if not is_time(word) or (isinstance(word.value, Duration) and not has_interval_cue):
                continue
            if time := placed(word, resolver):
                before = [other.text for other in words[max(0, index - _LOOKS_BACK) : index]]
                if self._lists["care_comparison"].isdisjoint(before):
                    times.append(time)
                else:
                    since = time
        return times, since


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


def _of_times(times: list[Placed], since: Placed | None, today: date | None) -> Iterator[str]:
    for time in times:
        yield from time.features(today)
    if since and since.past:
        yield "time.since"
