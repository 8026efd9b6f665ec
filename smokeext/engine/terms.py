"""Finds a reader's terms, and the modifiers, markers and idioms around them, and makes sentences of words."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import zip_longest
from operator import itemgetter
from typing import Any, NamedTuple

from smokeext.engine.layout.block import Span
from smokeext.engine.nlp import LOWER, Doc, Language, TargetMatcher, TargetRule, Tokenizer, Vocab
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Idiom, Label, Marker, Modifier, Phrased, Term
from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.rulebook.phrases import Words
from smokeext.engine.syntax import NO_TRAITS, Cue, Sentence, Word
from smokeext.engine.values.passages import Passage

OUTSIDE_RULE = "entity"
_TRAIT_LIST = "_term"
_RULES = ""  # the key of a node's rules, in the tree of words
_OUTSIDE, _TERM, _CUE, _COMPOUND = range(4)  # of matches on the same words, the lowest rank wins
_GAP = "|"
_ORDER = itemgetter(0, 1, 2)  # sorts matches leftmost first, then longest, then by rank


class OutsideEntity(NamedTuple):
    """An entity that was on the Doc before: a user's TargetRule found it, or another component."""

    span: Span
    tokens: Span
    label: str


# (first word, -stop, rank, rules, entities' tokens). The stop is negated so that the longest match sorts first.
_Match = tuple[int, int, int, Sequence[Phrased], tuple[Span, ...]]


def bare_language() -> Language:
    """A spaCy Language that only splits at spaces. It loads no English data, and so is quick to make."""
    return Language(Vocab(lex_attr_getters={LOWER: str.lower}), create_tokenizer=lambda nlp: Tokenizer(nlp.vocab))


