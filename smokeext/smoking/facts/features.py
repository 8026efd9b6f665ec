"""The features that the fact table asks for, beyond those of a frame's grammar and modifiers.

A feature's name says what is true of the frame. `label.X`, `clause.X` and `sentence.X` say that a modifier or a marker
with the meaning X stands there.
"""

from collections.abc import Mapping
from itertools import pairwise

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CLOSE, CONTRAST, ELLIPSIS, NOUN, TIME, VERB, Role, Sentence, Slot
from smokeext.engine.values.types import Item, Quantity
from smokeext.smoking.facts.figure_features import add_figures
from smokeext.smoking.facts.misplaced import place_current, spend_denial
from smokeext.smoking.facts.said import ABSTINENCE, CIGARETTE, MEASURES, OTHER_PRODUCTS, QUITS, STOPS, Said, Statement
from smokeext.smoking.facts.types import Facts

_SHORTHAND = 3  # a unit of up to this many letters, such as "pk", is shorthand
_LONGEST_FORM_VALUE = 5  # words
_USE = frozenset({"smoke", "smoker", "rate", CIGARETTE, "tobacco"})


def is_form(sentence: Sentence) -> bool:
    field = sentence.passage.field
    if field is None or field.means == "heading":
        return False
    value = [item.word for item in sentence.passage.items[sentence.passage.body :][: _LONGEST_FORM_VALUE + 1]]
    return len(value) <= _LONGEST_FORM_VALUE or not {"[", "(", "-"}.isdisjoint(value)


