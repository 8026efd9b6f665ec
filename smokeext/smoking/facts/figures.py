"""Records totals, rates, starts and changes of rate."""

from smokeext.engine.values.types import Amount, Duration, Quantity
from smokeext.mentions.kinds import QUITS, STOPS
from smokeext.mentions.types import Found, Link
from smokeext.smoking.facts.claims import HINT, IMPLIED, NOT_YET_QUIT, PAST_HINT, PAST_USE, STATED, Reading
from smokeext.smoking.facts.periods import extent_steps, is_lifelong_rate, rate_tense
from smokeext.smoking.facts.quits import read_quit
from smokeext.smoking.facts.recorder import Recorder, dated_by
from smokeext.smoking.facts.stops import add_relapse
from smokeext.smoking.facts.types import Origin, Standing, Step, Total


def add_total(to: Recorder, mention: Found, origin: Origin) -> None:
    amount = _quantity(to, mention).amount
    if amount and amount.high == 0:
        to.claim(Reading("never", HINT, "status.never"), origin)
    elif amount:
        origin = dated_by(origin, [*mention.links, *_leading_time(to, mention)], {"as of", "in", "by", "until"})
        others = to.statement.mentions
        goes_on = any(other.kind in {"relapse", "failed", "smokes"} or other.has("current") for other in others)
        is_to_date = goes_on or to.statement.marked("lifetime", "current")
        at_quit = any(other.kind in QUITS and other.links for other in others) and not is_to_date
        to.facts.totals.append(Total(amount, origin, at_quit))
        is_remote = mention.has("former") and not goes_on
        to.claim(
            Reading("former", IMPLIED, "status.former") if is_remote else PAST_USE._replace(shows_use=amount.low > 0),
            origin,
        )


def _leading_time(to: Recorder, mention: Found) -> list[Link]:
    """The free time in "an examination in 2014 put her at 11 pack-years"."""
    statement = to.statement
    linked = {link.item for other in statement.mentions for link in other.links}
    for index in range(mention.first - 1, max(0, mention.first - 6), -1):
        item = statement.passage.items[index]
        if item.word == "<time>" and item not in linked:
            return [Link(item, statement.word(index - 1), mention.segment)]
        if not item.word.isalpha() or item.word in {"and", "with"}:
            break
    return []


def add_rate(to: Recorder, mention: Found, origin: Origin) -> None:
    amount = _quantity(to, mention).amount
    aims = [other for other in to.statement.mentions if other.kind == "change" and other.has("intent", "advice")]
    if to.statement.label_says("intent") or any(0 <= mention.first - aim.end <= 1 for aim in aims):
        return
    if amount and amount.high == 0:
        to.claim(Reading("not_current", IMPLIED, "status.present_denial"), origin)
        return
    if to.statement.word(mention.end) == "again" and not to.facts.relapses and not mention.has("past"):
        add_relapse(to, mention._replace(links=()), origin._replace(item=origin.item - 1))
    tense = rate_tense(mention, to.statement, to.tense)
    is_average = is_lifelong_rate(mention, to.statement)
    to.facts.steps.append(Step("rate", origin._replace(span=mention.span), amount, tense=tense, is_average=is_average))
    to.facts.steps += extent_steps(mention.links, origin)
    says_now = tense == "present" and mention.has("current")
    is_stated = says_now or (tense == "present" and mention.has("uses"))
    current = Reading("current", STATED if is_stated else IMPLIED, "status.current_rate", shows_use=True)
    to.claim(PAST_USE if tense == "past" else current, origin, says_now=says_now)


def add_start(to: Recorder, mention: Found, origin: Origin) -> None:
    if mention.links and not mention.has("intent"):
        to.claim(PAST_HINT, origin)
        to.facts.steps += extent_steps(mention.links, origin, starts=True)


def add_change(to: Recorder, mention: Found, origin: Origin) -> None:
    if mention.has("intent", "attempt"):
        to.claim(NOT_YET_QUIT, origin)
        return
    to.facts.steps.append(Step("next", origin, is_change=True))
    to.facts.steps += extent_steps(mention.links, origin, starts=True)
    if mention.has("present", "current") or (to.tense != "past" and mention.words[0] in {"cutting", "down"}):
        to.claim(Reading("current", IMPLIED if to.tense == "past" else HINT, "status.cutting_down"), origin)
        to.tense = ""


def add_sequel(to: Recorder, mention: Found, origin: Origin, previous: Found | None) -> None:
    """A figure alone in its sentence goes on from the last mention, or puts it right."""
    quits, value = to.facts.quits, mention.links[0].item.value
    if previous is None:
        return
    if isinstance(value, Amount):
        names_total = to.facts.totals and any(item.word == "total" for item in to.statement.passage.items)
        if (previous.kind == "total" or names_total) and origin.standing == Standing.CORRECTED:
            to.facts.totals.append(Total(value, origin, at_quit=False))
    elif previous.kind in QUITS and origin.standing == Standing.CORRECTED and not isinstance(value, Duration):
        to.quit(previous, mention.links, origin)
    elif previous.kind in STOPS and quits and quits[-1].origin.shortly_before(origin, 2) and not quits[-1].times:
        told = read_quit(previous, mention.links, to.statement, origin)
        quits[-1] = quits[-1]._replace(times=told.times, length=quits[-1].length or told.length)
    elif previous.denied or previous.has("ended", "former"):
        to.extent([link for link in mention.links if link.item.word == "<time>" or not previous.denied], origin)
    else:
        to.extent(mention.links, origin, starts=previous.kind == "start" and previous.links == ())


def _quantity(to: Recorder, mention: Found) -> Quantity:
    quantity = to.statement.passage.items[mention.first].value
    assert isinstance(quantity, Quantity)
    return quantity
