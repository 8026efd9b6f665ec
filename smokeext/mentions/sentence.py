"""A passage while it is being read: its clauses, its foreign words and its draft mentions."""

from dataclasses import dataclass, field

from smokeext.errors import NoteError
from smokeext.mentions.cues import Cue, Cued
from smokeext.mentions.kinds import CIGARETTE, EVENTS, OTHER_PRODUCTS
from smokeext.mentions.types import Link
from smokeext.rulebook.lexicon import Lexicon
from smokeext.values.types import Quantity

MAX_SENTENCE_MENTIONS = 300
_VALUE_TERMS = {"<rate>": "rate", "<total>": "total", "<count>": "cigarette"}
_SMOKING_WORDS = frozenset({"smoking", "smoke", "smoked", "tobacco", "cigarette"})
_OPENS_NO_CLAUSE = frozenset({"if", "whether", "that"})


@dataclass(slots=True, eq=False)
class Draft:
    kind: str
    rule: str
    first: int
    end: int
    product: str = ""
    names_product: bool = False
    is_patient: bool = True
    modifiers: dict[str, Cue] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)
    governor: "Draft | None" = None  # the verb whose object this is
    answered: bool = False

    @property
    def denied(self) -> bool:
        return "negated" in self.modifiers or "never" in self.modifiers


class Sentence:
    """A word is foreign if no rule knows it: it names something else, which then owns the words around it.

    Clauses end at "but", "then", a new subject and the like. Segments also end at commas and at "and".
    """

    def __init__(self, cued: Cued, lexicon: Lexicon) -> None:
        self.passage, self.doc, self.offset = cued.passage, cued.doc, cued.offset
        self.block, self.items, self.body = cued.passage.block, cued.passage.items, cued.passage.body
        self.words = [item.word for item in self.items]
        self.lists = lexicon.lists
        self.modifiers: list[Cue] = []
        self.markers: list[Cue] = []
        self.drafts: list[Draft] = []
        neutral = self.lists["neutral"]
        self.foreign = [word not in neutral and (word[0] != "<" or word == "<noise>") for word in self.words]
        self._within: set[int] = set()
        for cue in cued.cues:
            self._take(cue)
        self._add_values()
        if len(self.drafts) > MAX_SENTENCE_MENTIONS:
            raise NoteError("sentence_too_long", f"a sentence has more than {MAX_SENTENCE_MENTIONS} mentions")
        self._cut()

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def segment_of(self, index: int) -> range:
        return self.segments[self.segment[index]]

    def has_foreign(self, start: int, end: int) -> bool:
        return True in self.foreign[start:end]

    def drafts_in(self, indexes: range) -> list[Draft]:
        return [draft for draft in self.drafts if draft.first in indexes]

    def marked(self, means: str, indexes: range) -> bool:
        return any(cue.rule.means == means and cue.first in indexes for cue in self.markers)

    def add(self, draft: Draft) -> None:
        self.drafts.append(draft)
        self.drafts.sort(key=lambda other: other.first)

    def drop(self, draft: Draft) -> None:
        """The words turned out to be about something else."""
        self.drafts.remove(draft)

    def _take(self, cue: Cue) -> None:
        kind, means = cue.rule.kind, cue.rule.means
        if kind == "markers":
            if means != "pseudo":
                self.markers.append(cue)
            if means in {"wrong", "record", "criteria", "old"}:
                return
        elif kind == "modifiers":
            if means != "pseudo":
                self.modifiers.append(cue)
        elif means != "look_alike":
            words = self.words[cue.first : cue.end]
            is_cigarettes = means in {CIGARETTE, "medicine"} or (
                means in EVENTS and not _SMOKING_WORDS.isdisjoint(words)
            )
            product = means if means in OTHER_PRODUCTS else CIGARETTE if is_cigarettes else ""
            names_product = means in OTHER_PRODUCTS or means == CIGARETTE or CIGARETTE in words
            self.drafts.append(Draft(means, cue.rule.id, cue.first, cue.end, product, names_product))
        if kind != "markers":
            self._within.update(range(cue.first + 1, cue.end))
        self.foreign[cue.first : cue.end] = [means in {"look_alike", "relative"}] * (cue.end - cue.first)

    def _add_values(self) -> None:
        taken = {index for draft in self.drafts for index in range(draft.first, draft.end)}
        for index, item in enumerate(self.items):
            if item.word in _VALUE_TERMS and index not in taken and isinstance(item.value, Quantity):
                is_cigarettes = item.word == "<total>" or item.value.unit not in {"", "pack"}
                product = CIGARETTE if is_cigarettes else ""
                self.add(Draft(_VALUE_TERMS[item.word], item.rule, index, index + 1, product, is_cigarettes))

    def _cut(self) -> None:
        lists, words = self.lists, self.words
        openers, subordinators, subjects = lists["clause_start"], lists["subordinator"], lists["subject"]
        after_modifier = {
            cue.end for cue in self.modifiers if cue.rule.means not in {"present", "reported", "relative"}
        }
        self.clause: list[int] = []
        self.segment: list[int] = []
        starts, clause = [0], 0
        for index, word in enumerate(words):
            if index and index not in self._within:
                opens = index == self.body or word in openers
                if word in subordinators:
                    opens = opens or not (self.word(index + 1).startswith("<") or self.word(index + 1) == "then")
                elif word in subjects and index not in after_modifier and starts[-1] < index - 1:
                    before = words[index - 1]
                    opens = opens or (before not in _OPENS_NO_CLAUSE and before not in lists["preposition"])
                elif word in subjects and words[index - 1] in {",", "and"}:
                    self.clause[-1] = clause = clause + 1
                clause += opens
                if opens or word in {",", "and"}:
                    starts.append(index)
            self.clause.append(clause)
            self.segment.append(len(starts) - 1)
        self.segments = [range(start, end) for start, end in zip(starts, [*starts[1:], len(words)], strict=True)]
