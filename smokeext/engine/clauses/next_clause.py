"""Finds the frames of the next clause that a figure belongs to: "it is ten years since she moved" dates the move."""

from collections.abc import Mapping

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    COMMA,
    COMPLEMENT,
    ELLIPSIS,
    FIGURE,
    PREPOSITION,
    RUN_ON,
    TIME,
    Clause,
    Frame,
    Role,
    Sentence,
    Word,
)
from smokeext.engine.values.types import AtAge


class NextClause:
    def __init__(self, lexicon: Lexicon, roles: Mapping[str, Role]) -> None:
        self._lists, self._roles = lexicon.lists, roles

    def when(self, sentence: Sentence, clause: Clause, word: Word, role: Role) -> list[Frame]:
        """The frames of a following "when" clause, which this figure dates or measures.

        Examples: "six years when he rested", "1996 was the year he stopped".
        """
        following = sentence.clauses[clause.number + 1 : clause.number + 2]
        if not following or any(frame.word for frame in clause.frames) or clause.in_label:
            return []
        opener = sentence.words[following[0].first + (following[0].outer_joint is COMMA)]
        is_when = following[0].joint is TIME and self._roles.get(opener.text) is Role.IN
        is_fronted_end = role is Role.END and clause.first == sentence.body  # "until 1990, when he stopped"
        is_fronted_end = is_fronted_end or (role is Role.SINCE and bool(clause.frames))  # "none since 1990, when"
        is_age = isinstance(word.value, AtAge) and role is Role.NONE  # "he was 41 when"
        if not is_when or (word.text != "<duration>" and len(opener.items) == 1 and not (is_fronted_end or is_age)):
            return []
        return [frame for frame in following[0].frames if frame.governor is None]

    def after(self, sentence: Sentence, clause: Clause, index: int) -> list[Frame]:
        """The frames of a clause that describes the duration before it: "in the 30 years that he drank"."""
        words = sentence.words
        is_definite = words[index].text == "<duration>" and words[index - 1].text in self._lists["definite_article"]
        following = sentence.clauses[clause.number + 1 : clause.number + 2] if index + 1 == clause.stop else []
        told = (other for other in following if is_definite and other.joint in {RUN_ON, COMPLEMENT})
        return [frame for other in told if other.subject_phrase for frame in other.heads if frame.word]

    @staticmethod
    def under(sentence: Sentence, label: Clause) -> list[Frame]:
        """The frames dated by a label that has a time but no term, as in "2016: stopped"."""
        body = [clause for clause in sentence.clauses if not clause.in_label][:1]
        if not body or not label.is_plain or any(frame.meaning != ELLIPSIS for frame in label.frames):
            return []
        words = sentence.words[: sentence.body]
        if any(word.text == "<time>" for word in words) and any(
            word.tag is not FIGURE and word.tag is not PREPOSITION for word in words
        ):
            return []  # with other words beside it, the date is that of the entry and not of what it says
        deeds = [frame for frame in body[0].frames if frame.word and not frame.has("is_subject")]
        told = [f for f in deeds if f.is_measure or (f.is_timed and not is_state(f))]
        is_period = any(word.text == "<span>" for word in words)
        return told or [frame for frame in body[0].frames if is_period and frame.governor is None]

    def since(self, sentence: Sentence, clause: Clause, index: int, role: Role) -> Frame | None:
        """The frame that a duration before "since" dates: "quit" in "it has been ten years since she quit"."""
        following = sentence.clauses[clause.number + 1 : clause.number + 2]
        if role is not Role.NONE or sentence.words[index].text != "<duration>" or not following:
            return None
        is_since = self._roles.get(sentence.words[following[0].first].text) is Role.SINCE
        if not is_since or any(frame.meaning != ELLIPSIS for frame in clause.frames):
            return None
        deeds = [frame for frame in following[0].heads if frame.is_timed or frame.word]
        return next((frame for frame in deeds if frame.is_timed), deeds[0] if deeds else None)


def is_state(frame: Frame) -> bool:
    """True of "remains sober". What is so on the day of an entry did not start on that day."""
    return frame.is_timed and frame.features >= {"nominal", "present"}
