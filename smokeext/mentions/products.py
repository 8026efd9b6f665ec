"""Gives every mention its product: from its object, else its sentence, else the sentences before."""

from smokeext.mentions.kinds import (
    CIGARETTE,
    EVENTS,
    GENERIC,
    MEASURES,
    OBJECTS,
    OTHER_PRODUCTS,
    SMOKABLE,
    SMOKING_VERBS,
)
from smokeext.mentions.sentence import Draft, Sentence
from smokeext.values.types import Quantity

_STRONG = frozenset({"quit", "quitting", "abstinent"})
# These are seldom said of anything but a substance.
_STRONG_WORDS = frozenset(
    {"quit", "quitting", "cessation", "abstinent", "abstinence", "abstained", "relapsed", "relapse"}
)
_TOPIC_LASTS = 3  # blocks
_TAKE_NO_OBJECT = frozenset({"failed", "patchy"})


class Products:
    """Follows, through one note, which product is being spoken of."""

    def __init__(self) -> None:
        self._topic = ""
        self._topic_paragraph = -1
        self._topic_in_use = False
        self.position = -99  # of the last block that spoke of the topic
        self._cigarette_position: int | None = None

    def settle(self, sentence: Sentence) -> None:
        for draft in sentence.drafts:
            if not draft.product and (draft.kind in GENERIC or draft.kind == "experiment"):
                draft.product = self._generic(sentence, draft)
        for draft in list(sentence.drafts):
            if not draft.product:
                draft.product = self._rate(sentence, draft) if draft.kind == "rate" else self._event(sentence, draft)
                if not draft.product:
                    sentence.drop(draft)
                    if draft.kind != "habit":
                        sentence.foreign[draft.first] = True
            elif draft.kind in EVENTS:
                self._take_object(sentence, draft)
        self._remember(sentence)

    def goes_on(self, sentence: Sentence) -> bool:
        """Whether a sentence with no product in it would be about cigarettes."""
        return self._topic == CIGARETTE and sentence.block.position - self.position <= 1

    def _remember(self, sentence: Sentence) -> None:
        block = sentence.block
        blank = (
            sentence.marked("blank", range(sentence.body, sentence.body + 1))
            or block.start == block.end
            and bool(block.label)
            and block.is_question
        )
        for draft in sentence.drafts:
            if draft.product == CIGARETTE:
                self._cigarette_position = block.position
            elif draft.denied or blank or draft.product == "passive" or not draft.is_patient:
                # "Smokeless tobacco: never" interrupts the cigarette rows without ending them.
                self.position = block.position if block.position - self.position == 1 else self.position
                continue
            self._topic, self._topic_paragraph, self.position = draft.product, block.paragraph, block.position
            self._topic_in_use = _is_in_use(sentence, draft) and not sentence.body
        if (
            not sentence.drafts
            and block.position - self.position == 1
            and not sentence.has_foreign(0, sentence.body or len(sentence.words))
        ):
            self.position = block.position

    def _generic(self, sentence: Sentence, draft: Draft) -> str:
        if draft.kind not in SMOKING_VERBS and draft.kind != "smoker":
            return "passive" if "place" in draft.modifiers and draft.kind == "tobacco" else CIGARETTE
        later = [other for other in sentence.drafts if other.first >= draft.end and other.kind != "habit"]
        clause = [other for other in later if sentence.clause[other.first] == sentence.clause[draft.first]]
        if clause and sentence.segment[clause[0].first] == sentence.segment[draft.first]:
            target = clause[0]
            between = sentence.words[draft.end : target.first]
            is_object = sum(sentence.foreign[draft.end : target.first]) <= 2 and {
                "or",
                "nor",
                "/",
                "use",
                "uses",
                "no",
            }.isdisjoint(between)
            also_cigarettes = any(
                other.product == CIGARETTE and not other.denied and other.kind == "cigarette" for other in clause
            )
            if (
                is_object
                and target.kind in SMOKABLE
                and (not also_cigarettes or "not" in sentence.words[target.end : target.end + 3])
            ):
                target.governor = draft
                return target.kind
            if is_object and target.kind in {"cigarette", "tobacco"} and draft.kind != "smoker":
                target.governor, draft.names_product = draft, target.names_product
                return CIGARETTE
        if "place" in draft.modifiers and (draft.denied or draft.kind in {"smoking", "smoke"}):
            return "passive"
        if any(other.kind in MEASURES or other.kind == "cigarette" for other in sentence.drafts if other.product):
            return CIGARETTE
        earlier = [other for other in sentence.drafts if other.end <= draft.first and other.product]
        refers_back = sentence.word(draft.end) in {"it", "them", "these", "one"}
        if earlier and earlier[-1].product in SMOKABLE - {"other"} and not earlier[-1].denied:
            under_its_label = earlier[-1].first < sentence.body and draft.kind != "smoker"
            if (
                refers_back
                or under_its_label
                or (draft.kind == "smoked" and sentence.word(draft.end) in {"", ".", ")"})
            ):
                return earlier[-1].product
        if refers_back and not earlier and self._topic in SMOKABLE and sentence.block.position - self.position <= 1:
            return self._topic
        return CIGARETTE

    def _rate(self, sentence: Sentence, draft: Draft) -> str:
        quantity = sentence.items[draft.first].value
        assert isinstance(quantity, Quantity)
        segment = sentence.segment_of(draft.first)
        earlier = [other for other in sentence.drafts if other.end <= draft.first and other.product]
        after = draft.end + (sentence.word(draft.end) == "of")
        if after > draft.end or not quantity.has_period:
            named = next((other for other in sentence.drafts if other.first == after and other.kind in OBJECTS), None)
            if named:
                return named.product
            if sentence.has_foreign(after, after + 1) and not (earlier and earlier[-1].product == CIGARETTE):
                return ""
        if not quantity.unit:
            return self._from_context(sentence, draft)
        if (
            earlier
            and earlier[-1].product != CIGARETTE
            and (earlier[-1].first in segment or earlier[-1].first < sentence.body)
        ):
            return CIGARETTE if earlier[-1].denied else earlier[-1].product
        if quantity.has_period or sentence.passage.field:
            is_beer = quantity.amount is not None and quantity.amount.low in {6, 12, 18, 24}
            return self._from_context(sentence, draft) if is_beer else CIGARETTE
        return self._from_context(sentence, draft)

    def _event(self, sentence: Sentence, draft: Draft) -> str:
        if product := self._take_object(sentence, draft):
            return (
                ""
                if draft.kind == "habit" and sentence.words[draft.first] in {"use", "used", "usage", "consumption"}
                else product
            )
        beside = [other for other in sentence.drafts_in(sentence.segment_of(draft.first)) if other is not draft]
        if draft.kind == "habit" and any(other.end == draft.first and other.kind in OBJECTS for other in beside):
            return ""
        # "Started varenicline", "cessation discussed and the patch stopped".
        if draft.kind not in _STRONG and any(
            other.kind == "medicine" or (other.kind == "quitting" and draft.kind == "stop") for other in beside
        ):
            if draft.kind != "stop" or not any(other.first > draft.first + 1 for other in beside):
                return ""
        after = draft.end
        while sentence.word(after) in sentence.lists["object_filler"] and sentence.word(after) not in {
            "on",
            "with",
            "from",
        }:
            after += 1
        after += draft.kind in {"abstinent", "habit"} and sentence.word(after) in {"from", "on"}
        if draft.kind not in _TAKE_NO_OBJECT and sentence.has_foreign(after, after + 1) and draft.end != sentence.body:
            word = sentence.words[after]
            run_on = (
                draft.kind == "quit"
                and after == draft.end
                and not word.endswith("ing")
                and self._named_before(sentence, draft)
            )
            is_time = sentence.words[after - 1] == "the" and word in {"day", "week", "year"}
            if not (word.endswith("ly") or run_on or is_time):
                return ""
        if (
            sentence.words[draft.end - 1] in {"off", "of", "from"}
            and draft.end - draft.first <= 2
            and draft.kind == "abstinent"
        ):
            if (
                sentence.words[draft.first] in {"off", "free"}
                and sentence.word(draft.first - 1) != "<duration>"
                and sentence.word(draft.end) not in {"for", "x", "since", "<duration>"}
            ):
                return ""
        return self._from_context(sentence, draft)

    @staticmethod
    def _named_before(sentence: Sentence, draft: Draft) -> bool:
        return any(other.product == CIGARETTE for other in sentence.drafts if other.end <= draft.first)

    def _take_object(self, sentence: Sentence, draft: Draft) -> str:
        """The product of the mention's object; of a list of objects, cigarettes if they are in it."""
        objects: list[Draft] = []
        position = draft.end
        for other in sentence.drafts:
            if other.first < draft.end:
                continue
            if other.kind == "habit":
                if draft.kind != "habit" and sentence.lists["object_filler"].issuperset(
                    sentence.words[position : other.first]
                ):
                    other.governor = draft
                continue
            allowed = sentence.lists["object_filler"] | (
                sentence.lists["list_joint"] - {","} if objects else frozenset()
            )
            crosses_label = draft.first < sentence.body <= other.first
            if (
                other.kind not in OBJECTS
                or crosses_label
                or not allowed.issuperset(sentence.words[position : other.first])
            ):
                break
            if (
                objects
                and other.kind in OTHER_PRODUCTS
                and sentence.words[other.first] in sentence.lists["present_use"]
            ):
                break
            objects.append(other)
            position = other.end
        products = [other.product for other in objects]
        if draft.kind != "habit":
            for other in objects:
                other.governor = other.governor or draft
                draft.names_product = draft.names_product or other.names_product
        if draft.kind == "switch":
            return self._switch(sentence, draft, products)
        return CIGARETTE if CIGARETTE in products else next(iter(products), "")

    def _switch(self, sentence: Sentence, draft: Draft, products: list[str]) -> str:
        """ "Switched to vaping" ends the cigarettes; "switched to 5 cigarettes a day" only changes the amount."""
        others = [other for other in sentence.drafts if other.kind in OTHER_PRODUCTS - {"passive", "alcohol"}]
        moves_to = sentence.words[draft.end - 1] == "to"
        if not others or (moves_to and (not products or CIGARETTE in products)):
            draft.kind = "change"
            return ""
        if not moves_to and CIGARETTE not in products:
            return others[0].product
        return (
            CIGARETTE
            if CIGARETTE in products or self._named_before(sentence, draft) or self.goes_on(sentence)
            else others[0].product
        )

    def _from_context(self, sentence: Sentence, draft: Draft) -> str:
        segment = sentence.segment_of(draft.first)
        strong = draft.kind == "quit" or not _STRONG_WORDS.isdisjoint(sentence.words[draft.first : draft.end])
        earlier = [other for other in sentence.drafts if other.end <= draft.first and other.product]
        since = max(segment.start, earlier[-1].end if earlier else 0)
        if sentence.has_foreign(since, draft.first) and (not strong or (draft.denied and not earlier)):
            return ""
        if (
            draft.kind == "habit"
            and sentence.has_foreign(draft.end, min(segment.stop, draft.end + 4))
            and "uncertain" not in draft.modifiers
        ):
            return ""
        has_subject = not sentence.lists["subject"].isdisjoint(sentence.words[segment.start : draft.first])
        if not (strong or has_subject or since > segment.start) and segment.start:
            previous = sentence.segment_of(segment.start - 1)
            is_own = sentence.drafts_in(previous) or not sentence.has_foreign(previous.start, previous.stop)
            is_aside = earlier and sentence.words[previous.start] in sentence.lists["subordinator"] | {
                "with",
                "(",
                "which",
                "but",
            }
            if not (is_own or is_aside):
                return ""
        for other in reversed(earlier):
            is_apart = other.first not in segment and other.first >= sentence.body
            is_past = (
                other.kind in OTHER_PRODUCTS
                and is_apart
                and (other.denied or (_is_in_use(sentence, other) and draft.kind != "rate"))
            )
            if other.product != "passive" and not is_past:
                return other.product
        later = [other for other in sentence.drafts if other.first >= draft.end and other.product]
        if (
            later
            and (later[0].product == CIGARETTE or later[0].first in segment)
            and (strong or has_subject or later[0].kind in MEASURES or later[0].first in segment)
        ):
            if (
                later[0].product == CIGARETTE
                and not (
                    self._topic != CIGARETTE
                    and sentence.block.position - self.position == 1
                    and later[0].kind not in MEASURES | {"smoked"}
                )
                or later[0].first in segment
            ):
                return later[0].product
        if earlier and not strong:
            return ""
        return self._from_discourse(sentence, strong=strong, has_subject=has_subject)

    def _from_discourse(self, sentence: Sentence, *, strong: bool, has_subject: bool) -> str:
        block = sentence.block
        distance = block.position - self.position
        if not strong:
            return self._topic if distance <= (_TOPIC_LASTS if has_subject else 1) else ""
        is_live = distance <= _TOPIC_LASTS and block.paragraph == self._topic_paragraph
        if self._topic != CIGARETTE and is_live and not self._topic_in_use:
            return self._topic
        if self._cigarette_position is not None:
            return CIGARETTE
        return self._topic if is_live else CIGARETTE if sentence.drafts[0].kind == "quit" else ""


def _is_in_use(sentence: Sentence, draft: Draft) -> bool:
    segment = sentence.segment_of(draft.first)
    is_past = not {"former", "prior", "past", "history"}.isdisjoint(draft.modifiers)
    return not is_past and not sentence.lists["present_use"].isdisjoint(sentence.words[segment.start : segment.stop])
