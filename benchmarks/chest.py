"""Scores `smokeext findings` on labelled chest reports. Only counts are printed.

python benchmarks/chest.py [BATCH...]

A BATCH is a folder with notes.csv and answers.csv, or a .jsonl file of graphs. The default is all of benchmarks/chest.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

from accuracy import SMOKEEXT, written


def scores(notes, answers, *options, command="findings"):
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "predictions.jsonl"
        subprocess.run([*SMOKEEXT, command, "-q", notes, "-o", output, *options], check=True)
        return json.loads(subprocess.check_output([*SMOKEEXT, "evaluate", output, answers, "--json"]))


def _with_interval(figure):
    return "{value:.3f} ({low:.3f} to {high:.3f})".format_map(figure)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("batches", nargs="*", type=Path, metavar="BATCH")
    own = [path for path in sorted(Path(__file__).with_suffix("").iterdir()) if path.suffix != ".md"]
    for batch in parser.parse_args().batches or own:
        if batch.is_dir():
            figures = scores(batch / "notes.csv", batch / "answers.csv")
            record, category = written(figures["all_fields"]), written(figures["fields"]["lung_rads"])
            print(f"{batch.name}: whole record {record}; Lung-RADS {category}")
        else:
            figures = scores(batch, batch, "--graph")
            found = (f"{name} F1 {_with_interval(figures[name]['f1'])}" for name in ("entities", "relations"))
            print(f"{batch.name}: {'; '.join(found)}")


if __name__ == "__main__":
    main()
