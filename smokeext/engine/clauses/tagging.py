"""Gives each word its class. Function words are listed; the others are known by the dictionary and by position."""

from functools import lru_cache

from smokeext.engine.clauses.verb_forms import BEFORE_NOUN, EDGE, VerbForms, forms_by_ending
from smokeext.engine.rulebook.dictionary import Classes, classes_of
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    AUXILIARY,
    CAUSE,
    COMPLEMENT,
    CONTRAST,
    DETERMINER,
    FIGURE,
    INFINITIVE,
    JOINT,
    NOUN,
    PERSON,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    TIME,
    UNLISTED,
    VERB,
    Cue,
    Sentence,
    Tag,
    Word,
)

_REMEMBERED_WORDS = 20_000
_NOUN_ONLY = Classes(noun=True)
_TIMES = frozenset({"<time>", "<span>", "<duration>"})
_OPENS_SUBJECT = frozenset({PERSON, PRONOUN, POSSESSIVE, DETERMINER})
_NOMINAL = frozenset({NOUN, FIGURE})


class Tagger:
    def __init__(self, lexicon: Lexicon) -> None:
        lists = self._lists = lexicon.lists
        self._auxiliaries = {word: kind.split() for word, kind in lexicon.tables["auxiliary"].items()}
        self._joints, self._forms = lexicon.tables["joint"], VerbForms(lexicon)
        self._forces = lists.get("force_marker", frozenset())
        # A word in several classes starts with the one listed last here. Its neighbours may change that later.
        classes = (
            *(("adverb", ADVERB), ("pronoun", PRONOUN), ("preposition", PREPOSITION), ("joint", JOINT)),
            *(("determiner", DETERMINER), ("possessive", POSSESSIVE), ("subject", PERSON), ("auxiliary", AUXILIARY)),
        )
        self._closed = {word: tag for name, tag in classes for word in lists[name]}
        self._look_up = lru_cache(_REMEMBERED_WORDS)(self._out_of_context)

    def tag(self, sentence: Sentence, text: str) -> None:
        words = sentence.words
        for word in words:
            if word.text == "/" and text[word.start - 1 : word.end + 1] == " / ":
                word.text = ","  # a slash with spaces around it separates items, and does not mean "or"
            word.tag, word.classes = (NOUN, _classes_of_term(word)) if word.term else self._look_up(word.text)
        forces = [cue for cue in sentence.markers if cue.means in self._forces] if self._forces else ()
        for cue in forces:
            words[cue.first].traits |= {"force"}
        for cue in (*sentence.cues, *forces):
            if cue.rule.site:
                _place_unlisted(words, cue)
            # A modifier of several words must not be cut into clauses ("now or in the past", "(+)"), so its joints
            # become adverbs.
            if cue.stop - cue.first > 1:
                for word in words[cue.first + words[cue.first].text.isalpha() : cue.stop]:
                    if word.tag is JOINT and self._joints[word.text] != COMPLEMENT:
                        word.tag = ADVERB
        self._settle([*words[: sentence.body], EDGE, EDGE], text, is_question=sentence.block.is_question)
        self._settle([*words[sentence.body :], EDGE, EDGE], text, is_question=False)

    def _out_of_context(self, text: str) -> tuple[Tag, Classes]:
        if tag := self._closed.get(text):
            return tag, UNLISTED
        if text[0] == "<" and len(text) > 2:
            return ADVERB if text in self._lists["adverbial_value"] else FIGURE, UNLISTED
        if not text[0].isalpha():
            return ADVERB, UNLISTED
        found = classes_of(text)
        return ADVERB if found.adverb and not (found.noun or found.adjective or found.forms) else NOUN, found

    def _settle(self, words: list[Word], text: str, *, is_question: bool) -> None:
        before = EDGE  # the last word that is no adverb
        verb = EDGE  # the last verb or auxiliary
        has_verb = False
        for index in range(len(words) - 2):
            word = words[index]
            if word.tag is NOUN:
                after = words[index + 1]
                if after.term and "verb" in after.traits and self._is_compound(word, before, text):
                    word.tag = ADVERB
                elif text[word.start - 1 : word.start] == "-" and before.end == word.start - 1 and not word.term:
                    pass  # the second half of an adjective: "tea-colored"
                elif before.tag is JOINT and self._opens_subject(words, index):
                    pass  # it stays a noun
                elif (word.classes.forms or not word.classes.noun) and (
                    form := self._forms.of(word, before, _next(words, index), verb, has_verb, is_question)
                ):
                    word.tag, word.form = VERB, form
                elif word.classes.adverb and not word.term and _is_adverb(before, after):
                    word.tag = ADVERB
            elif word.tag is ADVERB:
                is_hyphened = before.tag is NOUN and before.end + 1 == word.start and text[before.end] == "-"
                if is_hyphened and word.text.isalpha() and words[index + 1].tag is NOUN:
                    word.tag, word.is_known = NOUN, True  # "weekend-only driver"
            elif word.tag is PREPOSITION and text[word.end : word.end + 1] == "-" and words[index + 1].tag is NOUN:
                _place_prefix(word, before, words[index + 1])
            elif word.tag is not FIGURE:
                word.tag = self._function(word, before, words, index)
            if word.tag is AUXILIARY and not has_verb and before.tag in {PERSON, NOUN}:
                word.form = "base" if self._auxiliaries[word.text][1] == "base" else ""  # "that she be seen"
            elif (
                word.tag is AUXILIARY
                and before.tag in {AUXILIARY, INFINITIVE}
                and self._auxiliaries[word.text][0] == "do"
            ):
                word.form = "base"  # a main verb, as in "will do stretches"
            if word.tag is VERB or word.tag is AUXILIARY:
                verb, has_verb = word, True
            elif word.tag is JOINT or (word.tag is PERSON and before.tag is not AUXILIARY):
                has_verb = False
            if word.tag is not ADVERB:
                before = word

    def _opens_subject(self, words: list[Word], index: int) -> bool:
        """Whether only nouns stand between this word and an auxiliary, as in "repeat films will be taken"."""
        word, stop = words[index], index + 1
        if "command" not in word.traits and (word.is_known or not word.classes.noun):
            return False
        while words[stop].tag is NOUN and words[stop].text not in self._lists["person"]:
            stop += 1
        return stop > index + 1 and words[stop].tag is AUXILIARY and words[stop].text not in self._lists["clitic"]

    @staticmethod
    def _is_compound(word: Word, before: Word, text: str) -> bool:
        """Whether it is the first half of a verb, as in "is binge-eating" and "he binge eats"."""
        if word.term or word.is_known:
            return False
        is_bare = not word.classes.forms & {"s", "past"}
        return is_bare and (text[word.end : word.end + 1] == "-" or before.tag is PERSON)

    def _function(self, word: Word, before: Word, words: list[Word], index: int) -> Tag:
        """Picks, from its neighbours, the class of a function word that can have several."""
        text, tag, lists = word.text, word.tag, self._lists
        after = words[index + 1]
        if text in lists["clitic"]:
            return AUXILIARY if before.tag in {PERSON, PRONOUN} else POSSESSIVE
        if len(text) == 1 and text.isalpha() and before.text in lists["name_title"]:
            return NOUN  # an initial: "Ms. A"
        if tag is AUXILIARY:
            is_noun = before.tag in BEFORE_NOUN or before.text == "<number>"
            return NOUN if is_noun and self._auxiliaries[text][0] == "modal" else tag
        if text in lists["infinitive_marker"]:
            verb = _next(words, index)
            # For an auxiliary, the table's kind is its base form ("be", "have"), so this accepts "to be".
            is_base = "base" in verb.classes.forms or self._auxiliaries.get(verb.text, " ")[0] == verb.text
            # After a date it more often ends a span: "2010 to present".
            is_span = before.text in _TIMES - {"<duration>"} and verb.classes.noun and "command" not in verb.traits
            is_span = is_span and verb is after and words[index + 2].tag not in {NOUN, PRONOUN, *BEFORE_NOUN}
            return INFINITIVE if is_base and not is_span else tag
        if tag is POSSESSIVE:
            is_object = after.tag not in _NOMINAL or (before.tag is VERB and _is_bare_verb(after))
            is_caused = before.tag is AUXILIARY and "command" in after.traits and bool(after.classes.forms)
            is_object = is_object or (is_caused and before.text in lists["imperative_auxiliary"])  # "have her stop"
            return PRONOUN if text in lists["pronoun"] and is_object and after.text not in lists["degree"] else tag
        if tag is DETERMINER and text in lists["pronoun"]:
            return self._pointer(word, before, words, index)
        if tag is JOINT and before.text in lists["article"] and words[index - 1] is before and text.isalpha():
            return NOUN  # "the following", "a while"
        if tag is JOINT:
            return self._joint(word, before, words, index)
        if tag is PREPOSITION and text in lists["adverb"] and after.tag in {JOINT, PREPOSITION, ADVERB}:
            return ADVERB
        return tag

    def _pointer(self, word: Word, before: Word, words: list[Word], index: int) -> Tag:
        """Whether a word such as "that" or "both" is a determiner, a pronoun, or the start of a clause."""
        after = _next(words, index)
        is_verb = after.tag is AUXILIARY or bool(
            after.classes.forms & {"s", "past"} and ("verb" in after.traits or not after.classes.noun)
        )
        is_verb = is_verb or (before.tag is JOINT and _is_only_verb(after))  # "these include"
        if word.text in self._joints and before.tag in {NOUN, VERB, PRONOUN, FIGURE, AUXILIARY}:
            opens_clause = after.tag in _OPENS_SUBJECT or after.text in self._lists["patient"]
            if opens_clause or (is_verb and before.tag is NOUN) or before.text in self._lists["reporting"]:
                return JOINT
        if before.tag in {NOUN, PERSON} and _is_bare_verb(after):
            return ADVERB  # "they both work"
        if after.tag in BEFORE_NOUN and word.text in self._lists["predeterminer"]:
            return DETERMINER  # "both the knees"
        return PRONOUN if is_verb or after.tag not in _NOMINAL else DETERMINER

    def _joint(self, word: Word, before: Word, words: list[Word], index: int) -> Tag:
        text, lists = word.text, self._lists
        after = words[index + 1]
        if self._joints[text] == TIME and text in lists["preposition"]:
            figure = _next(words, index)
            figure = words[index + 2] if figure.tag in BEFORE_NOUN and figure is after else figure
            is_dated_event = figure.text == "<time>" and figure is not _next(words, index)  # "after his 2016 stroke"
            is_counted_from = before.text == "<duration>" and after.text == "<time>" and words[index + 2].tag is NOUN
            is_dated_event = is_dated_event or is_counted_from  # "5 years after 2017 stroke"
            if (figure.text in _TIMES and not is_dated_event) or "measure" in figure.traits:
                return PREPOSITION
            is_alone = after.tag in {JOINT, AUXILIARY} or after.tag is PERSON or before.tag is AUXILIARY
            return ADVERB if text in lists["adverb"] and is_alone and after.tag is not PERSON else JOINT
        if text in lists["preposition"] and after.tag is not PERSON:
            return PREPOSITION
        if self._joints[text] == CAUSE and before.tag is JOINT and after.tag in BEFORE_NOUN:
            return JOINT  # ", given her age"
        if self._joints[text] == CONTRAST and before.text == "," and after.tag is not JOINT:
            return JOINT  # ", though not lately"
        if text in lists["adverb"] and (before.tag in {AUXILIARY, PREPOSITION, PERSON, JOINT} or after.tag is JOINT):
            return ADVERB
        return JOINT