class TermFinder:
    def __init__(self, rulebook: Rulebook, lexicon: Lexicon, open_term: Term | None = None) -> None:
        self._open_term = open_term
        self._overlapping = lexicon.lists.get("overlapping_marker", NO_TRAITS)
        self._terms: dict[Words, Term] = {}
        for rule in rulebook.of(Term):
            for words in lexicon.expand(rule):
                # A site's term takes the place of a built-in term with the same words.
                if rule.site or words not in self._terms:
                    self._terms[words] = rule
        self._meanings = {rule.means for rule in rulebook.of(Term)}
        self.traits: dict[str, frozenset[str]] = {}
        for name, meanings in lexicon.lists.items():
            for meaning in meanings if name.endswith(_TRAIT_LIST) else ():
                self.traits[meaning] = self.traits.get(meaning, NO_TRAITS) | {name.removesuffix(_TRAIT_LIST)}
        # Modifiers far outnumber terms in a note, and a tree of words finds them without a spaCy Span for each.
        self._tree: dict[str, Any] = {}
        for phrased in (*rulebook.of(Modifier), *rulebook.of(Marker), *rulebook.of(Idiom)):
            for words in lexicon.expand(phrased):
                node = self._tree
                for word in words:
                    node = node.setdefault(word, {})
                node.setdefault(_RULES, []).append(phrased)
        self._label_words = {rule.id: set[str]().union(*lexicon.expand(rule)) for rule in rulebook.of(Label)}
        self._openers = {words[0] for words in self._terms}
        self._prefixes = {words[:length] for words in self._terms for length in range(2, len(words) + 1)}
        nlp = bare_language()
        self._vocab = nlp.vocab
        self._matcher = TargetMatcher(nlp, phrase_matcher_attr="ORTH", result_type=None, prune=False)
        # A pattern that never matches: medSpaCy's token matcher warns on every call while it has none.
        self._matcher.add(TargetRule("", OUTSIDE_RULE, pattern=[{"ORTH": "\n"}]))
        self._matcher.add([TargetRule(" ".join(words), rule.means) for words, rule in self._terms.items()])

    def sentences(
        self, text: str, passages: Sequence[Passage], outside: Sequence[OutsideEntity] = ()
    ) -> list[Sentence]:
        texts = [[item.word for item in passage.items] for passage in passages]
        matches = [self._cue_matches(words) for words in texts]
        for number, match in self._term_matches(texts):
            matches[number].append(match)
        for passage, found in zip(passages, matches, strict=True):
            found += _outside_matches(passage, outside) if outside else ()
            found += _compounds(text, passage, self._open_term) if self._open_term else ()
        return [self._sentence(p, found) for p, found in zip(passages, matches, strict=True) if p.items]

    def _term_matches(self, texts: list[list[str]]) -> Iterator[tuple[int, _Match]]:
        """Matches terms with medSpaCy.

        Its cost grows with each token, so it is given only the runs of words that may hold a term, and each run once.
        """
        places: dict[Words, list[tuple[int, int]]] = {}  # for each run: its sentences, and where it starts in them
        for number, words in enumerate(texts):
            for first, stop in self._runs(words):
                places.setdefault(tuple(words[first:stop]), []).append((number, first))
        tokens = [word for run in places for word in (*run, _GAP)]
        origins = [(run, offset) for run in places for offset in range(len(run) + 1)]
        for span in self._matcher(Doc(self._vocab, words=tokens, spaces=[True] * len(tokens))) if tokens else ():
            run, start = origins[span.start]
            stop = start + len(span)
            for number, first in places[run]:
                yield number, (first + start, -first - stop, _TERM, [self._terms[run[start:stop]]], ())

    def _runs(self, words: list[str]) -> list[Span]:
        """The stretches of words that are a term or the beginning of one. Those that overlap are joined."""
        runs: list[Span] = []
        for first in [index for index, word in enumerate(words) if word in self._openers]:
            stop = first + 1
            while stop < len(words) and tuple(words[first : stop + 1]) in self._prefixes:
                stop += 1
            if runs and first < runs[-1][1]:
                runs[-1] = runs[-1][0], max(stop, runs[-1][1])
            elif stop > first + 1 or (words[first],) in self._terms:
                runs.append((first, stop))
        return runs

    def _cue_matches(self, words: list[str]) -> list[_Match]:
        matches: list[_Match] = []
        tree, size = self._tree, len(words)
        for first in [index for index, word in enumerate(words) if word in tree]:
            node, stop = tree[words[first]], first + 1
            while node:
                if _RULES in node:
                    matches.append((first, -stop, _CUE, node[_RULES], ()))
                node = node.get(words[stop]) if stop < size else None
                stop += 1
        return matches

    def _sentence(self, passage: Passage, matches: list[_Match]) -> Sentence:
        items = passage.items
        units, cues = _longest(matches, passage.body, self._overlapping)
        words: list[Word] = []
        word_at: list[int] = []
        stop = 0
        for first, item in enumerate(items):
            if first < stop:
                continue
            word_at.append(len(words))
            if first not in units:
                text, start, end, value, _, _ = item
                words.append(Word(text, (item,), start, end, value))
                continue
            stop, rule, entities = units[first]
            word_at += [len(words)] * (stop - first - 1)
            own = items[first:stop]
            word = Word(rule.means, own, item.start, max(item.end, own[-1].end), is_known=True)
            if isinstance(rule, Term):
                word.text, word.term, word.entities = item.word, rule, entities
                word.traits = self.traits.get(rule.means, NO_TRAITS)
                word.value = item.value if len(own) == 1 else None
                word.is_foreign = bool(entities) and rule.means not in self._meanings
                word.is_known = not (word.is_foreign and self._meanings)
            else:
                word.idiom = rule
            words.append(word)
        body = word_at[passage.body] if passage.body < len(items) else len(words)
        sentence = Sentence(passage, passage.block, words, body, [], [])
        if passage.field:
            for word in words[: sentence.body]:
                word.is_known = word.is_known or word.text in self._label_words[passage.field.id]
        blanks = [range(first, stop) for first, stop, found in cues if found.means == "blank"]
        for first, stop, found in cues:
            if blanks and isinstance(found, Modifier) and any(first in blank for blank in blanks):
                continue  # the modifier is inside an unfilled template choice
            span = items[first].start, items[stop - 1].end
            cue = Cue(word_at[first], word_at[stop - 1] + 1, found, span, found.means)
            (sentence.markers if type(found) is Marker else sentence.cues).append(cue)
            for word in words[cue.first : cue.stop]:
                word.is_known = True
        return sentence


