"""How far two reviewers agree, and the settling of their disagreements."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from smokeext.base.errors import InputError
from smokeext.tables.table import Cells, Table
from smokeext.validation.scoring.cells import FieldValue, spelled
from smokeext.validation.scoring.figures import Figures
from smokeext.validation.scoring.key import (
    GROUP_COLUMNS,
    SAMPLE_COLUMNS,
    Key,
    id_of,
    joining_columns,
    naming_row,
    with_notes_of,
)
from smokeext.validation.scoring.layout import decimal, interval, page, share_cells, table
from smokeext.validation.scoring.schemes import WRIGHT, Scheme, answer_value
from smokeext.validation.scoring.statistics import kappa, share

_CARRIED_COLUMNS = ("age", "sex", "note_date", *GROUP_COLUMNS, *SAMPLE_COLUMNS)


@dataclass(frozen=True, slots=True)
class PairedReviews:
    """The notes that both reviewers labelled."""

    first: Key
    second: Key
    id_column: str
    fields: tuple[str, ...]
    pairs: dict[str, tuple[Cells, Cells]]

    def values(self, identifier: str, field: str) -> tuple[FieldValue, FieldValue]:
        first, second = self.pairs[identifier]
        return answer_value(field, first.get(field)), answer_value(field, second.get(field))

    def disputed(self, identifier: str) -> list[str]:
        return [field for field in self.fields if not _agree(self.first.scheme, *self.values(identifier, field))]


def pair_reviews(first: Key, second: Key) -> PairedReviews:
    for key in (first, second):
        if key.scheme.name == WRIGHT:
            raise InputError(f"{key.name} holds accepted ranges, not one reviewer's answers")
    if first.scheme.name != second.scheme.name:
        raise InputError(f"{first.name} and {second.name} hold answers of different kinds")
    if first.scheme.items and first.scheme.items.many:
        first = with_notes_of(first, [answer.row for answer in second.answers])
        second = with_notes_of(second, [answer.row for answer in first.answers])
    ours, theirs = joining_columns(first.ids, second.ids)
    others = second.by_id(theirs)
    pairs = {name: (answer.row, others[name].row) for name, answer in first.by_id(ours).items() if name in others}
    if not pairs:
        raise InputError(f"{first.name} and {second.name} have no {ours} in common")
    fields = tuple(field for field in first.scheme.fields if field in second.scheme.fields)
    return PairedReviews(first, second, ours, fields, pairs)


def pairing_figures(reviews: PairedReviews) -> Figures:
    return {
        "n": len(reviews.pairs),
        "joined_on": reviews.id_column,
        "only_first": len(reviews.first.answers) - len(reviews.pairs),
        "only_second": len(reviews.second.answers) - len(reviews.pairs),
    }


def agreement_figures(reviews: PairedReviews) -> Figures:
    return {
        **pairing_figures(reviews),
        "all_fields": share((not reviews.disputed(identifier), 1.0) for identifier in reviews.pairs),
        "fields": {
            field: _field_figures(
                reviews.first.scheme, [reviews.values(identifier, field) for identifier in reviews.pairs]
            )
            for field in reviews.fields
        },
    }


def _agree(scheme: Scheme, first: FieldValue, second: FieldValue) -> bool:
    return scheme.accepting(first).error(second) is None


def _field_figures(scheme: Scheme, pairs: list[tuple[FieldValue, FieldValue]]) -> Figures:
    observed = share((_agree(scheme, first, second), 1.0) for first, second in pairs)
    firsts, seconds = Counter(first for first, _ in pairs), Counter(second for _, second in pairs)
    # Chance agreement is judged as observed agreement is, so that numbers get their tolerance in both.
    matches = sum(
        m * n for first, m in firsts.items() for second, n in seconds.items() if _agree(scheme, first, second)
    )
    return {"agreement": observed, "kappa": kappa(observed, matches / len(pairs) ** 2)}


def agreement_heading(summary: Figures) -> str:
    heading = f"{summary['n']:,} notes labelled by both reviewers, joined on {summary['joined_on']}."
    if summary["only_first"] or summary["only_second"]:
        heading += f" Left out: {summary['only_first']:,} only in the first, {summary['only_second']:,} in the second."
    return heading


def agreement_text(summary: Figures) -> str:
    heading = agreement_heading(summary)
    rows = [["all fields", *share_cells(summary["all_fields"]), "", ""]]
    for field, figures in summary["fields"].items():
        chance_corrected = decimal(figures["kappa"]["value"]), interval(figures["kappa"], 1, ".2f")
        rows.append([field, *share_cells(figures["agreement"]), *chance_corrected])
    return page([heading, table(("Agreement", "notes", "share", "95% CI", "kappa", "95% CI"), rows)], [])


def disagreements(reviews: PairedReviews) -> Table:
    """One row for each disputed field, with an empty `decision` for the adjudicator."""

    def rows() -> Iterator[Cells]:
        for identifier, (row, _) in reviews.pairs.items():
            for field in reviews.disputed(identifier):
                first, second = (spelled(value) or None for value in reviews.values(identifier, field))
                ids = {column: row.get(column) for column in reviews.first.ids}
                yield ids | {"field": field, "first": first, "second": second, "decision": None}

    return Table("the disagreements", (*reviews.first.ids, "field", "first", "second", "decision"), rows())


def adjudicated(reviews: PairedReviews, decisions: Table) -> Table:
    """One answer key: what the reviewers agree on, and the adjudicator's decision on the rest."""
    decided = _read_decisions(reviews, decisions)
    undecided = sum((name, field) not in decided for name in reviews.pairs for field in reviews.disputed(name))
    if undecided:
        raise InputError(f"{decisions.name} leaves {undecided:,} of the disagreements without a decision")
    sample_row = next(iter(reviews.pairs.values()))[0]
    carried = (*reviews.first.ids, *(column for column in _CARRIED_COLUMNS if column in sample_row))
    rows = [
        {column: row.get(column) for column in carried}
        | {
            field: spelled(decided.get((name, field), reviews.values(name, field)[0])) or None
            for field in reviews.fields
        }
        for name, (row, _) in reviews.pairs.items()
    ]
    return Table("the adjudicated answers", (*carried, *reviews.fields), rows)


def _read_decisions(reviews: PairedReviews, decisions: Table) -> dict[tuple[str, str], FieldValue]:
    if absent := [column for column in (reviews.id_column, "field", "decision") if column not in decisions.columns]:
        raise InputError(f"{decisions.name} has no {', '.join(absent)} column")
    decided = {}
    for number, row in enumerate(decisions, 1):
        identifier, field = id_of(row, reviews.id_column), (row.get("field") or "").strip()
        decision = (row.get("decision") or "").strip().lower()
        with naming_row(decisions.name, number):
            if identifier not in reviews.pairs or field not in reviews.fields:
                raise InputError("it names a note or a field that the reviewers do not share")
            if decision in {"first", "second"}:
                decided[identifier, field] = reviews.values(identifier, field)[decision == "second"]
            elif decision:
                decided[identifier, field] = answer_value(field, decision)
    return decided
