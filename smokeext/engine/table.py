"""A reader's table from frames to facts. The first row whose conditions a frame's features meet is the one."""

from collections.abc import Sequence, Set

from smokeext.engine.rulebook.kinds import TableRow


class FactTable:
    def __init__(self, rows: Sequence[TableRow]) -> None:
        self._rows = rows
        self._by_head: dict[str, list[tuple[Sequence[frozenset[str]], TableRow]]] = {}

    def row_for(self, head: str, features: Set[str]) -> TableRow | None:
        if head not in self._by_head:
            self._by_head[head] = [(row.when, row) for row in self._rows if not row.heads or head in row.heads]
        lacks = features.isdisjoint
        for when, row in self._by_head[head]:
            if not (when and (lacks(when[0]) or any(map(lacks, when)))) and lacks(row.unless):
                return row
        return None
