"""The features by which the table judges a predicate and its arguments, beside those that the engine gives them.

deed_X, no_deed     the meaning of the last verb; `deed_idle` and `deed_unlisted` for one that is no term
via.deed_X          the meaning of any verb of the chain
by.X                the doer
forced              it has a force
conditioned         a condition governs it
near.X, far.X       a meaning in its words: before its purpose, or anywhere
fronted.X           a meaning in the words that lead up to it: "for any fever, ..."
before.X            a meaning earlier in the sentence
list.X              the kind of any of its arguments
role.X              the argument's role
carried, under.X    a noun such as "course" leads to the argument; the deed that this noun names
carries_nothing     no argument is carried by it
members_follow      a known member of a group is named after the verb
next.X              a feature of the argument after it
"""

from smokeext.engine.predicates.types import Argument, Predicate, Relation
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import Sentence, Word
from smokeext.engine.values.types import Ago, Vague

_LISTED = frozenset({"thing_laboratory", "thing_medication", "thing_therapy", "thing_treatment", "heads.deed_refer"})


def of_predicate(sentence: Sentence, predicate: Predicate, vocabulary: Vocabulary) -> set[str]:
    words, arguments = sentence.words, predicate.arguments
    features = {*predicate.grammar, *predicate.features, _deed(predicate.verb, vocabulary), f"by.{predicate.doer}"}
    features.update(cue.means for cue in predicate.cues)
    verbs = [predicate.governor, *(words[index] for index in predicate.verbs)]
    features.update(f"via.{_deed(verb, vocabulary)}" for verb in verbs if verb)
    features.update(["forced"] * bool(predicate.marked(vocabulary.forces | vocabulary.hedges)))
    features.update(["conditioned"] * bool(predicate.condition))
    stop = min([*(one.words.start for one in arguments if one.role is Relation.AIM), predicate.aside or predicate.stop])
    features.update(f"near.{means}" for means in sentence.meanings(predicate.first, stop))
    features.update(f"far.{means}" for means in sentence.meanings(predicate.first, predicate.stop))
    features.update(f"before.{means}" for means in sentence.meanings(sentence.body, predicate.first))
    features.update(f"fronted.{means}" for means in sentence.meanings(predicate.opening, predicate.first))
    for argument in arguments:
        features.update(
            f"list.{kind}" for kind in argument.name.features & _LISTED if "in_aside" not in argument.features
        )
    features.update(["near.sign_earlier"] * any(is_past(word.value) for word in words[predicate.first : stop]))
    return features


def of_argument(argument: Argument) -> set[str]:
    features = {*argument.name.features, *argument.features, f"role.{argument.role}"}
    if argument.carrier:
        heads = [name for name in argument.carrier.name.features if name.startswith("heads.")]
        features.update(["carried"], [name.replace("heads.", "under.") for name in heads])
    return features


def of_neighbours(arguments: list[Argument], number: int) -> set[str]:
    argument, following = arguments[number], arguments[number + 1] if number + 1 < len(arguments) else None
    features: set[str] = set()
    if (
        following
        and following.is_subject == argument.is_subject
        and following.features.isdisjoint(("item", "in_aside"))
    ):
        features.update(f"next.{name}" for name in of_argument(following))
    if any(one.role is Relation.MEMBER and one.name.is_known and not one.is_subject for one in arguments):
        features.add("members_follow")
    if not any(one.carrier is argument for one in arguments):
        features.add("carries_nothing")
    if argument.is_subject and any(one.role is Relation.OBJECT and not one.is_subject for one in arguments):
        features.add("has_object")
    return features


def is_past(value: object) -> bool:
    if isinstance(value, Ago):
        return bool(value.length.amount and value.length.amount.low)
    return isinstance(value, Vague)


def _deed(verb: Word | None, vocabulary: Vocabulary) -> str:
    if verb is None:
        return "no_deed"
    return verb.term.means if verb.term else "deed_idle" if vocabulary.is_stative(verb) else "deed_unlisted"
