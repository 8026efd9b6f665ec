"""A force, a chain of verbs, and the things that they govern."""

from dataclasses import dataclass, field

from smokeext.engine.syntax import Clause, Cue
from smokeext.intents.things import Thing


@dataclass(slots=True, eq=False, repr=False)
class Predicate:
    """In "advised him to continue taking aspirin and iron", the force is advice, with two verbs and two things."""

    clause: Clause  # the one that it starts in
    first: int
    stop: int
    stance: set[str]  # its forces, tense and subject, which a verb coordinated with it shares
    cues: list[Cue] = field(default_factory=list)
    verbs: list[int] = field(default_factory=list)
    deeds: list[str] = field(default_factory=list)  # the meaning of each verb
    things: list[Thing] = field(default_factory=list)
    features: set[str] = field(default_factory=set)  # those that it does not share
    condition: range | None = None
    aside: int | None = None  # where its purpose or its reason starts

    @property
    def objects(self) -> list[Thing]:
        return [thing for thing in self.things if "subject" not in thing.features]

    @property
    def deed(self) -> str:
        return self.deeds[-1] if self.deeds else "no_deed"
