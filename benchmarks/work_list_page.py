"""Times the coordinator's page in headless Chromium: python benchmarks/work_list_page.py [--patients 20000] [--print]

The patients of examples/cohort.csv are repeated, each time with an id, a phone number and quotes of their own.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import date
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from report import PAINTED, milliseconds

from smokeext import Extractor
from smokeext.batch import Row
from smokeext.screening.page import write_page
from smokeext.screening.readings import ReadingJob, Readings
from smokeext.screening.timeline import Event
from smokeext.screening.work_list import WorkList
from smokeext.tables.columns import NoteColumns
from smokeext.tables.rows import open_table

COHORT = Path(__file__).parents[1] / "examples" / "cohort.csv"
KEPT = ("clinic", "phone")


class Repeated(WorkList):
    def __init__(self, patients: int) -> None:
        super().__init__(date(2025, 6, 30))
        self.patients = patients
        self.keep(KEPT)
        with open_table(COHORT) as table:
            for row in Readings(table, NoteColumns(keep=KEPT), ReadingJob(Extractor(), scans=True)).rows():
                self.add(row)

    def rows_with_events(self) -> Iterator[tuple[Row, list[Event]]]:
        for number, (row, events) in zip(range(self.patients), cycle(super().rows_with_events())):
            own = {
                name: f"{cell} {number}" for name, cell in row.items() if cell and name.endswith(("_id", "evidence"))
            }
            told = [
                event._replace(note_id=f"{event.note_id} {number}", evidence=f"{event.evidence} {number}")
                for event in events
            ]
            yield row | own | {"phone": f"555-{number:05}"}, told


def timed(page: Page, name: str, deed: Callable[[], object]) -> None:
    start = time.perf_counter()
    deed()
    page.evaluate(PAINTED)
    print(f"{name}: {1000 * (time.perf_counter() - start):,.0f} ms")


def download(page: Page) -> None:
    with page.expect_download() as started:
        page.dispatch_event("#download", "click")
    started.value.path()


def measure(path: Path, prints: bool) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        timed(page, "open", lambda: page.goto(path.as_uri()))
        page.text_content("#shown")  # Playwright sets itself up in the page on its first look
        timed(page, "list all patients", lambda: page.dispatch_event('[data-group="all"]', "click"))
        timed(page, "sort by id", lambda: page.dispatch_event(".head button", "click"))
        print(f"next patient: median {statistics.median(milliseconds(page, 'j') for _ in range(50)):.0f} ms")
        timed(page, "download all", lambda: download(page))
        page.keyboard.press("/")
        first, *later = (milliseconds(page, letter) for letter in "smoker")
        print(f"search: first letter {first:.0f} ms, then median {statistics.median(later):.0f} ms")
        if prints:
            page.click("#reset")
            page.click('[data-group="work_up"]')
            timed(page, f"print {page.text_content('#shown')}", page.pdf)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--patients", type=int, default=20_000)
    parser.add_argument("--print", action="store_true", help="also print the work-ups, a twentieth of the patients")
    args = parser.parse_args()
    work_list = Repeated(args.patients)
    with tempfile.TemporaryDirectory() as folder:
        path, start = Path(folder, "list.html"), time.process_time()
        write_page(path, work_list, kept=KEPT)
        print(f"{path.stat().st_size / 1e6:.1f} MB, written in {time.process_time() - start:.1f} s of CPU")
        measure(path, args.print)


if __name__ == "__main__":
    main()
