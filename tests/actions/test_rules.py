"""Runs the examples and near misses of patterns/actions and rules/actions, and tries a site's own rules."""

from datetime import date

import pytest

from smokeext.actions.finder import ActionFinder
from smokeext.base.errors import NoteError, RuleError
from smokeext.engine.rulebook.kinds import ActionRule, Modifier, Phrased
from smokeext.engine.rulebook.rules import RuleFile
from smokeext.exports.codes import load_code_maps

DAY = date(2024, 5, 1)
FINDER = ActionFinder()
# For a modifier that leaves its mark on the record: whether an action shows it.
SHOWN = {
    **{
        name: lambda action, name=name: action.modality == name
        for name in ("prohibited", "ordered", "optional", "considered", "recommended", "planned")
    },
    **dict.fromkeys(("done", "result", "talked", "urged", "on_it"), lambda action: action.status == "done"),
    "continue": lambda action: action.action == "continue",
    "change": lambda action: action.action == "change",
    "discontinue": lambda action: action.action == "stop",
    "declined": lambda action: action.declined,
    "earlier": lambda action: action.earlier,
}
SILENCING = {"over", "negated", "statement", "discuss", "look_alike"}
SITE = """\
format: 1
actions:
  - id: site.breathe_easy
    description: Our own cessation class.
    means: referral
    target: cessation programme
    phrases: [breathe easy]
    examples: [Refer to Breathe Easy.]
modifiers:
  - id: site.balks
    description: A refusal.
    means: declined
    phrases: ["{balk} at"]
    examples: [Balks at LDCT.]
"""


def cases(key, rules=FINDER.rules):
    texts = [(rule, example["text"]) for rule in rules for example in getattr(rule, key)]
    return [pytest.param(rule, text, id=f"{rule.id}:{text}") for rule, text in texts]


def meaning(meanings):
    return [rule for rule in FINDER.rules if isinstance(rule, Modifier | ActionRule) and rule.means in meanings]


def site_finder(source):
    return ActionFinder((RuleFile("site.yaml", source),))


@pytest.mark.parametrize(("rule", "text"), cases("examples"))
def test_example(rule, text):
    assert rule.id in FINDER.fired(text, DAY)


@pytest.mark.parametrize(("rule", "text"), cases("near_misses"))
def test_near_miss(rule, text):
    assert rule.id not in FINDER.fired(text, DAY)


@pytest.mark.parametrize(("rule", "text"), cases("examples", meaning(SHOWN)))
def test_a_modifier_shows_in_the_record(rule, text):
    assert any(map(SHOWN[rule.means], FINDER.find(text, DAY)))


@pytest.mark.parametrize(("rule", "text"), cases("examples", meaning(SILENCING)))
def test_a_silencing_rule_leaves_no_record(rule, text):
    assert FINDER.find(text, DAY) == []


def test_every_rule_is_complete():
    assert all(rule.examples for rule in FINDER.rules)
    assert all(rule.near_misses for rule in FINDER.rules if isinstance(rule, Phrased))
    targets = {rule.target for rule in FINDER.rules if isinstance(rule, ActionRule)}
    assert targets - {""} <= set(load_code_maps().fhir)


def test_a_site_adds_a_target_and_a_modifier():
    finder, note = site_finder(SITE), "Refer to Breathe Easy. She balks at LDCT."
    assert FINDER.find(note) == []
    assert [(action.target, action.status, action.rule) for action in finder.find(note)] == [
        ("cessation programme", "planned", "site.breathe_easy"),
        ("low-dose CT for lung cancer screening", "declined", "action.target.ldct;site.balks"),
    ]
    assert {"site.breathe_easy", "site.balks"} <= finder.fired(note)


def test_a_site_turns_a_target_off():
    assert FINDER.find("Start Zyban.")
    assert site_finder("format: 1\ndisable: [action.target.zyban]").find("Start Zyban.") == []


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("means: referral", "means: surgery", "site.yaml:3: 'means' must be one of .*referral"),
        ("means: declined", "means: balked", "site.yaml:10: 'means' must be one of .*declined"),
        ("target: cessation programme", "target: varenicline", "site.yaml:3: 'target' must be one of .*quitline"),
        ("means: referral", "means: referral\n    needs: luck", "site.yaml:3: 'needs' must be one of .*smoking"),
    ],
)
def test_a_site_rule_is_checked(right, wrong, message):
    with pytest.raises(RuleError, match=message):
        site_finder(SITE.replace(right, wrong))


@pytest.mark.parametrize("note", ["Order " + "LDCT, " * 101, "Order LDCT " + "soon " * 5_000], ids=["targets", "words"])
def test_an_overlong_sentence_is_an_error(note):
    with pytest.raises(NoteError) as error:
        FINDER.find(note)
    assert error.value.code == "sentence_too_long"
