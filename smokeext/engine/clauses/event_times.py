"""Reads times given by an event: "after his bypass", "2 years after she moved here in 1990", "that year"."""

from smokeext.engine.clauses.figures import FigureLinker
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    CLOSE,
    COMMA,
    COMPLEMENT,
    DASH,
    ELLIPSIS,
    JOINT,
    NEW_STATEMENT,
    NO_JOINT,
    OPEN,
    RELATIVE,
    RUN_ON,
    TIME,
    VERB,
    Clause,
    Cue,
    Figure,
    Frame,
    Role,
    Sentence,
    Word,
)
from smokeext.engine.values.types import Ago, Amount, AtAge, AtEvent, Calendar, Duration, Item

EVENT_RULE = "clause.event_time"
_COUNTED_FROM = frozenset({Role.AFTER, Role.BEFORE})
_ELABORATIONS = frozenset({OPEN, CLOSE, COMMA, RELATIVE, DASH, RUN_ON, COMPLEMENT})


class EventTimes:
    def __init__(self, lexicon: Lexicon, figures: FigureLinker) -> None:
        self._lists, self._figures = lexicon.lists, figures
        self._roles = {word: Role(role) for word, role in lexicon.tables["role"].items()}

    def link(self, sentence: Sentence) -> set[int]:
        """Attaches each such time to its frame. Returns the indexes of the figures that were used up."""
        taken: set[int] = set()
        for clause in sentence.clauses:
            if (
                clause.joint is TIME
                and not clause.in_label
                and _is_event(clause)
                and self._names(sentence, clause.indexes)
            ):
                self._link_clause(sentence, clause, taken)
        for cue in sentence.markers:
            if cue.means in {"same_time", "year_after", "time_before"} and cue.first not in taken:
                self._link_back(sentence, cue, taken)
        return taken

    def _names(self, sentence: Sentence, indexes: range) -> list[Word]:
        """The words that name the event."""
        words = sentence.words[indexes.start : indexes.stop]
        return [word for word in words if word.is_content or word.text in self._lists["encounter"]]

    def _link_clause(self, sentence: Sentence, clause: Clause, taken: set[int]) -> None:
        words, clauses = sentence.words, sentence.clauses
        opener = max(index for index in clause.indexes if words[index].tag is JOINT and index < clause.stop - 1)
        role = self._roles.get(words[opener].text, Role.NONE)
        before = clauses[clause.number - 1] if clause.number else None
        offset = None
        if before and role in _COUNTED_FROM and words[clause.first - 1].text == "<duration>":
            is_length = self._figures.role(sentence, before, clause.first - 1) is Role.LENGTH
            offset = None if is_length else clause.first - 1
        stop, dated = self._extent(sentence, clause)
        owner = self._owner(sentence, clause, stop)
        if owner is None:
            return
        is_bound = role in {Role.SINCE, Role.END}
        has_time = any(words[index].text in {"<time>", "<span>"} for index in range(owner.stop, owner.clause.stop))
        if (has_time and role is not Role.END) or not (is_bound or owner.is_timed):
            return
        if role is Role.BEFORE and offset is None and dated is None:
            return
        taken.update(index for index in (offset, dated) if index is not None)
        # The child's age, if the event is a birth.
        taken.update(index for index in range(clause.stop, stop) if words[index].text == "<number>")
        item = self._item(sentence, range(opener, stop), offset, dated, is_before=role is Role.BEFORE)
        owner.figures.append(Figure(item, role if is_bound else Role.NONE, owner.clause.number))

    def _extent(self, sentence: Sentence, clause: Clause) -> tuple[int, int | None]:
        """Where the words about the event end, and the index of its date, if any.

        The date may be in a later clause: "his surgery, which was in 2016".
        """
        words, stop = sentence.words, clause.stop
        dated = next((index for index in clause.indexes if words[index].text == "<time>"), None)
        for later in sentence.clauses[clause.number + 1 : clause.number + 4]:
            is_birth = any(words[index].text in self._lists["event_birth"] for index in later.indexes)
            if later.joint not in _ELABORATIONS or not _is_event(later) or not (later.is_plain or is_birth):
                break
            time = next((index for index in later.indexes if words[index].text == "<time>"), None)
            if is_birth or (dated is None and time is not None):
                stop, dated = later.stop, time if dated is None else dated
        return stop, dated

    @staticmethod
    def _owner(sentence: Sentence, clause: Clause, stop: int) -> Frame | None:
        clauses = sentence.clauses
        before = clauses[clause.number - 1] if clause.first > sentence.body else None
        opens_statement = before is None or (
            before.joint in {NO_JOINT, *NEW_STATEMENT} and not before.frames and before.is_plain
        )
        if opens_statement or clause.outer_joint in NEW_STATEMENT:
            later = next((other for other in clauses[clause.number + 1 :] if other.first >= stop and other.heads), None)
            if later and later.joint not in NEW_STATEMENT and later.number - clause.number < 4:
                heads = later.heads
                return next((frame for frame in heads if frame.is_timed), heads[0])
        for earlier in reversed(clauses[: clause.number]):
            heads = earlier.heads or [frame.governor for frame in earlier.frames if frame.governor]
            if heads:
                return next((frame for frame in reversed(heads) if frame.is_timed), heads[-1])
            if not earlier.is_plain:
                break
        return None

    def _item(
        self, sentence: Sentence, indexes: range, offset: int | None, dated: int | None, *, is_before: bool
    ) -> Item:
        words = sentence.words
        content = self._names(sentence, indexes)
        start = words[indexes.start if offset is None else offset].start
        end = max(word.end for word in [*content, *([] if dated is None else [words[dated]])])
        when = None if dated is None else words[dated].value
        is_birth = any(word.text in self._lists["event_birth"] for word in content)
        parts = tuple(words[index].items[0] for index in (offset, dated) if index is not None)
        if when is not None and offset is None and not (is_birth and isinstance(when, AtAge)):
            return Item("<time>", start, end, when, EVENT_RULE, parts)
        length = None if offset is None else words[offset].value
        # "That surgery" is the one just told of.
        is_told = words[indexes.start + 1].text in self._lists["pointing_back"] and when is None
        is_told = is_told and all(word.text in self._lists["event_filler"] for word in content)
        event = AtEvent(
            points_back_from=start if is_told else None,
            words=tuple(item.word for word in content for item in word.items),
            offset=length if isinstance(length, Duration) else None,
            before=is_before,
            when=when if isinstance(when, Calendar | Ago) or (isinstance(when, AtAge) and not is_birth) else None,
        )
        return Item("<time>", start, end, event, EVENT_RULE, parts)

    def _link_back(self, sentence: Sentence, cue: Cue, taken: set[int]) -> None:
        """Links a time that refers back to the last one: "and stopped that year", "two years later she did"."""
        first, stop = cue.first, cue.stop
        words, clause = sentence.words, sentence.clause_at(first)
        if words[first].tag is JOINT or (
            words[first].tag is ADVERB and stop == first + 1 and _leads(sentence, clause, first)
        ):
            return
        clauses = [clause] if clause.frames else sentence.clauses[clause.number + 1 : clause.number + 2]
        owner = next((frame for other in clauses for frame in other.heads if frame.is_timed), None)
        if owner is None or owner.figures or any(words[i].text in {"<time>", "<span>"} for i in owner.clause.indexes):
            return
        taken.add(first)
        offset = Duration(Amount.point(1), "year") if cue.means == "year_after" else words[first].value
        length = offset if isinstance(offset, Duration) else None
        event = AtEvent((), length, before=cue.means == "time_before", points_back_from=words[first].start)
        item = Item("<time>", *sentence.span_of(first, stop), event, EVENT_RULE)
        owner.figures.append(Figure(item, Role.NONE, owner.clause.number))


def _leads(sentence: Sentence, clause: Clause, index: int) -> bool:
    return any(word.tag is VERB for word in sentence.words[index : clause.stop])


def _is_event(clause: Clause) -> bool:
    """Whether the clause is about some outside event, and not about the reader's own topic."""
    return all(
        frame.meaning == ELLIPSIS or frame.unknown_object or (frame.word and "rival" in frame.word.traits)
        for frame in clause.frames
    )
