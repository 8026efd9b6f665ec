"""Measures the breaks in smoking."""

from functools import reduce
from typing import NamedTuple

from smokeext.engine.values.types import Amount, AtEvent, Duration, Time
from smokeext.smoking.facts.types import Origin, Quit, Relapse
from smokeext.smoking.timeline.resolver import Resolver

_MOST_BREAKS = 30  # a note has more only where it repeats itself


class Break(NamedTuple):
    quit: Quit
    start: Time | None
    end: Time | None
    length: Duration | None

    def ended(self, stopped: Time | None) -> Time | None:
        """When smoking resumed. `stopped` is used as the break's start if it has none of its own."""
        start = self.start or stopped
        return self.end or (AtEvent((), self.length, when=start) if start and self.length else None)


def measured(quits: list[Quit], relapses: list[Relapse]) -> list[Break]:
    """A Break for each quit that did not last, leaving out mere attempts."""
    breaks: list[Break] = []
    for quit in [quit for quit in quits if not quit.is_attempt][-_MOST_BREAKS:]:
        relapse = next((r for r in relapses if quit.origin.shortly_before(r.origin, 3)), None)
        end = quit.stretch.last if quit.stretch else relapse.time if relapse else None
        length = quit.length or (relapse.after if relapse else None)
        breaks.append(Break(quit, quit.times[0].time if quit.times else None, end, length))
    return breaks


def years_off(breaks: list[Break], resolver: Resolver, origin: Origin) -> Amount | None:
    """The total years of the breaks, or None if a dated one has no length.

    A break that is mentioned twice, with the same start or the same length, counts once.
    """
    dated: dict[str, Amount | None] = {}
    undated: list[tuple[Amount, int]] = []
    for gap in breaks:
        years = gap.length.years if gap.length else None
        if years is None and gap.start and gap.end:
            years = resolver.years_between(gap.start, gap.end, origin)
        position = gap.quit.origin.position
        if gap.start and (start := resolver.moment(gap.start).text):
            dated[start] = dated.get(start) or years
        elif years and not any(years == other and position - at > 1 for other, at in undated):
            undated.append((years, position))
    known = [years for years in dated.values() if years]
    if len(known) < len(dated):
        return None
    known += [years for years, _ in undated if years not in dated.values()]
    return reduce(Amount.plus, known) if known else None
