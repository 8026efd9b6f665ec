"""Scores smokeext and the baseline on labelled notes, by confidence and by review flag too. Only counts are printed.

python benchmarks/accuracy.py FOLDER... [--baseline]

Each FOLDER holds notes.csv and answers.csv. A key in the Wright benchmark's columns is read under the wright policy.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from smokeext.validation.scoring.statistics import share

SMOKEEXT = [sys.executable, "-m", "smokeext"]
SUBGROUPS = {"condition": ("basic", "messy", "complex"), "challenge_tags": ("informative",)}


def predict(folder, output, *, baseline):
    notes = folder / "notes.csv"
    if baseline:
        subprocess.run([sys.executable, Path(__file__).with_name("baseline.py"), notes, output], check=True)
        return
    with (folder / "answers.csv").open(encoding="utf-8") as key:
        policy = "wright" if "quit_year_min" in key.readline() else "strict"
    subprocess.run([*SMOKEEXT, "extract", "-q", notes, "-o", output, "--policy", policy, "--confidence"], check=True)


def score(folder, *, baseline):
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "predictions.csv"
        predict(folder, output, baseline=baseline)
        return json.loads(subprocess.check_output([*SMOKEEXT, "evaluate", output, folder / "answers.csv", "--json"]))


def written(figure):
    if not figure["n"]:
        return "0/0"
    return f"{figure['count']}/{figure['n']} = {figure['share']:.1%} ({figure['low']:.1%} to {figure['high']:.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path, metavar="FOLDER")
    parser.add_argument("--baseline", action="store_true", help="score default medSpaCy instead")
    args = parser.parse_args()
    raised, wrong = Counter(), Counter()
    at_level, right = Counter(), Counter()
    for folder in args.folders:
        figures = score(folder, baseline=args.baseline)
        print(f"{folder}: all fields {written(figures['all_fields'])}")
        print(f"  status {written(figures['fields']['smoking_status'])}")
        for column, names in SUBGROUPS.items():
            groups = figures["subgroups"].get(column, {})
            for name in filter(groups.__contains__, names):
                print(f"  {name} {written(groups[name]['all_fields'])}")
        for level, figure in (figures["confidence"] or {}).items():
            print(f"  confidence {level} {written(figure)}")
            at_level[level] += figure["n"]
            right[level] += figure["count"]
        if flags := figures["flags"]:
            print(f"  flagged {written(flags['flagged'])}; unflagged and right {written(flags['unflagged_correct'])}")
            for flag, found in flags["by_flag"].items():
                raised[flag] += found["count"]
                wrong[flag] += found["wrong"]
    for level, count in at_level.items():
        pooled = share((number < right[level], 1.0) for number in range(count))
        print(f"confidence {level}, pooled: {written(pooled)}")
    for flag, count in raised.most_common():
        print(f"{flag}: on {count} notes, {wrong[flag]} of them wrong")


if __name__ == "__main__":
    main()
