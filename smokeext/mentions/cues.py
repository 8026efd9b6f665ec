"""Finds the terms, modifiers and markers in passages with medSpaCy's target matcher."""

import warnings
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from smokeext.rulebook.lexicon import Lexicon
from smokeext.rulebook.rules import Rule, Rulebook
from smokeext.values.passages import Passage

with warnings.catch_warnings():  # importing medSpaCy turns off every warning of the process
    from medspacy.target_matcher import TargetMatcher, TargetRule
    from spacy.language import Language
    from spacy.tokenizer import Tokenizer
    from spacy.tokens import Doc
    from spacy.vocab import Vocab

_UNKNOWN = "_"
_CATEGORY = "CUE"


class Cue(NamedTuple):
    first: int  # item indexes in the passage
    end: int
    rule: Rule


class Cued(NamedTuple):
    passage: Passage
    cues: list[Cue]
    doc: Doc
    offset: int  # of the passage's first item in the Doc


class CueMatcher:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._rules: dict[str, list[Rule]] = {}
        for rule in rulebook.of_kind("terms", "modifiers", "markers"):
            for words in lexicon.expand(rule):
                self._rules.setdefault(" ".join(words), []).append(rule)
        for phrase, rules in self._rules.items():
            # A site's term takes the place of a built-in term with the same words.
            if any(rule.site and rule.kind == "terms" for rule in rules):
                self._rules[phrase] = [rule for rule in rules if rule.site or rule.kind != "terms"]
        # Only words of the rules enter a Doc, so spaCy's string store cannot grow with the notes.
        self._known = {word: word for phrase in self._rules for word in phrase.split()}
        self.nlp = Language(Vocab(), create_tokenizer=lambda nlp: Tokenizer(nlp.vocab))

    @cached_property
    def _matcher(self) -> Any:
        matcher = TargetMatcher(self.nlp, phrase_matcher_attr="ORTH", result_type=None, prune=False)
        # medSpaCy also calls its token matcher, which warns while it has no pattern.
        matcher.add(TargetRule("", _CATEGORY, pattern=[{"ORTH": "\n"}]))
        matcher.add([TargetRule(phrase, _CATEGORY) for phrase in self._rules])
        return matcher

    def find(self, passages: Sequence[Passage]) -> Iterator[Cued]:
        known = self._known.get
        words: list[str] = []
        offsets: list[int] = []
        for passage in passages:
            offsets.append(len(words))
            spelled = [known(item.word, _UNKNOWN) for item in passage.items]
            words += [*spelled, _UNKNOWN]
        doc = Doc(self.nlp.vocab, words=words)
        matches = sorted([(span.start, -span.end) for span in self._matcher(doc)], reverse=True)
        for passage, offset in zip(passages, offsets, strict=True):
            cues: list[Cue] = []
            body = offset + passage.body
            # The leftmost, longest match wins. Markers overlap freely with the rest.
            free_from = {True: 0, False: 0}
            while matches and matches[-1][0] < offset + len(passage.items):
                start, end = matches.pop()
                end = -end
                if start < body < end:
                    continue
                taken = [r for r in self._rules[" ".join(words[start:end])] if start >= free_from[r.kind == "markers"]]
                for rule in taken:
                    free_from[rule.kind == "markers"] = end
                    cues.append(Cue(start - offset, end - offset, rule))
            yield Cued(passage, cues, doc, offset)
