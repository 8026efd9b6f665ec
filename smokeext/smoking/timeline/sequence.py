"""Puts quits and relapses in the order in which they happened, to find the quit that still holds."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from smokeext.engine.values.types import NOW, Between, Vague
from smokeext.smoking.facts.types import Aside, Claim, Facts, Quit, Relapse, Step, Strength
from smokeext.smoking.timeline.resolver import Moment, Resolver

_SAME_STORY = 5  # blocks
_PLANNED_WITHIN = 90  # days
_MOST_RELAPSES = 40  # the last ones told; a note has more only where it repeats itself


class Story(NamedTuple):
    claims: list[Claim]  # including those from quits and relapses, less those that later events made outdated
    standing: list[Quit]
    breaks: list[Quit]  # the quits that did not last
    asides: list[Aside]


def sequence(facts: Facts, resolver: Resolver) -> Story:
    return _Storyteller(facts, resolver).told()


class _Storyteller:
    def __init__(self, facts: Facts, resolver: Resolver) -> None:
        self._facts, self._resolver = facts, resolver
        self._claims = [self._as_of_today(claim) for claim in facts.claims]
        self._smoking_now = [c for c in self._claims if c.status == "current" and c.strength == Strength.STATED]
        self._is_disputed = any(claim.status == "disputed" for claim in self._claims)
        self._now_orders = [claim.origin.order for claim in self._smoking_now]
        self._relapses = [(relapse, self._when(relapse)) for relapse in facts.relapses[-_MOST_RELAPSES:]]
        self._rates = [step.origin for step in facts.steps if step.kind == "rate"]
        self._asides: list[Aside] = []

    def told(self) -> Story:
        quits = self._facts.quits
        lasting: list[tuple[Quit, Moment]] = []
        breaks: list[Quit] = []
        undone_at: set[str | None] = set()
        for quit, following in zip(quits, [*quits[1:], None], strict=False):
            moment = self._resolver.moment(quit.times[0].time if quit.times else Vague(), quit.origin)
            if self._is_no_quit(quit, moment):
                self._claims.append(Claim("current", Strength.HINT, "status.not_yet_quit", quit.origin))
            elif self._smoking_now and quit.times and isinstance(stretch := quit.times[0].time, Between):
                first = quit.times[0]._replace(time=stretch.first)
                breaks.append(quit._replace(times=(first,), stretch=stretch))  # a smoker's "quit 2016-2019"
            elif self._is_undone(quit, moment, following):
                breaks.append(quit)
                undone_at.add(moment.text)
            else:
                lasting.append((quit, moment))
        standing: list[Quit] = []
        for quit, moment in lasting:
            is_retold = moment.text and moment.text in undone_at and not (quit.is_final or self._follows_relapse(quit))
            (breaks if is_retold else standing).append(quit)
        breaks.sort(key=lambda quit: quit.origin.order)
        self._asides += [Aside("quit_date", "aside.failed_quit", quit.origin.span) for quit in breaks]
        claims = [*self._surviving_claims(standing, breaks), *self._claims_of_events(standing, breaks)]
        return Story(sorted(claims, key=lambda claim: claim.origin.order), standing, breaks, self._asides)

    def _when(self, relapse: Relapse) -> Moment:
        """With no time of its own, it is dated by the stint that it opens: "went back to 1 ppd from 1990 to 2003"."""
        origin = relapse.origin
        own = (step for step in self._facts.steps if origin.shortly_before(step.origin, 0))
        starts = (step.time for step in own if step.kind == "start" and step.origin.segment == origin.segment)
        return self._resolver.moment(relapse.time or next(starts, None) or Vague(), origin)

    def _as_of_today(self, claim: Claim) -> Claim:
        """Smoking in old text is only past use today."""
        if claim.status == "current" and self._resolver.is_old(claim.origin):
            return claim._replace(status="past", rule="status.smoked_then", says_now=False)
        return claim

    def _is_no_quit(self, quit: Quit, moment: Moment) -> bool:
        """Whether it is not a real quit: a date still to come, or a smoker's last cigarette this morning."""
        today, is_weak = self._resolver.today, quit.strength < Strength.STATED
        if today is None or moment.earliest is None:
            return False
        is_smoker = self._smoking_now or any(claim.rule == "status.current_implied" for claim in self._claims)
        is_soon = (moment.earliest - today).days <= _PLANNED_WITHIN and not quit.is_reported
        if moment.is_written and moment.earliest > today and (is_smoker or is_weak or is_soon):
            self._asides.append(Aside("quit_date", "aside.planned_quit", quit.origin.span))
            return True
        return is_weak and (today - moment.earliest).days <= (1 if is_smoker else 0)

    def _is_undone(self, quit: Quit, moment: Moment, following: Quit | None) -> bool:
        if quit.ended:
            return True
        after = bisect_left(self._now_orders, quit.origin.order)
        for claim in () if self._is_disputed else self._smoking_now[after : after + 2]:
            is_told_in_turn = quit.origin.shortly_before(claim.origin, 2) and not (
                quit.origin.is_form and claim.origin.is_form
            )
            if (
                is_told_in_turn
                and not (quit.is_kept_up and not quit.origin.source)
                and (claim.says_now or quit.is_earlier)
            ):
                return True
        # "Quit for five years" is a break if more smoking or another quit follows.
        if quit.length and not (quit.times or quit.length.up_to_now) and quit.rule == "status.quit":
            quits_again = (
                following and following.rule == "status.quit" and quit.origin.shortly_before(following.origin, 2)
            )
            if quits_again or self._smoking_now:
                return True
        if following and self._tells_its_end(following, quit):
            return True
        if quit.length and not quit.times and self._lies_between_stints(quit):
            return True
        return any(self._undoes(relapse, when, quit, moment) for relapse, when in self._relapses)

    def _tells_its_end(self, spell: Quit, quit: Quit) -> bool:
        """True of "quit in 2018 and stayed off them for five years", where more smoking follows."""
        is_its_length = spell.rule == "status.abstinent" and spell.ended and not (spell.times or spell.is_included)
        is_followed = bool(self._rates) and spell.origin.shortly_before(self._rates[-1], 2)
        return is_its_length and is_followed and quit.origin.position == spell.origin.position

    def _lies_between_stints(self, quit: Quit) -> bool:
        """Whether the quit stands between two rates: "1 ppd for 9 years, none for 6, half a pack for 13"."""
        after = bisect_left(self._rates, quit.origin.order, key=lambda origin: origin.order)
        if not 0 < after < len(self._rates) or (quit.length and quit.length.up_to_now):
            return False
        return self._rates[after - 1].shortly_before(quit.origin, 1) and quit.origin.shortly_before(
            self._rates[after], 1
        )

    def _undoes(self, relapse: Relapse, when: Moment, quit: Quit, moment: Moment) -> bool:
        # A relapse with no year ("over Christmas") that is mentioned before the quit need not be the most recent
        # Christmas, so its date is not trusted.
        is_dated = when.day and not (when.rule == "quit.latest_occurrence" and relapse.origin.order < quit.origin.order)
        if is_dated and when.day and moment.day and (when.day.year != moment.day.year or not when.overlaps(moment)):
            return when.day > moment.day
        if relapse.is_earlier:
            return False
        if relapse.origin.order < quit.origin.order:
            # "Relapsed last month; he had quit in 2015."
            return quit.is_earlier or (self._resolver.is_old(quit.origin) and not relapse.origin.source)
        if quit.is_final and not self._smoking_now:
            return quit.origin.shortly_before(relapse.origin, 1)
        if not self._smoking_now and self._opens_story(quit, relapse):
            return False
        is_later = self._smoking_now or when.day or quit.origin.source
        return bool(is_later) or quit.origin.shortly_before(relapse.origin, _SAME_STORY)

    def _opens_story(self, quit: Quit, relapse: Relapse) -> bool:
        """Whether the quit is stated first, and the whole history follows: smoking, a break, this relapse, a quit."""
        rate = bisect_left(self._rates, quit.origin.order, key=lambda origin: origin.order)
        if rate == len(self._rates) or self._rates[rate].position == quit.origin.position or quit.is_earlier:
            return False
        first, last = (
            bisect_left(self._facts.quits, order, key=lambda other: other.origin.order)
            for order in (self._rates[rate].order, relapse.origin.order)
        )
        return first < last < len(self._facts.quits) and not self._facts.quits[last].times

    def _follows_relapse(self, quit: Quit) -> bool:
        return bool(self._relapses) and self._relapses[-1][0].origin.shortly_before(quit.origin, 1)

    def _open_relapses(self, standing: list[Quit]) -> list[Relapse]:
        return [] if standing else [relapse for relapse, _ in self._relapses if not relapse.is_earlier]

    def _surviving_claims(self, standing: list[Quit], breaks: list[Quit]) -> Iterator[Claim]:
        relapsed_at = max([relapse.origin.order for relapse in self._open_relapses(standing)], default=(0, 0))
        broken_at = set() if standing else {quit.origin.position for quit in breaks if not quit.ended}
        firm = {
            q.origin.position: q.origin for q in standing if (q.times or q.is_final) and q.strength == Strength.STATED
        }
        for claim in self._claims:
            origin = claim.origin
            quit = firm.get(origin.position) or firm.get(origin.position + 1)
            if claim.status == "former" and (origin.order < relapsed_at or origin.position in broken_at):
                self._asides.append(Aside("smoking_status", "aside.before_relapse", origin.span))
            elif (
                claim.status == "current"
                and not claim.says_now
                and quit
                and quit.line == origin.line
                and origin.order < quit.order
            ):
                # "Smokes 1 ppd, quit 2 weeks ago" is in time order, so the smoking is past.
                yield claim._replace(status="past", rule="status.past_use")
            else:
                yield claim

    def _claims_of_events(self, standing: list[Quit], breaks: list[Quit]) -> Iterator[Claim]:
        for quit in standing:
            yield Claim("former", quit.strength, quit.rule, quit.origin, quit.shows_use)
        for quit in breaks:
            yield Claim("past", Strength.IMPLIED, "status.past_use", quit.origin, quit.shows_use)
            if quit.is_attempt or (quit.ended and quit.rule == "status.quit" and not quit.length):
                yield self._as_of_today(Claim("current", Strength.HINT, "status.failed_quit", quit.origin))
        for relapse in self._open_relapses(standing):
            yield self._as_of_today(
                Claim("current", Strength.IMPLIED, "status.relapsed", relapse.origin, shows_use=True)
            )
        last = self._last_step()
        if last and last.kind == "end" and last.time != NOW and not self._relapses:
            yield Claim("former", Strength.HINT, "status.smoked_until", last.origin, shows_use=True)

    def _last_step(self) -> Step | None:
        """The last rate, start or end. In "smoked from 1975 to 2005, 2 ppd" the rate only describes that stint."""
        steps = [step for step in self._facts.steps if step.kind not in {"length", "another"}]
        while steps and steps[-1].kind == "next":
            steps.pop()
        is_afterthought = len(steps) > 1 and steps[-1].kind == "rate" and steps[-2].kind == "end"
        is_afterthought = is_afterthought and len(self._rates) == 1 and steps[-1].tense == "past"
        return steps[-2] if is_afterthought else steps[-1] if steps else None
