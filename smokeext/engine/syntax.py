"""A sentence as the steps see it: its words, phrases, clauses and frames. Indexes count in the sentence's words."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from smokeext.engine.layout.block import Block, Span
from smokeext.engine.rulebook.dictionary import Classes
from smokeext.engine.rulebook.kinds import Idiom, Marker, Modifier, Term
from smokeext.engine.values.passages import Passage
from smokeext.engine.values.types import Item, Value


class Tag(StrEnum):
    DETERMINER = auto()
    POSSESSIVE = auto()
    PERSON = auto()  # a subject pronoun
    PRONOUN = auto()  # any other pronoun
    PREPOSITION = auto()
    INFINITIVE = auto()  # the "to" of an infinitive
    AUXILIARY = auto()
    JOINT = auto()  # a conjunction, a relative pronoun or a mark that opens a clause
    ADVERB = auto()  # also punctuation that opens no clause
    VERB = auto()
    NOUN = auto()  # also an adjective
    FIGURE = auto()


class Joint(StrEnum):
    """How a clause is joined to the one before it."""

    NONE = auto()
    COMMA = auto()
    AND = auto()
    OR = auto()
    CONTRAST = auto()
    THEN = auto()
    STOP = auto()
    DASH = auto()
    OPEN = auto()
    CLOSE = auto()
    TIME = auto()
    CAUSE = auto()
    CONDITION = auto()
    COMPLEMENT = auto()
    RELATIVE = auto()
    RUN_ON = auto()


class Role(StrEnum):
    """What a time or a duration means, by the word before it: "for" gives LENGTH, "since" gives SINCE."""

    NONE = auto()
    LENGTH = auto()
    SINCE = auto()
    FROM = auto()
    END = auto()
    IN = auto()
    AFTER = auto()
    BEFORE = auto()
    BY = auto()
    WITHIN = auto()
    BETWEEN = auto()
    AS_OF = auto()


class Slot(StrEnum):
    """How a frame's subject or object is known: from its own clause, from earlier words, or by default."""

    STATED = auto()
    INHERITED = auto()
    ASSUMED = auto()


# Module-level aliases, because looking up an enum's attribute is slow in the loops over words and clauses.
DETERMINER, POSSESSIVE, PERSON, PRONOUN, PREPOSITION, INFINITIVE, AUXILIARY, JOINT, ADVERB, VERB, NOUN, FIGURE = Tag
(
    NO_JOINT,
    COMMA,
    AND,
    OR,
    CONTRAST,
    THEN,
    STOP,
    DASH,
    OPEN,
    CLOSE,
    TIME,
    CAUSE,
    CONDITION,
    COMPLEMENT,
    RELATIVE,
    RUN_ON,
) = Joint
LIST_JOINTS = frozenset({COMMA, AND, OR})
NEW_STATEMENT = frozenset({STOP, CONTRAST, THEN, AND})
SUBORDINATE = frozenset({TIME, CAUSE, CONDITION})
ELLIPSIS = "ellipsis"  # the meaning of a frame whose predicate is left out, as in "never has"
NO_TRAITS: frozenset[str] = frozenset()
UNLISTED = Classes()


@dataclass(slots=True, eq=False, repr=False)
class Word:
    """One word, one value, or the several words of a term or an idiom."""

    text: str  # in its standard spelling
    items: tuple[Item, ...]
    start: int
    end: int
    value: Value | None = None
    term: Term | None = None
    idiom: Idiom | None = None
    traits: frozenset[str] = NO_TRAITS  # has X if the word list `X_term` holds the term's meaning
    entities: tuple[Span, ...] = ()  # the token ranges of the Doc's entities for this word
    tag: Tag = NOUN
    classes: Classes = UNLISTED
    form: str = ""  # of a verb: base, s, past, participle or ing
    grammar: frozenset[str] = NO_TRAITS  # the tense, aspect and mood that apply at this word
    is_known: bool = False  # a rule covers it
    is_content: bool = False  # it names something that no rule knows
    is_foreign: bool = False  # an entity whose label means nothing to the reader


@dataclass(slots=True, eq=False, repr=False)
class Cue:
    """Where a modifier's or a marker's words stand."""

    first: int
    stop: int
    rule: Modifier | Marker
    span: Span
    means: str  # a copy of `rule.means`


@dataclass(slots=True, eq=False, repr=False)
class Phrase:
    """A noun phrase."""

    first: int
    stop: int
    head: int  # the index of its last word
    preposition: int | None  # the index of the preposition that governs it

    @property
    def indexes(self) -> range:
        return range(self.first, self.stop)


class Subject(NamedTuple):
    """Whom a clause is about."""

    who: str  # patient, other, or people in general
    slot: Slot
    word: Word | None = None  # the word that names them
    is_doubtful: bool = False


