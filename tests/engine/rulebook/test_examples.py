import pytest

from smokeext.validation.audit.examples import ExampleRunner

RUNNER = ExampleRunner()


@pytest.mark.parametrize("rule", RUNNER.rulebook.all.values(), ids=lambda rule: rule.id)
def test_examples_match_and_near_misses_do_not(rule):
    assert list(RUNNER.problems(rule)) == []


def test_every_pattern_has_a_near_miss():
    patterned = [rule for rule in RUNNER.rulebook.all.values() if getattr(rule, "phrases", ())]
    assert patterned
    assert [rule.id for rule in patterned if not rule.near_misses] == []
