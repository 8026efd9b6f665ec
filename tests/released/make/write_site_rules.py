"""Run by the release: lists all that a format 1 site file could name, and reads a sentence with each meaning."""

import json
from pathlib import Path

from smokeext.mentions.kinds import MEASURES
from smokeext.rulebook.lexicon import _PLACEHOLDERS, Lexicon
from smokeext.rulebook.rules import _CHOICES, _SITE_KINDS, Rulebook, RuleFile, read_site_files

import smokeext

HERE = Path(__file__).parents[1]
EVERY_MEANING = HERE / "given" / "every_meaning.yaml"
FIELDS = ("smoking_status", "pack_years", "pack_years_min", "quit_date", "quit_date_approximate")


def can_disable(rule_id):
    try:
        Rulebook((RuleFile("off.yaml", f"format: 1\ndisable: [{rule_id}]"),))
    except smokeext.RuleError:
        return False
    return True


def inventory():
    book = Rulebook()
    means = {kind: sorted({rule.means for rule in book.of_kind(kind)}) for kind in _SITE_KINDS if kind != "spellings"}
    return {
        "means": means,
        "applies_to": sorted({*means["terms"], *MEASURES}),
        **_CHOICES,
        "lists": sorted(f"@{name}" for name in Lexicon(book).lists),
        "placeholders": sorted(_PLACEHOLDERS),
        "disable": sorted(filter(can_disable, book.all)),
    }


def answer(extractor, text):
    history = extractor.extract(text, note_date="2024-05-31", age=62)
    return {field: getattr(history, field) for field in FIELDS}


def answers():
    with_rules, without = smokeext.Extractor(rules=[EVERY_MEANING]), smokeext.Extractor()
    for rule in Rulebook(read_site_files([EVERY_MEANING])).all.values():
        if rule.site:
            text = rule.examples[0]["text"]
            found = answer(with_rules, text)
            yield {"rule": rule.id, "text": text, "answer": found, "rule_decides": found != answer(without, text)}


if __name__ == "__main__":
    (HERE / "written" / "site_inventory.json").write_text(json.dumps(inventory(), indent=1) + "\n")
    (HERE / "written" / "site_answers.jsonl").write_text("".join(json.dumps(case) + "\n" for case in answers()))
