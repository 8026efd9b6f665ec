"""Tells how each of a sentence's clauses stands to the predicates before it."""

from itertools import pairwise

from smokeext.engine.layout.view import View
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    CAUSE,
    CLOSE,
    COMMA,
    CONDITION,
    FIGURE,
    INFINITIVE,
    JOINT,
    LIST_JOINTS,
    NO_JOINT,
    OPEN,
    OR,
    RELATIVE,
    RUN_ON,
    TIME,
    Clause,
    Joint,
    Sentence,
)
from smokeext.intents.conditions import attach, ends_condition
from smokeext.intents.filling import Filler
from smokeext.intents.pieces import PieceReader
from smokeext.intents.predicates import Predicate
from smokeext.intents.shapes import Shape, shape_of
from smokeext.intents.stances import GOES_ON, Stances


class Gatherer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._stances = lexicon, Stances(lexicon)
        self._pieces, self._filler = PieceReader(lexicon), Filler(lexicon)

    def predicates(self, sentence: Sentence, view: View) -> list[Predicate]:
        found: list[Predicate] = []
        conditions: list[range] = []
        within: Joint | None = None  # the joint of the condition or the aside that the last clause was in
        for clause in [clause for clause in sentence.clauses if not clause.in_label]:
            pieces = self._pieces.pieces(sentence, clause)
            shape = shape_of(sentence.words, clause, pieces, self._lexicon)
            last = found[-1] if found else None
            if _stays_aside(clause, shape, within, last):
                pass
            elif self._is_trigger(sentence, clause, last) or (
                within is CONDITION and not ends_condition(clause, shape)
            ):
                first = conditions.pop().start if within is CONDITION else clause.first
                conditions.append(range(first, clause.stop))
                within = CONDITION
            elif not pieces:
                within = {CLOSE: None, OPEN: OPEN}.get(clause.joint, within)
            elif _is_aside(sentence, clause, shape, last):
                within = clause.joint
            else:
                if not (last and _goes_on(clause, shape, last)):
                    found.append(self._stances.opened(clause, shape, found))
                elif within not in {None, OPEN} and last.aside is None:
                    last.aside = clause.first
                self._filler.fill(sentence, clause, pieces, found, view)
                within = None
            if found and within is not CONDITION:
                found[-1].stop = clause.stop
        found = _of_label(sentence, found) or found
        for condition in conditions:
            attach(sentence, condition, found)
        for before, predicate in pairwise(found):
            self._stances.refer_back(predicate, before)
        return found

    def _is_trigger(self, sentence: Sentence, clause: Clause, last: Predicate | None) -> bool:
        """After a call for help, "when" too opens a condition."""
        is_when = sentence.words[clause.first].text in self._lexicon.lists["intents_when"]
        return clause.joint is CONDITION or (is_when and last is not None and last.deed == "deed_contact")


def _goes_on(clause: Clause, shape: Shape, last: Predicate) -> bool:
    """An item of the last predicate's list, or the object that it still lacks: "advised continued rest"."""
    return (shape.is_item and clause.joint in GOES_ON) or (clause.joint is RUN_ON and _completes(shape, last))


def _completes(shape: Shape, last: Predicate) -> bool:
    return shape.opener is not None and not shape.is_forced and bool(last.cues) and not (last.verbs or last.things)


def _stays_aside(clause: Clause, shape: Shape, within: Joint | None, last: Predicate | None) -> bool:
    """More of a list in brackets, or of a reason: "which will show if", "given her age and her weight"."""
    if within is OPEN:
        return clause.joint in LIST_JOINTS
    if within is not RELATIVE and within is not CAUSE:
        return False
    if clause.joint is CONDITION:
        return clause.outer_joint is NO_JOINT
    return last is None and shape.is_item and clause.joint in {AND, OR}


def _is_aside(sentence: Sentence, clause: Clause, shape: Shape, last: Predicate | None) -> bool:
    """A reason, a time or a description, unless it has a subject and a force: "after which she will rest"."""
    words, opener = sentence.words, shape.opener
    if clause.joint in {TIME, RELATIVE, OPEN}:
        return not (shape.is_forced and shape.subject)
    if not last or not opener or shape.is_forced or clause.joint not in {RUN_ON, *LIST_JOINTS}:
        return clause.joint is CAUSE
    if clause.joint is RUN_ON:
        return shape.is_finite and not _completes(shape, last)  # "keep the leg raised"
    if _is_purpose(sentence, clause, last):
        return True
    if shape.is_gerund and not (last.verbs and "ing" in words[last.verbs[-1]].classes.forms):
        is_oblique = bool(last.things) and "role.object" not in last.things[-1].features
        return is_oblique or last.aside is not None  # "call for fever, bleeding or pain"
    is_alone = not (opener.term or clause.phrases)
    return is_alone and opener.classes.adjective and words[clause.first - 1].classes.adjective  # "clean and dry"


def _is_purpose(sentence: Sentence, clause: Clause, last: Predicate) -> bool:
    """As in "offered a repair, to stop the leak". After another "to" it is an item: "told to rest, to use ice"."""
    opener = next((word for word in sentence.words[clause.first : clause.stop] if word.tag is not JOINT), None)
    if clause.joint is not COMMA or not (opener and opener.tag is INFINITIVE and last.cues and last.objects):
        return False
    return all(word.text != opener.text for word in sentence.words[last.first : clause.first])


def _of_label(sentence: Sentence, found: list[Predicate]) -> list[Predicate]:
    """In "Follow-up: in two weeks" the label is the verb."""
    words = sentence.words
    verbs = [at for at in range(sentence.body) if (term := words[at].term) and term.means == "deed_return"]
    is_bare = not any(one.verbs or one.cues or one.things for one in found)
    if not (verbs and is_bare and any(word.tag is FIGURE for word in words[sentence.body :])):
        return []
    return [Predicate(sentence.clauses[-1], 0, len(words), {"fragment", "by.nobody"}, [], verbs[-1:], ["deed_return"])]
