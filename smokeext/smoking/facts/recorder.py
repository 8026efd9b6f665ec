"""Records the facts that a frame gives, according to its row of the fact table."""

from collections.abc import Callable, Sequence

from smokeext.engine.rulebook.kinds import TableRow
from smokeext.engine.syntax import CONTRAST, Figure, Role
from smokeext.engine.values.types import Amount, Calendar, Duration, Quantity, time_of
from smokeext.smoking.facts.periods import extent_steps, is_lifelong_rate, is_period, rate_tense
from smokeext.smoking.facts.quits import read_quit, read_relapse
from smokeext.smoking.facts.said import QUITS, REMARKS, STOPS, Said, Statement
from smokeext.smoking.facts.types import Aside, Claim, Doubt, Facts, Origin, Standing, Step, Strength, Told, Total
from smokeext.smoking.quantities import daily

_SHOWS_USE = frozenset({"current", "former", "past"})


class Recorder:
    """Records the facts of one statement."""

    def __init__(self, statement: Statement, facts: Facts) -> None:
        self._statement, self._facts = statement, facts
        self._tense = ""  # that of the sentence so far: past, present or empty
        self.previous: Said | None = None  # the frame that a figure on its own would continue

    def record(self, row: TableRow, said: Said, origin: Origin) -> None:
        facts = self._facts
        if row.gives == "total":
            origin = _dated_by(origin, said.figures, {Role.AS_OF, Role.IN, Role.BY, Role.END, Role.NONE})
            sources = [figure for figure in said.figures if figure.span < said.frame.span and said.has("about_thing")]
            origin = _dated_by(origin, sources, {Role.FROM})  # "a letter from 1999 gives 30 pack-years"
        if row.gives in _RECORDERS:
            _RECORDERS[row.gives](self, said, origin)
        if row.claims:
            self._claim(row, said, origin)
        if "extent" in row.adds:
            self._extent(said.figures, origin)
            self._tense = "past" if said.has("ends") else self._tense
        if "planned_quit" in row.adds and said.figures:
            facts.asides.append(Aside("quit_date", "aside.planned_quit", origin.span))
        if "unread" in row.adds and not said.has("form"):
            facts.unread_mentions.append(origin.span)
        if "unknown_word" in row.adds:
            word = self._statement.sentence.words[said.frame.first - 1]
            facts.doubts.append(Doubt("unknown_word", (word.start, word.end), origin.span))

    def _claim(self, row: TableRow, said: Said, origin: Origin) -> None:
        status, strength_name, rule = row.claims
        strength, figures = Strength[strength_name.upper()], said.figures
        shows_use = status in _SHOWS_USE and strength > Strength.HINT and "no_proof" not in row.adds
        at = (
            _dated_by(origin, figures, {Role.AS_OF, Role.IN})
            if status == "current" and said.meaning not in STOPS
            else origin
        )
        says_now = said.has("current") or self._turns_from_quit(said)
        self._facts.claims.append(Claim(status, strength, rule, at, shows_use, says_now))
        if row.gives != "claim" or status not in _SHOWS_USE or said.meaning in STOPS:
            return
        if status == "current":
            self._tense = "present" if strength == Strength.STATED or said.has("perfect") else ""
        elif not (said.has("in_label") and status == "past"):
            self._tense = "past"
        if status == "former" and not said.has("verb"):
            figures = self._former_since(said, origin)
        self._extent(figures, origin)

    def _turns_from_quit(self, said: Said) -> bool:
        """True of "quit in May, but has been smoking"."""
        clauses = self._statement.sentence.clauses[: said.frame.clause.number + 1]
        quits = (other.frame.clause.number for other in self._statement.said if other.meaning in QUITS)
        return any(clause.joint is CONTRAST for number in quits for clause in clauses[number + 1 :])

    def _former_since(self, said: Said, origin: Origin) -> list[Figure]:
        """Records the quit of "ex-smoker since 2018" and "former smoker (2018)", and returns the other figures."""
        is_person = said.meaning in {"smoker", *REMARKS} or said.has("answered")
        roles = {Role.SINCE, Role.NONE, Role.IN} if is_person else {Role.SINCE}
        dated = [figure for figure in said.figures if figure.role in roles and figure.item.word == "<time>"]
        if dated:
            self._quit(said, [figure._replace(role=Role.SINCE) for figure in dated], origin)
        elif said.figures and (said.has("perfect", "pluperfect") or (is_person and self._counts_years_since(said))):
            self._quit(said, dated := said.figures, origin)  # "has been an ex-smoker for 14 years"
        return [figure for figure in said.figures if figure not in dated]

    def _counts_years_since(self, said: Said) -> bool:
        """Whether "ex-smoker for 9 years" cannot give the years of smoking: it is over, or other years are given."""
        others = [other for other in self._statement.said if other is not said]
        lengths = (
            figure.value
            for other in others
            if other.meaning in {"rate", "smoke"}
            for figure in other.figures
            if figure.role is Role.LENGTH
        )
        is_told_apart = any(length != said.figures[0].value for length in lengths)
        is_told_apart = is_told_apart and not any(other.meaning in STOPS for other in others)
        return is_told_apart or said.frame.features >= {"past", "goes_on"}

    def _extent(self, figures: Sequence[Figure], origin: Origin, *, starts: bool = False) -> None:
        sentence = self._statement.sentence
        for figure in figures:
            clause = sentence.clauses[figure.clause]
            # "For 15 years, and then for 12 more" are two stints.
            is_next = figure.is_detached and sentence.marked("next", within=clause.indexes)
            steps = list(
                extent_steps([figure], origin._replace(item=clause.stop - 1) if is_next else origin, starts=starts)
            )
            self._facts.steps += steps
            if not (steps or origin.source) and (time := time_of(figure.value)):
                self._facts.loose_times.append((Told(time, figure.span), origin))

    def _quit(self, said: Said, figures: Sequence[Figure], origin: Origin) -> None:
        self._facts.quits.append(read_quit(said, figures, self._statement, origin))
        self._tense = "past"

    def _stop(self, said: Said, origin: Origin) -> None:
        # In "quit after 30 years" and "quit in 2010, 30 years" the years measure the smoking, and not the abstinence.
        of_smoking = [
            figure
            for figure in said.figures
            if isinstance(figure.value, Duration)
            and said.meaning in QUITS
            and (
                figure.role is Role.AFTER
                or (figure.role is Role.NONE and figure.is_detached and not said.has("in_label"))
            )
        ]
        self._facts.steps += extent_steps(of_smoking, origin._replace(item=origin.item - 1))
        self._quit(said, [figure for figure in said.figures if figure not in of_smoking], origin)

    def _relapse(self, said: Said, origin: Origin, figures: Sequence[Figure] | None = None) -> None:
        figures = said.figures if figures is None else figures
        relapse = read_relapse(said, figures, origin)
        self._facts.relapses.append(relapse)
        self._facts.steps.append(Step("next", origin, is_resumed=True))
        self._tense = "present" if said.has("current", "present") else ""
        since = [
            figure
            for figure in figures
            if figure.role not in {Role.AFTER, Role.WITHIN} and (relapse.time or figure.item.word != "<time>")
        ]
        self._facts.steps += extent_steps(since, origin, starts=True)

    def _failure(self, said: Said, origin: Origin) -> None:
        quits = self._facts.quits
        if said.meaning == "lasted" and self.previous and self.previous.meaning not in STOPS:
            self._extent(said.figures, origin)  # "that lasted 25 years", said of the smoking
        elif until := [figure._replace(role=Role.NONE) for figure in said.figures if figure.role is Role.END]:
            self._relapse(said, origin, until)
        elif said.has("attempt", "after_attempt", "dated", "in_label", "perfect") or (
            said.has("nominal") and said.has("describes_other")
        ):
            return
        elif quits and quits[-1].origin.shortly_before(origin, 2) and not quits[-1].is_final:
            length = next((figure.value for figure in said.figures if isinstance(figure.value, Duration)), None)
            quits[-1] = quits[-1]._replace(ended=True, length=quits[-1].length or length)

    def _total(self, said: Said, origin: Origin) -> None:
        if amount := _amount_of(said):
            is_to_date = said.has("goes_on") or self._statement.sentence.marked("lifetime", "current")
            at_quit = any(other.meaning in QUITS and other.figures for other in self._statement.said)
            self._facts.totals.append(Total(amount, origin, at_quit and not is_to_date))

    def _relapsed_rate(self, said: Said, origin: Origin) -> None:
        self._relapse(said, origin._replace(item=origin.item - 1), ())
        self._rate(said, origin)

    def _rate(self, said: Said, origin: Origin) -> None:
        tense, facts = rate_tense(said, self._tense), self._facts
        is_average = is_lifelong_rate(said, self._statement.sentence)
        is_partial = said.has("clause.partial") and not said.figures
        amount = None if is_partial else _amount_of(said)
        if amount and said.has("no_period") and (period := next(filter(is_period, said.figures), None)):
            assert isinstance(period.value, Duration)
            amount = daily(amount, period.value)  # "a pack of Zorbs a week"
        facts.steps.append(
            Step(
                "rate",
                origin._replace(span=said.frame.span),
                amount,
                tense=tense,
                is_average=is_average,
                is_partial=is_partial,
            )
        )
        self._extent(said.figures, origin)
        says_now = tense == "present" and said.has("current")
        if tense == "past":
            facts.claims.append(Claim("past", Strength.IMPLIED, "status.past_use", origin, shows_use=True))
        else:
            strength = (
                Strength.STATED
                if says_now or (tense == "present" and said.has("uses", "present_deed"))
                else Strength.IMPLIED
            )
            facts.claims.append(Claim("current", strength, "status.current_rate", origin, True, says_now))

    def _patchy(self, _: Said, origin: Origin) -> None:
        self._facts.patchy.append(origin)

    def _start(self, said: Said, origin: Origin) -> None:
        self._facts.steps.extend(extent_steps(said.figures, origin, starts=True))

    def _change(self, said: Said, origin: Origin) -> None:
        facts = self._facts
        facts.steps.append(Step("next", origin, is_change=True))
        facts.steps += extent_steps(said.figures, origin, starts=True)
        if said.has("present", "perfect", "current") or (
            self._tense != "past" and said.has("gerund", "nominal") and not said.has("past")
        ):
            strength = Strength.IMPLIED if self._tense == "past" else Strength.HINT
            facts.claims.append(Claim("current", strength, "status.cutting_down", origin))
            self._tense = ""

    def _sequel(self, said: Said, origin: Origin) -> None:
        """A figure alone in its sentence adds to the previous statement, or corrects it."""
        facts, previous, value = self._facts, self.previous, said.figures[0].value
        quits, is_corrected = facts.quits, origin.standing == Standing.CORRECTED
        if previous is None:
            return
        if isinstance(value, Amount):
            if is_corrected and (previous.meaning == "total" or (facts.totals and said.has("sentence.measure"))):
                facts.totals.append(Total(value, origin, at_quit=False))
        elif previous.meaning in QUITS and is_corrected and not isinstance(value, Duration):
            self._quit(previous, said.figures, origin)
        elif said.figures[0].item.rule == "duration.named_first":
            self._extent(said.figures, origin)  # "years smoked 42"
        elif previous.meaning in STOPS and quits and quits[-1].origin.shortly_before(origin, 2) and not quits[-1].times:
            told = read_quit(previous, said.figures, self._statement, origin)
            quits[-1] = quits[-1]._replace(times=told.times, length=quits[-1].length or told.length)
        elif previous.denied or previous.has("former"):
            self._extent([f for f in said.figures if f.item.word == "<time>" or not previous.denied], origin)
        else:
            self._extent(said.figures, origin, starts=previous.meaning == "start" and not previous.figures)


_RECORDERS: dict[str, Callable[[Recorder, Said, Origin], None]] = {
    "quit": Recorder._stop,
    "relapse": Recorder._relapse,
    "failure": Recorder._failure,
    "patchy": Recorder._patchy,
    "total": Recorder._total,
    "rate": Recorder._rate,
    "relapsed_rate": Recorder._relapsed_rate,
    "start": Recorder._start,
    "change": Recorder._change,
    "sequel": Recorder._sequel,
}


def _amount_of(said: Said) -> Amount | None:
    value = said.frame.word.value if said.frame.word else None
    return value.amount if isinstance(value, Quantity) else None


def _dated_by(origin: Origin, figures: Sequence[Figure], roles: set[Role]) -> Origin:
    """The origin, marked as true at a date if a figure says so: "smoking in 2011", "30 pack-years as of 2015"."""
    dates = (figure.value for figure in figures if figure.role in roles and not figure.is_detached)
    as_of = next((value for value in dates if isinstance(value, Calendar)), None)
    return origin._replace(source="dated", as_of=as_of) if as_of else origin
