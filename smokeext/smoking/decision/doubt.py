"""Raises the flags that come from words left unread and from assumptions, where these could change an answer."""

from collections.abc import Iterator, Sequence

from smokeext.engine.layout.block import Span
from smokeext.engine.syntax import PATIENT, Word
from smokeext.engine.values.types import Duration
from smokeext.smoking.decision.pack_years import PackYears
from smokeext.smoking.decision.quit_date import QuitDate
from smokeext.smoking.decision.remarks import Remark, flagged
from smokeext.smoking.decision.status import Status
from smokeext.smoking.facts.products import is_bare_unit
from smokeext.smoking.facts.said import CIGARETTE, Statement
from smokeext.smoking.facts.types import Doubt, Facts, Strength
from smokeext.smoking.timeline.sequence import Story

_WANT_YEARS = frozenset({"pack_years.no_length", "pack_years.rate_changed"})


def doubts(
    statements: Sequence[Statement],
    facts: Facts,
    story: Story,
    status: Status,
    pack_years: PackYears,
    quit: QuitDate | None,
) -> Iterator[Remark]:
    if status.status != "never":
        yield from (flagged("pack_years", "unread_figure", at) for at in _amounts(statements, facts, pack_years, quit))
        yield from (flagged("quit_date", "unread_figure", at) for at in _times(statements, facts, status, quit))
    if status.claim is None or status.status == "unknown" or status.claim.strength == Strength.HINT:
        yield from (flagged("smoking_status", "unread_mention", span) for span in facts.unread_mentions)
    for doubt in facts.doubts:
        if _matters(doubt, facts, story, status):
            yield flagged("smoking_status", doubt.flag, doubt.span)


def _amounts(
    statements: Sequence[Statement], facts: Facts, pack_years: PackYears, quit: QuitDate | None
) -> Iterator[Span]:
    """Figures that may be what the total lacks."""
    if pack_years.basis != "documented" or (quit and quit.moment.day is None):
        yield from facts.unread
    if pack_years.amount is not None:
        return
    for word in _unused(statements, within=1):
        is_years = word.text == "<duration>" and isinstance(word.value, Duration) and word.value.unit == "year"
        is_counted = word.text == "<rate>" and pack_years.rule in {"pack_years.no_rate", "pack_years.not_documented"}
        is_counted = is_counted and not is_bare_unit(word)
        if is_counted or (is_years and pack_years.rule in _WANT_YEARS):
            yield word.start, word.end


def _times(statements: Sequence[Statement], facts: Facts, status: Status, quit: QuitDate | None) -> Iterator[Span]:
    """Times that may be that of a quit."""
    is_settled = status.status == "current" and status.claim and status.claim.strength == Strength.STATED
    if not (is_settled or (quit and quit.moment.latest)):
        yield from (told.span for told, _ in facts.loose_times)
    if quit and quit.moment.rule == "quit.not_documented":
        yield from ((word.start, word.end) for word in _unused(statements, within=2) if word.text == "<time>")


def _unused(statements: Sequence[Statement], within: int) -> Iterator[Word]:
    """The patient's values that nothing took, in a sentence about cigarettes or so many blocks after one."""
    last = None
    for statement in statements:
        if any(said.product == CIGARETTE and said.is_patients for said in statement.said):
            last = statement.position
        if last is None or statement.position - last > within:
            continue
        items = [figure.item for said in statement.said for figure in said.figures]
        used = {part.start for item in items for part in (item, *item.parts)}
        used.update(said.frame.span[0] for said in statement.said if said.frame.word)
        for clause in statement.sentence.clauses:
            is_of_other = any(
                frame.unknown_object or (frame.word and "rival" in frame.word.traits) for frame in clause.frames
            )
            if clause.subject.who == PATIENT and not is_of_other:
                words = statement.sentence.words[clause.first : clause.stop]
                yield from (word for word in words if word.value is not None and word.start not in used)


def _matters(doubt: Doubt, facts: Facts, story: Story, status: Status) -> bool:
    """Whether the other reading would change the status, since nothing else in the note bears it out."""
    if doubt.fact is None:
        return status.status != "current"
    firm = [claim for claim in story.claims if claim.status == status.status and claim.strength > Strength.HINT]
    doubted = {other.fact for other in facts.doubts}
    return all(claim.origin.span in doubted for claim in firm)
