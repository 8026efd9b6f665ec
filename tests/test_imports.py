"""What importing smokeext does to a process, and what it offers. Each probe runs in a new interpreter."""

import importlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from smokeext.cli.main import _COMMANDS

HEAVY = {
    "spacy",
    "medspacy",
    "matplotlib",
    "numpy",
    "pandas",
    "pyarrow",
    "sqlalchemy",
    "openpyxl",
    "dateparser",
    "pydantic",
    "pyspark",
}
PUBLIC = {
    "smokeext": {
        *("extract", "extract_frame", "patients_frame", "evaluate", "compare", "Extractor", "SmokingHistory", "load"),
        *("SmokeextError", "InputError", "NoteError", "RuleError", "__version__"),
        *("extract_job", "findings_frame", "actions_frame", "read_report"),
        *("tabulate", "validate"),
        *("social_frame", "read_social"),
    },
    "smokeext.schema": {"COLUMNS", "arrow_schema", "spark_schema"},
    "smokeext.spark": {"extract_frame", "findings_frame", "actions_frame", "patients_frame", "social_frame"},
}
STATE_PROBE = """
import csv, decimal, gc, json, locale, logging, os, random, signal, sys, warnings
import loguru

def state():
    root, core = logging.getLogger(), loguru.logger._core
    return {name: repr(value) for name, value in {
        "logging": (root.level, root.handlers, root.filters, logging.root.manager.disable, logging.getLoggerClass()),
        "loguru": (core.handlers, core.activation_list, core.activation_none),
        "warnings": (warnings.filters, warnings.showwarning),
        "csv": (csv.field_size_limit(), csv.list_dialects()),
        **{f"${name}": hash(value) for name, value in os.environ.items()},  # hashed, since a failure prints them
        "interpreter": (sys.path, sys.getrecursionlimit(), sys.excepthook, gc.isenabled(), gc.get_threshold()),
        "numbers": (locale.setlocale(locale.LC_ALL), decimal.getcontext().prec, hash(random.getstate())),
        "signals": [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
    }.items()}

states = {"start": state()}
import smokeext
states["imported"] = state()
# NumPy and spaCy add warning filters for themselves when they load, as they would for any other caller.
import spacy
states["spacy"] = state()
# The written date and the long number bring in dateparser and quantulum3.
note = "Smoked for years, one hundred and twenty five pack-years. Quit on March 3, 2015."
history = smokeext.extract(note, note_date="2024-05-31")
states["extracted"] = state()
print(json.dumps([states, history.pack_years, history.quit_date]))
"""
MODULES_PROBE = """
import contextlib, io, json, sys
from smokeext.cli.main import main

for command in json.loads(sys.argv[1]):
    with contextlib.redirect_stdout(io.StringIO()) as shown, contextlib.suppress(SystemExit):
        main([*command, "--help"])
    assert shown.getvalue().startswith("usage:")
print(json.dumps(list(sys.modules)))
"""


def probe(code, *arguments):
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments], capture_output=True, text=True, cwd=Path(__file__).parents[1]
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def test_importing_and_extracting_change_no_global_state():
    states, pack_years, quit_date = probe(STATE_PROBE)
    assert (pack_years, quit_date) == (125, "2015-03-03")
    assert states["imported"] == states["start"]
    states["extracted"].pop("$KMP_INIT_AT_FORK", None)  # joblib's default for itself; quantulum3 imports it
    states["spacy"].pop("$KMP_INIT_AT_FORK", None)
    assert states["extracted"] == states["spacy"]


def test_help_loads_no_heavy_library():
    loaded = probe(MODULES_PROBE, json.dumps([[], *([command] for command in _COMMANDS)]))
    assert "smokeext.cli.extract" in loaded
    assert HEAVY.intersection(loaded) == set()


@pytest.mark.parametrize("name", PUBLIC)
def test_the_public_names_are_the_deliberate_ones(name):
    module = importlib.import_module(name)
    assert sorted(module.__all__) == sorted(PUBLIC[name])
    assert all(hasattr(module, public) for public in module.__all__)


def test_the_package_holds_nothing_else_but_its_modules():
    import smokeext

    names = {name for name, value in vars(smokeext).items() if not isinstance(value, type(smokeext))}
    assert {name for name in names if not name.startswith("_")} == PUBLIC["smokeext"] - {"__version__"}
