"""Finds the answer that a screen or a form gives to the words around a term."""

from collections.abc import Iterator
from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CLOSE, COMMA, DASH, NOUN, OPEN, STOP, VERB, Clause, Cue, Frame, Sentence, Word
from smokeext.engine.values.types import YEARS_IN, Amount, Duration

MISSING, UNREAD = "missing", "unread"
_KINDS = {
    **{f"answer_{kind}": kind for kind in ("yes", "no", "none", "clear")},
    **{"item_true": "true", "item_false": "false", "item_risky": "true"},
    **dict.fromkeys(("answer_declined", "unasked", "blank"), MISSING),
}
_OPTIONS = frozenset({"item_true", "item_false"})  # which count wherever they stand
_AFFIRMING = frozenset({"yes", "true"})
_OFTEN = 3  # times a week


class Answer(NamedTuple):
    kind: str  # yes, no, none, clear, true, false, missing or unread
    cue: Cue | None = None


def _is_once_or_twice(lead: list[Word], counts: dict[str, str]) -> bool:
    """True of "once or twice" and "1 or 2 times"."""
    amounts = [word.value for word in lead if isinstance(word.value, Amount)]
    return sum(word.text in counts for word in lead) > 1 or any((one.low, one.high) == (1, 2) for one in amounts)