def _longest(
    matches: list[_Match], body: int, overlapping: frozenset[str]
) -> tuple[dict[int, tuple[int, Term | Idiom, tuple[Span, ...]]], list[tuple[int, int, Modifier | Marker]]]:
    """Resolves overlaps: the leftmost, longest match wins, along with any others on exactly the same words.

    Terms and modifiers compete with each other. Markers compete only with markers, and not at all if their meaning is
    `overlapping`. An idiom gives way to a term, unless it contains the whole term and more.
    """
    units: dict[int, tuple[int, Term | Idiom, tuple[Span, ...]]] = {}
    cues: list[tuple[int, int, Modifier | Marker]] = []
    idioms: list[tuple[int, int, Idiom]] = []
    reserved = {index for first, negative_stop, _, _, own in matches if own for index in range(first, -negative_stop)}
    term_ends = {first: -negative_stop for first, negative_stop, rank, _, _ in matches if rank == _TERM}
    last = {True: (0, 0), False: (0, 0)}
    for first, negative_stop, rank, rules, entities in sorted(matches, key=_ORDER):
        stop = -negative_stop
        if not entities and (first < body < stop or (reserved and not reserved.isdisjoint(range(first, stop)))):
            continue
        if rank == _CUE and stop - first > 1 and term_ends.get(stop - 1, 0) > stop:
            continue  # "not given" would cut "given up" in two
        for rule in rules:
            # By type, since isinstance is slow on pydantic's models.
            is_marker = type(rule) is Marker
            if type(rule) is Idiom:
                idioms.append((first, stop, rule))
            elif type(rule) is Marker and rule.means in overlapping:
                cues.append((first, stop, rule))
            elif first >= last[is_marker][1] or (
                (first, stop) == last[is_marker] and (is_marker or first not in units)
            ):
                last[is_marker] = first, stop
                if type(rule) is Modifier or type(rule) is Marker:
                    cues.append((first, stop, rule))
                elif isinstance(rule, Term):
                    units[first] = stop, rule, entities
    for first, stop, _ in idioms:
        for inner in [
            at for at in range(first, stop) if at in units and units[at][0] <= stop and units[at][0] - at < stop - first
        ]:
            del units[inner]
    taken = {index for first, unit in units.items() for index in range(first, unit[0])} if idioms else set()
    for first, stop, idiom in idioms:
        if taken.isdisjoint(range(first, stop)):
            units[first] = stop, idiom, ()
            taken.update(range(first, stop))
    return units, cues


def _compounds(text: str, passage: Passage, term: Term) -> Iterator[_Match]:
    """Matches hyphenated words as one term. A rule that matches the same words takes precedence."""
    items, first = passage.items, 0
    for stop, (item, after) in enumerate(zip_longest(items, items[1:]), 1):
        if not (after and text[item.end : after.start] == "-" and item.word.isalpha() and after.word.isalpha()):
            if stop - first > 1:
                yield first, -stop, _COMPOUND, [term], ()
            first = stop


def _outside_matches(passage: Passage, outside: Sequence[OutsideEntity]) -> list[_Match]:
    """Entities that fall on the same words share one match."""
    block, found = passage.block, list[_Match]()
    stretches = (*block.label, (block.start, block.end))
    for (start, end), tokens, label in outside:
        if not any(first < end and start < last for first, last in stretches):
            continue
        covered = [index for index, item in enumerate(passage.items) if item.start < end and start < item.end]
        if covered and found and found[-1][0] <= covered[0] < -found[-1][1]:
            found[-1] = (*found[-1][:4], (*found[-1][4], tokens))
        elif covered:
            found.append((covered[0], -covered[-1] - 1, _OUTSIDE, [_outside_term(label.lower())], (tokens,)))
    return found


@cache
def _outside_term(meaning: str) -> Term:
    return Term.model_construct(id=f"{OUTSIDE_RULE}.{meaning}", means=meaning, site=True, description="")
