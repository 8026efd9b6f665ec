"""Cuts sentences into statements about a scan: the clause that names it, and those that go on about it."""

from collections.abc import Sequence

from smokeext.care.statement import Statement, Topic
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    COMPLEMENT,
    CONDITION,
    DETERMINER,
    NOUN,
    PATIENT,
    RELATIVE,
    RUN_ON,
    SUBORDINATE,
    VERB,
    Clause,
    Frame,
    Sentence,
    Word,
)
from smokeext.engine.values.types import Duration, time_of

CATEGORY, ANY_SCAN, WORK_UP = "scan_category", "any_scan", "work_up_test"
_SCANS = ("screening_scan", "chest_scan", ANY_SCAN)
OTHER_TESTS = frozenset({"other_imaging", "other_test"})
_TESTS = frozenset({*_SCANS, WORK_UP, *OTHER_TESTS})
LAPSES = frozenset({"scan_cancelled", "scan_missed", "scan_rebooked"})
ROUTINE = frozenset({"scan_annual", "scan_recheck"})
_TALK = frozenset({"scan_talk", "scan_paperwork", "scan_weighed"})
ANSWERS = frozenset({*LAPSES, "scan_declined", "scan_accepted", "scan_ordered"})
_DESCRIBING = (RELATIVE, RUN_ON, COMPLEMENT)
_FOLLOWS_FOR = 4  # sentences
RESUMES_WITHIN = 8  # sentences


class StatementCutter:
    def __init__(self, lexicon: Lexicon) -> None:
        self._statuses, self._circumstances = lexicon.lists["care_status"], lexicon.lists["care_circumstance"]
        self._of, self._purposes = lexicon.lists["genitive"], lexicon.lists["care_purpose"]
        self._short_names, self._places = lexicon.lists["care_short_name"], lexicon.lists["care_shown_on"]

    def statements(self, sentences: Sequence[Sentence]) -> list[Statement]:
        found: list[Statement] = []
        topic: Topic | None = None
        earlier: Sentence | None = None
        for sentence in sentences:
            block = sentence.block
            is_far = topic and block.position - topic.sentence.block.position > _FOLLOWS_FOR
            topic = None if is_far or not (earlier and follows_on(earlier, sentence)) else topic
            label = earlier.block.label if earlier else None
            # Each sentence of a row has the row's label, which has had its say in the first.
            clauses = [
                clause for clause in sentence.clauses if not (clause.in_label and topic and block.label == label)
            ]
            if topic and clauses and clauses[0].in_label and self._has_other_matter(sentence, clauses[0]):
                topic = None
            topic, earlier = self._cut(sentence, clauses, topic, found), sentence
        return found

    def _cut(
        self, sentence: Sentence, clauses: list[Clause], topic: Topic | None, found: list[Statement]
    ) -> Topic | None:
        current: Statement | None = None
        for clause in clauses:
            tests = [frame for frame in clause.frames if frame.meaning in _TESTS]
            category = next((frame for frame in clause.frames if frame.meaning == CATEGORY), None)
            has_status = bool(category) or any(cue.means in self._statuses for cue in clause.cues)
            has_time = any(is_time(sentence.words[index]) for index in clause.indexes)
            frame = self._scan_among(tests, sentence, topic)
            if found and any(test.meaning in OTHER_TESTS for test in tests):
                found[-1].topic.is_displaced = True
            if frame is None and (resumed := self._resumed(sentence, clause, found)):
                if resumed is not topic or current is None or current.has_status:
                    current = Statement(resumed, sentence, None)
                    found.append(current)
                topic = resumed
            elif frame is None and tests and tests[0].meaning == WORK_UP and topic:
                current = Statement(topic, sentence, tests[0], is_work_up=True)
                found.append(current)
            elif frame or (category and not topic):
                frame = frame or category
                assert frame is not None
                is_weaker = topic and frame.meaning in (ANY_SCAN, CATEGORY)
                topic = Topic(topic.meaning if topic and is_weaker else frame.meaning, frame, sentence)
                if current and not (current.has_status or current.has_time or current.is_work_up):
                    # A second name for the same scan: "Lung cancer screening: chest CT ordered".
                    topic.meaning = min(topic.meaning, current.topic.meaning, key=(*_SCANS, CATEGORY).index)
                    current.topic, current.frame = topic, frame
                else:
                    current = Statement(topic, sentence, frame)
                    found.append(current)
            elif topic is None:
                continue
            elif tests or (not category and self._has_other_matter(sentence, clause)):
                topic.is_loose = True
                opens_item = (
                    clause is clauses[0] and not clause.verbs and topic.sentence.block.line != sentence.block.line
                )
                if tests or has_status or opens_item:
                    topic = current = None
                continue
            elif clause.joint in SUBORDINATE and not (has_status and clause.joint is not CONDITION) and current:
                continue  # "after 3/2023" and "if she agrees" are no part of the statement
            elif current is None or _starts_anew(current, clause, has_status=has_status, has_time=has_time):
                # "The CT he had in May" goes on about the scan, though it was only talked of.
                describes = (
                    topic.sentence is sentence and topic.frame.stop == clause.first and clause.joint in _DESCRIBING
                )
                topic.is_loose &= not describes
                current = Statement(topic, sentence, None, is_adrift=topic.is_loose, follows=current)
                current.describes_scan = describes
                found.append(current)
            if not current.clauses and (lead := _lead(sentence, clause)):
                current.clauses += lead
            current.clauses.append(clause)
            current.has_status |= has_status
            current.has_time |= has_time
            topic.is_loose |= any(cue.means in _TALK for cue in clause.cues)
        return topic

    def _resumed(self, sentence: Sentence, clause: Clause, found: list[Statement]) -> Topic | None:
        """The scan of a few sentences ago, where an answer names it in short: "opts not to be screened"."""
        answer = next((cue for cue in clause.cues if cue.means in ANSWERS), None)
        if answer is None or not found or found[-1].topic.is_displaced or clause.joint is CONDITION:
            return None
        if clause.subject.who != PATIENT:
            return None
        topic, words = found[-1].topic, sentence.words
        block, own = topic.sentence.block, sentence.block
        if own.position - block.position > RESUMES_WITHIN or own.paragraph != block.paragraph:
            return None
        named = [index for index in clause.indexes if self._is_short_name(sentence, index)]
        if self._has_other_matter(sentence, clause, but=named):
            is_object = named and not any(word.is_content or word.term for word in words[answer.stop : named[0]])
            return topic if is_object and named[0] >= answer.first and answer.means != "scan_ordered" else None
        before = sentence.clauses[clause.number - 1].indexes[-1:] if clause.number else ()
        return topic if named or any(self._is_short_name(sentence, index) for index in before) else None

    def _is_short_name(self, sentence: Sentence, index: int) -> bool:
        """True of "declines screening", and not of "hepatitis screening" or "screening for hepatitis"."""
        words = sentence.words
        word, after = words[index], words[index + 1 : index + 3]
        if not (word.term.means == ANY_SCAN if word.term else word.text in self._short_names):
            return False
        is_purpose = len(after) > 1 and after[0].text in self._purposes and after[1].is_content
        beside = [*words[:index][-1:], *after[:1]]
        return not (is_purpose or any(one.term or (one.is_content and one.tag is NOUN) for one in beside))

    def _scan_among(self, tests: list[Frame], sentence: Sentence, topic: Topic | None) -> Frame | None:
        for meaning in _SCANS:
            for frame in tests:
                if frame.meaning == meaning and (meaning != ANY_SCAN or self._is_the_scan(frame, sentence, topic)):
                    return frame
        return None

    def _is_the_scan(self, frame: Frame, sentence: Sentence, topic: Topic | None) -> bool:
        """A bare "CT" is, where screening is the topic, it fell through or it recurs, and it is not another's."""
        after = next((phrase for phrase in frame.clause.phrases if phrase.preposition == frame.stop), None)
        is_of_other = after and sentence.words[after.head].is_content and sentence.words[frame.stop].text in self._of
        if is_of_other or frame.has("unknown_modifier", "describes_other"):
            return False
        if topic is not None or any(other.meaning == CATEGORY for other in sentence.frames):
            return True
        # The verb of "the CT and its order were cancelled" is in the next clause.
        clauses = sentence.clauses[frame.clause.number :][: 1 if frame.clause.verbs else 2]
        has_lapsed = any(cue.means in LAPSES for clause in clauses for cue in clause.cues)
        return has_lapsed or sentence.marked(*ROUTINE, within=range(max(0, frame.first - 2), frame.stop))

    def _has_other_matter(self, sentence: Sentence, clause: Clause, but: Sequence[int] = ()) -> bool:
        """True of "she declines statins", and not of "cancelled by the clinic" or "it showed emphysema"."""
        stop = next((cue.first for cue in clause.cues if cue.means == "scan_result"), clause.stop)
        has_status = any(cue.means in self._statuses for cue in clause.cues)
        for index in (index for index in range(clause.first, stop) if index not in but):
            word, phrase = sentence.words[index], clause.phrase_at(index)
            if word.term and word.term.means != CATEGORY:
                return True
            if (word.is_content or _is_of_condition(sentence, index)) and not (
                has_status and word.tag is VERB and index < clause.cues[-1].first
            ):
                preposition = phrase.preposition if phrase else None
                if preposition is None or not self._is_circumstance(sentence.words[preposition:]):
                    return True
        return False

    def _is_circumstance(self, words: Sequence[Word]) -> bool:
        """True of "at Mercy" and "on the van", and not of "on aspirin"."""
        return words[0].text in self._circumstances or (words[0].text in self._places and words[1].tag is DETERMINER)


