"""Turns a note's frames into facts, by the table."""

from collections.abc import Sequence
from itertools import zip_longest

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import CONTRAST, Sentence
from smokeext.engine.table import FactTable
from smokeext.engine.values.types import Calendar
from smokeext.smoking.facts.assumptions import assumptions
from smokeext.smoking.facts.corrections import standings
from smokeext.smoking.facts.features import FeatureFinder, is_form
from smokeext.smoking.facts.merging import merged_frames
from smokeext.smoking.facts.recorder import Recorder
from smokeext.smoking.facts.said import QUITS, STOPS, Said, Statement
from smokeext.smoking.facts.scope import own_statements
from smokeext.smoking.facts.types import Aside, Claim, Facts, Ground, Origin, Standing, Step, Strength

_DOUBT_KEYS = ("uncertain", "doubted", "on_record")


def collect(statements: Sequence[Statement], table: FactTable, lexicon: Lexicon) -> Facts:
    facts = Facts()
    standing = standings(statements)
    previous: Said | None = None
    last_position = -9
    own = own_statements(statements, facts, lexicon)
    for statement, following in zip_longest(own, own[1:]):
        sentence = statement.sentence
        if not statement.said and (
            statement.position - last_position > 2 or not sentence.marked("uncertain", "next", "unresolved")
        ):
            continue
        recorder, origins = Recorder(statement, facts), _Origins(statement)
        features = FeatureFinder(statement, following, facts, lexicon)
        for said in merged_frames(statement, lexicon):
            origin = origins.of(said, standing.get(said, Standing.PLAIN))
            if origin.standing == Standing.RETRACTED:
                facts.asides.append(Aside("smoking_status", "aside.corrected", origin.span))
                facts.grounds.append(Ground(origin.span, "aside.corrected", said, sentence))
                previous = said
                continue
            features.add_to(said)
            row = table.row_for(said.meaning, said.frame.features)
            if row and row.gives == "certain":
                facts.grounds.append(Ground(origin.span, row.id, said, sentence))
                said.frame.features.difference_update(_DOUBT_KEYS)
                row = table.row_for(said.meaning, said.frame.features)
            if row:
                recorder.previous = previous
                recorder.record(row, said, origin)
                facts.grounds.append(Ground(origin.span, row.id, said, sentence))
            previous = said if said.frame.word or said.has("in_label") or (row and row.gives == "quit") else previous
        facts.unread += [(item.start, item.end) for item in sentence.unread] if statement.said else []
        facts.doubts += assumptions(statement, following, lexicon)
        _add_markers(statement, facts, origins.plain, lexicon)
        last_position = statement.position if statement.said else last_position
    facts.steps.sort(key=lambda step: step.origin.order)
    return facts


class _Origins:
    """Makes the Origin of each frame in one statement: its position, and whether its text is copied or dated."""

    def __init__(self, statement: Statement) -> None:
        sentence = statement.sentence
        passage, block, words = sentence.passage, sentence.block, sentence.words
        source = block.source.kind if block.source else "copied" if _is_called_old(statement) else ""
        if (
            passage.field
            and passage.field.means == "pack_years"
            and any(w.text == "<year>" for w in words[: sentence.body])
        ):
            source = source or "dated"
        as_of = passage.source_date
        if source and not block.source:
            as_of = next((word.value for word in words if isinstance(word.value, Calendar)), None)
        self._old_until = _end_of_old_words(statement) if source else len(words)
        self.plain = Origin(
            (0, 0), block.position, 0, block.line, block.paragraph, 0, Standing.PLAIN, is_form(sentence), source, as_of
        )

    def of(self, said: Said, standing: Standing) -> Origin:
        frame = said.frame
        _, position, _, line, paragraph, _, _, is_row, source, as_of = self.plain
        source, as_of = ("", None) if frame.first > self._old_until else (source, as_of)
        number = frame.clause.number
        return Origin(said.evidence, position, frame.first, line, paragraph, number, standing, is_row, source, as_of)


