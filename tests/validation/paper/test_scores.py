"""The figures of `tabulate`, against `evaluate`, `compare`, statsmodels and a recount of the side-by-side table."""

import itertools
import json

import numpy as np
import pandas as pd
import pytest
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

import smokeext
from smokeext.validation.paper.paired import f1_test
from tests.validation.paper.systems import STATUSES, key, three_systems
from tests.validation.scoring.tables import row, write
from tests.validation.scoring.test_graphs import NEAR_A, A, B, graph
from tests.validation.scoring.test_wright import answer as wright_answer


def frames(weighted=False):
    answers = key(weighted=weighted)
    return {name: pd.DataFrame(rows) for name, rows in three_systems(answers).items()}, pd.DataFrame(answers)


def in_subgroup(sides, figure):
    if pd.isna(figure.by):
        return sides
    if figure.by != "smokers":
        return sides[sides[figure.by].fillna("(empty)") == figure.subgroup]
    statuses = {"ever_smokers": ["current", "former"], "former_smokers": ["former"]}[figure.subgroup]
    smokers = sides[(sides.field == "smoking_status") & sides.answer.isin(statuses)].patient_id
    return sides[sides.patient_id.isin(smokers)]


def recounted(rows, measure):
    weight, right = rows.weight.astype(float), rows.verdict == "right"
    if measure == "accuracy":
        return weight[right].sum() / weight.sum()
    if measure == "macro_f1":
        sizes = {s: weight[rows.answer == s].sum() + weight[rows.prediction.fillna("") == s].sum() for s in STATUSES}
        return np.mean([2 * weight[right & (rows.answer == s)].sum() / size for s, size in sizes.items() if size])
    kind = rows.error_kind.fillna("")
    found, extra = weight[right | kind.str.startswith("wrong_")].sum(), weight[kind == "unsupported"].sum()
    answered = weight.sum() - extra
    scores = {"precision": found / (found + extra), "recall": found / answered}
    return scores.get(measure, 2 * found / (found + extra + answered))


def assert_recounts(tables):
    sides, figures = tables.side_by_side(), tables.to_frame()
    for figure in figures.itertuples():
        rows = in_subgroup(sides, figure)
        rows = rows[rows.field == figure.field]
        own = rows[rows.system == figure.system]
        assert figure.value == pytest.approx(recounted(own, figure.measure))
        if figure.measure == "accuracy":
            assert (figure.count, figure.n) == ((own.verdict == "right").sum(), len(own))
        if pd.notna(figure.baseline):
            base = rows[rows.system == figure.baseline]
            assert figure.difference == pytest.approx(figure.value - recounted(base, figure.measure))
        if pd.notna(figure.only_system):
            pairs = list(zip(own.verdict, base.verdict, strict=True))
            assert figure.only_system == pairs.count(("right", "wrong"))
            assert figure.only_baseline == pairs.count(("wrong", "right"))
    return figures


@pytest.mark.parametrize("weighted", [False, True])
def test_every_figure_can_be_counted_again(weighted):
    systems, answers = frames(weighted)
    assert len(assert_recounts(smokeext.tabulate(systems, answers))) == 3 * (12 + 4)
    chosen = smokeext.tabulate(systems, answers, by=["smokers", "site"], fields=["smoking_status", "all_fields"])
    assert len(assert_recounts(chosen)) == 3 * 3 * (1 + 2 + 3)


def test_intervals_tests_and_the_correction_agree_with_statsmodels():
    figures = smokeext.tabulate(*frames(), baseline="big").to_frame()
    for figure in figures[figures.measure == "accuracy"].itertuples():
        assert (figure.low, figure.high) == pytest.approx(proportion_confint(figure.count, figure.n, method="wilson"))
        if figure.system != "big":
            assert figure.p == pytest.approx(mcnemar([[0, figure.only_system], [figure.only_baseline, 0]]).pvalue)
    tested = figures[figures.p.notna()]
    assert set(tested.system) == {"ours", "small"}
    assert list(tested.p_holm) == pytest.approx(multipletests(tested.p.astype(float), method="holm")[1])
    assert tested.p_holm.min() < 0.05 < tested.p_holm.max()


@pytest.mark.parametrize("weighted", [False, True])
def test_the_figures_are_those_of_evaluate_and_compare(weighted):
    systems, answers = frames(weighted)
    figures = smokeext.tabulate(systems, answers, by=()).to_frame().query("system == 'small'")
    alone = smokeext.evaluate(systems["small"], answers).to_dict()
    paired = smokeext.compare(systems["small"], systems["ours"], answers).to_dict()
    alone, paired = (each["weighted"] or each for each in (alone, paired))
    whole, f1 = figures.iloc[0], figures.query("measure == 'macro_f1'").iloc[0]
    assert (whole.low, whole.high) == (alone["all_fields"]["low"], alone["all_fields"]["high"])
    assert whole.p == paired["all_fields"]["p_value"]
    assert whole.difference_low == paired["all_fields"]["difference"]["low"]
    assert dict(f1[["value", "low", "high"]]) == alone["status"]["macro_f1"]