def follows_on(earlier: Sentence, sentence: Sentence) -> bool:
    """A sentence that was not read may have turned to something else, so only one is let pass, within a line."""
    gap = sentence.block.position - earlier.block.position
    return gap == 1 or (gap == 2 and earlier.block.line == sentence.block.line)


def is_time(word: Word) -> bool:
    return time_of(word.value) is not None or isinstance(word.value, Duration)


def _is_of_condition(sentence: Sentence, index: int) -> bool:
    """Whether the word is known only to the rules for exclusions, as "surgery" is."""
    cues = [cue.means for cue in (*sentence.cues, *sentence.markers) if cue.first <= index < cue.stop]
    is_theirs = any(means.startswith(("cancer_", "hospice_", "other_site")) for means in cues)
    return is_theirs and sentence.words[index].tag is NOUN and not any(means.startswith("scan_") for means in cues)


def _starts_anew(current: Statement, clause: Clause, *, has_status: bool, has_time: bool) -> bool:
    is_further = any(cue.means == "scan_again" for cue in clause.cues)
    if is_further or current.is_work_up:
        return current.has_status or current.has_time or current.is_work_up
    if has_time and current.has_time and current.has_status and clause.finite is not None:
        return True
    return has_status and (current.has_status or (has_time and current.has_time))


def _lead(sentence: Sentence, clause: Clause) -> list[Clause]:
    """The date that a clause stands under: "3/2023: LDCT negative", "In March, she had an LDCT"."""
    if clause.number != 1 or (first := sentence.clauses[0]).frames or first.verbs or not first.is_plain:
        return []
    return [first] if any(is_time(sentence.words[index]) for index in first.indexes) else []
