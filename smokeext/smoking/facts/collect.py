"""Turns a note's statements into facts."""

from collections.abc import Sequence

from smokeext.engine.values.types import Calendar
from smokeext.mentions.kinds import ABSTINENCE, STOPS
from smokeext.mentions.types import Found, Statement
from smokeext.smoking.facts.claims import HINT, IMPLIED, INDIRECT, STATED, Reading, read_claim
from smokeext.smoking.facts.corrections import is_form, standings
from smokeext.smoking.facts.figures import add_change, add_rate, add_sequel, add_start, add_total
from smokeext.smoking.facts.quits import is_abstinence, is_instruction
from smokeext.smoking.facts.recorder import Recorder, dated_by
from smokeext.smoking.facts.scope import own_mentions
from smokeext.smoking.facts.stops import add_failure, add_patchy, add_relapse, add_stop
from smokeext.smoking.facts.types import Aside, Facts, Origin, Standing, Step

# These say nothing when denied or merely advised.
_PLAIN_EVENTS = {
    "failed": add_failure,
    "relapse": add_relapse,
    "patchy": add_patchy,
    "total": add_total,
    "rate": add_rate,
    "start": add_start,
    "change": add_change,
}


def collect(statements: Sequence[Statement]) -> Facts:
    facts = Facts()
    standing = standings(statements)
    previous: Found | None = None
    last_position = -9
    for index, (statement, mentions) in enumerate(zip(statements, own_mentions(statements, facts.asides), strict=True)):
        position = statement.passage.block.position
        if mentions or (position - last_position <= 2 and statement.marked("uncertain", "next", "unresolved")):
            reader = _StatementReader(statement, facts)
            for mention in _merged(mentions, statement):
                previous = reader.read(mention, standing.get((index, mention.first), Standing.PLAIN), previous)
            reader.finish(mentions)
            last_position = position if mentions else last_position
    facts.steps.sort(key=lambda step: step.origin.order)
    return facts


def _merged(mentions: list[Found], statement: Statement) -> list[Found]:
    """Folds together the mentions of one quit: "abstinence began in May", "a 5-year break when he stopped"."""
    merged: list[Found] = []
    for mention in mentions:
        last = merged[-1] if merged else None
        if last is None or last.kind not in STOPS:
            merged.append(mention)
            continue
        is_subject = last.segment == mention.segment or (last.in_label and mention.first == statement.passage.body)
        explains_pause = (
            last.kind == "pause" and mention.kind in STOPS and not (last.denied or statement.marked("final"))
        )
        if (is_subject and mention.kind == "start") or (explains_pause and mention.segment - last.segment <= 2):
            merged[-1] = last._replace(links=last.links + mention.links)
        elif is_subject and mention.words == ("ended",) and not last.in_label:
            merged.append(mention._replace(kind="relapse", modifiers={}))
        elif last.kind in ABSTINENCE and last.links and mention.words == ("ending",):
            merged[-1] = last._replace(kind="pause")  # "14 months off, ending in 2019"
        else:
            merged.append(mention)
    return merged


