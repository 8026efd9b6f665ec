"""Finds each frame's objects: what is stopped, taken up or used."""

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    AND,
    AUXILIARY,
    COMMA,
    CONTRAST,
    DETERMINER,
    FIGURE,
    INFINITIVE,
    NOUN,
    OR,
    PREPOSITION,
    PRONOUN,
    RELATIVE,
    RUN_ON,
    VERB,
    Frame,
    Phrase,
    Sentence,
    Word,
)


class ObjectFinder:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists

    def take(self, sentence: Sentence, frame: Frame) -> None:
        words, clause = sentence.words, frame.clause
        assert frame.word is not None
        if frame.has("pronoun_object"):
            return
        phrase = clause.phrase_at(frame.first)
        after = phrase.stop if phrase else frame.stop
        is_named_next = frame.stop < after and "substance" in words[frame.stop].traits
        before = range(phrase.first, frame.first) if phrase and not is_named_next else range(0)
        if before and words[frame.first - 1].is_known and not any(words[index].term for index in before):
            before = range(0)  # a modifier parts it from the words of a run-on list: "gout remote drinking"
        if before and self._take_from(sentence, frame, before, is_compound=True):
            return
        if phrase and self._take_from(sentence, frame, range(frame.stop, after), is_compound=True):
            return
        if stop := self._take_complement(sentence, frame, after):
            self._take_listed(sentence, frame, stop)
            self._repeat_for_exception(sentence, frame)
        elif (
            clause.subject_phrase
            and clause.is_about_thing
            and frame.first >= clause.subject_phrase.stop
            and not frame.has("oblique")
            and not (frame.has("nominal") and "substance" in frame.word.traits)
            and not self._is_reported(sentence, frame)
        ):
            # In "the drug was stopped" and "the cough stopped" the subject is what stopped.
            stop = clause.verbs[0]
            if self._take_from(sentence, frame, range(clause.subject_phrase.first, stop)):
                self._take_earlier_subjects(sentence, frame)
        elif frame.word.tag is VERB and (gap := self._antecedent(sentence, frame)):
            self._take_from(sentence, frame, gap.indexes)
        elif frame.word.tag is VERB and not clause.subject_phrase:
            leading = [p for p in clause.phrases if p.stop <= frame.first and p.preposition is None]
            if leading and leading[-1].stop == frame.first and any(words[i].term for i in leading[-1].indexes):
                self._take_from(sentence, frame, leading[-1].indexes)

    def _is_reported(self, sentence: Sentence, frame: Frame) -> bool:
        """True of "snoring" in "the nurse recorded snoring", where the subject only tells of it."""
        verbs = [sentence.words[index] for index in frame.clause.verbs if index < frame.first]
        return any(verb.text in self._lists["reporting"] and "passive" not in verb.grammar for verb in verbs)

    def _antecedent(self, sentence: Sentence, frame: Frame) -> Phrase | None:
        """The object that stands before its clause: "tea, which she gave up", "the tea he drinks"."""
        clause, words = frame.clause, sentence.words
        if not clause.number or not clause.subject_phrase or clause.is_about_thing or frame.has("pronoun_object"):
            return None
        phrase = next(reversed(sentence.clauses[clause.number - 1].phrases), None)
        if phrase is None or phrase.stop != clause.first:
            return None
        opener = words[clause.subject_phrase.first - 1]
        if clause.joint is RELATIVE:
            return phrase if opener.text in self._lists["thing_relative"] else None
        is_definite = (
            words[phrase.first].tag is DETERMINER and words[phrase.first].text not in self._lists["answer_word"]
        )
        return phrase if clause.joint is RUN_ON and is_definite and words[phrase.head].term else None

    def _take_complement(self, sentence: Sentence, frame: Frame, index: int) -> int:
        """Takes the noun phrase or the verb after the frame's word. Returns where that ends, or 0 for none."""
        words, clause, lists = sentence.words, frame.clause, self._lists
        assert frame.word is not None
        is_governed = False
        while index < clause.stop:
            word = words[index]
            if word.tag is VERB and (word.form == "ing" or words[index - 1].tag is INFINITIVE):
                is_last = not any(later.text.isalpha() or later.value for later in words[index + 1 : clause.stop])
                if word.term or word.text not in lists["light_verb"] or (is_last and not word.is_known):
                    is_purpose = not word.term and (word.form != "ing" or is_governed or index > frame.stop)
                    is_taken = not is_purpose and self._take_from(sentence, frame, range(index, index + 1))
                    return index + 1 if is_taken else 0
            elif word.tag is PREPOSITION and self._is_time_before_object(words[index + 1 : clause.stop]):
                index += 1
            elif word.tag is PREPOSITION:
                if word.text not in lists["object_preposition"]:
                    return 0
                is_governed = word.text not in lists["genitive"]
            elif phrase := clause.phrase_at(index):
                has_term = any("substance" in words[at].traits for at in phrase.indexes)
                is_time = phrase.stop < clause.stop and words[phrase.stop].text in lists["ends_time"]
                is_new = words[phrase.first].text in lists["fresh_start"] and (
                    index > frame.stop or frame.has("gerund")
                )
                if is_new or ((is_governed or is_time) and not has_term):
                    return 0
                if words[phrase.head].text in lists["vague_pronoun"]:
                    frame.unknown_object = words[phrase.head]
                    return 0
                if words[phrase.head].tag is PRONOUN:
                    frame.features.add("pronoun_object")
                    frame.features.update(["singular_object"] * (words[phrase.head].text in lists["singular_pronoun"]))
                    return 0
                if self._take_from(sentence, frame, range(max(phrase.first, frame.stop), phrase.stop)):
                    frame.features.update(["bare_object"] * (words[phrase.first].tag is NOUN))
                    return phrase.stop
                index, is_governed = phrase.stop, False
                if index < clause.stop and words[index].text not in lists["genitive"]:
                    return 0
                continue
            elif word.tag not in {ADVERB, INFINITIVE} and word.text != "<number>":
                return 0
            index += 1
        return 0

    def _is_time_before_object(self, words: list[Word]) -> bool:
        """True of "2020 from" in "abstinent since 2020 from tea"."""
        return len(words) > 2 and words[0].tag is FIGURE and words[1].text in self._lists["away_preposition"]

    def _take_from(self, sentence: Sentence, frame: Frame, indexes: range, *, is_compound: bool = False) -> bool:
        """Makes the terms among these words the frame's objects. Returns whether it now has an object.

        If there is no term, the last unknown word is recorded as `unknown_object`.
        """
        frames = sentence.clause_at(indexes.start).frames if indexes else []
        terms = [other for other in frames if other.first in indexes and not other.is_foreign]
        found = [other for other in terms if "substance" in _traits(other) and not _holds(other, frame)]
        for other in found:
            other.governor = frame
            frame.objects.append(other)
        unknown = [
            word
            for word in sentence.words[indexes.start : indexes.stop]
            if word.is_content or (word.tag is VERB and not word.term)
        ]
        unknown = [word for word in unknown if word.classes.noun or word.tag is VERB or not word.classes.is_listed]
        if unknown and not terms and not (is_compound and frame.word and "person" in frame.word.traits):
            frame.unknown_object = unknown[-1]
        return bool(found) or frame.unknown_object is not None

    def _take_listed(self, sentence: Sentence, frame: Frame, stop: int) -> None:
        """Takes the further objects in a list: "stopped tea and coffee".

        An item with its own time gets a copy of the frame instead: "stopped tea in May and coffee in June".
        """
        words = sentence.words
        is_timed = any(word.tag is FIGURE for word in words[stop : frame.clause.stop])
        clauses = sentence.clauses[frame.clause.number + 1 :]
        for number, clause in enumerate(clauses):
            is_closed = any(later.joint in {AND, OR} for later in clauses[number : number + 3])
            if clause.finite is not None or clause.joint not in {AND, OR, COMMA} or not is_closed:
                return
            items = [other for other in clause.frames if other.word and "substance" in other.word.traits]
            lead = words[clause.first : items[0].first] if items else []
            if not items or any(cue.means in self._lists["verdict"] for cue in clause.cues):
                if not (clause.continues_list and len(clause.phrases) == 1) or is_timed:
                    return
                continue
            if any(word.tag in {PREPOSITION, AUXILIARY, VERB} for word in lead) or "measure" in _traits(items[0]):
                return
            has_time = any(word.text == "<time>" for word in words[items[0].first : clause.stop])
            if is_timed and (has_time or sentence.marked("same_time", "year_after", within=clause.indexes)):
                _repeat(frame, items[0])
            elif not is_timed:
                items[0].governor = frame
                frame.objects.append(items[0])

    def _repeat_for_exception(self, sentence: Sentence, frame: Frame) -> None:
        """In "stopped tea but not coffee" the verb is left out, and it is the stopping that is denied."""
        for clause in sentence.clauses[frame.clause.number + 1 :][:1] if frame.has("verb") else ():
            if clause.joint is CONTRAST and clause.finite is None and clause.frames:
                item = clause.frames[0]
                if "substance" in _traits(item) and sentence.words[item.first - 1].text in self._lists["negator"]:
                    _repeat(frame, item)

    def _take_earlier_subjects(self, sentence: Sentence, frame: Frame) -> None:
        """Takes the earlier half of a double subject too: "tea" in "tea and coffee were stopped"."""
        clause = frame.clause
        before = sentence.clauses[clause.number - 1]
        if clause.joint is AND and before.frames and not before.verbs:
            self._take_from(sentence, frame, before.indexes)


def _repeat(frame: Frame, item: Frame) -> None:
    """Gives the item's clause a copy of the frame, with the item as its object."""
    features = frame.features | {"repeats_verb"}
    item.governor = Frame(
        frame.meaning, frame.rule, item.clause, item.first, item.stop, item.span, None, frame.subject, features, [item]
    )
    item.clause.frames.insert(0, item.governor)


def _holds(frame: Frame, other: Frame) -> bool:
    """Whether `other` is `frame` or one of its objects, at any depth. Used to prevent cycles."""
    return frame is other or any(_holds(inner, other) for inner in frame.objects)


def _traits(frame: Frame) -> frozenset[str]:
    return frame.word.traits if frame.word else frozenset()
