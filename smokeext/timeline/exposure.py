"""Calculates pack-years from the stints of smoking."""

from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from smokeext.blocks.block import Span
from smokeext.facts.types import Aside, Facts, Origin, Quit, Standing, Step
from smokeext.timeline.resolver import Resolver
from smokeext.timeline.sequence import Sequence
from smokeext.timeline.stints import Stint, same, tellings
from smokeext.values.types import NOW, Amount, AtEvent, Between, Time, Vague

_MOST_COMPARED = 30


class Leg(NamedTuple):
    """A stint that has been worked out."""

    rate: Amount
    years: Amount  # of smoking, net of the breaks
    start: Time | None
    end: Time | None
    break_years: Amount | None


@dataclass(slots=True)
class Exposure:
    rule: str
    legs: list[Leg] = field(default_factory=list)
    origins: list[Origin] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)

    @property
    def amount(self) -> Amount | None:
        return reduce(Amount.plus, (leg.rate.times(leg.years) for leg in self.legs)) if self.legs else None

    @property
    def spans(self) -> list[Span]:
        return sorted({origin.span for origin in self.origins})


class _Incomplete(Exception):
    """Carries the id of the rule that says what is missing."""


def calculate(facts: Facts, story: Sequence, resolver: Resolver, end: Time | None) -> Exposure:
    """`end` is when the smoking stopped: NOW for a current smoker, None where that is not known."""
    steps = _best_standing(facts.steps, resolver)
    told = tellings(steps, story.breaks)
    if not told:
        return Exposure("pack_years.not_documented")
    main = max(told, key=lambda telling: (sum(s.is_whole for s in telling), sum(len(s.parts) for s in telling)))
    exposure = Exposure("pack_years.calculated")
    try:
        stints = _aligned(main, [telling for telling in told if telling is not main], exposure)
        exposure.origins = [step.origin for stint in stints for step in stint.parts.values()]
        exposure.legs = _Calculation(facts, story, resolver, end).legs(stints)
    except _Incomplete as missing:
        exposure.rule = missing.args[0]
        exposure.origins = [step.origin for stint in main for step in stint.parts.values()]
    return exposure


def _best_standing(steps: list[Step], resolver: Resolver) -> list[Step]:
    """A corrected figure replaces the others of its kind, and today's figure an old one."""

    def rank(step: Step) -> tuple[bool, bool]:
        return (
            step.origin.standing == Standing.CORRECTED,
            step.origin.standing > Standing.SUSPECT and not resolver.is_old(step.origin),
        )

    best: dict[str, tuple[bool, bool]] = {}
    for step in steps:
        best[step.kind] = max(best.get(step.kind, (False, False)), rank(step))
    has_fresh_extent = best.get("length", (False, False))[1] or best.get("start", (False, False))[1]
    return [
        step
        for step in steps
        if step.kind in {"next", "another"}
        or rank(step) == best[step.kind]
        or not (has_fresh_extent or best[step.kind][0])
    ]


