"""What differs between two tables of results for the same notes. It needs no answer key."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from smokeext.base.errors import InputError
from smokeext.result.history import TEN_FIELDS
from smokeext.screening.stored import StoredResults
from smokeext.tables.cells import cell_text
from smokeext.tables.columns import NoteColumns, find_column
from smokeext.tables.table import BadRow, Cells, Table
from smokeext.validation.scoring.cells import INVALID, read_cell, spelled
from smokeext.validation.scoring.items import ItemScheme, item_scheme_of
from smokeext.validation.scoring.key import ID_COLUMNS, id_of
from smokeext.validation.scoring.layout import page, table
from smokeext.validation.scoring.records import FIELD_KINDS, record_kind_of
from smokeext.validation.scoring.sources import TableSource, open_rows
from smokeext.validation.scoring.verdicts import rule_column

CHANGE_COLUMNS = ("note_id", "patient_id", "note_date", "field", "first", "second", "first_rule", "second_rule")
_SMOKING_BESIDES = ("status_reason", "quit_date_earliest", "quit_date_latest", "review_flags")
_Key = tuple[str | None, str | None, str | None, int]


class _Layout(NamedTuple):
    """The fields that are compared, for one reader's results."""

    answers: tuple[str, ...]
    besides: tuple[str, ...] = ()

    @property
    def held(self) -> tuple[str, ...]:
        return "note_date", *self.answers, *self.besides, *dict.fromkeys(map(_rule_column, self.answers))


class _Results(NamedTuple):
    name: str
    layout: _Layout
    columns: frozenset[str]
    rulesets: set[str]
    rows: dict[_Key, tuple[str | None, ...]]


class Changes:
    """Notes are paired by their ids. Those that share their ids, or have none, are paired by date and then in order."""

    def __init__(self, first: TableSource, second: TableSource) -> None:
        self._first, self._second = _read(first, "the first DataFrame"), _read(second, "the second DataFrame")
        self._layout = layout = self._first.layout
        if layout != self._second.layout:
            raise InputError(f"{self._first.name} and {self._second.name} hold results of different kinds")
        shared = self._first.columns & self._second.columns
        self._fields = [*layout.answers, *(name for name in layout.besides if name in shared)]
        self._paired = [key for key in self._first.rows if key in self._second.rows]
        if self._first.rows and self._second.rows and not self._paired:
            raise InputError(f"{self._first.name} and {self._second.name} have no note in common, by their ids")

    def _differing(self) -> Iterator[tuple[_Key, Cells, Cells, list[str]]]:
        for key in self._paired:
            if (values := self._first.rows[key]) != (others := self._second.rows[key]):
                one, other = (dict(zip(self._layout.held, row, strict=True)) for row in (values, others))
                yield key, one, other, [name for name in self._fields if one[name] != other[name]]

    def figures(self) -> dict[str, Any]:
        fields, statuses, changed = Counter(dict.fromkeys(self._fields, 0)), Counter[tuple[str, ...]](), 0
        for _, one, other, names in self._differing():
            fields.update(names)
            changed += not set(names).isdisjoint(self._layout.answers)
            if "smoking_status" in names:
                statuses[tuple(row["smoking_status"] or "error" for row in (one, other))] += 1
        return {
            "first": self._first.name,
            "second": self._second.name,
            "first_rulesets": sorted(self._first.rulesets),
            "second_rulesets": sorted(self._second.rulesets),
            "n": len(self._paired),
            "changed": changed,
            "only_first": len(self._first.rows) - len(self._paired),
            "only_second": len(self._second.rows) - len(self._paired),
            "fields": dict(fields),
            "statuses": [{"first": a, "second": b, "notes": count} for (a, b), count in statuses.most_common()],
        }

    def table(self) -> Table:
        """A row for each field that differs, and one, with the field `note`, for each note that one side lacks."""
        return Table(
            "the changes", CHANGE_COLUMNS, (dict(zip(CHANGE_COLUMNS, row, strict=True)) for row in self._rows())
        )

    def _rows(self) -> Iterator[tuple[str | None, ...]]:
        for key, one, other, names in self._differing():
            for name in names:
                rule = _rule_column(name)
                yield *key[:2], one["note_date"], name, one[name], other[name], one.get(rule), other.get(rule)
        sides = ((self._first, self._second, ("present", "absent")), (self._second, self._first, ("absent", "present")))
        for own, others, states in sides:
            for key in (key for key in own.rows if key not in others.rows):
                yield *key[:2], own.rows[key][0], "note", *states, None, None


