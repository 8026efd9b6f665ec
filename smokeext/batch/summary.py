"""Counts what a run found. It holds codes, row numbers and our own words, never a cell."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from smokeext.batch.results import Row
from smokeext.schema import STATUSES
from smokeext.tables.notes import Note

_EXAMPLES_FOR_EACH_ERROR = 3


class Summary:
    def __init__(self) -> None:
        self.statuses: Counter[str] = Counter(dict.fromkeys(STATUSES, 0))
        self.flags: Counter[str] = Counter()
        self.errors: Counter[str] = Counter()
        self._examples: defaultdict[str, list[tuple[int, str | None]]] = defaultdict(list)

    @property
    def rows(self) -> int:
        return self.statuses.total() + self.errors.total()

    def add(self, note: Note, row: Row) -> None:
        if code := row["error"]:
            self.errors[code] += 1
            if len(self._examples[code]) < _EXAMPLES_FOR_EACH_ERROR:
                self._examples[code].append((note.row, note.problem))
            return
        self.statuses[row["smoking_status"]] += 1
        if row["review_flags"]:
            self.flags.update(row["review_flags"].split(";"))

    def lines(self) -> list[str]:
        lines = [
            f"status: {counted(self.statuses)}",
            f"flags: {counted(dict(self.flags.most_common()))}",
            f"errors: {counted(dict(self.errors.most_common()))}",
        ]
        for code, _ in self.errors.most_common():
            rows_by_problem = defaultdict(list)
            for row, problem in self._examples[code]:
                rows_by_problem[problem].append(str(row))
            more = ", ..." if self.errors[code] > _EXAMPLES_FOR_EACH_ERROR and len(rows_by_problem) == 1 else ""
            for problem, rows in rows_by_problem.items():
                place = f"rows {', '.join(rows)}{more}" if len(rows) > 1 else f"row {rows[0]}"
                lines.append(f"  {code} in {place}" + (f": {problem}" if problem else ""))
        return lines


def counted(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.items()) or "none"
