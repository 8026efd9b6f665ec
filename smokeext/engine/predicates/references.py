"""Links a predicate that leaves its object out, or has a pronoun for it, to the predicate before."""

from smokeext.engine.predicates.types import Argument, Namer, Predicate, Relation
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import NOUN, RELATIVE, Clause, Sentence

_DIRECT = frozenset({Relation.OBJECT, Relation.GOAL, Relation.MEANS})


def refer_back(predicate: Predicate, before: Predicate, vocabulary: Vocabulary) -> None:
    """As in "takes aspirin and should continue it", and in "advised a statin, but she declines"."""
    if predicate.marked(vocabulary.replies) and not any(one.name.is_known for one in predicate.arguments):
        before.cues += predicate.marked(vocabulary.replies)
    elif predicate.clause.joint is RELATIVE and _lacks_object(predicate):
        predicate.antecedents = before.arguments[-1:]  # "a sling, which she is to wear"
    else:
        offer_antecedents(predicate, before)


def offer_subject(sentence: Sentence, aside: Clause, after: list[Predicate], name: Namer) -> None:
    """The subject of an aside is the nearest noun for a pronoun after it: "as the drug failed, it will be stopped"."""
    if aside.subject_phrase and after and _lacks_object(after[0]):
        nouns = [index for index in aside.subject_phrase.indexes if sentence.words[index].tag is NOUN]
        if nouns and any("pronoun" in one.features for one in after[0].arguments):
            words = range(nouns[0], nouns[-1] + 1)
            subject = Argument(sentence, words, name(sentence, words), {"subject"})
            after[0].antecedents = [*after[0].antecedents, subject]


def offer_antecedents(predicate: Predicate, before: Predicate) -> None:
    """Grammar cannot tell which noun a pronoun stands for, so the reader is offered each that it might."""
    if _lacks_object(predicate):
        predicate.antecedents = [one for one in before.arguments if "pronoun" not in one.features] or before.antecedents


def _lacks_object(predicate: Predicate) -> bool:
    if not predicate.verb_is("command") or predicate.verb_is("intransitive"):
        return False
    own = predicate.arguments if "done_to" in predicate.features else predicate.objects
    direct = [one for one in own if one.role in _DIRECT and "in_aside" not in one.features]
    return all("pronoun" in one.features or one.name.is_carrier for one in direct)
