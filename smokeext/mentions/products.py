"""Gives every mention its product: from its object, else its sentence, else the sentences before."""

from itertools import pairwise

from smokeext.engine.values.types import Quantity
from smokeext.mentions.kinds import (
    CIGARETTE,
    EVENTS,
    GENERIC,
    MEASURES,
    OBJECTS,
    OTHER_PRODUCTS,
    QUITS,
    SMOKABLE,
    SMOKING_VERBS,
)
from smokeext.mentions.objects import has_foreign_object, smoked_product, take_objects
from smokeext.mentions.sentence import Draft, Sentence
from smokeext.mentions.topic import Topic, is_in_use

_TIMING = frozenset({"for", "x", "since", "<duration>"})
_BEER_PACKS = frozenset({6, 12, 18, 24})


def settle_products(sentence: Sentence, topic: Topic) -> None:
    """Drops the drafts that turn out to be about no product at all."""
    for draft in sentence.drafts:
        if not draft.product and (draft.kind in GENERIC or draft.kind == "experiment"):
            draft.product = _of_smoking(sentence, draft, topic)
    for draft in list(sentence.drafts):
        if draft.product:
            if draft.kind in EVENTS:
                take_objects(sentence, draft)
            continue
        draft.product = _of_rate(sentence, draft, topic) if draft.kind == "rate" else _of_event(sentence, draft, topic)
        if not draft.product:
            sentence.drafts.remove(draft)
            sentence.foreign[draft.first] = draft.kind not in {"habit", "failed"}
    for verb, draft in pairwise([draft for draft in sentence.drafts if draft.governor is None]):
        if verb.kind in QUITS and _lacks_its_verb(sentence, draft):
            draft.kind, draft.modifiers = verb.kind, dict(verb.modifiers)


def _lacks_its_verb(sentence: Sentence, draft: Draft) -> bool:
    """Whether it is the "cigarettes" of "quit alcohol in 2010 and cigarettes in 2015"."""
    after = draft.end + (sentence.word(draft.end) == "followed")
    after += sentence.word(after) in {"in", "on"}
    is_noun = draft.kind in {CIGARETTE, "smoking", "tobacco"} and not draft.modifiers
    return is_noun and sentence.word(draft.first - 1) in {"and", ",", ";"} and sentence.word(after) == "<time>"


def _of_smoking(sentence: Sentence, draft: Draft, topic: Topic) -> str:
    is_verb, segment = draft.kind in SMOKING_VERBS, sentence.segment_of(draft.first)
    if draft.kind == "smoke" and not (
        draft.modifiers or draft.first < sentence.body or sentence.word(draft.first - 1) in {"to", "or", "nor"}
    ):
        return "passive"  # the noun, as in "smells smoke"
    if draft.kind == "smoke_free" and sentence.any_in(segment.start, draft.first, "place"):
        return "passive"
    if (is_verb or draft.kind == "smoker") and (product := smoked_product(sentence, draft)):
        return product
    if "place" in draft.modifiers and (draft.denied or draft.kind in {"smoking", "smoke", "tobacco"}):
        return "passive"
    if not is_verb or any(other.kind in MEASURES or other.kind == CIGARETTE for other in sentence.drafts):
        return CIGARETTE
    earlier = sentence.named_before(draft)
    refers_back = sentence.is_in(draft.end, "object_pronoun")
    if not earlier:
        return topic.just_before(sentence) if refers_back and topic.just_before(sentence) in SMOKABLE else CIGARETTE
    last = earlier[-1]
    if last.product not in SMOKABLE - {"other"} or last.denied:
        return CIGARETTE
    if sentence.words[last.end : last.end + 2] == [",", "which"]:
        return last.product
    # "Cannabis: smokes daily", "marijuana (smoked)", "the pipe that he smokes".
    is_its_row = last.first < sentence.body or (draft.kind == "smoked" and sentence.word(draft.end) in {"", ".", ")"})
    is_its_row = is_its_row or (
        draft.kind == "smoked" and sentence.words[last.end : draft.first] in (["was"], ["is"], ["were"], ["are"])
    )
    is_its_row = is_its_row or (last.governor is not None and last.governor.kind in SMOKING_VERBS)
    is_its_clause = set(sentence.words[last.end : draft.first]) - {",", "that", "which"} in ({"he"}, {"she"})
    return (
        last.product if refers_back or is_its_row or (is_its_clause and sentence.word(last.end) != ",") else CIGARETTE
    )


