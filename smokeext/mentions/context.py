"""Applies our modifiers to the draft mentions with medSpaCy's ConText, clause by clause."""

import warnings
from bisect import bisect_left, bisect_right

from smokeext.engine.rulebook.rules import Rulebook
from smokeext.engine.values.passages import MAX_SENTENCE_TOKENS
from smokeext.mentions.cues import Cue
from smokeext.mentions.kinds import EVENTS, MEASURES, NOUNS, OTHER_PRODUCTS
from smokeext.mentions.sentence import Draft, Sentence

with warnings.catch_warnings():  # importing medSpaCy turns off every warning of the process
    from medspacy.context import ConTextGraph, ConTextModifier, ConTextRule
    from spacy.tokens import Doc, Span
    from spacy.vocab import Vocab

_DENIALS = frozenset({"negated", "never"})
_AFFIRMING = frozenset({"current", "former", "affirmed", "present", "reported", "uses", "prior", "past"})
_ALTERNATIVES = frozenset({"or", "nor", "/"})
_ADJECTIVES = frozenset({"current", "prior", "previous", "past"})
_FARTHEST = 40  # items; beyond any real list, and it keeps a run-on sentence from taking quadratic time


class Context:
    def __init__(self, rulebook: Rulebook) -> None:
        meanings = {rule.means for rule in rulebook.all.values() if rule.kind == "terms"} | MEASURES
        # Given its scopes, ConText needs only the positions of words, so one Doc of blanks serves every sentence.
        self._doc = Doc(Vocab(), words=["_"] * MAX_SENTENCE_TOKENS)
        self._rules: dict[str, tuple[ConTextRule, str]] = {}
        for rule in rulebook.of_kind("modifiers"):
            applies_to = set(rule.entry.strings("applies_to"))
            if unknown := applies_to - meanings:
                raise rule.entry.fail(f"'applies_to' names '{min(unknown)}', which no term means")
            context_rule = ConTextRule(
                rule.id,
                rule.id.upper(),
                direction=rule.entry.get("direction", "forward"),
                allowed_types=applies_to or None,
                max_scope=int(rule.entry.get("max_scope", _FARTHEST)),
            )
            self._rules[rule.id] = context_rule, rule.entry.get("reach", "near")

    def apply(self, sentence: Sentence, scopes: dict[int, range]) -> list[Cue]:
        """Gives each draft its modifiers, and returns the modifiers that found none.

        `scopes` holds, by first item, the stretch that each other person is the subject of.
        """
        drafts = sentence.drafts
        if not drafts:
            return list(sentence.modifiers)
        firsts = [draft.first for draft in drafts]
        targets: dict[int, tuple[Span, Draft]] = {}
        orphans: list[Cue] = []
        doc = self._doc
        for cue in sentence.modifiers:
            rule, reach = self._rules[cue.rule.id]
            scope = (
                scopes.get(cue.first, range(0)) if cue.rule.means == "relative" else _scope(sentence, cue, rule, reach)
            )
            spans = []
            for draft in drafts[bisect_left(firsts, scope.start) : bisect_left(firsts, scope.stop)]:
                if (not rule.allowed_types or draft.kind.upper() in rule.allowed_types) and _reaches(
                    sentence, cue, draft, reach
                ):
                    if draft.first not in targets:
                        targets[draft.first] = Span(doc, draft.first, draft.end, draft.kind), draft
                    spans.append(targets[draft.first][0])
            if not spans:
                orphans.append(cue)
                continue
            modifier = ConTextModifier(rule, cue.first, cue.end, doc, scope.start, scope.stop)
            graph = ConTextGraph(spans, [modifier])
            graph.apply_modifiers()
            for span, _ in graph.edges:
                targets[span.start][1].modifiers.setdefault(cue.rule.means, cue)
        return orphans


def _scope(sentence: Sentence, cue: Cue, rule: ConTextRule, reach: str) -> range:
    start, end = cue.end, cue.first
    clause, is_whole = sentence.clause[cue.first], reach == "sentence"
    if rule.direction != "FORWARD":
        start = 0 if is_whole else max(bisect_left(sentence.clause, clause), cue.first - rule.max_scope)
    if rule.direction != "BACKWARD":
        end = len(sentence.words) if is_whole else min(bisect_right(sentence.clause, clause), cue.end + rule.max_scope)
    return range(start, end)


def _reaches(sentence: Sentence, cue: Cue, draft: Draft, reach: str) -> bool:
    """Whether the words between a modifier and a mention in its scope let it through."""
    if reach == "sentence":
        # A question's "if you smoke" is put to the patient.
        return cue.rule.means != "people" or cue.first >= sentence.body
    forward = cue.end <= draft.first
    if cue.rule.means == "never" and forward == (sentence.word(cue.end) in {"", "/", ".", ",", ";", ")"}):
        return False  # "never" looks back only where it ends its phrase
    start, end = (cue.end, draft.first) if forward else (draft.end, cue.first)
    if start >= end:
        return True
    between = sentence.words[start:end]
    passed = [other for other in sentence.drafts if start <= other.first < end and other.kind != "habit"]
    if cue.rule.means in _DENIALS and passed and (draft.kind in EVENTS or draft.kind in MEASURES):
        return False
    foreign = sentence.has_foreign(start, end)
    same_segment = sentence.segment[cue.first] == sentence.segment[draft.first]
    if same_segment and (reach == "clause" or not (foreign or any(o.kind in OTHER_PRODUCTS for o in passed))):
        return True
    if reach == "near" and (foreign or "," in between):
        return False
    return (
        _is_list_item(sentence, draft, range(start, end), needs_joint=foreign)
        if forward
        else draft.kind in NOUNS or draft.kind == "nonsmoker"
    )


def _is_list_item(sentence: Sentence, draft: Draft, between: range, *, needs_joint: bool) -> bool:
    joint = next((i for i in reversed(between) if sentence.words[i] in sentence.lists["list_joint"]), None)
    if needs_joint and (joint is None or sentence.has_foreign(joint, draft.first)):
        return False
    if joint is not None and sentence.words[joint] in _ALTERNATIVES:
        return draft.kind not in MEASURES and draft.kind not in {"smokes", "nonsmoker"}
    # An item with a verb or an amount of its own has left the list: "no alcohol, tobacco 1 ppd".
    affirming = [c.rule.means for c in sentence.modifiers if c.first in between[1:] and c.rule.means in _AFFIRMING]
    # "Denies pain, snoring and current use of tobacco" is still one list.
    is_last_item = joint is not None and sentence.words[joint] == "and" and sentence.word(joint + 1) in _ADJECTIVES
    if draft.kind not in NOUNS or (affirming and not (is_last_item and _is_denial_verb(sentence, between))):
        return False
    rest = range(draft.end, sentence.segment_of(draft.first).stop)
    return not any(sentence.words[i] in {"<rate>", "<total>", "<duration>", "+"} for i in rest[:4])


def _is_denial_verb(sentence: Sentence, between: range) -> bool:
    return sentence.word(between.start - 1) in {"denies", "denied"}
