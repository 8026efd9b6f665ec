"""Run by the release: writes what a user would have stored."""

import argparse
import csv
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import asdict
from importlib.resources import files
from pathlib import Path

import spacy
import yaml
from playwright.sync_api import sync_playwright
from spacy.tokens import DocBin

from smokeext import evaluate
from smokeext.cli.main import build_parser

COMMANDS = [
    *(f"extract ../given/notes.csv -o results.{suffix}" for suffix in ("csv", "csv.gz", "tsv", "jsonl", "parquet")),
    "extract ../given/notes.csv -o results.xlsx",
    "extract ../given/notes.csv -o sqlite:///results.db",
    "patients results.csv --guidelines ../given/guidelines.yaml -o patients.csv",
    "patients results.csv --guidelines ../given/guidelines.yaml -o sqlite:///results.db",
    "export results.csv --format fhir --code-map code_map.yaml -o fhir.ndjson",
    "sample results.csv --notes ../given/notes.csv --size 9 --seed 1 -o sample.csv",
    "report sample.csv -o review.html",
]
MENTION_ATTRIBUTES = ("product", "experiencer", "certainty", "temporality", "rule")


def smokeext(command):
    subprocess.run([sys.executable, "-m", "smokeext", *command.split()], check=True)


def write_json(name, data):
    Path(name).write_text(json.dumps(data) + "\n")


def write_code_map():
    """Every key of the release's own map, with a made-up code."""
    codes = yaml.safe_load((files("smokeext.rules") / "code_maps.yaml").read_text())
    codes["fhir"] = {name: f"urn:example:site|{number}" for number, name in enumerate(codes["fhir"], 1)}
    codes["omop"] = {name: number for number, name in enumerate(codes["omop"], 2_000_000_001)}
    Path("code_map.yaml").write_text(yaml.safe_dump(codes, sort_keys=False))


def write_review():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(Path("review.html").resolve().as_uri())
        # Two confirmations, two corrections, and an edit that is left unsaved.
        page.keyboard.type("\n\n3\n2p15-25\n1p7")
        page.keyboard.press("Escape")
        with page.expect_download() as started:
            page.keyboard.press("d")
        started.value.save_as("reviewed_answers.csv")
        write_json("browser_storage.json", page.evaluate("Object.fromEntries(Object.entries(localStorage).sort())"))
    Path("review.html").unlink()


def write_answer_key():
    smokeext("agreement reviewed_answers.csv ../given/answers.csv --disagreements decisions.csv")
    with open("decisions.csv", newline="") as file:
        rows = [row | {"decision": "second"} for row in csv.DictReader(file)]
    with open("decisions.csv", "w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    smokeext("agreement reviewed_answers.csv ../given/answers.csv --decisions decisions.csv --merged answer_key.csv")


def write_docs():
    nlp = spacy.blank("en")
    nlp.add_pipe("smokeext", config={"policy": "wright", "rules": ["../given/site_rules"], "day_first": True})
    nlp.config.to_disk("config.cfg")
    docs = []
    with open("../given/notes.csv", newline="") as file:
        for row in list(csv.DictReader(file))[2:5]:
            doc = nlp.make_doc(row["progress_note"])
            doc._.note_date, doc._.age = row["note_date"], int(row["age"])
            docs.append(nlp(doc))
    DocBin(docs=docs, store_user_data=True).to_disk("docs.spacy")
    Path("doc.bin").write_bytes(docs[0].to_bytes())
    write_json("docs.json", [{"history": asdict(doc._.smoking_history), "spans": spans_of(doc)} for doc in docs])


def spans_of(doc):
    return [[span.text, span.label_, *map(span._.get, MENTION_ATTRIBUTES)] for span in doc.spans["smokeext"]]


def flags_of(parser, command=""):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, subparser in action.choices.items():
                yield from flags_of(subparser, f"{command} {name}".strip())
    yield command, [flag for action in parser._actions for flag in action.option_strings]


if __name__ == "__main__":
    os.chdir(Path(__file__).parents[1] / "written")
    Path("results.db").unlink(missing_ok=True)
    write_code_map()
    for command in COMMANDS:
        smokeext(command)
    with closing(sqlite3.connect("results.db")) as database:
        database.execute("VACUUM")
    write_review()
    write_answer_key()
    write_json("scores.json", evaluate("results.csv", "reviewed_answers.csv").to_dict())
    write_docs()
    write_json("flags.json", dict(flags_of(build_parser())))