def _is_called_old(statement: Statement) -> bool:
    """Whether a marker such as "at that point" refers to an older note. After a dated quit it refers to the quit."""
    dated = (said.frame.first for said in statement.said if said.meaning in QUITS and said.figures)
    return statement.sentence.marked("old", within=range(next(dated, len(statement.sentence.words))))


def _end_of_old_words(statement: Statement) -> int:
    """The index at which old information ends, such as "but" in "the old chart says former, but today he smokes"."""
    sentence = statement.sentence
    block = sentence.block
    is_prose = block.source is None or (not sentence.body and block.start <= block.source.marker[0] < block.end)
    turns = [clause.first for clause in sentence.clauses if clause.joint is CONTRAST]
    turns += [cue.first for cue in sentence.cues if cue.means == "today"]
    # "20 pack-years as of 2012; she has smoked since" goes on to the present.
    since = (sentence.clause_at(cue.first) for cue in sentence.markers if cue.means == "since_then")
    turns += [clause.first for clause in since if clause.subject_phrase]
    later = [index for index in turns if statement.said and index > statement.said[0].frame.first]
    return min(later) if is_prose and later else len(sentence.words)


def _add_markers(statement: Statement, facts: Facts, plain: Origin, lexicon: Lexicon) -> None:
    sentence = statement.sentence
    for marker in sentence.markers:
        number = sentence.clause_at(marker.first).number
        origin = plain._replace(span=marker.span, item=marker.first, segment=number)
        if marker.means in {"next", "another"}:
            facts.steps.append(Step(marker.means, origin))
            if marker.means == "next" and len(facts.steps) > 1 and _runs_until_quit(statement, number, lexicon):
                facts.steps.append(Step("rate", origin._replace(item=marker.first + 1), tense="past"))
        elif marker.means == "unresolved":
            facts.claims.append(Claim("disputed", Strength.HINT, "status.contradiction", origin))
        elif marker.means == "same_rate":
            _repeat_rate(facts, origin)
        elif marker.means == "since" and _is_doubted(statement, number):
            # "Since 1980, amount unknown" has its own start date, so it makes a total outdated only if that total is
            # old.
            is_dated = any(word.text == "<time>" for word in sentence.words[marker.stop : marker.stop + 1])
            if not is_dated or any(total.origin.source for total in facts.totals):
                facts.unknown_since.append(origin)


def _runs_until_quit(statement: Statement, number: int, lexicon: Lexicon) -> bool:
    """Whether a period with no figures stands here: "then only at parties, until he quit"."""
    clauses, words = statement.sentence.clauses, statement.sentence.words
    later = next((said for said in statement.said if said.frame.word and said.frame.clause.number >= number), None)
    if later is None or later.meaning not in QUITS or later.frame.clause is clauses[number]:
        return False
    return any(word.text in lexicon.lists["until"] for word in words[later.frame.clause.first : later.frame.first])


def _is_doubted(statement: Statement, number: int) -> bool:
    """Whether this clause says that smoking in some period is unknown, rather than that there was none."""
    sentence: Sentence = statement.sentence
    for said in statement.said:
        if said.frame.clause.number == number and (
            said.meaning in STOPS or (said.denied and not said.has("on_record"))
        ):
            return False
    near = sentence.clauses[max(0, number - 1) : number + 3]
    doubts = ("uncertain", "on_record") if sentence.marked("negated") else ("uncertain",)
    return sentence.marked(*doubts, within=range(near[0].first, near[-1].stop))


def _repeat_rate(facts: Facts, origin: Origin) -> None:
    """Gives a relapse "at the same rate" the rate before it, unless it spells the rate out as well."""
    rates = [step for step in facts.steps if step.kind == "rate"]
    if rates and facts.relapses and rates[-1].origin.order < facts.relapses[-1].origin.order <= origin.order:
        facts.steps.append(rates[-1]._replace(origin=origin, tense=""))
