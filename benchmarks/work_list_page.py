"""Times the coordinator's page in headless Chromium: python benchmarks/work_list_page.py [--patients 20000]

The patients of examples/cohort.csv are repeated, each time with an id, a phone number and quotes of their own.
"""

import argparse
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import date
from itertools import cycle
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from report import PAINTED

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


def download(page: Page) -> None:
    with page.expect_download() as started:
        page.dispatch_event("#download", "click")
    started.value.path()


def measure(path: Path) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

        def timed(name: str, deed: Callable[[], object], times: int = 1) -> None:
            cpu, start = spent(), time.perf_counter()
            for _ in range(times):
                deed()
                page.evaluate(PAINTED)
            wall, cpu = time.perf_counter() - start, spent() - cpu
            print(f"{name}: {1000 * cpu / times:,.0f} ms of the page's thread, {1000 * wall / times:,.0f} ms in all")

        timed("open", lambda: page.goto(path.as_uri()))
        page.text_content("#shown")  # Playwright sets itself up in the page on its first look
        timed("list all patients", lambda: page.dispatch_event('[data-group="all"]', "click"))
        timed("sort by id", lambda: page.dispatch_event(".head button", "click"))
        timed("next patient", lambda: page.keyboard.press("j"), times=50)
        timed("download all", lambda: download(page))
        page.keyboard.press("/")
        letters = iter("smoker")
        timed("search, first letter", lambda: page.keyboard.press(next(letters)))
        timed("search, later letters", lambda: page.keyboard.press(next(letters)), times=5)
        page.click("#reset")
        page.click('[data-group="work_up"]')
        timed(f"print {page.text_content('#shown')}", page.pdf)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--patients", type=int, default=20_000)
    args = parser.parse_args()
    work_list = Repeated(args.patients)
    with tempfile.TemporaryDirectory() as folder:
        path, start = Path(folder, "list.html"), time.process_time()
        write_page(path, work_list, kept=KEPT)
        print(f"{path.stat().st_size / 1e6:.1f} MB, written in {time.process_time() - start:.1f} s of CPU")
        measure(path)


if __name__ == "__main__":
    main()
