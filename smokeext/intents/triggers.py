"""The words that say on what an action depends."""

from smokeext.engine.predicates.types import Relation
from smokeext.engine.syntax import Sentence
from smokeext.intents.judging import Judgement

_TRIGGERS = frozenset({"sign_trigger", "sign_threshold"})


def trigger_of(sentence: Sentence, judgement: Judgement) -> range | None:
    """A clause with "if", or else the phrase that made the action conditional: "for a pulse below 50"."""
    predicate = judgement.predicate
    if predicate.condition or not (judgement.override and judgement.override.gives == "conditional"):
        return predicate.condition
    starts = [cue.first for cue in sentence.markers if cue.means in _TRIGGERS]
    aims = [one.link for one in predicate.objects if one.role is Relation.AIM and one.link is not None]
    start = next((at for at in (*starts, *aims) if predicate.opening <= at < predicate.stop), None)
    if start is None:
        return None
    # One that opens the sentence ends where the action's own words start.
    own = [*predicate.verbs, *(cue.first for cue in predicate.cues), judgement.target.words.start]
    if start > min(own):
        return range(start, predicate.stop)
    subject = sentence.clause_at(min(own)).subject_phrase
    stop = min(*own, subject.first) if subject else min(own)
    return range(start, stop) if start < stop else None
