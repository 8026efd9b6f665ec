"""Takes away a denial or a "current" that reaches a frame but is said of something else."""

from collections.abc import Mapping

from smokeext.engine.syntax import ADVERB, INFINITIVE, TIME, Role, Sentence
from smokeext.smoking.facts.said import QUITS, Said

_EVENTS = QUITS | {"start", "relapse"}


def spend_denial(said: Said, sentence: Sentence, lists: Mapping[str, frozenset[str]]) -> None:
    """Removes a denial that reaches the frame but really belongs to an earlier word in the clause."""
    frame, features = said.frame, said.frame.features
    if said.meaning == "smoke" and features >= {"never", "under_other_verb", "in_role"}:
        features.discard("never")  # "never counted it as smoking"
        features.add("in_denied_deed")
    if "negated" not in features:
        return
    if said.meaning == "pause" and "whole_label" in features and "answered" not in features:
        features.discard("negated")  # the label "years not smoking"
    elif said.meaning in {"rate", "smoker"} and features >= {"oblique", "under_other_verb"}:
        features.discard("negated")  # "has not budged from a pack a day" denies the budging
        features.add("in_denied_deed")
    elif said.meaning in _EVENTS and "past" in features and _is_put_off(said, sentence, lists):
        features.discard("negated")
        said.figures = [f._replace(role=Role.IN) if f.role is Role.END else f for f in said.figures]
    elif said.meaning in QUITS and "happened" in features:
        earlier = (other for other in frame.clause.frames if other.first < frame.first and other.governor is None)
        lead = sentence.words[frame.first - 1]
        is_time = lead.text in lists["role"] and lead.tag is not INFINITIVE  # "has not since quitting"
        if is_time or any(other.has("negated") for other in earlier):
            features.discard("negated")


def _is_put_off(said: Said, sentence: Sentence, lists: Mapping[str, frozenset[str]]) -> bool:
    """True of "did not stop until 2010", which says when it did happen."""
    frame = said.frame
    rest = sentence.words[frame.stop : frame.clause.stop + 1]
    return any(word.text in lists["until"] for word in rest)


def place_current(said: Said, sentence: Sentence) -> None:
    """Tells whether "current" or "still" describes the term itself, and drops one that does not mean today."""
    frame, features, given = said.frame, said.frame.features, said.frame.modifiers.get("current")
    clause, phrase = frame.clause, frame.clause.phrase_at(frame.first)
    first = phrase.first if phrase else frame.first
    lead = sentence.words[max(first - 1, 0)]
    if not (given and given.span) or given.span[1] > lead.start:
        features.add("called_current")
    # "When he was a current smoker", and "now, the smoking was heavy".
    is_aside = (clause.joint is TIME and clause.number) or (first and "is_subject" in features and lead.tag is ADVERB)
    if is_aside and "past" in features:
        features.discard("current")
