"""What kind of thing a noun phrase names, by its listed words, its endings and the dose after it."""

from collections.abc import Iterator

from smokeext.engine.layout.view import View
from smokeext.engine.predicates.types import Name
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import AUXILIARY, NOUN, VERB, Clause, Sentence, Word

_SHORTEST_STEM = 2  # letters before an ending
_UNTELLING = frozenset({"thing_carrier", "thing_care", "thing_vague"})
_TESTS = frozenset({"thing_laboratory", "thing_imaging", "thing_tracing"})  # they tell the kind of "studies"


class Things:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists, tables = lexicon.lists, lexicon.tables
        self._endings = sorted(tables["intents_ending"].items(), key=lambda pair: -len(pair[0]))
        self._capitals, self._values = tables["intents_capitals"], tables["intents_value"]
        self._nouns = tables["intents_noun"]

    def name(self, view: View, sentence: Sentence, phrase: range) -> Name:
        """The last word of a known kind gives the kind. A phrase with none is `unnamed`."""
        words, clause = sentence.words, sentence.clause_at(phrase[-1])
        nouns = [words[index] for index in phrase if words[index].tag is NOUN]
        if not nouns:
            return Name()
        is_subject = clause.subject_phrase is not None and phrase[-1] in clause.subject_phrase.indexes
        kinds = [self._kind(word, view, is_subject=is_subject) for word in nouns]
        last = nouns[-1]
        if len(nouns) > 1 and last.text in self._nouns:
            kinds[-1] = self._nouns[last.text]
        features = self._features(nouns, kinds)
        is_of = phrase.stop < clause.stop and words[phrase.stop].text in self._lists["genitive"]
        if is_of and features >= {"general", "unnamed"}:
            features ^= {"unnamed", "thing_carrier"}  # "another day of"
        features.update(self._after(words, phrase.stop, clause))
        if phrase.start > clause.first and self._values.get(words[phrase.start - 1].text) == "repeated":
            features.add("repeated")  # "daily weights"
        features.update(["valued"] * any(word.text == "<number>" for word in words[phrase.stop + is_of :][:1]))
        is_joined = phrase.stop == clause.stop < len(words) and words[phrase.stop].text.isalpha()  # "a flat and"
        if kinds == [""] and last.classes.adjective and (is_joined or not last.classes.noun):
            features.add("adjective")
        return Name(
            frozenset(features),
            is_known=not features.isdisjoint(("named", "dosed", "headed")),
            is_vague=not features.isdisjoint(("thing_vague", "general")),
            is_carrier="thing_carrier" in features,
            is_staff="thing_service" in features,
        )

    def _features(self, nouns: list[Word], kinds: list[str]) -> set[str]:
        """A vague word decides nothing: "pain" says nothing of "pain pump", nor "dose" of "Lasix dose"."""
        last, deeds = nouns[-1], set(_deeds(nouns))
        telling = [kind for kind in kinds if kind and kind not in _UNTELLING]
        is_headed = any(name.startswith("heads.") for name in deeds)
        unknown = [word for word, kind in zip(nouns, kinds, strict=True) if not kind and (word is last or not telling)]
        is_strange = any(map(self._is_strange, unknown))
        if is_headed and len(nouns) == 1 and "heads.deed_return" not in deeds:
            kind = "thing_carrier"  # "a referral to"
        elif "heads.deed_prescribe" in deeds and not (telling or is_strange):
            kind = "thing_carrier"  # "a new prescription for"
        elif kinds[-1] == "thing_carrier" and is_strange:
            kind = "unnamed"  # "the Zorvex dose"
        else:
            specific = [kind for kind in telling if kind in _TESTS] if kinds[-1] == "thing_test" else []
            kind = (specific or telling)[-1] if telling else kinds[-1] or "unnamed"
        general = self._lists["general_noun"]
        is_general = last.text in general and all(word.text in general or word.classes.adjective for word in nouns)
        facts = {
            "named": bool(telling),
            "headed": is_headed and kind != "thing_carrier",
            "ends_named": kinds[-1] in telling,
            "ends_vague": kinds[-1] == "thing_vague",
            "strange": is_strange,
            "ends_strange": is_strange and self._is_strange(last),
            "announces": nouns[0].text in self._lists["intents_announcing"],
            "group": last.text in self._lists["intents_group"],
            "titled": nouns[0].text in self._lists["intents_title"],
            "gerund": "ing" in last.classes.forms,
            "general": is_general and not is_headed and (last.text in self._lists["intents_bare"] or not any(kinds)),
        }
        return {kind, *deeds, *(f"also.{kind}" for kind in kinds if kind), *filter(facts.get, facts)}

    def _kind(self, word: Word, view: View, *, is_subject: bool) -> str:
        if word.term:
            return word.term.means if "intents_thing" in word.traits else ""
        kind = self._capitals.get(view.text[word.start : word.end])
        if kind and not is_subject and view.note[slice(*view.in_note(word.start, word.end))].isupper():
            return kind
        stem = word.text[_SHORTEST_STEM:]
        return next((kind for ending, kind in self._endings if stem.endswith(ending)), "")

    @staticmethod
    def _is_strange(word: Word) -> bool:
        """No dictionary has it, as is true of most names of drugs and tests."""
        return not (word.classes.is_listed or word.is_known) and len(word.text) > _SHORTEST_STEM

    def _after(self, words: list[Word], stop: int, clause: Clause) -> Iterator[str]:
        """What the values straight after the phrase say of it."""
        for word in words[stop : clause.stop]:
            is_form = word.term is not None and word.term.means == "thing_form"
            if word.text in self._values:
                yield self._values[word.text]
            elif word.tag in {VERB, AUXILIARY} or (word.tag is NOUN and not is_form):
                return


def _deeds(nouns: list[Word]) -> Iterator[str]:
    """A noun may do the work of a verb: "a urology referral", "a follow-up visit", "a repeat film"."""
    for word in nouns:
        if word.term and "action_noun" in word.traits and (word is nouns[-1] or word.term.means == "deed_return"):
            yield f"heads.{word.term.means}"
        elif word.term and "command" in word.traits:
            yield f"holds.{word.term.means}"