def _rule_column(field: str) -> str:
    return rule_column("smoking_status" if field == "status_reason" else field)


def _stored(rows: Table) -> tuple[_Layout, Iterable[Mapping[str, Any]]]:
    if find_column(rows.columns, "smoking_status"):
        return _Layout((*TEN_FIELDS, "error"), _SMOKING_BESIDES), StoredResults(rows, NoteColumns(), day_first=False)
    if items := item_scheme_of(rows.columns):
        return _Layout((*items.columns, "error")), (_with_items(_respelled(row), items) for row in rows)
    if record := record_kind_of(rows.columns):
        return _Layout((*record.fields, "error"), ("review_flags",)), map(_respelled, rows)
    raise InputError(f"{rows.name}: these are no results, since there is no column smoking_status, exam or entities")


def _respelled(row: Cells) -> Cells:
    """So that 12.0 and 12, or TRUE and true, are no change."""
    values = {field: read_cell(field, row[field]) for field in FIELD_KINDS.keys() & row.keys()}
    cells = {field: spelled(value) for field, value in values.items() if value is not INVALID}
    ids = {column: id_of(row, column) or None for column in (*ID_COLUMNS, "note_date")}
    return row | cells | ids | ({"error": row.code} if isinstance(row, BadRow) else {})


def _with_items(row: Cells, scheme: ItemScheme) -> Cells:
    """So that the order of the items is no change."""
    try:
        items = scheme.read([row])
    except InputError:
        return row | dict.fromkeys(scheme.labels) | {"error": row.get("error") or "malformed_row"}
    return row | {kind: "; ".join(f"{item} {item.label}" for item in found) for kind, found in items.items()}


def _read(source: TableSource, frame_name: str) -> _Results:
    with open_rows(source, frame_name, keep_bad_rows=True) as rows:
        layout, stored = _stored(rows)
        results, held = _Results(rows.name, layout, frozenset(rows.columns), set(), {}), layout.held
        seen: Counter[tuple[str | None, ...]] = Counter()
        shared: dict[tuple[str | None, ...], tuple[str | None, ...]] = {}  # most notes have the same few answers
        for row in stored:
            identity = row["note_id"], row["patient_id"], None if row["note_id"] else row["note_date"]
            seen[identity] += 1
            values = tuple(cell_text(row.get(name)) for name in held)
            results.rows[*identity, seen[identity]] = shared.setdefault(values, values)
            results.rulesets.update(filter(None, [row.get("ruleset")]))
        return results


def changes_text(figures: dict[str, Any]) -> str:
    sides = (
        f"{side.title()}: {figures[side]}{''.join(f' ({name})' for name in figures[f'{side}_rulesets'][:3])}."
        for side in ("first", "second")
    )
    parts = [
        "\n".join(
            [*sides, f"The answers differ in {figures['changed']:,} of the {figures['n']:,} notes that both have."]
        ),
        table(("Field", "notes that differ"), [(name, f"{count:,}") for name, count in figures["fields"].items()]),
    ]
    if moves := [(f"{move['first']} to {move['second']}", f"{move['notes']:,}") for move in figures["statuses"]]:
        parts.append(table(("Status", "notes"), moves))
    lone = [
        f"{figures[f'only_{side}']:,} notes are only in the {side}"
        for side in ("first", "second")
        if figures[f"only_{side}"]
    ]
    return page(parts, lone)
