"""Flags the answers that rest on an assumption."""

from collections.abc import Iterator
from itertools import pairwise

from smokeext.engine.layout.block import Span
from smokeext.engine.syntax import Role
from smokeext.smoking.decision.pack_years import PackYears
from smokeext.smoking.decision.quit_date import QuitDate
from smokeext.smoking.decision.remarks import Remark, flagged
from smokeext.smoking.decision.status import Status
from smokeext.smoking.facts.said import Said
from smokeext.smoking.facts.types import Doubt, Facts, Strength
from smokeext.smoking.timeline.sequence import Story

# Signs of current smoking. A quit overrules them, but they may really be the more recent, so that is flagged.
_GOES_ON = frozenset({"status.failed_quit", "status.not_yet_quit", "status.current_in_passing"})


def assumed(
    facts: Facts, story: Story, status: Status, pack_years: PackYears, quit: QuitDate | None
) -> Iterator[Remark]:
    for doubt in facts.doubts:
        if _matters(doubt, facts, story, status):
            yield flagged("smoking_status", doubt.flag, doubt.span)
    for span, detail in _of_status(facts, story, status, quit):
        yield flagged("smoking_status", "assumed_reading", span, detail)
    for span, detail in _of_total(facts, pack_years):
        yield flagged("pack_years", "assumed_reading", span, detail)


def _of_status(facts: Facts, story: Story, status: Status, quit: QuitDate | None) -> Iterator[tuple[Span, str]]:
    claim = status.claim
    if claim is None:
        return
    if status.reason == "past_use_only":
        others = (aside.span for aside in facts.asides if aside.rule == "aside.other_person")
        yield from ((span, "this is someone else's, and the rest the patient's") for span in others)
        rates = (step.origin.span for step in facts.steps if step.kind == "rate" and not step.origin.source)
        yield from ((span, "the note tells of no end to this") for span in rates)
    if quit is None:
        dated = (told for told in story.standing if told.times and not (told.origin.is_form or told.origin.source))
        if status.status == "current" and claim.origin.is_form:
            yield from ((told.origin.span, "the form is newer than this") for told in dated)
        return
    is_stated = claim.strength == Strength.STATED
    if status.rule == "status.abstinent" and quit.moment.rule == "quit.not_documented":
        yield claim.origin.span, "this abstinence still holds"
    elif status.reason == "combined" and not is_stated:
        yield claim.origin.span, "this denies smoking now"
    if quit.moment.rule == "quit.not_documented":
        yield from _of_undated_quit(facts, story)
    for other in story.claims:
        is_bare_rate = other.rule == "status.current_rate" and not (is_stated or quit.moment.latest)
        is_overtaken = quit.moment.latest and is_stated and other.origin.order < claim.origin.order
        if (is_bare_rate or (other.rule in _GOES_ON and not is_overtaken)) and not other.origin.source:
            yield other.origin.span, "this came before the quit"


def _of_undated_quit(facts: Facts, story: Story) -> Iterator[tuple[Span, str]]:
    is_called_smoker = any(claim.rule == "status.current_implied" for claim in story.claims)
    is_only_sign = sum(claim.status == "former" for claim in story.claims) == 1
    for span, row, said, _ in facts.grounds:
        if row == "fact.former" and said.meaning == "smoker" and any(f.role is Role.LENGTH for f in said.figures):
            yield span, "these are the years of smoking, and not those since"
        elif row == "fact.completed_quit" and is_called_smoker and is_only_sign and not said.has("names_product"):
            yield from [(span, "this is said of the smoking")] * (said.meaning == "stop")


def _of_total(facts: Facts, pack_years: PackYears) -> Iterator[tuple[Span, str]]:
    if pack_years.span is None:
        return
    is_repeated = any((one.rate, one.years) == (other.rate, other.years) for one, other in pairwise(pack_years.legs))
    if is_repeated and pack_years.basis == "calculated":
        yield pack_years.span, "two equal periods, and not one told twice"
    if pack_years.basis == "calculated" and (last := facts.steps[-1]).kind == "next" and not last.is_resumed:
        is_ended = any(last.origin.shortly_before(quit.origin, 0) for quit in facts.quits)
        if facts.steps[-2].origin.position == last.origin.position and not is_ended:
            yield last.origin.span, "no further smoking follows"
    for span, row, said, _ in facts.grounds:
        if row == "fact.rate" and pack_years.basis == "calculated" and _is_for_an_occasion(said, facts):
            yield span, "this rate held for all the years"
        if span == pack_years.span and said.has("per_year"):
            yield span, "packs a year are pack-years"


def _is_for_an_occasion(rate: Said, facts: Facts) -> bool:
    """True of "smoked for 30 years, 2 ppd during the divorce"."""
    is_placed = rate.has("limited") or any(figure.role is Role.IN for figure in rate.figures)
    lengths = [step for step in facts.steps if step.kind == "length"]
    return is_placed and len(lengths) == 1 and lengths[0].origin.span < rate.frame.span


def _matters(doubt: Doubt, facts: Facts, story: Story, status: Status) -> bool:
    """Whether the doubt could change the status: the note has no other firm statement to support it."""
    if doubt.fact is None:
        return status.status != "current"
    firm = [claim for claim in story.claims if claim.status == status.status and claim.strength > Strength.HINT]
    doubted = {other.fact for other in facts.doubts}
    return all(claim.origin.span in doubted for claim in firm)
