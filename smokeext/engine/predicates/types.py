"""A predicate and its arguments. Indexes count in the sentence's words."""

from collections.abc import Callable, Set
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from smokeext.engine.syntax import Clause, Cue, Sentence, Word


class Doer(StrEnum):
    """What kind of subject a predicate has."""

    NOBODY = auto()
    WRITER = auto()  # also a colleague or a service: "cardiology will call"
    PATIENT = auto()  # also the patient's family
    CARER = auto()  # the patient's own clinician: "her surgeon"
    THING = auto()


class Relation(StrEnum):
    """How an argument stands to its verb. All but the first two come from a preposition."""

    OBJECT = auto()
    LOOSE = auto()  # it follows another argument, with no preposition
    MEANS = auto()
    PART = auto()
    MEMBER = auto()
    GOAL = auto()
    AIM = auto()
    PLACE = auto()
    AGENT = auto()
    SOURCE = auto()
    OTHER = auto()


class Name(NamedTuple):
    """What a reader knows of a noun phrase."""

    features: frozenset[str] = frozenset()  # the reader's own, which this step only passes on
    is_known: bool = False  # it is something that the reader looks for
    is_vague: bool = False  # it says too little to complete a verb: "take time to rest"
    is_carrier: bool = False  # it only leads to the real object: "a course of"
    is_staff: bool = False  # it is a clinician or a service


Namer = Callable[[Sentence, range], Name]


@dataclass(slots=True, eq=False, repr=False)
class Argument:
    """A noun phrase of a predicate, without its determiners. Its features are:

    subject       it stands before the verb
    first         it is the first subject, or the first argument after the verb
    item          it continues a list, and has the role of the item before it
    resumes       it is such an item after a preposition, so it may belong to an earlier list instead
    before_comma  it was taken into the subject across a comma, so it may be a heading instead
    in_aside      it is in the purpose or the reason
    definite      it has "the", "her" or the like
    pronoun       it is a pronoun
    of_person     it is said of the person before it: "keep the patient warm"
    """

    sentence: Sentence
    words: range
    name: Name
    features: set[str]
    role: Relation = Relation.OBJECT
    link: int | None = None  # its preposition
    carrier: "Argument | None" = None  # the "course" of "a course of steroids"

    @property
    def is_subject(self) -> bool:
        return "subject" in self.features


@dataclass(slots=True, eq=False, repr=False)
class Predicate:
    """In "advised him to continue taking aspirin and iron" the cue is "advised", with two verbs and two arguments.

    `grammar` has the tense, aspect and voice that the clause step gave, or else `imperative` or `fragment` (no verb),
    `after_remark` for a command that follows a statement, and `impersonal` for "it is best to". A coordinated verb
    shares these, the doer and the cues.

    `features` are not shared:

    personal     its own clause names a person as the subject
    to_person    a person is its object
    has          it has a form of "have"
    does         "do" is its main verb
    passive      as in "needs to be removed" and "have the cyst removed"
    done_to      its last verb is a participle
    coordinated  it shares the grammar of the predicate before
    after_aside  it is coordinated with a purpose, so it may be part of that
    reported     it has the force of the clause that reports it
    leads_in     it only leads up to the next clause: "to complete the work-up I ordered", "repeat CT in May showed"
    """

    clause: Clause  # the one that it starts in
    first: int
    stop: int
    grammar: set[str] = field(default_factory=set)
    doer: Doer = Doer.NOBODY
    cues: list[Cue] = field(default_factory=list)  # its forces, denials and verdicts
    verbs: list[int] = field(default_factory=list)  # the chain, without auxiliaries
    verb: Word | None = None  # the last of the chain
    governor: Word | None = None  # the verb that it is an object of: the "avoid" of "avoid stairs and bending"
    arguments: list[Argument] = field(default_factory=list)
    antecedents: list[Argument] = field(default_factory=list)  # what a pronoun or a missing object may stand for
    features: set[str] = field(default_factory=set)
    condition: range | None = None
    aside: int | None = None  # where its purpose or its reason starts
    lead: int | None = None  # where the clauses start that only lead up to it: "in two weeks, ..."

    @property
    def opening(self) -> int:
        return self.first if self.lead is None else self.lead

    @property
    def objects(self) -> list[Argument]:
        return [argument for argument in self.arguments if not argument.is_subject]

    @property
    def is_oblique(self) -> bool:
        """Whether it has no verb, and only phrases after prepositions: "for pain"."""
        is_bare = "fragment" in self.grammar and not self.verbs
        return is_bare and all(argument.role is not Relation.OBJECT for argument in self.objects)

    def marked(self, meanings: Set[str]) -> list[Cue]:
        return [cue for cue in self.cues if cue.means in meanings]

    def verb_is(self, trait: str) -> bool:
        return self.verb is not None and trait in self.verb.traits
