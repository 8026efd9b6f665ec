"""Calculates pack-years from the stints of smoking."""

from functools import reduce
from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.values.types import NOW, Amount, AtAge, Time
from smokeext.smoking.facts.types import Aside, Facts, Origin
from smokeext.smoking.timeline.alignment import History, Incomplete, align, check_agreement
from smokeext.smoking.timeline.breaks import Break, measured, years_off
from smokeext.smoking.timeline.resolver import UNANCHORED, Resolver
from smokeext.smoking.timeline.sequence import Story
from smokeext.smoking.timeline.stints import Stint

_SUMMARY_SLACK = 3  # years by which "thirty years in all" may exceed the stints


class Leg(NamedTuple):
    """A stint whose rate and years have been worked out."""

    rate: Amount
    years: Amount  # of smoking, net of the breaks
    start: Time | None
    end: Time | None
    breaks: tuple[Break, ...] = ()
    break_years: Amount | None = None


class Exposure(NamedTuple):
    rule: str
    legs: tuple[Leg, ...] = ()
    origins: tuple[Origin, ...] = ()
    asides: tuple[Aside, ...] = ()

    @property
    def amount(self) -> Amount | None:
        return reduce(Amount.plus, (leg.rate.times(leg.years) for leg in self.legs)) if self.legs else None

    @property
    def spans(self) -> list[Span]:
        return sorted({origin.span for origin in self.origins})


def calculate(facts: Facts, story: Story, resolver: Resolver, end: Time | None) -> Exposure:
    """`end` is when the smoking stopped: NOW for a current smoker, None where that is not known."""
    history = align(facts.steps, story.breaks, resolver)
    if history is None:
        return Exposure("pack_years.not_documented")
    origins = [step.origin for stint in history.stints or history.summaries for step in stint.parts.values()]
    try:
        legs = _Calculation(facts, story, resolver, end).legs(history)
        check_agreement(history)
    except Incomplete as missing:
        return Exposure(missing.args[0], origins=tuple(origins))
    origins += [gap.quit.origin for leg in legs for gap in leg.breaks]
    retold = [Aside("pack_years", "aside.retold", stint.span) for stint in history.others if stint.is_whole]
    return Exposure("pack_years.calculated", tuple(legs), tuple(origins), tuple(retold))


