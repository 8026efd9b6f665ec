"""Groups rates, lengths and dates into stints (periods of smoking at one rate), and the stints into tellings."""

from dataclasses import dataclass, field
from itertools import groupby

from smokeext.engine.layout.block import Span
from smokeext.smoking.facts.types import Origin, Quit, Step

_SAME_TELLING = 3  # blocks


@dataclass(slots=True)
class Stint:
    parts: dict[str, Step] = field(default_factory=dict)  # by kind: rate, length, start, end
    follows: bool = False  # a word such as "then" divides it from the stint before
    is_resumed: bool = False
    is_change: bool = False
    divided_at: int | None = None  # the position of the block with that word

    @property
    def origin(self) -> Origin:
        return min((step.origin for step in self.parts.values()), key=lambda origin: origin.order)

    @property
    def last(self) -> Origin:
        return max((step.origin for step in self.parts.values()), key=lambda origin: origin.order)

    @property
    def span(self) -> Span:
        spans = [step.origin.span for step in self.parts.values()]
        return min(start for start, _ in spans), max(end for _, end in spans)

    @property
    def has_extent(self) -> bool:
        return "length" in self.parts or "start" in self.parts

    @property
    def is_whole(self) -> bool:
        return "rate" in self.parts and self.has_extent

    @property
    def is_measured(self) -> bool:
        """Whether it is whole, and its start is not merely that of a change, which a length may still follow."""
        return self.is_whole and ("length" in self.parts or not self.is_change)

    def agrees(self, other: "Stint") -> bool:
        return all(same(step, other.parts[kind]) for kind, step in self.parts.items() if kind in other.parts)


def same(one: Step, other: Step) -> bool:
    if one.amount and other.amount:
        return one.amount.same_as(other.amount)
    return one.amount == other.amount and one.time == other.time


def tellings(steps: list[Step], breaks: list[Quit]) -> list[list[Stint]]:
    """Groups the stints into tellings: runs that each give the history, or a part of it, once."""
    found: list[list[Stint]] = []
    for stint in _stints(steps, breaks):
        telling = found[-1] if found else []
        is_near = bool(telling) and _is_near(telling[-1].last, stint.origin, stint.follows)
        repeats = not stint.follows and any(_repeats(stint, earlier) for earlier in telling[-8:])
        # "Down to 5 a day for 4 years", said again in the assessment.
        is_echo = is_near and stint.is_change and stint.is_whole and stint.origin.line != telling[-1].last.line
        repeats = repeats or (is_echo and _repeats(stint, telling[-1]))
        if is_near and not repeats:
            telling.append(stint)
        else:
            found.append([stint])
    return found


def _is_near(earlier: Origin, later: Origin, follows: bool) -> bool:
    reach = _SAME_TELLING + 2 * follows
    return later.position - earlier.position <= reach and (
        later.paragraph == earlier.paragraph or later.position - earlier.position == 1
    )


def _repeats(stint: Stint, earlier: Stint) -> bool:
    return bool(stint.parts.keys() & earlier.parts.keys()) and stint.agrees(earlier)


def _stints(steps: list[Step], breaks: list[Quit]) -> list[Stint]:
    dividers = [Step("next", quit.origin) for quit in breaks if not (quit.is_attempt or quit.is_included)]
    ordered = sorted([*steps, *dividers], key=lambda step: step.origin.order)
    stints: list[Stint] = []
    pending: list[Step] = []
    for _, group in groupby(ordered, key=lambda step: (step.origin.position, step.origin.segment)):
        pieces: list[Stint] = []
        is_another = False
        for step in group:
            if step.kind == "another":
                is_another = True
            elif step.kind == "next":
                pending.append(step)
            else:
                pending = [divider for divider in pending if step.origin.position - divider.origin.position <= 2]
                if not pieces or pending or step.kind in pieces[-1].parts:
                    resumed, changed = any(d.is_resumed for d in pending), any(d.is_change for d in pending)
                    pieces.append(
                        Stint({}, bool(pending), resumed, changed, pending[-1].origin.position if pending else None)
                    )
                    pending = []
                pieces[-1].parts[step.kind] = step
        for piece in pieces:
            if stints and _completes(piece, stints[-1]) and not (is_another and stints[-1].is_measured):
                stints[-1].parts = piece.parts | stints[-1].parts
                stints[-1].is_change = stints[-1].is_change or piece.is_change
            else:
                stints.append(piece)
            stints[-1].follows = stints[-1].follows or is_another
    return stints


def _completes(piece: Stint, stint: Stint) -> bool:
    """Whether a piece continues the stint before it, as in "smokes 1 ppd, and has done so for 20 years"."""
    if not _is_near(stint.last, piece.origin, follows=False) or not piece.agrees(stint):
        return False
    if piece.follows:
        # "Restarted in 2010, then half a pack a day": nothing else could be that stint's rate.
        return (stint.is_resumed or stint.is_change) and "rate" not in stint.parts and "start" not in piece.parts
    return not (piece.is_whole and stint.is_whole)
