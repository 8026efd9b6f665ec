"""Decides the lifetime pack-years."""

from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.values.types import NOW, Amount
from smokeext.smoking.decision.quit_date import YOUNGEST, QuitDate
from smokeext.smoking.decision.remarks import Remark, flagged, quietly_flagged, set_aside
from smokeext.smoking.decision.status import Status
from smokeext.smoking.facts.types import Facts, Origin, Total
from smokeext.smoking.policy import Policy
from smokeext.smoking.timeline.exposure import Exposure, Leg, calculate
from smokeext.smoking.timeline.lone_part import Part, lone_part
from smokeext.smoking.timeline.resolver import Resolver
from smokeext.smoking.timeline.sequence import Story

_TOPIC = "pack_years"
_MOST_PACKS_A_DAY = 10
_MOST_PACK_YEARS = 400
_SAME_PASSAGE = 400  # characters


class PackYears(NamedTuple):
    amount: Amount | None
    basis: str
    rule: str
    span: Span | None
    remarks: list[Remark]
    legs: tuple[Leg, ...] = ()
    lone_part: Part | None = None


def decide_pack_years(
    facts: Facts, story: Story, status: Status, quit: QuitDate | None, policy: Policy, resolver: Resolver
) -> PackYears:
    if status.status == "never":
        span = status.claim.origin.span if status.claim else None
        return PackYears(
            Amount.point(0),
            "never_zero",
            "pack_years.never",
            span,
            [Remark(_TOPIC, "decided", "pack_years.never", span)],
        )
    if not facts.totals and not facts.steps:
        return _null("pack_years.not_documented")
    if status.status == "unknown" and (status.reason == "contradiction" or not policy.total_without_status):
        return _null("pack_years.no_status")
    end = NOW if status.status == "current" else quit.time if quit else None
    exposure = calculate(facts, story, resolver, end)
    outdated = _Outdated(facts, story, status, quit, resolver)
    totals = [total for total in facts.totals if not outdated.total(total)]
    remarks = (
        [
            Remark(_TOPIC, "set_aside", "aside.outdated_total", total.origin.span)
            for total in facts.totals
            if total not in totals
        ]
        if len(totals) < len(facts.totals)
        else []
    )
    if totals:
        result = _documented(totals, exposure, policy, resolver)
    elif exposure.amount is not None and not any(map(outdated.origin, exposure.origins)):
        result = _calculated(exposure, resolver)
    elif remarks or exposure.amount is not None:
        result = _null("pack_years.later_unknown")
    else:
        result = _null(exposure.rule, *exposure.spans)
        if exposure.rule in {"pack_years.no_rate", "pack_years.no_length"} and not facts.unknown_since:
            result = result._replace(lone_part=lone_part(facts, story, resolver, end))
        result.remarks.extend([flagged(_TOPIC, "conflict")] * (exposure.rule == "pack_years.tellings_differ"))
        result.remarks.extend([flagged(_TOPIC, "no_anchor")] * (exposure.rule == "pack_years.no_anchor"))
    result.remarks.extend(remarks)
    return result


class _Outdated:
    """Tells whether a figure is out of date, because the patient has smoked an unknown amount since."""

    def __init__(self, facts: Facts, story: Story, status: Status, quit: QuitDate | None, resolver: Resolver) -> None:
        self._resolver, self._is_current = resolver, status.status == "current"
        self._unknown_since = facts.unknown_since[-1].order if facts.unknown_since else None
        self._relapsed = bool(facts.relapses) or (self._is_current and bool(story.breaks))
        self._broken_at = {quit.origin.position for quit in story.breaks} - {
            quit.origin.position for quit in story.standing
        }
        had_quit = any(claim.status == "former" and claim.origin.source for claim in story.claims)
        self._smoked_then = (
            status.status == "former"
            and not had_quit
            and any(claim.rule == "status.smoked_then" for claim in story.claims)
        )
        self._quit = quit.moment if quit else None

    def total(self, total: Total) -> bool:
        at_failed_quit = total.at_quit and self._relapsed and total.origin.position in self._broken_at
        return at_failed_quit or self.origin(total.origin)

    def origin(self, origin: Origin) -> bool:
        if self._unknown_since and origin.order < self._unknown_since:
            return True
        if not self._resolver.is_old(origin):
            return False
        as_of = origin.as_of and self._resolver.moment(origin.as_of).latest
        if as_of and self._quit and self._quit.earliest:
            return self._quit.earliest > as_of
        return self._is_current or self._relapsed or self._smoked_then


