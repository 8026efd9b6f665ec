"""Makes a frame for each term, and for clauses and labels that leave the term out."""

from collections.abc import Iterator
from itertools import pairwise

from smokeext.engine.clauses.objects import ObjectFinder
from smokeext.engine.clauses.subjects import People
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    AUXILIARY,
    CAUSE,
    COMMA,
    ELLIPSIS,
    JOINT,
    NOUN,
    PERSON,
    PREPOSITION,
    PRONOUN,
    TIME,
    VERB,
    Clause,
    Frame,
    Phrase,
    Sentence,
    Word,
)

ELLIPSIS_RULE = "clause.ellipsis"


class Framer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._stands_for = lexicon.lists, lexicon.tables["label_stands_for"]
        self._objects = ObjectFinder(lexicon)

    def frame(self, sentence: Sentence, people: People) -> None:
        of_label = self._label_frame(sentence)
        for clause in sentence.clauses:
            if of_label and clause.in_label:
                continue
            for index in clause.indexes:
                word = sentence.words[index]
                if word.term and "ignored" not in word.traits and "general" not in word.traits:
                    clause.frames.append(self._term_frame(sentence, clause, index, people))
        if of_label:
            of_label.clause.frames.append(of_label)
        for clause in sentence.clauses:
            for frame in list(clause.frames):
                if frame.word and "transitive" in frame.word.traits:
                    self._objects.take(sentence, frame)
        sentence.frames = [frame for clause in sentence.clauses for frame in clause.frames]

    def _label_frame(self, sentence: Sentence) -> Frame | None:
        """One frame for a whole label that asks for a figure, such as "Quit date:", instead of one for each term."""
        field, label = sentence.passage.field, sentence.words[: sentence.body]
        meaning = self._stands_for.get(field.means, "") if field else ""
        if field is None or not meaning or any("rival" in word.traits for word in label):
            return None
        events = [word.term.means for word in label if word.term and "event" in word.traits]
        is_named = any("naming" in word.traits or word.text in self._lists["unit"] for word in label)
        if any(word.is_content for word in label) and not (is_named or events):
            return None
        if events and meaning not in self._lists["event_term"]:
            return None
        clause = sentence.clauses[0]
        features = {"in_label", "whole_label", *["names_topic"] * is_named}
        span = sentence.span_of(0, sentence.body)
        return Frame(meaning, field.id, clause, 0, sentence.body, span, None, clause.subject, features)

    def _term_frame(self, sentence: Sentence, clause: Clause, index: int, people: People) -> Frame:
        words, word, subject = sentence.words, sentence.words[index], clause.subject
        assert word.term is not None
        features = {*word.grammar, "verb" if word.tag is VERB else "nominal"}
        if clause.in_label:
            features.add("in_label")
        if word.form:
            features.add(f"{word.form}_form")
        if phrase := clause.phrase_at(index):
            subject = people.owner(sentence, clause, phrase) or subject
            features.update(self._place_features(words, clause, phrase, index))
        if word.tag is VERB:
            subject = people.made_to(sentence, clause, index) or subject
        if word.form == "ing" and clause.joint is COMMA and index == clause.first + 1:
            features.add("participial")
        if word.form == "ing" and index and words[index - 1].tag is PREPOSITION:
            features.add("after_preposition")
        if any(item.word in self._lists["plural_object"] for item in word.items[1:]):
            features.add("pronoun_object")  # "put them down"
        if clause.is_about_thing:
            features.add("about_thing")
        if words[index - 1].text in self._lists["role_preposition"]:
            features.add("in_role")
        is_deed = word.tag is VERB or ("ing" in word.classes.forms and phrase is not None and phrase.head == index)
        if (is_deed or "measure" in word.traits) and self._is_limited(sentence, clause, index):
            features.add("limited")
        if "gerund" in features and self._is_idea(words, clause, index):
            features.add("idea")
        span = word.start, word.end
        return Frame(word.term.means, word.term.id, clause, index, index + 1, span, word, subject, features)

    def _place_features(self, words: list[Word], clause: Clause, phrase: Phrase, index: int) -> Iterator[str]:
        if any(word.is_content for word in words[index + 1 : phrase.stop]):
            yield "describes_other"  # "a coffee grower"
        before = words[index - 1]
        is_listed = before.is_known or before.text in self._lists["degree"] or before.text in self._lists["person"]
        if index > phrase.first and before.tag is NOUN and not is_listed:
            yield "unknown_modifier"
        if phrase is clause.subject_phrase:
            yield "is_subject"
        if phrase.preposition is not None and words[phrase.preposition].text not in self._lists["genitive"]:
            yield "oblique"
        if words[phrase.first].text in self._lists["indefinite_article"]:
            yield "indefinite"
        elif words[phrase.first].text in self._lists["definite_article"]:
            yield "definite"
        if "gerund" in words[index].grammar and self._is_idea(words, clause, phrase.first):
            yield "idea"

    def _is_idea(self, words: list[Word], clause: Clause, index: int) -> bool:
        """Whether a gerund is only spoken of, and not said to happen, as in "surgery hinges on being well"."""
        verbs = [verb for verb in clause.verbs if verb <= index and "gerund" in words[verb].grammar]
        if not (clause.is_about_thing and verbs) or words[clause.verbs[0]].text in self._lists["reporting"]:
            return False
        before = words[verbs[0] - 1]
        is_told_of = before.text in self._lists["genitive"] or before.text in self._lists["role_preposition"]
        return before.tag is PREPOSITION and not is_told_of

    def _is_limited(self, sentence: Sentence, clause: Clause, index: int) -> bool:
        """Whether the action is limited to one place or occasion: "in the car", "while pregnant"."""
        words, lists = sentence.words, self._lists
        for phrase in clause.phrases:
            head = words[phrase.head]
            if phrase.first > index and phrase.preposition is not None and (head.is_content or head.tag is PRONOUN):
                return words[phrase.preposition].text in lists["limiting"]
        if any(word.text in lists["limiting_adverb"] for word in words[index : clause.stop]):
            return True
        following = sentence.clauses[clause.number + 1 : clause.number + 2]
        if any(words[verb].text in lists["asking"] for c in following for verb in c.verbs):
            return False  # "when asked" says when it was reported, and limits nothing
        return any(
            words[c.first].text in lists["limiting"]
            or (words[c.first].text in lists["limiting_noun"] and not (c.verbs or c.is_plain))
            for c in following
            if c.joint in {TIME, CAUSE}
        )

    def _ends_in_answer(self, words: list[Word]) -> bool:
        """True of "she said yes"."""
        return any(
            verb.text in self._lists["reporting"] and word.text in self._lists["answer_word"]
            for verb, word in pairwise(words)
        )

    def add_ellipses(self, sentence: Sentence) -> None:
        """Adds a frame for each clause that leaves its term out, such as "never has".

        Such a clause has only function words and modifiers, and refers to what was said before it.
        """
        words = sentence.words
        is_bare_label = all(clause.is_plain and not clause.frames for clause in sentence.clauses if clause.in_label)
        field = sentence.passage.field
        is_bare_label = is_bare_label and not (field and field.means == "heading")
        for clause in sentence.clauses:
            if clause.frames or not clause.is_plain or (clause.in_label and (clause.number or not is_bare_label)):
                continue
            own = words[clause.first : clause.stop]
            has_verb = any(
                word.tag in {VERB, AUXILIARY}
                and "copular" not in word.grammar
                and word.text not in self._lists["reporting"]
                for word in own
            )
            is_reply = (
                bool(clause.verbs)
                and clause.subject_phrase is not None
                and all(word.tag in {PERSON, AUXILIARY, JOINT} for word in own)
            )
            has_verb = has_verb or is_reply
            has_verdict = any(cue.means in self._lists["remark"] for cue in clause.cues)
            has_verdict = has_verdict or (bool(clause.verbs) and self._ends_in_answer(own))
            if not (has_verb or has_verdict or clause.in_label) or all(word.tag is JOINT for word in own):
                continue
            if sentence.marked("correction", within=clause.indexes) and not has_verdict:
                continue
            verbs = [words[index] for index in clause.verbs if words[index].text not in self._lists["reporting"]]
            features = {*(verbs[-1].grammar if verbs else ()), *["in_label"] * clause.in_label}
            if (
                verbs
                and verbs[-1].tag is AUXILIARY
                and not any(word.tag is NOUN for word in words[clause.verbs[-1] : clause.stop] if not word.is_known)
            ):
                features.add("bare_auxiliary")
            features.update(["has_noun"] * any(word.tag is NOUN and not word.is_known for word in own))
            first = next(index for index in clause.indexes if words[index].tag is not JOINT)
            stop = max(index for index in clause.indexes if words[index].tag is not JOINT) + 1
            span = sentence.span_of(first, stop)
            clause.frames.append(
                Frame(ELLIPSIS, ELLIPSIS_RULE, clause, first, stop, span, None, clause.subject, features)
            )
        sentence.frames = [frame for clause in sentence.clauses for frame in clause.frames]
