import pickle
from dataclasses import fields
from datetime import date
from pathlib import Path

import pytest

from smokeext.actions.finder import ActionFinder
from smokeext.base.errors import NoteError
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import WordList
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.intents.reader import IntentReader, intent_reader
from smokeext.intents.record import Intent

DAY = date(2024, 5, 1)
LINES = Path(__file__).with_name("plans.txt").read_text(encoding="utf-8").splitlines()
SITE = """\
format: 1
terms:
  - id: site.walk_well
    description: Our own falls clinic.
    means: thing_therapy
    phrases: [walk well]
    examples: [Start Walk Well.]
markers:
  - id: site.tee_up
    description: A plan.
    means: force_future
    phrases: [teeing up]
    examples: [Teeing up an MRI.]
"""


def find(note):
    return intent_reader().find(note, DAY)


@pytest.mark.parametrize("line", [line for line in LINES if "=>" in line])
def test_plan(line):
    note, _, expected = line.replace("\\n", "\n").partition("=>")
    found = [" | ".join((one.target, one.category, one.request_intent, one.modality)) for one in find(note)]
    assert "; ".join(found) == expected.strip()


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("Return in 2 weeks.", [("follow_up", "in 2 weeks", "2024-05-15", None)]),
        ("Return in 2 weeks after surgery.", [("follow_up", "in 2 weeks after surgery", None, None)]),
        ("Repeat the INR tomorrow if it is high.", [("repeat", "tomorrow", "2024-05-02", "if it is high")]),
        ("Increase Zorvex to 20 mg b.i.d. for 5 days.", [("adjust", "b.i.d. for 5 days", None, None)]),
        (
            "Continue ice and twice daily aspirin.",
            [("continue", None, None, None), ("continue", "twice daily", None, None)],
        ),
        ("Do not drive if you are drowsy.", [("stop", None, None, "if you are drowsy")]),
        ("In 2 weeks, repeat the INR.", [("repeat", "In 2 weeks", "2024-05-15", None)]),
        ("Once the rash is gone, we will start aspirin.", [("start", "Once the rash is gone", None, None)]),
        ("Follow up with Dr. X in 3 days.", [("follow_up", "in 3 days", "2024-05-04", None)]),
        ("Hold the digoxin for heart rate below 50.", [("stop", None, None, "for heart rate below 50")]),
        ("Call for a severe headache.", [("instruct", None, None, "for a severe headache")]),
        ("For any fever she should call.", [("instruct", None, None, "For any fever")]),
        ("We will do a biopsy should simple measures fail.", [("perform", None, None, "should simple measures fail")]),
        ("Call us when the pain returns.", [("instruct", None, None, "when the pain returns")]),
    ],
)
def test_action_timing_and_condition(note, expected):
    assert [(one.action, one.timing, one.timing_date, one.condition) for one in find(note)] == expected


def test_offsets_count_in_the_note_as_given():
    note = "<html><body><p>Plan:</p><p>Start <b>vitamin B12</b> &amp; order an MRI.</p></body></html>"
    found = find(note)
    assert [note[one.target_start : one.target_end] for one in found] == ["vitamin B12", "MRI"]
    assert all(note[one.start : one.end] == one.evidence for one in found)


@pytest.mark.parametrize(
    ("note", "flags"),
    [
        ("Start Zorvex.", ("guessed_category",)),
        ("Start Zorvex 5 mg.", ()),
        ("Plan: chest film.", ("assumed_request",)),
        ("Warfarin was prescribed.", ("assumed_current",)),
    ],
)
def test_a_guess_is_flagged(note, flags):
    assert [one.review_flags for one in find(note)] == [flags]


def test_no_action_about_smoking_is_lost_or_doubled():
    note = "Smokes 1 ppd. Quit date 6/1. Start varenicline and lisinopril."
    assert [action.type for action in ActionFinder().find(note, DAY)] == ["quit_date", "cessation_medicine"]
    assert [(one.target, one.type) for one in find(note)] == [
        ("Quit date", "quit_date"),
        ("varenicline", "cessation_medicine"),
        ("lisinopril", None),
    ]


def test_a_site_adds_a_thing_and_a_force_and_the_derivation_names_them():
    note = "We are teeing up Walk Well."
    assert find(note) == []
    (found,) = IntentReader((RuleFile("site.yaml", SITE),)).find(note)
    assert (found.target, found.category, found.modality) == ("Walk Well", "therapy", "planned")
    assert {part.rule for tree in found.derivation for part in tree.parts if part.site} == {
        "site.walk_well",
        "site.tee_up",
    }


def test_a_site_extends_a_list_by_its_older_name():
    site = "format: 1\nword_lists:\n  - {id: site.idle, description: Talk., means: intents_idle, words: ponder}"
    assert [one.target for one in find("She should ponder the matter.")] == ["ponder the matter"]
    assert IntentReader((RuleFile("site.yaml", site),)).find("She should ponder the matter.") == []


def test_the_fields_keep_their_order():
    names = [field.name for field in fields(Intent)]
    assert names[:9] == [
        *("action", "type", "category", "target", "target_start", "target_end"),
        *("request_intent", "modality", "declined"),
    ]
    assert names[-4:] == ["end", "rule", "review_flags", "derivation"]
    (found,) = find("Start Zorvex.")
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_site_turns_a_flag_off():
    reader = IntentReader((RuleFile("site.yaml", "format: 1\ndisable: [intent.flag.guessed_category]"),))
    assert [one.review_flags for one in reader.find("Start Zorvex.")] == [()]


def test_the_other_readers_neither_load_nor_see_these_rules():
    assert "intents" not in {rule.subject for rule in Rulebook(whole=False).all.values()}
    assert "intents" not in {rule.subject for rule in Rulebook().for_reader("smoking").of(WordList)}


def test_repr_quotes_nothing():
    assert "Zorvex" not in repr(find("Start Zorvex tomorrow if Zorvex is stocked."))


def test_an_overlong_sentence_is_an_error():
    with pytest.raises(NoteError) as error:
        find("Order " + "CBC, " * 301)
    assert error.value.code == "sentence_too_long"
