"""Puts quits and relapses in the order lived, to find the quit that still stands."""

from bisect import bisect_left
from typing import NamedTuple

from smokeext.facts.types import Aside, Claim, Facts, Quit, Relapse, Strength
from smokeext.timeline.resolver import Moment, Resolver
from smokeext.values.types import NOW, Vague

_SAME_STORY = 5  # blocks
_MOST_RELAPSES = 40  # the last ones told; a note has more only where it repeats itself


class Sequence(NamedTuple):
    claims: list[Claim]  # with those of the quits and relapses, and without those that later events overtook
    standing: list[Quit]
    breaks: list[Quit]  # the quits that did not last
    asides: list[Aside]


def sequence(facts: Facts, resolver: Resolver) -> Sequence:
    asides: list[Aside] = []
    claims = [_as_of_today(claim, resolver) for claim in facts.claims]
    smoking_now = [claim for claim in claims if claim.status == "current" and claim.strength == Strength.STATED]
    now_orders = [claim.origin.order for claim in smoking_now]
    relapses = [(r, resolver.moment(r.time or Vague(), r.origin)) for r in facts.relapses[-_MOST_RELAPSES:]]
    lasting: list[tuple[Quit, Moment]] = []
    breaks: list[Quit] = []
    undone_at: set[str | None] = set()
    for index, quit in enumerate(facts.quits):
        moment = resolver.moment(quit.times[0].time if quit.times else Vague(), quit.origin)
        if (
            moment.is_written
            and moment.earliest
            and resolver.today
            and moment.earliest > resolver.today
            and (smoking_now or quit.strength < Strength.STATED)
        ):
            asides.append(Aside("quit_date", "aside.planned_quit", quit.origin.span))
            claims.append(Claim("current", Strength.HINT, "status.not_yet_quit", quit.origin))
            continue
        after = bisect_left(now_orders, quit.origin.order)
        smokes_again = any(
            c.says_now and quit.origin.shortly_before(c.origin, 2) and not (quit.origin.is_form and c.origin.is_form)
            for c in smoking_now[after : after + 2]
        )
        is_interlude = (
            quit.length is not None
            and not quit.times
            and not quit.length.up_to_now
            and quit.rule == "status.quit"
            and any(
                quit.origin.shortly_before(later.origin, 2) and later.rule == "status.quit"
                for later in facts.quits[index + 1 : index + 2]
            )
        )
        if (
            quit.ended
            or smokes_again
            or is_interlude
            or any(_undoes(relapse, when, quit, moment, bool(smoking_now)) for relapse, when in relapses)
        ):
            breaks.append(quit)
            undone_at.add(moment.text)
        else:
            lasting.append((quit, moment))
    last_relapse = max((relapse.origin.order for relapse, _ in relapses), default=(0, 0))
    standing: list[Quit] = []
    for quit, moment in lasting:
        is_retold = (
            moment.text
            and moment.text in undone_at
            and not quit.is_final
            and not (0 <= quit.origin.position - last_relapse[0] <= 1 and quit.origin.order > last_relapse)
        )
        if is_retold:
            breaks.append(quit)
        else:
            standing.append(quit)
    asides += [Aside("quit_date", "aside.failed_quit", quit.origin.span) for quit in breaks]
    claims = _after_the_story(claims, standing, breaks, [relapse for relapse, _ in relapses], resolver, asides)
    for step in facts.steps:
        if (
            step.kind == "end"
            and step.time != NOW
            and not relapses
            and step is next(s for s in reversed(facts.steps) if s.kind in {"rate", "start", "end"})
        ):
            claims.append(Claim("former", Strength.HINT, "status.smoked_until", step.origin, shows_use=True))
    return Sequence(
        sorted(claims, key=lambda claim: claim.origin.order),
        standing,
        sorted(breaks, key=lambda q: q.origin.order),
        asides,
    )


def _as_of_today(claim: Claim, resolver: Resolver) -> Claim:
    """Smoking in old text is only past use today."""
    if claim.status == "current" and resolver.is_old(claim.origin):
        return claim._replace(status="past", rule="status.smoked_then", says_now=False)
    return claim


def _undoes(relapse: Relapse, when: Moment, quit: Quit, moment: Moment, smokes_now: bool) -> bool:
    if when.day and moment.day and when.earliest and when.latest and moment.earliest and moment.latest:
        if when.day.year != moment.day.year or when.earliest > moment.latest or when.latest < moment.earliest:
            return when.day > moment.day
    if relapse.origin.shortly_before(quit.origin, 1):
        # "Relapsed after five years off them."
        return quit.is_earlier and not relapse.is_earlier
    if relapse.is_earlier or not quit.origin.order < relapse.origin.order:
        return quit.is_earlier and not relapse.is_earlier
    if quit.is_final and not smokes_now and not quit.origin.shortly_before(relapse.origin, 1):
        return False
    return (
        smokes_now
        or when.day is not None
        or bool(quit.origin.source)
        or quit.origin.shortly_before(relapse.origin, _SAME_STORY)
    )


def _after_the_story(
    claims: list[Claim],
    standing: list[Quit],
    breaks: list[Quit],
    relapses: list[Relapse],
    resolver: Resolver,
    asides: list[Aside],
) -> list[Claim]:
    kept: list[Claim] = []
    open_relapses = [] if standing else [relapse for relapse in relapses if not relapse.is_earlier]
    overtaken_up_to = max([r.origin.order for r in open_relapses], default=(0, 0))
    quits_at: dict[int, Quit] = {quit.origin.position: quit for quit in standing if quit.times or quit.is_final}
    broken_at = {quit.origin.position for quit in breaks if not quit.ended} if not standing else set()
    for claim in claims:
        quit = quits_at.get(claim.origin.position) or quits_at.get(claim.origin.position + 1)
        if claim.status == "former" and (claim.origin.order < overtaken_up_to or claim.origin.position in broken_at):
            asides.append(Aside("smoking_status", "aside.before_relapse", claim.origin.span))
        elif (
            claim.status == "current"
            and not claim.says_now
            and quit
            and claim.origin.line == quit.origin.line
            and claim.origin.order < quit.origin.order
            and quit.strength == Strength.STATED
        ):
            kept.append(claim._replace(status="past", rule="status.past_use"))
        else:
            kept.append(claim)
    kept += [Claim("former", quit.strength, quit.rule, quit.origin, quit.shows_use) for quit in standing]
    kept += [Claim("past", Strength.IMPLIED, "status.past_use", quit.origin, quit.shows_use) for quit in breaks]
    kept += [
        Claim("current", Strength.HINT, "status.failed_quit", quit.origin)
        for quit in breaks
        if quit.is_attempt or quit.ended and quit.rule == "status.quit" and not quit.length
    ]
    kept += [
        _as_of_today(Claim("current", Strength.IMPLIED, "status.relapsed", r.origin, True), resolver)
        for r in open_relapses
    ]
    return kept
