"""Finds a rate without years, or years without a rate, which another note of the patient may complete."""

from dataclasses import replace
from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.values.types import Amount, Time
from smokeext.smoking.facts.types import Facts, Step
from smokeext.smoking.timeline.exposure import calculate
from smokeext.smoking.timeline.resolver import Resolver
from smokeext.smoking.timeline.sequence import Story
from smokeext.smoking.timeline.stints import same


class Part(NamedTuple):
    kind: str  # "rate" (packs a day) or "years"
    amount: Amount
    span: Span


def lone_part(facts: Facts, story: Story, resolver: Resolver, end: Time | None) -> Part | None:
    """None unless the history is one unbroken stint, of which the note gives only the rate or only the years."""
    steps = facts.steps
    if story.breaks or facts.relapses or facts.patchy or any(step.is_change for step in steps):
        return None
    parts = [step for step in steps if step.kind not in {"next", "another"}]
    if not parts or any(resolver.is_old(step.origin) for step in parts):
        return None
    rates = [step for step in parts if step.kind == "rate"]
    if rates:
        is_alone = all(same(rate, rates[0]) for rate in rates) and not any(
            s.kind == "length" and s.amount for s in parts
        )
        return Part("rate", rates[0].amount, rates[0].origin.span) if is_alone and rates[0].amount else None
    # At a pack a day, the pack-years are the years.
    one_pack = Step("rate", parts[0].origin, Amount.point(1), is_average=True)
    years = calculate(replace(facts, steps=[one_pack, *steps]), story, resolver, end).amount
    return Part("years", years, parts[0].origin.span) if years else None
