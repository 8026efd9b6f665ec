"""One row for each subgroup, measure and system: its score, and its test against the baseline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from smokeext.base.errors import InputError
from smokeext.schema import STATUSES
from smokeext.validation.paper.paired import f1_test, holm
from smokeext.validation.paper.subgroups import Subgroup, grouping_columns, subgroups
from smokeext.validation.paper.systems import ACCURACY, MACRO_F1, Measure, System, load_system, weights_of
from smokeext.validation.scoring.key import Key
from smokeext.validation.scoring.sources import TableSource, key_covering, load_key
from smokeext.validation.scoring.statistics import (
    Estimate,
    ItemCounts,
    item_scores,
    macro_f1,
    mcnemar,
    paired_difference,
    share,
)
from smokeext.validation.scoring.verdicts import Scored

ScoreRow: TypeAlias = dict[str, Any]

SCORE_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("by", "subgroup", "field", "measure", "system"), str),
    **dict.fromkeys(("count", "n"), int),
    **dict.fromkeys(("value", "low", "high"), float),
    "baseline": str,
    **dict.fromkeys(("only_system", "only_baseline"), int),
    **dict.fromkeys(("difference", "difference_low", "difference_high", "p", "p_holm"), float),
}


@dataclass(frozen=True, slots=True)
class Scores:
    key: Key
    systems: list[System]
    baseline: str
    groups: list[str]  # what the subgroups are made by
    rows: list[ScoreRow]

    @property
    def warnings(self) -> list[str]:
        return list(dict.fromkeys(warning for system in self.systems for warning in system.scored.warnings))


def score_systems(
    sources: Mapping[str, TableSource],
    answers: TableSource,
    baseline: str | None = None,
    by: Sequence[str] | None = None,
    fields: Sequence[str] | None = None,
) -> Scores:
    if not sources:
        raise InputError("give at least one system to score")
    baseline = next(iter(sources)) if baseline is None else baseline
    if baseline not in sources:
        raise InputError(f"the baseline {baseline!r} is none of the systems: {', '.join(sources)}")
    key = key_covering(load_key(answers), sources.values())
    groups, weights = grouping_columns(key, by), weights_of(key)
    systems = [load_system(name, source, key) for name, source in sources.items()]
    against = next(system for system in systems if system.name == baseline)
    measures = _chosen(systems, fields)
    rows = [
        _row(system, against, measure, subgroup, weights)
        for subgroup in subgroups(key, groups)
        # Every field in every subgroup would be hundreds of tests, so those are given only for fields asked for.
        for measure in (measures if fields or not subgroup.by else measures[:1])
        for system in systems
        if measure in system.measures
    ]
    tested = [row for row in rows if row["p"] is not None]
    for row, adjusted in zip(tested, holm([row["p"] for row in tested]), strict=True):
        row["p_holm"] = adjusted
    return Scores(key, systems, baseline, groups, rows)


def _chosen(systems: Sequence[System], fields: Sequence[str] | None) -> list[Measure]:
    measures = list(dict.fromkeys(measure for system in systems for measure in system.measures))
    known = list(dict.fromkeys(measure.field for measure in measures))
    if unknown := [field for field in fields or () if field not in known]:
        raise InputError(f"there is no field {unknown[0]!r} to score; choose from {', '.join(known)}")
    return [measure for field in dict.fromkeys(fields or known) for measure in measures if measure.field == field]


def _row(system: System, baseline: System, measure: Measure, subgroup: Subgroup, weights: list[float]) -> ScoreRow:
    places = subgroup.places
    row: ScoreRow = dict.fromkeys(SCORE_COLUMNS)
    row.update(by=subgroup.by, subgroup=subgroup.name, field=measure.field, measure=measure.name, system=system.name)
    row.update(_score(system, measure, places, weights), n=len(places))
    if system is not baseline and measure in baseline.measures and measure.name not in {"precision", "recall"}:
        row.update(_test(system, baseline, measure, places, weights), baseline=baseline.name)
    return row


def _score(system: System, measure: Measure, places: Sequence[int], weights: list[float]) -> Mapping[str, object]:
    if measure.name == ACCURACY:
        found = share((system.right[measure.field][place], weights[place]) for place in places)
        return {"count": found["count"], "value": found["share"], "low": found["low"], "high": found["high"]}
    if measure.name == MACRO_F1 and isinstance(system.scored, Scored):
        notes = system.scored.notes
        return macro_f1(((notes[at].status, notes[at].predicted_status, weights[at]) for at in places), STATUSES)
    return item_scores(_weighted(system, measure, places, weights))[measure.name]


def _test(system: System, baseline: System, measure: Measure, places: Sequence[int], weights: list[float]) -> ScoreRow:
    if measure.name != ACCURACY:
        difference, p = f1_test(*(_weighted(each, measure, places, weights) for each in (system, baseline)))
        return _difference(difference) | {"p": p}
    ours, theirs = system.right[measure.field], baseline.right[measure.field]
    outcomes = [(ours[place], theirs[place], weights[place]) for place in places]
    only_system = [weight for one, other, weight in outcomes if one and not other]
    only_baseline = [weight for one, other, weight in outcomes if other and not one]
    return _difference(paired_difference(outcomes)) | {
        "only_system": len(only_system),
        "only_baseline": len(only_baseline),
        "p": mcnemar(only_system, only_baseline),
    }


def _weighted(system: System, measure: Measure, places: Sequence[int], weights: list[float]) -> ItemCounts:
    return [[count * weights[place] for count in system.counts[measure][place]] for place in places]


def _difference(found: Estimate) -> ScoreRow:
    return {"difference": found["value"], "difference_low": found["low"], "difference_high": found["high"]}
