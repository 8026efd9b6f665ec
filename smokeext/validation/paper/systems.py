"""Scores every system on one key, and puts the verdicts of each kind of key in one shape."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from smokeext.schema import STATUSES
from smokeext.tables.table import Cells, Table
from smokeext.validation.scoring.cells import spelled
from smokeext.validation.scoring.item_verdicts import (
    MISSED,
    RIGHT,
    UNSUPPORTED,
    ScoredItems,
    items_side_by_side,
    score_items,
)
from smokeext.validation.scoring.key import Key, sampling_weights
from smokeext.validation.scoring.side_by_side import side_by_side
from smokeext.validation.scoring.sources import TableSource, open_rows
from smokeext.validation.scoring.verdicts import Scored, ScoredNote, score

ALL_FIELDS, ALL_ITEMS = "all_fields", "all_items"
ACCURACY, MACRO_F1 = "accuracy", "macro_f1"
_OUTCOMES = (RIGHT, MISSED, UNSUPPORTED)


class Measure(NamedTuple):
    field: str
    name: str  # accuracy, macro_f1, precision, recall or f1


@dataclass(frozen=True, slots=True)
class System:
    """Every list has one entry for each answer of the key, in the key's order."""

    name: str
    scored: Scored | ScoredItems
    right: dict[str, list[bool]]
    counts: dict[Measure, list[tuple[int, ...]]]  # right, missed and unsupported; for macro-F1, of each status in turn

    @property
    def measures(self) -> list[Measure]:
        return [*(Measure(field, ACCURACY) for field in self.right), *self.counts]


def load_system(name: str, source: TableSource, key: Key) -> System:
    with open_rows(source, name, keep_bad_rows=True) as table:
        table.name = name  # warnings go under the table, where a path has no place
        if scheme := key.scheme.items:
            return _of_items(name, score_items(table, key, scheme))
        return _of_fields(name, score(table, key))


def weights_of(key: Key) -> list[float]:
    return sampling_weights(key) or [1.0] * len(key.answers)


def _of_fields(name: str, scored: Scored) -> System:
    notes = scored.notes
    right = {ALL_FIELDS: [note.correct for note in notes]}
    right |= {field: [not note.verdicts[field].error for note in notes] for field in notes[0].verdicts}
    right |= {field: [not note.decisions[field].error for note in notes] for field in notes[0].decisions}
    counts = {}
    if scored.key.scheme.is_smoking:
        counts[Measure("smoking_status", MACRO_F1)] = [_status_counts(note) for note in notes]
    return System(name, scored, right, counts)


def _status_counts(note: ScoredNote) -> tuple[int, ...]:
    answer, predicted = note.status, note.verdicts["smoking_status"].value
    return tuple(
        int(holds)
        for status in STATUSES
        for holds in (answer == status == predicted, answer == status != predicted, answer != status == predicted)
    )


def _of_items(name: str, scored: ScoredItems) -> System:
    counts: dict[Measure, list[tuple[int, ...]]] = {}
    for kind in scored.scheme.labels:
        outcomes = ([verdict.outcome for verdict in note.verdicts if verdict.kind == kind] for note in scored.notes)
        by_note = [tuple(map(found.count, _OUTCOMES)) for found in outcomes]
        counts |= {Measure(kind, each): by_note for each in ("precision", "recall", "f1")}
    return System(name, scored, {ALL_ITEMS: [note.correct for note in scored.notes]}, counts)


def all_side_by_side(systems: Sequence[System], key: Key, groups: Sequence[str]) -> Table:
    """The rows of `evaluate --side-by-side` for each system, with the subgroups and a row for each whole note."""
    tables = [
        side_by_side(system.scored) if isinstance(system.scored, Scored) else items_side_by_side(system.scored)
        for system in systems
    ]
    ours = ["system", *(column for column in tables[0].columns if column not in key.groups)]
    # The key's own "system" or "weight" must not replace ours.
    copied = {f"key_{name}" if name in ours else name: name for name in (*key.groups, *groups) if name not in key.ids}

    def ids(row: Cells) -> tuple[str | None, ...]:
        return tuple(row.get(column) or None for column in key.ids)

    def rows() -> Iterator[Cells]:
        answers = {ids(answer.row): answer.row for answer in key.answers}
        for system, table in zip(systems, tables, strict=True):
            for row in (*_whole_notes(system, key), *table):
                answer = answers[ids(row)]
                yield {"system": system.name, **row} | {to: answer.get(name) for to, name in copied.items()}

    return Table("the side-by-side table", (*ours, *copied), rows())


def _whole_notes(system: System, key: Key) -> Iterator[Cells]:
    field = ALL_ITEMS if key.scheme.items else ALL_FIELDS
    for answer, right, weight in zip(key.answers, system.right[field], weights_of(key), strict=True):
        ids = {column: answer.row.get(column) for column in key.ids}
        yield ids | {"field": field, "verdict": "right" if right else "wrong", "weight": spelled(weight)}
