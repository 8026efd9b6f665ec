import shutil

import nbformat
import pytest
from nbclient import NotebookClient

from tests.user_folder import ROOT, enter_user_folder

# What each must show, since a cell can run without an error and still miss its point.
SHOWS = {
    "quick_start.ipynb": ["1.5 packs/day × 12 years + 0.5 × 10 = 23", "no_text", "not_eligible"],
    "pipeline.ipynb": ["smokeext_context", "NEGATED_EXISTENCE", "<svg", "before: unknown", "after: former"],
    "work_list.ipynb": ["overdue", "never_screened", "4B", "wrote"],
    "validation.ipynb": ["all 10 fields", "missed", "sample_weight"],
    "site_rules.ipynb": ["problems: 0", "2 of 3 notes change", "never  site."],
}


def read(name):
    return nbformat.read(ROOT / "notebooks" / name, as_version=4)


def test_every_notebook_is_run():
    assert sorted(path.name for path in ROOT.glob("notebooks/*.ipynb")) == sorted(SHOWS)


@pytest.mark.parametrize("name", SHOWS)
def test_it_is_stored_without_outputs(name):
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in read(name).cells)


@pytest.mark.parametrize("name", SHOWS)
def test_it_runs(name, tmp_path, monkeypatch):
    enter_user_folder(tmp_path, monkeypatch)
    # A user's own kernel called python3 may belong to another environment.
    for variable in ("JUPYTER_DATA_DIR", "IPYTHONDIR"):
        monkeypatch.setenv(variable, str(tmp_path / variable))
    monkeypatch.chdir(shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks"))

    notebook = NotebookClient(read(name), timeout=300).execute()

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    shown = "".join(output.get("text") or "".join(output.data.values()) for output in outputs)
    assert [words for words in SHOWS[name] if words not in shown] == []
