"""A report's entities and relations, in the scheme of RadGraph-XL. Importing this module does not load spaCy."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

LABELS = (
    *("observation::present", "observation::absent", "observation::uncertain", "observation::measurement::present"),
    *("anatomy::present", "anatomy::absent", "anatomy::measurement::present"),
)
RELATIONS = MODIFY, LOCATED_AT, SUGGESTIVE_OF = "modify", "located_at", "suggestive_of"


@dataclass(frozen=True, slots=True)
class Entity:
    """The offsets index the report as given."""

    start: int
    end: int
    text: str = field(repr=False)
    label: str
    rules: tuple[str, ...]  # the row that gave the label, then the term and the modifier under it


class Relation(NamedTuple):
    """Its ends are indexes of entities."""

    source: int
    target: int
    label: str
    rule: str


@dataclass(frozen=True, slots=True)
class Graph:
    entities: tuple[Entity, ...]  # in the report's order
    relations: tuple[Relation, ...]

    def as_data(self) -> dict[str, list[dict[str, Any]]]:
        return {
            "entities": [{"start": e.start, "end": e.end, "text": e.text, "label": e.label} for e in self.entities],
            "relations": [{"from": r.source, "to": r.target, "label": r.label} for r in self.relations],
        }
