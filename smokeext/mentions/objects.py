"""Finds the object of a verb: what was smoked, and what was quit."""

from smokeext.mentions.kinds import CIGARETTE, OBJECTS, OTHER_PRODUCTS, SMOKABLE
from smokeext.mentions.sentence import Draft, Sentence

_MOST_FOREIGN = 2  # words between a verb and its object, as in "smokes two Cuban cigars"


def smoked_product(sentence: Sentence, verb: Draft) -> str:
    """The product that follows "smokes" or "smoker", or empty."""
    clause = [
        other
        for other in sentence.drafts
        if other.first >= verb.end
        and other.kind != "habit"
        and sentence.clause[other.first] == sentence.clause[verb.first]
    ]
    if not clause or sentence.segment[clause[0].first] != sentence.segment[verb.first]:
        return ""
    target = clause[0]
    if sum(sentence.foreign[verb.end : target.first]) > _MOST_FOREIGN or sentence.any_in(
        verb.end, target.first, "no_object"
    ):
        return ""
    if target.kind in SMOKABLE:
        cigarettes = next((other for other in clause if other.kind == CIGARETTE and not other.denied), None)
        if cigarettes is None:
            target.governor = verb
            return target.kind
    elif target.kind in {CIGARETTE, "tobacco"} and verb.kind != "smoker":
        target.governor, verb.names_product = verb, target.names_product
        return CIGARETTE
    return ""


def take_objects(sentence: Sentence, verb: Draft) -> str:
    """The product of an event's object; of a list of objects, cigarettes if they are in it. Empty if it has none."""
    objects: list[Draft] = []
    position = verb.end
    for other in sentence.drafts:
        if other.first < verb.end:
            continue
        gap = [word for word in sentence.words[position : other.first] if word not in sentence.lists["object_filler"]]
        is_joined = not gap or (bool(objects) and gap in (["and"], ["or"], ["/"], ["nor"]))
        if not is_joined or verb.first < sentence.body <= other.first:
            break
        if other.kind == "habit" and verb.kind != "habit":
            other.governor = verb
        elif other.kind not in OBJECTS or (
            objects and other.kind in OTHER_PRODUCTS and sentence.is_in(other.first, "present_use")
        ):
            break
        else:
            objects.append(other)
        position = other.end
    if verb.kind != "habit":
        for other in objects:
            other.governor = other.governor or verb
            verb.names_product = verb.names_product or other.names_product
    products = [other.product for other in objects]
    return CIGARETTE if CIGARETTE in products else next(iter(products), "")


def has_foreign_object(sentence: Sentence, verb: Draft) -> bool:
    """Whether the event is plainly of something else: "stopped lisinopril", "quit his job"."""
    if verb.kind in {"failed", "patchy", "pause"} or verb.end == sentence.body:
        return False
    after = verb.end
    takes_preposition = verb.kind in {"abstinent", "habit", "start"}
    while sentence.is_in(after, "object_filler") and (takes_preposition or not sentence.is_in(after, "preposition")):
        after += 1
    is_other_activity = verb.kind in {"quit", "stop", "start", "relapse"} and sentence.word(verb.end).endswith("ing")
    if is_other_activity and not sentence.is_in(verb.end, "own_participle"):
        return True
    if not sentence.has_foreign(after, after + 1):
        return False
    # In shorthand with no stops, the word after "quit" may simply begin the next thought.
    is_run_on = verb.kind == "quit" and after == verb.end and not sentence.words[after].endswith("ing")
    return not (is_run_on and any(other.product == CIGARETTE for other in sentence.named_before(verb)))
