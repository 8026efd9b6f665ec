"""Reads the rows of a table drawn with bars as labels and values."""

import re
from collections.abc import Iterator

from smokeext.engine.layout.block import Span
from smokeext.engine.layout.lines import Line
from smokeext.engine.layout.rows import RowCutter, Stretch
from smokeext.engine.rulebook.kinds import Label

_TICKS = frozenset("x✓✔√")
_PERIOD = re.compile(r"\s*\d{4}\s?(?:-|[a-z]{2}\s)")
_RULE_LINE = re.compile(r"[-|:+= ]+")


def cells_of(text: str, line: Line) -> list[Span]:
    """The cells of a table row; none where the line is no such row ("BP: 120/80 | Pulse: 70" is two rows)."""
    content = text[line.start : line.end]
    bar = "|" if "|" in content else "\t"
    if bar not in content or (bar == "\t" and (content.count("\t") < 2 or "\t\t" in content or content[0] == "•")):
        return []
    cells, position = [], line.start
    for piece in content.split(bar):
        cells.append((position, position + len(piece)))
        position += len(piece) + 1
    cells = cells[content.startswith(bar) : len(cells) - content.endswith(bar)]
    if len(cells) < 2 or re.search(r":\s*\w", text[slice(*cells[0])]):
        return []
    return cells


def table_rows(text: str, cells: list[Span], header: list[Span] | None, cutter: RowCutter) -> Iterator[Stretch]:
    if _RULE_LINE.fullmatch(text, cells[0][0], cells[-1][1]):
        return
    has_columns = header is not None and len(header) == len(cells)
    first_column = cutter.known_label(text, *header[0]) if header and has_columns else None
    first_is_value = isinstance(first_column, Label) and first_column.means != "heading"
    first_is_value = first_is_value or (has_columns and text[slice(*cells[0])].strip()[:1].isdigit())
    # In a table of periods, such as "1975-1985 | 10", the years get the second column's heading as their label too.
    is_period = first_is_value and first_column is None and bool(_PERIOD.match(text, *cells[0]))
    if is_period and text[slice(*cells[1])].partition("(")[0].strip() in cutter.nothing:
        return
    ticked = [index for index, cell in enumerate(cells) if text[slice(*cell)].strip() in _TICKS]
    for index, cell in enumerate(cells):
        if header and has_columns and ticked and (index in ticked or not text[slice(*cell)].strip()):
            # A tick in a grid answers the row with its column's name.
            yield from [Stretch(*_without_margin(text, header[index]), (cells[0],))] * (index in ticked)
            continue
        if index == 0 and not first_is_value:
            continue
        label: tuple[Span, ...] = (cells[0],) if index == 1 and not first_is_value else ()
        if header and has_columns and (len(cells) > 2 or first_is_value):
            label = (*label, header[max(index, is_period)])
        rows = cutter.rows(text, *_without_margin(text, cell)) or [Stretch(cell[1], cell[1])]
        if rows[0].label:
            rows.insert(0, Stretch(cell[0], cell[0]))
        yield rows[0]._replace(label=label, is_cell=True, is_question=text[slice(*cells[0])].rstrip().endswith("?"))
        yield from rows[1:]


def is_header(text: str, cells: list[Span], cutter: RowCutter) -> bool:
    """Whether a first row is a header: it has no digits, and three cells or a second cell that asks for a figure."""
    second = cutter.known_label(text, *cells[1])
    asks_for_figure = isinstance(second, Label) and second.means in cutter.figure_labels
    return (len(cells) > 2 or asks_for_figure) and not any(
        character.isdigit() for character in text[cells[0][0] : cells[-1][1]]
    )


def is_list(text: str, line: Line, cells: list[Span], cutter: RowCutter) -> bool:
    """Whether the bars of a lone line only part its statements: "walks 2 miles | no falls | lives alone"."""
    if text[cells[0][1]] != "|" or cells[0][0] > line.start or cutter.known_label(text, *cells[0]):
        return False
    return len(cells) > 2 or any(character.isdigit() for character in text[slice(*cells[0])])


def _without_margin(text: str, cell: Span) -> Span:
    return cell[1] - len(text[slice(*cell)].lstrip()), cell[1]
