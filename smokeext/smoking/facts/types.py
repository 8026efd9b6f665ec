"""What the facts step hands on: facts about the patient's cigarettes, each with its words and its source."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.syntax import Sentence
from smokeext.engine.values.types import Amount, Between, Calendar, Duration, Time
from smokeext.smoking.facts.said import Said


class Strength(IntEnum):
    HINT = 1  # "wants to quit"
    IMPLIED = 2  # "1 ppd"
    STATED = 3  # "smokes"


class Standing(IntEnum):
    """How the note's corrections affect a fact. A higher standing wins."""

    RETRACTED = 0
    SUSPECT = 1  # a chart entry, in a note that calls some entry wrong
    PLAIN = 2
    CORRECTED = 3


class Origin(NamedTuple):
    span: Span
    position: int  # of the block
    item: int  # the index of its first word within the block
    line: int
    paragraph: int
    segment: int  # the number of its clause
    standing: Standing
    is_form: bool
    source: str  # copied, dated or empty
    as_of: Calendar | None

    @property
    def order(self) -> tuple[int, int]:
        return self.position, self.item

    def shortly_before(self, other: "Origin", blocks: int) -> bool:
        is_near = other.position - self.position <= blocks and other.paragraph - self.paragraph <= (
            other.position - self.position == 1
        )
        return self.order < other.order and is_near


class Claim(NamedTuple):
    status: str  # current, former, never, not_current, past, experiment, stated_unknown, unassessed, disputed, indirect
    strength: Strength
    rule: str
    origin: Origin
    shows_use: bool = False  # it cannot be true of a never-smoker
    says_now: bool = False


class Told(NamedTuple):
    """A time, and the words that tell it."""

    time: Time
    span: Span


class Quit(NamedTuple):
    origin: Origin
    rule: str
    strength: Strength
    times: tuple[Told, ...] = ()
    length: Duration | None = None  # of the abstinence
    stretch: Between | None = None  # "from 1990 to 1995"
    ended: bool = False  # the note itself says that it did not last
    is_attempt: bool = False
    is_final: bool = False
    is_earlier: bool = False
    is_included: bool = False  # the break lies within the stated years of smoking, and must be subtracted
    is_reported: bool = False  # a verb says that it happened, which a bare "quit date" does not
    is_kept_up: bool = False  # "and has had none since"
    shows_use: bool = True


class Relapse(NamedTuple):
    origin: Origin
    time: Time | None
    after: Duration | None  # how long the quit had held
    is_earlier: bool  # "quit again after a relapse"


class Step(NamedTuple):
    """One part of a smoking period, or the word that divides two periods."""

    kind: str  # rate, length, start, end, next or another
    origin: Origin
    amount: Amount | None = None  # packs a day, or years; None where the note is vague
    time: Time | None = None
    tense: str = ""  # past or present
    is_average: bool = False
    is_partial: bool = False  # a rate for only some of the years, such as the peak
    is_resumed: bool = False
    is_change: bool = False


class Total(NamedTuple):
    amount: Amount
    origin: Origin
    at_quit: bool  # it is given as the total at the time of a quit


class Aside(NamedTuple):
    """Something that was read and not used."""

    topic: str
    rule: str
    span: Span
    detail: str = ""


class Ground(NamedTuple):
    """The frame that a fact came from, and the rule that made it a fact. Used for derivations."""

    span: Span
    rule: str
    said: Said
    sentence: Sentence


class Doubt(NamedTuple):
    """Words that no rule knows, and that could overturn what was assumed."""

    flag: str
    span: Span
    fact: Span | None  # the fact that rests on the assumption; None where the words were set aside


@dataclass(slots=True)
class Facts:
    claims: list[Claim] = field(default_factory=list)
    quits: list[Quit] = field(default_factory=list)
    relapses: list[Relapse] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    unknown_since: list[Origin] = field(default_factory=list)  # "use since then is unknown"
    patchy: list[Origin] = field(default_factory=list)  # "on and off"
    # Times near smoking whose meaning is not known.
    loose_times: list[tuple[Told, Origin]] = field(default_factory=list)
    unread_mentions: list[Span] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)
    unread: list[Span] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    grounds: list[Ground] = field(default_factory=list)
