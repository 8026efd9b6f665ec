import shutil
from pathlib import Path

import pytest

from tests.browser import download, downloads, page  # noqa: F401
from tests.browser import each_browser as browser  # noqa: F401


@pytest.fixture
def stored(tmp_path, monkeypatch):
    """Works in a copy of written/, with given/ beside it, as the release did."""
    for name in ("given", "written"):
        shutil.copytree(Path(__file__).with_name(name), tmp_path / name)
    monkeypatch.chdir(tmp_path / "written")
