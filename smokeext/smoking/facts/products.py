"""Gives every frame its product: from its object, else its sentence, else the sentences before."""

from collections.abc import Sequence
from itertools import zip_longest

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AND,
    COMMA,
    CONTRAST,
    ELLIPSIS,
    NO_JOINT,
    OPEN,
    RELATIVE,
    SUBORDINATE,
    VERB,
    Clause,
    Frame,
    Role,
    Sentence,
    Slot,
    Word,
)
from smokeext.engine.values.types import Quantity
from smokeext.smoking.facts.said import CIGARETTE, DENIALS, GENERIC, MEASURES, OTHER_PRODUCTS, QUITS, Said, Statement
from smokeext.smoking.facts.topic import Topic, is_in_use

_FEWEST_BEERS = 6  # from this count up, a "pack" near alcohol may be beer, as in "a 6 pack a day"
_ASIDES = SUBORDINATE | {OPEN, RELATIVE}


def read_products(sentences: Sequence[Sentence], lexicon: Lexicon) -> list[Statement]:
    topic = Topic(lexicon)
    statements = []
    for sentence, following in zip_longest(sentences, sentences[1:]):
        said = _Products(sentence, topic, lexicon).read() if sentence.frames else []
        statements.append(Statement(sentence, [one for one in said if one.product]))
        topic.follow(statements[-1], following)
    return statements


