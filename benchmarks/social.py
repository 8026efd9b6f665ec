"""Scores `smokeext social` on labelled notes. Only counts are printed.

python benchmarks/social.py [BATCH...]

A BATCH is a folder with notes.csv and answers.csv. The default is all of benchmarks/social.
"""

import argparse
from pathlib import Path

from accuracy import written
from chest import scores


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("batches", nargs="*", type=Path, metavar="BATCH")
    for batch in parser.parse_args().batches or sorted(Path(__file__).with_suffix("").glob("*/")):
        figures = scores(batch / "notes.csv", batch / "answers.csv", command="social")
        present = "precision {precision:.3f}, recall {recall:.3f}, F1 {f1:.3f}".format_map(
            figures["values"]["any"]["present"]
        )
        print(f"{batch.name}: all four values {written(figures['all_fields'])}; present: {present}")
        for name in ("flagged", "errors_flagged", "unflagged_correct"):
            print(f"  {name.replace('_', ' ')}: {written(figures['flags'][name])}")


if __name__ == "__main__":
    main()
