"""Each system's confusion matrix, for a field that is a category."""

from collections import defaultdict
from typing import NamedTuple

from smokeext.base.errors import InputError
from smokeext.validation.paper.scores import Scores
from smokeext.validation.paper.systems import weights_of
from smokeext.validation.scoring.cells import CATEGORIES, INVALID, spelled
from smokeext.validation.scoring.records import FIELD_KINDS
from smokeext.validation.scoring.verdicts import FAILURES, Scored, Verdict

_EMPTY, _UNUSABLE = "(empty)", "(unusable)"


class Confusions(NamedTuple):
    field: str
    answers: list[str]
    predictions: list[str]
    notes: dict[str, list[list[float]]]  # for each system, by answer and then prediction
    is_weighted: bool


def confusions(scores: Scores, field: str | None) -> Confusions:
    kinds = {name: CATEGORIES.get(name) or FIELD_KINDS.get(name) for name in scores.key.scheme.fields}
    categories = {name: kind for name, kind in kinds.items() if isinstance(kind, tuple)}
    if not categories:
        raise InputError(f"{scores.key.name} has no field that is a category, so there is no confusion matrix")
    field = field or next(iter(categories))
    if field not in categories:
        raise InputError(f"there is no confusion matrix for {field!r}; choose from {', '.join(categories)}")
    cells: dict[tuple[str, str, str], float] = defaultdict(float)
    weights = weights_of(scores.key)
    for system in scores.systems:
        assert isinstance(system.scored, Scored)  # a key of items has no categories
        for note, weight in zip(system.scored.notes, weights, strict=True):
            verdict = note.verdicts[field]
            cells[system.name, str(verdict.accepted) or _EMPTY, _predicted(verdict)] += weight
    seen = {label for _, *labels in cells for label in labels}
    answers = [*categories[field], *[_EMPTY] * (_EMPTY in seen)]
    predictions = [*answers, *[_UNUSABLE] * (_UNUSABLE in seen)]
    notes = {
        system.name: [[cells[system.name, answer, predicted] for predicted in predictions] for answer in answers]
        for system in scores.systems
    }
    return Confusions(field, answers, predictions, notes, set(weights) != {1})


def _predicted(verdict: Verdict) -> str:
    if verdict.value is INVALID or verdict.error in {*FAILURES, "missing_column"}:
        return _UNUSABLE
    return spelled(verdict.value) or _EMPTY
