"""Makes an argument of a noun phrase, and gives it its role in a predicate."""

from smokeext.engine.predicates.types import Argument, Name, Namer, Predicate, Relation
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import NOUN, PERSON, POSSESSIVE, Sentence, Word

# The roles in which a carrier has its real object.
_CARRIED = frozenset({Relation.PART, Relation.AIM, Relation.GOAL, Relation.MEANS, Relation.MEMBER})


def argument_of(sentence: Sentence, phrase: range, vocabulary: Vocabulary, namer: Namer) -> Argument | None:
    """None for the patient or the family."""
    words, lists = sentence.words, vocabulary.lists
    nouns = [index for index in phrase if words[index].tag is NOUN]
    if not nouns:
        last = words[phrase[-1]]
        is_person = last.tag is PERSON or last.text in lists["person_object"]
        return None if is_person else Argument(sentence, phrase, Name(), {"pronoun"})
    while len(nouns) > 1 and _is_adverb(words[nouns[-1]], words[nouns[-2]]):
        nouns.pop()
    own, opener = range(nouns[0], nouns[-1] + 1), words[phrase.start]
    is_person = words[own[-1]].text in lists["person"] and not namer(sentence, own[-1:]).is_known
    name = namer(sentence, own)
    if is_person or (words[own.start].text in lists["title"] and not name.is_known):
        return None
    is_definite = opener.tag is POSSESSIVE or opener.text in lists["definite"]
    is_next = len(own) > 1 and words[own[1]].tag is NOUN and words[own[1]].start == words[own.start].end + 1
    if words[own.start].text in lists["patient"] and is_next and is_definite:
        return Argument(sentence, own[1:], namer(sentence, own[1:]), {"of_person"})
    return Argument(sentence, own, name, {"definite"} if is_definite else set())


def _is_adverb(word: Word, before: Word) -> bool:
    """Whether the last word of a phrase only follows a name, as "first" does in "try Zorvex first"."""
    return word.classes.adverb and not word.term and (before.term is not None or not before.classes.is_listed)


def add_argument(predicate: Predicate, new: Argument, role: Relation | None, *, opens_clause: bool) -> None:
    """`role` is that of the preposition before the argument, if it has one."""
    arguments, features = predicate.arguments, new.features
    peers = [one for one in arguments if one.is_subject == new.is_subject]
    before = peers[-1] if peers else None
    if not peers and arguments and arguments[-1].name.is_carrier:
        before = arguments[-1]  # "a referral was sent to"
    if role is Relation.PART and (opens_clause or before is None):
        role = None  # "two weeks of rest"
    features.update(["in_aside"] * (predicate.aside is not None))
    if before and (("item" in features and not role) or (new.is_subject and opens_clause)):
        new.role, new.carrier = before.role, before.carrier
        features.update(["item"], ["resumes"] * (new.role is not Relation.OBJECT))
    elif before and _carries(before, role, is_peer=bool(peers)):
        new.carrier = before
    else:
        new.role = role or (Relation.LOOSE if before else Relation.OBJECT)
        features.update(["first"] * (before is None))
        features.difference_update(["item"] * bool(role))
    arguments.append(new)


def _carries(before: Argument, role: Relation | None, *, is_peer: bool) -> bool:
    """Whether `before` only leads to the next argument: "a course of", "all of"."""
    if before.role in {Relation.AIM, Relation.OTHER}:
        return False
    if before.name.is_carrier:
        return role in _CARRIED or not is_peer
    return role is Relation.PART and "pronoun" in before.features
