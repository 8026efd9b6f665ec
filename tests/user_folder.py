"""Where the docs and the notebooks run: away from the checkout, with this environment's commands."""

import os
import shutil
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parents[1]


def enter_user_folder(folder, monkeypatch):
    shutil.copytree(ROOT / "examples", folder / "examples")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
