"""Flags the words that were left unread, where they could change an answer."""

from collections.abc import Iterable, Iterator, Sequence

from smokeext.engine.layout.block import Span
from smokeext.engine.syntax import ELLIPSIS, PATIENT, Clause, Frame, Word
from smokeext.engine.values.types import Duration, Vague
from smokeext.smoking.decision.pack_years import PackYears
from smokeext.smoking.decision.quit_date import QuitDate
from smokeext.smoking.decision.remarks import Remark, flagged
from smokeext.smoking.decision.status import Status
from smokeext.smoking.facts.products import is_bare_unit
from smokeext.smoking.facts.said import CIGARETTE, MEASURES, QUITS, Statement
from smokeext.smoking.facts.types import Facts, Ground, Strength

_WANT_YEARS = frozenset({"pack_years.no_length", "pack_years.rate_changed"})
_WANT_RATE = frozenset({"pack_years.no_rate", "pack_years.not_documented"})


def unread(
    statements: Sequence[Statement], facts: Facts, status: Status, pack_years: PackYears, quit: QuitDate | None
) -> Iterator[Remark]:
    left = _Leftovers(statements)
    if status.status != "never":
        yield from (flagged("pack_years", "unread_figure", at) for at in _amounts(left, facts, pack_years, quit))
        yield from (flagged("quit_date", "unread_figure", at) for at in _times(left, facts, status, quit))
    yield from (flagged("smoking_status", "unread_mention", at) for at in _mentions(left, facts, status))


class _Leftovers:
    """The words and values in the smoking passages that gave no fact."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        self._statements = statements

    def _near(self, within: int) -> Iterator[Statement]:
        """The sentences about the patient's cigarettes, and those up to `within` blocks after one."""
        last = None
        for statement in self._statements:
            position = statement.position
            for said in statement.said:
                if said.product == CIGARETTE and said.is_patients:
                    last = position
                    break
            if last is not None and position - last <= within:
                yield statement

    def values(self, kind: str, within: int, *, plain_only: bool = False) -> Iterator[Word]:
        """The values of this kind, such as "<rate>", that no frame used."""
        for statement in self._near(within):
            sentence = statement.sentence
            for index, word in enumerate(sentence.words):
                if word.text == kind and not (isinstance(word.value, Vague) or _is_used(word, statement)):
                    clause = sentence.clause_at(index)
                    if _is_patients(clause) and (clause.is_plain or not plain_only):
                        yield word

    def frames(self, within: int) -> Iterator[Frame]:
        """The frames that were not found to be about any product."""
        for statement in self._near(within):
            placed = [said.frame for said in statement.said]
            for frame in statement.sentence.frames:
                if frame not in placed and frame.governor is None and _is_patients(frame.clause):
                    yield frame


def _is_patients(clause: Clause) -> bool:
    """Whether the clause is about the patient, and not about another product or an unknown thing."""
    is_of_other = any(frame.unknown_object or (frame.word and "rival" in frame.word.traits) for frame in clause.frames)
    return clause.subject.who == PATIENT and not is_of_other


def _is_used(word: Word, statement: Statement) -> bool:
    source = statement.sentence.block.source
    if source and source.date and word.start < source.date[1] and source.date[0] < word.end:
        return True
    for said in statement.said:
        items = (part for figure in said.figures for part in (figure.item, *figure.item.parts))
        if said.frame.word is word or any(item.start == word.start for item in items):
            return True
    return False


def _years(words: Iterator[Word]) -> Iterator[Word]:
    return (word for word in words if isinstance(word.value, Duration) and word.value.unit == "year")


def _spans(words: Iterable[Word]) -> Iterator[Span]:
    return ((word.start, word.end) for word in words)


def _own(facts: Facts) -> Iterator[Ground]:
    return (ground for ground in facts.grounds if ground.said.product == CIGARETTE and not ground.said.has("relative"))


def _amounts(left: _Leftovers, facts: Facts, pack_years: PackYears, quit: QuitDate | None) -> Iterator[Span]:
    """Unread figures that could be the missing part of the pack-years."""
    rule = pack_years.rule
    if pack_years.basis != "documented" or (quit and quit.moment.day is None):
        yield from facts.unread
    if rule in _WANT_RATE:
        yield from _spans(word for word in left.values("<rate>", 1) if not is_bare_unit(word))
    if rule == "pack_years.no_rate":
        for span, row, said, _ in _own(facts):
            is_counted = said.has("counted") or any(map(_is_count, said.frame.objects))
            if is_counted or (said.meaning == "rate" and row not in {"fact.rate", "fact.blank"}):
                yield span
    elif rule in _WANT_YEARS:
        yield from _spans([*_years(left.values("<duration>", 1)), *left.values("<time>", 0)])
        yield from (step.origin.span for step in facts.steps if step.kind == "start")
    elif rule == "pack_years.calculated":
        yield from _spans(_years(left.values("<duration>", 0)))
        yield from _spans(_years(left.values("<duration>", 1, plain_only=True)))
        yield from (frame.span for frame in left.frames(2) if frame.meaning in {"pause", "lasted"})


def _is_count(frame: Frame) -> bool:
    return frame.word is not None and frame.word.text == "<count>"


def _times(left: _Leftovers, facts: Facts, status: Status, quit: QuitDate | None) -> Iterator[Span]:
    """Unread times that could be the quit date."""
    is_settled = status.status == "current" and status.claim and status.claim.strength == Strength.STATED
    if not (is_settled or (quit and quit.moment.latest)):
        yield from (told.span for told, _ in facts.loose_times)
    if quit is None:
        return
    if quit.moment.day is None:
        yield from _spans(left.values("<time>", 2 if quit.moment.rule == "quit.not_documented" else 0))
    else:
        yield from _spans(left.values("<time>", 0, plain_only=True))
        yield from (frame.span for frame in left.frames(0) if frame.meaning in QUITS and _is_dated(frame))
    # "The attempt that began in May has held."
    attempts = (ground for ground in _own(facts) if ground.said.meaning in {"start", ELLIPSIS})
    yield from (span for span, _, said, _ in attempts if said.has("dated") and said.has("sentence.held", "attempt"))


def _is_dated(frame: Frame) -> bool:
    return frame.clause.is_plain and any(figure.item.word == "<time>" for figure in frame.figures)


def _mentions(left: _Leftovers, facts: Facts, status: Status) -> Iterator[Span]:
    """Unread words that could change the status."""
    strength = status.claim.strength if status.claim and status.status != "unknown" else Strength.HINT
    if strength == Strength.HINT:
        yield from facts.unread_mentions
    if status.reason == "past_use_only" or (status.status == "current" and strength < Strength.STATED):
        yield from (frame.span for frame in left.frames(1) if frame.meaning in QUITS and frame.figures)
    if status.status != "unknown":
        return
    yield from (frame.span for frame in left.frames(2) if frame.meaning == ELLIPSIS and frame.has("never"))
    for span, row, said, sentence in _own(facts):
        is_unread_reply = said.frame.word and said.has("question") and said.has("in_label")
        is_unread_reply = is_unread_reply and not said.has("answered", "sentence.blank")
        if (is_unread_reply and len(sentence.words) > sentence.body) or (
            row == "fact.other_sense" and said.meaning == CIGARETTE
        ):
            yield span
        elif status.reason == "past_use_only" and said.meaning in MEASURES and not said.has("oblique"):
            yield from [] if said.frame.clause.is_plain else [span]  # its clause says more than was read