class FeatureFinder:
    """Adds the features of each frame in one statement."""

    def __init__(self, statement: Statement, following: Statement | None, facts: Facts, lexicon: Lexicon) -> None:
        self._statement, self._sentence, self._facts = statement, statement.sentence, facts
        self._lists, self._roles = lexicon.lists, lexicon.tables["role"]
        self._shared, self._following = self._of_sentence(), following

    def add_to(self, said: Said) -> None:
        features = said.frame.features
        features |= self._shared
        self._add_markers(said, features)
        spend_denial(said, self._sentence, self._lists)
        if "current" in features:
            place_current(said, self._sentence)
        if said.denied:
            features.add("denied")
        if self._facts.quits:
            features.add("after_quit")
        if self._facts.relapses:
            features.add("after_relapse")
        add_figures(said, features)
        self._add_words(said, features)
        self._add_neighbours(said, features)
        _add_mood(said, features)
        if "in_label" in features:
            self._add_label(said, features)

    def _of_sentence(self) -> set[str]:
        sentence = self._sentence
        block = sentence.block
        features = {f"sentence.{cue.means}" for cue in sentence.markers}
        features.add(f"section.{block.section}")
        if "sentence.includes" in features:
            # Not so in "risks include gout; she has not smoked in years".
            clauses = (sentence.clause_at(cue.first) for cue in sentence.markers if cue.means == "includes")
            if not any(clause.is_plain or clause.frames for clause in clauses):
                features.discard("sentence.includes")
        if sentence.body:
            cues = (*sentence.cues, *sentence.markers)
            features.update([f"label.{cue.means}" for cue in cues if cue.first < sentence.body])
            if sentence.passage.field:
                features.add("form")
            if block.is_question:
                features.add("question")
        for said in self._statement.said:
            if said.meaning in _USE:
                features.add("beside_smoking")
            if said.meaning == "rate":
                features.add("beside_rate")
            if (
                said.meaning in {"relapse", "failed"}
                or said.has("current")
                or (said.meaning == "smoke" and said.has("present"))
            ):
                features.add("goes_on")
            if said.meaning == ELLIPSIS and said.has("attempt"):
                features.add("after_attempt")
        return features

    def _add_markers(self, said: Said, features: set[str]) -> None:
        frame, sentence = said.frame, self._sentence
        clause = frame.clause
        for cue in sentence.markers:
            means, is_within = cue.means, clause.first <= cue.first < clause.stop
            if is_within:
                features.add(f"clause.{means}")
            if means == "blank":
                is_its_value = clause.in_label and cue.first == sentence.body
                is_told_after = frame.first >= cue.stop and features >= {"finite", "verb"}
                has_figure = any(figure.span[0] >= sentence.block.start for figure in said.figures)
                is_unfilled = not (has_figure or is_told_after) or sentence.words[cue.first].text == "<blank>"
                if is_unfilled and (is_within or is_its_value or cue.first <= frame.first < cue.stop):
                    features.add("blank")
            elif means == "since_then" and cue.first >= frame.first:
                # "None since", and "none since she quit".
                following = sentence.clauses[clause.number + 1].frames if cue.first == clause.stop else []
                is_bare = is_within and not said.figures and not sentence.marked("uncertain", within=clause.indexes)
                if is_bare or any(other.meaning in QUITS for other in following):
                    features.add("abstains")
            elif means == "held" and cue.first > frame.first and said.figures:
                later = self._statement.said
                if not any(other.meaning in QUITS and frame.first < other.frame.first < cue.first for other in later):
                    features.add("held")
            elif means == "only" and "limited" in features and cue.first >= clause.stop:
                elsewhere = sentence.clauses[clause.number + 1]
                if cue.first < elsewhere.stop and not elsewhere.verbs:
                    features.add("only_elsewhere")
        for other in clause.frames:
            if other.meaning == "rate" and other.word and _holds_blank(other.word.items[0]):
                features.add("blank")
        if "clause.correction" in features:
            features.discard("modal")  # in a correction, "should read" states a fact

    def _add_words(self, said: Said, features: set[str]) -> None:
        frame, words, lists = said.frame, self._sentence.words, self._lists
        word, clause = frame.word, frame.clause
        features.add(f"is_{said.meaning}")
        if said.slot is not Slot.INHERITED:
            features.add("names_product")
        if frame.first == self._sentence.body == 1 and words[0].text in lists["plan_label"]:
            features.add("opens_plan")
        if clause.joint is CONTRAST:
            features.add("after_contrast")
        elif clause.joint is TIME and clause.number and self._is_awaited(said):
            features.add("condition")
            features.discard("happened")
        for index in clause.verbs:
            if words[index].text in lists["keeping_up"]:
                features.add("keeps_up")
            if word is None and words[index].tag is VERB and words[index].text not in lists["pro_verb"]:
                features.add("other_verb")
        if word is None:
            features.add("implied")
            if clause.verbs and any(self._is_bare_count(index) for index in range(clause.verbs[-1] + 1, clause.stop)):
                features.add("counted")
            if clause.phrases and self._sentence.marked("measure", within=clause.phrases[0].indexes):
                features.add("names_measure")  # "nor the amount since"
            return
        if isinstance(word.value, Quantity):
            if word.value.amount and word.value.amount.high == 0:
                features.add("zero")
            if word.text == "<count>":
                features.add("counted")
            elif word.text == "<rate>" and not word.value.has_period:
                features.add("no_period")
            elif word.text == "<total>" and _is_per_year(word.items[0], lists):
                features.add("per_year")
        elif said.meaning in STOPS:
            self._add_wording_of_stop(said, features)
        elif said.meaning == "smoke" and clause.finite is None and "ing" in word.classes.forms:
            features.add("gerund_alone")
        elif said.meaning in {CIGARETTE, "tobacco"} and self._is_in_one_place(said):
            features.add("limited")
        if said.meaning == "topic" and word.items[-1].word in lists["service"]:
            features.add("names_service")
        if word.text in lists["needs_person"] and (frame.subject.is_doubtful or clause.is_about_thing):
            features.add("needs_person")
        if features >= {"past", "progressive"}:
            near = {other.text for other in words[clause.first : frame.stop + 3]}
            if not near.isdisjoint(lists["encounter"]) and near.isdisjoint(lists["previous"]) and not said.has("prior"):
                features.add("at_encounter")
        if "is_subject" in features and any("general" in later.traits for later in words[frame.stop : clause.stop]):
            features.add("before_habit")
        if features >= {"describes_other", "is_subject"}:
            features.add("describes_subject")
        if frame.first and words[frame.first - 1].text in lists["past_adjective"]:
            features.add("named_past")
        if frame.stop < clause.stop:
            if words[frame.stop].text == "<mask>":
                features.add("masked")
            elif words[frame.stop].text == "<per>" and word.items[-1].word in lists["asks_status"]:
                features.add("before_frequency")
            elif words[frame.stop].text == "<rate>":
                features.add("before_rate")
            elif words[frame.stop].text in lists["exposure"]:
                features.add("exposure")
            elif words[frame.stop].text in lists["person"]:
                features.add("describes_person")

    def _is_in_one_place(self, said: Said) -> bool:
        words, frame = self._sentence.words, said.frame
        places = (phrase for phrase in frame.clause.phrases if phrase.preposition == frame.stop)
        return any(words[phrase.head].text in self._lists["place"] for phrase in places)

    def _is_bare_count(self, index: int) -> bool:
        """Whether the word counts something that is left out: "has a few", "sneaks one"."""
        word, *after = self._sentence.words[index : index + 2]
        is_count = word.text == "<number>" or word.text in self._lists["vague_count"]
        return is_count and not any(other.tag is NOUN for other in after)

    def _is_awaited(self, said: Said) -> bool:
        """Whether it is a condition that is not yet met: "will not operate until she has stopped"."""
        clause, words = said.frame.clause, self._sentence.words
        if clause.finite is None:
            return said.meaning in ABSTINENCE and self._roles.get(words[clause.first].text) == Role.END
        main, role = self._sentence.clauses[clause.number - 1], self._roles.get(words[clause.first].text)
        is_unreal = bool(main.verbs) and not words[main.verbs[0]].grammar.isdisjoint(("future", "modal"))
        return said.has("present", "perfect") and (role == Role.END or (is_unreal and role != Role.SINCE))

    def _add_wording_of_stop(self, said: Said, features: set[str]) -> None:
        word, lists = said.frame.word, self._lists
        assert word is not None
        if word.text in lists["needs_object"] and not (said.frame.objects or said.has("pronoun_object", "passive")):
            features.add("needs_object")
        after = self._sentence.words[said.frame.stop : said.frame.stop + 1]
        if said.meaning in QUITS and any(following.text == "<per>" for following in after):
            features.add("before_frequency")
        phrase = said.frame.clause.phrase_at(said.frame.first)
        if phrase and phrase.first < said.frame.first < phrase.head and not said.frame.objects:
            features.add("describes_other")  # "the off spells"
        before = self._sentence.words[said.frame.first - 1].term
        if said.frame.first and before and before.means == "failed":
            features.add("attempt")
        if word.text in lists["abstract_noun"]:
            features.add("abstract")
        if said.meaning in ABSTINENCE and (
            word.text in lists["after_use"] or word.items[-1].word in lists["after_use"]
        ):
            features.add("names_quit")
        if said.meaning == "stop" and "participial" in features and not said.frame.objects:
            features.add("ends_story")

    def _add_neighbours(self, said: Said, features: set[str]) -> None:
        frame = said.frame
        clause = frame.clause
        if said.meaning == ELLIPSIS:
            if "lifetime" in features and (self._facts.quits or any(claim.shows_use for claim in self._facts.claims)):
                features.add("after_use")
            earlier = (other for other in self._statement.said if other.frame.first < frame.first)
            if any(other.denied or other.meaning == "nonsmoker" for other in earlier):
                features.add("after_denial")
            if any(p.preposition is None and p is not clause.subject_phrase for p in clause.phrases):
                features.add("has_object")
            if "bare_auxiliary" in features and any(o.subject.who != frame.subject.who for o in self._sentence.frames):
                features.add("parallel")  # "his wife smokes; he does not"
        elif said.meaning == "switch" and any(
            other.meaning in OTHER_PRODUCTS
            and (other.clause is clause or other.clause.joint is CLOSE or any(o.has("oblique") for o in frame.objects))
            for other in self._sentence.frames
        ):
            features.add("beside_rival")
        elif said.meaning == "rate":
            changes = (other for other in clause.frames if other.meaning == "change" and other.first < frame.first)
            if any(other.has("intent", "advice", "infinitive", "imperative", "modal") for other in changes):
                features.add("aimed_at")
            is_own_deed = features >= {"present", "finite"} and clause.subject_phrase is not None
            is_old = said.has("about_thing", "former", "prior", "history", "sentence.old", "gerund")
            if is_own_deed and not is_old and not any(other.meaning in {"smoke", "smoker"} for other in clause.frames):
                features.add("present_deed")  # "he is on a pack a day"

    @property
    def _details_follow(self) -> bool:
        after = self._following
        if after is None or after.position != self._statement.position + 1:
            return False
        return any(said.figures or said.meaning in MEASURES for said in after.said)

    def _add_label(self, said: Said, features: set[str]) -> None:
        sentence = self._sentence
        is_filled = len(sentence.words) > sentence.body and "sentence.blank" not in features
        # With no value, "Former smoker:" is an unfilled row, unless its details follow.
        is_heading = bool(said.frame.modifiers) and self._details_follow
        if "answered" in features and "label.lifetime" in features:
            features.add("lifetime")
        if "whole_label" in features and any(claim.status == "former" for claim in self._facts.claims):
            features.discard("attempt")  # one record system calls its quit date "last attempt to quit"
        if "question" in features:
            if not any(figure.role is Role.SINCE and figure.span[0] >= sentence.block.start for figure in said.figures):
                features.add("asks_of_period")
        elif said.meaning in {"smoker", "nonsmoker"} and (is_filled or is_heading):
            features.add("heads_row")
            value = [clause for clause in sentence.clauses if not clause.in_label]
            if value and not any(clause.is_plain or clause.frames for clause in value):
                features.add("unread_value")
        elif is_filled and features >= {"verb", "names_product"} and not said.has("form", "answered"):
            features.update(["heads_row"] * (said.meaning in STOPS))


