"""What a new predicate takes over from those before it: their force, their subject, or their target."""

from dataclasses import replace

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AND, CLOSE, COMMA, COMPLEMENT, CONTRAST, LIST_JOINTS, OR, RUN_ON, THEN, Clause
from smokeext.intents.predicates import Predicate
from smokeext.intents.shapes import Shape

GOES_ON = LIST_JOINTS | {THEN, CLOSE}
_REPORTED = frozenset({"past", "perfect", "sign_not"})  # what a report hands on with its force


class Stances:
    def __init__(self, lexicon: Lexicon) -> None:
        self._forces, self._resuming = lexicon.lists["intents_force"], lexicon.lists["intents_resuming"]

    def opened(self, clause: Clause, shape: Shape, found: list[Predicate]) -> Predicate:
        """The predicate that this clause opens. It may take the last of `found` as its subject."""
        new = Predicate(clause, clause.first, clause.stop, set(shape.tense))
        last = found[-1] if found and clause.joint in {*GOES_ON, CONTRAST, RUN_ON} else None
        if shape.is_finite:
            self._finite(new, shape, None if clause.joint is RUN_ON else last, found)
        elif last and ("fragment" not in last.stance or (shape.is_gerund and "sign_not" in last.stance)):
            self._coordinate(new, shape, last)
        else:
            new.stance = {"imperative" if shape.is_order else "fragment", "by.nobody"}
        return new

    def _finite(self, new: Predicate, shape: Shape, last: Predicate | None, found: list[Predicate]) -> None:
        joint, is_of_thing = new.clause.joint, shape.subject == "by.thing"
        shared = {name for name in last.stance if name.startswith("by.")} if last else set()
        new.stance |= {shape.subject} if shape.subject else shared or {"by.nobody"}
        new.features.update(["personal"] * shape.is_personal)
        if found and joint in {COMPLEMENT, RUN_ON}:
            found[-1].features.update(["leads_in"] * (joint is RUN_ON and shape.is_personal))
            self._report(new, shape, found)
        elif last and shape.opener and "participle" in shape.opener.classes.forms:  # "will be admitted and given"
            new.stance |= last.stance & {"perfect", "passive", *(self._forces if "passive" in last.stance else ())}
        elif last and is_of_thing and "has" in last.features and "future" in last.stance and not shape.has_auxiliary:
            new.stance, new.cues = last.stance | {"passive"}, list(last.cues)  # "will have a CBC and TSH drawn"
        elif is_of_thing and last and joint in LIST_JOINTS:
            _lead(new, shape, found)

    def _coordinate(self, new: Predicate, shape: Shape, last: Predicate) -> None:
        """A verb shares the force of the one before it, and in a list with "or" its denial too."""
        joint, stance = new.clause.joint, last.stance
        is_gerund = shape.is_gerund and joint in LIST_JOINTS  # "avoid stairs and bending"
        is_listed = joint is COMMA and new.clause.continues_list and "imperative" not in stance
        new.stance = stance - {"passive", "copular", *["sign_not"] * (not (joint is OR or is_listed or is_gerund))}
        if shape.is_forced and (last.verbs or last.things):
            new.stance -= self._forces - {"force_future"}
        is_set_off = joint in {COMMA, CONTRAST} and shape.opener is not None and shape.opener.term is not None
        is_remark = self._forces.isdisjoint(stance) and "imperative" not in stance
        is_remark = is_remark and (is_set_off or not stance.isdisjoint(("copular", "by.thing", "by.nobody")))
        if (
            shape.is_order
            and is_remark
            and "by.writer" not in stance
            and last.aside is None
            and last.deed != "deed_idle"
        ):
            new.stance = {"imperative", "after_remark", "by.nobody"}  # "the pain is better, stop the aspirin"
        new.cues = [cue for cue in last.cues if cue.means in new.stance]
        new.features.update(f"via.{deed}" for deed in last.deeds[:1] if is_gerund)
        new.features.add("coordinated")
        new.features.update(["after_aside"] * (last.aside is not None and joint in {AND, OR}))

    def _report(self, new: Predicate, shape: Shape, found: list[Predicate]) -> None:
        """What is reported has the force of the report, unless it has one of its own: "I advise that he rest"."""
        reports = [one for one in found if not one.objects and (one is found[-1] or new.clause.outer_joint is AND)]
        if not reports:
            return
        report = reports[-1]
        handed = report.stance & {"sign_needless", "sign_refused"}
        if not (shape.is_forced or report.verbs or "past" in new.stance or self._forces.isdisjoint(report.stance)):
            handed |= report.stance & (self._forces | _REPORTED)
            new.stance.discard("present")
            new.features.add("reported")
        new.stance |= handed
        new.cues = [cue for cue in report.cues if cue.means in handed]

    def refer_back(self, predicate: Predicate, before: Predicate) -> None:
        """The target is that of the predicate before: "takes aspirin and should continue it", "but she declines"."""
        if "sign_refused" in predicate.stance and not any("named" in thing.features for thing in predicate.things):
            before.stance.add("sign_refused")
            before.cues += predicate.cues
        is_told = self._forces.isdisjoint(before.stance) and "imperative" not in before.stance
        direct = [thing for thing in predicate.objects if "role.object" in thing.features]
        is_bare = all(not thing.features.isdisjoint(("pronoun", "thing_carrier")) for thing in direct)
        named = [thing for thing in before.objects if not thing.features.isdisjoint(("thing_medication", "dosed"))]
        if is_told and is_bare and named and not self._resuming.isdisjoint(predicate.deeds):
            kept = {name for name in named[-1].features if not name.startswith(("role.", "in_aside", "resumes"))}
            predicate.things.insert(0, replace(named[-1], features=kept | {"role.object"}))
            named[-1].features.add("pronoun")  # so that it is the target only once


def _lead(new: Predicate, shape: Shape, found: list[Predicate]) -> None:
    """The items before a clause belong to its subject: "CBC, TSH and a film were ordered"."""
    lead, is_comma = found[-1], new.clause.joint is COMMA
    is_request = shape.is_forced or "passive" in shape.tense
    if "fragment" in lead.stance and not (lead.verbs or lead.cues) and (is_request or not is_comma):
        found.pop()
        new.first, new.things = lead.first, lead.things
        for thing in new.things:
            thing.features.update(("subject", *["perhaps_problem"] * is_comma))
