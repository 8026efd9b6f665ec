"""The features by which the tables judge a term, beside those of its frame. X is the meaning of a term or a cue.

X, before.X, after.X, next.X  X is tied to the term: on either side, on its left, on its right, as the next word
attribute.X, described.X      X describes it from within its own phrase; does that, or is its predicate
nearest.X                     of drawing on help and being offered it, X stands nearer
PLACE.X                       X stands in one of the stretches that `_around` names, tied or not
heading.X, note.X             X is in its label or the heading above; anywhere in the note
is_X, of_RISK, TRAIT          its own meaning, its risk, and each list TRAIT_term that holds the meaning
asked, answer.KIND            it stands in a question or an item of a screen, with this answer
contact.HOW                   its statement gives a frequency: seldom, borderline, weekly or often

The flags of `_place` and `_mood` are named below. Others come from denials.py, times.py and judging.py.
"""

from collections.abc import Iterator

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    CAUSE,
    COMPLEMENT,
    CONDITION,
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
    VERB,
    Word,
)
from smokeext.social.denials import Denials
from smokeext.social.setting import Setting

_DEPENDENT = SUBORDINATE | {RUN_ON, COMPLEMENT}


class FeatureReader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, self._denials = lexicon.lists, Denials(lexicon)

    def features(self, setting: Setting) -> set[str]:
        sentence, frame, _, answer = setting
        # The engine's own answers and compounds are those of a reader with fewer, and rarer, terms.
        features = {name for name in frame.features if not name.startswith("answer")} - {"describes_other"}
        features.update(setting.traits, self._tied(setting), self._around(setting), self._denials.features(setting))
        features.update(name for name, is_set in (self._place(setting) | self._mood(setting)).items() if is_set)
        features.update((f"is_{frame.meaning}", f"section.{sentence.block.section}"))
        if answer:
            features.update(("asked", f"answer.{answer.kind}"))
        return features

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
        deeds = [cue for cue in ties.before if cue.means in {"relies", "offers_help"}]
        yield from (f"nearest.{cue.means}" for cue in deeds[-1:])
        for cue in ties.before:
            between = [words[index] for index in ties.left if index >= cue.stop]
            if all(word.tag is NOUN or word.text in self._lists["genitive"] for word in between):
                yield from (f"attribute.{cue.means}", f"described.{cue.means}")

    @staticmethod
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
            "earlier": range(setting.list_start, frame.first),
            "prior": range(statement.start, frame.first),
            "later": range(frame.stop, len(sentence.words)),
            "statement": statement,
            "sentence": range(len(sentence.words)),
            "label": nowhere if clause.in_label else range(sentence.body),
        }
        for name, stretch in stretches.items():
            yield from (f"{name}.{means}" for means in sentence.meanings(stretch.start, stretch.stop) if stretch)

    def _place(self, setting: Setting) -> dict[str, bool]:
        sentence, frame, ties, _ = setting
        words, lists, clause, after = sentence.words, self._lists, frame.clause, setting.next_word
        left = [words[index] for index in ties.left]
        preposition = next((word.text for word in left if word.tag is PREPOSITION), "")
        is_had = any(cue.means == "having" for cue in ties.before)
        ends_there = after is None or after.tag in {PREPOSITION, ADVERB, JOINT}
        has_purpose = after is not None and after.tag is INFINITIVE and not any(w.tag is PRONOUN for w in left)
        is_shared = sentence.marked("cohabiting", "trouble", "worry", within=range(clause.first, frame.first))
        return {
            "direct": self._is_object_of(setting, *lists["social_denial"], "scarce", through=lists["genitive"]),
            "just_had": self._is_object_of(setting, "having", through=frozenset()),
            "only_had": is_had and (ends_there or has_purpose),  # "has no one", but not "there is no one to blame"
            "placed": preposition in lists["social_place_preposition"],
            "with_it": preposition in lists["accompanying"] and not is_shared,
            "is_owned": bool(left) and left[0].tag is POSSESSIVE and left[0].text not in lists["clitic"],
            "describes_other": after is not None and self._is_described(after, frame.has("describes_other")),
            "before_noun": after is not None and (after.tag is NOUN or after.text in lists["social_not_apart"]),
            "as_cause": clause.joint is CAUSE and clause.finite is None,
            "in_reason": clause.joint in _DEPENDENT and clause.first > sentence.body + 2,
            "in_list": clause.joint in LIST_JOINTS and clause.continues_list,
            "verbless": not clause.verbs,
            "under_verb": bool(clause.verbs) and not (clause.in_label or frame.has("is_subject")),
            "own_subject": clause.subject_phrase is not None and words[clause.subject_phrase.head].tag is PERSON,
        }

    @staticmethod
    def _is_object_of(setting: Setting, *meanings: str, through: frozenset[str]) -> bool:
        """Whether such a cue is tied to it with no verb between them, and no preposition but these."""
        sentence, _, ties, _ = setting
        stops = [cue.stop for cue in ties.before if cue.means in meanings]
        between = [sentence.words[index] for index in ties.left if index >= max(stops, default=0)]
        return bool(stops) and not any(w.tag in {VERB, PREPOSITION} and w.text not in through for w in between)

    def _is_described(self, after: Word, is_in_compound: bool) -> bool:
        """True of the last word of "food allergy", and not of "ran out of food Tuesday"."""
        is_light = any(after.text in self._lists[name] for name in ("weekday", "social_light", "general_noun"))
        return after.tag is NOUN and not (after.term or is_light) and (is_in_compound or not after.is_known)

    def _mood(self, setting: Setting) -> dict[str, bool]:
        sentence, frame, ties, answer = setting
        doubt = frame.modifiers.get("uncertain")
        doubts = [cue for cue in sentence.cues if doubt and cue.span == doubt.span]
        worry = next((cue.first for cue in ties.before if cue.means == "worry"), None)
        is_own_worry = worry is not None and all(cue.first > worry for cue in doubts)
        lead = sentence.words[: frame.first]
        return {
            "unasked": any(sentence.marked("unasked", within=range(cue.first, cue.stop)) for cue in doubts),
            "queried": "hardship" in setting.traits and any(cue.stop == frame.first for cue in doubts),
            "own_worry": is_own_worry and not sentence.marked("others_worry"),
            "talked_of": self._is_talked_of(setting),
            "bare_item": answer is None and sentence.marked("screen_wording"),
            "reported_speech": any(w.text in self._lists["reporting"] and "past" in w.grammar for w in lead),
        }

    def _is_talked_of(self, setting: Setting) -> bool:
        """True of "screened for debt" and "asked if he has debts", and not of "on screening he reports debt"."""
        sentence, frame, ties, _ = setting
        first = setting.list_start
        is_reported = sentence.clause_at(first).joint in {COMPLEMENT, CONDITION} and first != sentence.body
        for cue in sentence.markers:
            if cue.means != "needs_talk":
                continue
            between = sentence.words[cue.stop : frame.first]
            is_told = any(word.tag is PERSON or word.text in self._lists["reporting"] for word in between)
            is_object = first <= cue.first < frame.first and not is_told and frame.clause.joint is not CAUSE
            if is_object or cue in ties.after or (is_reported and first - 2 <= cue.stop <= first + 1):
                return True
        return False
