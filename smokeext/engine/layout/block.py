"""The blocks that the layout step produces: sentences and form rows."""

import re
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

Span: TypeAlias = tuple[int, int]

BULLET = re.compile(r"(?:[-*•>]+(?=\s)|•|#+|\(?\d{1,2}[.)](?=\s+\D)|[a-z][.)](?=\s)|[=*_-]{3,})\s*")


class Source(NamedTuple):
    """Marks a block as not simply from this visit: it is copied, dated earlier, or an addendum."""

    kind: str  # copied, dated or addendum
    rule: str
    marker: Span
    date: Span | None


@dataclass(slots=True, eq=False)
class Block:
    """A sentence, or a form row: a label or question with its value. Offsets count in the view's text."""

    start: int
    end: int  # equal to start where the row is blank
    label: tuple[Span, ...]  # a table cell may have two: its row's and its column's
    is_question: bool
    is_cell: bool
    position: int  # neighbours in the note differ by one
    line: int
    paragraph: int
    section: str  # social, family, plan, education, addendum, other, or empty
    heading: tuple[str, Span] | None  # the rule and the words that gave the section
    source: Source | None

    @property
    def first(self) -> int:
        return self.label[0][0] if len(self.label) == 1 else self.start