def _of_rate(sentence: Sentence, draft: Draft, topic: Topic) -> str:
    quantity = sentence.items[draft.first].value
    assert isinstance(quantity, Quantity)
    last = next(reversed(sentence.named_before(draft)), None)
    noun = draft.end + (sentence.word(draft.end) == "of")
    if noun > draft.end or not quantity.has_period:
        if named := next((other for other in sentence.drafts if other.first == noun and other.kind in OBJECTS), None):
            return named.product
        if sentence.has_foreign(noun, noun + 1) and not (last and last.product == CIGARETTE):
            return ""
    is_beside = last and (last.first in sentence.segment_of(draft.first) or last.first < sentence.body)
    if quantity.unit and last and is_beside and not last.denied and last.product != "passive":
        return last.product
    could_be_beer = quantity.amount is not None and quantity.amount.low in _BEER_PACKS
    if quantity.unit and quantity.has_period and not could_be_beer:
        return CIGARETTE
    return _from_context(sentence, draft, topic)


def _is_bare_off(sentence: Sentence, draft: Draft) -> bool:
    """A bare "off" needs a duration to be abstinence: "five years off", "off since May"."""
    if draft.kind != "abstinent" or sentence.words[draft.first] not in {"off", "free"}:
        return False
    is_timed = sentence.word(draft.first - 1) == "<duration>" or sentence.word(draft.end) in _TIMING
    return not (is_timed or sentence.is_in(draft.end - 1, "object_pronoun"))


def _of_event(sentence: Sentence, draft: Draft, topic: Topic) -> str:
    product = take_objects(sentence, draft)
    if draft.kind == "switch":
        return _of_switch(sentence, draft, product, topic)
    beside = [other for other in sentence.drafts_in(sentence.segment_of(draft.first)) if other is not draft]
    # The "use" of "tobacco use" and "used tobacco" adds nothing to its noun.
    is_bare_use = draft.kind == "habit" and sentence.is_in(draft.first, "bare_use")
    if is_bare_use and any(0 <= draft.first - other.end <= 1 and other.kind in OBJECTS | {"topic"} for other in beside):
        return ""
    if is_bare_use and product:
        return ""
    if product:
        return product
    in_label = sentence.drafts_in(range(sentence.body)) if draft.first == sentence.body else []
    if has_foreign_object(sentence, draft) or _is_of_treatment(sentence, draft, [*in_label, *beside]):
        return ""
    if _is_bare_off(sentence, draft):
        return ""
    return _from_context(sentence, draft, topic)


def _is_of_treatment(sentence: Sentence, draft: Draft, beside: list[Draft]) -> bool:
    """Whether it is the medicine that was started or stopped."""
    if _is_strong(sentence, draft):
        return False
    treatments = [
        other for other in beside if other.kind == "medicine" or (other.kind, draft.kind) == ("quitting", "stop")
    ]
    return any(
        other.first < draft.first or not sentence.any_in(draft.end, other.first, "preposition") for other in treatments
    )


def _of_switch(sentence: Sentence, draft: Draft, product: str, topic: Topic) -> str:
    """A switch to vaping ends the cigarettes, and a switch from vaping to cigarettes ends the vaping."""
    others = [other.product for other in sentence.drafts if other.kind in OTHER_PRODUCTS - {"passive", "alcohol"}]
    if not others:
        return ""
    if sentence.words[draft.end - 1] != "to":
        return product
    was_smoking = topic.lately(sentence) == CIGARETTE or any(other.product == CIGARETTE for other in sentence.drafts)
    return CIGARETTE if was_smoking and product in others else ""


