"""Sorts a sentence's clauses into main clauses, conditions, brackets and other asides, such as reasons and times."""

from collections.abc import Sequence
from enum import Enum, auto

from smokeext.engine.predicates.shapes import Shape
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import (
    AND,
    CAUSE,
    CLOSE,
    COMMA,
    CONDITION,
    CONTRAST,
    DASH,
    LIST_JOINTS,
    NO_JOINT,
    NOUN,
    OPEN,
    OR,
    RELATIVE,
    RUN_ON,
    STOP,
    THEN,
    TIME,
    VERB,
    Joint,
    Sentence,
)


class Part(Enum):
    MAIN = auto()
    CONDITION = auto()
    BRACKET = auto()
    ASIDE = auto()


_SHORTEST_INVERSION = 3  # words
_PART_OF: dict[Joint | None, Part] = {None: Part.MAIN, CONDITION: Part.CONDITION, OPEN: Part.BRACKET}


def parts_of(sentence: Sentence, shapes: Sequence[Shape], vocabulary: Vocabulary) -> list[Part]:
    """The part that each clause plays."""
    parts: list[Part] = []
    within: Joint | None = None  # the joint that opened the condition or the aside that we are in
    has_main = is_alert = False
    for shape in shapes:
        clause = shape.clause
        is_when = is_alert and sentence.words[clause.first].text in vocabulary.lists["conditional_time"]
        if _goes_on(shape, within, has_main=has_main):
            pass
        elif clause.joint is CONDITION or is_when or _is_inverted(sentence, shape, vocabulary):
            within = CONDITION
        elif not shape.pieces:
            within = {CLOSE: None, OPEN: OPEN}.get(clause.joint, None if within is CONDITION else within)
        elif clause.joint is CAUSE or (clause.joint in {TIME, RELATIVE, OPEN} and not (shape.is_forced and shape.doer)):
            within = clause.joint  # with a subject and a force it is a main clause: "after which she will rest"
        else:
            within, has_main = None, True
            verbs = [word for index in clause.verbs if (word := sentence.words[index]).tag is VERB]
            is_alert = "alert" in verbs[-1].traits if verbs else is_alert
        parts.append(_PART_OF.get(within, Part.ASIDE))
    return parts


def _is_inverted(sentence: Sentence, shape: Shape, vocabulary: Vocabulary) -> bool:
    """Whether an auxiliary before its subject sets a condition: "we will operate should these measures fail"."""
    words, clause = sentence.words, shape.clause
    if clause.joint not in {RUN_ON, NO_JOINT} or clause.stop - clause.first < _SHORTEST_INVERSION:
        return False
    opener, after = words[clause.first : clause.first + 2]
    return opener.text in vocabulary.lists["inverting_auxiliary"] and after.tag is NOUN and after.classes.is_listed


def _goes_on(shape: Shape, within: Joint | None, *, has_main: bool) -> bool:
    """Whether the clause continues the condition or the aside before it."""
    clause = shape.clause
    if within is CONDITION:
        return not _ends_condition(shape)
    if within is OPEN:
        return clause.joint in LIST_JOINTS
    if within is not RELATIVE and within is not CAUSE:
        return False
    if clause.joint is CONDITION:
        return clause.outer_joint is NO_JOINT  # "which will show if"
    return not has_main and shape.is_item and clause.joint in {AND, OR}  # "given her age and her weight"


def _ends_condition(shape: Shape) -> bool:
    """Whether the clause is the main one, and not a further item as in "if she has fever, chills or cannot drink"."""
    joint = shape.clause.joint
    is_command = shape.is_command and shape.opener is not None and "command" in shape.opener.traits
    if shape.opens_subject:
        return True
    if joint is COMMA or joint is RUN_ON:
        return shape.is_forced or shape.is_personal or is_command or (shape.is_command and shape.is_denied)
    if joint is OR:
        return shape.is_forced and "passive" in shape.tense
    if joint is AND:
        return is_command or (shape.is_forced and (shape.doer is not None or "future" in shape.tense))
    return joint in {STOP, CLOSE, THEN, CONTRAST, DASH}
