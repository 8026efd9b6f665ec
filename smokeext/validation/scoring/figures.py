"""Counts verdicts into the figures that `evaluate` reports. They are all aggregates: none names a note."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from smokeext.schema import CONFIDENCE_LEVELS, STATUSES
from smokeext.validation.scoring.cells import spelled, split_list
from smokeext.validation.scoring.records import FIELD_KINDS, record_kind_of
from smokeext.validation.scoring.statistics import Share, class_scores, macro_f1, share
from smokeext.validation.scoring.verdicts import FAILURES, NO_STATUS, Scored, ScoredNote

Figures: TypeAlias = dict[str, Any]
ScoredNotes: TypeAlias = Sequence[ScoredNote]


def summarise(scored: Scored) -> Figures:
    failures = Counter(note.failure for note in scored.notes)
    weighted = None
    if scored.weights:
        notes = with_weights(scored.notes, scored.weights)
        weighted = {"population": round(math.fsum(scored.weights)), **_figures(notes, scored)}
    return {
        "scheme": scored.key.scheme.name,
        "n": len(scored.notes),
        "joined_on": scored.joined_on,
        "failures": {kind: failures[kind] for kind in FAILURES},
        "unmatched_predictions": scored.unmatched,
        "warnings": scored.warnings,
        **_figures(scored.notes, scored),
        "rules": _rules_behind_errors(scored.notes),
        "raw": _figures(scored.raw_notes, scored),
        "weighted": weighted,
    }


def with_weights(notes: ScoredNotes, weights: list[float]) -> list[ScoredNote]:
    return [replace(note, weight=weight) for note, weight in zip(notes, weights, strict=True)]


def grouped(notes: ScoredNotes, column: str) -> dict[str, list[ScoredNote]]:
    """The notes under each value of a column of the key. A note is in the group of each of its tags."""
    groups = defaultdict(list)
    for note in notes:
        cell = " ".join((note.answer.get(column) or "").split())
        for name in split_list(cell) if column == "challenge_tags" else filter(None, [cell]):
            groups[name].append(note)
    return dict(groups) if column == "condition" else dict(sorted(groups.items()))


def _figures(notes: ScoredNotes, scored: Scored) -> Figures:
    fields = scored.key.scheme.fields
    is_smoking = scored.key.scheme.is_smoking
    subgroups = _smokers(notes, fields) if is_smoking else {}
    for column in scored.key.groups:
        subgroups[column] = {name: _accuracy(members, fields) for name, members in grouped(notes, column).items()}
    return {
        **_accuracy(notes, fields),
        **({"status": _status(notes)} if is_smoking else {"values": _by_value(notes, fields)}),
        "subgroups": subgroups,
        "flags": _flag_trade_off(notes) if scored.has_flags else None,
        "confidence": _by_confidence(notes),
        "screening": {name: _screening(notes, name) for name in notes[0].decisions},
    }


def _smokers(notes: ScoredNotes, fields: tuple[str, ...]) -> Figures:
    return {
        "ever_smokers": _accuracy([note for note in notes if note.status in {"current", "former"}], fields),
        "former_smokers": _accuracy([note for note in notes if note.status == "former"], fields),
    }


def _by_value(notes: ScoredNotes, fields: tuple[str, ...]) -> Figures:
    """Precision, recall and F1 for each value of each category, and for the value that is sought in any of them."""
    figures = {}
    pooled: Counter[tuple[str, str]] = Counter()
    for field in fields:
        if isinstance(values := FIELD_KINDS[field], tuple):
            confusion: dict[tuple[str, str], float] = defaultdict(int)
            for note in notes:
                confusion[str(note.verdicts[field].accepted), spelled(note.verdicts[field].value)] += note.weight
            figures[field] = {value: class_scores(confusion, value) for value in values}
            pooled.update(confusion)
    if (record := record_kind_of(fields)) and record.sought:
        figures["any"] = {record.sought: class_scores(pooled, record.sought)}
    return figures


def _share(notes: Iterable[ScoredNote], holds: Callable[[ScoredNote], bool]) -> Share:
    return share((holds(note), note.weight) for note in notes)


def _correct(notes: Iterable[ScoredNote]) -> Share:
    return _share(notes, lambda note: note.correct)


def _accuracy(notes: ScoredNotes, fields: tuple[str, ...]) -> Figures:
    return {
        "all_fields": _correct(notes),
        "fields": {field: share((not note.verdicts[field].error, note.weight) for note in notes) for field in fields},
    }


def _status(notes: ScoredNotes) -> Figures:
    outcomes = []
    confusion: dict[tuple[str, str], float] = defaultdict(int)
    for note in notes:
        outcomes.append((note.status, note.predicted_status, note.weight))
        confusion[note.status, note.predicted_status] += note.weight
    return {
        "macro_f1": macro_f1(outcomes, STATUSES),
        "classes": {status: class_scores(confusion, status) for status in STATUSES},
        "confusion": {
            answer: {predicted: round(confusion[answer, predicted]) for predicted in (*STATUSES, NO_STATUS)}
            for answer in STATUSES
        },
    }


def _flag_trade_off(notes: ScoredNotes) -> Figures:
    by_flag = {}
    for flag, count in _commonest_first(Counter(flag for note in notes for flag in note.flags)):
        by_flag[flag] = {"count": count, "wrong": sum(flag in note.flags and not note.correct for note in notes)}
    return {
        "flagged": _share(notes, lambda note: bool(note.flags)),
        "unflagged_correct": _correct(note for note in notes if not note.flags),
        "flagged_correct": _correct(note for note in notes if note.flags),
        "errors_flagged": _share((note for note in notes if not note.correct), lambda note: bool(note.flags)),
        "by_flag": by_flag,
    }


def _by_confidence(notes: ScoredNotes) -> Figures | None:
    if not any(note.confidence for note in notes):
        return None
    return {level: _correct(note for note in notes if note.confidence == level) for level in CONFIDENCE_LEVELS}


def _screening(notes: ScoredNotes, guideline: str) -> Figures:
    wrong = [note.decisions[guideline] for note in notes if note.decisions[guideline].error]
    return {
        "agreement": _share(notes, lambda note: not note.decisions[guideline].error),
        "missed_eligible": sum(str(verdict.accepted) == "eligible" for verdict in wrong),
        "wrongly_eligible": sum(verdict.value == "eligible" for verdict in wrong),
    }


def _rules_behind_errors(notes: ScoredNotes) -> list[Figures]:
    """Counted by note, so that one wrong total is one error and not five."""
    used: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    for note in notes:
        used.update({verdict.rule for verdict in note.verdicts.values()})
        wrong.update({verdict.rule for verdict in note.verdicts.values() if verdict.error and verdict.rule})
    return [{"rule": rule, "wrong": count, "used": used[rule]} for rule, count in _commonest_first(wrong)]


def _commonest_first(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))