def _classes_of_term(word: Word) -> Classes:
    assert word.term is not None
    if word.term.reads_as:
        return classes_of(word.term.reads_as)
    if "verb" not in word.traits or word.text[0] == "<":
        return _NOUN_ONLY
    found = classes_of(word.text)
    if word.term.site and found.noun and found.forms == {"base"}:
        return _NOUN_ONLY
    if not found.is_listed:
        forms = forms_by_ending(word.text)
        return _NOUN_ONLY if "base" in forms and "agent" not in word.traits else Classes(noun=True, forms=forms)
    return found._replace(adjective=False, adverb=False)


def _place_unlisted(words: list[Word], cue: Cue) -> None:
    """Tags a site modifier's unknown words as adverbs before a verb, so that they are not taken for its subject."""
    if cue.stop < len(words) and "verb" in words[cue.stop].traits:
        for word in words[cue.first : cue.stop]:
            if word.tag is NOUN and not word.classes.is_listed:
                word.tag = ADVERB


def _place_prefix(word: Word, before: Word, stem: Word) -> None:
    """A preposition before a hyphen is part of a verb or a noun: "up-titrated", "re-excision".

    A stem such as "set" may be either, so its prefix is left alone.
    """
    forms = stem.classes.forms
    if before.tag in {INFINITIVE, AUXILIARY, PERSON} or ("past" in forms and "base" not in forms):
        word.tag, word.is_known = ADVERB, True
    elif "past" not in forms:
        word.tag, word.is_known = NOUN, True


def _next(words: list[Word], index: int) -> Word:
    """The next word that is no adverb."""
    index += 1
    while words[index].tag is ADVERB:
        index += 1
    return words[index]


def _is_bare_verb(word: Word) -> bool:
    return "verb" in word.traits and "base" in word.classes.forms and len(word.items) == 1


def _is_only_verb(word: Word) -> bool:
    return "base" in word.classes.forms and not (word.classes.noun or word.classes.adjective)


def _is_adverb(before: Word, after: Word) -> bool:
    """Whether a word that could also be an adjective or a noun is an adverb here: "works hard", "first stopped"."""
    if before.tag in BEFORE_NOUN or before.tag is PREPOSITION:
        return False
    if after.tag is NOUN:
        return "verb" in after.traits and bool(after.classes.forms & {"s", "past"})
    return before.tag is not NOUN or bool(before.term)
