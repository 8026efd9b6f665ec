"""Two tables of results, compared with no answer key."""

import json

import pandas as pd
import pytest

import smokeext
from smokeext.cli.main import main
from tests.screening.rows import written


def results(**texts):
    return smokeext.extract_frame(pd.DataFrame({"note_id": list(texts), "text": list(texts.values())}))


OLD = {"a": "Smokes.", "b": "Smoker, 20 pack-years.", "c": "Never smoked.", "d": "Smokes.", "gone": "Smokes."}
NEW = {"d": "", "c": "Never smoked.", "b": "Smoker, 20 pack-years.", "a": "Former smoker.", "new": "Smokes."}


def test_notes_are_paired_by_id_and_each_difference_is_listed():
    difference = smokeext.compare(results(**OLD), results(**NEW))
    figures = difference.to_dict()
    assert [figures[name] for name in ("n", "changed", "only_first", "only_second")] == [4, 2, 1, 1]
    assert [(move["first"], move["second"]) for move in figures["statuses"]] == [
        ("current", "former"),
        ("current", "error"),
    ]
    changes = difference.changes().query("field in ['smoking_status', 'note']")
    assert changes.iloc[0, 3:].tolist() == ["smoking_status", "current", "former", "status.current", "status.former"]
    assert changes["note_id"].tolist() == ["a", "d", "gone", "new"]
    assert "The answers differ in 2 of the 4 notes" in repr(difference)


def test_the_same_results_in_two_formats_do_not_differ(tmp_path, capsys):
    first, second, output = (str(tmp_path / name) for name in ("a.csv", "b.parquet", "changes.csv"))
    results(**OLD).to_csv(first, index=False)
    results(**OLD).to_parquet(second)
    assert main(["compare", first, second, "--json", "-o", output]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["n"], figures["changed"], written(output)) == (5, 0, [])


@pytest.mark.parametrize(
    ("second", "cause"),
    [(lambda: results(z="Smokes."), "no note in common"), (lambda: pd.DataFrame({"text": ["a"]}), "no results")],
)
def test_tables_that_cannot_be_paired_are_refused(second, cause):
    with pytest.raises(smokeext.InputError, match=cause):
        smokeext.compare(results(**OLD), second())
