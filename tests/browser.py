"""Headless browsers. Use them with `from tests.browser import browser, page  # noqa: F401` in a conftest.py.

`browser` is Chromium. Import `each_browser as browser`, and `downloads`, to run each test in Firefox too.
"""

import shutil
import time
from contextlib import contextmanager

import pytest

from tests.postgres import skip_unless_ci

PROGRAMS = {"chromium": ("chromium", "chromium-browser"), "firefox": ("firefox-esr", "firefox")}
FIREFOX = {
    # This channel drives a stock Firefox, through WebDriver BiDi, in place of Playwright's own build.
    "channel": "moz-firefox",
    "firefox_user_prefs": {
        # Firefox would look for settings and updates as it starts.
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        # As users have it: each file has its own storage.
        "security.fileuri.strict_origin_policy": True,
        # Its list of downloads would take the keyboard from the page.
        "browser.download.alwaysOpenPanel": False,
    },
}


@contextmanager
def launched(name, **options):
    if not (program := next(filter(None, map(shutil.which, PROGRAMS[name])), None)):
        skip_unless_ci(f"{name.title()} is not installed (apt install {PROGRAMS[name][0]})")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)  # a busy machine must not fail a test
    with sync_playwright() as playwright:
        browser = getattr(playwright, name).launch(executable_path=program, **options)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def browser():
    with launched("chromium") as browser:
        yield browser


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module", params=PROGRAMS)
def each_browser(request, downloads):
    with launched(
        request.param, downloads_path=downloads, **(FIREFOX if request.param == "firefox" else {})
    ) as browser:
        yield browser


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
def download(page, downloads, tmp_path_factory):
    """Presses `d`, and gives the file that the browser saved."""

    def run():
        folder = tmp_path_factory.mktemp("download")
        if page.context.browser.browser_type.name == "chromium":
            with page.expect_download() as started:
                page.keyboard.press("d")
            started.value.save_as(folder / started.value.suggested_filename)
            return folder / started.value.suggested_filename
        # Playwright is not told of a stock Firefox's downloads.
        page.keyboard.press("d")
        for _ in range(600):
            saved = [file for file in downloads.glob("*.csv") if file.stat().st_size]
            if saved and not any(downloads.glob("*.part")):
                return saved[0].rename(folder / saved[0].name)
            time.sleep(0.05)
        pytest.fail("Firefox saved no file")

    return run
