"""Scores in the way that the answer key calls for: field by field, or item by item."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from smokeext.tables.table import Table
from smokeext.validation.comparison import compare_scored, comparison_text
from smokeext.validation.scoring.figures import Figures, summarise
from smokeext.validation.scoring.item_figures import compare_items, items_comparison_text, items_text, summarise_items
from smokeext.validation.scoring.item_verdicts import items_side_by_side
from smokeext.validation.scoring.side_by_side import side_by_side
from smokeext.validation.scoring.sources import TableSource, load_key, load_scored, load_scored_items
from smokeext.validation.scoring.text import evaluation_text


class Outcome(NamedTuple):
    figures: Figures
    as_text: Callable[[Figures], str]


def evaluated(predictions: TableSource, answers: TableSource) -> tuple[Outcome, Callable[[], Table]]:
    """The figures, and what makes the side-by-side table."""
    key = load_key(answers)
    if scheme := key.scheme.items:
        (items,) = load_scored_items([(predictions, "the predictions")], key, scheme)
        return Outcome(summarise_items(items), items_text), partial(items_side_by_side, items)
    scored = load_scored(predictions, key)
    return Outcome(summarise(scored), evaluation_text), partial(side_by_side, scored)


def compared(first: TableSource, second: TableSource, answers: TableSource) -> Outcome:
    key = load_key(answers)
    sides = (first, "the first DataFrame"), (second, "the second DataFrame")
    if scheme := key.scheme.items:
        figures = compare_items(*load_scored_items(sides, key, scheme))
        return Outcome(figures, items_comparison_text)
    return Outcome(compare_scored(*(load_scored(source, key, name) for source, name in sides)), comparison_text)