def _is_per_year(total: Item, lists: Mapping[str, frozenset[str]]) -> bool:
    """True of "40 packs/year", and not of the shorthand "40 pk/yr"."""
    pairs = pairwise(total.leaves())
    return any(
        unit.end - unit.start > _SHORTHAND and after.word in lists["per_unit"]
        for unit, after in pairs
        if unit.word in lists["unit"]
    )


def _holds_blank(item: Item) -> bool:
    return any(leaf.word == "<blank>" for leaf in item.leaves())


def _add_mood(said: Said, features: set[str]) -> None:
    has = said.has
    if "uncertain" in features or ("denied" in features and "on_record" in features):
        features.add("doubted")
        if features >= {"perfect", "clause.since"} and not said.figures:
            features.add("doubted_since")
    if features >= {"attempt", "figure"}:
        features.add("dated_attempt")
    is_told = features >= {"finite", "verb"} and has("past", "perfect", "present") and "infinitive" not in features
    if ("dated" in features and not has("infinitive", "future", "modal")) or (is_told and "perfect" in features):
        features.add("dated_deed")
    clause = said.frame.clause
    if is_told and "past" in features and "intent" in features and all(cue.means != "intent" for cue in clause.cues):
        features.add("told_as_past")  # "you will recall that he stopped"
    is_told_rate = said.meaning == "rate" and any(other.has("stated_in_talk") for other in clause.frames)
    if (is_told or is_told_rate or said.meaning == "total") and not has("denied", "condition"):
        features.add("stated_in_talk")
    if "past" in features and not has("history", "prior", "uses", "counted", "verb", "affirmed"):
        features.add("plain_noun_in_past")
