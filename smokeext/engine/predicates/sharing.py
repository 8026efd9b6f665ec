"""Opens a predicate, with what it shares with those before it: their force, their tense or their subject."""

from smokeext.engine.predicates.shapes import Shape
from smokeext.engine.predicates.types import Doer, Predicate
from smokeext.engine.predicates.vocabulary import Vocabulary
from smokeext.engine.syntax import AND, AUXILIARY, CLOSE, COMMA, COMPLEMENT, CONTRAST, LIST_JOINTS, OR, RUN_ON, THEN

GOES_ON = LIST_JOINTS | {THEN, CLOSE}
_OF_BE = frozenset({"passive", "copular"})


class Sharing:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._forces = vocabulary, vocabulary.forces | vocabulary.hedges

    def open(self, shape: Shape, found: list[Predicate]) -> None:
        """Adds to `found` the predicate that this clause opens."""
        clause = shape.clause
        new = Predicate(clause, clause.first, clause.stop, set(shape.tense))
        last = found[-1] if found and clause.joint in {*GOES_ON, CONTRAST, RUN_ON} else None
        if shape.opens_subject:
            new.grammar = {"fragment"}
        elif shape.finite is not None:
            self._state(new, shape, None if clause.joint is RUN_ON else last, found)
        elif last and ("fragment" not in last.grammar or (shape.is_gerund and last.marked(self._vocabulary.denials))):
            self._coordinate(new, shape, last)
        else:
            new.grammar = {"imperative" if shape.is_command else "fragment"}
        found.append(new)

    def _state(self, new: Predicate, shape: Shape, last: Predicate | None, found: list[Predicate]) -> None:
        """A clause with a tense of its own shares little, unless it is reported or leaves its auxiliary out."""
        joint = new.clause.joint
        new.doer = shape.doer or (last.doer if last else Doer.NOBODY)
        new.features.update(["personal"] * shape.is_personal)
        follows_noun = joint is RUN_ON and bool(found and found[-1].objects)
        if follows_noun and shape.is_forced and not (shape.doer or "past" in shape.tense):
            new.doer = Doer.THING  # the noun before it: "I explained the drops can sting"
        if not shape.doer and (lead := _interrupted_subject(shape, found)):
            del found[found.index(lead) :]
            new.first, new.doer, new.arguments = lead.first, Doer.THING, lead.arguments
            for argument in new.arguments:
                argument.features.add("subject")
        elif found and joint in {COMPLEMENT, RUN_ON}:
            found[-1].features.update(["leads_in"] * (joint is RUN_ON and shape.is_personal))
            self._report(new, shape, found)
        elif last and shape.opener and "participle" in shape.opener.classes.forms:  # "will be admitted and given"
            new.grammar |= last.grammar & {"perfect", "passive"}
            new.cues = last.marked(self._forces) if "passive" in last.grammar else []
        elif last and shape.doer is Doer.THING:
            if "has" in last.features and "future" in last.grammar and len(new.clause.verbs) == 1:
                # "Will have a CBC and TSH drawn".
                new.grammar, new.doer, new.cues = last.grammar | {"passive"}, last.doer, list(last.cues)
            elif joint in LIST_JOINTS:
                _join_subjects(new, shape, found)

    def _coordinate(self, new: Predicate, shape: Shape, last: Predicate) -> None:
        """A verb shares the force of the one before it, and in a list with "or" its denial too."""
        joint = new.clause.joint
        new.features.add("coordinated")
        new.features.update(["after_aside"] * (last.aside is not None and joint in {AND, OR}))
        if shape.is_command and self._is_remark(last, shape):
            new.grammar = {"imperative", "after_remark"}  # "the pain is better, stop the aspirin"
            return
        is_object = shape.is_gerund and joint in LIST_JOINTS  # "avoid stairs and bending"
        is_listed = joint is COMMA and new.clause.continues_list
        is_listed = is_listed and ("imperative" not in last.grammar or _lists_verbs(last))
        dropped = set() if joint is OR or is_listed or is_object else set(self._vocabulary.denials)
        if shape.is_forced and (last.verbs or last.arguments):
            dropped |= self._forces
        new.grammar, new.doer = last.grammar - {"passive", "copular"}, last.doer
        new.cues = [cue for cue in last.cues if cue.means not in dropped]
        new.governor = (last.governor or last.verb) if is_object else None

    def _is_remark(self, last: Predicate, shape: Shape) -> bool:
        """Whether `last` only states a fact, so that the plain verb after it is a command and shares nothing."""
        if last.marked(self._forces) or "imperative" in last.grammar:
            return False
        if shape.clause.joint is RUN_ON or last.doer is Doer.WRITER:
            return shape.clause.joint is RUN_ON
        if last.aside is not None or self._vocabulary.is_stative(last.verb):
            return False
        is_set_off = shape.clause.joint in {COMMA, CONTRAST} and shape.opener is not None and bool(shape.opener.term)
        return is_set_off or "copular" in last.grammar or last.doer in {Doer.THING, Doer.NOBODY}

    def _report(self, new: Predicate, shape: Shape, found: list[Predicate]) -> None:
        """What is reported has the force of the report, unless it has one of its own: "I advise that he rest"."""
        reports = [one for one in found if not one.objects and (one is found[-1] or new.clause.outer_joint is AND)]
        if not reports:
            return
        report, handed = reports[-1], self._vocabulary.verdicts
        is_fact = shape.doer is Doer.THING and shape.is_inflected  # "told him that it heals"
        is_fact = is_fact or not new.grammar.isdisjoint(("past", "progressive"))
        if report.marked(self._forces) and not (shape.is_forced or report.verbs or is_fact):
            handed |= self._forces | self._vocabulary.denials
            new.grammar = new.grammar - {"present"} | report.grammar & {"past", "perfect"}
            new.features.add("reported")
        new.cues = report.marked(handed)


def _interrupted_subject(shape: Shape, found: list[Predicate]) -> Predicate | None:
    """The line with no verb that is this clause's subject after all: "a film, done in May, was clear"."""
    clause = shape.clause
    lead = next((one for one in reversed(found) if one.doer is not Doer.NOBODY or "done_to" not in one.features), None)
    if not lead or "fragment" not in lead.grammar or lead.verbs or lead.cues or shape.tense.isdisjoint(_OF_BE):
        return None
    is_interrupted = clause.joint is CLOSE or (clause.joint is COMMA and clause.number > lead.clause.number + 1)
    return lead if is_interrupted and shape.opener and shape.opener.tag is AUXILIARY else None


def _lists_verbs(predicate: Predicate) -> bool:
    """Whether it is within a list of verbs, some of which may pass for nouns: "do not lift, drive, ..."."""
    is_sharing = any(cue.first < predicate.first for cue in predicate.cues)
    return is_sharing or any("item" in one.features for one in predicate.objects[:1])


def _join_subjects(new: Predicate, shape: Shape, found: list[Predicate]) -> None:
    """The items before a clause belong to its subject: "CBC, TSH and a film were ordered"."""
    lead, is_comma = found[-1], new.clause.joint is COMMA
    is_bare = "fragment" in lead.grammar and not (lead.verbs or lead.cues)
    if is_bare and (shape.is_forced or "passive" in shape.tense or not is_comma):
        found.pop()
        new.first, new.arguments = lead.first, lead.arguments
        for argument in new.arguments:
            argument.features.update(["subject"], ["before_comma"] * is_comma)
