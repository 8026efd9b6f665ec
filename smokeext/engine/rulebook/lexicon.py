"""Words as the rules see them: lower case, one spelling each, typos mended."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from smokeext.engine.rulebook import phrases
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.dictionary import classes_of, inflections
from smokeext.engine.rulebook.kinds import Phrased, Spelling, WordList
from smokeext.engine.rulebook.phrases import Words
from smokeext.engine.rulebook.released import successors

# One token of lower-case text. A hyphen that joins a word to its neighbour is no token, so "pack-years" is two words.
TOKEN = re.compile(
    r"""(?!\s)(?:
        [a-z]{2,}+(?![^\s,;:.()/-])
      | (?<![a-z0-9/])(?:[hy]/o|d/c(?:'?e?d)?|s/p|f/u|n/a|w/o|d/t|c/o|y\.o\.?|e\.g\.|i\.e\.|w/)(?![a-z/]{2})
      | [a-z]\d\d\.\d{1,4}(?![a-z\d])(?<!x\d\d\.\d)
      | [^\W\d_]+(?:'[a-z]{1,2}(?![a-z]))?
      | \d{4}(?:[-/]\d\d?[-/]|\.\d\d\.)\d\d?(?!\d) | \d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d{4}|\d\d)(?![\d/])
      | \d\d?:\d\d | \d{1,3}/\d{1,4}(?![\d.]\d) | '?\d{1,3}0'?s(?![a-z]) | '\d\d(?!\d) | \d+(?:st|nd|rd|th)(?![a-z])
      | (?:19|20)\d\d(?=\.\d\d) | \d+\.\d+ | (?<![\d,])\d\d?,[27]?5(?![\d,]) | (?<![\d,])0,\d\d?(?![\d,])
      | (?<![a-z.\d])\.\d+ | \d+ | >/?= | </?= | ->
      | (?<=\d)--(?=\d) | (?<![a-z\d])-+(?!\s*-) | (?<=\d)-(?![a-z]|\n[a-z]) | (?<![a-z\d])-(?![a-z\d]) | -(?![a-z\d\n])
      | (?<=\d)-(?=present|now|today|date)
      | =+ | [,;:.?!()/+~<>@%&"½¼¾⅓⅔≥≤≈→⁇⍰] | \[ | \])""",
    re.VERBOSE,
)
_REGEX_SIGN = re.compile(r"\w\.?[*$^]|\^\w")
_SUBSTITUTE_FROM_LENGTH = 7
_LONGEST_SHOWN = 80  # characters of a phrase in an error


class Lexicon:
    def __init__(self, rulebook: Rulebook) -> None:
        self.lists: dict[str, frozenset[str]] = {}
        self.tables: dict[str, dict[str, str]] = {}
        self.spellings: dict[str, Words] = {}
        self.rule_of: dict[str, str] = {}  # for a written word: the spelling rule, or the site's list, that holds it
        self._disabled_words = rulebook.disabled_words
        self._expanded: dict[str, list[Words]] = {}
        for spelling in rulebook.of(Spelling):
            variants = _variants(spelling)
            self.spellings.update(variants)
            self.rule_of.update(dict.fromkeys(variants, spelling.id))
        for rule in rulebook.of(WordList):
            self._add_list(rule)
        for name, words in self.lists.items():
            included = [word for word in words if word[0] == "@" and len(word) > 1]
            self.lists[name] = words.difference(included).union(*(self.lists[word[1:]] for word in included))
        closed = (self.lists[name] for name in self.lists["closed_class"])
        self.function_words: frozenset[str] = frozenset().union(*closed)
        in_phrases = re.findall("[a-z]+", " ".join(phrase for rule in rulebook.of(Phrased) for phrase in rule.phrases))
        real_words = set(self.spellings).union(in_phrases, *self.lists.values())
        for word in sorted(self.lists["typo_prone"]):
            meant = self.spellings.get(word, (word,))
            typos = (typo for typo in _typos(word) if typo not in real_words and not classes_of(typo).is_listed)
            self.spellings.update(dict.fromkeys(typos, meant))

    def _add_list(self, rule: WordList) -> None:
        table = rule.words if isinstance(rule.words, dict) else dict.fromkeys(rule.words, "")
        table = {form: value for word, value in table.items() for form in self._forms(word.lower())}
        if isinstance(rule.words, dict):
            self._check_values(rule, table)
            self.tables.setdefault(rule.means, {}).update(table)
        self.lists[rule.means] = self.lists.get(rule.means, frozenset()).union(table)
        if rule.site:
            if included := [word for word in table if word[0] == "@" and len(word) > 1]:
                raise rule.fail(f"a site's list holds words, and no list such as {included[0]}")
            self.rule_of.update(dict.fromkeys(table, rule.id))

    def words_of(self, rule: WordList) -> set[str]:
        """One list's own words, apart from others with the same `means`."""
        return {word for piece in rule.words for word in self.alternatives(piece)}

    def _check_values(self, rule: WordList, table: dict[str, str]) -> None:
        """A site's word must stand for the same sort of thing as the table's others."""
        if not rule.site:
            return
        known = set(self.tables[rule.means].values())
        shapes = {_shape(value) for value in known}
        for word, value in table.items():
            if _shape(value) not in shapes and value not in known:
                raise rule.fail(f"'{word}' cannot stand for '{value}'; others stand for {', '.join(sorted(known)[:8])}")

    def _forms(self, word: str) -> list[str]:
        return inflections(word[1:-1]) if len(word) > 2 and word[0] == "{" and word[-1] == "}" else [word]

    def spell(self, token: str) -> Words:
        if found := self.spellings.get(token):
            return found
        if token.endswith("'s") and token[0].isalpha():
            return (*self.spell(token[:-2]), "'s")
        return (token,)

    def words(self, text: str) -> Words:
        return tuple([word for match in TOKEN.finditer(text) for word in self.spell(match[0])])

    def expand(self, rule: Phrased, *, respell: bool = True) -> list[Words]:
        """Every run of words that the rule's phrases allow."""
        if respell and rule.id in self._expanded:
            return self._expanded[rule.id]
        runs: list[Words] = []
        for phrase in rule.phrases:
            try:
                runs += phrases.expand(phrases.parse(phrase), self._readings if respell else self._as_written)
            except ValueError as problem:
                raise rule.fail(f"cannot use the phrase '{_shown(phrase)}': {problem}") from None
        if () in runs:
            raise rule.fail("a phrase must hold at least one word")
        off = self._disabled_words.get(rule.id, set())
        runs = [words for words in dict.fromkeys(runs) if off.isdisjoint(words)]
        if respell:
            self._expanded[rule.id] = runs
        return runs

    def alternatives(self, piece: str) -> list[str]:
        """The words that one piece of a phrase stands for: those of a list, the forms of a lemma, or itself."""
        if piece[0] != "@" or len(piece) == 1:
            return self._forms(piece.lower())
        name = piece[1:]
        if name in successors().lists:
            return sorted({word for part in successors().lists[name].split() for word in self.alternatives(part)})
        if name not in self.lists:
            raise ValueError(f"there is no word list '@{name}'")
        return sorted(self.lists[name])

    def _as_written(self, piece: str) -> list[Words]:
        return [(word,) for word in self.alternatives(piece)]

    def _readings(self, piece: str) -> list[Words]:
        if piece[0] == "<" and piece[-1] == ">":
            if piece.lower() not in self.lists["value_kind"]:
                raise ValueError(f"there is no value {piece}; there are {', '.join(sorted(self.lists['value_kind']))}")
        elif _REGEX_SIGN.search(piece):
            raise ValueError("a phrase is words, not a regular expression")
        elif piece != "'s" and not (piece[0] == "@" and len(piece) > 1):
            return list(dict.fromkeys(self.words(word) for word in self.alternatives(piece)))
        return self._as_written(piece)


def _shown(phrase: str) -> str:
    line = " ".join(phrase.split())
    return line if len(line) <= _LONGEST_SHOWN else f"{line[:_LONGEST_SHOWN]}..."


def _shape(value: str) -> str:
    return re.sub(r"\d+(\.\d+)?", "0", value)


def _variants(rule: Spelling) -> dict[str, Words]:
    variants = {
        variant.lower(): tuple(meant.lower().split())
        for meant, given in rule.words.items()
        for variant in given.split()
    }
    for variant in variants:
        if not TOKEN.fullmatch(variant):
            raise rule.fail(f"'{variant}' is not a single word; use a term for a phrase")
    return variants


def _typos(word: str) -> Iterator[str]:
    """The word's one-key typos. The first letter is never changed.

    Only long words get a wrong letter, or "farmer" would be read as "former".
    """
    for i in range(1, len(word)):
        yield word[:i] + word[i + 1 :]
        yield word[:i] + word[i] + word[i:]
        yield word[:i] + word[i + 1 : i + 2] + word[i] + word[i + 2 :]
        if len(word) >= _SUBSTITUTE_FROM_LENGTH and i < len(word) - 1:
            yield from (word[:i] + letter + word[i + 1 :] for letter in ascii_lowercase)
