"""A note without its markup, cut by offsets into the note as given."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import replace

from smokeext.result.fields import Derivation


class Readable:
    """`edits` are in order and do not overlap. Each is a start, an end, and the text that stands for that stretch."""

    def __init__(self, note: str, edits: Iterable[tuple[int, int, str]] = ()) -> None:
        self.note = note
        self._edits = list(edits)

    @property
    def has_markup(self) -> bool:
        return bool(self._edits)

    def between(self, start: int, end: int) -> str:
        """An edit's text goes to the stretch in which the edit starts, so that adjoining stretches hold it once."""
        parts, position = [], start
        index = bisect_right(self._edits, start, key=lambda edit: edit[1])
        while index < len(self._edits) and self._edits[index][0] < end:
            first, last, text = self._edits[index]
            if first >= start:
                parts += [self.note[position:first], text]
            position, index = last, index + 1
        return "".join(parts) + self.note[position:end]

    def quoting(self, derivation: Derivation) -> Derivation:
        """The same tree, with no markup in its words."""
        start, end = derivation.start, derivation.end
        text = derivation.text if start is None or end is None else self.between(start, end)
        return replace(derivation, text=text, parts=tuple(map(self.quoting, derivation.parts)))