PATIENT, OTHER, PEOPLE = "patient", "other", "people"
ASSUMED_PATIENT = Subject(PATIENT, Slot.ASSUMED)


@dataclass(slots=True, eq=False, repr=False)
class Clause:
    """The words from one joint to the next. An item of a list, and a form's label, are clauses without a verb."""

    number: int
    first: int
    stop: int
    indexes: range
    joint: Joint
    outer_joint: Joint  # the weaker joint that `joint` replaced: "and" in "and after"
    in_label: bool
    phrases: list[Phrase] = field(default_factory=list)
    verbs: list[int] = field(default_factory=list)  # auxiliaries included
    finite: int | None = None  # the verb that has the tense
    subject_phrase: Phrase | None = None
    subject: Subject = ASSUMED_PATIENT
    is_about_thing: bool = False  # its grammatical subject is no person
    shares_verb: bool = False  # it shares the previous clause's auxiliary or "to": "does not walk or drive"
    continues_list: bool = False
    is_plain: bool = True  # it has no content word
    cues: list[Cue] = field(default_factory=list)
    frames: "list[Frame]" = field(default_factory=list)

    @property
    def heads(self) -> "list[Frame]":
        """The frames that can take figures: those that are not another frame's object, and amounts."""
        return [frame for frame in self.frames if frame.governor is None or frame.is_measure]

    def phrase_at(self, index: int) -> Phrase | None:
        for phrase in self.phrases:
            if phrase.first <= index < phrase.stop:
                return phrase
        return None


class Figure(NamedTuple):
    """A time or a duration, in its role."""

    item: Item
    role: Role
    clause: int
    is_detached: bool = False  # it stands in a clause of its own, as in "stopped, 2010"

    @property
    def value(self) -> Value | None:
        return self.item.value

    @property
    def span(self) -> Span:
        return self.item.start, self.item.end


class Modification(NamedTuple):
    """A modifier that ConText gave to a frame."""

    rule: str
    span: Span | None


@dataclass(slots=True, eq=False, repr=False)
class Frame:
    """What a clause says of one term."""

    meaning: str
    rule: str
    clause: Clause
    first: int
    stop: int
    span: Span
    word: Word | None  # None if a label or earlier words supply the term
    subject: Subject
    features: set[str]  # from its grammar and position; the context step adds its modifiers' meanings
    objects: "list[Frame]" = field(default_factory=list)
    unknown_object: Word | None = None
    governor: "Frame | None" = None  # the frame whose object it is
    figures: list[Figure] = field(default_factory=list)
    modifiers: dict[str, Modification] = field(default_factory=dict)
    tokens: Span = (0, 0)  # in the Doc
    is_entity: bool = False

    @property
    def is_measure(self) -> bool:
        return self.word is not None and "measure" in self.word.traits

    @property
    def is_timed(self) -> bool:
        """Whether it is an event that can have a date. A frame with no word is one, unless it is an ellipsis."""
        return self.meaning != ELLIPSIS if self.word is None else "timed" in self.word.traits

    @property
    def is_foreign(self) -> bool:
        return self.word is not None and self.word.is_foreign

    def has(self, *features: str) -> bool:
        return not self.features.isdisjoint(features)


@dataclass(slots=True, eq=False, repr=False)
class Sentence:
    passage: Passage
    block: Block
    words: list[Word]
    body: int  # the index at which the words after the label start
    cues: list[Cue]
    markers: list[Cue]
    clauses: list[Clause] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    unread: list[Item] = field(default_factory=list)  # figures beside a frame that no frame took

    def marked(self, *meanings: str, within: range | None = None) -> bool:
        """Whether a marker or a modifier with one of these meanings starts there."""
        for cue in self.markers + self.cues:
            if cue.means in meanings and (within is None or cue.first in within):
                return True
        return False

    def meanings(self, first: int = 0, stop: int | None = None) -> set[str]:
        """Those of the terms, modifiers and markers that have a word in this stretch."""
        stop = len(self.words) if stop is None else stop
        found = {cue.means for cue in self.markers + self.cues if cue.first < stop and first < cue.stop}
        return found | {word.term.means for word in self.words[first:stop] if word.term}

    def statement_at(self, index: int) -> range:
        """The indexes of the words around this one, up to a semicolon or a contrast such as "but" on either side."""
        edges = [clause.first for clause in self.clauses if clause.joint is STOP or clause.joint is CONTRAST]
        first = max([at for at in edges if at <= index], default=0)
        return range(first, min([at for at in edges if at > index], default=len(self.words)))

    def clause_at(self, index: int) -> Clause:
        return next(clause for clause in self.clauses if index < clause.stop)

    def span_of(self, first: int, stop: int) -> Span:
        """The text span of these words.

        A table cell's label comes from two places, so its offsets may be out of order.
        """
        start, end = self.words[first].start, self.words[stop - 1].end
        return (start, end) if start < end else (start, self.words[first].end)
