"""Records quits, failed quits and relapses."""

from smokeext.engine.values.types import Duration
from smokeext.mentions.kinds import ABSTINENCE, QUITS
from smokeext.mentions.types import Found
from smokeext.smoking.facts.claims import IMPLIED, INDIRECT, NOT_YET_QUIT, Reading
from smokeext.smoking.facts.periods import extent_steps
from smokeext.smoking.facts.quits import has_happened, has_held, is_plain_abstinence, read_relapse
from smokeext.smoking.facts.recorder import Recorder
from smokeext.smoking.facts.types import Aside, Origin, Step


def add_stop(to: Recorder, mention: Found, origin: Origin) -> None:
    links, is_quit = mention.links, mention.kind in QUITS
    is_blank = mention.in_label and not (links or mention.answered)
    is_dated = any(link.item.word == "<time>" and link.word in {"in", "on", "since"} for link in links)
    is_advice = mention.has("advice") and not (is_dated and to.statement.word(mention.first - 1) != "to")
    if mention.has("intent") and not (links and (mention.has("attempt") or has_held(mention, to.statement))):
        to.facts.asides += [Aside("quit_date", "aside.planned_quit", origin.span)] * bool(links)
        if is_quit:
            to.claim(INDIRECT if is_blank or mention.has("advice") else NOT_YET_QUIT, origin)
    elif mention.denied:
        if mention.kind in {"quit", "stop"} and not (mention.in_label or mention.has("on_record")):
            to.claim(NOT_YET_QUIT, origin)
    elif (
        mention.kind in ABSTINENCE
        and mention.has("lifetime")
        and not (links or is_advice or to.statement.marked("since"))
    ):
        to.claim(Reading("never", IMPLIED, "status.never"), origin)
    elif is_plain_abstinence(mention, to.statement) and not (is_advice or to.facts.relapses):
        to.claim(Reading("not_current", IMPLIED, "status.present_denial"), origin)
    elif is_advice or not has_happened(mention, to.statement):
        if is_quit and not is_blank:
            to.claim(INDIRECT, origin)
    elif not mention.has("uncertain") or to.statement.marked("measure", segment=mention.segment):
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
        to.facts.steps += extent_steps(of_smoking, origin._replace(item=origin.item - 1))
        to.quit(mention, [link for link in links if link not in of_smoking], origin)


def add_failure(to: Recorder, mention: Found, origin: Origin) -> None:
    quits = to.facts.quits
    if until := [link._replace(word="") for link in mention.links if link.word == "until"]:
        add_relapse(to, mention._replace(links=tuple(until)), origin)
        return
    is_own_attempt = mention.has("attempt") or any(
        link.item.word == "<time>" and link.word in {"in", ""} for link in mention.links
    )
    if is_own_attempt or mention.in_label or to.statement.word(mention.first - 1) == "has":
        return
    if quits and quits[-1].origin.shortly_before(origin, 2) and not quits[-1].is_final:
        length = next((link.item.value for link in mention.links if isinstance(link.item.value, Duration)), None)
        quits[-1] = quits[-1]._replace(ended=True, length=quits[-1].length or length)


def add_relapse(to: Recorder, mention: Found, origin: Origin) -> None:
    if mention.has("intent") or (mention.in_label and not (mention.links or mention.answered)):
        return
    relapse = read_relapse(mention, to.statement, origin)
    to.facts.relapses.append(relapse)
    to.facts.steps.append(Step("next", origin, is_resumed=True))
    to.tense = "present" if mention.has("current", "present") or mention.words[0] in {"now", "is"} else ""
    links = [
        link
        for link in mention.links
        if link.word not in {"after", "within"} and (relapse.time or link.item.word != "<time>")
    ]
    to.facts.steps += extent_steps(links, origin, starts=True)


def add_patchy(to: Recorder, mention: Found, origin: Origin) -> None:
    to.facts.patchy.append(origin)
