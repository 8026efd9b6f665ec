import shutil

import pytest

from smokeext.cli.main import main
from tests.postgres import skip_unless_ci
from tests.result.histories import ScriptedExtractor
from tests.validation.scoring.tables import write


@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        skip_unless_ci("Chromium is not installed (apt install chromium)")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A page with empty storage. Any script error, or request beyond the file itself, fails the test."""
    context = browser.new_context(viewport={"width": 1440, "height": 900}, offline=True)
    faults = []
    context.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    yield context.new_page()
    context.close()
    assert faults == []


@pytest.fixture
def extractor(monkeypatch):
    extractor = ScriptedExtractor()
    monkeypatch.setattr("smokeext.cli.report.extractor_from", lambda args: extractor)
    return extractor


@pytest.fixture
def open_report(page, extractor, tmp_path):
    def run(notes, *options, exit_code=0):
        report = tmp_path / "report.html"
        assert main(["report", write(tmp_path / "notes.csv", notes), "-o", str(report), *options]) == exit_code
        page.goto(report.as_uri())

    return run
