"""Describes each frame by the features that a fact table asks for. X is the meaning of a term or a cue.

X, before.X, after.X, next.X  X is tied to the term: on either side, on its left, on its right, as the next word
attribute.X, described.X      X describes it from within its own phrase; does that, or is its predicate
object_of.X                   X is tied to it with no verb between them, and no preposition but "of"
PLACE.X                       X stands in one of the stretches that `_around` names, tied or not
is_X, TRAIT                   its own meaning, and each list TRAIT_term that holds the meaning
asked, answer.KIND            it stands in a question or an item of a form, with this answer

The frame's own features are kept. `_place`, `unknowns` and `Polarity.features` name the others.
"""

from collections.abc import Iterator

from smokeext.engine.clauses.adjectives import is_adjectival
from smokeext.engine.noun_ties.answers import Answers
from smokeext.engine.noun_ties.lists import list_start
from smokeext.engine.noun_ties.polarity import Polarity
from smokeext.engine.noun_ties.setting import Setting
from smokeext.engine.noun_ties.ties import TieFinder
from smokeext.engine.noun_ties.unknowns import unknowns
from smokeext.engine.rulebook.dictionary import classes_of
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    CAUSE,
    COMPLEMENT,
    CONDITION,
    DETERMINER,
    INFINITIVE,
    JOINT,
    LIST_JOINTS,
    NOUN,
    PERSON,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    RELATIVE,
    RUN_ON,
    SUBORDINATE,
    TIME,
    VERB,
    Sentence,
    Word,
)

_DEPENDENT = SUBORDINATE | {RUN_ON, COMPLEMENT}


