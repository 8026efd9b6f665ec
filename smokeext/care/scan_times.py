"""The times of a statement about a scan, and the features `time.WHEN` by which the table judges them.

past, today, ahead, either   the side of the note on which it lies; soon, interval and vague
was, will_be                 it has no year, and the tense of the verb places it
day_ahead                    it is a day to come, and no deadline
own, since                   "the LDCT of 3/4"; "since 2021"
"""

from collections.abc import Iterator
from datetime import date

from smokeext.care.cutter import is_time
from smokeext.care.statement import Statement
from smokeext.care.times import Placed, placed
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import POSSESSIVE
from smokeext.engine.values.types import Duration, Vague
from smokeext.smoking.timeline.resolver import Resolver

_LOOKS_BACK = 3  # words from a time to the word that makes a comparison of it


class ScanTimes:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lists = lexicon.lists

    def times(self, statement: Statement, resolver: Resolver) -> tuple[list[Placed], Placed | None]:
        """The scan's own times, and any that it is only compared with."""
        words, times, since = statement.sentence.words, [], None
        has_interval_cue = any(cue.means in ("scan_again", "scan_advised") for cue in statement.cues)
        for index in statement.indexes:
            word = words[index]
            if not is_time(word) or (isinstance(word.value, Duration) and not has_interval_cue):
                continue
            if time := placed(word, resolver):
                before = [other.text for other in words[max(0, index - _LOOKS_BACK) : index]]
                if self._lists["care_comparison"].isdisjoint(before):
                    times.append(time)
                else:
                    since = time
        return times, since

    def features(self, statement: Statement, times: list[Placed], since: Placed | None, today: date | None) -> set[str]:
        features = {feature for time in times for feature in time.features(today)}
        features.update(self._of_tense(statement, times, today))
        flags = {
            "time.since": since and since.past,
            "time.own": "time.ahead" not in features and self._has_own_date(statement),
            "time.vague": any(isinstance(statement.sentence.words[at].value, Vague) for at in statement.indexes),
        }
        return features | {name for name, is_set in flags.items() if is_set}

    def _has_own_date(self, statement: Statement) -> bool:
        if (frame := statement.frame) is None:
            return False
        words = statement.sentence.words
        after = words[frame.stop :][:2]
        if after and after[0].text in self._lists["care_dating"]:
            is_acted_on = not frame.has("oblique", "is_subject") and statement.has_unknown_verb
            is_on_paper = not self._lists["reporting"].isdisjoint(words[index].text for index in frame.clause.verbs)
            return any(map(is_time, after)) and (is_on_paper or not is_acted_on)  # not "postponed the LDCT of 5/2"
        if frame.first > 1 and is_time(words[frame.first - 1]) and words[frame.first - 2].tag is POSSESSIVE:
            return any(cue.means == "scan_talk" for cue in statement.cues)
        is_looked_at = any(words[index].text in self._lists["care_looking"] for index in statement.indexes)
        return is_looked_at and any(map(is_time, [*words[: frame.first][-1:], *after[:1]]))

    def _of_tense(self, statement: Statement, times: list[Placed], today: date | None) -> Iterator[str]:
        words, tenses = statement.sentence.words, statement.tenses
        leads = {words[index - 1].text for index in statement.indexes if index and is_time(words[index])}
        if not leads.isdisjoint(self._lists["care_deadline"]):
            return
        for time in times:
            ahead = time.nearer(today).ahead
            if time.past and time.ahead and "past" in tenses:
                yield "time.was"
            elif time.past and ahead and not tenses.isdisjoint(("present", "future")):
                yield "time.will_be"
            # With no year, "6/20" may be June 2020, unless it follows "on" or "for".
            is_day = ahead and ahead.is_written and ahead.precision == "day"
            if is_day and (time.past is None or time.past.precision == "day" or leads & self._lists["care_day_lead"]):
                yield "time.day_ahead"
