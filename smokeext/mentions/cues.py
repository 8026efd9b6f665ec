"""Finds the terms in passages with medSpaCy's target matcher, and the modifiers and markers around them."""

import warnings
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.phrases import Words
from smokeext.engine.rulebook.rules import Rule, Rulebook
from smokeext.engine.values.passages import Passage

with warnings.catch_warnings():  # importing medSpaCy turns off every warning of the process
    from medspacy.target_matcher import TargetMatcher, TargetRule
    from spacy.attrs import LOWER
    from spacy.language import Language
    from spacy.tokenizer import Tokenizer
    from spacy.tokens import Doc
    from spacy.vocab import Vocab

_BETWEEN = "_"
_WITHIN = (-1, -1)
_CATEGORY = "TERM"
_RULES = ""  # the key, in a node of the tree of phrases, of the rules whose phrase ends there


class Cue(NamedTuple):
    first: int  # item indexes in the passage
    end: int
    rule: Rule


class Cued(NamedTuple):
    passage: Passage
    words: list[str]
    cues: list[Cue]


class CueMatcher:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon) -> None:
        self._terms: dict[Words, list[Rule]] = {}
        for rule in rulebook.of_kind("terms"):
            for words in lexicon.expand(rule):
                # A site's term takes the place of a built-in term with the same words.
                self._terms[words] = [rule] if rule.site else [*self._terms.get(words, []), rule]
        # Modifiers far outnumber terms in a note, and a tree of words finds them without a spaCy Span for each.
        self._tree: dict[str, Any] = {}
        for rule in rulebook.of_kind("modifiers", "markers"):
            for words in lexicon.expand(rule):
                node = self._tree
                for word in words:
                    node = node.setdefault(word, {})
                node.setdefault(_RULES, []).append(rule)
        # Only words of the rules enter a Doc, so spaCy's string store cannot grow with the notes.
        self._openers = {words[0] for words in self._terms}
        self._openings = {words[:length] for words in self._terms for length in range(2, len(words) + 1)}
        vocab = Vocab(lex_attr_getters={LOWER: str.lower})
        self.nlp = Language(vocab, create_tokenizer=lambda nlp: Tokenizer(nlp.vocab))
        self._matcher = TargetMatcher(self.nlp, phrase_matcher_attr="ORTH", result_type=None, prune=False)
        # medSpaCy also calls its token matcher, which warns while it has no pattern.
        self._matcher.add(TargetRule("", _CATEGORY, pattern=[{"ORTH": "\n"}]))
        self._matcher.add([TargetRule(" ".join(words), _CATEGORY) for words in self._terms])

    def find(self, passages: Sequence[Passage]) -> Iterator[Cued]:
        sentences = [[item.word for item in passage.items] for passage in passages]
        matches = [self._modifiers_and_markers(words) for words in sentences]
        tokens: list[str] = []
        places: list[tuple[int, int]] = []  # for each token, its sentence and the item that its run starts at
        for number, words in enumerate(sentences):
            for first, run in self._possible_terms(words):
                tokens += [*run, _BETWEEN]
                places += [(number, first)] + [_WITHIN] * len(run)
        if tokens:
            for span in self._matcher(Doc(self.nlp.vocab, words=tokens, spaces=[True] * len(tokens))):
                start, end = span.start, span.end
                if places[start] is not _WITHIN:
                    number, first = places[start]
                    matches[number].append((first, start - end - first, 0, self._terms[tuple(tokens[start:end])]))
        for passage, words, found in zip(passages, sentences, matches, strict=True):
            yield Cued(passage, words, _longest(found, passage.body))

    def _possible_terms(self, words: list[str]) -> Iterator[tuple[int, Words]]:
        """The runs of words that open some term. spaCy's time goes by the token, so it is shown no others."""
        openers, openings, size = self._openers, self._openings, len(words)
        for first in [index for index, word in enumerate(words) if word in openers]:
            run: Words = (words[first],)
            while first + len(run) < size and (longer := (*run, words[first + len(run)])) in openings:
                run = longer
            if len(run) > 1 or run in self._terms:
                yield first, run

    def _modifiers_and_markers(self, words: list[str]) -> list[tuple[int, int, int, list[Rule]]]:
        matches = []
        tree, size = self._tree, len(words)
        for start in [index for index, word in enumerate(words) if word in tree]:
            node, end = tree[words[start]], start + 1
            while node:
                if _RULES in node:
                    matches.append((start, -end, 1, node[_RULES]))
                node = node.get(words[end]) if end < size else None
                end += 1
        return matches


def _longest(matches: list[tuple[int, int, int, list[Rule]]], body: int) -> list[Cue]:
    """The leftmost, longest match wins, with any others of the very same words. Markers may overlap the rest."""
    cues: list[Cue] = []
    last = {True: (0, 0), False: (0, 0)}
    for start, negative_end, _, rules in sorted(matches):
        end = -negative_end
        if not start < body < end:
            for rule in rules:
                is_marker = rule.kind == "markers"
                if start >= last[is_marker][1] or (start, end) == last[is_marker]:
                    last[is_marker] = start, end
                    cues.append(Cue(start, end, rule))
    return cues
