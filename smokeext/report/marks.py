"""Numbers the reasons for an answer, and cuts the note into pieces that know which reasons cover them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from smokeext.history import Mention, SmokingHistory, TraceEntry

TOPICS = ("smoking_status", "pack_years", "quit_date")
# Where spans overlap, the earlier role gives the colour.
_ROLES = ("decided", "flagged", "supported", "calculated", "set_aside", "mentioned")
_PRODUCT_REASONS = {"passive": "passive smoke, not the patient's own smoking", "other": "not about cigarettes"}


@dataclass(frozen=True, slots=True)
class Reason:
    entry: TraceEntry
    number: int | None  # None for a step with no words in the note

    @property
    def section(self) -> str:
        if self.entry.role in {"flagged", "set_aside", "mentioned"}:
            return self.entry.role
        return self.entry.topic if self.entry.topic in TOPICS else "note"


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    reasons: tuple[Reason, ...]  # the one that gives the colour comes first
    ending: tuple[int, ...]  # the numbers to print after it


def reasons_for(history: SmokingHistory) -> list[Reason]:
    """The trace, then the mentions that it passes over. Spans are numbered in reading order, one number a span."""
    traced = {offset for entry in history.trace for offset in range(entry.start or 0, entry.end or 0)}
    passed_over = [_as_entry(mention) for mention in history.mentions if mention.start not in traced]
    entries = list(dict.fromkeys([*history.trace, *passed_over]))
    spans = sorted({span for entry in entries if (span := _span(entry))})
    numbers: dict[tuple[int, int] | None, int] = {span: number for number, span in enumerate(spans, 1)}
    return [Reason(entry, numbers.get(_span(entry))) for entry in entries]


def pieces(note: str, reasons: list[Reason]) -> Iterator[Piece]:
    """The whole note, in order, cut wherever a span starts or ends."""
    starting = defaultdict(list)
    cuts = {0, len(note)}
    for reason in reasons:
        if span := _span(reason.entry):
            starting[span[0]].append(reason)
            cuts.update(span)
    covering: list[Reason] = []
    for start, end in pairwise(sorted(cuts)):
        covering = sorted([r for r in covering if r.entry.end != start] + starting[start], key=_prominence)
        ending = sorted({r.number for r in covering if r.entry.end == end and r.number})
        yield Piece(note[start:end], tuple(covering), tuple(ending))


def _span(entry: TraceEntry) -> tuple[int, int] | None:
    return None if entry.start is None or entry.end is None or entry.start >= entry.end else (entry.start, entry.end)


def _prominence(reason: Reason) -> tuple[bool, int, int]:
    """Evidence shows over what was set aside; of two pieces of evidence, the shorter, which would else be hidden."""
    role = reason.entry.role
    length = (reason.entry.end or 0) - (reason.entry.start or 0)
    return role in {"set_aside", "mentioned"}, length, _ROLES.index(role) if role in _ROLES else len(_ROLES)


def _as_entry(mention: Mention) -> TraceEntry:
    if mention.experiencer != "patient":
        role, detail = "set_aside", "about another person"
    elif mention.product != "cigarette":
        role, detail = "set_aside", _PRODUCT_REASONS.get(mention.product, f"{mention.product}, not cigarettes")
    else:
        role, detail = "mentioned", f"read as {mention.certainty} and {mention.temporality}"
    return TraceEntry(
        topic="note",
        role=role,
        rule=mention.rule,
        detail=detail,
        start=mention.start,
        end=mention.end,
        text=mention.text,
    )
