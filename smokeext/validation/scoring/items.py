"""Answers that are sets of labelled spans, such as the entities and relations of a report."""

import json
import operator
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from smokeext.base.errors import InputError
from smokeext.findings.graph import LABELS, RELATIONS
from smokeext.intents.record import CATEGORIES, MODALITIES, REQUEST_INTENTS
from smokeext.tables.table import Cells


class Item(NamedTuple):
    """A span with its label. A relation has the span of its source, and both entities as its `ends`."""

    start: int
    end: int
    label: str
    ends: "tuple[Item, ...]" = ()
    values: tuple[str, ...] = ()  # of its scheme's fields

    def __str__(self) -> str:
        return " -> ".join(f"{end} {end.label}" for end in self.ends) or f"{self.start}-{self.end}"


# An action's category and span. The output of `actions` has the last three too, with other meanings.
SPAN_COLUMNS = ("category", "target_start", "target_end", "type", "start", "end")
Items: TypeAlias = dict[str, list[Item]]  # a note's items of each kind


@dataclass(frozen=True, slots=True)
class ItemScheme:
    name: str
    title: str  # completes "scored as"
    columns: tuple[str, ...]  # a table that has the first is of this scheme
    labels: Mapping[str, tuple[str, ...]]  # for each kind of item
    read: Callable[[Sequence[Cells]], Items]  # from the rows of one note; InputError where they are malformed
    fits: Callable[[Item, Item], bool] = operator.eq
    fields: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # scored on the items found, with their values
    many: bool = False  # each row is an item, so a note with none has no row

    def answers(self, rows: Sequence[Cells]) -> Items:
        """A prediction with a label of its own is only wrong, but in a key that is a mistake."""
        items = self.read(rows)
        for kind, labels in self.labels.items():
            if any(item.label not in labels for item in items[kind]):
                raise InputError(f"a label of the {kind} is not one of {', '.join(labels)}")
            for place, (name, values) in enumerate(self.fields.items()):
                if any(item.values[place] not in values for item in items[kind]):
                    raise InputError(f"{name} must be one of {', '.join(values)}")
        return items


def _graph(rows: Sequence[Cells]) -> Items:
    entities = [Item(*each) for each in _listed(rows[0], "entities", "start", "end")]
    if any(entity.start >= entity.end for entity in entities):
        raise InputError("an entity must end after its start")
    relations = []
    for source, target, label in _listed(rows[0], "relations", "from", "to"):
        if max(source, target) >= len(entities):
            raise InputError("a relation's from and to must be places in the list of entities, counted from 0")
        ends = entities[source], entities[target]
        relations.append(Item(ends[0].start, ends[0].end, label, ends))
    return {"entities": sorted(set(entities)), "relations": sorted(set(relations))}


def _listed(row: Cells, column: str, first: str, second: str) -> list[tuple[int, int, str]]:
    with suppress(ValueError, TypeError, KeyError, AttributeError, RecursionError):
        if isinstance(items := json.loads(row.get(column) or ""), list):
            return [(_whole(item[first]), _whole(item[second]), item["label"].strip().lower()) for item in items]
    raise InputError(f"{column} must be a JSON list whose items have a label and whole numbers {first} and {second}")


def _whole(number: object) -> int:
    # The reader of JSON files hands on numbers as text.
    if not (digits := str(number).removesuffix(".0")).isdecimal():
        raise ValueError
    return int(digits)


def _actions(rows: Sequence[Cells]) -> Items:
    """A row with no span and no category stands for a note with no action."""
    items = []
    for row in rows:
        kind, offsets = "category" if "category" in row else "type", "target_" * ("target_start" in row)
        names = kind, f"{offsets}start", f"{offsets}end"
        category, start, end = (row.get(name) for name in names)
        if category or start or end:
            try:
                span = _whole(start), _whole(end)
            except ValueError:
                raise InputError(f"{names[1]} and {names[2]} must be whole numbers") from None
            if span[0] >= span[1]:
                raise InputError("a target must end after its start")
            values = [
                (cell or "").strip().lower() for cell in (category, row.get("request_intent"), row.get("modality"))
            ]
            items.append(Item(*span, values[0], (), tuple(values)))
    return {"actions": sorted(items)}


def _overlaps(first: Item, second: Item) -> bool:
    return first.start < second.end and second.start < first.end


ITEM_SCHEMES = (
    ItemScheme(
        "intents",
        "planned actions",
        ("request_intent", "modality"),
        {"actions": CATEGORIES},
        _actions,
        _overlaps,
        {"category": CATEGORIES, "request_intent": REQUEST_INTENTS, "modality": MODALITIES},
        many=True,
    ),
    ItemScheme("graphs", "graphs", ("entities", "relations"), {"entities": LABELS, "relations": RELATIONS}, _graph),
)


def item_scheme_of(columns: Collection[str]) -> ItemScheme | None:
    return next((scheme for scheme in ITEM_SCHEMES if scheme.columns[0] in columns), None)
