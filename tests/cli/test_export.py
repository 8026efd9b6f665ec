import pytest

from smokeext.cli.main import main
from tests.screening.rows import result, stored

OMOP = ["--format", "omop", "--nlp-date", "2025-01-01"]


@pytest.fixture(autouse=True)
def results(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stored("results.csv", result("2024-05-31", "current", note_id="1", patient_id="2"))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--format", "omop", "-o", "out"], "--nlp-date"),
        ([*OMOP, "-o", "out.csv"], "name a folder"),
        ([*OMOP, "-o", "out", "--output-schema", "cdm"], "needs a database URL"),
        (["--format", "fhir", "-o", "out", "--bigint-ids"], "--bigint-ids is for --format omop"),
        ([*OMOP, "-o", "out", "--server-ids", "both"], "--server-ids is for --format fhir"),
        (["--format", "fhir", "-o", "out", "--server-ids", "both", "--note-id-system", "urn:a"], "does not go with"),
        (["--format", "fhir", "-o", "sqlite:///out.db"], "written to a file"),
        (["--format", "fhir", "-o", "results.csv"], "would replace the input"),
    ],
)
def test_options_that_do_not_fit(tmp_path, capsys, options, message):
    assert main(["export", "results.csv", *options]) == 1
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["results.csv"]


@pytest.mark.parametrize(
    ("codes", "message"),
    [
        ("omop:\n  smoker: 1", "codes.yaml:3: unknown key 'smoker'"),
        ("omop:\n  current: yes", "codes.yaml:3: 'current' must be a concept id"),
        ("fhir:\n  never: 123", "codes.yaml:3: 'never' must be SYSTEM|CODE"),
        ("fhir:\n  never: ''", "codes.yaml:3: 'never' must be SYSTEM|CODE"),
        ("fhir: none", "'fhir' must map names to codes"),
    ],
)
def test_a_bad_code_map(tmp_path, capsys, codes, message):
    (tmp_path / "codes.yaml").write_text(f"format: 1\n{codes}\n")
    assert main(["export", "results.csv", *OMOP, "-o", "out", "--code-map", "codes.yaml"]) == 1
    assert message in capsys.readouterr().err


def test_a_missing_column_is_named(tmp_path, capsys):
    (tmp_path / "notes.csv").write_text("patient_id,note_date,text\n1,2024-01-01,Smokes.\n")
    assert main(["export", "notes.csv", *OMOP, "-o", "out"]) == 1
    assert "--note-id-column" in capsys.readouterr().err
