"""The features by which the table judges a target, beside the meanings of its modifiers.

future, modal, infinitive   the grammar that the target stands under
tensed                      its clause tells something in the present or the past tense
is_past_verb                the target is itself a verb in the past: "counseled"
is_subject_of_past          it is the subject of a result or of something done: "repeat LDCT showed"
told_verb                   the verb that continues, changes or stops it is no command: "stopped"
leads.command, leads.over   what the first of its verbs is
verbless                    nothing is said of it in its own clause or after
denied_after, unknown       a denial follows it; it was not asked about, or is not known
at_will                     it depends only on the patient's wish
aside                       it stands in a condition, a reason or a time anchor
in_label                    it stands in the label of a row
other_person                it is for someone other than the patient
unanswered                  its form row is blank, or answered with a no
section.NAME, in_history    its section; one that holds no orders, with no time ahead
timed, time.WHEN            it has a time: past, today, ahead, either, or soon for a day shortly after the note
heading, strong, needs.NEED what its rule says of it
"""

from collections.abc import Iterator
from datetime import date

from smokeext.actions.outline import Outline
from smokeext.actions.targets import Target
from smokeext.actions.timing import Timing, When
from smokeext.actions.wording import Wording
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import PATIENT, PERSON, Cue, Frame, Sentence, Word

_MOODS = frozenset({"future", "modal", "infinitive"})
_TELLING = frozenset({"done", "result", "talked", "statement"})
_SECTIONS_WITH_ORDERS = frozenset({"", "plan", "addendum"})
_SOON = 90  # days


class FeatureReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists

    def features(self, target: Target, wording: Wording, outline: Outline, text: str) -> set[str]:
        rule, frame, sentence = target.rule, target.frame, outline.sentence
        cues = [cue for cue in wording.cues if not _denies_a_finding(cue, frame, wording, sentence)]
        features = {cue.means for cue in cues if not (cue.means in _TELLING and self._is_shorthand(cue, text))}
        features.update(self._of_grammar(frame, wording, outline))
        features.update(self._of_verbs(wording, sentence, text))
        features.update(_of_times(frame, wording, outline.today))
        holds_no_orders = outline.is_answered_question or sentence.block.section not in _SECTIONS_WITH_ORDERS
        condition = outline.condition(wording.clause) or [frame.clause]
        is_told = not features.isdisjoint(("done", "result"))
        flags = {
            f"section.{sentence.block.section}": True,
            f"needs.{rule.needs}": True,
            "heading": rule.heading,
            "strong": not rule.weak,
            "in_label": frame.clause.in_label,
            "aside": frame.clause not in outline.main,
            "other_person": self._is_other_person(frame, sentence),
            "unanswered": _is_unanswered(frame, sentence) or ("negated" in features and frame.has("answer.negated")),
            "in_history": holds_no_orders and "time.ahead" not in features,
            "unknown": "uncertain" in features and features.isdisjoint(self._lists["actions_directive"]),
            "denied_after": wording.clause is frame.clause and self._is_denied_after(target, wording, outline),
            "at_will": sentence.marked("at_will", within=range(condition[0].first, condition[-1].stop)),
            "is_subject_of_past": is_told and "usual_verb" in features and "time.ahead" not in features,
        }
        return features | {name for name, is_set in flags.items() if is_set}

    def _of_grammar(self, frame: Frame, wording: Wording, outline: Outline) -> Iterator[str]:
        words, clause = outline.sentence.words, wording.clause
        if clause is frame.clause:
            yield from frame.features & _MOODS
        if _is_past_verb(words[frame.first]):
            yield "is_past_verb"
        elif clause.verbs:
            yield from words[clause.verbs[-1]].grammar & _MOODS
        for teller in filter(None, (clause, wording.leader)):
            if teller.finite is not None and not (teller.in_label and outline.is_answered_question):
                yield "tensed"
            # A past verb such as "counseled" is itself a target, so ConText does not apply it to the targets after it.
            # This does.
            if any(_is_past_verb(word) for word in words[teller.first : min(teller.stop, frame.first)]):
                yield "talked"
        if clause is frame.clause and not outline.has_predicate(clause):
            said = [cue for cue in wording.cues if cue.means in self._lists["actions_predicate"]]
            if all(cue.first < clause.first for cue in said):
                yield "verbless"

    def _of_verbs(self, wording: Wording, sentence: Sentence, text: str) -> Iterator[str]:
        verbs = self._lists["actions_verb"]
        told = [cue for cue in wording.cues if cue.means in verbs and self._is_inflected(cue, sentence, text)]
        commands = [cue for cue in wording.cues if cue.means in {*verbs, "usual_verb"} and cue not in told]
        telling = [cue for cue in wording.cues if cue.means in _TELLING and not self._is_shorthand(cue, text)]
        if told:
            yield "told_verb"
        if commands and all(commands[0].first < cue.first for cue in telling):
            yield "leads.command"
        leading = (cue.means for cue in wording.cues if cue.means in {"over", *self._lists["actions_directive"]})
        if next((means for means in leading if means != "usual_verb"), None) == "over":
            yield "leads.over"

    def _is_inflected(self, cue: Cue, sentence: Sentence, text: str) -> bool:
        forms = sentence.words[cue.first].classes.forms
        return bool(forms) and forms.isdisjoint(("base", "ing")) and not self._is_shorthand(cue, text)

    def _is_shorthand(self, cue: Cue, text: str) -> bool:
        return text[slice(*cue.span)].split()[0].rstrip(".") in self._lists["actions_bare_shorthand"]

    def _is_other_person(self, frame: Frame, sentence: Sentence) -> bool:
        """A plan is the patient's unless its own sentence says otherwise. "You" is the patient, "we" the clinician."""
        if sentence.marked("for_other", within=frame.clause.indexes):
            return True
        phrase = frame.clause.subject_phrase
        head = sentence.words[phrase.head] if phrase else frame.subject.word
        is_party = head is not None and head.tag is PERSON and head.text not in self._lists["pronoun_sex"]
        return frame.subject.who != PATIENT and head in sentence.words and not is_party

    def _is_denied_after(self, target: Target, wording: Wording, outline: Outline) -> bool:
        """True of "LDCT is not indicated", and not of "LDCT showed no nodules" or "order LDCT without delay"."""
        frame = target.frame
        words, cues = outline.sentence.words, outline.cues(frame.clause)
        denial = next((c for c in cues if c.means in {"negated", "never", "ended"} and c.first >= frame.stop), None)
        if denial is None or words[denial.first].text in self._lists["preposition"]:
            return False
        said = {"done", "result", *self._lists["actions_directive"], *["talked"] * target.rule.weak}
        return not any(cue.means in said and cue.first <= denial.first for cue in (*cues, *wording.cues))


