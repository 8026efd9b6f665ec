"""Times `smokeext patients` against `smokeext extract` on an invented cohort, and reports the peak memory of each.

python benchmarks/work_list_speed.py [--patients 20000] [--reports examples/chest_reports.csv] [--visits NOTES.csv]

Each patient has five notes. Half of the patients have been screened, and one of their notes is a report. The others
are visit notes: those of --visits, or else those of benchmarks/batches. Every second visit note gains a sentence about
screening, and each note has its own date and a line of its own.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path

from smokeext.tables.columns import ALIASES, find_column

_ROOT = Path(__file__).parents[1]
_COMMANDS = ("extract", "patients")
_NOTES_EACH = 5
_TALK = (
    "LDCT ordered.",
    "Last LDCT {day:%m/%Y} was Lung-RADS 2.",
    "Discussed lung cancer screening, and the patient declines.",
    "No-show for the screening CT on {day:%m/%d/%Y}.",
    "Family history: father had lung cancer.",
)


def texts(*paths: Path) -> list[str]:
    found = []
    for path in paths:
        with path.open(newline="", encoding="utf-8-sig") as file:
            rows = csv.DictReader(file)
            column = find_column(rows.fieldnames or (), *ALIASES["text"])
            found += [row[column] for row in rows if row[column]]
    return found


def cohort(patients: int, visits: list[str], reports: list[str]) -> Iterator[tuple[object, ...]]:
    draw = random.Random(0)
    for number in draw.sample(range(patients * _NOTES_EACH), patients * _NOTES_EACH):
        patient, place = divmod(number, _NOTES_EACH)
        day = date(2025, 1, 1) + timedelta(draw.randrange(700))
        if place == 0 and patient % 2:
            text = draw.choice(reports)
        else:
            talk = draw.choice(_TALK).format(day=day - timedelta(draw.randrange(400))) * (number % 2)
            text = f"{draw.choice(visits)}\n\n{talk}"
        yield f"N{number}", f"P{patient}", f"{1945 + patient % 30}-06-01", day, f"{text}\n\nDocument {number}."


def measured(command: str, notes: Path) -> tuple[float, float]:
    """Seconds of CPU, and the peak in megabytes."""
    process = subprocess.Popen([sys.executable, "-m", "smokeext", command, notes, "-o", f"{notes}.{command}.csv", "-q"])
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"smokeext {command} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--patients", type=int, default=20_000)
    parser.add_argument("--reports", type=Path, default=_ROOT / "examples" / "chest_reports.csv")
    parser.add_argument("--visits", type=Path, nargs="+", default=sorted(_ROOT.glob("benchmarks/batches/*/notes.csv")))
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        notes = Path(folder, "notes.csv")
        with notes.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["note_id", "patient_id", "birth_date", "note_date", "text"])
            writer.writerows(cohort(args.patients, texts(*args.visits), texts(args.reports)))
        print(
            f"{args.patients * _NOTES_EACH:,} notes of {args.patients:,} patients, {notes.stat().st_size / 1e6:.0f} MB"
        )
        # Side by side, so that the machine's other load falls on both.
        with ThreadPoolExecutor() as pool:
            results = dict(zip(_COMMANDS, pool.map(measured, _COMMANDS, [notes, notes]), strict=True))
    for command, (seconds, megabytes) in results.items():
        print(f"{command}: {seconds:.0f} s of CPU, peak {megabytes:.0f} MB")
    print(f"patients takes {results['patients'][0] / results['extract'][0]:.2f} times as long")


if __name__ == "__main__":
    main()