def _null(rule: str, *spans: Span) -> PackYears:
    return PackYears(None, "unknown", rule, None, [Remark(_TOPIC, "decided", rule, span) for span in spans or (None,)])


def _documented(totals: list[Total], exposure: Exposure, policy: Policy, resolver: Resolver) -> PackYears:
    def rank(total: Total) -> tuple[object, ...]:
        origin = total.origin
        return origin.standing, not resolver.is_old(origin), not (origin.is_form and policy.narrative_beats_form)

    top = max(map(rank, totals))
    rivals = [total for total in totals if rank(total) == top]
    # Of totals that agree, take the narrowest: "35" rather than "at least 30".
    chosen = min(
        rivals, key=lambda total: float("inf") if total.amount.high is None else total.amount.high - total.amount.low
    )
    if not all(rival.amount.allows(chosen.amount) or rival.amount.same_as(chosen.amount) for rival in rivals):
        result = _null("pack_years.totals_differ", *[rival.origin.span for rival in rivals])
        return result._replace(remarks=[*result.remarks, flagged(_TOPIC, "conflict")])
    span, amount = chosen.origin.span, chosen.amount
    if amount.low > _MOST_PACK_YEARS:
        return _implausible(span)
    remarks = [Remark(_TOPIC, "decided", "pack_years.documented", span)]
    remarks += [
        Remark(
            _TOPIC,
            "set_aside",
            "aside.corrected" if total.origin.standing < chosen.origin.standing else "aside.old",
            total.origin.span,
        )
        for total in totals
        if rank(total) != top and not total.amount.same_as(amount)
    ]
    if (worked := exposure.amount) is not None:
        remarks.append(Remark(_TOPIC, "set_aside", "aside.calculation", _joined(exposure.spans), _working(exposure)))
        if worked.low > 1.25 * (amount.high or worked.low) + 2 or (worked.high or amount.low) < 0.75 * amount.low - 2:
            remarks.append(quietly_flagged(_TOPIC, "total_mismatch", span))
    return PackYears(amount, "documented", "pack_years.documented", span, remarks, tuple(exposure.legs))


def _calculated(exposure: Exposure, resolver: Resolver) -> PackYears:
    span = _joined(exposure.spans)
    years = sum(leg.years.low for leg in exposure.legs)
    if years > (resolver.age or 100) - YOUNGEST or any(leg.rate.low > _MOST_PACKS_A_DAY for leg in exposure.legs):
        return _implausible(span)
    remarks = [Remark(_TOPIC, "decided", exposure.rule, part) for part in exposure.spans]
    remarks += [
        Remark(_TOPIC, "calculated", exposure.rule, detail=_working(exposure)),
        *map(set_aside, exposure.asides),
    ]
    return PackYears(exposure.amount, "calculated", exposure.rule, span, remarks, tuple(exposure.legs))


def _implausible(span: Span) -> PackYears:
    result = _null("pack_years.implausible", span)
    return result._replace(remarks=[*result.remarks, flagged(_TOPIC, "implausible_value", span)])


def _joined(spans: list[Span]) -> Span:
    """One span of evidence: from the first part to the last that stands near it."""
    end = spans[0][1]
    for start, stop in spans[1:]:
        end = max(end, stop) if start - end < _SAME_PASSAGE else end
    return spans[0][0], end


def _working(exposure: Exposure) -> str:
    def years(leg: Leg) -> str:
        return (
            f"({leg.years.plus(leg.break_years)} − {leg.break_years})"
            if leg.break_years and leg.years.is_point
            else str(leg.years)
        )

    first, *rest = exposure.legs
    packs = "pack" if first.rate.high == 1 and first.rate.is_point else "packs"
    terms = [f"{first.rate} {packs}/day × {years(first)} years", *[f"{leg.rate} × {years(leg)}" for leg in rest]]
    return f"{' + '.join(terms)} = {exposure.amount}"
