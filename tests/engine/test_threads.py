"""Threads that share smokeext leave their program as it was, and get the answers of one thread."""

import json
import re
import subprocess
import sys
import warnings
from pathlib import Path

import pytest

from smokeext.engine.manners import filters_kept

ROOT = Path(__file__).parents[2]
PROBE = """
import csv, gc, json, logging, sys, warnings
from concurrent.futures import ThreadPoolExecutor
import smokeext

def state():
    root = logging.getLogger()
    return repr([warnings.filters, root.level, root.handlers, root.manager.disable, gc.isenabled(), gc.get_threshold()])

def read(note):
    return smokeext.extract(note, note_date="2024-05-31", age=70).to_dict()

# The long number and the written date bring in quantulum3 and dateparser.
notes = [f"Smoked one hundred and five pack-years. Quit on March {day}, 2015." for day in range(1, 25)]
with open("benchmarks/batches/mixed_practice/notes.csv", encoding="utf-8") as file:
    notes += [row["progress_note"] for row in csv.DictReader(file)]
warnings.filterwarnings("error", message="the host's own")
if sys.argv[1] == "off":
    gc.disable()
before = state()
with ThreadPoolExecutor(8) as pool:
    first = list(pool.map(read, notes))
    sys.modules["smokeext.engine.steps"]._MOST_STRINGS = 50  # so that the vocabulary is renewed under other threads
    sys.setswitchinterval(1e-5)
    again = list(pool.map(read, notes * 2))
after = state()
alone = list(map(read, notes))
print(json.dumps([before, after, first + again == alone * 3, alone[0]["pack_years"], alone[0]["quit_date"]]))
"""


@pytest.mark.parametrize("collector", ["on", "off"])
def test_first_use_from_eight_threads(collector):
    done = subprocess.run([sys.executable, "-c", PROBE, collector], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stderr) == (0, "")
    before, after, *results = json.loads(done.stdout)
    assert after == before
    assert results == [True, 105, "2015-03-01"]


def test_a_blanket_filter_goes_though_the_host_catches_warnings_meanwhile():
    before, host = list(warnings.filters), warnings.catch_warnings()
    with filters_kept():
        warnings.filterwarnings("ignore")
        host.__enter__()
    assert warnings.filters == before
    host.__exit__()
    assert warnings.filters == before


def test_one_module_imports_medspacy():
    importing = re.compile(r"^\s*(?:from|import) medspacy", re.MULTILINE)
    modules = [path.name for path in (ROOT / "smokeext").rglob("*.py") if importing.search(path.read_text("utf-8"))]
    assert modules == ["nlp.py"]
