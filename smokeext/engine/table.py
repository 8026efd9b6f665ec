"""A reader's table from frames to facts. The first row whose conditions the frame meets decides."""

from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager

from smokeext.engine.rulebook.kinds import TableRow


class FactTable:
    """For speed, rows are indexed by head and first condition. A set of rows is a bit mask, with a bit for each."""

    def __init__(self, rows: Sequence[TableRow]) -> None:
        self._rows = [(row.when[1:], row.unless, row) for row in rows]
        self._of_head: dict[str, int] = {}
        self._of_feature: dict[str, int] = {}  # for each feature: the rows whose first condition it meets
        self._used: set[str] | None = None
        self._of_any_head = self._unconditional = 0
        for number, row in enumerate(rows):
            bit = 1 << number
            self._of_any_head |= 0 if row.heads else bit
            self._unconditional |= 0 if row.when else bit
            for index, keys in ((self._of_head, row.heads), (self._of_feature, row.when[0] if row.when else ())):
                index.update({key: index.get(key, 0) | bit for key in keys})

    def row_for(self, head: str, features: Set[str]) -> TableRow | None:
        rows, lacks = self._unconditional, features.isdisjoint
        for feature in features:
            rows |= self._of_feature.get(feature, 0)
        rows &= self._of_head.get(head, 0) | self._of_any_head
        while rows:
            first = rows & -rows
            when, unless, row = self._rows[first.bit_length() - 1]
            if lacks(unless) and not any(map(lacks, when)):
                if self._used is not None:
                    self._used.add(row.id)
                return row
            rows ^= first
        return None

    @contextmanager
    def recording(self) -> Iterator[set[str]]:
        """Collects the ids of the rows that fit, for an audit of the rules."""
        self._used = set()
        try:
            yield self._used
        finally:
            self._used = None
