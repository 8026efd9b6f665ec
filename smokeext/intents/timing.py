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
    reasons = lexicon.lists["causal_time"]
    clauses = [one for one in sentence.clauses if one.joint is TIME and words[one.first].text not in reasons]
    for scope in (judgement.scope, lead, fronted):
        free = {at for at in scope if at not in (condition or ()) and at < (predicate.aside or scope.stop)}
        found = sorted(at for at in free if values.get(words[at].text) in {"timed", "repeated"})
        found = [at for at in found if not is_past(words[at].value)]
        if found and _takes_preposition(words, found[0], lexicon):
            found.insert(0, found[0] - 1)
        for clause in clauses:
            if clause.first in free and (clause.first > own or scope is fronted):
                found += [at for at in clause.indexes if words[at].tag is not JOINT or words[at].text.isalpha()]
                break
        if found:
            items = [item for at in found for item in words[at].items]
            days = [one.date for one in timings(items, 0, today) if one.when is not When.PAST]
            is_plain = not any(words[at].tag is JOINT for at in found)  # and not "in a week after surgery"
            return sentence.span_of(min(found), max(found) + 1), days[0] if days and is_plain else None
    return None, None


def _takes_preposition(words: list[Word], index: int, lexicon: Lexicon) -> bool:
    """Whether the word before a time belongs to it. Not so where it has its own: "sutures out in a week"."""
    if not index or words[index - 1].tag is not PREPOSITION:
        return False
    item = words[index].items[0]
    while item.parts:
        item = item.parts[0]
    return item.word not in lexicon.lists["preposition"]
