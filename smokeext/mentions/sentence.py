"""A passage while it is being read: its clauses, its foreign words and its draft mentions."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate

from smokeext.base.errors import NoteError
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.values.types import Quantity
from smokeext.mentions.cues import Cue, Cued
from smokeext.mentions.kinds import CIGARETTE, EVENTS, OTHER_PRODUCTS
from smokeext.mentions.types import Link

MAX_SENTENCE_MENTIONS = 300
_VALUE_TERMS = {"<rate>": "rate", "<total>": "total", "<count>": "cigarette"}
_STAY_FOREIGN = frozenset({"look_alike", "relative", "wrong", "record", "criteria", "old"})
_JOINTS = frozenset({",", "and"})
_NO_ADVERBS = ("galy", "maly", "elly", "mily")
_VERB_MODIFIERS = frozenset({"present", "reported", "relative", "happened", "today"})


@dataclass(slots=True, eq=False)
class Draft:
    kind: str
    rule: str
    first: int
    end: int
    product: str = ""
    names_product: bool = False
    person: str = ""  # whose use it is, if not the patient's
    modifiers: dict[str, Cue] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    governor: "Draft | None" = None  # the verb whose object this is
    answered: bool = False

    @property
    def denied(self) -> bool:
        return "negated" in self.modifiers or "never" in self.modifiers

    @property
    def head(self) -> "Draft":
        return self.governor.head if self.governor else self


class Sentence:
    """A word is foreign if no rule knows it: it names something else, which then owns the words around it.

    Clauses end at "but", "then", a new subject and the like. Segments also end at commas and at "and".
    """

    def __init__(self, cued: Cued, lexicon: Lexicon) -> None:
        self.passage = cued.passage
        self.block, self.items, self.body = cued.passage.block, cued.passage.items, cued.passage.body
        self.words = cued.words
        self.lists = lexicon.lists
        self.modifiers: list[Cue] = []
        self.markers: list[Cue] = []
        self.drafts: list[Draft] = []
        neutral = self.lists["neutral"]
        self.foreign = [
            word not in neutral
            and (word[0] != "<" or word == "<noise>")
            and (word[-2:] != "ly" or word.endswith(_NO_ADVERBS))
            for word in self.words
        ]
        self._within: set[int] = set()
        for cue in cued.cues:
            self._take(cue)
        for blank in [cue for cue in self.markers if cue.rule.means == "blank" and cue.end <= self.body]:
            # The options that a label offers, "(current/former/never)", say nothing.
            self.modifiers = [cue for cue in self.modifiers if not blank.first <= cue.first < blank.end]
        self._add_values()
        if len(self.drafts) > MAX_SENTENCE_MENTIONS:
            raise NoteError("sentence_too_long", f"a sentence has more than {MAX_SENTENCE_MENTIONS} mentions")
        self._cut()

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def is_in(self, index: int, word_list: str) -> bool:
        return 0 <= index < len(self.words) and self.words[index] in self.lists[word_list]

    def any_in(self, start: int, end: int, word_list: str) -> bool:
        return not self.lists[word_list].isdisjoint(self.words[start:end])

    def all_in(self, start: int, end: int, word_list: str) -> bool:
        return self.lists[word_list].issuperset(self.words[start:end])

    def skip(self, index: int, word_list: str, step: int = 1) -> int:
        """The first index, from this one on, whose word is not in the list."""
        while self.is_in(index, word_list):
            index += step
        return index

    def has_foreign(self, start: int, end: int) -> bool:
        return True in self.foreign[start:end]

    def is_plain(self, indexes: range) -> bool:
        return not self.has_foreign(indexes.start, indexes.stop)

    def segment_of(self, index: int) -> range:
        return self.segments[self.segment[index]]

    def clause_of(self, index: int) -> range:
        return range(bisect_left(self.clause, self.clause[index]), bisect_right(self.clause, self.clause[index]))

    def drafts_in(self, indexes: range) -> list[Draft]:
        return [draft for draft in self.drafts if draft.first in indexes]

    def named_before(self, draft: Draft) -> list[Draft]:
        """The earlier drafts whose product is settled."""
        return [other for other in self.drafts if other.end <= draft.first and other.product]

    def marked(self, means: str, indexes: range) -> bool:
        return any(cue.rule.means == means and cue.first in indexes for cue in self.markers)

    def add(self, draft: Draft) -> None:
        self.drafts.append(draft)
        self.drafts.sort(key=lambda other: other.first)

    def _take(self, cue: Cue) -> None:
        kind, means = cue.rule.kind, cue.rule.means
        if means not in {"pseudo", "look_alike"}:
            if kind == "terms":
                self.drafts.append(self._draft(cue))
            else:
                (self.markers if kind == "markers" else self.modifiers).append(cue)
        if kind != "markers":
            self._within.update(range(cue.first + 1, cue.end))
        if kind != "markers" or means not in _STAY_FOREIGN:
            self.foreign[cue.first : cue.end] = [means in _STAY_FOREIGN] * (cue.end - cue.first)

    def _draft(self, cue: Cue) -> Draft:
        means = cue.rule.means
        if means in OTHER_PRODUCTS:
            return Draft(means, cue.rule.id, cue.first, cue.end, means, names_product=True)
        # "Last cigarette" and "smoking cessation" hold their product within them.
        holds_product = means in EVENTS and self.any_in(cue.first, cue.end, "scan_anchor")
        product = CIGARETTE if holds_product or means in {CIGARETTE, "medicine"} else ""
        names_product = means == CIGARETTE or CIGARETTE in self.words[cue.first : cue.end]
        return Draft(means, cue.rule.id, cue.first, cue.end, product, names_product)

    def _add_values(self) -> None:
        if _VALUE_TERMS.keys().isdisjoint(self.words):
            return
        taken = {index for draft in self.drafts for index in range(draft.first, draft.end)}
        for index, item in enumerate(self.items):
            if item.word in _VALUE_TERMS and index not in taken and isinstance(item.value, Quantity):
                is_cigarettes = item.word == "<total>" or item.value.unit not in {"", "pack"}
                product = CIGARETTE if is_cigarettes else ""
                self.add(Draft(_VALUE_TERMS[item.word], item.rule, index, index + 1, product, is_cigarettes))

    def _cut(self) -> None:
        lists, words, size = self.lists, self.words, len(self.words)
        openers, subordinators, subjects = lists["clause_start"], lists["subordinator"], lists["subject"]
        cutting, body, within = _cutting_words(openers, subordinators, subjects), self.body, self._within
        cuts = [i for i, word in enumerate(words) if (word in cutting or i == body) and i and i not in within]
        if not cuts:
            self.segments, self.segment, self.clause = [range(size)], [0] * size, [0] * size
            return
        # "Denies he smokes" and "whether he smokes" stay one clause.
        embedded = {cue.end for cue in self.modifiers if cue.rule.means not in _VERB_MODIFIERS}
        terms = {draft.first for draft in self.drafts}
        starts, opens_clause = [0], [False]
        for index in cuts:
            word = words[index]
            is_joint = word in _JOINTS
            opens = index == self.body or (word in openers and index not in terms)
            if word in subordinators:
                opens = opens or not (self.word(index + 1).startswith("<") or self.word(index + 1) == "then")
            elif word in subjects and words[index - 1] in {",", "and"}:
                opens_clause[-1] = True
            elif word in subjects and index not in embedded and starts[-1] < index - 1:
                opens = opens or not (words[index - 1] == "that" or self.is_in(index - 1, "preposition"))
            if opens or is_joint:
                starts.append(index)
                opens_clause.append(opens)
        self.segments = [range(start, end) for start, end in zip(starts, [*starts[1:], size], strict=True)]
        self.clause, self.segment = [], []
        for number, (segment, clause) in enumerate(zip(self.segments, accumulate(opens_clause), strict=True)):
            self.segment += [number] * len(segment)
            self.clause += [clause] * len(segment)


@cache
def _cutting_words(*lists: frozenset[str]) -> frozenset[str]:
    return _JOINTS.union(*lists)
