"""How far two reviewers agree on spans. Chance agreement has no meaning there, so F1 stands in for kappa."""

from collections.abc import Iterator

from smokeext.tables.table import Cells, Table
from smokeext.validation.agreement import PairedReviews, agreement_heading, pairing_figures
from smokeext.validation.scoring.figures import Figures
from smokeext.validation.scoring.item_figures import item_figures, item_tables
from smokeext.validation.scoring.item_verdicts import MISSED, RIGHT, ItemNote, item_verdicts
from smokeext.validation.scoring.items import ItemScheme
from smokeext.validation.scoring.key import joining_columns
from smokeext.validation.scoring.layout import page


def _notes(reviews: PairedReviews, scheme: ItemScheme) -> list[ItemNote]:
    ours, theirs = joining_columns(reviews.first.ids, reviews.second.ids)
    firsts, seconds = reviews.first.by_id(ours), reviews.second.by_id(theirs)
    sides = ((firsts[name], seconds[name]) for name in reviews.pairs)
    return [
        ItemNote(first.row, list(item_verdicts(scheme.answers(first.rows), scheme.answers(second.rows), scheme)), None)
        for first, second in sides
    ]


def agreement_figures(reviews: PairedReviews, scheme: ItemScheme) -> Figures:
    """As if the first reviewer's answers were the key."""
    return pairing_figures(reviews) | item_figures(_notes(reviews, scheme), scheme)


def agreement_text(summary: Figures) -> str:
    header = ("both", "only first", "only second", "F1", "95% CI")
    return page([agreement_heading(summary), *item_tables(summary, header, ["f1"])], [])


def disagreements(reviews: PairedReviews, scheme: ItemScheme) -> Table:
    """One row for each item that only one reviewer marked, or that both marked with different fields."""

    def rows() -> Iterator[Cells]:
        for note in _notes(reviews, scheme):
            ids = {column: note.answer.get(column) for column in reviews.first.ids}
            for verdict in note.verdicts:
                kind, item, outcome, _ = verdict
                if not verdict.is_exact:
                    reviewer = {MISSED: "first", RIGHT: "both"}.get(outcome, "second")
                    yield ids | {"field": kind, "label": item.label, "span": str(item), "marked_by": reviewer}

    return Table("the disagreements", (*reviews.first.ids, "field", "label", "span", "marked_by"), rows())