class Answers:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._counts = lexicon.lists, lexicon.tables["social_times"]

    def of_label(self, sentence: Sentence) -> Answer | None:
        """The answer to a row's label. None where the row is a statement, as "Housing: stable" is."""
        if not sentence.body:
            return None
        value = range(sentence.body, len(sentence.words))
        if not any(
            word.text[0].isalnum() or word.value or word.text in self._lists["social_sign"]
            for word in sentence.words[sentence.body :]
        ):
            return Answer(MISSING)
        if self._is_menu(sentence, value):
            return Answer(MISSING)
        first = sentence.clause_at(sentence.body)
        answer = self._whole(sentence, first.indexes) or self._leading(sentence, first)
        return answer or (Answer(UNREAD) if sentence.block.is_question else None)

    def in_sentence(self, sentence: Sentence, frame: Frame, following: Sentence | None) -> Answer | None:
        """An answer that the layout did not part from its item: after a dash or a comma, or on the next line."""
        statement = sentence.statement_at(frame.first)
        menu = self._menu_in_brackets(sentence, frame)
        if not menu and self._is_menu(sentence, range(frame.stop, statement.stop)):
            return Answer(MISSING)
        for clause in sentence.clauses[frame.clause.number + 1 :]:
            is_next = clause.number == frame.clause.number + 1
            answer = None if clause.first in menu else self._whole(sentence, clause.indexes)
            if clause.joint is STOP and is_next and answer and answer.kind == "clear":
                return answer
            if clause.joint is STOP or clause.first == sentence.body:
                break
            if answer and (clause.joint is DASH or (clause.joint in {COMMA, OPEN} and is_next)):
                return answer
        options = [c for c in sentence.markers if c.means in _OPTIONS and c.first in statement and c.first not in menu]
        if options:
            earlier = [cue for cue in options if cue.first < frame.first]
            items = (other.first for other in sentence.frames if other.first in statement and other.meaning != "kin")
            if earlier and earlier[0].first < min(items, default=frame.first):
                chosen = earlier[-1]  # each answer leads its item: "answered yes to debt and no to hunger"
            else:
                chosen = next((cue for cue in options if cue.first > frame.first), options[-1])
            return Answer(_KINDS[chosen.means], chosen)
        below = self._on_next_line(sentence, following) if following else None
        return below or (Answer(MISSING) if menu else None)

    def _on_next_line(self, sentence: Sentence, following: Sentence) -> Answer | None:
        is_reply = all(word.text in self._lists["speaker"] for word in following.words[: following.body])
        if following.block.position != sentence.block.position + 1 or not is_reply:
            return None
        value = range(following.body, len(following.words))
        answer = Answer(MISSING) if self._is_menu(following, value) else self._whole(following, value)
        # After plain prose, "Not asked yet." and "No." are statements of their own.
        is_item = sentence.words[-1].text != "." or sentence.marked("screen_wording", "needs_talk")
        return answer if answer and (is_item or answer.cue is None or answer.cue.means in _OPTIONS) else None

    def _menu_in_brackets(self, sentence: Sentence, frame: Frame) -> range:
        later = sentence.clauses[frame.clause.number + 1 :]
        first = next((clause.first for clause in later if clause.joint is OPEN), len(sentence.words))
        stop = next((clause.first for clause in later if clause.joint is CLOSE), len(sentence.words))
        return range(first, stop) if self._is_menu(sentence, range(first, stop)) else range(0)

    def contact(self, sentence: Sentence, within: range) -> str | None:
        """How often something happens: seldom (less than weekly), weekly, borderline ("once or twice"), or often."""
        words = sentence.words
        for index in within:
            period = words[index].value
            if words[index].text not in self._lists["social_period"] or not isinstance(period, Duration):
                continue
            lead = words[max(within.start, index - 4) : index]
            count = next((n for word in reversed(lead[-2:]) if (n := self._count(word.text, word.value))), None)
            if period.years is None or (count is None and words[index].text not in self._lists["adverbial_value"]):
                continue
            a_week = (count or 1) * YEARS_IN["week"] / period.years.low
            is_less = any(word.text in self._lists["social_less"] for word in lead)
            if _is_once_or_twice(lead, self._counts) and round(a_week, 2) in {1, 2}:
                return "borderline"
            if round(a_week, 2) < 1 or (is_less and round(a_week, 2) == 1):
                return "seldom"
            return "often" if round(a_week, 2) >= _OFTEN and not is_less else "weekly"
        return None

    def _count(self, text: str, value: object) -> float | None:
        amount = value.amount if isinstance(value, Duration) else value
        return amount.low if isinstance(amount, Amount) else float(self._counts.get(text, 0)) or None

    @staticmethod
    def _among(sentence: Sentence, within: range) -> Iterator[Answer]:
        return (Answer(_KINDS[c.means], c) for c in sentence.markers if c.means in _KINDS and c.first in within)

    def _is_menu(self, sentence: Sentence, within: range) -> bool:
        """Whether the options are all still there, with none chosen: "often true / sometimes true / never true"."""
        found = [one for one in self._among(sentence, within) if one.kind != MISSING]
        sides = {one.kind in _AFFIRMING for one in found}
        first = min([one.cue.first for one in found if one.cue], default=0)
        is_bare = self._is_covered(sentence, range(first, within.stop), found, strictly=True)
        return len(sides) > 1 and is_bare

    def _whole(self, sentence: Sentence, within: range) -> Answer | None:
        found = list(self._among(sentence, within))
        return found[0] if found and self._is_covered(sentence, within, found) else None

    def _leading(self, sentence: Sentence, clause: Clause) -> Answer | None:
        """After a question, a reply that runs on: "yes most nights"."""
        opening = next(self._among(sentence, range(clause.first, clause.first + 1)), None)
        is_reply = sentence.words[clause.first].text in self._lists["answer_word"]
        is_own = any(sentence.words[index].term for index in clause.indexes)
        return opening if sentence.block.is_question and is_reply and not is_own else None

    def _is_covered(self, sentence: Sentence, within: range, found: list[Answer], *, strictly: bool = False) -> bool:
        covered = {index for one in found if one.cue for index in range(one.cue.first, one.cue.stop)}
        rest = [sentence.words[index] for index in within if index not in covered]
        if strictly:
            return not any(word.text.isalpha() and word.text not in self._lists["joint"] for word in rest)
        fillers = self._lists["social_answer_filler"]
        return not any(word.term or (word.tag in {NOUN, VERB} and word.text not in fillers) for word in rest)
