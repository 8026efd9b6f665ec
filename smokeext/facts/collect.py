"""Turns a note's statements into facts."""

from collections.abc import Sequence

from smokeext.facts.claims import (
    HINT,
    IMPLIED,
    INDIRECT,
    NOT_YET_QUIT,
    PAST_HINT,
    PAST_USE,
    STATED,
    Reading,
    read_claim,
)
from smokeext.facts.corrections import is_form, standings
from smokeext.facts.periods import extent_steps, is_lifelong_rate, rate_tense
from smokeext.facts.quits import (
    has_happened,
    is_abstinence,
    is_instruction,
    is_plain_abstinence,
    read_quit,
    read_relapse,
    time_of,
)
from smokeext.facts.scope import own_mentions
from smokeext.facts.types import Aside, Claim, Facts, Origin, Standing, Step, Told, Total
from smokeext.mentions.kinds import ABSTINENCE, QUITS
from smokeext.mentions.types import Found, Link, Statement
from smokeext.values.types import Amount, Calendar, Duration, Quantity

_STOPS = QUITS | ABSTINENCE | {"pause"}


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
        if last is None or last.kind not in _STOPS:
            merged.append(mention)
            continue
        is_subject = last.segment == mention.segment or (last.in_label and mention.first == statement.passage.body)
        explains_pause = (
            last.kind == "pause" and mention.kind in _STOPS and not (last.denied or statement.marked("final"))
        )
        if (is_subject and mention.kind == "start") or (explains_pause and mention.segment - last.segment <= 2):
            merged[-1] = last._replace(links=last.links + mention.links)
        elif is_subject and mention.words == ("ended",) and not last.in_label:
            merged.append(mention._replace(kind="relapse", modifiers={}))
        else:
            merged.append(mention)
    return merged


