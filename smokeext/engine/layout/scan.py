"""Picks the blocks worth reading: those with one of a reader's words, and neighbours that may continue them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from smokeext.engine.layout.block import Block
from smokeext.engine.layout.cutter import Cutter
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import Label, Marker, Modifier, Phrased, Term
from smokeext.engine.rulebook.lexicon import Lexicon

_DIGIT = re.compile(r"\d")
_PHRASE = re.compile(r"[^,;:()]+")
_NOT_LETTER = re.compile(r"[\W\d_]")
_ASCII_LETTERS = bytes(code if chr(code).isalpha() else 32 for code in range(128)).ljust(256)
_FOLLOW_FOR = 3  # blocks after the last one worth reading
_LONGEST_CHAIN = 12  # blocks after an anchor
_LEAD_BY = 2
_CORRECTS_WITHIN = 500  # characters
_SHORT, _BRIEF, _LONG = 40, 70, 160  # characters


class Scan:
    """Chooses blocks by the words in them.

    An anchor, which names the topic, makes a block worth reading. A sequel counts too, if the note has an anchor
    somewhere. A follow-on counts only shortly after a chosen block. A relative or a rival term ("alcohol") counts only
    before a chosen block, whose pronoun or verb it may explain. A correction counts on either side.

    Each set is one of the reader's lists (`READER_anchor` and so on), plus a word from each term that the list
    would miss.
    """

    def __init__(self, rulebook: Rulebook, lexicon: Lexicon, reader: str) -> None:
        self.cutter = Cutter(rulebook, lexicon)
        self._lexicon = lexicon
        lists = lexicon.lists

        def listed(name: str) -> frozenset[str]:
            return lists.get(f"{reader}_{name}", frozenset())

        terms, cues = rulebook.of(Term), [*rulebook.of(Marker), *rulebook.of(Modifier)]
        rivals = [rule for rule in terms if rule.means in lists["rival_term"]]
        own = [rule for rule in terms if rule.means in listed("term") or (rule.site and rule not in rivals)]
        labels = [rule for rule in rulebook.of(Label) if rule.site and rule.subject == reader]
        anchors = self._with_words_of([*own, *labels], listed("anchor"), listed("sequel"))
        self._anchors = self._as_written(anchors) - listed("never_anchor")
        self._anchor_pairs = [pair.replace("_", " ") for pair in sorted(listed("anchor_pair"))]
        self._hit_words = self._anchors | self._as_written(listed("sequel"))
        self._rivals = self._as_written(self._with_words_of(rivals, listed("context"), anchors))
        runs = [words for rule in rivals for words in lexicon.expand(rule)]
        self._rival_names = self._as_written(frozenset(words[0] for words in runs if len(words) == 1))
        self._corrections = self._as_written(listed("correction"))
        self._subject_words = self._as_written(listed("subject"))
        self._relatives = lexicon.tables["relative"]
        self._pronouns = {word: sex for word, sex in lexicon.tables["pronoun_sex"].items() if word in lists["subject"]}

        following = [rule for rule in terms if rule.means in listed("follow_on_term")]
        sure = [rule for rule in (*terms, *cues) if rule.site or (rule in following and rule in rivals)]
        self._sure_follow_ons = self._as_written(self._with_words_of(sure, listed("sure_follow_on"), anchors))
        self._sure_follow_ons |= self._corrections
        self._events = self._by_telling_word(following, anchors)
        self._follow_ons = self._as_written(listed("follow_on"))
        in_rules = {
            word for rule in (*cues, *following, *rulebook.of(Label)) for run in lexicon.expand(rule) for word in run
        }
        plain = lexicon.function_words.union(lists["general_noun"], lists["light_verb"], lists["patient"], in_rules)
        self._plain = self._as_written(plain) | self._follow_ons
        self._opens_aside = frozenset(word for word in lists["joint"] if word.isalpha())

    def _with_words_of(self, rules: Iterable[Phrased], given: frozenset[str], enough: frozenset[str]) -> frozenset[str]:
        """`given`, plus the most distinctive word of each phrase that has no word from `given` or `enough`."""
        found, common = set(given), self._lexicon.function_words
        for rule in rules:
            for words in self._lexicon.expand(rule):
                telling = [word for word in words if word.isalpha() and (rule.site or word not in common)]
                if telling and found.isdisjoint(words) and enough.isdisjoint(words):
                    found.add(max(telling, key=lambda word: (word not in common, len(word))))
        return frozenset(found)

    def _by_telling_word(self, rules: Iterable[Phrased], enough: frozenset[str]) -> dict[str, set[frozenset[str]]]:
        """Maps each phrase's most distinctive word, in every spelling, to the function words that must accompany it."""
        common = self._lexicon.function_words
        found: dict[str, set[frozenset[str]]] = {}
        for rule in rules:
            for words in self._lexicon.expand(rule):
                telling = [word for word in words if word.isalpha() and word not in common]
                if telling and enough.isdisjoint(words):
                    companions = frozenset(word for word in words if word.isalpha() and word in common)
                    found.setdefault(max(telling, key=len), set()).add(companions)
        spellings = self._lexicon.spellings.items()
        return {variant: found[word] for variant, meant in spellings for word in meant if word in found} | found

    def _as_written(self, words: frozenset[str]) -> frozenset[str]:
        spellings = self._lexicon.spellings.items()
        return words | {variant for variant, meant in spellings if variant.isalpha() and not words.isdisjoint(meant)}

    def blocks(self, text: str, places: Sequence[int] = ()) -> list[Block]:
        """`places` are offsets that count as anchors too: those of entities that were found before."""
        # Every non-letter becomes a space: splitting that is several times quicker than finding words with a regex.
        letters = text.encode().translate(_ASCII_LETTERS).decode() if text.isascii() else _NOT_LETTER.sub(" ", text)
        words = set(letters.split())
        if words.isdisjoint(self._anchors) and not (places or any(pair in letters for pair in self._anchor_pairs)):
            return []
        padded = f" {letters} "
        hits = sorted([*places, *_find(padded, words & self._hit_words)])
        corrections = [at for at in _find(padded, words & self._corrections) if _is_near(at, hits)]
        blocks = self.cutter.cut(text, words, sorted(hits + corrections))
        chosen: set[int] = set()
        last_position, last_hit = -_FOLLOW_FOR - 1, 0
        for index, block in enumerate(blocks):
            distance = block.position - last_position
            if _holds(block, hits):
                last_position = last_hit = block.position
            elif distance <= _FOLLOW_FOR and self._follow_ons and self._may_follow(text, letters, block, distance):
                last_position = block.position if block.position - last_hit < _LONGEST_CHAIN else last_position
            else:
                continue
            chosen.add(index)
            earlier = range(max(0, index - _LEAD_BY), index)
            chosen.update([at for at in earlier if at not in chosen and self._may_explain(letters, blocks[at], block)])
        return [blocks[index] for index in sorted(chosen)]

    def _may_explain(self, letters: str, earlier: Block, block: Block) -> bool:
        if earlier.end - earlier.start > _LONG:
            return False
        words = _words_of(letters, earlier)
        rivals = self._rivals.intersection(words)
        # An earlier "alcohol" may explain a bare "quit", but not a sentence that names the reader's own topic.
        if rivals and (rivals & self._sure_follow_ons or self._subject_words.isdisjoint(_words_of(letters, block))):
            return True
        if not self._corrections.isdisjoint(words):
            return True
        sexes = {self._relatives[word][0] for word in self._relatives.keys() & words}
        if sexes and earlier.label and earlier.line == block.line:
            return True
        return bool(sexes) and any(self._pronouns.get(word) in sexes for word in _words_of(letters, block))

    def _may_follow(self, text: str, letters: str, block: Block, distance: int) -> bool:
        if block.end - block.start > _LONG and distance > 1:
            return False
        words = _words_of(letters, block)
        if not self._sure_follow_ons.isdisjoint(words):
            return True
        if not self._rival_names.isdisjoint(words) and not self._events_in(words):
            return False  # it is about a rival; `_may_explain` may still pick it for a later block
        if distance == 1:
            is_figure = block.end - block.start < _SHORT and _DIGIT.search(text, block.start, block.end)
            if is_figure or self._lexicon.function_words.issuperset(words):
                return True
        events = self._events_in(words)
        follow_ons = events | self._follow_ons.intersection(words)
        if not follow_ons:
            return False
        if block.label:
            label = letters[slice(*block.label[-1])].split()
            return not follow_ons.isdisjoint(label) or self._plain.issuperset(label)
        # How many unfamiliar words may stand beside each follow-on word.
        is_brief = block.end - block.start < _BRIEF
        allowances = {
            word: (distance == 1) + 1 if word in events else distance == 1 and is_brief for word in follow_ons
        }
        phrases = _PHRASE.finditer(text, block.start, block.end)
        return any(self._goes_on(letters[phrase.start() : phrase.end()].split(), allowances) for phrase in phrases)

    def _events_in(self, words: list[str]) -> set[str]:
        """The distinctive word of each follow-on term whose function words are present too."""
        present = set(words)
        return {word for word in present & self._events.keys() if any(map(present.issuperset, self._events[word]))}

    def _goes_on(self, words: list[str], allowances: dict[str, int]) -> bool:
        """Whether a follow-on word has few enough unfamiliar words around it to continue the topic.

        True for "stopped after his bypass", and false for "stop the new inhaler".
        """
        strange, allowed = 0, -1
        for word in words:
            if word in self._opens_aside and (allowed >= strange or word not in allowances):
                if allowed >= strange:
                    return True
                strange, allowed = 0, -1
            elif word in allowances:
                allowed = max(allowed, allowances[word])
            elif word not in self._plain:
                strange += 1
        return allowed >= strange


def _is_near(offset: int, hits: list[int]) -> bool:
    return bisect_left(hits, offset + _CORRECTS_WITHIN) > bisect_left(hits, offset - _CORRECTS_WITHIN)


def _holds(block: Block, hits: list[int]) -> bool:
    for start, end in (*block.label, (block.start, block.end)):
        at = bisect_left(hits, start)
        if at < len(hits) and hits[at] < end:
            return True
    return False


def _words_of(letters: str, block: Block) -> list[str]:
    words = letters[block.start : block.end].split()
    for start, end in block.label:
        words += letters[start:end].split()
    return words


def _find(padded: str, words: set[str]) -> list[int]:
    found = []
    for word in words:
        at = -1
        while (at := padded.find(f" {word} ", at + 1)) >= 0:
            found.append(at)
    return found
