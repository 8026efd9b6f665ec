"""Finds a clause's noun phrases, verbs and subject, and marks its content words: those that no rule knows."""

from smokeext.engine.rulebook.dictionary import classes_of
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    AUXILIARY,
    DETERMINER,
    FIGURE,
    INFINITIVE,
    JOINT,
    NOUN,
    PERSON,
    POSSESSIVE,
    PREPOSITION,
    PRONOUN,
    VERB,
    Clause,
    Phrase,
    Word,
)

OPENS_PHRASE = frozenset({DETERMINER, POSSESSIVE})
_PRONOUNS = frozenset({PERSON, PRONOUN})
_TENSES = frozenset({"present", "past", "future", "modal"})
COUNTS = frozenset({"<number>", "<age>", "<ordinal>"})
_GOVERNS_VERB = frozenset({AUXILIARY, INFINITIVE})
_NOMINAL = frozenset({NOUN, FIGURE})


class Chunker:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists
        self._finite = {word for word, kind in lexicon.tables["auxiliary"].items() if kind.split()[1] in _TENSES}

    def fill(self, words: list[Word], clause: Clause) -> None:
        first, stop = clause.first, clause.stop
        phrase: Phrase | None = None
        preposition: int | None = None
        for index in range(first, stop):
            word = words[index]
            tag = word.tag
            after = words[index + 1] if index + 1 < stop else None
            if tag is ADVERB or tag is FIGURE:
                describes = after is not None and after.tag in _NOMINAL
                is_inside = (
                    phrase is not None and words[index - 1].tag is not NOUN and words[index - 1].tag not in _PRONOUNS
                )
                if not (describes and (is_inside or (phrase is None and word.text in COUNTS))):
                    phrase, preposition = None, preposition if tag is ADVERB else None
                    continue
            elif tag is not NOUN and tag not in OPENS_PHRASE and tag not in _PRONOUNS:
                governs = tag is PREPOSITION or (tag is JOINT and word.text in self._lists["preposition"])
                phrase, preposition = None, index if governs else None
                if tag is VERB or tag is AUXILIARY:
                    clause.verbs.append(index)
                    if clause.finite is None and (
                        self.is_finite(words, index, first) or self.has_subject(words, index, first)
                    ):
                        clause.finite = index
                continue
            if phrase is None or self._opens_phrase(words, index):
                phrase = Phrase(index, index + 1, index, preposition)
                clause.phrases.append(phrase)
                preposition = None
            phrase.head, phrase.stop = index, index + 1
        if clause.finite is not None:
            self._find_subject(words, clause, clause.finite)
        self._mark_content(words, clause)

    def is_finite(self, words: list[Word], index: int, first: int) -> bool:
        word = words[index]
        if word.tag is VERB:
            return word.form in {"s", "past"}
        before = word_before(words, index, first)
        is_governed = before < index and words[before].tag in _GOVERNS_VERB
        return word.tag is AUXILIARY and word.text in self._finite and not is_governed

    @staticmethod
    def has_subject(words: list[Word], index: int, first: int) -> bool:
        """Whether a verb in its base form follows a subject, as in "I drink" or "parents drink", and so is finite."""
        before = word_before(words, index, first)
        return words[index].form == "base" and before < index and words[before].tag in {PERSON, NOUN}

    def _opens_phrase(self, words: list[Word], index: int) -> bool:
        word, before = words[index], words[index - 1]
        if word.text in self._lists["clitic"]:
            return False
        if (
            word.tag in _PRONOUNS
            or before.tag in _PRONOUNS
            or (word.tag in OPENS_PHRASE and before.tag is not DETERMINER)
        ):
            return True
        if "person" not in before.traits or word.text in self._lists["person"]:
            return False
        # An -ing word describes the next word, so the phrase goes on.
        return "ing" not in classes_of(before.items[-1].word).forms

    def _find_subject(self, words: list[Word], clause: Clause, finite: int) -> None:
        is_opener = words[clause.first].tag is JOINT
        free = [p for p in clause.phrases if p.preposition is None or (is_opener and p.preposition == clause.first)]
        leading = [phrase for phrase in free if phrase.first < finite]
        if words[finite].tag is AUXILIARY and finite + 1 < clause.stop and words[finite + 1].tag is PERSON:
            clause.subject_phrase = next(phrase for phrase in clause.phrases if phrase.first == finite + 1)
        elif leading:
            pronouns = [phrase for phrase in leading if words[phrase.head].tag is PERSON]
            clause.subject_phrase = pronouns[-1] if pronouns else self._whole(words, clause, leading[0])
        elif partitive := [
            p for p in clause.phrases if p.stop <= finite and words[p.first - 1].text in self._lists["genitive"]
        ]:
            clause.subject_phrase = partitive[0]  # "most of his friends"
        elif free and words[finite].tag is AUXILIARY and clause.verbs[-1] > free[0].first == finite + 1:
            clause.subject_phrase = free[0]  # in a question the subject follows the auxiliary

    def _whole(self, words: list[Word], clause: Clause, part: Phrase) -> Phrase:
        """The real subject of a phrase such as "some of her friends": the friends, not "some"."""
        if words[part.head].tag is PRONOUN and words[part.stop].text in self._lists["genitive"]:
            return next((phrase for phrase in clause.phrases if phrase.preposition == part.stop), part)
        return part

    def _mark_content(self, words: list[Word], clause: Clause) -> None:
        """Sets `is_content` on the verbs and nouns that no rule knows.

        An adjective counts only as the head of its phrase, so "the usual amount" has no content word.
        """
        lists = self._lists
        for index in clause.verbs:
            word = words[index]
            if word.tag is VERB and not word.is_known and word.text not in lists["light_verb"]:
                word.is_content, clause.is_plain = True, False
        for phrase in clause.phrases:
            for index in range(phrase.first, phrase.stop):
                word = words[index]
                if word.tag is not NOUN:
                    continue
                if "ignored" in word.traits:
                    word.is_content = True
                elif not (word.is_known or word.text in lists["general_noun"] or word.text in lists["patient"]):
                    follows_figure = index > clause.first and words[index - 1].value is not None
                    follows_figure = follows_figure and words[index - 1].text not in COUNTS
                    is_adjective = (
                        word.classes.adjective or "participle" in word.classes.forms or word.text in lists["degree"]
                    )
                    is_adjective = is_adjective and word.text not in lists["relative"]
                    describes = index < phrase.head or follows_figure
                    if not describes and index + 1 < clause.stop and words[index - 1].tag is DETERMINER:
                        describes = words[index + 1].text == "<duration>"  # "a good 20 years"
                        is_adjective = is_adjective or "ing" in word.classes.forms
                    word.is_content = not (is_adjective and describes)
                if word.is_content and not (phrase is clause.subject_phrase and word.text in lists["relative"]):
                    clause.is_plain = False


def word_before(words: list[Word], index: int, first: int) -> int:
    """The last word before this one that is no adverb; the clause's first word if there is none."""
    index = max(first, index - 1)
    while index > first and words[index].tag is ADVERB:
        index -= 1
    return index