class _StatementReader:
    def __init__(self, statement: Statement, facts: Facts) -> None:
        self._statement, self._facts = statement, facts
        self._tense = ""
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
            self._facts.asides.append(Aside("smoking_status", "aside.corrected", origin.span))
        elif kind == "sequel":
            self._sequel(mention, origin, previous)
            return previous
        elif kind in _STOPS:
            self._stop(mention, origin)
        elif kind == "start" and mention.has("never"):
            self._claim(Reading("never", IMPLIED, "status.never"), origin)
        elif kind == "failed" and previous and previous.kind not in _STOPS and mention.words[0].startswith("last"):
            # "That lasted 25 years", said of the smoking.
            self._extent(mention.links, origin)
        elif kind not in _PLAIN_EVENTS:
            self._use(mention, origin)
        elif not (mention.denied or mention.has("advice")):
            _PLAIN_EVENTS[kind](self, mention, origin)
        return mention

    def finish(self, mentions: list[Found]) -> None:
        statement, facts = self._statement, self._facts
        facts.unread += [(item.start, item.end) for item in statement.unread]
        settled = {
            mention.segment
            for mention in mentions
            if mention.kind in _STOPS or (mention.denied and not mention.has("on_record"))
        }
        doubts = {"uncertain", "on_record"} if statement.marked("negated") else {"uncertain"}
        doubted = {marker.segment for marker in statement.markers if marker.means in doubts}
        for marker in statement.markers:
            if marker.means in {"next", "another"}:
                origin = self._origin._replace(span=marker.span, item=marker.first, segment=marker.segment)
                facts.steps.append(Step(marker.means, origin))
            elif marker.means == "unresolved":
                self._claim(Reading("disputed", HINT, "status.contradiction"), self._origin._replace(span=marker.span))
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
        facts = self._facts
        rates = [step for step in facts.steps if step.kind == "rate"]
        if rates and facts.relapses and rates[-1].origin.order < facts.relapses[-1].origin.order <= origin.order:
            facts.steps.append(rates[-1]._replace(origin=origin, tense=""))

    def _claim(self, reading: Reading, origin: Origin, *, says_now: bool = False) -> None:
        self._facts.claims.append(
            Claim(reading.status, reading.strength, reading.rule, origin, reading.shows_use, says_now)
        )

    def _quit(self, mention: Found, links: Sequence[Link], origin: Origin) -> None:
        self._facts.quits.append(read_quit(mention, links, self._statement, origin))
        self._tense = "past"

    def _use(self, mention: Found, origin: Origin) -> None:
        links = mention.links
        denies = (mention.denied or mention.kind == "nonsmoker") and not mention.has("uncertain", "advice", "on_record")
        if denies and is_instruction(mention, self._statement):
            self._claim(INDIRECT, origin)
            return
        if denies and is_abstinence(mention, self._statement):
            self._quit(mention, links, origin)
            return
        reading = read_claim(mention, self._statement)
        status = reading.status if reading else ""
        if reading:
            self._claim(
                reading,
                _dated(origin, links, {"as of", "in"}) if status == "current" else origin,
                says_now=mention.has("current"),
            )
            if status in {"former", "past"} and not (mention.in_label and status == "past"):
                self._tense = "past"
            elif status == "current":
                self._tense = "present" if reading.strength == STATED or mention.has("perfect") else ""
        if status == "former" and mention.kind != "smoked":
            # "Ex-smoker since 2018", "former smoker (2018)".
            ties = {"since", "", "in"} if mention.kind in {"smoker", "habit"} or mention.answered else {"since"}
            if dated := [link for link in links if link.word in ties and link.item.word == "<time>"]:
                self._quit(mention, [link._replace(word="since") for link in dated], origin)
                links = tuple(link for link in links if link not in dated)
            elif "been" in map(self._statement.word, range(mention.first - 3, mention.first)) and links:
                self._quit(mention, links, origin)  # "has been an ex-smoker for 14 years"
                links = ()
        if not (mention.denied or mention.has("advice") or mention.kind in {"nonsmoker", "experiment", "medicine"}):
            self._extent(links, origin)
        if (
            reading is INDIRECT
            and mention.kind == "cigarette"
            and not mention.has("advice")
            and len(self._statement.mentions) == 1
            and not self._statement.passage.field
        ):
            self._facts.unread_mentions.append(origin.span)

    def _extent(self, links: Sequence[Link], origin: Origin, *, starts: bool = False) -> None:
        for link in links:
            steps = list(extent_steps([link], origin, starts=starts))
            self._facts.steps += steps
            if not (steps or origin.source) and (time := time_of(link.item.value)):
                self._facts.loose_times.append((Told(time, (link.item.start, link.item.end)), origin))

    def _stop(self, mention: Found, origin: Origin) -> None:
        links, is_quit = mention.links, mention.kind in QUITS
        is_blank = mention.in_label and not (links or mention.answered)
        is_dated = any(link.item.word == "<time>" and link.word in {"in", "on", "since"} for link in links)
        is_advice = mention.has("advice") and not (is_dated and self._statement.word(mention.first - 1) != "to")
        if mention.has("intent") and not (mention.has("attempt") and links):
            self._facts.asides += [Aside("quit_date", "aside.planned_quit", origin.span)] * bool(links)
            if is_quit:
                self._claim(INDIRECT if is_blank or mention.has("advice") else NOT_YET_QUIT, origin)
        elif mention.denied:
            if mention.kind in {"quit", "stop"} and not (mention.in_label or mention.has("on_record")):
                self._claim(NOT_YET_QUIT, origin)
        elif (
            mention.kind in ABSTINENCE
            and mention.has("lifetime")
            and not (links or is_advice or self._statement.marked("since"))
        ):
            self._claim(Reading("never", IMPLIED, "status.never"), origin)
        elif is_plain_abstinence(mention, self._statement) and not (is_advice or self._facts.relapses):
            self._claim(Reading("not_current", IMPLIED, "status.present_denial"), origin)
        elif is_advice or not has_happened(mention, self._statement):
            if is_quit and not is_blank:
                self._claim(INDIRECT, origin)
        elif not mention.has("uncertain") or self._statement.marked("measure", segment=mention.segment):
            # In "quit after 30 years" and "quit in 2010, 30 years" the years are the smoking's.
            of_smoking = [
                link
                for link in links
                if isinstance(link.item.value, Duration)
                and is_quit
                and (
                    link.word == "after"
                    or (mention.words == ("ended",) and not link.word)
                    or not (link.word or mention.in_label or link.segment == mention.segment)
                )
            ]
            self._facts.steps += extent_steps(of_smoking, origin._replace(item=origin.item - 1))
            self._quit(mention, [link for link in links if link not in of_smoking], origin)

    def _failed(self, mention: Found, origin: Origin) -> None:
        quits = self._facts.quits
        if until := [link._replace(word="") for link in mention.links if link.word == "until"]:
            self._relapse(mention._replace(links=tuple(until)), origin)
            return
        is_own_attempt = mention.has("attempt") or any(
            link.item.word == "<time>" and link.word in {"in", ""} for link in mention.links
        )
        if is_own_attempt or mention.in_label or self._statement.word(mention.first - 1) == "has":
            return
        if quits and quits[-1].origin.shortly_before(origin, 2) and not quits[-1].is_final:
            length = next((link.item.value for link in mention.links if isinstance(link.item.value, Duration)), None)
            quits[-1] = quits[-1]._replace(ended=True, length=quits[-1].length or length)

    def _relapse(self, mention: Found, origin: Origin) -> None:
        if mention.has("intent") or (mention.in_label and not (mention.links or mention.answered)):
            return
        relapse = read_relapse(mention, self._statement, origin)
        self._facts.relapses.append(relapse)
        self._facts.steps.append(Step("next", origin, is_resumed=True))
        self._tense = "present" if mention.has("current", "present") or mention.words[0] in {"now", "is"} else ""
        links = [
            link
            for link in mention.links
            if link.word not in {"after", "within"} and (relapse.time or link.item.word != "<time>")
        ]
        self._facts.steps += extent_steps(links, origin, starts=True)

    def _patchy(self, mention: Found, origin: Origin) -> None:
        self._facts.patchy.append(origin)

    def _total(self, mention: Found, origin: Origin) -> None:
        amount = self._quantity(mention).amount
        if amount and amount.high == 0:
            self._claim(Reading("never", HINT, "status.never"), origin)
        elif amount:
            origin = _dated(origin, [*mention.links, *self._leading_time(mention)], {"as of", "in", "by", "until"})
            others = self._statement.mentions
            goes_on = any(other.kind in {"relapse", "failed", "smokes"} or other.has("current") for other in others)
            is_to_date = goes_on or self._statement.marked("lifetime", "current")
            at_quit = any(other.kind in QUITS and other.links for other in others) and not is_to_date
            self._facts.totals.append(Total(amount, origin, at_quit))
            is_remote = mention.has("former") and not goes_on
            self._claim(
                Reading("former", IMPLIED, "status.former")
                if is_remote
                else PAST_USE._replace(shows_use=amount.low > 0),
                origin,
            )

    def _leading_time(self, mention: Found) -> list[Link]:
        """The free time in "an examination in 2014 put her at 11 pack-years"."""
        statement = self._statement
        linked = {link.item for other in statement.mentions for link in other.links}
        for index in range(mention.first - 1, max(0, mention.first - 6), -1):
            item = statement.passage.items[index]
            if item.word == "<time>" and item not in linked:
                return [Link(item, statement.word(index - 1), mention.segment)]
            if not item.word.isalpha() or item.word in {"and", "with"}:
                break
        return []

    def _rate(self, mention: Found, origin: Origin) -> None:
        amount = self._quantity(mention).amount
        aims = [other for other in self._statement.mentions if other.kind == "change" and other.has("intent", "advice")]
        if self._statement.label_says("intent") or any(0 <= mention.first - aim.end <= 1 for aim in aims):
            return
        if amount and amount.high == 0:
            self._claim(Reading("not_current", IMPLIED, "status.present_denial"), origin)
            return
        tense = rate_tense(mention, self._statement, self._tense)
        is_average = is_lifelong_rate(mention, self._statement)
        self._facts.steps.append(
            Step("rate", origin._replace(span=mention.span), amount, tense=tense, is_average=is_average)
        )
        self._facts.steps += extent_steps(mention.links, origin)
        says_now = tense == "present" and mention.has("current")
        is_stated = says_now or (tense == "present" and mention.has("uses"))
        current = Reading("current", STATED if is_stated else IMPLIED, "status.current_rate", shows_use=True)
        self._claim(PAST_USE if tense == "past" else current, origin, says_now=says_now)

    def _start(self, mention: Found, origin: Origin) -> None:
        if mention.links and not mention.has("intent"):
            self._claim(PAST_HINT, origin)
            self._facts.steps += extent_steps(mention.links, origin, starts=True)

    def _change(self, mention: Found, origin: Origin) -> None:
        if mention.has("intent", "attempt"):
            self._claim(NOT_YET_QUIT, origin)
            return
        self._facts.steps.append(Step("next", origin, is_change=True))
        self._facts.steps += extent_steps(mention.links, origin, starts=True)
        if mention.has("present", "current") or (self._tense != "past" and mention.words[0] in {"cutting", "down"}):
            self._claim(Reading("current", IMPLIED if self._tense == "past" else HINT, "status.cutting_down"), origin)
            self._tense = ""

    def _sequel(self, mention: Found, origin: Origin, previous: Found | None) -> None:
        """A figure alone in its sentence goes on from the last mention, or puts it right."""
        quits, value = self._facts.quits, mention.links[0].item.value
        if previous is None:
            return
        if isinstance(value, Amount):
            if previous.kind == "total" and origin.standing == Standing.CORRECTED:
                self._facts.totals.append(Total(value, origin, at_quit=False))
        elif previous.kind in QUITS and origin.standing == Standing.CORRECTED and not isinstance(value, Duration):
            self._quit(previous, mention.links, origin)
        elif previous.kind in _STOPS and quits and quits[-1].origin.shortly_before(origin, 2) and not quits[-1].times:
            told = read_quit(previous, mention.links, self._statement, origin)
            quits[-1] = quits[-1]._replace(times=told.times, length=quits[-1].length or told.length)
        elif previous.denied or previous.has("ended", "former"):
            self._extent([link for link in mention.links if link.item.word == "<time>" or not previous.denied], origin)
        else:
            self._extent(mention.links, origin, starts=previous.kind == "start" and previous.links == ())

    def _quantity(self, mention: Found) -> Quantity:
        quantity = self._statement.passage.items[mention.first].value
        assert isinstance(quantity, Quantity)
        return quantity


# These say nothing when denied or merely advised.
_PLAIN_EVENTS = {
    "failed": _StatementReader._failed,
    "relapse": _StatementReader._relapse,
    "patchy": _StatementReader._patchy,
    "total": _StatementReader._total,
    "rate": _StatementReader._rate,
    "start": _StatementReader._start,
    "change": _StatementReader._change,
}


def _dated(origin: Origin, links: Sequence[Link], ties: set[str]) -> Origin:
    """The origin, marked as true at a date if a link says so: "smoking in 2011", "30 pack-years as of 2015"."""
    as_of = next(
        (link.item.value for link in links if link.word in ties and isinstance(link.item.value, Calendar)), None
    )
    return origin._replace(source="dated", as_of=as_of) if as_of else origin