def _aligned(main: list[Stint], others: list[list[Stint]], exposure: Exposure) -> list[Stint]:
    """The main telling, with what the others add to it. Raises where they disagree with it."""
    rest = [stint for telling in others[:_MOST_COMPARED] for stint in telling]
    whole = [stint for stint in main if stint.is_whole]
    # A length or a start with no rate, and no "then" before it, sums the history up and is no stint of its own.
    summaries = [
        s for s in main if "rate" not in s.parts and (not s.follows or s.is_resumed) and (whole or s is not main[0])
    ]
    stints = [
        stint
        for stint in main
        if not any(stint is summary for summary in summaries if not (summary.is_resumed and "length" in summary.parts))
    ]
    if len(stints) == 1:
        for kind in ("rate", "length", "start", "end"):
            lone = [
                s.parts[kind]
                for s in [*summaries, *rest]
                if kind in s.parts and not s.is_resumed and not s.is_change and s.agrees(stints[0])
            ]
            lone = [step for step in lone if step.amount or step.time]
            known = stints[0].parts.get(kind)
            if (
                lone
                and (known is None or not (known.amount or known.time))
                and all(same(step, lone[0]) for step in lone)
            ):
                stints[0].parts[kind] = lone[0]
    elif stints and "start" not in stints[0].parts:
        stints[0].parts |= {"start": s.parts["start"] for s in summaries if "start" in s.parts and not s.is_resumed}
    rates = [stint.parts["rate"] for stint in stints if "rate" in stint.parts]
    is_averaged = any(rate.is_average for rate in rates)
    if is_averaged and len(stints) > 1:
        stints = [
            stint for stint in stints if stint.has_extent or "rate" not in stint.parts or stint.parts["rate"].is_average
        ]
    for stint in rest:
        rate = stint.parts.get("rate")
        if (
            rate
            and rate.amount
            and not any(known.amount and known.amount.allows(rate.amount) or same(rate, known) for known in rates)
        ):
            if stint.is_whole and len(whole) >= 1 and len(stints) == len(whole):
                raise _Incomplete("pack_years.tellings_differ")
            if not is_averaged:
                raise _Incomplete("pack_years.rate_changed")
        elif (
            stint.is_whole
            and "length" in stint.parts
            and len(stints) == 1
            and "length" in stints[0].parts
            and not stint.agrees(stints[0])
        ):
            if stint.parts["length"].amount:
                raise _Incomplete("pack_years.tellings_differ")
        elif stint.is_whole:
            exposure.asides.append(
                Aside(
                    "pack_years",
                    "aside.retold",
                    (stint.origin.span[0], max(s.origin.span[1] for s in stint.parts.values())),
                )
            )
    return stints


