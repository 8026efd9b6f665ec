"""Reads from the frames when a rate of smoking applied, and for how long."""

from collections.abc import Iterator, Sequence

from smokeext.engine.syntax import Figure, Role, Sentence
from smokeext.engine.values.types import Between, Duration, time_of
from smokeext.smoking.facts.said import Said
from smokeext.smoking.facts.types import Origin, Step

_NO_LENGTH = frozenset({Role.WITHIN, Role.BEFORE, Role.IN, Role.END})


def extent_steps(figures: Sequence[Figure], origin: Origin, *, starts: bool = False) -> Iterator[Step]:
    """The length, start and end that the figures give. With `starts`, any time is the start."""
    for figure in figures:
        value, role = figure.value, figure.role
        at = origin._replace(span=figure.span, segment=figure.clause)
        if isinstance(value, Duration):
            if role not in _NO_LENGTH and not is_period(figure):
                yield Step("length", at, value.years, tense="present" if value.up_to_now else "")
        elif isinstance(value, Between) and not (starts and role in {Role.BETWEEN, Role.IN}):
            yield Step("start", at, time=value.first)
            yield Step("end", at, time=value.last)
        elif role is Role.END:
            yield Step("end", at, time=time_of(value))
        elif starts or role in {Role.SINCE, Role.FROM, Role.BETWEEN}:
            yield Step("start", at, time=time_of(value))


def is_period(figure: Figure) -> bool:
    """Whether it is an "a day" that unknown words have parted from its amount."""
    return figure.role is Role.NONE and figure.item.rule == "duration.one_unit"


def rate_tense(said: Said, running: str) -> str:
    """The rate's tense: "past", "present" or "". `running` is the sentence's tense so far."""
    if said.has("ends"):
        return "past"
    values = [figure.value for figure in said.figures]
    runs_to_now = any(
        isinstance(value, Between) or (isinstance(value, Duration) and value.up_to_now) for value in values
    )
    is_used = said.has("current", "present_deed") or (said.has("uses") and said.has("present"))
    runs_to_now = runs_to_now or (said.has("clause.since_then") and not (said.denied or said.has("past") or values))
    if runs_to_now or said.has("label.current") or (is_used and not said.has("past")):
        return "present"
    labelled = ("label.prior", "label.former", "label.lifetime", "label.happened")
    is_past = said.has("past") and not (said.has("continued") and not said.figures)
    if is_past or said.has("prior", "former", "history", *labelled):
        return "past"
    return "" if said.has("perfect") and values else running


def is_lifelong_rate(said: Said, sentence: Sentence) -> bool:
    """Whether the rate is said to hold for all the years: an average, or "always"."""
    number = said.frame.clause.number
    near = sentence.clauses[max(0, number - 1) : number + 2]
    return said.has("label.average") or sentence.marked("average", within=range(near[0].first, near[-1].stop))
