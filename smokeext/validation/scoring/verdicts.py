"""Joins predictions to the key and judges every field. All figures are counted from these verdicts."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from smokeext.base.errors import InputError
from smokeext.schema import CONFIDENCE, CONFIDENCE_LEVELS
from smokeext.tables.table import BadRow, Cells, Table
from smokeext.validation.scoring.cells import INVALID, FieldValue, is_null, split_list
from smokeext.validation.scoring.key import (
    ID_COLUMNS,
    Answer,
    Key,
    coverage_warnings,
    joining_columns,
    sampling_weights,
)
from smokeext.validation.scoring.records import RULE_COLUMNS
from smokeext.validation.scoring.schemes import Accepted, Scheme, predicted_value, prediction_column

NO_STATUS = "none"  # the confusion matrix's column for a missing, failed or invalid prediction
FAILURES = {
    "missing_prediction": "have no prediction",
    "failed_prediction": "have an error in place of a prediction",
    "malformed_row": "have a malformed prediction row",
    "conflicting_predictions": "have several predictions that differ",
}


@dataclass(frozen=True, slots=True)
class Verdict:
    accepted: Accepted
    written: str | None  # the system's cell, untouched
    value: FieldValue
    error: str | None  # the kind of error; None when right
    rule: str


@dataclass(frozen=True, slots=True)
class ScoredNote:
    answer: Cells
    verdicts: dict[str, Verdict]
    decisions: dict[str, Verdict]
    flags: tuple[str, ...]
    failure: str | None
    confidence: str | None
    weight: float = 1.0

    @property
    def correct(self) -> bool:
        return not any(verdict.error for verdict in self.verdicts.values())

    @property
    def status(self) -> str:
        return str(self.verdicts["smoking_status"].accepted)

    @property
    def predicted_status(self) -> str:
        value = self.verdicts["smoking_status"].value
        return value if isinstance(value, str) else NO_STATUS


@dataclass(frozen=True, slots=True)
class Scored:
    name: str
    key: Key
    joined_on: str
    notes: list[ScoredNote]
    raw_notes: list[ScoredNote]
    weights: list[float] | None
    has_flags: bool
    unmatched: int  # rows of the predictions that the key does not cover
    warnings: list[str]


def score(predictions: Table, key: Key) -> Scored:
    columns = predictions.columns
    if not any(prediction_column(field, columns) for field in key.scheme.fields):
        raise InputError(f"{predictions.name} has none of the scored columns, such as {key.scheme.fields[0]}")
    joined_on, matches, unmatched = joined(predictions, key)
    pairs = list(zip(key.answers, matches, strict=True))
    notes = [judge(answer, rows, key.scheme, columns) for answer, rows in pairs]
    raw_notes = [judge(answer, rows, key.scheme, columns, normalise=False) for answer, rows in pairs]
    weights = sampling_weights(key)
    warnings = failure_warnings([note.failure for note in notes], predictions.name)
    if absent := [field for field in key.scheme.fields if not prediction_column(field, columns)]:
        warnings.append(f"{predictions.name} has no column for {', '.join(absent)}, which counts as wrong")
    invalid = Counter(field for note in notes for field, verdict in note.verdicts.items() if verdict.value is INVALID)
    if invalid:
        cells = ", ".join(f"{field} ({count:,})" for field, count in invalid.items())
        warnings.append(f"{predictions.name} has values that cannot be read, which count as wrong, in {cells}")
    warnings += coverage_warnings(key, weights)
    has_flags = "review_flags" in columns
    return Scored(predictions.name, key, joined_on, notes, raw_notes, weights, has_flags, unmatched, warnings)


def judge(
    answer: Answer, rows: list[Cells], scheme: Scheme, columns: Collection[str], *, normalise: bool = True
) -> ScoredNote:
    """Judge the prediction rows that carry one answer's id: as a rule there is exactly one."""
    failure = failure_of(rows, [column for field in scheme.fields if (column := prediction_column(field, columns))])
    row = {} if failure else rows[0]

    def verdict(field: str) -> Verdict:
        accepted, column = answer.accepted[field], prediction_column(field, columns)
        if failure or column is None:
            return Verdict(accepted, None, None, failure or "missing_column", "")
        value = predicted_value(field, column, row.get(column), normalise=normalise)
        error = "invalid_value" if value is INVALID else accepted.error(value)
        return Verdict(accepted, row.get(column), value, error, row.get(rule_column(field)) or "")

    verdicts = {field: verdict(field) for field in scheme.fields}
    decisions = {name: verdict(name) for name in scheme.guidelines if name in columns}
    return ScoredNote(answer.row, verdicts, decisions, split_list(row.get("review_flags")), failure, _confidence(row))


def _confidence(row: Cells) -> str | None:
    """None also for what is no level of ours, such as another system's probability."""
    level = (row.get(CONFIDENCE) or "").strip().lower()
    return level if level in CONFIDENCE_LEVELS else None


def rule_column(field: str) -> str:
    if field == "smoking_status":
        return "status_rule"
    if field.startswith("pack_years"):
        return "pack_years_rule"
    return "quit_date_rule" if field.startswith("quit_") else RULE_COLUMNS.get(field, f"{field}_rule")


def failure_of(rows: list[Cells], scored: Sequence[str]) -> str | None:
    if not rows:
        return "missing_prediction"
    if any(isinstance(row, BadRow) for row in rows):
        return "malformed_row"
    if any(has_error(row) for row in rows):
        return "failed_prediction"
    differ = any(row.get(column) != rows[0].get(column) for row in rows[1:] for column in scored)
    return "conflicting_predictions" if differ else None


def failure_warnings(failures: Sequence[str | None], name: str) -> list[str]:
    counts = Counter(failures)
    return [
        f"{counts[kind]:,} of {len(failures):,} answers {words} in {name}, and count as wrong"
        for kind, words in FAILURES.items()
        if counts[kind]
    ]


def has_error(row: Cells) -> bool:
    cell = row.get("error")
    # Other systems write `false` or 0 in an error column to say that all went well.
    return not is_null(cell) and (cell or "").strip().lower() not in {"false", "0"}


def joined(predictions: Table, key: Key) -> tuple[str, list[list[Cells]], int]:
    """Stream the predictions once, keeping only the rows the key asks about: they may number millions."""
    wanted = {key.spelled_id(answer.row, column) for answer in key.answers for column in key.ids} - {""}
    present = [column for column in ID_COLUMNS if column in predictions.columns]
    if not present:
        raise InputError(f"{predictions.name} has no note_id or patient_id column")
    found: dict[str, dict[str, list[Cells]]] = {column: {} for column in present}
    filled, total = set(), 0
    for row in predictions:
        total += 1
        for column in present:
            identifier = key.spelled_id(row, column)
            if identifier and not isinstance(row, BadRow):
                filled.add(column)
            if identifier in wanted:
                found[column].setdefault(identifier, []).append(row)
    ours, theirs = joining_columns(key.ids, tuple(column for column in present if column in filled or not filled))
    matches = [found[theirs].get(identifier, []) for identifier in key.by_id(ours)]
    return ours, matches, total - sum(map(len, matches))
