"""The tables that the release wrote open whole."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest
import yaml

import smokeext
from smokeext.cli.main import main
from smokeext.result.history import TEN_FIELDS
from tests.validation.scoring.tables import read

pytestmark = pytest.mark.usefixtures("stored")

FILES = [f"results.{suffix}" for suffix in ("csv", "csv.gz", "tsv", "jsonl", "parquet", "xlsx")]
RESULTS = [*FILES, "sqlite:///results.db --table smokeext_results"]
GUIDELINES = "--guidelines ../given/guidelines.yaml"


def run(line):
    assert main(line.split()) == 0


def table(name):
    with closing(sqlite3.connect("results.db")) as database:
        return pd.read_sql(f"SELECT * FROM {name}", database)


def resources(name):
    return [json.loads(line) for line in Path(name).read_text().splitlines()]


def as_released(new, old):
    """The new data, less the keys that have been added since."""
    if isinstance(old, dict):
        return {key: as_released(new[key], value) for key, value in old.items()}
    if isinstance(old, list):
        return [as_released(*pair) for pair in zip(new, old, strict=True)]
    return pytest.approx(new) if isinstance(old, float) else new


def without_wording(columns):
    return [name for name in columns if name == "status_reason" or not name.endswith(("_reason", "_question"))]


@pytest.mark.parametrize("results", RESULTS)
def test_every_cell_of_the_results_is_read(results):
    run(f"sample {results} --size 10 -o all.csv")
    old, new = (pd.read_csv(name).sort_values("note_id", ignore_index=True) for name in ("results.csv", "all.csv"))
    pd.testing.assert_frame_equal(new[old.columns].astype(old.dtypes), old)


@pytest.mark.parametrize("results", RESULTS)
def test_results_and_a_guideline_file_give_the_same_patients(results):
    run(f"patients {results} {GUIDELINES} -o new.csv")
    old, new = pd.read_csv("patients.csv"), pd.read_csv("new.csv")
    assert list(new.columns[: len(old.columns)]) == list(old.columns)
    pd.testing.assert_frame_equal(new[without_wording(old)], old[without_wording(old)])


@pytest.mark.parametrize("results", RESULTS)
def test_results_and_a_code_map_give_the_same_fhir(results):
    run(f"export {results} --format fhir --server-ids both --code-map code_map.yaml -o new.ndjson")
    kept = ("id", "subject", "effectiveDateTime", "code", "valueCodeableConcept", "valueQuantity", "valueDateTime")
    old, new = ([[each.get(key) for key in kept] for each in resources(name)] for name in ("fhir.ndjson", "new.ndjson"))
    assert new == old


def test_a_code_map_gives_its_omop_concepts():
    pd.read_csv("results.csv", dtype=str).assign(note_id=range(1, 11), patient_id=1).to_csv("ids.csv", index=False)
    run("export ids.csv --format omop --nlp-date 2025-01-01 --code-map code_map.yaml -o omop")
    concepts = yaml.safe_load(Path("code_map.yaml").read_text())["omop"]
    written = {cell for row in read(Path("omop/observation.csv")) for cell in row.values()}
    assert [name for name, concept in concepts.items() if str(concept) not in written] == []


@pytest.mark.parametrize("results", FILES)
def test_results_and_reviewed_answers_give_the_same_scores(results):
    old = json.loads(Path("scores.json").read_text())
    del old["warnings"]  # text for people, which may be reworded
    assert as_released(smokeext.evaluate(results, "reviewed_answers.csv").to_dict(), old) == old


@pytest.mark.parametrize(("key", "notes"), [("answer_key.csv", 4), ("../given/answers.csv", 10)])
def test_an_answer_key_scores_every_field_of_every_note(key, notes):
    figures = smokeext.evaluate("results.csv", key).to_dict()
    assert {name: field["count"] for name, field in figures["fields"].items()} == dict.fromkeys(TEN_FIELDS, notes)


def test_decisions_give_the_same_answer_key():
    run("agreement reviewed_answers.csv ../given/answers.csv --decisions decisions.csv --merged new.csv")
    old = read(Path("answer_key.csv"))
    assert as_released(read(Path("new.csv")), old) == old


def test_a_seed_draws_the_same_sample():
    run("sample results.csv --notes ../given/notes.csv --size 9 --seed 1 -o new.csv")
    old = read(Path("sample.csv"))
    assert as_released(read(Path("new.csv")), old) == old


def test_a_patients_file_is_scored():
    figures = smokeext.evaluate("patients.csv", pd.read_csv("../given/answers.csv", dtype=str)[1:]).to_dict()
    assert (figures["all_fields"]["count"], figures["all_fields"]["n"]) == (9, 9)


@pytest.mark.parametrize(
    ("name", "key", "command"),
    [
        ("smokeext_results", "note_key", "extract ../given/notes.csv --policy wright"),
        ("smokeext_patients", "patient_id", f"patients results.csv --as-of 2026-01-01 {GUIDELINES}"),
    ],
)
def test_a_database_table_is_updated_in_place(name, key, command):
    old = table(name).set_index(key).sort_index()
    run(f"{command} -o sqlite:///results.db")
    new = table(name).set_index(key).sort_index()
    assert list(new.columns[: len(old.columns)]) == list(old.columns)
    pd.testing.assert_series_equal(new.smoking_status, old.smoking_status)
    renewed = "ruleset" if "ruleset" in old else "as_of"
    assert (new[renewed] != old[renewed]).all()
