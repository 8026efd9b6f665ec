"""What the mentions say of rates and of how long they lasted."""

from collections.abc import Iterator, Sequence

from smokeext.engine.values.types import NOW, Between, Duration
from smokeext.mentions.types import Found, Link, Statement
from smokeext.smoking.facts.quits import time_of
from smokeext.smoking.facts.types import Origin, Step

_NO_LENGTH = frozenset({"within", "before", "in", "until"})


def extent_steps(links: Sequence[Link], origin: Origin, *, starts: bool = False) -> Iterator[Step]:
    """The length, start and end that the links give. With `starts`, any time is the start."""
    for link in links:
        value = link.item.value
        at = origin._replace(span=(link.item.start, link.item.end), segment=link.segment)
        if isinstance(value, Duration):
            if link.word not in _NO_LENGTH:
                yield Step("length", at, value.years, tense="present" if value.up_to_now else "")
        elif isinstance(value, Between) and not (starts and link.word in {"between", "in", "at"}):
            yield Step("start", at, time=value.first)
            yield Step("end", at, time=value.last)
        elif link.word in {"until", "to"}:
            yield Step("end", at, time=time_of(value))
        elif starts or link.word in {"since", "from"}:
            yield Step("start", at, time=time_of(value))


def rate_tense(mention: Found, statement: Statement, running: str) -> str:
    """past, present or empty. `running` is the tense that the sentence has had so far."""
    values = [link.item.value for link in mention.links]
    has_end = any(isinstance(value, Between) and value.last != NOW for value in values)
    if has_end or any(link.word in {"until", "to"} for link in mention.links):
        return "past"
    runs_to_now = any(
        isinstance(value, Between) or (isinstance(value, Duration) and value.up_to_now) for value in values
    )
    if runs_to_now or statement.label_says("current") or (mention.has("current", "uses") and not mention.has("past")):
        return "present"
    if mention.has("past", "prior", "former", "history") or statement.label_says(
        "prior", "former", "lifetime", "past", "happened"
    ):
        return "past"
    return running


def is_lifelong_rate(mention: Found, statement: Statement) -> bool:
    """Whether the rate is said to hold for all the years: an average, or "always"."""
    return any(
        m.means == "average" and (m.first < statement.passage.body or abs(m.segment - mention.segment) <= 1)
        for m in statement.markers
    )