class _Products:
    def __init__(self, sentence: Sentence, topic: Topic, lexicon: Lexicon) -> None:
        self._sentence, self._topic, self._lists = sentence, topic, lexicon.lists
        self._said = {frame: Said(frame, meaning=frame.meaning, figures=frame.figures) for frame in sentence.frames}

    def read(self) -> list[Said]:
        for one in list(self._said.values()):
            if one.meaning == "likewise":
                deeds = (other for other in self._said.values() if other.frame.first < one.frame.first)
                deed = next((other for other in deeds if other.meaning in QUITS), None)
                # A word such as "followed" repeats the earlier quit. In the same clause, as in "cessation followed in
                # May", it only dates it.
                one.meaning = "" if deed is None else "start" if deed.frame.clause is one.frame.clause else deed.meaning
                if deed is None and one.frame.clause.is_plain and one.figures:
                    one.meaning = ELLIPSIS  # "a further 20 years followed"
        said = [one for one in self._said.values() if one.meaning and not one.frame.is_foreign]
        open_ones = [one for one in said if not self._own_product(one)]
        for one in open_ones:
            one.product, one.slot = self._inherited(one), Slot.INHERITED
        for one in said:
            for other in one.frame.objects:
                # An object's modifiers apply to its verb too: "smokes no cigarettes" denies the smoking.
                if self._said[other].product == one.product:
                    one.frame.features.update(other.features.intersection((*DENIALS, "lifetime", "again")))
                    one.frame.modifiers = other.modifiers | one.frame.modifiers
        return said

    def _own_product(self, said: Said) -> bool:
        """Settles the product from the frame's own words. False if they leave it open."""
        frame, meaning = said.frame, said.meaning
        if said.product:
            return True
        if meaning == "total" and (source := self._source_of(frame)):
            said.product = source.meaning
        elif meaning in OTHER_PRODUCTS or meaning in {CIGARETTE, "total", "medicine"}:
            said.product, said.names_product = (
                meaning if meaning in OTHER_PRODUCTS else CIGARETTE,
                meaning != "medicine",
            )
        elif meaning == "rate":
            return self._of_rate(said)
        elif objects := self._objects(said):
            chosen = next((other for other in objects if other.product == CIGARETTE), objects[0])
            said.product, said.names_product = chosen.product, chosen.names_product
        elif meaning == "smoke" and frame.has("pronoun_object"):
            earlier = [other.product for other in reversed(self._said.values()) if other.frame.first < frame.first]
            named = [*earlier, self._topic.just_before(self._sentence)] if frame.has("singular_object") else []
            said.product = next((product for product in named if product in self._lists["smokable"]), CIGARETTE)
        elif meaning in GENERIC and not (frame.has("whole_label") and not frame.has("names_topic")):
            said.product, said.slot = self._of_generic(frame), Slot.ASSUMED
        elif frame.has("names_topic") or (frame.word and self._names_smoking(frame)):
            said.product = CIGARETTE
        elif frame.unknown_object and meaning == "quit" and not frame.has("bare_object", "describes_other"):
            said.product = "other"
        return bool(said.product or frame.unknown_object)

    def _source_of(self, total: Frame) -> Frame | None:
        """The other product in "10 pack-years of cigars", unless cigarettes are listed too."""
        frames, words = self._sentence.frames, self._sentence.words
        after = (other for other in total.clause.frames if other.first == total.stop + 1)
        source = next((other for other in after if other.meaning in OTHER_PRODUCTS), None)
        is_listed = any(other.meaning == CIGARETTE and other.first > total.first for other in frames)
        is_of = source is not None and words[total.stop].text in self._lists["source_preposition"]
        return source if is_of and not is_listed else None

    def _names_smoking(self, frame: Frame) -> bool:
        assert frame.word is not None
        names = self._lists["unit" if self._has_other_label() else "smoking_anchor"]  # "Cannabis: last smoked in May"
        return any(item.word in names for item in frame.word.items)

    def _objects(self, said: Said) -> list[Said]:
        objects = [self._said[frame] for frame in said.frame.objects]
        for other in objects:
            self._own_product(other)
        if said.meaning in GENERIC:
            # An object that cannot be smoked is really the next item in a line with no commas.
            for other in objects:
                if other.product != CIGARETTE and other.product not in self._lists["smokable"]:
                    said.frame.objects.remove(other.frame)
                    other.frame.governor = None
        elif any(other.meaning == "medicine" for other in objects):
            is_direct = objects[0].frame.first <= said.frame.stop or not objects[0].has("oblique")
            said.frame.unknown_object = objects[0].frame.word if is_direct else None
            said.frame.objects.clear()
        return [self._said[frame] for frame in said.frame.objects]

    def _of_generic(self, frame: Frame) -> str:
        is_counted = any(self._unit(other) for other in self._sentence.frames if other.meaning in MEASURES)
        if frame.unknown_object and frame.meaning == "smoke" and not is_counted and not frame.has("describes_other"):
            frame.features.add("unknown_object")
            return CIGARETTE if frame.has(*DENIALS) else "other"
        clause = frame.clause
        labelled = [o.meaning for o in self._sentence.frames if o.clause.in_label and not clause.in_label]
        if frame.meaning in {"smoke", "topic"} and labelled and set(labelled) <= self._lists["smokable"]:
            return labelled[0]  # "Cannabis: smoked on weekends"
        if frame.has("describes_other") and frame.word and "participle" in frame.word.classes.forms:
            return "other"  # "smoked fish"
        if frame.has("past_form") and clause.joint in {COMMA, OPEN} and clause.stop - clause.first == 2:
            named = [
                other.meaning
                for other in self._sentence.clauses[clause.number - 1].frames
                if other.stop == clause.first
            ]
            if named and named[0] in self._lists["smokable"]:
                return named[0]  # "cannabis (smoked)"
        is_noun = frame.meaning == "smoke" and frame.has("nominal") and frame.word is not None
        if is_noun and frame.word and "base" in frame.word.classes.forms and not frame.has("in_label", "indefinite"):
            is_listed = frame.has(*DENIALS) and frame.clause.joint is not NO_JOINT
            is_told = frame.has("current", "affirmed") and frame.clause.is_plain  # the option "smoke every day"
            return CIGARETTE if is_listed or is_told or frame.governor else "passive"  # the smoke itself
        if frame.meaning == "smoke_free" and self._is_of_place(frame):
            return "passive"
        return CIGARETTE

    def _is_of_place(self, frame: Frame) -> bool:
        clause = frame.clause
        near = (
            clause.indexes if frame.has("about_thing", "describes_other") else range(clause.first, clause.finite or 0)
        )
        is_own = clause.subject_phrase is not None and not clause.is_about_thing and not frame.has("describes_other")
        return not is_own and any(self._sentence.words[index].text in self._lists["place"] for index in near)

    @staticmethod
    def _unit(frame: Frame) -> str:
        value = frame.word.value if frame.word else None
        return value.unit if isinstance(value, Quantity) else ""

    def _of_rate(self, said: Said) -> bool:
        """Settles a rate's product. False if it is left open.

        Packs are cigarettes unless the words say otherwise. "Ten a day" inherits whatever was last spoken of.
        """
        frame, words = said.frame, self._sentence.words
        value = frame.word.value if frame.word else None
        if not isinstance(value, Quantity):
            return False
        if any(other.clause.in_label and other.meaning == "passive" for other in self._sentence.frames):
            said.product = "passive"
            return True
        clause = frame.clause
        own = [p for p in clause.phrases if frame.first in p.indexes]
        of = [
            p
            for p in clause.phrases
            if p.preposition == frame.stop and words[frame.stop].text in self._lists["genitive"]
        ]
        after = [words[index] for phrase in (*own, *of) for index in phrase.indexes if index > frame.first]
        is_named = any(item.word == CIGARETTE for item in words[frame.first].items[0].leaves())
        is_smoked = any(other.meaning in GENERIC for other in clause.frames) or (is_named and bool(frame.figures))
        if not (is_smoked or any("naming" in word.traits or word.text in self._lists["person"] for word in after)):
            is_of_other = (
                bool(of) or not value.has_period or frame.has("indefinite") or is_bare_unit(words[frame.first])
            )
            if is_of_other and any(word.is_content or "rival" in word.traits for word in after[:3]):
                return True
        is_bare = is_bare_unit(words[frame.first]) and value.unit in self._lists["daily_unit"]
        if is_bare and not is_smoked and self._is_skin_test(frame):
            return True
        if not is_smoked and any(self._is_other_pack(word) for word in words[: frame.first]):
            return True
        rivals = [other for other in clause.frames if other.meaning in OTHER_PRODUCTS and other.first < frame.first]
        rivals = rivals or self._other_before(frame)
        is_cigarettes = value.unit in self._lists["daily_unit"] or float(self._topic.units.get(value.unit, 1)) < 1
        is_beer = value.amount is not None and value.amount.low >= _FEWEST_BEERS and not is_smoked
        if is_beer and any(other.meaning == "alcohol" for other in self._sentence.frames):
            return False
        if not value.unit or (
            not is_cigarettes and (rivals or not (value.has_period or is_smoked) or self._has_other_label())
        ):
            return False
        said.product, said.names_product = CIGARETTE, True
        return True

    def _other_before(self, frame: Frame) -> list[Frame]:
        """The other product that the rate belongs to: "chews betel, 6 packets a day", "passive smoke, 1 pack"."""
        earlier = [other for other in self._sentence.frames if other.word and other.first < frame.first]
        is_other = all(other.meaning in {"smokeless", "passive"} and not other.has(*DENIALS) for other in earlier)
        return earlier if is_other and frame.clause.joint in {COMMA, OPEN} else []

    def _is_other_pack(self, word: Word) -> bool:
        return word.text == "<noise>" and any(part.word in self._lists["unit"] for part in word.items[0].parts)

    def _is_skin_test(self, frame: Frame) -> bool:
        """Whether "PPD" with no figure is the tuberculin test: "PPD is negative", "PPD placed"."""
        if frame.has("is_subject") or not frame.clause.is_plain:
            return True
        if any(figure.role is Role.LENGTH for figure in frame.figures):
            return False
        return any(word.tag is VERB for word in self._sentence.words[frame.stop : frame.stop + 1])

    def _has_other_label(self) -> bool:
        return any(frame.clause.in_label and frame.meaning in OTHER_PRODUCTS for frame in self._sentence.frames)

    def _inherited(self, said: Said) -> str:
        frame, sentence, topic = said.frame, self._sentence, self._topic
        clause = frame.clause
        is_strong = frame.has("whole_label") and said.meaning == "quit"
        is_strong = is_strong or bool(
            frame.word and any(i.word in self._lists["strong_event"] for i in frame.word.items)
        )
        earlier = [one for one in self._said.values() if one.product and one.frame.first < frame.first]
        if earlier and earlier[-1].meaning == "medicine" and frame.has("singular_object"):
            return ""  # "tried varenicline and stopped it"
        if self._is_said_of_something_else(
            frame, is_strong=is_strong, follows_smoking=any(o.product == CIGARETTE for o in earlier)
        ):
            return ""
        is_both = any(word.text in self._lists["both"] for word in sentence.words[frame.stop : frame.stop + 1])
        if is_both and any(other.product == CIGARETTE for other in earlier):
            return CIGARETTE
        measures = (one for one in self._said.values() if one.meaning in MEASURES and one.frame.first == frame.stop)
        if any(one.product == CIGARETTE and one.frame.clause is clause for one in measures):
            return CIGARETTE  # "back to a pack a day"
        for before in reversed(sentence.clauses[: clause.number + 1]):
            candidates = [one for one in earlier if one.frame.clause is before and self._may_lend(one, said, earlier)]
            if candidates:
                return candidates[-1].product
            if (
                before is not clause
                and not before.is_plain
                and not before.frames
                and self._intervenes(before, said, is_strong=is_strong)
            ):
                return ""
        later = [one for one in self._said.values() if one.product and one.frame.first > frame.first]
        later = [one for one in later if one.is_patients or not said.is_patients]
        if later and said.meaning != "switch":
            is_close = later[0].frame.clause is clause and not later[0].has("oblique")
            # "She quit in 1984; before that she smoked 2 ppd."
            is_told_next = later[0].meaning in {*MEASURES, "smoke"} or not topic.just_before(sentence)
            if is_close or (later[0].product == CIGARETTE and is_told_next and said.meaning != ELLIPSIS):
                return later[0].product
        if is_strong:
            # A label before "I quit" names the speaker, and not what was quit.
            is_own_deed = clause.subject_phrase is not None and not clause.is_about_thing
            is_alone = all(c.is_plain or (c.in_label and is_own_deed) for c in sentence.clauses[: clause.number])
            is_alone = is_alone or (topic.use_is_told and clause.joint not in {CONTRAST, AND})
            if not is_alone and clause.joint is AND and not (said.figures or topic.lately(sentence)):
                return ""  # "walked six minutes and quit"
            is_alone = is_alone and (said.meaning == "quit" or topic.is_near(sentence))
            return topic.of_quit(sentence, stands_alone=is_alone or _stays_quit(said))
        if said.meaning in MEASURES and frame.has("former", "past") and topic.has_replaced_smoking(sentence):
            return CIGARETTE
        refers_back = frame.has("pronoun_object", "in_label") or clause.subject_phrase is not None
        refers_back = refers_back and (said.meaning != ELLIPSIS or (clause.is_about_thing and bool(said.figures)))
        return topic.lately(sentence) if refers_back else topic.just_before(sentence)

    def _is_said_of_something_else(self, frame: Frame, *, is_strong: bool, follows_smoking: bool) -> bool:
        """Whether the word is about another topic, like "started" in "started on lisinopril"."""
        words, clause = self._sentence.words, frame.clause
        content = [index for index in clause.indexes if words[index].is_content]
        is_weak_noun = frame.has("nominal", "gerund") and not is_strong and frame.meaning != "stop"
        follows_content = bool(content) and content[0] < frame.first
        if frame.has("describes_other") or (is_weak_noun and follows_content and not follows_smoking):
            return True
        if frame.meaning in MEASURES:
            return bool(content) and not follows_smoking and not self._topic.just_before(self._sentence)
        if frame.has("nominal") and frame.meaning == "stop":
            content = [index for index in content if words[index].tag is not VERB]  # "stubbed out his last one"
        return bool(content) and not (is_strong or follows_smoking or frame.has("pronoun_object"))

    def _may_lend(self, lender: Said, said: Said, earlier: list[Said]) -> bool:
        """Whether `said` may inherit the lender's product. Not if that is another product, denied or still in use."""
        if lender.product == CIGARETTE or lender.frame.clause is said.frame.clause or lender.has("in_label"):
            return lender.product != "passive" and lender.meaning != "medicine"
        was_smoking = any(other.product == CIGARETTE for other in earlier)
        is_excused = lender.denied or (
            was_smoking and said.meaning != "rate" and is_in_use(self._sentence, lender, self._lists)
        )
        return lender.product != "passive" and not is_excused

    def _intervenes(self, before: Clause, said: Said, *, is_strong: bool) -> bool:
        """Whether the frame continues an earlier clause on another topic: "on lisinopril, stopped in May"."""
        clause = said.frame.clause
        if said.has("sequel") and self._sentence.marked("correction", within=clause.indexes):
            return False
        if before.in_label:
            return not (is_strong or (said.has("pronoun_object") and clause.subject_phrase is not None))
        words = self._sentence.words[clause.first : clause.stop]
        if before.joint in _ASIDES or any("general" in word.traits for word in words):
            return False  # "the habit" still means smoking after a clause on something else
        if (
            said.meaning == ELLIPSIS
            and said.has("bare_auxiliary", "perfect")
            and said.figures
            and before.finite is None
        ):
            return False  # in "..., after meals, and has for years", "has" refers back to a clause with a verb
        if not is_strong:
            if said.meaning == ELLIPSIS or said.has("singular_object"):
                return True
            has_subject = clause.subject_phrase is not None and not clause.is_about_thing
            return before.number == clause.number - 1 and not (said.has("pronoun_object", "perfect") or has_subject)
        told = [one for one in self._said.values() if one.meaning != ELLIPSIS]
        has_smoking = any(one.product == CIGARETTE and not one.denied for one in told)
        if said.meaning == "relapse" and said.has("nominal") and not (has_smoking or before.verbs):
            return True  # "myeloma, last relapse in May"
        if said.has("pronoun_object") and not has_smoking and before.verbs:
            return True  # "took hormones, and quit those"
        return not (has_smoking or _stays_quit(said)) and clause.joint is CONTRAST and bool(before.verbs)


def _stays_quit(said: Said) -> bool:
    """True of wording such as "remains quit since May", which nearly always means smoking."""
    return said.meaning == "abstinent" and said.frame.features >= {"finite", "verb"} and bool(said.figures)


def is_bare_unit(word: Word) -> bool:
    """True of "a ppd", which is more often a skin test than a rate."""
    parts = word.items[0].parts
    return bool(parts) and all(part.value is None for part in parts)
