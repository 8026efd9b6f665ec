"""Draws a stratified sample of results in one pass, holding only the candidates in memory."""

import hashlib
import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text
from smokeext.tables.notes import Note, Notes
from smokeext.tables.table import Cells, Table
from smokeext.validation.scoring.cells import read_cell, spelled, split_list
from smokeext.validation.scoring.key import ID_COLUMNS, SAMPLE_COLUMNS, id_of, naming_row
from smokeext.validation.scoring.verdicts import has_error

_FAILED = "error"
_FEWEST_IN_A_STRATUM = 2
NOTE_COLUMNS = (*ID_COLUMNS, "age", "sex", "note_date", "progress_note")


@dataclass(frozen=True, slots=True)
class Sample:
    rows: list[Cells]  # shuffled, so that a review that stops early is still a random sample
    drawn: dict[str, int]
    population: dict[str, int]


def draw(results: Table, size: int, seed: int) -> Sample:
    if "smoking_status" not in results.columns:
        raise InputError(f"{results.name} has no smoking_status column; sample the output of `smokeext extract`")
    sample = draw_strata(results, _stratum, size, seed)
    if len(set(map(identity, sample.rows))) < len(sample.rows):
        raise InputError(f"{results.name} has several rows with the same ids; give each note its own note_id")
    return sample


def draw_strata(
    table: Table,
    stratum_of: Callable[[Cells], str | None],
    size: int,
    seed: int,
    fixed: Mapping[str, int] | None = None,
) -> Sample:
    """Keep each stratum's lowest lottery tickets. A ticket depends on the seed and the ids, not on the row order."""
    population: Counter[str] = Counter()
    candidates: defaultdict[str, list[tuple[int, int, Cells]]] = defaultdict(list)
    for number, row in enumerate(table, 1):
        with naming_row(table.name, number):
            if (stratum := stratum_of(row)) is None:
                continue
        population[stratum] += 1
        keep = heapq.heappush if len(candidates[stratum]) < size else heapq.heappushpop
        keep(candidates[stratum], (-_ticket(f"draw {seed}", row), number, row))
    if not population:
        raise InputError(f"{table.name} has no rows")
    drawn = allocate(population, size, fixed or {})
    rows: list[Cells] = [
        {
            **row,
            "sample_stratum": stratum,
            "sample_weight": spelled(population[stratum] / count),
            "stratum_size": str(population[stratum]),
            "population_size": str(population.total()),
        }
        for stratum, count in drawn.items()
        for _, _, row in heapq.nlargest(count, candidates[stratum])
    ]
    rows.sort(key=lambda row: _ticket(f"order {seed}", row))
    return Sample(rows, drawn, dict(sorted(population.items())))


def allocate(population: Mapping[str, int], size: int, fixed: Mapping[str, int]) -> dict[str, int]:
    """Share the sample by the square root of stratum size: rare strata are seen, and weights stay moderate."""
    most = {stratum: min(count, fixed.get(stratum, count)) for stratum, count in sorted(population.items())}
    drawn = {
        stratum: count if stratum in fixed else min(count, _FEWEST_IN_A_STRATUM) for stratum, count in most.items()
    }
    if size < (fewest := sum(drawn.values())):
        raise InputError(f"a sample of {size} cannot cover the {len(drawn)} strata; draw at least {fewest}")
    for _ in range(min(size, sum(most.values())) - fewest):
        unfilled = (stratum for stratum in drawn if drawn[stratum] < most[stratum])
        drawn[max(unfilled, key=lambda stratum: math.sqrt(population[stratum]) / (drawn[stratum] + 0.5))] += 1
    return drawn


def identity(row: Cells) -> tuple[str, ...]:
    return tuple(id_of(row, column) for column in ID_COLUMNS)


def _stratum(row: Cells) -> str:
    if not any(identity(row)):
        raise InputError("it has no note_id or patient_id")
    status = read_cell("smoking_status", row.get("smoking_status"))
    if not isinstance(status, str) or has_error(row):
        return _FAILED
    return f"{status}_{'flagged' if split_list(row.get('review_flags')) else 'unflagged'}"


def _ticket(purpose: str, row: Cells) -> int:
    words = "\0".join((purpose, *identity(row)))
    return int.from_bytes(hashlib.blake2b(words.encode(errors="surrogatepass"), digest_size=8).digest())


def with_note_text(sample: Sample, notes: Notes) -> Table:
    """The sample as a table of notes: their text and weights, and none of the predictions."""
    found: dict[tuple[str, ...], Cells | None] = dict.fromkeys(map(identity, sample.rows))
    for note in notes:
        row: Cells = {"note_id": note.note_id, "patient_id": note.patient_id}
        if identity(row) not in found:
            continue
        if found[identity(row)]:
            raise InputError(f"{notes.table.name} has several notes with the same ids; give each its own note_id")
        found[identity(row)] = note_row(note)
    rows = [
        note | {column: drawn[column] for column in SAMPLE_COLUMNS}
        for drawn, note in zip(sample.rows, found.values(), strict=True)
        if note
    ]
    if absent := len(sample.rows) - len(rows):
        raise InputError(
            f"{notes.table.name} lacks {absent:,} of the sampled notes; give the notes that were extracted"
        )
    return Table("the sample", (*NOTE_COLUMNS, *SAMPLE_COLUMNS), rows)


def note_row(note: Note) -> Cells:
    return {name: cell_text(getattr(note, name)) for name in NOTE_COLUMNS[:-1]} | {"progress_note": note.text}
