"""Cuts sentences into statements about a scan: the clause that names it, and those that go on about it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CONDITION, NOUN, SUBORDINATE, VERB, Clause, Cue, Frame, Sentence, Word
from smokeext.engine.values.types import Duration, time_of

CATEGORY, ANY_SCAN, WORK_UP = "scan_category", "any_scan", "work_up_test"
_SCANS = ("screening_scan", "chest_scan", ANY_SCAN)
_TESTS = frozenset({*_SCANS, WORK_UP, "other_imaging", "other_test"})
LAPSES = frozenset({"scan_cancelled", "scan_missed", "scan_rebooked"})
_TALK = frozenset({"scan_talk", "scan_paperwork", "scan_weighed"})
_FOLLOWS_FOR = 4  # sentences


@dataclass(slots=True, eq=False, repr=False)
class Topic:
    """The scan that is being talked of."""

    meaning: str
    frame: Frame
    sentence: Sentence
    is_loose: bool = False  # it was only talked of, or other matter has come since


@dataclass(slots=True, eq=False, repr=False)
class Statement:
    topic: Topic
    sentence: Sentence
    frame: Frame | None  # None where it goes on about a scan that was named before
    clauses: list[Clause] = field(default_factory=list)
    has_status: bool = False
    has_time: bool = False
    is_work_up: bool = False
    is_adrift: bool = False  # it names no scan, and its topic is loose
    follows: "Statement | None" = None  # the one before it in its sentence, where it names no scan of its own

    @property
    def cues(self) -> list[Cue]:
        return [cue for clause in self.clauses for cue in clause.cues]

    @property
    def indexes(self) -> list[int]:
        return [index for clause in self.clauses for index in clause.indexes]


class StatementCutter:
    def __init__(self, lexicon: Lexicon) -> None:
        self._statuses, self._circumstances = lexicon.lists["care_status"], lexicon.lists["care_circumstance"]
        self._of = lexicon.lists["genitive"]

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
            if frame is None and tests and tests[0].meaning == WORK_UP and topic:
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
                current = Statement(topic, sentence, None, is_adrift=topic.is_loose, follows=current)
                found.append(current)
            if not current.clauses and (lead := _lead(sentence, clause)):
                current.clauses += lead
            current.clauses.append(clause)
            current.has_status |= has_status
            current.has_time |= has_time
            topic.is_loose |= any(cue.means in _TALK for cue in clause.cues)
        return topic

    def _scan_among(self, tests: list[Frame], sentence: Sentence, topic: Topic | None) -> Frame | None:
        for meaning in _SCANS:
            for frame in tests:
                if frame.meaning == meaning and (meaning != ANY_SCAN or self._is_the_scan(frame, sentence, topic)):
                    return frame
        return None

    def _is_the_scan(self, frame: Frame, sentence: Sentence, topic: Topic | None) -> bool:
        """A bare "CT" is, where screening is the topic or it fell through, and no word makes it another's."""
        after = next((phrase for phrase in frame.clause.phrases if phrase.preposition == frame.stop), None)
        is_of_other = after and sentence.words[after.head].is_content and sentence.words[frame.stop].text in self._of
        if is_of_other or frame.has("unknown_modifier", "describes_other"):
            return False
        has_lapsed = any(cue.means in LAPSES for cue in frame.clause.cues)
        return topic is not None or has_lapsed or any(other.meaning == CATEGORY for other in sentence.frames)

    def _has_other_matter(self, sentence: Sentence, clause: Clause) -> bool:
        """True of "she declines statins", and not of "cancelled by the clinic" or "it showed emphysema"."""
        stop = next((cue.first for cue in clause.cues if cue.means == "scan_result"), clause.stop)
        has_status = any(cue.means in self._statuses for cue in clause.cues)
        for index in range(clause.first, stop):
            word, phrase = sentence.words[index], clause.phrase_at(index)
            if word.term and word.term.means != CATEGORY:
                return True
            if (word.is_content or _is_of_condition(sentence, index)) and not (
                has_status and word.tag is VERB and index < clause.cues[-1].first
            ):
                preposition = phrase.preposition if phrase else None
                if preposition is None or sentence.words[preposition].text not in self._circumstances:
                    return True
        return False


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
    return has_status and (current.has_status or (has_time and current.has_time))


def _lead(sentence: Sentence, clause: Clause) -> list[Clause]:
    """The date that a clause stands under: "3/2023: LDCT negative", "In March, she had an LDCT"."""
    if clause.number != 1 or (first := sentence.clauses[0]).frames or first.verbs or not first.is_plain:
        return []
    return [first] if any(is_time(sentence.words[index]) for index in first.indexes) else []
