"""Every command with every flag. It writes the command lines that it ran to commands.json."""

import contextlib
import csv
import io
import json
import runpy
import shlex
import shutil
import sqlite3
import subprocess
import sysconfig
from pathlib import Path
from unittest.mock import patch

import pandas as pd

NOTE = "Erstwhile smoker, 20-30 pack-years. Quit 03/04/2019. Order low-dose CT for lung cancer screening. Café owner."
OUR_NOTE = {"a": NOTE, "b": "7", "c": "9", "d": "2024-05-31", "e": "62", "f": "1962-01-01", "g": "male", "h": "=east"}
COLUMNS = (
    "--text-column a --note-id-column b --patient-id-column c --date-column d --age-column e --birth-date-column f "
    "--sex-column g"
)
SOURCES = (
    "sqlite:///ours.db --table note",
    "sqlite:///ours.db --query 'SELECT * FROM note'",
    "ours.xlsx --sheet second",
    "ours.csv --encoding cp850",
)
SETTINGS = "--policy wright --rules site_rules --day-first"
COMMANDS = (
    *("extract", "explain", "mentions", "patients", "actions", "export"),
    *("report", "sample", "evaluate", "compare", "agreement", "rules"),
)
ran = []


def run(line, code=0):
    """The output of `python -m smokeext`. It runs in this process, so that spaCy loads only once."""
    ran.append(arguments := shlex.split(line))
    output, exit_code = io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True), 0
    with patch("sys.argv", ["smokeext", *arguments]), contextlib.redirect_stdout(output):
        try:
            runpy.run_module("smokeext", run_name="__main__")
        except SystemExit as stop:
            exit_code = stop.code
    assert exit_code == code, (line, exit_code)
    return output.buffer.getvalue().decode()


