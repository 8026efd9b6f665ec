"""Draws a stratified sample of results in one pass, holding only the candidates in memory."""

import hashlib
import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text
from smokeext.tables.notes import Notes
from smokeext.tables.table import Cells, Table
from smokeext.validation.scoring.cells import read_cell, spelled, split_list
from smokeext.validation.scoring.key import ID_COLUMNS, SAMPLE_COLUMNS, id_of, naming_row
from smokeext.validation.scoring.verdicts import has_error

_FAILED = "error"
_FEWEST_IN_A_STRATUM = 2
_NOTE_COLUMNS = ("age", "sex", "note_date")


@dataclass(frozen=True, slots=True)
class Sample:
    rows: list[Cells]  # shuffled, so that a review that stops early is still a random sample
    drawn: dict[str, int]
    population: dict[str, int]


def draw(results: Table, size: int, seed: int) -> Sample:
    """Keep each stratum's lowest lottery tickets. A ticket depends on the seed and the ids, not on the row order."""
    if "smoking_status" not in results.columns:
        raise InputError(f"{results.name} has no smoking_status column; sample the output of `smokeext extract`")
    population: Counter[str] = Counter()
    candidates: defaultdict[str, list[tuple[int, int, Cells]]] = defaultdict(list)
    for number, row in enumerate(results, 1):
        if not any(identity(row)):
            with naming_row(results.name, number):
                raise InputError("it has no note_id or patient_id")
        stratum = _stratum(row)
        population[stratum] += 1
        keep = heapq.heappush if len(candidates[stratum]) < size else heapq.heappushpop
        keep(candidates[stratum], (-_ticket(f"draw {seed}", row), number, row))
    if not population:
        raise InputError(f"{results.name} has no rows")
    drawn = allocate(population, size)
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
    if len(set(map(identity, rows))) < len(rows):
        raise InputError(f"{results.name} has several rows with the same ids; give each note its own note_id")
    rows.sort(key=lambda row: _ticket(f"order {seed}", row))
    return Sample(rows, drawn, dict(sorted(population.items())))


def allocate(population: Mapping[str, int], size: int) -> dict[str, int]:
    """Share the sample by the square root of stratum size: rare strata are seen, and weights stay moderate."""
    drawn = {stratum: min(population[stratum], _FEWEST_IN_A_STRATUM) for stratum in sorted(population)}
    if size < (fewest := sum(drawn.values())):
        raise InputError(f"a sample of {size} cannot cover the {len(drawn)} strata; draw at least {fewest}")
    for _ in range(min(size, sum(population.values())) - fewest):
        unfilled = (stratum for stratum in drawn if drawn[stratum] < population[stratum])
        drawn[max(unfilled, key=lambda stratum: math.sqrt(population[stratum]) / (drawn[stratum] + 0.5))] += 1
    return drawn


def identity(row: Cells) -> tuple[str, ...]:
    return tuple(id_of(row, column) for column in ID_COLUMNS)


def _stratum(row: Cells) -> str:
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
        row |= {name: cell_text(getattr(note, name)) for name in _NOTE_COLUMNS}
        found[identity(row)] = row | {"progress_note": note.text}
    rows = [
        note | {column: drawn[column] for column in SAMPLE_COLUMNS}
        for drawn, note in zip(sample.rows, found.values(), strict=True)
        if note
    ]
    if absent := len(sample.rows) - len(rows):
        raise InputError(
            f"{notes.table.name} lacks {absent:,} of the sampled notes; give the notes that were extracted"
        )
    return Table("the sample", (*ID_COLUMNS, *_NOTE_COLUMNS, "progress_note", *SAMPLE_COLUMNS), rows)
