"""Adds the facts of one statement to those of the note."""

from collections.abc import Sequence

from smokeext.engine.values.types import Calendar
from smokeext.mentions.types import Found, Link, Statement
from smokeext.smoking.facts.claims import Reading
from smokeext.smoking.facts.periods import extent_steps
from smokeext.smoking.facts.quits import read_quit, time_of
from smokeext.smoking.facts.types import Claim, Facts, Origin, Told


class Recorder:
    def __init__(self, statement: Statement, facts: Facts) -> None:
        self.statement, self.facts = statement, facts
        self.tense = ""  # that of the sentence so far: past, present or empty

    def claim(self, reading: Reading, origin: Origin, *, says_now: bool = False) -> None:
        self.facts.claims.append(
            Claim(reading.status, reading.strength, reading.rule, origin, reading.shows_use, says_now)
        )

    def quit(self, mention: Found, links: Sequence[Link], origin: Origin) -> None:
        self.facts.quits.append(read_quit(mention, links, self.statement, origin))
        self.tense = "past"

    def extent(self, links: Sequence[Link], origin: Origin, *, starts: bool = False) -> None:
        for link in links:
            steps = list(extent_steps([link], origin, starts=starts))
            self.facts.steps += steps
            if not (steps or origin.source) and (time := time_of(link.item.value)):
                self.facts.loose_times.append((Told(time, (link.item.start, link.item.end)), origin))


def dated_by(origin: Origin, links: Sequence[Link], ties: set[str]) -> Origin:
    """The origin, marked as true at a date if a link says so: "smoking in 2011", "30 pack-years as of 2015"."""
    as_of = next(
        (link.item.value for link in links if link.word in ties and isinstance(link.item.value, Calendar)), None
    )
    return origin._replace(source="dated", as_of=as_of) if as_of else origin
