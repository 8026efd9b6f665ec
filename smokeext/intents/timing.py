"""The words that say when a target is due."""

from datetime import date

from smokeext.actions.timing import When, timings
from smokeext.engine.layout.block import Span
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.syntax import JOINT, PREPOSITION, TIME, Sentence, Word
from smokeext.intents.features import is_past
from smokeext.intents.judging import Judgement


def timing_of(
    sentence: Sentence, judgement: Judgement, condition: range | None, lexicon: Lexicon, today: date | None
) -> tuple[Span | None, str | None]:
    """From the first time, length or frequency of the target to the last, and the day that they name."""
    predicate, words, values = judgement.predicate, sentence.words, lexicon.tables["intents_value"]
    lead = range(predicate.first, min([thing.words.start for thing in predicate.arguments], default=predicate.first))
    own = judgement.target.words.start if judgement.target.sentence is sentence else predicate.first
    fronted = range(predicate.opening, predicate.first)
    for scope in (judgement.scope, lead, fronted):
        free = [at for at in scope if at not in (condition or ()) and at < (predicate.aside or scope.stop)]
        found = [at for at in free if values.get(words[at].text) in {"timed", "repeated"}]
        found = [at for at in found if not is_past(words[at].value)]
        if (
            found
            and found[0]
            and words[found[0] - 1].tag is PREPOSITION
            and not _opens_itself(words[found[0]], lexicon)
        ):
            found.insert(0, found[0] - 1)
        for clause in sentence.clauses:
            is_reason = words[clause.first].text in lexicon.lists["causal_time"]
            is_own = clause.first in free and (clause.first > own or scope is fronted)
            if clause.joint is TIME and is_own and not is_reason:
                found += [at for at in clause.indexes if words[at].tag is not JOINT or words[at].text.isalpha()]
                break
        if found:
            items = [item for at in found for item in words[at].items]
            days = [one.date for one in timings(items, 0, today) if one.when is not When.PAST]
            is_plain = not any(words[at].tag is JOINT for at in found)  # and not "in a week after surgery"
            return sentence.span_of(min(found), max(found) + 1), days[0] if days and is_plain else None
    return None, None


def _opens_itself(word: Word, lexicon: Lexicon) -> bool:
    """Whether a value has a preposition of its own, as "in a week" has in "sutures out in a week"."""
    item = word.items[0]
    while item.parts:
        item = item.parts[0]
    return item.word in lexicon.lists["preposition"]
