"""Writes a history's trace out as an abstractor's account."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from smokeext.result.confidence import confidence_of
from smokeext.result.derivations import Twig, new_trees
from smokeext.result.fields import HistoryFields, TraceEntry

_CONTEXT = 36  # characters on each side of the highlighted words
_JOINED_ACROSS = 7  # spans with at most this many characters between them are quoted as one
_MOST_SUPPORTING = 3
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def explain(history: HistoryFields, note: str) -> str:
    headings = {
        "smoking_status": f"Status: {history.smoking_status} ({history.status_reason.replace('_', ' ')})",
        "pack_years": f"Pack-years: {_pack_years(history)}",
        "quit_date": f"Quit date: {_quit_date(history)}",
    }
    sections = [*traced_sections(headings, history.trace, note), [f"Confidence: {confidence_of(history)}"]]
    return "\n\n".join("\n".join(section) for section in sections)


def traced_sections(headings: Mapping[str, str], trace: Sequence[TraceEntry], note: str) -> list[list[str]]:
    """Each topic's heading with its reasons, then what else the trace holds."""
    sections = [[heading, *_reasons(trace, topic, note)] for topic, heading in headings.items()]
    for heading, entries in (
        ("Taken from the note:", [entry for entry in trace if entry.topic == "note"]),
        ("Set aside:", sorted((e for e in trace if e.role == "set_aside"), key=lambda e: e.start or 0)),
        ("For review:", [entry for entry in trace if entry.role == "flagged"]),
    ):
        if entries:
            sections.append([heading, *_grouped(entries, note)])
    return sections


def _pack_years(history: HistoryFields) -> str:
    low, high = history.pack_years_min, history.pack_years_max
    if low is None:
        return "none given"
    figure = f"at least {low:g}" if high is None else f"{low:g}" if low == high else f"{low:g} to {high:g}"
    return f"{figure} ({history.pack_years_type}, {history.pack_years_basis})".replace("_", " ")


def _quit_date(history: HistoryFields) -> str:
    if history.quit_date:
        qualities = [history.quit_date_basis.replace("_", " "), *["approximate"] * bool(history.quit_date_approximate)]
        return f"{history.quit_date} ({', '.join(qualities)})"
    if history.quit_date_earliest:
        return f"between {history.quit_date_earliest} and {history.quit_date_latest}"
    return "not applicable" if history.quit_date_basis == "not_applicable" else "none given"


def _reasons(trace: Sequence[TraceEntry], topic: str, note: str) -> Iterator[str]:
    entries = [entry for entry in trace if entry.topic == topic]
    yield from _grouped([entry for entry in entries if entry.role == "decided"], note)
    yield from (f"  {one_line(entry.detail)}" for entry in entries if entry.role == "calculated")
    supporting = [entry for entry in entries if entry.role == "supported"]
    yield from (f"  Also: {_quoted(*span, note)}" for span in _joined(supporting, note)[:_MOST_SUPPORTING])


def _grouped(entries: list[TraceEntry], note: str) -> Iterator[str]:
    shown: set[Twig] = set()
    for (rule, detail), grouped in groupby(entries, key=lambda entry: (entry.rule, entry.detail)):
        group = list(grouped)
        yield "  " + one_line(f"{detail} [{rule}]")
        yield from (f"    {_quoted(start, end, note)}" for start, end in _joined(group, note))
        yield from _drawn(new_trees(group, shown), "    ")


def _drawn(twigs: Sequence[Twig], indent: str) -> Iterator[str]:
    for position, twig in enumerate(twigs, 1):
        joint, stem = ("└ ", "  ") if position == len(twigs) else ("├ ", "│ ")
        meaning = " = ".join(filter(None, [twig.text and f"«{twig.text}»", twig.detail]))
        rules = " ← ".join(f"{rule} (site rule)" if site else rule for rule, site in twig.rules)
        yield indent + joint + one_line(f"{meaning} [{rules}]")
        yield from _drawn(twig.parts, indent + stem)


def _joined(entries: Iterable[TraceEntry], note: str) -> list[tuple[int, int]]:
    """The entries' spans, merging those that overlap or have only a short word between them."""
    spans: list[tuple[int, int]] = []
    for start, end in sorted((entry.start or 0, entry.end or 0) for entry in entries if entry.text):
        if spans and start - spans[-1][1] <= _JOINED_ACROSS and "\n" not in note[spans[-1][1] : start]:
            spans[-1] = spans[-1][0], max(end, spans[-1][1])
        else:
            spans.append((start, end))
    return spans


def _quoted(start: int, end: int, note: str) -> str:
    """The words between «», with a little of their line on each side."""
    before = note[max(0, start - _CONTEXT) : start].rpartition("\n")[2]
    after = note[end : end + _CONTEXT].partition("\n")[0]
    if len(before) == _CONTEXT:
        before = "…" + before.partition(" ")[2]
    if len(after) == _CONTEXT:
        after = after.rpartition(" ")[0].rstrip(".") + "…"
    return one_line(f"{before}«{note[start:end]}»{after}")


def one_line(text: str) -> str:
    # Control characters in a note or a site's rule must not reach a terminal as commands.
    return " ".join(_CONTROL.sub(" ", text).split())
