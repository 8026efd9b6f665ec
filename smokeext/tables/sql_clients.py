"""Reads what the command-line clients of databases print: psql, its COPY, and sqlcmd."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, repeat

from smokeext.tables.cell_kinds import kind_of
from smokeext.tables.cells import looks_like_id
from smokeext.tables.records import Record

FOOTER = re.compile(r"\(\d+ rows?(?: affected)?\)|\\\.|Completion time: \d{4}-\S+")
_PSQL_RULE = re.compile(r"-{3,}(?:\+-{3,})*")
_COPY_ESCAPES = {"\\": "\\", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t", "v": "\v"}
_ESCAPE = re.compile(r"\\(.?)", re.DOTALL)
_WINDOWS_PATH = re.compile(r"(?<![\w/])[C-Z]:\\[a-z]{3}")
# Unless it is given -y, sqlcmd cuts long text to this many characters.
_SQLCMD_CUT = 256
_CUT_WARNING = f"some cells have just {_SQLCMD_CUT} characters, where sqlcmd cuts text; give it -y 8000"


def is_rule(line: str, delimiter: str, width: int) -> bool:
    """Whether it is the line of dashes under sqlcmd's header."""
    return "--" in line and line.count(delimiter) + 1 >= width and not line.strip(f"-{delimiter} \r\n")


def is_psql_table(header: str, rule: str) -> bool:
    return header.startswith(" ") and bool(_PSQL_RULE.fullmatch(rule.rstrip()))


def sqlcmd_records(
    records: Iterable[Record], delimiter: str, text_place: int | None, warnings: list[str]
) -> Iterator[Record]:
    """Cleans sqlcmd's rows, whose cells are padded and never quoted.

    `text_place` is the index of the note's column, if that is the last one and no other can hold the delimiter. Surplus
    cells are then joined back into the note.
    """
    starts_with_id = False
    for record in records:
        cells = record.cells
        first = "".join(cells[:1]).strip()
        if looks_like_id(first):
            starts_with_id = True
            if text_place and len(cells) > text_place:
                cells = [*cells[:text_place], delimiter.join(cells[text_place:])]
        elif starts_with_id and kind_of(first) == "words" and _is_prose(cells):
            cells = [delimiter.join(cells)]  # the rest of a note, however many commas it has
        cells = [cell.strip() for cell in cells]
        if _SQLCMD_CUT in map(len, cells) and _CUT_WARNING not in warnings:
            warnings.append(_CUT_WARNING)
        yield Record(record.line, cells)


def _is_prose(cells: list[str]) -> bool:
    return " " in cells[0].strip() or any(cell.startswith(" ") and kind_of(cell) == "words" for cell in cells[1:2])


def psql_records(lines: Iterator[tuple[int, str]], rule: str) -> Iterator[Record]:
    """psql's aligned table, in which a + at the edge of a cell says that it goes on in the next line."""
    edges = [0, *accumulate(len(dashes) + 1 for dashes in rule.rstrip().split("+"))]
    held: list[list[str]] = []
    start = 0
    for number, line in lines:
        slots = _slots(line.rstrip("\r\n"), edges)
        if slots is None:
            if held:
                yield _unfinished(start, held)
            held = []
            yield Record(number, [line.strip()])
            continue
        if not held:
            held, start = [[] for _ in slots], number
        for pieces, (text, goes_on) in zip(held, slots, strict=True):
            pieces.append(text.removesuffix("\\r") + "\n" if goes_on else text)
        if not any(goes_on for _, goes_on in slots):
            yield Record(start, ["".join(pieces).strip() for pieces in held])
            held = []
    if held:
        yield _unfinished(start, held)


def _unfinished(line: int, held: list[list[str]]) -> Record:
    """A record that was cut short. The extra cell makes it a ragged row, so that half a note is not read."""
    return Record(line, [*("".join(pieces).strip() for pieces in held), "+"])


def _slots(line: str, edges: list[int]) -> list[tuple[str, bool]] | None:
    """Each cell's text, and whether it goes on. None for a line that does not fit the columns."""
    places: str | list[str] = line if line.isascii() else _screen_places(line)
    if not line.startswith(" ") or any(list(places[edge - 1 : edge]) != ["|"] for edge in edges[1:-1]):
        return None
    slots = []
    for start, end in pairwise(edges):
        slot = places[start + 1 : end - 1 if end < edges[-1] else None]
        goes_on = len(slot) == end - start - 2 and slot[-1] == "+"
        slots.append(("".join(slot[:-1] if goes_on else slot).rstrip(), goes_on))
    return slots


def _screen_places(line: str) -> list[str]:
    places = [""]
    for character in line:
        if unicodedata.category(character) in {"Mn", "Me", "Cf"}:
            places[-1] += character
        else:
            places += [character, ""] if unicodedata.east_asian_width(character) in "WF" else [character]
    return places[1:]


def without_copy_escapes(records: Iterable[Record], is_text: Sequence[bool], *, may_be_ours: bool) -> Iterator[Record]:
    r"""Undoes the backslash escapes of PostgreSQL's COPY and MySQL's dumps.

    It stops at the first backslash that is no such escape, since the file is then plain TSV. If smokeext may have
    written the file (`may_be_ours`), it starts only once it has seen a \N, COPY's null.
    """
    is_copy, is_plain = not may_be_ours, False
    for record in records:
        cells = record.cells
        if not is_plain and any("\\" in cell for cell in cells):
            is_copy |= "\\N" in cells
            is_plain = not all(map(_may_be_escaped, cells))
            if is_copy and not is_plain:
                record = record._replace(cells=list(map(_unescaped, cells, chain(is_text, repeat(True)))))
        yield record


def _may_be_escaped(cell: str) -> bool:
    if cell == "\\N":
        return True
    return "\n" not in cell and not _WINDOWS_PATH.search(cell) and set(_ESCAPE.findall(cell)) <= _COPY_ESCAPES.keys()


def _unescaped(cell: str, is_text: bool) -> str:
    if cell == "\\N":
        return ""
    # The \t in a login such as NORTH\tom is not a tab.
    is_word = not is_text and " " not in cell and "\\\\" not in cell
    return cell if is_word else _ESCAPE.sub(lambda escape: _COPY_ESCAPES[escape[1]], cell)
