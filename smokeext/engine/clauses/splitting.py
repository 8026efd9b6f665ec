"""Cuts a tagged sentence into clauses."""

from smokeext.engine.clauses.chunking import COUNTS, OPENS_PHRASE, Chunker, word_before
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import (
    ADVERB,
    AND,
    AUXILIARY,
    CLOSE,
    COMMA,
    COMPLEMENT,
    CONDITION,
    DASH,
    FIGURE,
    INFINITIVE,
    JOINT,
    NO_JOINT,
    NOUN,
    OPEN,
    PERSON,
    PREPOSITION,
    PRONOUN,
    RELATIVE,
    RUN_ON,
    STOP,
    SUBORDINATE,
    VERB,
    Clause,
    Joint,
    Sentence,
    Word,
)

# When joints follow each other, as in ", and then", these weak ones are replaced by the next.
_WEAK = frozenset({NO_JOINT, COMMA, AND, CLOSE, DASH, RUN_ON})
_VERBAL = frozenset({VERB, AUXILIARY})
_BRACKETS = frozenset({OPEN, CLOSE})


class Splitter:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists
        self._joints = {word: Joint(kind) for word, kind in lexicon.tables["joint"].items()}
        self._starters = lexicon.lists["fresh_start"] | lexicon.lists["fresh_description"]
        self._chunker = Chunker(lexicon)

    def split(self, sentence: Sentence) -> None:
        words, clauses = sentence.words, sentence.clauses
        for first, stop in ((0, sentence.body), (sentence.body, len(words))):
            starts = self._starts(words, first, stop, is_question=sentence.block.is_question and first < sentence.body)
            for number, (start, joint, outer) in enumerate(starts, 1):
                end = starts[number][0] if number < len(starts) else stop
                clauses.append(Clause(len(clauses), start, end, range(start, end), joint, outer, start < sentence.body))
        cues = iter(sentence.cues)
        cue = next(cues, None)
        for clause in clauses:
            self._chunker.fill(words, clause)
            while cue and cue.stop <= clause.stop:
                clause.cues.append(cue)
                cue = next(cues, None)

    def _starts(self, words: list[Word], first: int, stop: int, *, is_question: bool) -> list[tuple[int, Joint, Joint]]:
        if first == stop:
            return []
        starts = [(first, NO_JOINT, NO_JOINT)]
        is_empty, finite = True, None
        for index in range(first, stop):
            word, (start, joint, outer) = words[index], starts[-1]
            if word.tag is JOINT:
                kind = self._joints[word.text]
                if kind is COMPLEMENT and index + 1 < stop and words[index + 1].tag in _VERBAL:
                    kind = RELATIVE
                if kind is STOP and (index == stop - 1 or is_empty):
                    continue
                if is_empty and joint not in _BRACKETS and kind is not CLOSE:
                    overrules = kind is not COMMA and (joint in _WEAK or kind in SUBORDINATE)
                    starts[-1] = (start, kind, joint) if overrules else (start, joint, outer)
                else:
                    starts.append((index, kind, NO_JOINT))
                    is_empty, finite = True, None
                continue
            if is_question:
                pass  # a question's word order is inverted, so the tests below would cut it wrongly
            elif word.tag is PERSON and not is_empty:
                before = word_before(words, index, start)
                is_inverted = before == finite and words[before].tag is AUXILIARY
                is_inverted = is_inverted and all(other.tag in {JOINT, ADVERB} for other in words[start:before])
                if not is_inverted and self._has_matter(words, start, index):
                    starts.append((index, self._run_on(words, finite, index), NO_JOINT))
                    finite = None
            elif word.text in self._starters and not is_empty and self._starts_afresh(words, start, index, finite):
                starts.append((index, RUN_ON, NO_JOINT))
                finite = None
            elif (word.tag is VERB or word.tag is AUXILIARY) and self._chunker.is_finite(words, index, start):
                if finite is not None and words[index - 1].tag is PERSON and index - 2 == finite:
                    continue  # "at no time has he worked"
                if finite is not None or self._follows_fragment(words, index, start):
                    cut = self._subject_start(words, index, start, finite)
                    if cut > start:
                        starts.append((cut, self._run_on(words, finite, cut), NO_JOINT))
                finite = index
            elif joint is CONDITION and finite is None and self._chunker.has_subject(words, index, start):
                finite = index  # "if symptoms persist will refer"
            is_empty = False
        return starts

    def _starts_afresh(self, words: list[Word], start: int, index: int, finite: int | None) -> bool:
        """Whether a new statement starts here with no punctuation, as at "no" in "walks daily no falls"."""
        before = words[word_before(words, index, start)]
        if words[index].text not in self._lists["fresh_start"]:
            is_person = index + 1 < len(words) and "person" in words[index + 1].traits
            is_named = before.tag is NOUN and before.classes.noun and not before.classes.adjective
            is_denied = any(word.text in self._lists["fresh_start"] for word in words[start:index])
            return is_person and is_named and is_denied and not before.is_known
        is_last = all(word.tag is JOINT and not word.text.isalpha() for word in words[index + 1 : index + 2])
        if before.term and is_last:
            return True  # it answers the term: "snoring no"
        if before.tag is not NOUN and before.tag is not FIGURE:
            return False
        return finite is not None or before.tag is FIGURE or not before.traits.isdisjoint(("measure", "person"))

    def _has_matter(self, words: list[Word], start: int, index: int) -> bool:
        """Whether the words before a subject pronoun are a clause of their own. Not so in "in 2010 he"."""
        lists = self._lists
        opener = next((word for word in reversed(words[start:index]) if word.text in self._joints), None)
        if opener and self._joints[opener.text] in {COMPLEMENT, CONDITION}:  # "how many days he"
            return any(word.tag in _VERBAL for word in words[words.index(opener, start) : index])
        return any(
            word.tag in _VERBAL or word.term or word.text in lists["answer_word"] or word.text in lists["relative"]
            for word in words[start:index]
        ) or (words[start].tag is JOINT and any(word.tag is NOUN and not word.is_known for word in words[start:index]))

    def _follows_fragment(self, words: list[Word], index: int, start: int) -> bool:
        """Whether the words before a verb are a statement of their own, as in "ex drinker stopped 2010"."""
        if words[index].tag is AUXILIARY:
            return False
        lead = words[start:index]
        if any(word.tag is PERSON for word in lead):
            return False
        before = words[word_before(words, index, start)]
        is_deed = words[index].term is not None or any(word.tag is INFINITIVE for word in words[index + 1 : index + 2])
        if (
            is_deed
            and before.tag is NOUN
            and before.text not in self._lists["person"]
            and any(word.text in self._lists["fresh_start"] for word in lead)
        ):
            return True  # "no falls walks daily"
        has_term = any(word.term or word.tag is VERB for word in lead)
        is_figure = before.tag is FIGURE or "measure" in before.traits or "person" in before.traits
        is_answered = before.is_known and not before.term and before.text in self._lists["answer_word"]
        # A thing cannot do this, so it is not the verb's subject.
        is_thing = before.term is not None and "agent" in words[index].traits
        return has_term and (is_figure or is_answered or is_thing or before.text in self._lists["relative"])

    def _run_on(self, words: list[Word], finite: int | None, stop: int) -> Joint:
        verbs = [word for word in words[finite:stop] if word.tag is VERB] if finite is not None else []
        return COMPLEMENT if verbs and verbs[-1].text in self._lists["takes_clause"] else RUN_ON

    def _subject_start(self, words: list[Word], verb: int, start: int, finite: int | None) -> int:
        """Where the clause of a second verb starts: at its subject, or else at the adverbs before it."""
        head = word_before(words, verb, start)
        cut = verb
        while cut - 1 > head and words[cut - 1].text in self._lists["before_verb"]:
            cut -= 1
        if words[head].tag not in {NOUN, PRONOUN}:
            return cut
        first = head
        while (
            first - 1 > start and words[first].tag not in OPENS_PHRASE and words[first - 1].tag in {NOUN, *OPENS_PHRASE}
        ):
            first -= 1
        lead = words[word_before(words, first, start)]
        if lead.tag is VERB and lead.text in self._lists["reporting"] and (finite is None or first > finite):
            return first
        if (
            words[head].text in self._lists["person"]
            and lead.tag not in {PREPOSITION, AUXILIARY}
            and lead.text not in COUNTS
        ):
            return head - (words[head - 1].tag in OPENS_PHRASE)
        return cut
