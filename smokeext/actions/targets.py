"""Decides which terms are targets (the thing planned, such as a scan): those whose rule's `needs` is met."""

from collections.abc import Sequence
from typing import NamedTuple

from smokeext.actions.outline import Outline
from smokeext.actions.timing import When
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import ActionRule
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.phrases import Words
from smokeext.engine.syntax import Clause, Frame, Sentence, Word

_TOPIC_OF_NEED = {"smoking": "smoking_topic", "screening": "screening_topic"}
_OTHER_TOPIC = "other_topic"
_TOPICS = frozenset({*_TOPIC_OF_NEED.values(), _OTHER_TOPIC})
_MODIFIER_NEEDS = frozenset({"talk", "refer"})
_TIME_NEED = "time"
_BLOCKS_OF_CONTEXT = 3


class Target(NamedTuple):
    rule: ActionRule
    frame: Frame


def topics_at(sentences: Sequence[Sentence], index: int) -> set[str]:
    """The topics of this sentence, or else of the nearest earlier sentence or heading that has any."""
    for sentence in reversed(sentences[max(0, index - _BLOCKS_OF_CONTEXT) : index + 1]):
        if sentences[index].block.position - sentence.block.position > _BLOCKS_OF_CONTEXT:
            break
        if found := {marker.means for marker in sentence.markers} & _TOPICS:
            return found
    return set()


class TargetPicker:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        rules = [rule for rule in rulebook.of(ActionRule) if rule.means in lexicon.lists["actions_term"]]
        self._rank = {rule: rank for rank, rule in enumerate(rules)}
        self._by_words: dict[Words, list[ActionRule]] = {}
        for rule in sorted(rules, key=lambda rule: not rule.site):
            _check(rule, rulebook)
            for words in lexicon.expand(rule):
                self._by_words.setdefault(words, []).append(rule)

    def may_hold(self, sentence: Sentence, topics: set[str]) -> bool:
        """Whether a term may be a target, as far as can be told before the sentence is parsed."""
        cues = {cue.means for cue in sentence.cues}
        unmet = {need for need, topic in _TOPIC_OF_NEED.items() if topic not in topics} | (_MODIFIER_NEEDS - cues)
        return any(rule.needs not in unmet for word in sentence.words if word.term for rule in self._rules(word))

    def targets(self, outline: Outline, topics: set[str]) -> dict[Clause, list[Target]]:
        found: dict[Clause, list[Target]] = {}
        for frame in outline.sentence.frames:
            rules = self._rules(frame.word) if frame.word else []
            if rule := next((rule for rule in rules if _is_met(rule.needs, frame, outline, topics)), None):
                found.setdefault(frame.clause, []).append(Target(rule, frame))
        return {clause: self._distinct(targets) for clause, targets in found.items()}

    def _rules(self, word: Word) -> list[ActionRule]:
        return [] if "ignored" in word.traits else self._by_words.get(tuple(item.word for item in word.items), [])

    def _distinct(self, targets: list[Target]) -> list[Target]:
        """One target of each type, since "LDCT for lung cancer screening" is one scan."""
        strong = [target for target in targets if not target.rule.weak]
        chosen: dict[str, Target] = {}
        for target in sorted(strong or targets, key=lambda target: self._rank[target.rule]):
            chosen.setdefault(target.rule.means, target)
        # Of weak targets, only that of the earliest rule is kept: "counsel her on a quit date" is just counselling.
        kept = list(chosen.values())[: None if strong else 1]
        return sorted(kept, key=lambda target: target.frame.first)


def _is_met(need: str, frame: Frame, outline: Outline, topics: set[str]) -> bool:
    if need == _TIME_NEED:
        return _is_dated_ahead(frame, outline)
    if need in _MODIFIER_NEEDS:
        # In "discussed aids, not ready to quit" the discussion is not about quitting.
        is_own = outline.says(frame.clause, {need}) or not outline.says(frame.clause, {"declined", "negated"})
        return frame.has(need) and is_own
    if not need:
        return True
    sentence, topic = outline.sentence, _TOPIC_OF_NEED[need]
    for clauses in ([frame.clause], outline.statement(frame.clause)):
        within = range(clauses[0].first, clauses[-1].stop)
        if sentence.marked(topic, within=within):
            return True
        if sentence.marked(_OTHER_TOPIC, within=within):
            return False
    return topic in topics


def _is_dated_ahead(frame: Frame, outline: Outline) -> bool:
    """True of "will quit on Monday", and not of "quit on Monday" or "not ready to quit today"."""
    is_intended = frame.has("infinitive", "future", "planned") or {"copular", "present"} <= frame.features
    if not is_intended or frame.has("negated", "declined") or outline.says(frame.clause, {"talk"}):
        return False
    starts = {time.item.start for time in outline.times(frame.clause) if time.when is not When.PAST}
    later = (index for index in range(frame.stop, frame.clause.stop) if outline.sentence.words[index].start in starts)
    return any(outline.content_words(range(frame.stop, index)) <= 1 for index in later)


def _check(rule: ActionRule, rulebook: Rulebook) -> None:
    """Checks a rule's `target` and `needs`. A site must use a built-in target, since the exports need its code."""
    peers = [peer for peer in rulebook.all.values() if isinstance(peer, ActionRule) and not peer.site]
    names = sorted({peer.target for peer in peers if peer.means == rule.means})
    if rule.target not in names:
        raise rule.fail(f"'target' must be one of {', '.join(names)}")
    needs = sorted({*_TOPIC_OF_NEED, *_MODIFIER_NEEDS, _TIME_NEED})
    if rule.needs and rule.needs not in needs:
        raise rule.fail(f"'needs' must be one of {', '.join(needs)}")