def test_the_permutation_test_matches_a_count_of_every_swap():
    first = np.array([[3, 0, 0], [2, 1, 0], [4, 0, 1], [1, 0, 0], [2, 0, 0], [5, 1, 0], [0, 1, 0], [2, 0, 0]])
    second = np.array([[1, 2, 0], [2, 1, 2], [4, 0, 0], [0, 1, 1], [2, 0, 0], [3, 3, 1], [1, 0, 0], [1, 1, 0]])

    def gap(swaps):
        swaps = np.array(swaps)[:, None]
        totals = np.where(swaps, second, first).sum(axis=0), np.where(swaps, first, second).sum(axis=0)
        one, other = (2 * total[0] / (total[0] + total.sum()) for total in totals)
        return one - other

    gaps = np.array([gap(swaps) for swaps in itertools.product([0, 1], repeat=8)])
    difference, p = f1_test(first.tolist(), second.tolist())
    assert difference["value"] == pytest.approx(gaps[0])
    assert p == pytest.approx(np.mean(abs(gaps) >= gaps[0] - 1e-12), abs=0.01)
    assert f1_test(first.tolist(), first.tolist())[1] == 1


def test_a_wright_folder_gives_its_conditions_and_the_decisions_of_those_who_make_them(tmp_path):
    for condition, ids in {"messy": (1, 2), "basic": (3, 4)}.items():
        write(tmp_path / condition / "answers.csv", [wright_answer(n, uspstf2021="eligible") for n in ids])
    ours = [row(n, pack_years="14", uspstf2021="eligible" if n > 1 else "insufficient") for n in range(1, 5)]
    llm = [{"patient_id": n, "smoking_status": "former", "pack_years": 12 + n, "quit_year": 2019} for n in range(1, 5)]
    tables = smokeext.tabulate({"llm": pd.DataFrame(llm), "ours": pd.DataFrame(ours)}, tmp_path)
    figures = assert_recounts(tables)
    assert list(figures.query("by == 'condition' and system == 'llm'").subgroup) == ["basic", "messy"]
    assert list(figures.query("field == 'pack_years'").value) == [0.5, 1]
    decisions = figures.query("field == 'uspstf2021'")
    assert (list(decisions.system), list(decisions.value), decisions.p.isna().all()) == (["ours"], [0.75], True)


def test_the_records_of_another_reader():
    answers = pd.DataFrame({"note_id": list("abc"), "nodule": ["present", "absent", "absent"], "lung_rads": "2"})
    figures = assert_recounts(smokeext.tabulate({"one": answers, "two": answers.assign(nodule="absent")}, answers))
    assert list(figures.field.unique()) == ["all_fields", "lung_rads", "nodule"]
    assert list(figures["count"]) == [3, 2, 3, 3, 3, 2]


def test_graphs_are_scored_by_their_items(tmp_path):
    def file(name, graphs):
        (tmp_path / name).write_text("\n".join(map(json.dumps, graphs)))
        return tmp_path / name

    empty = graph("c", [])
    answers = file("key.jsonl", [each | {"system": "x", "sample_weight": n} for n, each in enumerate([A, B, empty], 1)])
    systems = {"ours": file("ours.jsonl", [A, B, empty]), "llm": file("llm.jsonl", [NEAR_A, empty])}
    figures = assert_recounts(smokeext.tabulate(systems, answers))
    assert list(figures.query("field == 'all_items'").value) == [1, 0.5]
    assert list(figures[figures.p.notna()].measure) == ["accuracy", "f1", "f1"]
    sides = smokeext.tabulate(systems, answers, by="system").side_by_side()
    assert (set(sides.system), set(sides.key_system)) == ({"ours", "llm"}, {"x"})


def test_actions_are_scored_by_note_and_their_conditions_make_no_subgroups():
    action = {"category": "imaging", "request_intent": "order", "modality": "conditional", "condition": "if it hurts"}
    answers = pd.DataFrame(
        [{"note_id": note, "target_start": at, "target_end": at + 5, **action} for note in "ab" for at in (0, 20)]
    )
    tables = smokeext.tabulate({"ours": answers, "llm": answers[1:].assign(modality="ordered")}, answers)
    assert list(assert_recounts(tables).query("system == 'llm'").value) == pytest.approx([0, 1, 3 / 4, 6 / 7])
    assert "hurts" not in tables.to_markdown() + tables.side_by_side().to_csv()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"baseline": "huge"}, "none of the systems: ours, big, small"),
        ({"by": "ward"}, "no column 'ward'"),
        ({"fields": "packs"}, "choose from all_fields, smoking_status"),
    ],
)
def test_a_name_that_is_not_there(options, message):
    with pytest.raises(smokeext.InputError, match=message):
        smokeext.tabulate(*frames(), **options)


@pytest.mark.parametrize("systems", [{}, ["a.csv", "b.csv"]])
def test_systems_need_names(systems):
    with pytest.raises(smokeext.InputError, match="give"):
        smokeext.tabulate(systems, frames()[1])
