"""Times the review page at 2,000 notes in headless Chromium: python benchmarks/report.py NOTES.csv

The notes are repeated, under new ids, until there are enough.
"""

import csv
import itertools
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from smokeext.cli.main import main

NOTES = 2000
# Resolves once the browser has drawn what the last key did.
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def write_report(source: str, folder: Path) -> Path:
    with open(source, newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    with open(folder / "notes.csv", "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list({"note_id": "", **rows[0]}))
        writer.writeheader()
        writer.writerows(row | {"note_id": number} for number, row in zip(range(NOTES), itertools.cycle(rows)))
    main(["report", str(folder / "notes.csv"), "-o", str(folder / "report.html")])
    return folder / "report.html"


def milliseconds(page: Page, key: str) -> float:
    start = time.perf_counter()
    page.keyboard.press(key)
    page.evaluate(PAINTED)
    return 1000 * (time.perf_counter() - start)


def measure(report: Path) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        page.goto(report.as_uri())
        page.evaluate(PAINTED)
        print(f"{report.stat().st_size / 1e6:.1f} MB, open in {time.perf_counter() - start:.2f} s")
        page.keyboard.type("Reviewer\n")
        print(f"confirm and go on: median {statistics.median(milliseconds(page, 'Enter') for _ in range(50)):.0f} ms")
        page.keyboard.press("/")
        first, *later = (milliseconds(page, letter) for letter in "cigarette")
        print(f"search: first letter {first:.0f} ms, then median {statistics.median(later):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(write_report(sys.argv[1], Path(scratch)))