class _StatementReader(Recorder):
    def __init__(self, statement: Statement, facts: Facts) -> None:
        super().__init__(statement, facts)
        passage = statement.passage
        block, as_of = passage.block, passage.source_date
        source = block.source.kind if block.source else "copied" if statement.marked("old") else ""
        if (
            passage.field
            and passage.field.means == "pack_years"
            and any(i.word == "<year>" for i in passage.items[: passage.body])
        ):
            source = source or "dated"
        if source and not block.source:
            as_of = next((item.value for item in passage.items if isinstance(item.value, Calendar)), None)
        # "The old chart says former, but today he smokes."
        turns = (i for i, item in enumerate(passage.items) if item.word in {"but", "however", "whereas", "today"})
        is_prose = (
            source and not passage.body and (block.source is None or block.start <= block.source.marker[0] < block.end)
        )
        self._old_until = (
            next((i for i in turns if any(m.first < i for m in statement.mentions)), len(passage.items))
            if is_prose
            else len(passage.items)
        )
        self._origin = Origin(
            (0, 0), block.position, 0, block.line, block.paragraph, 0, Standing.PLAIN, is_form(statement), source, as_of
        )

    def read(self, mention: Found, standing: Standing, previous: Found | None) -> Found | None:
        """Adds the mention's facts, and returns the mention that a bare figure after it would go on from."""
        start = min([mention.evidence[0], *[link.item.start for link in mention.links]])
        end = max([mention.evidence[1], *[link.item.end for link in mention.links]])
        origin = self._origin._replace(
            span=(start, end), item=mention.first, segment=mention.segment, standing=standing
        )
        if mention.first > self._old_until:
            origin = origin._replace(source="", as_of=None)
        kind = mention.kind
        if standing == Standing.RETRACTED:
            self.facts.asides.append(Aside("smoking_status", "aside.corrected", origin.span))
        elif kind == "sequel":
            add_sequel(self, mention, origin, previous)
            return previous
        elif kind in STOPS:
            add_stop(self, mention, origin)
        elif kind == "start" and mention.has("never"):
            self.claim(Reading("never", IMPLIED, "status.never"), origin)
        elif kind == "failed" and previous and previous.kind not in STOPS and mention.words[0].startswith("last"):
            # "That lasted 25 years", said of the smoking.
            self.extent(mention.links, origin)
        elif kind not in _PLAIN_EVENTS:
            self._use(mention, origin)
        elif not (mention.denied or mention.has("advice")):
            _PLAIN_EVENTS[kind](self, mention, origin)
        return mention

    def finish(self, mentions: list[Found]) -> None:
        statement, facts = self.statement, self.facts
        facts.unread += [(item.start, item.end) for item in statement.unread]
        settled = {
            mention.segment
            for mention in mentions
            if mention.kind in STOPS or (mention.denied and not mention.has("on_record"))
        }
        doubts = {"uncertain", "on_record"} if statement.marked("negated") else {"uncertain"}
        doubted = {marker.segment for marker in statement.markers if marker.means in doubts}
        for marker in statement.markers:
            if marker.means in {"next", "another"}:
                origin = self._origin._replace(span=marker.span, item=marker.first, segment=marker.segment)
                facts.steps.append(Step(marker.means, origin))
            elif marker.means == "unresolved":
                self.claim(Reading("disputed", HINT, "status.contradiction"), self._origin._replace(span=marker.span))
            elif marker.means == "same_rate":
                self._repeat_rate(self._origin._replace(span=marker.span, item=marker.first, segment=marker.segment))
            elif marker.means == "since" and marker.segment not in settled:
                is_doubted = not doubted.isdisjoint(range(marker.segment - 1, marker.segment + 3))
                # "Since 1980, amount unknown" is not about the time after a total, unless that total is an old one.
                follows_total = statement.word(marker.first + 1) != "<time>" or any(
                    total.origin.source for total in facts.totals
                )
                if is_doubted and follows_total:
                    facts.unknown_since.append(self._origin._replace(span=marker.span, item=marker.first))

    def _repeat_rate(self, origin: Origin) -> None:
        """Gives a relapse "at the same rate" the rate before it, unless it spells the rate out as well."""
        facts = self.facts
        rates = [step for step in facts.steps if step.kind == "rate"]
        if rates and facts.relapses and rates[-1].origin.order < facts.relapses[-1].origin.order <= origin.order:
            facts.steps.append(rates[-1]._replace(origin=origin, tense=""))

    def _use(self, mention: Found, origin: Origin) -> None:
        links = mention.links
        denies = (mention.denied or mention.kind == "nonsmoker") and not mention.has("uncertain", "advice", "on_record")
        if denies and is_instruction(mention, self.statement):
            self.claim(INDIRECT, origin)
            return
        if denies and is_abstinence(mention, self.statement):
            self.quit(mention, links, origin)
            return
        reading = read_claim(mention, self.statement)
        status = reading.status if reading else ""
        if reading:
            self.claim(
                reading,
                dated_by(origin, links, {"as of", "in"}) if status == "current" else origin,
                says_now=mention.has("current"),
            )
            if status in {"former", "past"} and not (mention.in_label and status == "past"):
                self.tense = "past"
            elif status == "current":
                self.tense = "present" if reading.strength == STATED or mention.has("perfect") else ""
        if status == "former" and mention.kind != "smoked":
            # "Ex-smoker since 2018", "former smoker (2018)".
            ties = {"since", "", "in"} if mention.kind in {"smoker", "habit"} or mention.answered else {"since"}
            if dated := [link for link in links if link.word in ties and link.item.word == "<time>"]:
                self.quit(mention, [link._replace(word="since") for link in dated], origin)
                links = tuple(link for link in links if link not in dated)
            elif "been" in map(self.statement.word, range(mention.first - 3, mention.first)) and links:
                self.quit(mention, links, origin)  # "has been an ex-smoker for 14 years"
                links = ()
        if not (mention.denied or mention.has("advice") or mention.kind in {"nonsmoker", "experiment", "medicine"}):
            self.extent(links, origin)
        if (
            reading is INDIRECT
            and mention.kind == "cigarette"
            and not mention.has("advice")
            and len(self.statement.mentions) == 1
            and not self.statement.passage.field
        ):
            self.facts.unread_mentions.append(origin.span)
