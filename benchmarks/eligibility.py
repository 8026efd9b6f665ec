"""Compares `smokeext patients --policy wright` with the screening decisions of the Wright benchmark.

python benchmarks/eligibility.py FOLDER

FOLDER holds notes.csv and answers.csv, one note for each patient. Only counts are printed.
"""

import argparse
from pathlib import Path

import pandas as pd

import smokeext
from smokeext.validation.scoring.statistics import share

GUIDELINES = ("uspstf2021", "acs2023")


def accepted(answer: str) -> set[str]:
    """Where the benchmark accepts two decisions, the note does not settle it, so `insufficient` is right too."""
    values = set(answer.split("|"))
    return values | {"insufficient"} if len(values) > 1 else values


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    notes, answers = (pd.read_csv(folder / f"{name}.csv", dtype=str, na_filter=False) for name in ("notes", "answers"))
    patients = smokeext.patients_frame(notes, extractor=smokeext.Extractor(policy="wright"))
    ours = patients.set_index("patient_id").reindex(answers["patient_id"]).reset_index()
    for guideline in GUIDELINES:
        pairs = list(zip(ours[guideline].fillna("missing"), map(accepted, answers[guideline]), strict=True))
        right = [found in wanted for found, wanted in pairs]
        figure = share((outcome, 1.0) for outcome in right)
        missed = [found for found, wanted in pairs if wanted == {"eligible"} and found != "eligible"]
        wrongly = sum(found == "eligible" and found not in wanted for found, wanted in pairs)
        print(
            f"{guideline}: {sum(right)}/{len(right)} = {figure['share']:.1%} "
            f"(95% CI {figure['low']:.1%} to {figure['high']:.1%}); "
            f"missed eligible {len(missed)} of {sum(wanted == {'eligible'} for _, wanted in pairs)} "
            f"({missed.count('not_eligible')} called not_eligible); wrongly eligible {wrongly}"
        )


if __name__ == "__main__":
    main()
