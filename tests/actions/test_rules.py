"""Runs the examples and near misses of rules/actions.yaml."""

import functools
from datetime import date

import pytest

from smokeext.actions.finder import ActionFinder
from smokeext.actions.vocabulary import vocabulary
from smokeext.exports.codes import load_code_maps

TARGETS, CUES = vocabulary()
finder = functools.cache(ActionFinder)
# For a cue that leaves its mark on the record: whether an action shows it.
SHOWN = {
    **{
        name: lambda action, name=name: action.modality == name
        for name in ("prohibited", "ordered", "optional", "considered", "recommended", "planned")
    },
    **{name: lambda action, name=name: action.action == name for name in ("continue", "change", "stop")},
    **dict.fromkeys(("done", "talked"), lambda action: action.status == "done"),
    **dict.fromkeys(("day", "weekday", "later"), lambda action: action.timing is not None),
    "declined": lambda action: action.declined,
    "trigger": lambda action: action.condition is not None,
    "earlier": lambda action: action.earlier,
}
SILENCING = {"other_topic", "ended", "negated", "statement", "other_person", "discuss"}


def cases(rules, key):
    return [pytest.param(rule, text, id=f"{rule.id}:{text}") for rule in rules for text in rule.entry.strings(key)]


def actions(text):
    return finder().find(text, date(2024, 5, 1))


def matches(phrases, rule, text):
    return any(hit.rule is rule for hit in phrases.find(text.lower(), 0, len(text)))


def target_fires(rule, text):
    if rule.means == "nothing":
        return matches(TARGETS, rule, text) and not actions(text)
    return any(action.rule.split(";")[0] == rule.id for action in actions(text))


def cue_fires(rule, text):
    if not matches(CUES, rule, text):
        return False
    if rule.means in SHOWN:
        return any(map(SHOWN[rule.means], actions(text)))
    return not actions(text) if rule.means in SILENCING else True


@pytest.mark.parametrize(("rule", "text"), cases(TARGETS.rules, "examples"))
def test_target_example(rule, text):
    assert target_fires(rule, text)


@pytest.mark.parametrize(("rule", "text"), cases(TARGETS.rules, "near_misses"))
def test_target_near_miss(rule, text):
    assert not target_fires(rule, text)


@pytest.mark.parametrize(("rule", "text"), cases(CUES.rules, "examples"))
def test_cue_example(rule, text):
    assert cue_fires(rule, text)


@pytest.mark.parametrize(("rule", "text"), cases(CUES.rules, "near_misses"))
def test_cue_near_miss(rule, text):
    assert not cue_fires(rule, text)


def test_every_rule_is_complete():
    rules = [*TARGETS.rules, *CUES.rules]
    assert len({rule.id for rule in rules}) == len(rules)
    assert all(rule.entry["examples"] and rule.entry["near_misses"] for rule in rules)
    assert {rule.target for rule in TARGETS.rules if rule.target} <= set(load_code_maps().fhir)
