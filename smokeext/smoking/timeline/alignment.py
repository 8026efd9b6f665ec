"""Merges a note's tellings into one history. A telling is one account of it; a note may give several."""

from itertools import zip_longest
from typing import NamedTuple

from smokeext.smoking.facts.types import Quit, Standing, Step
from smokeext.smoking.timeline.resolver import Resolver
from smokeext.smoking.timeline.stints import Stint, same, tellings

_MOST_COMPARED = 30  # tellings; a note has more only where it repeats itself
_PARTS = ("rate", "length", "start", "end")


class Incomplete(Exception):
    """The figures give no total. Carries the id of the rule that says why."""


class History(NamedTuple):
    stints: list[Stint]
    summaries: list[Stint]  # "thirty years in all", beside the stints that make it up
    others: list[Stint]  # those of the other tellings


def align(steps: list[Step], breaks: list[Quit], resolver: Resolver) -> History | None:
    """The most complete telling, with what the others add to it."""
    if sum(step.kind == "rate" and not step.is_partial for step in steps) > 1:
        steps = [step for step in steps if not step.is_partial]  # the periods are told, and the peak is one of them
    told = tellings(_best_standing(steps, resolver), breaks)
    if not told:
        return None
    main = max(told, key=lambda telling: (sum(s.is_whole for s in telling), sum(len(s.parts) for s in telling)))
    others = [stint for telling in told[:_MOST_COMPARED] if telling is not main for stint in telling]
    main = _with_one_rate(main, others)
    stints: list[Stint] = []
    summaries: list[Stint] = []
    has_whole = any(stint.is_whole for stint in main)
    for stint in main:
        # A length or a start with no rate, and no "then" before it, summarises the history and is not another stint.
        # The same goes for a bare relapse date.
        is_relapse = stint.is_resumed and not stint.parts.keys() & {"length", "end"}
        is_summary = (
            "rate" not in stint.parts and (is_relapse or not stint.follows) and (has_whole or stint is not main[0])
        )
        (summaries if is_summary else stints).append(stint)
    if stints:
        _complete(stints, [stint for stint in (*summaries, *others) if not (stint.is_resumed or stint.is_change)])
    return History(_without_repeats(stints), summaries, others)


def check_agreement(history: History) -> None:
    """Raises Incomplete if another telling has a rate or a length that does not fit the chosen one."""
    rates = [stint.parts["rate"] for stint in history.stints if "rate" in stint.parts]
    for other in history.others:
        rate = other.parts.get("rate")
        if rate is None or rate.amount is None:
            continue
        if not any(_accounts_for(known, rate) for known in rates):
            if other.is_whole and all(stint.is_whole for stint in history.stints):
                raise Incomplete("pack_years.tellings_differ")
            if not any(known.is_average for known in rates):
                raise Incomplete("pack_years.rate_changed")
        elif len(history.stints) == 1:
            lengths = [stint.parts["length"] for stint in (other, history.stints[0]) if "length" in stint.parts]
            if len(lengths) == 2 and lengths[0].amount and lengths[1].amount and not same(*lengths):
                raise Incomplete("pack_years.tellings_differ")


def _accounts_for(known: Step, rate: Step) -> bool:
    if known.amount is None or rate.amount is None:
        return same(rate, known)
    is_floor = rate.amount.high is None and rate.amount.low <= known.amount.low  # a pick list's "10 or more"
    is_peak = rate.amount.low == 0 and rate.amount.high == known.amount.high  # "was up to 2 ppd"
    return is_peak or same(rate, known) or known.amount.allows(rate.amount) or is_floor


def _best_standing(steps: list[Step], resolver: Resolver) -> list[Step]:
    """A corrected figure replaces the others of its kind, and a history told today replaces an old one."""

    def is_fresh(step: Step) -> bool:
        return step.origin.standing > Standing.SUSPECT and not resolver.is_old(step.origin)

    corrected = {
        step.kind for step in steps if step.origin.standing == Standing.CORRECTED and (step.amount or step.time)
    }
    fresh = {step.kind for step in steps if is_fresh(step)}
    retold = fresh if fresh & {"length", "start"} else set()
    return [
        step
        for step in steps
        if step.kind not in _PARTS
        or (
            step.origin.standing == Standing.CORRECTED
            if step.kind in corrected
            else step.kind not in retold or is_fresh(step)
        )
    ]


def _with_one_rate(main: list[Stint], others: list[Stint]) -> list[Stint]:
    """If the note has one rate, not tied to any one stint ("always a pack a day"), gives it to all the stints."""
    rated = [stint for stint in (*main, *others) if "rate" in stint.parts]
    if not rated or len(main) < 2 or not all(same(stint.parts["rate"], rated[0].parts["rate"]) for stint in rated):
        return main
    holder = rated[0]
    rate = holder.parts["rate"]
    is_bound = any(step.origin.position == rate.origin.position for step in holder.parts.values() if step is not rate)
    is_bound = is_bound or holder.divided_at == rate.origin.position or any(stint.is_change for stint in main)
    if is_bound and not rate.is_average:
        return main
    extents = [
        stint
        for stint in main
        if stint.parts.keys() & {"length", "end"} or ("start" in stint.parts and not stint.is_resumed)
    ]
    if not extents or not extents[0].parts.keys() & {"length", "end"}:
        extents = extents[:1]  # the first stint has no end, so it covers the whole history, with any breaks inside it
    for stint in extents:
        stint.parts["rate"] = rate
    return extents or main


def _complete(stints: list[Stint], others: list[Stint]) -> None:
    """Fills in the first stint from the other tellings: any missing part if it is the only stint, else its start."""
    first = stints[0]
    for kind in _PARTS if len(stints) == 1 else ("start",):
        told = [other.parts[kind] for other in others if kind in other.parts and other.agrees(first)]
        told = [step for step in told if step.amount or step.time]
        known = first.parts.get(kind)
        if told and not (known and (known.amount or known.time)) and all(same(step, told[0]) for step in told):
            first.parts[kind] = told[0]


def _without_repeats(stints: list[Stint]) -> list[Stint]:
    """Drops a bare rate that is not a new stint: today's rate beside an average, or "resumed, still 1 ppd"."""
    has_average = any(stint.is_whole and stint.parts["rate"].is_average for stint in stints)
    kept: list[Stint] = []
    for stint, following in zip_longest(stints, stints[1:]):
        last = kept[-1].parts if kept else {}
        if following and _is_band_of(stint, following):
            continue
        if stint.parts.keys() == {"rate"}:
            is_same = "rate" in last and same(stint.parts["rate"], last["rate"])
            is_open = is_same and (not last.keys() & {"length", "end"} or last["rate"].tense == "present")
            if (is_same and (is_open or not stint.is_resumed)) or (has_average and not stint.is_resumed):
                continue
        kept.append(stint)
    return kept


def _is_band_of(stint: Stint, following: Stint) -> bool:
    """Whether it is only a pick list's band, such as "20 to 39 a day", around the rate that follows."""
    band = stint.parts["rate"].amount if stint.parts.keys() == {"rate"} else None
    rate = following.parts["rate"].amount if "rate" in following.parts and not following.follows else None
    return band is not None and rate is not None and not band.is_point and band.allows(rate)