def _is_past_verb(word: Word) -> bool:
    return word.term is not None and "past" in word.classes.forms and "base" not in word.classes.forms


def _denies_a_finding(cue: Cue, frame: Frame, wording: Wording, sentence: Sentence) -> bool:
    """True of the denial in "LDCT negative" and in "LDCT showed no nodules"."""
    if cue.means != "negated" or cue.first < frame.stop:
        return False
    first = sentence.clause_at(cue.first).first
    return any(other.means in {"done", "result"} and first <= other.first <= cue.first for other in wording.cues)


def _is_unanswered(frame: Frame, sentence: Sentence) -> bool:
    block, answer = sentence.block, range(sentence.body, len(sentence.words))
    if block.start == block.end:
        return not block.is_question
    within = answer if frame.clause.in_label else frame.clause.indexes
    return sentence.marked("blank", within=within) or frame.has("answer.uncertain")


def _of_times(frame: Frame, wording: Wording, today: date | None) -> Iterator[str]:
    # A past time counts only in the target's own clause, the value of its label, or the clause that decides it.
    own = {frame.clause.number, frame.clause.number + frame.clause.in_label, wording.clause.number}
    for timing in wording.times:
        yield "timed"
        if timing.when is not When.PAST or timing.clause in own:
            yield f"time.{timing.when}"
        if _is_soon(timing, today):
            yield "time.soon"


def _is_soon(timing: Timing, today: date | None) -> bool:
    if timing.when is not When.EITHER or today is None or timing.date is None or len(timing.date) < len("YYYY-MM-DD"):
        return False
    return (date.fromisoformat(timing.date) - today).days <= _SOON
