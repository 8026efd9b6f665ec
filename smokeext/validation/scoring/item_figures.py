"""Precision, recall and F1 of items, for one system, two systems or two reviewers, as figures and as text."""

from collections import Counter
from collections.abc import Sequence

from smokeext.validation.scoring.figures import Figures
from smokeext.validation.scoring.item_verdicts import MISSED, RIGHT, UNSUPPORTED, ItemNote, ScoredItems
from smokeext.validation.scoring.items import ItemScheme
from smokeext.validation.scoring.layout import decimal, interval, page, share_cells, table
from smokeext.validation.scoring.statistics import ItemCounts, f1_difference, item_scores, share
from smokeext.validation.scoring.verdicts import FAILURES

_OUTCOMES = (RIGHT, MISSED, UNSUPPORTED)
_SCORES = ("precision", "recall", "f1")


def summarise_items(scored: ScoredItems) -> Figures:
    failures = Counter(note.failure for note in scored.notes)
    return {
        "scheme": scored.scheme.name,
        "n": len(scored.notes),
        "joined_on": scored.joined_on,
        "failures": {kind: failures[kind] for kind in FAILURES},
        "unmatched_predictions": scored.unmatched,
        "warnings": scored.warnings,
        **item_figures(scored.notes, scored.scheme),
    }


def item_figures(notes: Sequence[ItemNote], scheme: ItemScheme) -> Figures:
    figures: Figures = {"all_items": share((note.correct, note.weight) for note in notes)}
    for kind, labels in scheme.labels.items():
        by_label = {label: _scores(notes, kind, label) for label in labels}
        figures[kind] = _scores(notes, kind) | {"labels": by_label}
    found = [(one, note.weight) for note in notes for one in note.verdicts if one.match]
    if scheme.fields:
        figures["of_those_found"] = {
            name: share((one.match is not None and one.match.values[at] == one.item.values[at], w) for one, w in found)
            for at, name in enumerate(scheme.fields)
        } | {"all": share((one.is_exact, weight) for one, weight in found)}
    return figures


def compare_items(first: ScoredItems, second: ScoredItems) -> Figures:
    def paired(kind: str, label: str | None = None) -> Figures:
        one, other = (_counts(scored.notes, kind, label) for scored in (first, second))
        scores = {"first": item_scores(one)["f1"], "second": item_scores(other)["f1"]}
        return scores | {"difference": f1_difference(one, other)}

    return {
        "scheme": first.scheme.name,
        "n": len(first.notes),
        "first": first.name,
        "second": second.name,
        "warnings": list(dict.fromkeys(first.warnings + second.warnings)),
        **{
            kind: paired(kind) | {"labels": {label: paired(kind, label) for label in labels}}
            for kind, labels in first.scheme.labels.items()
        },
    }


def _outcomes(note: ItemNote, kind: str, label: str | None) -> Counter[str]:
    return Counter(v.outcome for v in note.verdicts if v.kind == kind and label in {None, v.item.label})


def _counts(notes: Sequence[ItemNote], kind: str, label: str | None) -> ItemCounts:
    outcomes = ((_outcomes(note, kind, label), note.weight) for note in notes)
    return [tuple(counts[name] * weight for name in _OUTCOMES) for counts, weight in outcomes]


def _scores(notes: Sequence[ItemNote], kind: str, label: str | None = None) -> Figures:
    total = sum((_outcomes(note, kind, label) for note in notes), Counter[str]())
    return {name: total[name] for name in _OUTCOMES} | item_scores(_counts(notes, kind, label))


def items_text(summary: Figures) -> str:
    heading = f"{summary['n']:,} answers, joined on {summary['joined_on']}, scored as {summary['scheme']}."
    if summary["unmatched_predictions"]:
        heading += f" Predictions with no answer, left out: {summary['unmatched_predictions']:,}."
    header = ("right", "missed", "unsupported", "precision", "recall", "F1", "95% CI")
    return page([heading, *item_tables(summary, header, _SCORES)], summary["warnings"])


def item_tables(summary: Figures, header: Sequence[str], scores: Sequence[str]) -> list[str]:
    def row(name: str, figures: Figures) -> list[object]:
        values = (decimal(figures[score]["value"]) for score in scores)
        return [name, *(figures[outcome] for outcome in _OUTCOMES), *values, interval(figures["f1"], 1, ".3f")]

    tables = [table((kind.title(), *header), [row(*each) for each in rows]) for kind, rows in _kinds(summary)]
    if fields := summary.get("of_those_found"):
        rows = [[name, *share_cells(figures)] for name, figures in fields.items()]
        tables.append(table(("Fields of those found", "same", "share", "95% CI"), rows))
    return [
        *tables,
        table(("Whole notes", "notes", "share", "95% CI"), [["all items", *share_cells(summary["all_items"])]]),
    ]


def items_comparison_text(summary: Figures) -> str:
    def row(name: str, figures: Figures) -> list[str]:
        gap = figures["difference"]
        values = (decimal(figures[side]["value"]) for side in ("first", "second", "difference"))
        return [name, *values, interval(gap, 1, "+.3f")]

    heading = f"{summary['n']:,} answers. First: {summary['first']}. Second: {summary['second']}."
    header = ("first", "second", "difference", "95% CI")
    tables = [table((f"F1 of {kind}", *header), [row(*each) for each in rows]) for kind, rows in _kinds(summary)]
    return page([heading, *tables, "The difference is first minus second."], summary["warnings"])


def _kinds(summary: Figures) -> list[tuple[str, list[tuple[str, Figures]]]]:
    kinds = {kind: figures for kind, figures in summary.items() if isinstance(figures, dict) and "labels" in figures}
    return [(kind, [("all", figures), *figures["labels"].items()]) for kind, figures in kinds.items()]
