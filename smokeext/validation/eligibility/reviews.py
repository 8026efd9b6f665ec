"""Reads a reviewed sample of patients, and checks that it is still the sample that was drawn."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from smokeext.base.errors import InputError
from smokeext.tables.columns import find_column
from smokeext.tables.table import Cells
from smokeext.validation.eligibility.strata import REVIEWER_DECISION, STRATA, read_decision
from smokeext.validation.scoring.cells import read_cell
from smokeext.validation.scoring.key import id_of, naming_row
from smokeext.validation.scoring.sources import TableSource, open_rows

_DESIGN = ("sample_stratum", "stratum_size", "population_size")


class Reviewed(NamedTuple):
    patient_id: str
    stratum: str
    decision: str | None  # the reviewer's; None until there is one


@dataclass(frozen=True, slots=True)
class Review:
    guideline: str
    sizes: dict[str, int]  # the patients in each stratum
    patients: list[Reviewed]

    @property
    def reviewed(self) -> Counter[str]:
        return Counter(patient.stratum for patient in self.patients if patient.decision)


def load_review(sample: TableSource, decisions: "TableSource | None" = None) -> Review:
    needed = _DESIGN if decisions is not None else (*_DESIGN, REVIEWER_DECISION)
    name, rows = _by_patient(sample, "the sample", (*needed, "guideline"))
    decided_in, decided = name, rows
    if decisions is not None:
        decided_in, decided = _by_patient(decisions, "the decisions", [REVIEWER_DECISION])
        if strangers := len(decided.keys() - rows.keys()):
            raise InputError(
                f"{decided_in} has {strangers:,} patients who are not in {name}; "
                "a spreadsheet drops the leading zeros of an id unless its column is text"
            )
    found = dict(_decisions(decided_in, decided))
    if not any(found.values()):
        raise InputError(f"{decided_in} has nothing in its {REVIEWER_DECISION} column yet")
    sizes = _sizes(name, list(rows.values()))
    patients = [Reviewed(patient, _stratum(row), found.get(patient)) for patient, row in rows.items()]
    review = Review(id_of(next(iter(rows.values())), "guideline").lower(), sizes, patients)
    if unseen := [stratum for stratum in sizes if not review.reviewed[stratum]]:
        raise InputError(f"no patient of the stratum {unseen[0]} has been reviewed, so nothing can be estimated yet")
    return review


def _by_patient(source: TableSource, frame_name: str, needed: Sequence[str]) -> tuple[str, dict[str, Cells]]:
    rows: dict[str, Cells] = {}
    with open_rows(source, frame_name) as table:
        columns = {}
        for name in ("patient_id", *needed):
            if not (column := find_column(table.columns, name)):
                raise InputError(f"{table.name} has no {name} column; give what `smokeext sample --eligibility` wrote")
            columns[name] = column
        for number, row in enumerate(table, 1):
            with naming_row(table.name, number):
                if not (patient := id_of(row, "patient_id")) or patient in rows:
                    raise InputError("its patient_id is empty, or also in an earlier row")
            rows[patient] = {name: row.get(column) for name, column in columns.items()}
    return table.name, rows


def _decisions(name: str, rows: dict[str, Cells]) -> Iterator[tuple[str, str | None]]:
    for number, (patient, row) in enumerate(rows.items(), 1):
        with naming_row(name, number):
            decision = read_decision(row[REVIEWER_DECISION])
        yield patient, decision


def _sizes(name: str, rows: Sequence[Cells]) -> dict[str, int]:
    sizes: dict[str, int] = {}
    designs = set()
    for number, row in enumerate(rows, 1):
        with naming_row(name, number):
            size = _count(row, "stratum_size")
            designs.add((id_of(row, "guideline").lower(), _count(row, "population_size")))
            if sizes.setdefault(_stratum(row), size) != size or len(designs) > 1:
                raise InputError("its guideline or its sizes differ from an earlier row's, as if from another sample")
    if (total := sum(sizes.values())) != (population := _count(rows[0], "population_size")):
        raise InputError(
            f"{name}: its strata hold {total:,} patients, but it was drawn from {population:,}; "
            "keep the rows of every stratum"
        )
    if overfull := [stratum for stratum, count in Counter(map(_stratum, rows)).items() if count > sizes[stratum]]:
        raise InputError(f"{name} has more patients in the stratum {overfull[0]} than its stratum_size")
    return {stratum: sizes[stratum] for stratum in STRATA if stratum in sizes}


def _stratum(row: Cells) -> str:
    if (stratum := id_of(row, "sample_stratum").lower()) not in STRATA:
        raise InputError(f"sample_stratum must be one of {', '.join(STRATA)}")
    return stratum


def _count(row: Cells, column: str) -> int:
    value = read_cell(column, row[column])
    if not isinstance(value, float) or value < 1 or value != math.floor(value):
        raise InputError(f"{column} must be a whole number, 1 or more, with no separator")
    return int(value)
