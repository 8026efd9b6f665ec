"""The figures of `validate`, against R's survey package, statsmodels, a simulation and a recount."""

import math
import runpy

import pandas as pd
import pytest
from statsmodels.stats._inference_tools import _mover_confint
from statsmodels.stats.proportion import proportion_confint

import smokeext
from smokeext.validation.eligibility.accuracy import measures
from smokeext.validation.eligibility.intervals import Stratum, exact_share, share_of_hits, stratified_share
from tests.user_folder import ROOT

# The patients, those reviewed, and those that the reviewer found eligible and insufficient.
DESIGN = {
    "eligible": (2000, 60, 54, 2),
    "insufficient": (1500, 50, 20, 10),
    "unknown": (3000, 40, 4, 16),
    "near_miss": (1800, 50, 5, 3),
    "not_eligible": (11000, 100, 2, 1),
}
# Sensitivity, specificity, PPV, NPV and prevalence, from svymean on subsets of svydesign(~1, strata, weights), in
# R's survey 4.1.1. The keys are how the reviewer's insufficient is counted, and then smokeext's.
SURVEY = {
    ("negative", "negative"): [0.58064516, 0.98765432, 0.90000000, 0.92485549, 0.16062176],
    ("negative", "positive"): [0.87096774, 0.76543210, 0.41538462, 0.96875000, 0.16062176],
    ("excluded", "negative"): [0.58064516, 0.99075059, 0.93103448, 0.91657040, 0.17698778],
    ("excluded", "positive"): [0.87096774, 0.84507238, 0.54729730, 0.96820855, 0.17698778],
}


def sample(design=DESIGN):
    population = sum(size for size, *_ in design.values())
    rows = [
        {"sample_stratum": name, "stratum_size": size, "reviewer_decision": decision}
        for name, (size, n, yes, unsure) in design.items()
        for decision in ["eligible"] * yes + ["insufficient"] * unsure + ["not_eligible"] * (n - yes - unsure)
    ]
    return pd.DataFrame(rows).assign(patient_id=range(len(rows)), population_size=population, guideline="uspstf2021")


@pytest.mark.parametrize(("reviewer", "ours"), SURVEY)
def test_the_estimates_are_those_of_r(reviewer, ours):
    figures = smokeext.validate(sample(), reviewer_insufficient=reviewer).to_frame()
    assert list(figures[figures.insufficient == ours].value) == pytest.approx(SURVEY[reviewer, ours])


def test_in_a_large_sample_the_intervals_approach_those_of_r():
    strata = [Stratum(size * 1000, n * 100, yes * 100, (n - yes) * 100) for size, n, yes, _ in DESIGN.values()]
    errors = [(row["high"] - row["low"]) / 3.92 for row in measures(strata[:3], strata[3:])]
    assert errors == pytest.approx([0.004896, 0.000943, 0.002962, 0.001343, 0.001337], rel=0.04)


@pytest.mark.parametrize(("hits", "n"), [(0, 1), (0, 80), (1, 80), (17, 40), (40, 40), (990, 1000)])
def test_one_stratum_has_the_exact_interval(hits, n):
    found = stratified_share([Stratum(5000, n, hits, n - hits)])
    assert (found["low"], found["high"]) == pytest.approx(proportion_confint(hits, n, method="beta"))


def test_sensitivity_combines_two_intervals_as_statsmodels_does():
    size = 10**12  # so large that the sizes add no uncertainty
    found = share_of_hits([Stratum(size, 60, 54, 6)], [Stratum(5 * size, 100, 12, 88)])
    odds = _mover_confint(0.9, 0.12, exact_share(54, 60)[1:], exact_share(12, 100)[1:], contrast="ratio")
    assert (found["low"], found["high"]) == pytest.approx([each / (each + 5) for each in odds])


def test_finding_no_miss_in_a_thin_sample_is_no_proof():
    found = share_of_hits([Stratum(1000, 50, 50, 0)], [Stratum(20_000, 50, 0, 50)])
    assert (found["value"], found["high"]) == (1, 1)
    assert found["low"] < 0.5


