"""Numbers the reasons for an answer, and cuts the note into pieces that know which reasons cover them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from smokeext.result.card.readable import Readable
from smokeext.result.derivations import Twig, new_trees
from smokeext.result.fields import HistoryFields, Mention, TraceEntry

_TOPICS = ("smoking_status", "pack_years", "quit_date")
# Where spans overlap, the earlier role gives the colour.
_ROLES = ("decided", "flagged", "supported", "calculated", "set_aside", "mentioned")


@dataclass(frozen=True, slots=True)
class Reason:
    entry: TraceEntry
    number: int | None  # None for a step with no words, and for a mention that played no part

    @property
    def section(self) -> str:
        return _section(self.entry)


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    reasons: tuple[Reason, ...]  # the one that gives the colour comes first
    ending: tuple[int, ...]  # the numbers to print after it


def reasons_for(history: HistoryFields) -> list[Reason]:
    """The trace, then the tobacco mentions that it passes over. Spans are numbered in reading order."""
    traced = {offset for entry in history.trace for offset in range(entry.start or 0, entry.end or 0)}
    passed_over = [
        _as_entry(mention)
        for mention in history.mentions
        if mention.start not in traced and mention.product not in {"alcohol", "other"}
    ]
    entries = _without_repeats([*history.trace, *passed_over])
    spans = sorted({span for entry in entries if entry.role != "mentioned" and (span := _span(entry))})
    numbers: dict[tuple[int, int] | None, int] = {span: number for number, span in enumerate(spans, 1)}
    return [Reason(entry, numbers.get(_span(entry))) for entry in entries]


def _without_repeats(entries: list[TraceEntry]) -> list[TraceEntry]:
    """Drops a span that lies inside a longer one with the same reason."""
    entries = list(dict.fromkeys(entries))
    reach: dict[tuple[str, ...], int] = {}
    inside = set()
    for entry in sorted(filter(_span, entries), key=lambda entry: (entry.start or 0, -(entry.end or 0))):
        reason, end = (_section(entry), entry.rule, entry.detail), entry.end or 0
        if end <= reach.get(reason, 0):
            inside.add(entry)
        else:
            reach[reason] = end
    return [entry for entry in entries if entry not in inside]


def sections(reasons: list[Reason]) -> defaultdict[str, list[list[Reason]]]:
    """The reasons under each heading, with spans that share a rule and a reason in one group."""
    groups: defaultdict[tuple[str, str, str], dict[int | None, Reason]] = defaultdict(dict)
    for reason in reasons:
        groups[reason.section, reason.entry.rule, reason.entry.detail].setdefault(reason.number, reason)
    found = defaultdict(list)
    for (section, _, _), group in groups.items():
        found[section].append(sorted(group.values(), key=lambda reason: reason.number or 0))
    return found


def trees(history: HistoryFields, note: Readable) -> dict[tuple[str, str, str], list[Twig]]:
    """The derivations of each group of `sections`, by its heading, rule and reason. A heading has each tree once."""
    # From the trace, since a span that is left out as a repeat may have a derivation of its own.
    groups = defaultdict(list)
    for entry in history.trace:
        quoted = replace(entry, derivation=tuple(map(note.quoting, entry.derivation))) if note.has_markup else entry
        groups[_section(entry), entry.rule, entry.detail].append(quoted)
    shown: defaultdict[str, set[Twig]] = defaultdict(set)
    return {group: new_trees(entries, shown[group[0]]) for group, entries in groups.items()}


def pieces(note: Readable, reasons: list[Reason]) -> Iterator[Piece]:
    """The whole note, in order, cut wherever a span starts or ends."""
    starting = defaultdict(list)
    cuts = {0, len(note.note)}
    for reason in reasons:
        if span := _span(reason.entry):
            starting[span[0]].append(reason)
            cuts.update(span)
    covering: list[Reason] = []
    for start, end in pairwise(sorted(cuts)):
        covering = sorted([r for r in covering if r.entry.end != start] + starting[start], key=_prominence)
        ending = sorted({r.number for r in covering if r.entry.end == end and r.number})
        yield Piece(note.between(start, end), tuple(covering), tuple(ending))


def _section(entry: TraceEntry) -> str:
    if entry.role in {"flagged", "set_aside", "mentioned"}:
        return entry.role
    return entry.topic if entry.topic in _TOPICS else "note"


def _span(entry: TraceEntry) -> tuple[int, int] | None:
    return None if entry.start is None or entry.end is None or entry.start >= entry.end else (entry.start, entry.end)


def _prominence(reason: Reason) -> tuple[bool, int, int, bool]:
    """Evidence shows over what was set aside; of two pieces of evidence, the shorter, which would else be hidden."""
    role = reason.entry.role
    length = (reason.entry.end or 0) - (reason.entry.start or 0)
    rank = _ROLES.index(role) if role in _ROLES else len(_ROLES)
    return role in {"set_aside", "mentioned"}, length, rank, reason.entry.topic != "quit_date"


def _as_entry(mention: Mention) -> TraceEntry:
    if mention.experiencer != "patient":
        role, detail = "set_aside", "Someone else's history."
    elif mention.product != "cigarette":
        role, detail = "set_aside", f"Not cigarettes. ({mention.product})"
    else:
        role, detail = "mentioned", f"Read as {mention.certainty} and {mention.temporality}; not quoted as evidence."
    return TraceEntry(
        topic="note",
        role=role,
        rule=mention.rule,
        detail=detail,
        start=mention.start,
        end=mention.end,
        text=mention.text,
    )
