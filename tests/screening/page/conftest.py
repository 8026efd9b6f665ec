import pytest

from smokeext.screening.page import write_page
from tests.browser import browser, page  # noqa: F401
from tests.screening.page.scripted import scripted


@pytest.fixture
def open_list(page, tmp_path):  # noqa: F811
    def run(*patients, kept=(), **options):
        write_page(tmp_path / "list.html", scripted(patients, kept, **options), kept=kept)
        page.goto((tmp_path / "list.html").as_uri())

    return run
