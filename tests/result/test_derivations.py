import html
import re
from dataclasses import replace

import pytest

from smokeext.result.history import Derivation
from tests.result.histories import DERIVED, FORMER, HUSBAND, NOTE, QUIT, SILENT, derived, fact, pattern, step

QUIT_TREE = """
    └ quit, by the patient (inherited), cigarettes (inherited), a fact [fact.completed_quit]
      ├ «quit for good» [site.for_good (site rule)]
      └ «in March 2016» = 2016-03 [time.in ← date.month_year]"""
HUSBAND_TREE = """
    └ smokes, by someone else [fact.use]
      ├ «2 ppd» [rate.per_day]
      │ ├ «2 » [number.digits]
      │ └ «ppd» [unit.ppd]
      └ «smokes» [term.smokes]"""


def decided(words, *trees, detail="a quit"):
    return derived(step("smoking_status", "decided", "status.quit", detail, words), *trees)


def traced(*entries):
    return replace(SILENT, trace=entries, _note=NOTE)


def card_trees(history):
    """The words of each fold of the card."""
    folds = re.findall(r"<details.*?</details>", history._repr_html_(), re.DOTALL)
    return [" ".join(html.unescape(re.sub(r"<[^>]*>", "", fold)).split()) for fold in folds]


def test_a_tree_stands_under_each_deciding_set_aside_and_flagged_entry():
    status, _, quit_date, set_aside, review, _ = DERIVED.explain().split("\n\n")
    assert status.endswith(QUIT_TREE) and quit_date.endswith(QUIT_TREE)
    assert set_aside.endswith(HUSBAND_TREE)
    assert review.endswith("\n    └ «3» [time.for]")


def test_the_card_has_the_same_trees():
    flagged, status, quit_date, set_aside = card_trees(DERIVED)
    assert flagged == "How it was read 3 time.for"
    assert status == quit_date
    assert status == (
        f"How it was read site rule {QUIT.detail} fact.completed_quit quit for good site.for_good site rule "
        "in March 2016 = 2016-03 time.in ← date.month_year"
    )
    assert "unit.ppd" in set_aside and "site rule" not in set_aside


def test_without_derivations_nothing_is_drawn():
    history = replace(FORMER, _note=NOTE)
    assert "└" not in history.explain() and card_trees(history) == []


def test_a_heading_has_each_tree_once():
    history = traced(decided("quit", QUIT), decided("March", QUIT), decided("2016", QUIT, HUSBAND, detail="another"))
    for shown in (history.explain(), " ".join(card_trees(history))):
        assert (shown.count("fact.completed_quit"), shown.count("fact.use")) == (1, 1)


def test_a_span_that_the_card_leaves_out_keeps_its_tree():
    [fold] = card_trees(traced(decided("quit for good", QUIT), decided("for good", HUSBAND)))
    assert "fact.completed_quit" in fold and "fact.use" in fold


@pytest.mark.parametrize(
    ("part", "lines"),
    [
        (pattern("b", "March 2016", pattern("c", "2016")), ["«in March 2016» [a ← b ← c]"]),
        (pattern("b", "in March 2016", site=True), ["«in March 2016» [a ← b (site rule)]"]),
        (pattern("b", "March", site=True), ["«in March 2016» [a]", "«March» [b (site rule)]"]),
        (pattern("b", "March", detail="3"), ["«in March 2016» [a]", "«March» = 3 [b]"]),
        (pattern("b", "She"), ["«in March 2016» [a]", "«She» [b]"]),
    ],
)
def test_a_single_part_shares_a_line_unless_it_has_more_to_say(part, lines):
    account = traced(decided("quit", pattern("a", "in March 2016", part))).explain()
    assert re.findall("└ (.*)", account) == lines


def test_control_characters_do_not_reach_the_terminal():
    odd = "a\x1b[2J\x07\r\n\x9b\u202e\ud800b"
    tree = fact("fact.use", odd, Derivation(rule=odd, detail=odd, text=odd))
    account = traced(decided("quit", tree, detail=odd)).explain()
    assert account.replace("\n", "").isprintable()
    assert "└ «a [2J b» = a [2J b [a [2J b]" in account


def test_note_text_stays_text_in_the_card():
    markup = "<img src=x> &amp; </details>"
    history = traced(decided("quit", Derivation(rule=markup, detail=markup, text=markup)))
    assert "<img" not in history._repr_html_()
    assert card_trees(history) == [f"How it was read {markup} = {markup} {markup}"]
