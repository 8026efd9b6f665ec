import pytest

from tests.validation.scoring.tables import counts, row

ANSWERS = [
    row("id1", "current", challenge_tags="relapse;typo", note_format="soap"),
    row("id2", "former", challenge_tags="typo", note_format="soap"),
    row("id3", "former", challenge_tags="", note_format="form"),
    row("id4", "never", challenge_tags="", note_format="form"),
    row("id5", "unknown", challenge_tags="", note_format="form"),
]
PREDICTIONS = [
    row("id1", "current", review_flags="conflict", pack_years_rule="sum"),
    row("id2", "former", review_flags="conflict;unused", pack_years_rule="sum", pack_years="9", pack_years_min="9"),
    row("id3", "former", smoking_status="FORMER", pack_years_rule="total"),
    row("id4", "never"),
    row("id5", "unknown", smoking_status="never", status_rule="denial"),
]


def test_subgroups_follow_the_key(evaluated):
    groups = evaluated(PREDICTIONS, ANSWERS).to_dict()["subgroups"]
    assert counts(groups["ever_smokers"]["all_fields"]) == (2, 3)
    assert counts(groups["former_smokers"]["fields"]["pack_years"]) == (1, 2)
    assert {tag: counts(group["all_fields"]) for tag, group in groups["challenge_tags"].items()} == {
        "relapse": (1, 1),
        "typo": (1, 2),
    }
    assert counts(groups["note_format"]["form"]["all_fields"]) == (2, 3)


def test_status_figures(evaluated):
    status = evaluated(PREDICTIONS, ANSWERS).to_dict()["status"]
    assert status["confusion"]["unknown"] == {"current": 0, "former": 0, "never": 1, "unknown": 0, "none": 0}
    assert status["classes"]["never"] == {"precision": 0.5, "recall": 1, "f1": pytest.approx(2 / 3)}
    assert status["macro_f1"]["value"] == pytest.approx((1 + 1 + 2 / 3 + 0) / 4)


def test_the_flag_trade_off(evaluated):
    flags = evaluated(PREDICTIONS, ANSWERS).to_dict()["flags"]
    assert [counts(flags[name]) for name in ("flagged", "unflagged_correct", "errors_flagged")] == [
        (2, 5),
        (2, 3),
        (1, 2),
    ]
    assert flags["by_flag"] == {"conflict": {"count": 2, "wrong": 1}, "unused": {"count": 1, "wrong": 1}}
    assert evaluated(ANSWERS, ANSWERS).to_dict()["flags"] is None


def test_a_rule_is_blamed_once_a_note(evaluated):
    assert evaluated(PREDICTIONS, ANSWERS).to_dict()["rules"] == [
        {"rule": "denial", "wrong": 1, "used": 1},
        {"rule": "sum", "wrong": 1, "used": 2},
    ]


def test_no_figure_names_a_note(evaluated):
    evaluation = evaluated(PREDICTIONS, ANSWERS)
    assert not [answer for answer in ANSWERS if answer["patient_id"] in f"{evaluation}{evaluation.to_dict()}"]


def sampled(strata):
    return [
        answer | {"sample_stratum": name, "sample_weight": weight, "stratum_size": size, "population_size": "1000"}
        for answer, (name, weight, size) in zip(ANSWERS, strata, strict=False)
    ]


def test_weights_give_estimates_for_the_population(evaluated):
    evaluation = evaluated(PREDICTIONS, sampled([("a", "50", "100")] * 2 + [("b", "300", "900")] * 3))
    figures = evaluation.to_dict()
    assert (figures["all_fields"]["share"], figures["weighted"]["all_fields"]["share"]) == (0.6, 0.65)
    assert figures["weighted"]["status"]["confusion"]["former"]["former"] == 350
    assert (figures["weighted"]["population"], figures["warnings"]) == (1000, [])
    assert "estimates for all 1,000 notes" in str(evaluation)


def test_an_unfinished_review_is_reweighted_within_its_strata(evaluated):
    figures = evaluated(PREDICTIONS, sampled([("a", "50", "100")] * 2 + [("b", "300", "900")])).to_dict()
    assert figures["weighted"]["all_fields"]["share"] == 0.95


def test_a_stratum_with_no_review_is_reported(evaluated):
    [warning] = evaluated(PREDICTIONS, sampled([("a", "50", "100")] * 2)).to_dict()["warnings"]
    assert "stand for 100 notes, but the sample was drawn from 1,000" in warning


def test_the_figures_can_be_recounted_from_the_side_by_side_table(evaluated):
    evaluation = evaluated(PREDICTIONS, sampled([("a", "50", "100")] * 2 + [("b", "300", "900")] * 3))
    figures, table = evaluation.to_dict(), evaluation.side_by_side()
    table = table.assign(
        right=table.verdict == "right", raw=table.raw_verdict == "right", flagged=table.review_flags.notna()
    )
    notes = table.groupby("patient_id").agg({"right": "all", "raw": "all", "flagged": "any", "weight": "first"})
    assert notes.right.sum() == figures["all_fields"]["count"]
    assert notes.raw.sum() == figures["raw"]["all_fields"]["count"] == 2
    assert notes.weight[notes.right].sum() / notes.weight.sum() == figures["weighted"]["all_fields"]["share"]
    assert notes.right[~notes.flagged].mean() == figures["flags"]["unflagged_correct"]["share"]
    assert table.groupby("field").right.sum().to_dict() == {name: f["count"] for name, f in figures["fields"].items()}
    for (answer, prediction), count in (
        table.query("field == 'smoking_status'").value_counts(["answer", "prediction"]).items()
    ):
        assert figures["status"]["confusion"][answer][prediction] == count
