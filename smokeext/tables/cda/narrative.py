"""Writes a section's narrative as the plain text of a note."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_BLOCKS = frozenset({"paragraph", "list", "item", "caption", "table"})
_LONGEST_CELL = 300
_WIDEST_TABLE = 50
# A line break followed by an indent only lays out the XML. Other line breaks may be the author's, and are kept.
_INDENT = re.compile(r"(?<!\n)\n[ \t]+(?![ \t\n])")
_LABEL = re.compile(r"[^\W\d][\w /-]{0,30}:")
_RUNS_ON = re.compile(r"(?:[,:(/-]|\b(?:former|never|non|ex|not|no|denies|current|of|a))$", re.IGNORECASE)
# Labels with no value are removed: an empty "Stopped:" would be read as a quit on the date in the next line.
_UNANSWERED = re.compile(
    r"^(?:started|stopped|(?:start|stop|end|quit) date) ?:$(?!\n(?:\d|(?!recorded)\w+\.?,? \d))\n?",
    re.IGNORECASE | re.MULTILINE,
)


def narrative_text(narrative: Element) -> str:
    lines = (" ".join(line.split()) for line in _content(narrative).split("\n"))
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines))
    return _UNANSWERED.sub("", text).strip()


def as_label(words: str) -> str:
    return " ".join(words.split()).rstrip(":") + ":" if words.strip() else ""


def _content(element: Element) -> str:
    pieces = [_unindented(element.text)]
    content_before = ""
    for child in element:
        written = _element(child)
        if child.tag in _BLOCKS:
            pieces.append(f"\n{written.strip()}\n")
        elif child.tag == "content" and _are_apart(content_before, written.strip()):
            pieces.append("\n" + written)
        else:
            is_glued = content_before and written[:1].isupper()
            pieces.append(" " + written if is_glued else written)
        tail = _unindented(child.tail)
        pieces.append(" " if tail.isspace() else tail)
        content_before = (written.strip() or content_before) if child.tag == "content" and not tail.strip() else ""
    return "".join(pieces)


def _are_apart(first: str, second: str) -> bool:
    """Whether two adjacent `content` elements are separate statements, rather than styled parts of one."""
    if not first or not second:
        return False
    if _LABEL.match(second) or second.startswith("Recorded"):
        return True
    return second[0].isupper() and not _RUNS_ON.search(first[-20:])


def _element(element: Element) -> str:
    if element.get("revised") == "delete" or element.tag in {"renderMultiMedia", "footnoteRef"}:
        return ""
    match element.tag:
        case "br":
            return "\n"
        case "caption":
            return as_label(_content(element))
        case "table":
            return "\n".join(_table_lines(element))
        case "list":
            return "\n".join(filter(None, (_element(child).strip() for child in element)))
        case "sup" if (element.tail or "").startswith(("/", "⁄")):
            return " " + _content(element)
        case "sup" if not (element.text or "").isdigit():
            return _content(element)
        case "footnote" | "sup":  # in brackets, so that "20" with footnote 1 is not read as 201
            return f" ({words}) " if (words := _content(element).strip()) else ""
    return _content(element)


def _unindented(text: str | None) -> str:
    return _INDENT.sub(" ", text or "")


def _table_lines(table: Element) -> Iterator[str]:
    yield from map(_element, table.findall("caption"))
    header: list[str] = []
    head_rows = set(table.findall("thead/tr"))
    for row, cells in _grid(table):
        if len(row) > 1 and (all(cell.tag == "th" for cell in row) or row in head_rows):
            header = cells
        if not any(cells):
            continue
        has_label = ":" in cells[0].rstrip(":")
        if len(cells) > 1 and not has_label and max(map(len, cells)) <= _LONGEST_CELL:
            yield " | ".join(re.sub(r"(?<=[:;.,])\n+", " ", cell).replace("\n", "; ") for cell in cells)
        else:
            # The extractor would not recognise this as a table row, so each cell is written as "header: value".
            names = header if len(header) == len(cells) and header is not cells else [""] * len(cells)
            yield from (f"{as_label(name)} {cell}" for name, cell in zip(names, cells, strict=True) if cell)
            yield ""


def _grid(table: Element) -> Iterator[tuple[Element, list[str]]]:
    """Each row with its cells in their columns. A cell that spans rows is repeated in each."""
    spanning: dict[int, tuple[str, int]] = {}
    for row in (row for path in ("thead/tr", "tr", "tbody/tr", "tfoot/tr") for row in table.findall(path)):
        placed = {column: text for column, (text, _) in spanning.items()}
        spanning = {column: (text, left - 1) for column, (text, left) in spanning.items() if left > 1}
        column = 0
        for cell in row:
            while column in placed:
                column += 1
            text = re.sub(r"\n+", "\n", narrative_text(cell)).replace("|", ",")
            for _ in range(min(_span(cell, "colspan"), _WIDEST_TABLE)):
                placed[column] = text
                if (rows := _span(cell, "rowspan")) > 1 and column < _WIDEST_TABLE:
                    spanning[column] = (text if len(text) <= _LONGEST_CELL else "", rows - 1)
                column, text = column + 1, ""
        yield row, [placed.get(column, "") for column in range(max(placed, default=-1) + 1)]


def _span(cell: Element, name: str) -> int:
    written = cell.get(name, "")
    return int(written) if re.fullmatch(r"[1-9][0-9]{0,3}", written) else 1
