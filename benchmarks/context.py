"""Scores three systems on sentences whose conditions people labelled: smokeext_context, stock medSpaCy and negspacy.

python benchmarks/context.py MENTIONS.csv...

A row has a `sentence`, a condition's `start` and `end` in it, and true or false for `negated`, `historical` and
`hypothetical`. Only counts are printed.
"""

import argparse
import csv

import spacy
from medspacy.context import ConText
from negspacy.negation import Negex  # noqa: F401 (it registers the component)

from smokeext.adapters.context import NAME

ATTRIBUTES = {"negated": "is_negated", "historical": "is_historical", "hypothetical": "is_hypothetical"}


def systems():
    """Each gets the same tokens and entity, and the whole row as one sentence."""
    nlp = spacy.blank("en")
    return nlp, {
        "smokeext_context": (nlp.add_pipe(NAME), ATTRIBUTES),
        "medSpaCy": (ConText(nlp), ATTRIBUTES),
        "negspacy": (nlp.add_pipe("negex"), {"negated": "negex"}),
    }


def with_entity(nlp, row):
    # The ConText test kit prints the condition in capitals, which must not help.
    doc = nlp.make_doc(row["sentence"].lower())
    for token in doc:
        token.is_sent_start = token.i == 0
    doc.ents = [doc.char_span(int(row["start"]), int(row["end"]), "CONDITION", alignment_mode="expand")]
    return doc


def f1(pairs):
    hits = sum(label and found for label, found in pairs)
    labelled, predicted = (sum(side) for side in zip(*pairs, strict=True))
    return 2 * hits / (labelled + predicted) if labelled + predicted else float("nan")


def report(path, nlp, components):
    with open(path, newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    headings = [f"{name} ({sum(row[name] == 'true' for row in rows)})" for name in ATTRIBUTES]
    print(f"{path}: F1 on {len(rows)} mentions, with the number labelled true")
    print(f"{'':18}" + "".join(f"{heading:>20}" for heading in headings))
    for system, (component, attributes) in components.items():
        entities = [component(with_entity(nlp, row)).ents[0] for row in rows]
        scores = {}
        for name, attribute in attributes.items():
            pairs = [(row[name] == "true", found._.get(attribute)) for row, found in zip(rows, entities, strict=True)]
            scores[name] = f"{f1(pairs):.3f}"
        print(f"{system:18}" + "".join(f"{scores.get(name, '-'):>20}" for name in ATTRIBUTES))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="+", metavar="MENTIONS.csv")
    nlp, components = systems()
    for path in parser.parse_args().files:
        report(path, nlp, components)


if __name__ == "__main__":
    main()