@pytest.mark.parametrize("name", ["misses hidden in the largest stratum", "some excluded", "everyone reviewed"])
def test_the_intervals_hold_the_truth(name):
    simulation = runpy.run_path(str(ROOT / "benchmarks/interval_coverage.py"))
    held = simulation["coverage"](simulation["SCENARIOS"][name], runs=300)
    assert min(share for (_, measure), share in held.items() if measure != "linearised") >= 0.94
    assert held["positive", "linearised"] < 0.93


@pytest.mark.parametrize("reviewer", ["negative", "positive", "excluded"])
def test_every_figure_can_be_counted_again(reviewer):
    reviewed = sample()
    reviewed.loc[::7, "reviewer_decision"] = None
    tables = smokeext.validate(reviewed, reviewer_insufficient=reviewer)
    sides = tables.side_by_side()
    assert sides.weight.sum() == pytest.approx(19_300)
    tp, fp, fn, tn = "true_positive", "false_positive", "false_negative", "true_negative"
    parts = {"sensitivity": ([tp], [fn]), "specificity": ([tn], [fp]), "ppv": ([tp], [fp]), "npv": ([tn], [fn])}
    for figure in tables.to_frame().itertuples():
        outcome = sides.outcome if figure.insufficient == "negative" else sides.outcome_if_insufficient_positive
        part, rest = parts.get(figure.measure, ([tp, fn], [tn, fp]))
        counted, among = sides[outcome.isin(part)], sides[outcome.isin(part + rest)]
        assert (figure.count, figure.n) == (len(counted), len(among))
        assert (figure.weighted_count, figure.weighted_n) == pytest.approx((counted.weight.sum(), among.weight.sum()))
        assert figure.value == pytest.approx(counted.weight.sum() / among.weight.sum())
        assert figure.low < figure.value < figure.high
    # The intervals need only the strata and the reviewer's decisions, which the table has too.
    again = smokeext.validate(
        sides.assign(population_size=19_300, guideline="uspstf2021"), reviewer_insufficient=reviewer
    )
    pd.testing.assert_frame_equal(again.to_frame(), tables.to_frame())
    assert "43 of the 300 sampled patients have not been reviewed" in tables.to_markdown()


def test_a_cohort_with_no_eligible_patient_has_no_sensitivity():
    tables = smokeext.validate(sample({"not_eligible": (10, 10, 0, 0)}))
    figures = tables.to_frame().query("insufficient == 'negative'").set_index("measure")
    assert figures.value[["sensitivity", "ppv"]].isna().all()
    assert figures.value["specificity"] == 1
    assert math.isclose(figures.low["specificity"], 0.65, abs_tol=0.05)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: rows.assign(reviewer_decision=None), "nothing in its reviewer_decision column"),
        (lambda rows: rows.replace({"reviewer_decision": {"eligible": "maybe"}}), "data row 1: a decision must be"),
        (lambda rows: rows.drop(columns="stratum_size"), "no stratum_size column"),
        (lambda rows: rows[rows.sample_stratum != "unknown"], "keep the rows of every stratum"),
        (lambda rows: rows.assign(reviewer_decision=rows.reviewer_decision[:200]), "stratum not_eligible has been"),
        (lambda rows: pd.concat([rows, rows[:1]]), "data row 301: its patient_id"),
        (lambda rows: rows.assign(guideline=["acs2023"] + ["uspstf2021"] * 299), "from another sample"),
        (lambda rows: rows.assign(stratum_size="2,000"), "stratum_size must be a whole number"),
        (lambda rows: rows.assign(sample_stratum="former_flagged"), "sample_stratum must be one of"),
        (lambda _: sample({"eligible": (2, 3, 3, 0)}), "more patients in the stratum eligible"),
    ],
)
def test_a_sample_that_cannot_be_trusted(change, message):
    with pytest.raises(smokeext.InputError, match=message):
        smokeext.validate(change(sample()))


def test_decisions_on_other_patients_are_refused():
    with pytest.raises(smokeext.InputError, match="1 patients who are not in the sample"):
        smokeext.validate(sample(), pd.DataFrame({"patient_id": ["007"], "reviewer_decision": ["eligible"]}))


def test_an_unknown_way_of_counting_is_refused():
    with pytest.raises(smokeext.InputError, match="one of negative, positive, excluded"):
        smokeext.validate(sample(), reviewer_insufficient="drop")
