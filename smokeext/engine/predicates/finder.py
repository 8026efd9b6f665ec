"""Goes through a sentence's clauses, and decides for each whether it opens a predicate or continues the last."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from smokeext.engine.predicates.chains import ChainReader
from smokeext.engine.predicates.conditions import attach
from smokeext.engine.predicates.outline import Part, parts_of
from smokeext.engine.predicates.recutting import with_command_cut
from smokeext.engine.predicates.references import offer_antecedents, offer_subject, refer_back
from smokeext.engine.predicates.shapes import Shape, is_participle, shape_of, with_subjects_marked
from smokeext.engine.predicates.sharing import GOES_ON, Sharing
from smokeext.engine.predicates.types import Doer, Namer, Predicate, Relation
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AUXILIARY, COMMA, FIGURE, INFINITIVE, JOINT, LIST_JOINTS, RUN_ON, Clause, Sentence


class PredicateFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self.vocabulary = vocabulary = Vocabulary(lexicon)
        self._sharing, self._chains = Sharing(vocabulary), ChainReader(vocabulary)

    def find(self, sentence: Sentence, name: Namer, last: Predicate | None = None) -> list[Predicate]:
        """The predicates of a parsed sentence, in order.

        `name` says what the reader knows of a noun phrase. A pronoun may refer to `last`, of the sentence before.
        """
        vocabulary = self.vocabulary
        clauses = [clause for clause in sentence.clauses if not clause.in_label]
        parts = self._outline(sentence, clauses, name)
        if parts and parts[-1][1] is Part.CONDITION:
            parts = self._outline(sentence, with_command_cut(sentence.words, clauses), name)
        found = self._gather(sentence, parts, name)
        found = _of_label(sentence, found) or found
        _give_lead(found, sentence.body)
        for part, run in groupby(parts, key=lambda pair: pair[1]):
            if part is Part.CONDITION:
                attach(sentence, [shape.clause for shape, _ in run], found, vocabulary)
        if last and found and any("pronoun" in one.features for one in found[0].arguments):
            offer_antecedents(found[0], last)
        for before, predicate in pairwise(found):
            refer_back(predicate, before, vocabulary)
        for (shape, part), (after, _) in pairwise(parts):
            if part in {Part.ASIDE, Part.CONDITION} and shape.doer is Doer.THING:
                offer_subject(sentence, shape.clause, [one for one in found if one.clause is after.clause], name)
        return found

    def _outline(self, sentence: Sentence, clauses: Sequence[Clause], name: Namer) -> list[tuple[Shape, Part]]:
        shapes = with_subjects_marked([shape_of(sentence, clause, self.vocabulary, name) for clause in clauses])
        return list(zip(shapes, parts_of(sentence, shapes, self.vocabulary), strict=True))

    def _gather(self, sentence: Sentence, parts: list[tuple[Shape, Part]], name: Namer) -> list[Predicate]:
        found: list[Predicate] = []
        is_interrupted = False  # an aside stands between the last predicate and this clause
        for shape, part in parts:
            last = found[-1] if found else None
            if not shape.pieces:
                is_interrupted = is_interrupted or part is Part.CONDITION
            elif part is not Part.MAIN or (last and _is_adjunct(sentence, shape, last)):
                is_interrupted = part is not Part.BRACKET
                if last and _tells_of(sentence, shape, last, self.vocabulary):
                    last.features.add("leads_in")
            else:
                if not (last and _continues(shape, last)):
                    self._sharing.open(shape, found)
                elif is_interrupted and last.aside is None:
                    last.aside = shape.clause.first
                self._chains.read(sentence, shape, found, name)
                is_interrupted = False
            if found and part is not Part.CONDITION:
                found[-1].stop = shape.clause.stop
        return found


def _give_lead(found: list[Predicate], start: int) -> None:
    """What opens the sentence leads up to its first predicate that is more than a phrase after a preposition."""
    for predicate in found:
        predicate.lead = min(predicate.first, start)
        if not predicate.is_oblique:
            break


def _continues(shape: Shape, last: Predicate) -> bool:
    """Whether the clause is an item of the last predicate's list, or the object that it still lacks."""
    joint = shape.clause.joint
    if shape.opens_subject:
        return False
    return (shape.is_item and joint in GOES_ON) or (joint is RUN_ON and _completes(shape, last))


def _completes(shape: Shape, last: Predicate) -> bool:
    """As "continued rest" does in "advised continued rest", and "removed" in "needs the cyst removed"."""
    opener = shape.opener
    if opener is None or shape.is_forced or not last.cues or last.verbs:
        return False
    is_done_to = "command" in opener.traits and is_participle(opener) and len(last.objects) == 1
    return is_done_to or not last.arguments


def _is_adjunct(sentence: Sentence, shape: Shape, last: Predicate) -> bool:
    """Whether a clause that opens with a verb only describes the last predicate, or gives its purpose."""
    words, clause, opener = sentence.words, shape.clause, shape.opener
    if not opener or shape.is_forced or clause.joint not in {RUN_ON, *LIST_JOINTS}:
        return False
    if clause.joint is RUN_ON:
        return shape.finite is not None and not _completes(shape, last)  # "keep the leg raised"
    if _is_purpose(sentence, shape, last):
        return True
    if shape.is_gerund and not (last.verb and "ing" in last.verb.classes.forms):
        is_oblique = bool(last.arguments) and last.arguments[-1].role is not Relation.OBJECT
        return is_oblique or last.aside is not None  # "call for fever, bleeding or pain"
    is_alone = not (opener.term or clause.phrases)
    return is_alone and opener.classes.adjective and words[clause.first - 1].classes.adjective  # "clean and dry"


def _tells_of(sentence: Sentence, shape: Shape, last: Predicate, vocabulary: Vocabulary) -> bool:
    """Whether the last predicate was only the subject of this clause: "repeat CT in May showed"."""
    if shape.clause.joint is not RUN_ON or shape.finite is None or shape.doer or last.cues:
        return False
    verb = sentence.words[shape.finite]
    return "past" in shape.tense and (verb.tag is AUXILIARY or verb.text in vocabulary.lists["reporting"])


def _is_purpose(sentence: Sentence, shape: Shape, last: Predicate) -> bool:
    """As in "offered a repair, to stop the leak". After another "to" it is an item: "told to rest, to use ice"."""
    clause = shape.clause
    opener = next((word for word in sentence.words[clause.first : clause.stop] if word.tag is not JOINT), None)
    if clause.joint is not COMMA or not (opener and opener.tag is INFINITIVE and last.cues and last.objects):
        return False
    return all(word.text != opener.text for word in sentence.words[last.first : clause.first])


def _of_label(sentence: Sentence, found: list[Predicate]) -> list[Predicate]:
    """In "Follow-up: in two weeks" the label is the verb."""
    words = sentence.words
    verbs = [index for index in range(sentence.body) if {"intransitive", "action_noun"} <= words[index].traits]
    is_bare = not any(one.verbs or one.cues or one.arguments for one in found)
    if not (verbs and is_bare and any(word.tag is FIGURE for word in words[sentence.body :])):
        return []
    return [Predicate(sentence.clauses[-1], 0, len(words), {"fragment"}, verbs=verbs[-1:], verb=words[verbs[-1]])]
