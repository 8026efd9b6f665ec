"""Counts the notes of several lines that keep their ten fields when line breaks arrive in another form.

python benchmarks/line_breaks.py [FOLDER...] [--changed]

Each FOLDER holds notes.csv; the default is every batch in benchmarks/batches. No answer key is used.
"""

import argparse
import csv
import re
from collections import Counter
from multiprocessing import Pool
from pathlib import Path

import smokeext

BREAKS = {
    "two spaces": "  ",
    r"\n": r"\n",
    r"\r\n": r"\r\n",
    "_x000D_": "_x000D_",
    "_x000D_ and a newline": "_x000D_\n",
    "\\.br\\": "\\.br\\",
}
FIELDS = (
    *("smoking_status", "pack_years", "pack_years_min", "pack_years_max", "pack_years_type", "pack_years_basis"),
    *("quit_date", "quit_date_precision", "quit_date_basis", "quit_date_approximate"),
)
LINE_BREAK = re.compile(r"\r\n?|\n")


def notes_of_several_lines(folders):
    for folder in folders:
        with (folder / "notes.csv").open(encoding="utf-8", newline="") as file:
            for note in csv.DictReader(file):
                if LINE_BREAK.search(note["progress_note"].strip()):
                    yield note | {"name": f"{folder}:{note['patient_id']}"}


def fields(note, text):
    history = smokeext.extract(text, note_date=note["note_date"], age=note["age"])
    return [getattr(history, field) for field in FIELDS]


def changing_breaks(note):
    lines = LINE_BREAK.split(note["progress_note"])
    as_given = fields(note, note["progress_note"])
    return [name for name, sign in BREAKS.items() if fields(note, sign.join(lines)) != as_given]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path, metavar="FOLDER")
    parser.add_argument("--changed", action="store_true", help="name each note that changed")
    args = parser.parse_args()
    csv.field_size_limit(10**7)
    notes = list(notes_of_several_lines(args.folders or sorted(Path(__file__).with_name("batches").glob("*/"))))
    if not notes:
        parser.error("no note has more than one line")
    changed = Counter()
    with Pool() as pool:
        for note, names in zip(notes, pool.imap(changing_breaks, notes, 20), strict=True):
            changed.update(names)
            if names and args.changed:
                print(f"{note['name']}: {', '.join(names)}")
    for name in BREAKS:
        kept = len(notes) - changed[name]
        print(f"{name}: {kept}/{len(notes)} = {kept / len(notes):.1%}")


if __name__ == "__main__":
    main()