def _is_strong(sentence: Sentence, draft: Draft) -> bool:
    is_for_good = (
        draft.kind == "stop"
        and sentence.marked("final", range(draft.end, draft.end + 1))
        and bool(sentence.named_before(draft))
    )
    return draft.kind == "quit" or is_for_good or sentence.any_in(draft.first, draft.end, "strong_event")


def _from_context(sentence: Sentence, draft: Draft, topic: Topic) -> str:
    segment = sentence.segment_of(draft.first)
    is_strong = _is_strong(sentence, draft)
    earlier = sentence.named_before(draft)
    subject = next((i for i in range(draft.first - 1, segment.start - 1, -1) if sentence.is_in(i, "subject")), None)
    if _has_foreign_subject(sentence, draft, earlier, subject) and (
        not is_strong
        or (not earlier and (draft.denied or (draft.kind == "relapse" and subject is None and not topic.use_is_told)))
    ):
        return ""
    if (
        sentence.word(draft.end) in {"that", "it"}
        and not earlier
        and sentence.has_foreign(0, draft.first)
        and subject is None
    ):
        return ""  # "took estrogen for years and quit that"
    was_smoking = any(other.product == CIGARETTE for other in earlier)
    for other in reversed(earlier):
        is_apart = other.kind in OTHER_PRODUCTS and other.first not in segment and other.first >= sentence.body
        is_excused = is_apart and (
            other.denied or (was_smoking and draft.kind != "rate" and is_in_use(sentence, other))
        )
        if other.product != "passive" and not is_excused:
            return other.product
    later = next((other for other in sentence.drafts if other.first >= draft.end and other.product), None)
    if later and later.first in segment and not sentence.any_in(draft.end, later.first, "preposition"):
        return later.product
    # "She quit in 1984; before that she smoked 2 ppd."
    if (
        later
        and later.product == CIGARETTE
        and (later.kind in MEASURES or later.kind == "smoked" or not topic.just_before(sentence))
    ):
        return CIGARETTE
    if is_strong:
        is_smokers_word = "quit" in sentence.words[draft.first : draft.end] or bool(topic.lately(sentence))
        about_nothing_else = not sentence.has_foreign(sentence.body, draft.first) or (
            topic.use_is_told and sentence.word(segment.start) not in {"but", "and"}
        )
        if not (topic.use_is_told or sentence.word(draft.end).startswith("<") or sentence.is_in(draft.end, "link")):
            about_nothing_else = about_nothing_else and not sentence.has_foreign(draft.end, len(sentence.words))
        return topic.of_quit(sentence, stands_alone=about_nothing_else and (is_smokers_word or topic.use_is_told))
    refers_back = subject is not None or sentence.any_in(segment.start, segment.stop, "object_pronoun")
    return "" if earlier else topic.lately(sentence) if refers_back else topic.just_before(sentence)


def _has_foreign_subject(sentence: Sentence, draft: Draft, earlier: list[Draft], subject: int | None) -> bool:
    """Whether the event is said of something else: "the cough stopped", "on lisinopril, stopped in May"."""
    segment = sentence.segment_of(draft.first)
    start = max(segment.start, earlier[-1].end if earlier else 0, subject or 0)
    if sentence.has_foreign(start, draft.first):
        return True
    is_habit = draft.kind == "habit" and "uncertain" not in draft.modifiers
    if is_habit and sentence.has_foreign(draft.end, min(segment.stop, draft.end + 3)):
        return True
    if subject is not None or start > segment.start or not segment.start:
        return False
    if (
        earlier
        and sentence.words[segment.start] == "and"
        and sentence.word(segment.start + 1) in {"has", "have", "never"}
    ):
        return False
    previous = sentence.segment_of(segment.start - 1)
    is_aside = sentence.is_in(previous.start, "subordinator") or sentence.is_in(previous.start, "clause_start")
    return not (sentence.drafts_in(previous) or sentence.is_plain(previous) or (earlier and is_aside))
