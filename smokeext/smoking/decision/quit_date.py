"""Decides the quit date of a former smoker."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.values.types import NOW, Ago, Time
from smokeext.smoking.decision.remarks import Remark, flagged
from smokeext.smoking.facts.types import Facts, Origin, Standing
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.resolver import PRECISIONS, UNANCHORED, Moment, Resolver
from smokeext.smoking.timeline.sequence import Story

_TOPIC = "quit_date"
YOUNGEST = 3  # years of age


class Candidate(NamedTuple):
    time: Time
    moment: Moment
    origin: Origin
    span: Span
    is_direct: bool  # the time of the quit itself, not the end of a stint or the length of an abstinence
    is_final: bool


class QuitDate(NamedTuple):
    moment: Moment
    time: Time | None
    span: Span | None
    remarks: list[Remark]


def decide_quit_date(facts: Facts, story: Story, policy: Policy, resolver: Resolver) -> QuitDate:
    candidates = _candidates(facts, story, resolver)
    if not candidates:
        span = story.standing[0].origin.span if story.standing else None
        return QuitDate(
            Moment("quit.not_documented"), None, None, [Remark(_TOPIC, "decided", "quit.not_documented", span)]
        )

    def weight(candidate: Candidate) -> tuple[bool, bool, Standing, bool, bool, bool]:
        origin, moment = candidate.origin, candidate.moment
        return (
            moment.day is not None,
            candidate.is_direct or moment.earliest is not None,  # "smoke-free for at least 6 weeks" only sets a bound
            origin.standing,
            moment.latest is not None,
            moment.is_written,
            candidate.is_direct,
        )

    top = max(map(weight, candidates))
    rivals = [candidate for candidate in candidates if weight(candidate) == top]
    fresh = [rival for rival in rivals if not resolver.is_old(rival.origin)] or rivals
    rivals = [rival for rival in fresh if rival.is_final] or fresh
    if policy.narrative_beats_form:
        rivals = [rival for rival in rivals if not rival.origin.is_form] or rivals
    chosen = max(rivals, key=lambda rival: (PRECISIONS.index(rival.moment.precision), not rival.moment.is_hedged))
    if not all(_agree(chosen.moment, rival.moment) for rival in rivals):
        remarks = [Remark(_TOPIC, "decided", "quit.conflict", rival.span) for rival in rivals]
        return QuitDate(Moment("quit.conflict"), None, None, [*remarks, flagged(_TOPIC, "conflict")])
    agreeing = [
        c for c in candidates if c.moment.is_written and chosen.moment.is_written and _agree(chosen.moment, c.moment)
    ]
    chosen = max([chosen, *agreeing], key=lambda candidate: PRECISIONS.index(candidate.moment.precision))
    moment = _checked(chosen.moment, resolver)
    if moment.day is None and moment.middle and policy.midpoints:
        moment = replace(moment, rule="quit.middle_year", day=date(moment.middle, 1, 1))
    remarks = [Remark(_TOPIC, "decided", moment.rule, chosen.span)]
    remarks += [Remark(_TOPIC, "supported", "quit.event_date", moment.event_span)] * bool(moment.event_span)
    remarks += [Remark(_TOPIC, "calculated", moment.rule, detail=moment.working)] * bool(moment.working)
    for other in candidates:
        if other is not chosen and other.moment.day and moment.day and not _agree(moment, other.moment):
            remarks.append(Remark(_TOPIC, "set_aside", "aside.other_date", other.span))
            if other.origin.standing == chosen.origin.standing and not other.origin.source and not chosen.is_final:
                remarks.append(flagged(_TOPIC, "conflict", other.span))
    if moment.rule in UNANCHORED:
        remarks.append(flagged(_TOPIC, "no_anchor", chosen.span))
    elif moment.rule in {"quit.implausible", "quit.no_such_date"}:
        remarks.append(flagged(_TOPIC, "implausible_value", chosen.span))
    elif moment.rule in {"quit.undated_event", "quit.undated_copy"}:
        remarks.append(flagged(_TOPIC, "unread_figure", chosen.span))
    return QuitDate(moment, chosen.time if moment.rule != "quit.implausible" else None, chosen.span, remarks)


def _candidates(facts: Facts, story: Story, resolver: Resolver) -> list[Candidate]:
    found: list[Candidate] = []
    for quit in story.standing:
        origin = quit.origin
        # If one mention has several written dates, the last counts: "quit in 2005 and again in 2010", "quit in 2003,
        # sorry, 2013".
        written = [told for told in quit.times if resolver.moment(told.time).is_written]
        for told in [told for told in quit.times if told not in written[:-1]]:
            found.append(
                Candidate(told.time, resolver.moment(told.time, origin), origin, origin.span, True, quit.is_final)
            )
        if quit.length and not quit.times:
            time = Ago(quit.length)
            found.append(Candidate(time, resolver.moment(time, origin), origin, origin.span, False, quit.is_final))
    stints = [step for step in facts.steps if step.kind in {"end", "start", "rate"}]
    last_end = next((step for step in reversed(stints) if step.kind == "end"), None)
    if last_end and last_end.time and last_end.time != NOW:
        origin = last_end.origin
        moment = resolver.moment(last_end.time, origin)
        goes_on = any(
            s.kind == "next"
            and origin.shortly_before(s.origin, 2)
            and (
                s.is_resumed
                or s.is_change
                or any(r.kind == "rate" and s.origin.shortly_before(r.origin, 0) for r in stints[-6:])
            )
            for s in facts.steps
        )
        if not goes_on and all(_agree(moment, other.moment, slack=1) for other in found):
            found.append(Candidate(last_end.time, moment, origin, origin.span, False, False))
    return found or _implied(facts, story, resolver)


def _implied(facts: Facts, story: Story, resolver: Resolver) -> list[Candidate]:
    """A quit date that is only implied: the one unexplained time, before "none since" or after "not any more"."""
    if len(facts.loose_times) != 1:
        return []
    told, origin = facts.loose_times[0]
    is_looked_back_to = any(
        quit.rule == "status.abstinent" and origin.shortly_before(quit.origin, 1) for quit in story.standing
    )
    answers = any(
        c.status in {"former", "not_current"} and c.origin.position == origin.position - 1 for c in story.claims
    )
    if not (is_looked_back_to or (answers and origin.span == told.span)):
        return []
    return [Candidate(told.time, resolver.moment(told.time, origin), origin, told.span, False, False)]


def _agree(one: Moment, other: Moment, slack: int = 0) -> bool:
    """Whether both could be true. A date worked out from "N years ago" or an age may be a year out."""
    return one.overlaps(other, 366 * (slack or not (one.is_written and other.is_written)))


def _checked(moment: Moment, resolver: Resolver) -> Moment:
    """Rejects a quit after the note or in the patient's infancy, and ends any window at the note date."""
    today, age = resolver.today, resolver.age
    if today is None or moment.latest is None:
        return moment
    is_future = (moment.earliest is not None and moment.earliest > today) or (
        moment.day is not None and moment.day.year > today.year
    )
    if is_future or (age is not None and (moment.day or moment.latest).year < today.year - age + YOUNGEST):
        return Moment("quit.implausible")
    return replace(moment, latest=min(moment.latest, today))
