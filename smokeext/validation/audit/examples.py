"""Runs a rule's examples and near misses."""

from collections.abc import Iterator, Mapping, Sequence

from smokeext.base.errors import SmokeextError
from smokeext.engine.rulebook.kinds import Rule
from smokeext.result.history import TEN_FIELDS
from smokeext.smoking.extractor import Extractor
from smokeext.validation.audit.firing import SUBJECTS, Firing

_DEFAULTS = {"note_date": "2024-05-31", "age": "62", "policy": "strict"}


class ExampleRunner:
    def __init__(self, folders: Sequence[str] = ()) -> None:
        self._folders = folders
        self._readers: dict[str, tuple[Extractor, Firing]] = {}
        self.rulebook = self._reader("strict")[1].rulebook

    def problems(self, rule: Rule) -> Iterator[str]:
        """One line for each example that fails, starting with the rule's file and line."""
        for kind, examples in (("example", rule.examples), ("near miss", rule.near_misses)):
            for number, example in enumerate(examples, 1):
                for problem in self._check(rule, {**_DEFAULTS, **example}, must_fire=kind == "example"):
                    yield f"{rule.where}: {rule.id}: {kind} {number}: {problem}"

    def _check(self, rule: Rule, example: Mapping[str, str], *, must_fire: bool) -> Iterator[str]:
        try:
            extractor, firing = self._reader(example["policy"])
            history = next(extractor.pipe([example]))
            if rule.subject in SUBJECTS:
                fired = firing.rules_of(rule.subject, example["text"], example["note_date"])
            else:
                fired = firing.rules(example["text"], history, whole_note=True)
        except SmokeextError as error:
            yield str(error)
            return
        if (rule.id in fired) != must_fire:
            yield "the rule does not match it" if must_fire else "the rule matches it"
        for field in TEN_FIELDS:
            found = _spelled(getattr(history, field))
            if field in example and found != _normalised(example[field]):
                yield f"{field} is {found or 'null'}, not {example[field] or 'null'}"

    def _reader(self, policy: str) -> tuple[Extractor, Firing]:
        if policy not in self._readers:
            extractor = Extractor(policy, self._folders)
            self._readers[policy] = extractor, Firing(extractor)
        return self._readers[policy]


def _spelled(value: object) -> str:
    return "" if value is None else f"{value:g}" if isinstance(value, float) else str(value).lower()


def _normalised(expected: str) -> str:
    try:
        return _spelled(float(expected))
    except ValueError:
        return "" if expected in {"null", "~"} else expected.lower()
