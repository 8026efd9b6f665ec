"""The answer key: checked in full before anything is scored, because a misread key spoils every figure."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from smokeext.base.errors import InputError
from smokeext.tables.table import Cells, Table
from smokeext.validation.scoring.cells import is_null, read_cell
from smokeext.validation.scoring.schemes import WRIGHT, Accepted, Scheme, scheme_for

ID_COLUMNS = ("note_id", "patient_id")
GROUP_COLUMNS = ("condition", "challenge_tags", "note_format")
SAMPLE_COLUMNS = ("sample_stratum", "sample_weight", "stratum_size", "population_size")


@dataclass(frozen=True, slots=True)
class Answer:
    row: Cells
    accepted: dict[str, Accepted]
    more: tuple[Cells, ...] = ()  # the note's further rows, where each is an item

    @property
    def rows(self) -> list[Cells]:
        return [self.row, *self.more]


@dataclass(frozen=True, slots=True)
class Key:
    name: str
    scheme: Scheme
    ids: tuple[str, ...]  # the id columns that hold something
    groups: tuple[str, ...]
    answers: list[Answer]

    def spelled_id(self, row: Cells, column: str) -> str:
        """Another table's id as this key spells it: the benchmark's notes, read from a folder above, have paths."""
        identifier = id_of(row, column)
        return identifier.rpartition("/")[2] if self.scheme.name == WRIGHT else identifier

    def by_id(self, column: str) -> dict[str, Answer]:
        """The answers, in order, by an id that must tell them apart."""
        found: dict[str, Answer] = {}
        for number, answer in enumerate(self.answers, 1):
            with naming_row(self.name, number):
                if not (identifier := self.spelled_id(answer.row, column)):
                    raise InputError(f"{column} is empty")
                if identifier in found:
                    advice = "; give both files a note_id column" if column == "patient_id" else ""
                    raise InputError(f"its {column} is also in an earlier row{advice}")
            found[identifier] = answer
        return found


def read_key(table: Table) -> Key:
    scheme = scheme_for(table.columns, table.name)
    answers = []
    for number, row in enumerate(table, 1):
        with naming_row(table.name, number):
            answers.append(Answer(row, scheme.accepted(row)))
    if not answers:
        raise InputError(f"{table.name} has no answers")
    ids = tuple(column for column in ID_COLUMNS if any(id_of(answer.row, column) for answer in answers))
    if not ids:
        raise InputError(f"{table.name} has no note_id or patient_id")
    groups = [column for column in GROUP_COLUMNS if column in table.columns]
    if scheme.items and scheme.items.many:
        answers = _by_note(answers, ids[0], table.name)
        groups = [column for column in groups if column != "condition"]  # an action's condition is words of its note
    return Key(table.name, scheme, ids, tuple(groups), answers)


def _by_note(answers: list[Answer], column: str, source: str) -> list[Answer]:
    notes: defaultdict[str, list[Cells]] = defaultdict(list)
    for number, answer in enumerate(answers, 1):
        with naming_row(source, number):
            if not (identifier := id_of(answer.row, column)):
                raise InputError(f"{column} is empty")
        notes[identifier].append(answer.row)
    return [Answer(first, {}, tuple(more)) for first, *more in notes.values()]


def with_notes_of(key: Key, rows: Iterable[Cells]) -> Key:
    """Where each row is an item, a note that only the other side has is one with no item in the key."""
    rows = list(rows)
    held = tuple(column for column in ID_COLUMNS if any(id_of(row, column) for row in rows))
    ours, theirs = joining_columns(key.ids, held or key.ids)
    known = {id_of(answer.row, ours) for answer in key.answers} | {""}
    added = [name for name in dict.fromkeys(id_of(row, theirs) for row in rows) if name not in known]
    return replace(key, answers=key.answers + [Answer({ours: name}, {}) for name in added])


def id_of(row: Cells, column: str) -> str:
    return (row.get(column) or "").strip()


def joining_columns(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, str]:
    """The id that both have, note_id for choice; failing that, the one id that each has."""
    shared = next((column for column in ID_COLUMNS if column in first and column in second), None)
    return (shared, shared) if shared else (first[0], second[0])


def sampling_weights(key: Key) -> list[float] | None:
    """How many notes of the population each answer stands for, if the key is a drawn sample.

    The weight of a stratum's unreviewed notes is spread over its reviewed ones.
    """
    rows = [answer.row for answer in key.answers]
    if all(is_null(row.get("sample_weight")) for row in rows):
        return None
    weights, sizes = [], []
    reviewed: defaultdict[str | None, float] = defaultdict(float)
    for number, row in enumerate(rows, 1):
        with naming_row(key.name, number):
            weights.append(_positive(row, "sample_weight"))
            sizes.append(None if is_null(row.get("stratum_size")) else _positive(row, "stratum_size"))
        reviewed[row.get("sample_stratum")] += weights[-1]
    return [
        weight if size is None else size * (weight / reviewed[row.get("sample_stratum")])
        for row, weight, size in zip(rows, weights, sizes, strict=True)
    ]


def coverage_warnings(key: Key, weights: list[float] | None) -> list[str]:
    population = read_cell("population_size", key.answers[0].row.get("population_size"))
    if weights is None or not isinstance(population, float) or math.isclose(sum(weights), population, abs_tol=0.5):
        return []
    return [
        f"the reviewed notes stand for {sum(weights):,.0f} notes, but the sample was drawn from {population:,.0f}: "
        "the estimates leave out any stratum that has no reviewed note"
    ]


@contextmanager
def naming_row(source: str, number: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}, data row {number}: {error}") from None


def _positive(row: Cells, column: str) -> float:
    value = read_cell(column, row.get(column))
    if not isinstance(value, float) or value <= 0:
        raise InputError(f"{column} must be a positive number")
    return value
