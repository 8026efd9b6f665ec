"""Times `smokeext patients` on stored results in random order, and reports its peak memory.

python benchmarks/patients.py [--rows 1000000] [--patients 250000]
"""

import argparse
import csv
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path

from smokeext.schema import COLUMNS

_STATUS_WEIGHTS = {"current": 2, "former": 3, "never": 2, "unknown": 3}


def result_rows(rows: int, patients: int) -> Iterator[dict[str, object]]:
    """A patient's statuses and totals are drawn anew for each note, so conflicts are far commoner than in life."""
    draw = random.Random(0)
    for number in draw.sample(range(rows), rows):
        patient = number % patients
        day = date(2015, 1, 1) + timedelta(draw.randrange(3650))
        (status,) = draw.choices(list(_STATUS_WEIGHTS), list(_STATUS_WEIGHTS.values()))
        row: dict[str, object] = {
            "note_id": f"N{number:09d}",
            "patient_id": f"P{patient:08d}",
            "age": day.year - 1935 - patient % 45,
            "sex": ("female", "male")[patient % 2],
            "note_date": day,
            "smoking_status": status,
            "status_reason": "not_documented" if status == "unknown" else "stated",
            "status_evidence": f"The patient is described as a {status} smoker in note {number}.",
            "status_rule": "status.stated",
            "ruleset": "benchmark",
            **dict.fromkeys(
                ("pack_years_type", "pack_years_basis", "quit_date_precision", "quit_date_basis"), "unknown"
            ),
        }
        if status != "unknown":
            total = 0 if status == "never" else draw.randrange(100, 8000) / 100
            row |= dict.fromkeys(("pack_years", "pack_years_min", "pack_years_max"), total)
            row |= {"pack_years_type": "exact", "pack_years_basis": "documented" if total else "never_zero"}
            row["pack_years_evidence"] = f"{total} pack-years"
        if status == "former":
            quit_day = day - timedelta(draw.randrange(11000))
            row |= dict.fromkeys(("quit_date", "quit_date_earliest", "quit_date_latest"), quit_day)
            row |= {"quit_date_precision": "day", "quit_date_basis": "documented", "quit_date_approximate": "false"}
            row["quit_date_evidence"] = f"quit on {quit_day}"
        yield row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--patients", type=int, default=250_000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        results, output = Path(folder, "results.csv"), Path(folder, "patients.csv")
        with results.open("w", newline="") as file:
            writer = csv.DictWriter(file, list(COLUMNS))
            writer.writeheader()
            writer.writerows(result_rows(args.rows, args.patients))
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "smokeext", "patients", results, "-o", output, "--quiet"], check=True)
        seconds = time.perf_counter() - started
        with output.open() as file:
            written = sum(1 for _ in file) - 1
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{args.rows:,} rows, {written:,} patients: {seconds:.0f} s ({cpu:.0f} s of CPU), peak {megabytes:,.0f} MB")


if __name__ == "__main__":
    main()
