"""What single notes tell of scans, orders and exclusions."""

from datetime import date
from pathlib import Path

import pytest

from smokeext.care.reader import care_reader

DAY = date(2024, 5, 31)
LINES = [line for line in Path(__file__).with_name("statements.txt").read_text("utf-8").splitlines() if " =>" in line]
EXCLUSIONS = {"lung_cancer", "hospice", "hospice_left", "death"}


def shown(fact):
    if fact.kind in EXCLUSIONS:
        return fact.kind
    parts = (
        fact.kind,
        fact.when and fact.when.text,
        fact.ahead and f">{fact.ahead.text}",
        fact.category and f"LR{fact.category}",
        f"{fact.months:g}mo" if fact.months else fact.advice and "work_up",
        fact.exam == "chest_ct" and fact.exam,
    )
    return " ".join(filter(None, parts))


def read(text):
    facts = care_reader().facts(text.replace("¶", "\n"), DAY)
    return "; ".join(dict.fromkeys(shown(fact) for fact in facts if not fact.kind.startswith("unclear")))


@pytest.mark.parametrize("line", LINES)
def test_statement(line):
    text, _, expected = line.partition(" =>")
    assert read(text) == expected.strip()
