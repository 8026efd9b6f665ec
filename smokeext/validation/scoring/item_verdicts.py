"""Pairs each note's predicted items with those of the key."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from smokeext.base.errors import InputError
from smokeext.tables.table import Cells, Table
from smokeext.validation.scoring.items import Item, Items, ItemScheme
from smokeext.validation.scoring.key import Key, coverage_warnings, sampling_weights
from smokeext.validation.scoring.verdicts import failure_of, failure_warnings, joined

RIGHT, MISSED, UNSUPPORTED = "right", "missed", "unsupported"


class ItemVerdict(NamedTuple):
    kind: str
    item: Item
    outcome: str  # right, missed (only in the key) or unsupported (only predicted)
    match: Item | None = None  # the predicted item, where one was found

    @property
    def is_exact(self) -> bool:
        return self.match is not None and self.match.values == self.item.values


class ItemNote(NamedTuple):
    answer: Cells
    verdicts: list[ItemVerdict]
    failure: str | None
    weight: float = 1.0

    @property
    def correct(self) -> bool:
        return not self.failure and all(verdict.is_exact for verdict in self.verdicts)


@dataclass(frozen=True, slots=True)
class ScoredItems:
    name: str
    key: Key
    scheme: ItemScheme
    joined_on: str
    notes: list[ItemNote]
    unmatched: int
    warnings: list[str]


def score_items(predictions: Table, key: Key, scheme: ItemScheme) -> ScoredItems:
    if absent := [column for column in scheme.columns if column not in predictions.columns]:
        raise InputError(f"{predictions.name} has no {' or '.join(absent)}, so it holds no {scheme.title}")
    if scheme.many and {"target", "declined"} <= set(predictions.columns) and "category" not in predictions.columns:
        raise InputError(f"{predictions.name} has no category; write it with smokeext actions --all")
    joined_on, matches, unmatched = joined(predictions, key)
    weights = sampling_weights(key)
    notes = []
    for answer, rows, weight in zip(key.answers, matches, weights or [1.0] * len(matches), strict=True):
        failure = failure_of(rows, () if scheme.many else scheme.columns) if rows or not scheme.many else None
        try:
            predicted = {} if failure else scheme.read(rows)
        except InputError:
            failure, predicted = "malformed_row", {}
        verdicts = list(item_verdicts(scheme.answers(answer.rows), predicted, scheme))
        notes.append(ItemNote(answer.row, verdicts, failure, weight))
    warnings = [*failure_warnings([note.failure for note in notes], predictions.name), *coverage_warnings(key, weights)]
    if added := sum(len(answer.row) == 1 for answer in key.answers):
        warnings.append(f"{added:,} notes have no row in {key.name}, and were taken to have no {scheme.title}")
    return ScoredItems(predictions.name, key, scheme, joined_on, notes, unmatched, warnings)


def item_verdicts(answers: Items, predicted: Items, scheme: ItemScheme) -> Iterator[ItemVerdict]:
    """A predicted item answers for one item of the key at most."""
    for kind, items in answers.items():
        unused = list(predicted.get(kind, ()))
        for item in items:
            match = next((other for other in unused if scheme.fits(item, other)), None)
            if match:
                unused.remove(match)
            yield ItemVerdict(kind, item, RIGHT if match else MISSED, match)
        yield from (ItemVerdict(kind, item, UNSUPPORTED) for item in unused)


def items_side_by_side(scored: ScoredItems) -> Table:
    """One row for each item of either side. It gives offsets, and no words."""

    def rows() -> Iterator[Cells]:
        for note in scored.notes:
            ids = {column: note.answer.get(column) for column in scored.key.ids}
            for one in note.verdicts:
                kind, item, outcome, match = one
                verdict = {"verdict": "right" if one.is_exact else "wrong", "weight": f"{note.weight:.15g}"}
                pairs = zip(scored.scheme.fields, item.values, match.values, strict=True) if match else ()
                wrong = ";".join(f"wrong_{name}" for name, ours, theirs in pairs if ours != theirs)
                error = wrong or None if match else note.failure or outcome
                yield ids | {"field": kind, "label": item.label, "span": str(item), "error_kind": error} | verdict

    columns = (*scored.key.ids, "field", "label", "span", "verdict", "error_kind", "weight")
    return Table("the side-by-side table", columns, rows())
