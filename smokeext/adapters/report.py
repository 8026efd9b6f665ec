"""One chest imaging report, read from Python."""

from dataclasses import asdict, dataclass, field
from datetime import date
from typing import Any

from smokeext.base.inputs import checked_date, checked_text
from smokeext.batch.readers import chest_reader
from smokeext.findings.graph import Graph
from smokeext.findings.record import TOPICS, Report
from smokeext.result.explanation import one_line, traced_sections
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import cell_text


@dataclass(frozen=True, slots=True)
class ChestReport:
    """What `read_report` returns."""

    record: Report
    graph: Graph = field(repr=False)
    _text: str = field(repr=False, compare=False)

    def explain(self, *, graph: bool = False) -> str:
        """The account that `smokeext explain --reader findings` prints: of the record, or else of the graph."""
        return "\n\n".join(map("\n".join, _graph_sections(self.graph) if graph else self._record_sections()))

    def to_dict(self, *, graph: bool = False) -> dict[str, Any]:
        """The same account as plain data, as `--json` prints it."""
        if not graph:
            trace = [asdict(entry) for entry in self.record.trace]
            return self.record.as_row() | {"review_flags": list(self.record.review_flags), "trace": trace}
        data = self.graph.as_data()
        for item, entity in zip(data["entities"], self.graph.entities, strict=True):
            item["rules"] = list(entity.rules)
        for item, relation in zip(data["relations"], self.graph.relations, strict=True):
            item["rule"] = relation.rule
        return data

    def _record_sections(self) -> list[list[str]]:
        headings = {
            topic: ", ".join(f"{name}: {cell_text(getattr(self.record, name)) or 'empty'}" for name in fields)
            for topic, fields in TOPICS.items()
        }
        flags = [[f"Review flags: {', '.join(self.record.review_flags)}"]] * bool(self.record.review_flags)
        return traced_sections(headings, self.record.trace, self._text) + flags


def _graph_sections(graph: Graph) -> list[list[str]]:
    names = [one_line(f"«{entity.text}» {entity.start}-{entity.end}") for entity in graph.entities]
    entities = [f"  {name} {e.label} [{' ← '.join(e.rules)}]" for name, e in zip(names, graph.entities, strict=True)]
    relations = [f"  {names[r.source]} {r.label} {names[r.target]} [{r.rule}]" for r in graph.relations]
    return [[f"Entities: {len(entities)}", *entities], [f"Relations: {len(relations)}", *relations]]


def read_report(text: str, *, note_date: str | date | None = None, extractor: Extractor | None = None) -> ChestReport:
    """Reads one chest imaging report. Pass an `extractor` for site rules or day-first dates.

    Raises NoteError where the text or the date cannot be used.
    """
    text, day = checked_text(text), checked_date(note_date)
    reader = chest_reader(extractor or Extractor())
    return ChestReport(reader.report(text, day), reader.graph(text), text)
