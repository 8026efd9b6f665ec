"""`smokeext.tabulate`: the command, for DataFrames and notebooks."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError
from smokeext.validation.paper import plots
from smokeext.validation.paper.confusion import confusions
from smokeext.validation.paper.exhibits import results_of
from smokeext.validation.paper.scores import Scores, score_systems
from smokeext.validation.results import ResultTables
from smokeext.validation.scoring.sources import TableSource

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class ScoreTables(ResultTables):
    """Several systems' scores and their paired tests."""

    def __init__(self, scores: Scores) -> None:
        super().__init__(results_of(scores))
        self._scores = scores

    def plot_scores(self) -> "Figure":
        """Each score with its interval. It needs the `plot` extra."""
        return plots.plot_scores(self._scores)

    def plot_confusion(self, field: str | None = None) -> "Figure":
        """Each system's confusion matrix, for this category or else the key's first. It needs the `plot` extra."""
        return plots.plot_confusions(confusions(self._scores, field))


def tabulate(
    systems: Mapping[str, TableSource],
    answers: TableSource,
    *,
    baseline: str | None = None,
    by: str | Sequence[str] | None = None,
    fields: str | Sequence[str] | None = None,
) -> ScoreTables:
    """Score any number of named systems on one answer key, and test each against the baseline, or else the first.

    Each table is a DataFrame or a path. `by` names the key's columns that make subgroups, and `fields` the rows.
    """
    if not isinstance(systems, Mapping):
        raise InputError('give the systems by name, such as {"smokeext": results, "LLM": other}')
    by, fields = ([names] if isinstance(names, str) else names for names in (by, fields))
    named = {str(name): source for name, source in systems.items()}
    return ScoreTables(score_systems(named, answers, baseline, by, fields))
