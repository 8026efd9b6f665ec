"""Scores `smokeext actions --all` on labelled notes, and times it. Only counts are printed.

python benchmarks/intents.py [BATCH...]

A BATCH is a folder with notes.csv and actions.csv. The default is all of benchmarks/intents.
"""

import argparse
import time
from pathlib import Path

import pandas as pd
from accuracy import written

import smokeext


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("batches", nargs="*", type=Path, metavar="BATCH")
    smokeext.actions_frame(pd.DataFrame({"text": ["Start aspirin."]}), all=True)  # loading the rules is not timed
    characters = seconds = 0
    for batch in parser.parse_args().batches or sorted(Path(__file__).with_suffix("").glob("batch_*")):
        notes = pd.read_csv(batch / "notes.csv", dtype=str)
        started = time.process_time()
        found = smokeext.actions_frame(notes, all=True)
        seconds += time.process_time() - started
        characters += notes["progress_note"].str.len().sum()
        figures = smokeext.evaluate(found, batch / "actions.csv").to_dict()
        spans = "; ".join(
            "{name} {value:.3f} ({low:.3f} to {high:.3f})".format(name=name, **figures["actions"][name])
            for name in ("precision", "recall")
        )
        print(f"{batch.name}: {spans}; all three fields {written(figures['of_those_found']['all'])}")
    print(f"{characters / seconds:,.0f} characters a second of CPU time")


if __name__ == "__main__":
    main()
