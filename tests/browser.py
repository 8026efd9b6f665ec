"""Headless Chromium. Use it with `from tests.browser import browser, page  # noqa: F401` in a conftest.py."""

import shutil

import pytest

from tests.postgres import skip_unless_ci


@pytest.fixture(scope="module")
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
