import pytest

from smokeext.cli.main import main
from tests.browser import download, downloads, page  # noqa: F401
from tests.browser import each_browser as browser  # noqa: F401
from tests.result.histories import ScriptedExtractor
from tests.validation.review.reviewing import sign_in
from tests.validation.scoring.tables import write


@pytest.fixture
def extractor(monkeypatch):
    extractor = ScriptedExtractor()
    monkeypatch.setattr("smokeext.cli.report.extractor_from", lambda args: extractor)
    return extractor


@pytest.fixture
def open_report(page, extractor, tmp_path):  # noqa: F811
    def run(notes, *options, exit_code=0, reviewer="Ann"):
        report = tmp_path / "report.html"
        assert main(["report", write(tmp_path / "notes.csv", notes), "-o", str(report), *options]) == exit_code
        page.goto(report.as_uri())
        if reviewer and page.locator("#who").is_visible():
            sign_in(page, reviewer)

    return run