class _Calculation:
    def __init__(self, facts: Facts, story: Story, resolver: Resolver, end: Time | None) -> None:
        self._facts, self._story, self._resolver, self._end = facts, story, resolver, end
        self._breaks = measured(story.breaks, facts.relapses)

    def legs(self, history: History) -> list[Leg]:
        stints = history.stints
        if not stints or not all("rate" in stint.parts and stint.parts["rate"].amount for stint in stints):
            raise Incomplete("pack_years.no_rate")
        if self._facts.patchy:
            raise Incomplete("pack_years.break_unmeasured")
        legs: list[Leg] = []
        for index in range(len(stints)):
            legs.append(self._leg(stints, index, legs[-1] if legs else None))
        self._check_nothing_precedes(stints[0], legs, history.summaries)
        self._check_nothing_follows(stints[-1])
        return legs

    def _leg(self, stints: list[Stint], index: int, previous: Leg | None) -> Leg:
        stint, is_alone = stints[index], len(stints) == 1
        following = stints[index + 1] if index + 1 < len(stints) else None
        parts, rate = stint.parts, stint.parts["rate"].amount
        assert rate is not None
        start, end = (parts[kind].time if kind in parts else None for kind in ("start", "end"))
        if start is None and previous:
            gap = self._break_between(stints[index - 1], stint)
            start = gap.ended(previous.end) if gap else None if stint.is_resumed else previous.end
        if "length" in parts and (years := parts["length"].amount):
            if following and not (following.has_extent or following.is_resumed or end):
                raise Incomplete("pack_years.rate_changed")
            if is_alone and start and (last := end or self._end):
                span = self._resolver.years_between(start, last, stint.origin)
                if span and years.high and 2 * years.high + _SUMMARY_SLACK < span.low and not self._breaks:
                    raise Incomplete("pack_years.tellings_differ")
            included = [gap for gap in self._breaks if gap.quit.is_included and is_alone]
            return self._net(Leg(rate, years, start, end), included, stint.origin)
        end = end or (self._end_before(stint, following) if following else self._end)
        years = self._resolver.years_between(start, end, stint.origin) if start and end else None
        if start is None or end is None or years is None:
            if start and end and self._lacks_anchor(start, end):
                raise Incomplete("pack_years.no_anchor")
            raise Incomplete("pack_years.no_length" if is_alone else "pack_years.rate_changed")
        if is_alone and not self._story.breaks and self._has_relapsed_since_start():
            raise Incomplete("pack_years.break_unmeasured")
        inside = [gap for gap in self._breaks if self._is_inside(gap, start, end, stint.origin, is_alone=is_alone)]
        return self._net(Leg(rate, years, start, end), inside, stint.origin)

    def _has_relapsed_since_start(self) -> bool:
        """Whether a relapse is told after the start, which shows that there was a break."""
        started = max([step.origin.order for step in self._facts.steps if step.kind == "start"], default=None)
        return started is not None and any(relapse.origin.order > started for relapse in self._facts.relapses)

    def _lacks_anchor(self, *times: Time) -> bool:
        return any(self._resolver.moment(time).rule in UNANCHORED for time in times)

    def _break_between(self, stint: Stint, following: Stint) -> Break | None:
        between = [gap for gap in self._breaks if stint.origin.order < gap.quit.origin.order < following.origin.order]
        return max(between, key=lambda gap: (gap.start is not None, bool(gap.end or gap.length)), default=None)

    def _end_before(self, stint: Stint, following: Stint) -> Time | None:
        if gap := self._break_between(stint, following):
            return gap.start
        return following.parts["start"].time if "start" in following.parts and not following.is_resumed else None

    def _is_inside(self, gap: Break, start: Time, end: Time, origin: Origin, *, is_alone: bool) -> bool:
        if gap.start is None or self._resolver.moment(gap.start).latest is None:
            return is_alone
        before, after = (self._resolver.years_between(*pair, origin) for pair in ((start, gap.start), (gap.start, end)))
        if self._resolver.moment(gap.start).day is None:
            return is_alone
        return before is not None and after is not None and after.low > 0

    def _net(self, leg: Leg, breaks: list[Break], origin: Origin) -> Leg:
        if not breaks:
            return leg
        off = years_off(breaks, self._resolver, origin)
        years = off and leg.years.minus(off)
        if years is None:
            raise Incomplete("pack_years.break_unmeasured")
        return leg._replace(years=years, breaks=tuple(breaks), break_years=off)

    def _check_nothing_precedes(self, first: Stint, legs: list[Leg], summaries: list[Stint]) -> None:
        """The stints must cover the whole history, and not only the part since a relapse or a change."""
        length = first.parts.get("length")
        is_recent = length is None or (length.tense == "present" and first.divided_at == length.origin.position)
        if (first.is_resumed or first.is_change) and is_recent:
            raise Incomplete("pack_years.no_rate")
        if length and length.tense == "present" and len(legs) == 1 and self._smoked_before(legs[0].years):
            raise Incomplete("pack_years.no_rate")
        covered = sum(leg.years.high or leg.years.low for leg in legs) + _SUMMARY_SLACK
        least = sum(leg.years.low for leg in legs) - _SUMMARY_SLACK
        off = years_off(self._breaks, self._resolver, first.origin)
        for summary in summaries:
            parts = summary.parts
            years = parts["length"].amount if "length" in parts else None
            if years is None and "start" in parts and "end" in parts and parts["start"].time and parts["end"].time:
                years = self._resolver.years_between(parts["start"].time, parts["end"].time, summary.origin)
            is_another_stint = years and years.is_point and years.low >= 1 and summary.span[0] > first.span[0]
            is_another_stint = (
                is_another_stint and years and years.low < least and not any(years.same_as(leg.years) for leg in legs)
            )
            # An earlier period of unknown length: "1 ppd for 25 years, and before that for several."
            is_added = summary.origin.position == first.last.position and summary.span[0] > first.span[1]
            is_vague = is_added and "length" in parts and years is None
            if is_another_stint or is_vague or (years and years.low > covered + (off.low if off else 0)):
                raise Incomplete("pack_years.no_rate")

    def _smoked_before(self, last_years: Amount) -> bool:
        """Whether smoking is placed well before these last years: "she also smoked in her twenties"."""
        for told, origin in self._facts.loose_times:
            time = told.time
            time = AtAge(Amount.point(time.age.low)) if isinstance(time, AtAge) else time
            since = self._resolver.years_between(time, NOW, origin)
            if since and last_years.high and since.low > last_years.high + _SUMMARY_SLACK:
                return True
        return False

    def _check_nothing_follows(self, last: Stint) -> None:
        """Raises Incomplete if smoking went on after the last stint, with no figures for it."""
        parts, smokes_now = last.parts, self._end == NOW
        is_closed = "end" in parts and parts["end"].time != NOW
        end = parts["end"].time if is_closed else None
        left_out = self._resolver.years_between(end, self._end, last.origin) if end and self._end else None
        if (is_closed and smokes_now) or (left_out and left_out.low > _SUMMARY_SLACK):
            raise Incomplete("pack_years.later_unknown")
        is_past = "length" in parts and parts["rate"].tense == "past" and parts["length"].tense != "present"
        if last.follows or not (is_closed or (is_past and smokes_now)):
            return
        for gap in self._breaks:
            quit, order = gap.quit, last.last.order
            goes_on = any(
                claim.says_now and order < claim.origin.order < quit.origin.order for claim in self._story.claims
            )
            is_next = last.last.shortly_before(quit.origin, 1) and not (quit.is_earlier or quit.is_included or goes_on)
            if is_next and not (is_closed and self._lies_within(gap, last)):
                raise Incomplete("pack_years.later_unknown")

    def _lies_within(self, gap: Break, stint: Stint) -> bool:
        """Whether a break mentioned after a finished stint fell inside that stint, rather than ending it."""
        end = stint.parts["end"].time
        if gap.start is None or end is None:
            return not any(gap.quit.origin.shortly_before(relapse.origin, 1) for relapse in self._facts.relapses)
        years = self._resolver.years_between(gap.start, end, stint.origin)
        return years is not None and years.low > 0
