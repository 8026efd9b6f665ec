"""Scores the work list on the model-labelled patients in benchmarks/work_list.

python benchmarks/work_list.py [STORIES.txt | COHORT ...] [--errors]

A story is a line `= STATE LAST_CT_DATE LUNG_RADS NEXT_DUE [born YEAR]`, with - for none, and then its notes, each a
line `DATE TEXT` in which ¶ is a line break. Unless a story says `own history`, a first note makes the patient a smoker
of 40 pack-years. The list is made as of 2025-01-15.

A cohort is a folder with notes.csv and answers.csv, as of 2025-06-30. The held-out one is scored only when it is named.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

import smokeext
from smokeext.validation.scoring.statistics import share

STORIES_AS_OF, COHORTS_AS_OF = "2025-01-15", "2025-06-30"
_FOLDER = Path(__file__).with_suffix("")
TUNED = [*sorted(_FOLDER.glob("*.txt")), *sorted(_FOLDER.glob("cohort_[a-e]"))]
ANSWERS = ("screening_state", "last_ct_date", "lung_rads", "next_due")
_HISTORY = "2019-01-10 Current smoker, 1 ppd for 40 years."


def stories(path: Path) -> Iterator[tuple[list[str | None], list[dict[str, str]]]]:
    for number, story in enumerate(re.split(r"^= ", path.read_text("utf-8"), flags=re.MULTILINE)[1:], 1):
        head, *lines = story.strip().splitlines()
        born = re.search(r"born (\d{4})", head)
        patient = {"patient_id": f"{path.stem}-{number:03}", "birth_date": f"{born[1] if born else 1958}-06-01"}
        lines = lines if "own history" in head else [_HISTORY, *lines]
        notes = [patient | {"note_date": line[:10], "text": line[11:].replace("¶", "\n")} for line in lines]
        yield [None if cell == "-" else cell for cell in head.split()[:4]], notes


def judged(path: Path) -> Iterator[tuple[list[str | None], dict[str, object]]]:
    """Each patient's answers, with their row."""
    if path.is_dir():
        patients = smokeext.patients_frame(pd.read_csv(path / "notes.csv", dtype=str), as_of=COHORTS_AS_OF)
        labels = pd.read_csv(path / "answers.csv", dtype=str, keep_default_na=False, index_col="patient_id")
        answers = [[labels.at[patient, name] or None for name in ANSWERS] for patient in patients["patient_id"]]
    else:
        told = list(stories(path))
        answers = [own for own, _ in told]
        patients = smokeext.patients_frame(pd.DataFrame([note for _, own in told for note in own]), as_of=STORIES_AS_OF)
    return zip(answers, patients.astype(object).where(patients.notna(), None).to_dict("records"), strict=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path, default=TUNED)
    parser.add_argument("--errors", action="store_true", help="also list the patients who are wrong")
    args = parser.parse_args()
    results = [result for path in args.files for result in judged(path)]
    matches = [[row[name] == cell for name, cell in zip(ANSWERS, answers, strict=True)] for answers, row in results]
    for name, right in zip((*ANSWERS, "all four"), [*zip(*matches, strict=True), map(all, matches)], strict=True):
        print(
            "{}: {count} of {n}, {share:.1%} ({low:.1%} to {high:.1%})".format(
                name, **share((hit, 1.0) for hit in right)
            )
        )
    for (answers, row), match in zip(results, matches, strict=True):
        if args.errors and not all(match):
            print(row["patient_id"], answers, "but", [row[name] for name in ANSWERS], row["screening_state_reason"])


if __name__ == "__main__":
    main()
