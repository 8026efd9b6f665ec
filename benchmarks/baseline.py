"""The baseline: medSpaCy as it comes, with eight literal target words and a few regexes.

python benchmarks/baseline.py NOTES.csv PREDICTIONS.csv; then score the file with smokeext evaluate.
"""

import argparse
import csv
import re
import sys

from smokeext.result.history import TEN_FIELDS

TARGETS = ("smoker", "smoking", "smokes", "smoked", "smoke", "tobacco", "cigarettes", "nonsmoker")
NUMBER = r"(\d+(?:\.\d+)?)"
TOTAL = re.compile(NUMBER + r"[\s-]*(?:pack|pk)[\s-]*(?:year|yr)", re.I)
RATE_AND_YEARS = re.compile(NUMBER + r"\s*(?:ppd|packs? (?:per|a) day)\s*(?:for|x)\s*" + NUMBER, re.I)
QUIT_YEAR = re.compile(r"quit\D{0,25}((?:19|20)\d\d)", re.I)


def load():
    import medspacy
    from loguru import logger
    from medspacy.target_matcher import TargetRule

    logger.remove()  # the default sentence splitter logs the note's words
    nlp = medspacy.load()
    nlp.get_pipe("medspacy_target_matcher").add([TargetRule(word, "TOBACCO") for word in TARGETS])
    return nlp


def status_of(doc):
    own = [span for span in doc.ents if not (span._.is_family or span._.is_hypothetical)]
    sentences = " ".join(span.sent.text for span in own).lower()
    if not own:
        return "unknown"
    if "never" in sentences:
        return "never"
    if re.search(r"former|ex-|quit (?:smoking|in)", sentences):
        return "former"
    if any(not (span._.is_negated or span._.is_historical) and span.text.lower() != "nonsmoker" for span in own):
        return "current"
    return "unknown"


def predict(nlp, text):
    status = status_of(nlp(text))
    absent = "unknown" if status in {"former", "unknown"} else "not_applicable"
    row = dict.fromkeys(TEN_FIELDS, "") | {"smoking_status": status}
    row |= {"pack_years_type": "unknown", "pack_years_basis": "unknown"}
    row |= {"quit_date_precision": absent, "quit_date_basis": absent}
    total, product = TOTAL.search(text), RATE_AND_YEARS.search(text)
    if status == "never" or total or product:
        basis = "never_zero" if status == "never" else "documented" if total else "calculated"
        value = 0 if status == "never" else float(total[1]) if total else float(product[1]) * float(product[2])
        row |= dict.fromkeys(("pack_years", "pack_years_min", "pack_years_max"), value)
        row |= {"pack_years_type": "exact", "pack_years_basis": basis}
    if status == "former" and (year := QUIT_YEAR.search(text)):
        row |= {"quit_date": year[1], "quit_date_precision": "year", "quit_date_basis": "documented"}
        row |= {"quit_date_approximate": "false"}
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notes")
    parser.add_argument("predictions")
    args = parser.parse_args()
    csv.field_size_limit(sys.maxsize)
    nlp = load()
    with open(args.notes, newline="", encoding="utf-8") as notes, open(args.predictions, "w", newline="") as out:
        writer = csv.DictWriter(out, ["patient_id", *TEN_FIELDS])
        writer.writeheader()
        for note in csv.DictReader(notes):
            writer.writerow({"patient_id": note["patient_id"]} | predict(nlp, note["progress_note"]))


if __name__ == "__main__":
    main()
