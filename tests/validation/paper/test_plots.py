import sys

import pandas as pd
import pytest

import smokeext
from tests.validation.paper.systems import STATUSES, key, three_systems


def tabulated(weighted=False):
    answers = key(weighted=weighted)
    systems = {name: pd.DataFrame(rows) for name, rows in three_systems(answers).items()}
    return smokeext.tabulate(systems, pd.DataFrame(answers))


def test_the_points_and_bars_are_the_scores_and_their_intervals():
    tables = tabulated()
    (axes,), figures = tables.plot_scores().axes, tables.to_frame()
    for line, name in zip(axes.lines, ["ours", "big", "small"], strict=True):
        assert list(line.get_xdata()) == pytest.approx(list(figures[figures.system == name].value * 100))
    bars = sorted(tuple(bar.get_segments()[0][:, 0]) for bar in axes.collections)
    assert bars == sorted(zip(figures.low * 100, figures.high * 100, strict=True))


@pytest.mark.parametrize("weighted", [False, True])
def test_the_confusion_matrix_can_be_counted_again(weighted):
    tables = tabulated(weighted)
    sides = tables.side_by_side().query("system == 'small' and field == 'smoking_status'").fillna("(unusable)")
    counted = sides.pivot_table("weight", "answer", "prediction", "sum", fill_value=0)
    counted = counted.loc[list(STATUSES), [*STATUSES, "(unusable)"]]
    axes = tables.plot_confusion().axes[2]
    assert axes.get_title() == "small"
    assert [text.get_text() for text in axes.texts] == [f"{notes:.0f}" for notes in counted.to_numpy().ravel()]


def test_only_a_category_has_a_confusion_matrix():
    with pytest.raises(smokeext.InputError, match="choose from smoking_status, pack_years_type"):
        tabulated().plot_confusion("pack_years")


def test_without_matplotlib_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    with pytest.raises(smokeext.InputError, match=r"smokeext\[plot\]"):
        tabulated().plot_scores()
