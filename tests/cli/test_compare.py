import json
import re

import pytest

from smokeext.cli.main import main
from tests.validation.scoring.tables import counts, row, write


@pytest.fixture
def systems(tmp_path):
    """The first is wrong on note 0. The second is wrong on 1 to 5, garbles 6 and leaves out 7."""
    first = write(tmp_path / "first.csv", [row(n, pack_years="20" if n else "5") for n in range(10)])
    lines = [json.dumps(row(n, quit_date="2001" if 1 <= n <= 5 else "2019-03")) for n in range(10)]
    lines[6:8] = ["I cannot help with that."]
    (tmp_path / "second.jsonl").write_text("\n".join(lines))
    return first, str(tmp_path / "second.jsonl")


def test_the_paired_test(systems, tmp_path, capsys):
    answers = write(tmp_path / "answers.csv", [row(n, condition="easy" if n > 7 else "hard") for n in range(10)])
    assert main(["compare", *systems, answers, "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    overall = figures["all_fields"]
    assert (counts(overall["first"]), counts(overall["second"])) == ((9, 10), (3, 10))
    assert (overall["only_first"], overall["only_second"], overall["p_value"]) == (7, 1, pytest.approx(18 / 256))
    assert figures["fields"]["smoking_status"]["only_first"] == 2
    assert figures["condition"]["easy"]["p_value"] == 1

    assert main(["compare", *systems, answers]) == 0
    assert re.search(r"all fields +90\.0% +30\.0% +7 +1 +\+60\.0 .* 0\.070", capsys.readouterr().out)


def test_weights_can_turn_the_result(systems, tmp_path, capsys):
    answers = write(tmp_path / "answers.csv", [row(n, sample_weight="1" if n else "91") for n in range(10)])
    assert main(["compare", *systems, answers, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["weighted"]["all_fields"]["difference"]["value"] == pytest.approx(-0.84)