class Describer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._lists = lexicon, lexicon.lists
        self._answers, self._polarity = Answers(lexicon), Polarity(lexicon)

    def settings(self, sentence: Sentence, following: Sentence | None) -> Iterator[Setting]:
        """One for each frame that has a word. The sentence that follows may hold an answer."""
        of_label = self._answers.of_label(sentence)
        finder = TieFinder(sentence, self._lexicon, is_answered=of_label is not None)
        for frame in sentence.frames:
            if frame.word:
                is_asked = of_label is not None and frame.clause.in_label
                answer = of_label if is_asked else self._answers.in_sentence(sentence, frame, following)
                yield Setting(sentence, frame, finder.ties(frame), answer)

    def features(self, setting: Setting) -> set[str]:
        sentence, frame, _, answer = setting
        # Answers and compounds are judged afresh here, where more is known of the words around the term.
        features = {name for name in frame.features if not name.startswith("answer")} - {"describes_other"}
        features.update(setting.traits, self._tied(setting), _around(setting), self._polarity.features(setting))
        features.update(unknowns(setting, self._lexicon))
        features.update(name for name, is_so in self._place(setting).items() if is_so)
        features.update((f"is_{frame.meaning}", f"section.{sentence.block.section}"))
        return features | {"asked", f"answer.{answer.kind}"} if answer else features

    def _tied(self, setting: Setting) -> Iterator[str]:
        sentence, frame, ties, _ = setting
        words = sentence.words
        for side, cues, indexes in (("before", ties.before, ties.left), ("after", ties.after, ties.right)):
            markers = [cue.means for cue in cues if cue.rule.kind == "markers"]
            yield from markers
            yield from (f"{side}.{means}" for means in markers)
            yield from (f"{side}.{term.means}" for index in indexes if (term := words[index].term))
        yield from (f"described.{cue.means}" for cue in ties.after)
        yield from (f"next.{cue.means}" for cue in ties.after if cue.first == frame.stop)
        for cue in ties.before:
            between = [words[at] for at in ties.left if at >= cue.stop]
            tags = {word.tag for word in between if word.text not in self._lists["genitive"]}
            if tags <= {NOUN}:
                yield from (f"attribute.{cue.means}", f"described.{cue.means}")
            if tags.isdisjoint((VERB, PREPOSITION)):
                yield f"object_of.{cue.means}"

    def _place(self, setting: Setting) -> dict[str, bool]:
        sentence, frame, ties, _ = setting
        words, lists, clause, after = sentence.words, self._lists, frame.clause, setting.next_word
        left = [words[index] for index in ties.left]
        preposition = next((word.text for word in left if word.tag is PREPOSITION), "")
        has_purpose = after is not None and after.tag is INFINITIVE and not any(w.tag is PRONOUN for w in left)
        return {
            "ends_object": after is None or after.tag in {PREPOSITION, ADVERB, JOINT} or has_purpose,
            "done_to_person": after is not None and after.tag is PRONOUN and after.text in lists["object_pronoun"],
            "describes_object": self._describes_object(setting),
            "placed": preposition in lists["place_preposition"],
            "after_with": preposition in lists["accompanying"],
            "is_owned": bool(left) and left[0].tag is POSSESSIVE and left[0].text not in lists["clitic"],
            "describes_other": after is not None and self._is_described(after, frame.has("describes_other")),
            "before_noun": after is not None and (after.tag is NOUN or after.text in lists["complement_preposition"]),
            "as_cause": clause.joint is CAUSE and clause.finite is None,
            "in_reason": clause.joint in _DEPENDENT and clause.first > sentence.body + 2,
            "in_time_clause": clause.joint is TIME,
            "in_list": clause.joint in LIST_JOINTS and clause.continues_list,
            "verbless": not clause.verbs,
            "under_verb": bool(clause.verbs) and not (clause.in_label or frame.has("is_subject")),
            "own_subject": clause.subject_phrase is not None and words[clause.subject_phrase.head].tag is PERSON,
            "talked_of": self._is_talked_of(setting),
            "reported_speech": any(w.text in lists["reporting"] and "past" in w.grammar for w in words[: frame.first]),
        }

    def _is_described(self, after: Word, is_in_compound: bool) -> bool:
        """True of the last word of "tea allergy", and not of "ran out of tea Tuesday"."""
        is_light = any(after.text in self._lists[name] for name in ("weekday", "linking_word", "general_noun"))
        return after.tag is NOUN and not (after.term or is_light) and (is_in_compound or not after.is_known)

    def _describes_object(self, setting: Setting) -> bool:
        """True of a term for a person's state that is said of an object: "sat by a drowsy lodger", "woke a lodger"."""
        sentence, frame, _, _ = setting
        words, phrase, after = sentence.words, frame.clause.phrase_at(frame.first), setting.next_word
        if not (phrase and after and "personal" in setting.traits and is_adjectival(words[frame.first])):
            return False
        if after.tag is DETERMINER:
            own = frame.clause.phrase_at(frame.stop)
            is_deed = "ing" in classes_of(words[frame.first].text).forms and len(words[frame.first].items) == 1
            return is_deed and own is not None and words[own.head].is_content
        has_verb = any(words[at].tag is VERB and words[at].is_content for at in frame.clause.verbs if at < frame.first)
        is_object = (frame.has("oblique") or has_verb) and not frame.has("in_role")
        return is_object and frame.has("indefinite") and phrase.head > frame.first and words[phrase.head].is_content

    def _is_talked_of(self, setting: Setting) -> bool:
        """True of "screened for thirst" and "asked if he has thirst", and not of "on screening he reports thirst"."""
        sentence, frame, ties, _ = setting
        first = list_start(sentence, frame.clause)
        is_reported = sentence.clause_at(first).joint in {COMPLEMENT, CONDITION} and first != sentence.body
        for cue in [cue for cue in sentence.markers if cue.means in self._lists["talk_cue"]]:
            between = sentence.words[cue.stop : frame.first]
            is_told = any(word.tag is PERSON or word.text in self._lists["reporting"] for word in between)
            is_object = first <= cue.first < frame.first and not is_told and frame.clause.joint is not CAUSE
            if is_object or cue in ties.after or (is_reported and first - 2 <= cue.stop <= first + 1):
                return True
        return False


def _around(setting: Setting) -> Iterator[str]:
    sentence, frame, _, _ = setting
    clause, statement, nowhere = frame.clause, sentence.statement_at(frame.first), range(0)
    phrase = clause.phrase_at(frame.first)
    following = next(iter(sentence.clauses[clause.number + 1 :]), None)
    stretches = {
        "in_phrase": range(frame.stop, phrase.stop) if phrase else nowhere,
        "clause": clause.indexes,
        "near": range(sentence.clauses[max(0, clause.number - 1)].first, clause.stop),
        "following": following.indexes if following else nowhere,
        "where": following.indexes if following and following.joint is RELATIVE else nowhere,
        "own_deed": following.indexes if following and following.subject_phrase is None else nowhere,
        "earlier": range(list_start(sentence, clause), frame.first),
        "prior": range(statement.start, frame.first),
        "later": range(frame.stop, len(sentence.words)),
        "statement": statement,
        "sentence": range(len(sentence.words)),
        "label": nowhere if clause.in_label else range(sentence.body),
    }
    for name, stretch in stretches.items():
        yield from (f"{name}.{means}" for means in sentence.meanings(stretch.start, stretch.stop) if stretch)
