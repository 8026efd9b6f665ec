"""Turns a note's statements into facts."""

from collections.abc import Sequence

from smokeext.facts.claims import HINT, IMPLIED, STATED, Reading, read_claim
from smokeext.facts.corrections import is_form, standings
from smokeext.facts.quits import has_happened, read_quit, read_relapse, time_of, word_before
from smokeext.facts.scope import own_mentions
from smokeext.facts.types import Aside, Claim, Facts, Origin, Standing, Step, Total
from smokeext.mentions.kinds import ABSTINENCE, QUITS
from smokeext.mentions.types import Found, Link, Statement
from smokeext.values.types import NOW, Between, Calendar, Duration, Quantity

_STOPS = QUITS | ABSTINENCE | {"pause"}


def collect(statements: Sequence[Statement]) -> Facts:
    facts = Facts()
    standing = standings(statements)
    previous: Found | None = None
    for index, (statement, mentions) in enumerate(zip(statements, own_mentions(statements, facts.asides), strict=True)):
        if mentions or (previous and statement.plain):
            reader = _StatementReader(statement, facts)
            previous = reader.read(
                mentions, {m.first: standing.get((index, m.first), Standing.PLAIN) for m in mentions}, previous
            )
            facts.unread += [(item.start, item.end) for item in statement.unread if mentions]
    facts.steps.sort(key=lambda step: step.origin.order)
    return facts