class _Calculation:
    def __init__(self, facts: Facts, story: Sequence, resolver: Resolver, end: Time | None) -> None:
        self._facts, self._story, self._resolver, self._end = facts, story, resolver, end
        self._breaks = [quit for quit in story.breaks if not quit.is_attempt][-_MOST_COMPARED:]

    def legs(self, stints: list[Stint]) -> list[Leg]:
        if not stints or not any("rate" in stint.parts for stint in stints):
            raise _Incomplete("pack_years.no_rate")
        if self._facts.patchy:
            raise _Incomplete("pack_years.break_unmeasured")
        stints = self._without_unchanged(stints)
        legs: list[Leg] = []
        for index, stint in enumerate(stints):
            following = stints[index + 1] if index + 1 < len(stints) else None
            legs.append(self._leg(stint, following, legs[-1] if legs else None, alone=len(stints) == 1))
        self._check_nothing_follows(stints[-1])
        return legs

    @staticmethod
    def _without_unchanged(stints: list[Stint]) -> list[Stint]:
        """ "Resumed, still 1 ppd" adds no stint to "1 ppd since age 16"; it leaves a break inside it."""
        kept = stints[:1]
        for stint in stints[1:]:
            is_open = "start" in kept[-1].parts and not kept[-1].parts.keys() & {"length", "end"}
            is_same_rate = (
                stint.parts.keys() == {"rate"}
                and "rate" in kept[-1].parts
                and same(stint.parts["rate"], kept[-1].parts["rate"])
            )
            if not (is_same_rate and (is_open or not stint.is_resumed or kept[-1].parts["rate"].tense == "present")):
                kept.append(stint)
        return kept

    def _leg(self, stint: Stint, following: Stint | None, previous: Leg | None, *, alone: bool) -> Leg:
        parts = stint.parts
        rate = parts["rate"].amount if "rate" in parts else None
        if rate is None:
            raise _Incomplete("pack_years.no_rate")
        start = parts["start"].time if "start" in parts else None
        if start is None and previous:
            start = self._resumed_at(stint, previous) if stint.is_resumed else previous.end
        end = parts["end"].time if "end" in parts else self._stop_between(stint, following) if following else self._end
        if "length" in parts and (years := parts["length"].amount):
            if following and not following.has_extent and not following.is_resumed and "end" not in parts:
                raise _Incomplete("pack_years.rate_changed")
            included = [quit for quit in self._breaks if quit.is_included] if alone else []
            return self._net(
                Leg(rate, years, start, parts["end"].time if "end" in parts else None, None), included, stint.origin
            )
        years = self._resolver.years_between(start, end, stint.origin) if start and end else None
        if years is None:
            raise _Incomplete("pack_years.rate_changed" if previous or following else "pack_years.no_length")
        inside = [quit for quit in self._breaks if self._is_inside(quit, start, end, stint.origin, alone=alone)]
        return self._net(Leg(rate, years, start, end, None), inside, stint.origin)

    def _resumed_at(self, stint: Stint, previous: Leg) -> Time | None:
        quit = next((quit for quit in reversed(self._breaks) if quit.origin.order < stint.origin.order), None)
        if quit and quit.stretch:
            return quit.stretch.last
        relapse = next((r for r in self._facts.relapses if quit and quit.origin.shortly_before(r.origin, 3)), None)
        length = (quit and quit.length) or (relapse and relapse.after)
        return AtEvent((), length, when=previous.end) if length and previous.end else None

    def _stop_between(self, stint: Stint, following: Stint) -> Time | None:
        for quit in self._breaks:
            if stint.origin.order < quit.origin.order < following.origin.order:
                return quit.times[0].time if quit.times else None
        return following.parts["start"].time if "start" in following.parts and not following.is_resumed else None

    def _is_inside(self, quit: Quit, start: Time | None, end: Time | None, origin: Origin, *, alone: bool) -> bool:
        if not quit.times or start is None or end is None or self._resolver.moment(quit.times[0].time).day is None:
            return alone
        before, after = (
            self._resolver.years_between(*pair, origin)
            for pair in ((start, quit.times[0].time), (quit.times[0].time, end))
        )
        return before is not None and after is not None and after.low > 0

    def _net(self, leg: Leg, breaks: list[Quit], origin: Origin) -> Leg:
        # A break told twice has the same start, or else the same length.
        dated: dict[str, Amount | None] = {}
        undated: list[tuple[Amount | None, int]] = []
        for quit in breaks:
            length = self._length_of(quit, origin)
            if start := quit.times and self._resolver.moment(quit.times[0].time).text:
                dated[start] = dated.get(start) or length
            elif not any(length == other and quit.origin.position - at > 1 for other, at in undated):
                undated.append((length, quit.origin.position))
        known = [length for length in dated.values() if length]
        if len(known) < len(dated):
            raise _Incomplete("pack_years.break_unmeasured")
        known += [length for length, _ in undated if length and length not in dated.values()]
        if breaks and not known:
            raise _Incomplete("pack_years.break_unmeasured")
        if not known:
            return leg
        total = reduce(Amount.plus, known)
        if (years := leg.years.minus(total)) is None:
            raise _Incomplete("pack_years.break_unmeasured")
        return leg._replace(years=years, break_years=total)

    def _length_of(self, quit: Quit, origin: Origin) -> Amount | None:
        if quit.length:
            return quit.length.years
        relapse = next((r for r in self._facts.relapses if quit.origin.shortly_before(r.origin, 3)), None)
        if relapse and relapse.after:
            return relapse.after.years
        stretch = quit.stretch or Between(
            quit.times[0].time if quit.times else Vague(), relapse and relapse.time or Vague()
        )
        return self._resolver.years_between(stretch.first, stretch.last, origin)

    def _check_nothing_follows(self, last: Stint) -> None:
        """A stint told as finished, and then a relapse with no figures, leaves the later smoking unknown."""
        is_closed = "end" in last.parts and last.parts["end"].time != NOW
        is_told_as_past = (
            "length" in last.parts and last.parts["rate"].tense == "past" and last.parts["length"].tense != "present"
        )
        if not (is_closed or is_told_as_past):
            return
        if is_closed and self._end == NOW:
            raise _Incomplete("pack_years.later_unknown")
        for quit in self._breaks:
            is_next = last.last.shortly_before(quit.origin, 1) and not quit.is_earlier and not quit.is_included
            goes_on = any(
                c.says_now and last.last.order < c.origin.order < quit.origin.order for c in self._story.claims
            )
            if is_next and (is_closed or self._end == NOW) and not goes_on and not last.follows:
                raise _Incomplete("pack_years.later_unknown")
