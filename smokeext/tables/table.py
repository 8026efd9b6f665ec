"""What every reader returns."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from smokeext.base.errors import InputError
from smokeext.base.log import LOG

Cells = dict[str, str | None]


class BadRow(Cells):
    """A row that could not be read. It holds whichever cells could be told, and they may be misplaced.

    `code` is the stable value for the `error` column; `problem` says where and why, and quotes no cell.
    """

    def __init__(self, cells: Mapping[str, str | None], code: str, problem: str) -> None:
        super().__init__(cells)
        self.code = code
        self.problem = problem


@dataclass
class Table:
    """Rows of text cells, to be iterated once. An empty cell is None."""

    name: str  # for messages; never holds a password
    columns: Sequence[str] = field(repr=False)
    rows: Iterable[Cells] = field(repr=False)
    keep_bad_rows: bool = False
    size: int | None = None  # the number of rows, where the format tells it
    share_read: Callable[[], float] | None = None
    rows_read: int = 0
    warnings: list[str] = field(default_factory=list)  # what was left out or is suspect; it may grow as rows are read

    def __iter__(self) -> Iterator[Cells]:
        for row in self.rows:
            if isinstance(row, BadRow) and not self.keep_bad_rows:
                raise InputError(f"{self.name}: {row.problem}")
            self.rows_read += 1
            yield row
        for warning in self.warnings:
            LOG.warning("%s: %s", self.name, warning)

    def expected_rows(self) -> int | None:
        """The number of rows, or an estimate from the bytes read so far, for a progress bar."""
        if self.size is None and self.share_read and (share := self.share_read()):
            return round(self.rows_read / share)
        return self.size
