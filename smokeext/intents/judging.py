"""Looks a predicate's things and verb up in the table, which says which are targets and what is asked of them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from smokeext.engine.predicates.types import Argument, Predicate, Relation
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.syntax import ADVERB, Sentence
from smokeext.engine.table import FactTable
from smokeext.intents.features import of_argument, of_neighbours, of_predicate

_PAIR = 2
_PLACES = frozenset({"first", "item", "resumes"})


class Target(NamedTuple):
    words: range
    features: set[str]
    row: TableRow
    sentence: Sentence  # an earlier one, if the target is what a pronoun stands for


class Judgement(NamedTuple):
    predicate: Predicate
    target: Target
    scope: range  # the words whose dose and time are the target's own
    category: TableRow
    request: TableRow
    override: TableRow | None

    @property
    def rows(self) -> list[TableRow]:
        return [row for row in (self.target.row, self.category, self.request, self.override) if row]


class Judge:
    def __init__(self, vocabulary: Vocabulary, table: FactTable) -> None:
        self._vocabulary, self._values, self._table = vocabulary, vocabulary.tables["intents_value"], table

    def judgements(self, sentence: Sentence, predicates: Sequence[Predicate], place: set[str]) -> Iterator[Judgement]:
        stop = None
        for predicate in reversed(predicates):
            whole, stop = range(predicate.first, stop or predicate.stop), None
            shared = place | of_predicate(sentence, predicate, self._vocabulary)
            targets = self._things(predicate, shared) or self._antecedent(predicate, shared)
            targets = [*self._verb(sentence, predicate, shared, targets), *targets]
            if not targets and "deed_use" in shared:
                stop = whole.stop  # "Zorvex 5 mg, take one as needed"
            starts = [whole.start, *(_own_start(sentence, *pair) for pair in pairwise(targets)), whole.stop]
            for number, target in enumerate(targets, 1):
                end = starts[number]
                scope = range(starts[number - 1], end)
                own, rest = (
                    self._told(sentence, words)
                    for words in (scope, range(max(end, targets[-1].words.stop), whole.stop))
                )
                # "Ice or heat as needed": the items of a list with no doses share what follows it.
                is_shared = "item" in targets[-1].features and "dosed" not in own | rest and not own
                is_shared = is_shared and not self._told(sentence, range(end, targets[-1].words.start))
                is_shared = is_shared and (len(targets) <= _PAIR or "at_will" not in rest)
                target.features.update(f"own.{name}" for name in (rest if is_shared else own))
                yield from self._judgement(predicate, target, range(scope.start, whole.stop) if is_shared else scope)

    def _judgement(self, predicate: Predicate, target: Target, scope: range) -> Iterator[Judgement]:
        category = self._table.row_for("category", target.features)
        assert category is not None  # the last row has no condition
        target.features.add(f"is.{category.gives}")
        if (request := self._table.row_for("request", target.features)) and request.gives != "nothing":
            yield Judgement(
                predicate, target, scope, category, request, self._table.row_for("override", target.features)
            )

    def _things(self, predicate: Predicate, shared: set[str]) -> list[Target]:
        targets: list[Target] = []
        things, row = predicate.arguments, None
        described: set[str] | None = (
            None  # the place of an adjective, which its noun takes: "for a flat and upright film"
        )
        for number, thing in enumerate(things):
            features = shared | of_argument(thing) | of_neighbours(things, number)
            if described is not None and "item" in features:
                features = features - _PLACES | described
            features.update(["has_target"] * bool(targets))
            features.update(["after_target"] * (bool(targets) and things[number - 1].words == targets[-1].words))
            features.update(["after_group"] * bool(row and row.gives == "group"))
            row = self._table.row_for("thing", features)
            described = features & _PLACES if row and row.gives == "adjective" else None
            if row and row.gives == "target":
                targets.append(Target(thing.words, features, row, thing.sentence))
        return targets

    def _antecedent(self, predicate: Predicate, shared: set[str]) -> list[Target]:
        """The one that suits the verb. If several do, the note does not say which is meant."""
        suited = []
        for thing in predicate.antecedents:
            features = shared | thing.name.features | {"antecedent"}
            if (row := self._table.row_for("antecedent", features)) and row.gives == "target":
                suited.append(Target(thing.words, features, row, thing.sentence))
        return suited if len(suited) == 1 else []

    def _verb(
        self, sentence: Sentence, predicate: Predicate, shared: set[str], targets: list[Target]
    ) -> Iterator[Target]:
        if not predicate.verbs or any("antecedent" in one.features for one in targets):
            return
        verb = predicate.verbs[-1]
        first = next((thing for thing in predicate.objects if "in_aside" not in thing.features), None)
        first = None if first and "item" in first.features else first
        features = shared | {"verb", *(f"object.{name}" for name in (of_argument(first) if first else ("none",)))}
        features.update(["has_target"] * bool(targets))
        features.update(["target.role.aim"] * any("role.aim" in one.features for one in targets))
        features.update(["object.taken"] * any(first and one.words == first.words for one in targets))
        features.update(["subject.taken"] * any("subject" in one.features for one in targets))
        if (row := self._table.row_for("verb", features)) and row.gives != "nothing":
            words = range(verb, verb + 1)
            if row.gives == "phrase":
                words = _verb_phrase(sentence, predicate, first)
            elif row.gives == "called" and first and first.role is Relation.OBJECT and first.words.start > verb:
                words = range(verb, first.words.stop)
            elif verb + 1 < predicate.stop and sentence.words[verb + 1].text in self._vocabulary.lists["person_object"]:
                words = range(verb, verb + 2)
            yield Target(words, features, row, sentence)

    def _told(self, sentence: Sentence, scope: range) -> set[str]:
        words = sentence.words[scope.start : scope.stop]
        return {self._values[word.text] for word in words if word.text in self._values}


def _own_start(sentence: Sentence, before: Target, target: Target) -> int:
    """Where the words about a target start: with its clause, unless that also holds the target before."""
    first = sentence.clause_at(target.words.start).first
    return first if first >= before.words.stop else target.words.start


def _verb_phrase(sentence: Sentence, predicate: Predicate, first: Argument | None) -> range:
    """The verb with its object, and what completes them: "drink a glass of water", "keep the leg raised"."""
    words, verb = sentence.words, predicate.verbs[-1]
    stop = verb + 1
    if first and first.words.start > verb:
        parts = [one for one in predicate.objects if one.role is Relation.PART]
        stop = next((one for one in parts if 0 < one.words.start - first.words.stop <= _PAIR), first).words.stop
    at = stop + (stop < predicate.stop and words[stop].tag is ADVERB)
    return range(verb, at + 1 if at < predicate.stop and "participle" in words[at].classes.forms else stop)
