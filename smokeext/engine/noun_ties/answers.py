"""Finds the answer that a form or a screen gives to the item in which a term stands."""

from typing import NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CLOSE, COMMA, COMPLEMENT, DASH, NOUN, OPEN, STOP, VERB, Clause, Cue, Frame, Sentence

MISSING, UNREAD = "missing", "unread"
_AFFIRMING = frozenset({"yes", "true"})


class Answer(NamedTuple):
    kind: str  # yes, no, none, clear, true, false, missing or unread
    cue: Cue | None = None


class Answers:
    def __init__(self, lexicon: Lexicon) -> None:
        lists = self._lists = lexicon.lists
        self._kinds, self._options = lexicon.tables["answer_cue"], lists["option_cue"]
        self._fillers = lists["answer_filler"] | lists["reporting"] | lists["patient"]

    def of_label(self, sentence: Sentence) -> Answer | None:
        """The answer to a row's label. None where the row is a statement, as "Appetite: fair" is."""
        if not sentence.body:
            return None
        value = range(sentence.body, len(sentence.words))
        is_written = any(word.text[0].isalnum() or word.value for word in sentence.words[sentence.body :])
        if not (is_written or self._among(sentence, value)) or self._is_menu(sentence, value):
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
            runs_on = any(later.joint is COMPLEMENT and later.first == clause.stop for later in sentence.clauses)
            if answer and not runs_on and (clause.joint is DASH or (clause.joint in {COMMA, OPEN} and is_next)):
                return answer
        if chosen := self._option(sentence, frame, menu):
            return Answer(self._kinds[chosen.means], chosen)
        below = self._on_next_line(sentence, following) if following else None
        return below or (Answer(MISSING) if menu else None)

    def _option(self, sentence: Sentence, frame: Frame, menu: range) -> Cue | None:
        """The option that running text gives to the term: the one after it, unless each option leads its item."""
        statement = sentence.statement_at(frame.first)
        options = [
            c for c in sentence.markers if c.means in self._options and c.first in statement and c.first not in menu
        ]
        earlier = [cue for cue in options if cue.first < frame.first]
        if earlier and not any(word.term for word in sentence.words[statement.start : earlier[0].first + 1]):
            return earlier[-1]  # "answered yes to thirst and no to hunger"
        return next((cue for cue in options if cue.first > frame.first), options[-1] if options else None)

    def _on_next_line(self, sentence: Sentence, following: Sentence) -> Answer | None:
        is_reply = all(word.text in self._lists["speaker"] for word in following.words[: following.body])
        if following.block.position != sentence.block.position + 1 or not is_reply:
            return None
        value = range(following.body, len(following.words))
        answer = Answer(MISSING) if self._is_menu(following, value) else self._whole(following, value)
        # After plain prose, "Not asked yet." and "No." are statements of their own.
        is_item = sentence.words[-1].text != "." or sentence.marked(*self._lists["item_cue"])
        return answer if answer and (is_item or answer.cue is None or answer.cue.means in self._options) else None

    def _menu_in_brackets(self, sentence: Sentence, frame: Frame) -> range:
        later = sentence.clauses[frame.clause.number + 1 :]
        first = next((clause.first for clause in later if clause.joint is OPEN), len(sentence.words))
        stop = next((clause.first for clause in later if clause.joint is CLOSE), len(sentence.words))
        return range(first, stop) if self._is_menu(sentence, range(first, stop)) else range(0)

    def _among(self, sentence: Sentence, within: range) -> list[Answer]:
        cues = [cue for cue in sentence.markers if cue.means in self._kinds and cue.first in within]
        return [Answer(self._kinds[cue.means], cue) for cue in cues if not self._is_other_word(sentence, cue)]

    def _is_other_word(self, sentence: Sentence, cue: Cue) -> bool:
        """True of the start of a term ("often thirsty"), and of "years", whose standard spelling is that of "y"."""
        word = sentence.words[cue.first]
        if word.term:
            return word.end > cue.span[1]
        return word.text in self._lists["time_unit"] and word.end - word.start > 1

    def _is_menu(self, sentence: Sentence, within: range) -> bool:
        """Whether the options are all still there, with none chosen: "often true / sometimes true / never true"."""
        found = [one for one in self._among(sentence, within) if one.kind != MISSING]
        sides = {one.kind in _AFFIRMING for one in found}
        first = min([one.cue.first for one in found if one.cue], default=0)
        is_bare = self._is_covered(sentence, range(first, within.stop), found, strictly=True)
        return len(sides) > 1 and is_bare

    def _whole(self, sentence: Sentence, within: range) -> Answer | None:
        found = self._among(sentence, within)
        return found[0] if found and self._is_covered(sentence, within, found) else None

    def _leading(self, sentence: Sentence, clause: Clause) -> Answer | None:
        """After a question, a reply that runs on: "yes most nights"."""
        opening = next(iter(self._among(sentence, range(clause.first, clause.first + 1))), None)
        is_reply = sentence.words[clause.first].text in self._lists["answer_word"]
        is_own = any(sentence.words[index].term for index in clause.indexes)
        return opening if sentence.block.is_question and is_reply and not is_own else None

    def _is_covered(self, sentence: Sentence, within: range, found: list[Answer], *, strictly: bool = False) -> bool:
        covered = {index for one in found if one.cue for index in range(one.cue.first, one.cue.stop)}
        rest = [sentence.words[index] for index in within if index not in covered]
        if strictly:
            return not any(word.text.isalpha() and word.text not in self._lists["joint"] for word in rest)
        return not any(word.term or (word.tag in {NOUN, VERB} and word.text not in self._fillers) for word in rest)
