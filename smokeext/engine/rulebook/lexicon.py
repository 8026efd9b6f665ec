"""Words as the rules see them: lower case, one spelling each, typos mended."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from smokeext.engine.rulebook import phrases
from smokeext.engine.rulebook.phrases import Words
from smokeext.engine.rulebook.rules import Rule, Rulebook
from smokeext.engine.rulebook.yaml_file import Entry

# One token of lower-case text. A hyphen that joins a word to its neighbour is no token, so "pack-years" is two words.
TOKEN = re.compile(
    r"""(?!\s)(?:
        [a-z]{2,}+(?![^\s,;:.()/-])
      | (?<![a-z0-9/])(?:[hy]/o|d/c(?:'?e?d)?|s/p|f/u|n/a|w/o|d/t|c/o|y\.o\.?|e\.g\.|i\.e\.|w/)(?![a-z/]{2})
      | [a-z]\d\d\.\d{1,4}(?![a-z\d])(?<!x\d\d\.\d)
      | [^\W\d_]+(?:'[a-z]{1,2}(?![a-z]))?
      | \d{4}[-/]\d\d?[-/]\d\d?(?!\d) | \d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d{4}|\d\d)(?![\d/])
      | \d\d?:\d\d | \d{1,3}/\d{1,4}(?![\d.]\d) | '?\d{1,3}0'?s(?![a-z]) | '\d\d(?!\d) | \d+(?:st|nd|rd|th)(?![a-z])
      | \d+\.\d+ | (?<![a-z.])\.\d+ | \d+
      | >/?= | </?= | -> | (?<![a-z\d])-+(?!\s*-) | (?<=\d)-(?![a-z]) | -(?![a-z\d])
      | (?<=\d)-(?=present|now|today|date)
      | =+ | [,;:.?!()/+~<>@%&"½¼¾⅓⅔≥≤≈→] | \[ | \])""",
    re.VERBOSE,
)
_VALUES = "age count date decade duration fraction noise number ordinal packs per rate span time total year"
_PLACEHOLDERS = frozenset(f"<{name}>" for name in _VALUES.split())
_REGEX_SIGN = re.compile(r"\w\.?[*$^]|\^\w")
_SUBSTITUTE_FROM_LENGTH = 7


class Lexicon:
    def __init__(self, rulebook: Rulebook) -> None:
        self.lists: dict[str, frozenset[str]] = {}
        self.numbers: dict[str, dict[str, str]] = {}
        self.spellings: dict[str, Words] = {}
        self._expanded: dict[str, list[Words]] = {}
        for rule in rulebook.of_kind("word_lists"):
            words = rule.entry["words"]
            if isinstance(words, Entry):
                self.numbers[rule.means] = dict(words)
            listed = words if isinstance(words, Entry) else words.split()
            self.lists[rule.means] = self.lists.get(rule.means, frozenset()).union(listed)
        for rule in rulebook.of_kind("spellings"):
            self.spellings.update(spellings_of(rule))
        in_phrases = re.findall("[a-z]+", " ".join(phrase for rule in rulebook.all.values() for phrase in rule.phrases))
        real_words = set(self.spellings).union(in_phrases, *self.lists.values())
        for word in sorted(self.lists["typo_prone"]):
            meant = self.spellings.get(word, (word,))
            self.spellings.update({typo: meant for typo in _typos(word) if typo not in real_words})

    def spell(self, token: str) -> Words:
        if found := self.spellings.get(token):
            return found
        if token.endswith("'s") and token[0].isalpha():
            return (*self.spell(token[:-2]), "'s")
        return (token,)

    def words(self, text: str) -> Words:
        return tuple([word for match in TOKEN.finditer(text) for word in self.spell(match[0])])

    def expand(self, rule: Rule, *, respell: bool = True) -> list[Words]:
        """Every run of words that the rule's phrases allow."""

        def readings(piece: str) -> list[Words]:
            if piece[0] == "@" and len(piece) > 1:
                return [(word,) for word in sorted(self.listed(piece[1:]))]
            if respell and piece[0] == "<" and piece[-1] == ">" and piece.lower() not in _PLACEHOLDERS:
                raise ValueError(f"there is no value {piece}; there are {', '.join(sorted(_PLACEHOLDERS))}")
            if respell and _REGEX_SIGN.search(piece):
                raise ValueError("a phrase is words, not a regular expression")
            if not respell or piece == "'s" or (piece[0] == "<" and piece[-1] == ">"):
                return [(piece.lower(),)]
            return [self.words(piece.lower())]

        if respell and rule.id in self._expanded:
            return self._expanded[rule.id]
        runs: list[Words] = []
        for phrase in rule.phrases:
            try:
                runs += phrases.expand(phrases.parse(phrase), readings)
            except ValueError as problem:
                raise rule.entry.fail(f"cannot use the phrase '{phrase}': {problem}") from None
        if () in runs:
            raise rule.entry.fail("a phrase must hold at least one word")
        runs = list(dict.fromkeys(runs))
        if respell:
            self._expanded[rule.id] = runs
        return runs

    def listed(self, name: str) -> frozenset[str]:
        if name not in self.lists:
            raise ValueError(f"there is no word list '@{name}'")
        return self.lists[name]


def spellings_of(rule: Rule) -> dict[str, Words]:
    table = rule.entry["words"]
    if not isinstance(table, Entry):
        raise rule.entry.fail("'words' must map each standard wording to its other spellings")
    spellings = {
        variant.lower(): tuple(meant.lower().split()) for meant in table for variant in table.string(meant).split()
    }
    for variant in spellings:
        if not TOKEN.fullmatch(variant):
            raise table.fail(f"'{variant}' is not a single word; use a term for a phrase")
    return spellings


def _typos(word: str) -> Iterator[str]:
    """Slips of one key. The first letter is kept, and only long words take a wrong letter: "farmer" is no typo."""
    for i in range(1, len(word)):
        yield word[:i] + word[i + 1 :]
        yield word[:i] + word[i] + word[i:]
        yield word[:i] + word[i + 1 : i + 2] + word[i] + word[i + 2 :]
        if len(word) >= _SUBSTITUTE_FROM_LENGTH and i < len(word) - 1:
            yield from (word[:i] + letter + word[i + 1 :] for letter in ascii_lowercase)