class _StatementReader:
    def __init__(self, statement: Statement, facts: Facts) -> None:
        self._statement, self._facts = statement, facts
        self._items, self._block = statement.passage.items, statement.passage.block
        self._tense = ""
        self._source = self._block.source.kind if self._block.source else "copied" if statement.marked("old") else ""
        self._as_of = statement.passage.source_date
        if self._source and self._as_of is None and not self._block.source:
            self._as_of = next((item.value for item in self._items if isinstance(item.value, Calendar)), None)

    def read(self, mentions: list[Found], standing: dict[int, Standing], previous: Found | None) -> Found | None:
        """Adds the statement's facts, and returns its last mention, which a bare figure in the next may go on from."""
        for marker in self._statement.markers:
            if marker.means in {"next", "another"}:
                self._facts.steps.append(Step(marker.means, self._origin(marker.span, marker.first, marker.segment)))
        for mention, links in _merged(mentions, self._statement):
            spans = [mention.evidence, *[(link.item.start, link.item.end) for link in links]]
            span = min(start for start, _ in spans), max(end for _, end in spans)
            origin = self._origin(span, mention.first, mention.segment, standing[mention.first])
            if origin.standing == Standing.RETRACTED:
                self._facts.asides.append(Aside("smoking_status", "aside.corrected", span))
            elif mention.kind == "sequel":
                self._sequel(mention, links, origin, previous)
            else:
                self._mention(mention, links, origin)
                previous = mention
        return previous

    def _origin(self, span: tuple[int, int], index: int, segment: int, standing: Standing = Standing.PLAIN) -> Origin:
        block = self._block
        form = is_form(self._statement)
        return Origin(
            span, block.position, index, block.line, block.paragraph, segment, standing, form, self._source, self._as_of
        )

    def _claim(self, reading: Reading, origin: Origin, *, says_now: bool = False) -> None:
        self._facts.claims.append(
            Claim(reading.status, reading.strength, reading.rule, origin, reading.shows_use, says_now)
        )

    def _mention(self, mention: Found, links: list[Link], origin: Origin) -> None:
        kind, modifiers = mention.kind, mention.modifiers
        denied = "negated" in modifiers or "never" in modifiers
        if "uncertain" in modifiers and kind not in _STOPS and self._says_since(mention):
            self._facts.unknown_since.append(origin)
        if kind in _STOPS:
            self._stop(mention, links, origin, denied=denied)
        elif kind in {"relapse", "failed"}:
            if not (
                denied
                or modifiers.keys() & {"intent", "advice"}
                or (mention.in_label and not (links or mention.answered))
            ):
                self._relapse(mention, links, origin)
        elif kind == "patchy":
            self._facts.patchy.append(origin)
        elif kind in {"rate", "total"}:
            if not (denied or "advice" in modifiers):
                self._measure(mention, links, origin)
        elif kind in {"start", "change"}:
            if not (denied or "advice" in modifiers):
                self._start_or_change(mention, links, origin)
        else:
            self._use(mention, links, origin, denied=denied)

    def _says_since(self, mention: Found) -> bool:
        return any(m.means == "since" and 0 <= m.segment - mention.segment <= 1 for m in self._statement.markers)

    def _use(self, mention: Found, links: list[Link], origin: Origin, *, denied: bool) -> None:
        modifiers = mention.modifiers
        is_open = not modifiers.keys() & {"uncertain", "advice"}
        if is_open and (denied or mention.kind == "nonsmoker") and self._is_abstinence(mention, links):
            self._facts.quits.append(read_quit(mention, links, self._statement, origin))
            self._tense = "past"
            return
        reading = read_claim(mention, self._statement)
        if (
            reading
            and reading.status == "current"
            and any(
                link.word == "as of" or (link.word == "in" and isinstance(link.item.value, Calendar)) for link in links
            )
        ):
            origin = origin._replace(
                source="dated",
                as_of=next((link.item.value for link in links if isinstance(link.item.value, Calendar)), None),
            )
        if reading:
            self._claim(reading, origin, says_now="current" in modifiers)
            if reading.status in {"current", "former", "past"} and not (mention.in_label and reading.status == "past"):
                self._tense = (
                    "past"
                    if reading.status != "current"
                    else "present"
                    if reading.strength == STATED or "perfect" in modifiers
                    else ""
                )
        if reading and reading.status == "former" and mention.kind != "smoked":
            dated = [
                link
                for link in links
                if link.word == "since"
                or (link.item.word == "<time>" and link.word in {"", "in"} and mention.kind == "smoker")
            ]
            if dated:
                self._facts.quits.append(read_quit(mention, dated, self._statement, origin))
                links = [link for link in links if link not in dated]
        if not denied and "advice" not in modifiers and mention.kind not in {"nonsmoker", "experiment", "medicine"}:
            self._extent(links, origin)

    def _is_abstinence(self, mention: Found, links: list[Link]) -> bool:
        """ "No cigarettes since 2010" tells of a quit; "none in the past 30 days" does not."""
        if mention.in_label and self._block.is_question:
            return False
        for link in links:
            value = link.item.value
            if isinstance(value, Duration):
                if (
                    link.word in {"for", "in"}
                    and not (value.up_to_now and link.word == "in")
                    and "never" not in mention.modifiers
                ):
                    return True
            elif link.word in {"since", "after", "from"}:
                return True
        following = [item.word for item in self._items[mention.end : mention.end + 4]]
        return "since" in following and "," not in following[: following.index("since")]

    def _stop(self, mention: Found, links: list[Link], origin: Origin, *, denied: bool) -> None:
        modifiers, facts = mention.modifiers, self._facts
        is_blank = mention.in_label and not (links or mention.answered)
        if "intent" in modifiers and not ("attempt" in modifiers and links):
            if links:
                facts.asides.append(Aside("quit_date", "aside.planned_quit", origin.span))
            if not is_blank and mention.kind in QUITS and "advice" not in modifiers:
                self._claim(Reading("current", HINT, "status.not_yet_quit"), origin)
            elif mention.kind in QUITS:
                self._claim(Reading("indirect", HINT, "status.indirect"), origin)
            return
        if denied:
            if mention.kind in {"quit", "stop"} and not mention.in_label:
                self._claim(Reading("current", HINT, "status.not_yet_quit"), origin)
            return
        is_dated = (
            any(link.item.word == "<time>" and link.word in {"in", "on", "since"} for link in links)
            and word_before(mention, self._items) != "to"
        )
        if "advice" in modifiers and not is_dated or not has_happened(mention, self._statement):
            if mention.kind in QUITS and not is_blank:
                self._claim(Reading("indirect", HINT, "status.indirect"), origin)
            return
        if "uncertain" in modifiers and not any(m.means == "measure" for m in self._statement.markers):
            return
        told_as_smoking = [
            link
            for link in links
            if isinstance(link.item.value, Duration)
            and (
                link.word == "after"
                or (
                    not link.word
                    and link.segment != mention.segment
                    and mention.kind in {"quit", "stop"}
                    and not mention.in_label
                )
            )
        ]
        self._extent([link._replace(word="for") for link in told_as_smoking], origin._replace(index=origin.index - 1))
        facts.quits.append(
            read_quit(mention, [link for link in links if link not in told_as_smoking], self._statement, origin)
        )
        self._tense = "past"

    def _relapse(self, mention: Found, links: list[Link], origin: Origin) -> None:
        facts = self._facts
        if mention.kind == "failed":
            if facts.quits and facts.quits[-1].origin.shortly_before(origin, 2) and not facts.quits[-1].is_final:
                length = next((link.item.value for link in links if isinstance(link.item.value, Duration)), None)
                if self._items[mention.first - 1].word != "has":
                    facts.quits[-1] = facts.quits[-1]._replace(ended=True, length=facts.quits[-1].length or length)
            return
        facts.relapses.append(read_relapse(mention, links, self._statement, origin))
        facts.steps.append(Step("next", origin, is_resumed=True))
        self._tense = (
            "present"
            if mention.modifiers.keys() & {"current", "present"} or self._items[mention.first].word in {"now", "is"}
            else ""
        )
        self._extent([link for link in links if link.word not in {"after", "within"}], origin, starts=True)

    def _measure(self, mention: Found, links: list[Link], origin: Origin) -> None:
        quantity = self._items[mention.first].value
        assert isinstance(quantity, Quantity)
        amount, modifiers = quantity.amount, mention.modifiers
        is_zero = amount is not None and amount.high == 0
        if mention.kind == "total":
            if amount and is_zero:
                self._claim(Reading("never", HINT, "status.never"), origin)
            elif amount:
                if dated := next(
                    (
                        link.item.value
                        for link in links
                        if isinstance(link.item.value, Calendar) and link.word in {"as of", "in", "by", "until"}
                    ),
                    None,
                ):
                    origin = origin._replace(source="dated", as_of=dated)
                self._facts.totals.append(Total(amount, origin, at_quit=self._is_total_at_quit()))
                self._claim(Reading("past", IMPLIED, "status.past_use", shows_use=amount.low > 0), origin)
            return
        if is_zero:
            self._claim(Reading("not_current", IMPLIED, "status.present_denial"), origin)
            return
        tense = self._rate_tense(mention, links)
        is_average = any(
            m.means == "average"
            and (m.segment == mention.segment or m.first < self._statement.passage.body or m.first == mention.end + 1)
            for m in self._statement.markers
        )
        self._facts.steps.append(
            Step(
                "rate",
                origin._replace(span=(self._items[mention.first].start, mention.span[1])),
                amount,
                tense=tense,
                is_average=is_average,
            )
        )
        self._extent(links, origin)
        says_now = "current" in modifiers and tense == "present"
        if tense == "past":
            self._claim(Reading("past", IMPLIED, "status.past_use", shows_use=True), origin)
        else:
            self._claim(
                Reading("current", STATED if says_now else IMPLIED, "status.current_rate", shows_use=True),
                origin,
                says_now=says_now,
            )

    def _is_total_at_quit(self) -> bool:
        mentions = self._statement.mentions
        goes_on = any(m.kind in {"relapse", "failed", "smokes"} or "current" in m.modifiers for m in mentions)
        is_lifetime = not {"lifelong", "today", "date"}.isdisjoint(item.word for item in self._items)
        return (
            any(m.kind in {"quit", "stop", "quitting"} and m.links for m in mentions)
            and not goes_on
            and not is_lifetime
        )

    def _rate_tense(self, mention: Found, links: list[Link]) -> str:
        modifiers = mention.modifiers
        values = [link.item.value for link in links]
        if any(link.word == "until" for link in links) or any(isinstance(v, Between) and v.last != NOW for v in values):
            return "past"
        label = {item.word for item in self._items[: self._statement.passage.body]}
        if "current" in modifiers and "past" not in modifiers or ("current" in label or "present" in label):
            return "present"
        if any(isinstance(value, Duration) and value.up_to_now or isinstance(value, Between) for value in values):
            return "present"
        if modifiers.keys() & {"past", "prior", "former", "history"} or not label.isdisjoint(
            {"before", "prior", "previous", "earlier", "former", "ever", "did"}
        ):
            return "past"
        return self._tense

    def _start_or_change(self, mention: Found, links: list[Link], origin: Origin) -> None:
        if mention.kind == "change":
            if "intent" in mention.modifiers or "attempt" in mention.modifiers:
                self._claim(Reading("current", HINT, "status.not_yet_quit"), origin)
                return
            self._facts.steps.append(Step("next", origin, is_change=True))
            if (
                self._items[mention.first].word.endswith("ing")
                or self._items[mention.first].word == "down"
                or self._items[mention.first - 1].word == "has"
            ):
                self._claim(
                    Reading(
                        "current",
                        HINT if self._tense != "past" or "present" not in mention.modifiers else IMPLIED,
                        "status.cutting_down",
                    ),
                    origin,
                )
                self._tense = "" if self._tense == "past" and "present" in mention.modifiers else self._tense
        elif "intent" in mention.modifiers:
            return
        elif links:
            self._claim(Reading("past", HINT, "status.past_use"), origin)
        self._extent(links, origin, starts=True)

    def _sequel(self, mention: Found, links: list[Link], origin: Origin, previous: Found | None) -> None:
        """A figure alone in its sentence goes on from the last mention."""
        quits = self._facts.quits
        if previous and previous.kind in _STOPS and links[0].item.word != "<duration>":
            if (
                quits
                and quits[-1].origin.shortly_before(origin, 2)
                and not quits[-1].times
                and (time := time_of(links[0].item.value))
            ):
                quits[-1] = (
                    quits[-1]._replace(times=read_quit(mention, links, self._statement, origin).times)
                    if time
                    else quits[-1]
                )
        elif previous and not {"negated", "never"} & previous.modifiers.keys():
            self._extent(links, origin, starts=previous.kind == "start")

    def _extent(self, links: list[Link], origin: Origin, *, starts: bool = False) -> None:
        steps = self._facts.steps
        for link in links:
            value = link.item.value
            at = origin._replace(span=(link.item.start, link.item.end), segment=link.segment)
            if isinstance(value, Duration):
                if link.word not in {"within", "before", "in", "until"}:
                    steps.append(Step("length", at, value.years, tense="present" if value.up_to_now else ""))
            elif isinstance(value, Between):
                steps += (
                    [Step("start", at, time=value.first), Step("end", at, time=value.last)]
                    if not (starts and link.word in {"between", "in", "at"})
                    else [Step("start", at, time=value)]
                )
            elif link.word in {"until", "to"}:
                steps.append(Step("end", at, time=time_of(value)))
            elif starts or link.word in {"since", "from"}:
                steps.append(Step("start", at, time=time_of(value)))


def _merged(mentions: list[Found], statement: Statement) -> list[tuple[Found, list[Link]]]:
    """Folds a verb into the quit that is its subject: "abstinence began in May", "the attempt ended in June"."""
    merged: list[tuple[Found, list[Link]]] = []
    for mention in mentions:
        last = merged[-1][0] if merged else None
        is_subject = (
            last
            and last.kind in _STOPS
            and (last.segment == mention.segment or (last.in_label and mention.first == statement.passage.body))
        )
        if last and is_subject and mention.kind == "start" and not mention.names_product:
            merged[-1][1].extend(mention.links)
            merged[-1] = (last._replace(links=tuple(merged[-1][1])), merged[-1][1])
        elif is_subject and statement.passage.items[mention.first].word == "ended" and last and not last.in_label:
            merged.append((mention._replace(kind="relapse", modifiers={}), list(mention.links)))
        else:
            merged.append((mention, list(mention.links)))
    return merged
