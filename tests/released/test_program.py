"""A program written against the release keeps working."""

import importlib.util
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.postgres import skip_unless_ci

HERE = Path(__file__).parent


@pytest.fixture
def run(tmp_path):
    def run(part):
        shutil.copytree(HERE / "given", tmp_path, dirs_exist_ok=True)
        return subprocess.run([sys.executable, HERE / "program" / part], cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("part", ["use_python.py", "use_spacy.py", "use_spark.py"])
def test_the_python_surface_works(run, part):
    if part == "use_spark.py" and not (shutil.which("java") and importlib.util.find_spec("pyspark")):
        skip_unless_ci("Java or PySpark is not installed")
    done = run(part)
    assert done.returncode == 0, done.stderr


def test_every_command_and_flag_works(run, tmp_path):
    done = run("use_commands.py")
    assert done.returncode == 0, done.stderr
    lines = json.loads((tmp_path / "commands.json").read_text())
    for command, flags in json.loads((HERE / "written" / "flags.json").read_text()).items():
        words = command.split()
        used = {word for line in lines if line[: len(words)] == words for word in line}
        assert set(flags) - used == set(), f"the program leaves out flags of '{command}'"
