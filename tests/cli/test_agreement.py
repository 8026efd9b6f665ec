import json

import pytest

from smokeext.cli.main import main
from tests.validation.scoring.tables import counts, read, row, write


def test_kappa_for_each_field(tmp_path, capsys):
    pairs = [("current", "current")] * 20 + [("current", "never")] * 5 + [("never", "current")] * 10
    pairs += [("never", "never")] * 15
    first = write(tmp_path / "first.csv", [row(n, pair[0]) for n, pair in enumerate(pairs)] + [row("extra")])
    second = [row(n, pair[1]) for n, pair in enumerate(pairs)]
    second = write(tmp_path / "second.csv", [each | {"pack_years": float(each["pack_years"]) + 0.1} for each in second])
    assert main(["agreement", first, second, "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (counts(figures["all_fields"]), figures["only_first"]) == ((35, 50), 1)
    kappas = {field: each["kappa"]["value"] for field, each in figures["fields"].items()}
    assert (kappas["smoking_status"], kappas["pack_years"]) == pytest.approx((0.4, 0.4))
    assert kappas["quit_date"] is None


@pytest.fixture
def reviews(tmp_path):
    first = write(tmp_path / "first.csv", [row(1, sample_weight="3"), row(2, sample_weight="4")])
    changes = {"pack_years": "21", "pack_years_min": "21", "pack_years_max": "21", "quit_date": "2018-03"}
    return first, write(tmp_path / "second.csv", [row(2, **changes), row(1)])


def test_disagreements_go_out_and_come_back_as_one_key(reviews, tmp_path, capsys):
    disputes, merged = tmp_path / "disputes.csv", tmp_path / "merged.csv"
    assert main(["agreement", *reviews, "--disagreements", str(disputes)]) == 0
    rows = read(disputes)
    assert rows[3] == {"patient_id": "2", "field": "quit_date", "first": "2019-03", "second": "2018-03", "decision": ""}

    merge = ["agreement", *reviews, "--decisions", str(disputes), "--merged", str(merged)]
    assert main(merge) == 1
    assert "leaves 4 of the disagreements without a decision" in capsys.readouterr().err
    assert not merged.exists()

    decisions = ("first", "Second", "null", "2017-03")
    write(disputes, [each | {"decision": decision} for each, decision in zip(rows, decisions, strict=True)])
    assert main(merge) == 0
    settled = row(2, sample_weight="4", pack_years_min="21", pack_years_max="", quit_date="2017-03")
    assert read(merged) == [row(1, sample_weight="3"), settled]


def test_reviews_with_nothing_in_common(reviews, tmp_path, capsys):
    assert main(["agreement", reviews[0], write(tmp_path / "other.csv", [row(9)])]) == 1
    assert "no patient_id in common" in capsys.readouterr().err
