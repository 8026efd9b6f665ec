"""Most cells repeat, so the page holds each text once, and a row as the numbers of its texts."""

from collections.abc import Iterable

from smokeext.tables.cells import cell_text, guard_formula, storable


class Cells:
    def __init__(self) -> None:
        self._numbers = {"": 0}

    def numbers(self, values: Iterable[object]) -> list[int]:
        known = self._numbers
        return [0 if value is None else known.setdefault(cell_text(value) or "", len(known)) for value in values]

    def texts(self) -> list[str]:
        return list(map(storable, self._numbers))

    def formulas(self) -> list[int]:
        """The texts that a spreadsheet would run, unless the download puts an apostrophe before them."""
        return [number for text, number in self._numbers.items() if guard_formula(text) != text]
