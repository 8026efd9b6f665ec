"""What a builder is given."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from smokeext.engine.rulebook.lexicon import Lexicon
from smokeext.engine.values.types import Item, Value

Built: TypeAlias = tuple[str, Value | None] | None
T = TypeVar("T")


class Parts:
    """The items that one value rule matched."""

    def __init__(self, items: tuple[Item, ...], lexicon: Lexicon, gives: str) -> None:
        self.gives = gives
        self.items = items
        self.lexicon = lexicon
        self.words = tuple([item.word for item in items])
        self.valued = [item for item in items if item.value is not None]

    def all(self, kind: type[T]) -> list[T]:
        return [item.value for item in self.valued if isinstance(item.value, kind)]

    def first(self, kind: type[T]) -> T | None:
        return next(iter(self.all(kind)), None)

    def has(self, word_list: str) -> bool:
        return not self.lexicon.lists[word_list].isdisjoint(self.words)

    def entries(self, *tables: str) -> list[str]:
        """What the words stand for in the named tables."""
        found = self.lexicon.tables
        return [found[table][word] for word in self.words for table in tables if word in found[table]]

    def numbers(self, *tables: str) -> list[int]:
        return list(map(int, self.entries(*tables)))


Builder: TypeAlias = Callable[[Parts], Built]