def run_installed(line, given=""):
    ran.append(arguments := shlex.split(line))
    program = shutil.which("smokeext", path=sysconfig.get_path("scripts"))
    return subprocess.run([program, *arguments], input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def text_of(name):
    return Path(name).read_text(encoding="utf-8")


def selected(query):
    with contextlib.closing(sqlite3.connect("ours.db")) as database:
        return database.execute(query).fetchall()


def write_our_notes():
    notes = pd.DataFrame([OUR_NOTE])
    notes.to_csv("ours.csv", index=False, encoding="cp850")
    with contextlib.closing(sqlite3.connect("ours.db")) as database:
        notes.to_sql("note", database, index=False)
    with pd.ExcelWriter("ours.xlsx") as book:
        for sheet, text in (("first", "Never smoked."), ("second", NOTE)):
            notes.assign(a=text).to_excel(book, sheet_name=sheet, index=False)


def read_notes(source, output):
    """Each command that reads notes, on one source."""
    notes = f"{source} {COLUMNS}"
    [row] = rows(run(f"extract {notes} {SETTINGS} {output} -"))
    wanted = {"note_id": "7", "patient_id": "9", "age": "62", "sex": "male", "quit_date": "2019-04-03"}
    assert row.items() >= wanted.items() and float(row["pack_years"]) == 25
    run(f"extract {notes} {SETTINGS} {output} results.csv")
    run(f"sample results.csv --notes {notes} --day-first {output} sample.csv")
    assert NOTE in text_of("sample.csv")
    [patient] = rows(run(f"patients {notes} {SETTINGS} {output} -"))
    assert (patient["patient_id"], patient["uspstf2021"]) == ("9", "eligible")
    [action] = rows(run(f"actions {notes} {SETTINGS} {output} -"))
    assert (action["note_id"], action["target"]) == ("7", "low-dose CT for lung cancer screening")
    assert '"2019-04-03"' in run(f"export {notes} {SETTINGS} --format fhir {output} -")
    run(f"report {notes} {SETTINGS} {output} report.html")
    assert "2019-04-03" in text_of("report.html")
    run(f"mentions {notes} {SETTINGS} {output} mentions.jsonl")
    mention = json.loads(text_of("mentions.jsonl").splitlines()[0])
    assert (mention["row"], mention["note_id"], mention["patient_id"], mention["product"]) == (1, "7", "9", "cigarette")
    assert mention["text"] == NOTE[mention["start"] : mention["end"]]
    assert mention.keys() >= {"experiencer", "certainty", "temporality", "rule", "links"}
    assert "site.erstwhile" in run(f"rules coverage {notes} {SETTINGS}")
    run(f"rules diff {notes} {SETTINGS} {output} changes.csv")
    assert text_of("changes.csv").startswith("row,note_id,patient_id,field,before,after")


def extract():
    ours = f"extract sqlite:///ours.db --table note {COLUMNS}"
    [row] = rows(run(f"{ours} -o - --keep h,g --no-evidence --raw-csv -q"))
    assert (row["h"], row["g"], row["pack_years_evidence"]) == ("=east", "male", "")
    assert json.loads(run(f"{ours} -o - --output-format jsonl"))["pack_years_min"] == 20
    run(f"{ours} -o sqlite:///ours.db --output-table found")
    assert selected("SELECT note_id, pack_years_max FROM found") == [("7", 30)]
    run_installed("extract - -o results.csv --workers 2 --resume --quiet", text_of("notes.csv"))
    assert len(rows(text_of("results.csv"))) == 10


def explain():
    found = json.loads(run(f"explain {shlex.quote(NOTE)} --json {SETTINGS}"))
    assert (found["pack_years"], found["quit_date"]) == (25, "2019-04-03")
    assert found["trace"][0].keys() >= {"topic", "role", "rule", "detail", "start", "end", "text"}
    assert "2016" in run("explain note.txt --note-date 2024-05-31")
    assert json.loads(run_installed("explain - --age 62 --json", "Smokes 1 ppd since age 20."))["pack_years"] == 42


def patients_and_actions():
    run("patients results.csv -o sqlite:///ours.db --output-table people --workers 1 --quiet")
    assert selected("SELECT count(*) FROM people") == [(9,)]
    [patient] = rows(run("patients results.csv -o - --as-of 2023-12-31 --guidelines guidelines.yaml -q"))[:1]
    assert (patient["patient_id"], patient["smoking_status"], patient["pilot"]) == ("P1", "current", "eligible")
    for quiet in ("-q", "--quiet"):
        assert "varenicline" in {row["target"] for row in rows(run(f"actions notes.csv -o - --workers 1 {quiet}"))}


def export():
    Path("codes.yaml").write_text("format: 1\nfhir:\n  never: urn:example:site|1\n")
    bundle = run("export results.csv --format fhir-bundle -o - --code-map codes.yaml --workers 1 -q")
    assert json.loads(bundle)["resourceType"] == "Bundle" and "urn:example:site" in bundle
    omop = f"export sqlite:///ours.db --table note {COLUMNS} --format omop --nlp-date 2025-01-01"
    run(f"{omop} -o omop --id-offset 3000000000 --bigint-ids --raw-csv --quiet")
    observations = rows(text_of("omop/observation.csv"))
    assert min(int(row["observation_id"]) for row in observations) >= 3_000_000_028
    with contextlib.closing(sqlite3.connect("ours.db")) as database:
        for table in ("observation", "note_nlp"):
            pd.read_csv(f"omop/{table}.csv")[:0].to_sql(table, database, index=False)
    run(f"{omop} -o sqlite:///ours.db --output-schema main")
    assert selected("SELECT count(*) FROM observation") == [(len(observations),)]


def validate():
    Path("other.csv").write_text(text_of("answers.csv").replace(",never,", ",unknown,"))
    scores = json.loads(run("evaluate other.csv answers.csv --json --side-by-side sides.csv"))
    assert (scores["all_fields"]["count"], len(rows(text_of("sides.csv")))) == (9, 100)
    assert json.loads(run("compare other.csv answers.csv answers.csv --json"))["all_fields"]["first"]["count"] == 9
    assert json.loads(run("agreement other.csv answers.csv --json --disagreements disputes.csv"))["fields"]
    pd.read_csv("disputes.csv", dtype=str).assign(decision="second").to_csv("decided.csv", index=False)
    run("agreement other.csv answers.csv --decisions decided.csv --merged key.csv")
    assert json.loads(run("evaluate answers.csv key.csv --json"))["all_fields"]["count"] == 10
    run("sample results.csv -o sample.csv --size 10 --seed 1")
    assert sum(float(row["sample_weight"]) for row in rows(text_of("sample.csv"))) == 10
    run("report notes.csv -o errors.html --answers other.csv --limit 1")
    assert "Smokeless tobacco" in text_of("errors.html") and "Breathing is easier" not in text_of("errors.html")


def rules():
    assert "site.darts" in run("rules --rules site_rules")
    listed = run("rules list site. --rules site_rules").splitlines()
    assert sorted(line.split()[0] for line in listed) == ["site.darts", "site.erstwhile", "site.lifetime_load"]
    assert run("rules list --markdown").startswith("#")
    assert "Local slang for cigarettes." in run("rules show site.darts --rules site_rules")
    run("rules check site_rules")
    Path("darts.csv").write_text("note_id,note_text\n1,No darts since 2015.\n")
    changes = {row["field"]: row["after"] for row in rows(run("rules diff darts.csv --rules site_rules"))}
    assert changes["quit_date"] == "2015"


def exit_codes():
    assert run("--version").startswith("smokeext ")
    for command in ("", *COMMANDS, *(f"rules {action}" for action in ("list", "show", "check", "diff", "coverage"))):
        assert run(f"{command} --help") == run(f"{command} -h") != ""
    run("extract missing.csv -o none.csv", code=1)
    run("extract", code=2)
    Path("empty.csv").write_text("note_id,note_text\n1,\n2,Smokes.\n")
    assert [row["error"] for row in rows(run("extract empty.csv -o -", code=3))] == ["no_text", ""]


if __name__ == "__main__":
    write_our_notes()
    for source, output in zip(SOURCES, ("-o", "--output") * 2, strict=True):
        read_notes(source, output)
    for use in (extract, explain, patients_and_actions, export, validate, rules, exit_codes):
        use()
    Path("commands.json").write_text(json.dumps(ran))
