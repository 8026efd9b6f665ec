"""One row for each note and field, from which every figure can be counted again."""

from collections.abc import Iterator

from smokeext.tables.table import Cells, Table
from smokeext.validation.scoring.cells import spelled
from smokeext.validation.scoring.verdicts import Scored

_FIELD_COLUMNS = ("field", "answer", "prediction", "raw_prediction", "verdict", "raw_verdict", "error_kind", "rule")


def side_by_side(scored: Scored) -> Table:
    columns = (*scored.key.ids, *_FIELD_COLUMNS, "review_flags", "weight", *scored.key.groups)
    return Table("the side-by-side table", columns, _rows(scored))


def _rows(scored: Scored) -> Iterator[Cells]:
    weights = scored.weights or [1.0] * len(scored.notes)
    for note, raw_note, weight in zip(scored.notes, scored.raw_notes, weights, strict=True):
        raw_verdicts = raw_note.verdicts | raw_note.decisions
        for field, verdict in (note.verdicts | note.decisions).items():
            row = {
                **{column: note.answer.get(column) for column in (*scored.key.ids, *scored.key.groups)},
                "field": field,
                "answer": str(verdict.accepted),
                "prediction": spelled(verdict.value),
                "raw_prediction": verdict.written,
                "verdict": "wrong" if verdict.error else "right",
                "raw_verdict": "wrong" if raw_verdicts[field].error else "right",
                "error_kind": verdict.error,
                "rule": verdict.rule,
                "review_flags": ";".join(note.flags),
                "weight": spelled(weight),
            }
            yield {column: cell or None for column, cell in row.items()}
