"""Scores the action rules on the model-labelled sentences in action_sentences/.

python benchmarks/actions.py [FILE ...] [--errors]
"""

import argparse
import csv
from dataclasses import asdict
from datetime import date
from pathlib import Path

from smokeext.actions.finder import ActionFinder
from smokeext.actions.record import is_prospective
from smokeext.validation.scoring.statistics import share

CLOSED_FIELDS = ("action", "type", "request_intent", "modality")
FIELDS = (*CLOSED_FIELDS, "declined", "timing_date", "condition")


def predicted(finder: ActionFinder, sentence: str, note_date: str) -> dict[str, str]:
    """In the labels' spelling. A sentence holds one action or none, so finding several is wrong."""
    actions = [asdict(action) for action in finder.find(sentence, date.fromisoformat(note_date))]
    actions = list(filter(is_prospective, actions))
    if len(actions) != 1:
        return dict.fromkeys(FIELDS, "") | {"type": "several" if actions else "none"}
    found = {field: actions[0][field] or "" for field in FIELDS} | {"declined": str(actions[0]["declined"]).lower()}
    # The labels give a day or nothing.
    return found | {"timing_date": found["timing_date"] if len(found["timing_date"]) == len("YYYY-MM-DD") else ""}


def report(path: Path, show_errors: bool) -> None:
    finder = ActionFinder()
    with path.open(encoding="utf-8", newline="") as file:
        pairs = [(label, predicted(finder, label["sentence"], label["note_date"])) for label in csv.DictReader(file)]
    measures = {
        "type": (["type"], pairs),
        "four closed fields": (CLOSED_FIELDS, pairs),
        "four closed fields, sentences with an action": (CLOSED_FIELDS, [p for p in pairs if p[0]["type"] != "none"]),
        "no action found where there is none": (["type"], [p for p in pairs if p[0]["type"] == "none"]),
        "refusals": (["declined"], [p for p in pairs if "true" in (p[0]["declined"], p[1]["declined"])]),
        **{
            f"{field}, where either gives one": ([field], [p for p in pairs if p[0][field] or p[1][field]])
            for field in ("timing_date", "condition")
        },
    }
    print(path.name)
    for name, (fields, chosen) in measures.items():
        right = [all(label[field] == found[field] for field in fields) for label, found in chosen]
        figure = share((outcome, 1.0) for outcome in right)
        print(f"  {name}: {sum(right)}/{len(right)}", end="")
        print(f" = {figure['share']:.1%} (95% CI {figure['low']:.1%} to {figure['high']:.1%})" if right else "")
    for label, found in pairs if show_errors else ():
        if wrong := [
            f"{field}: {found[field]!r}, not {label[field]!r}" for field in FIELDS if found[field] != label[field]
        ]:
            print(f"{label['id']} {label['note_date']} {label['sentence']}\n    {'; '.join(wrong)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--errors", action="store_true", help="print each sentence that is wrong in any field")
    args = parser.parse_args()
    for path in args.files or sorted(Path(__file__).with_name("action_sentences").glob("*.csv")):
        report(path, args.errors)


if __name__ == "__main__":
    main()
