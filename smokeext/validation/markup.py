"""Writes a captioned table as Markdown or LaTeX. Whatever a name holds, it stays text."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

# What fits on a page of LaTeX's article class. A larger table is continued in further ones.
_COLUMNS_ON_A_PAGE, _LINES_ON_A_PAGE, _LABEL_WIDTH = 4, 40, 16
_LATEX = {character: f"\\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "`": r"\textasciigrave{}",
    '"': r"\texttt{\char34}",
    "≥": r"$\geq$",
    "≤": r"$\leq$",
    # At the start of a row these would be read as part of the line break before it.
    "[": "{[}",
    "*": "{*}",
}
# An underscore inside a word is no emphasis, and neither is a lone < before a number a tag.
_MARKDOWN = re.compile(r"[\\`*\[\]|~$&]|<(?![\d.]+\s*(?:$|[,;)]))|(?<![^\W_])_|_(?![^\W_])")
_MINUS = re.compile(r"(?<![\w.-])-(?=\d)")


class Line(NamedTuple):
    """A row of a table. One with no cells is a heading for those below it."""

    label: str
    cells: Sequence[Sequence[str]] = ()  # each has its figure and then such parts as its interval


class Exhibit(NamedTuple):
    caption: str
    header: Sequence[str]  # the labels' column, that of the counts, and then the others
    lines: Sequence[Line]
    note: str = ""


def markdown(exhibits: Sequence[Exhibit]) -> str:
    """The columns are padded, so that it reads well as plain text too."""
    return "\n\n".join(part for exhibit in exhibits for part in _markdown(exhibit) if part) + "\n"


def _markdown(exhibit: Exhibit) -> Iterator[str]:
    rows = [[_as_markdown(name) for name in exhibit.header]]
    for label, cells in exhibit.lines:
        texts = [_as_markdown(" ".join(parts)) for parts in cells] or [""] * (len(exhibit.header) - 1)
        rows.append([_as_markdown(label) if cells else f"**{_as_markdown(label)}**", *texts])
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])])
    yield f"**{_as_markdown(exhibit.caption)}**"
    yield "\n".join(
        f"| {' | '.join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])])} |" for row in rows
    )
    yield _as_markdown(exhibit.note)


def _as_markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _one_line(text))


def latex(exhibits: Sequence[Exhibit]) -> str:
    """Floats that need no package, to be brought in with \\input."""
    return "\n".join(_float(page) for exhibit in exhibits for page in _pages(exhibit))


def _pages(exhibit: Exhibit) -> list[Exhibit]:
    others = range(2, len(exhibit.header))
    panels = -(-len(others) // _COLUMNS_ON_A_PAGE)
    width = -(-len(others) // panels)
    pages = [
        Exhibit(
            f"{exhibit.caption} (continued)",
            [*exhibit.header[:2], *exhibit.header[start : start + width]],
            [Line(label, [*cells[:1], *cells[start - 1 : start - 1 + width]]) for label, cells in lines],
        )
        for start in others[::width]
        for lines in _page_lengths(exhibit.lines)
    ]
    pages[0] = pages[0]._replace(caption=exhibit.caption)
    pages[-1] = pages[-1]._replace(note=exhibit.note)
    return pages


def _page_lengths(lines: Sequence[Line]) -> Iterator[list[Line]]:
    page: list[Line] = []
    heading: list[Line] = []
    for line in lines:
        # A heading never ends a page, and is repeated above the rows that run over.
        if sum(len(_stacked(each)) or 1 for each in page) >= _LINES_ON_A_PAGE and page[-1].cells:
            yield page
            page = list(heading) if line.cells else []
        heading = heading if line.cells else [line]
        page.append(line)
    yield page


def _float(exhibit: Exhibit) -> str:
    count = len(exhibit.header)
    header = [_as_latex(name) for name in exhibit.header[:2]]
    header += [rf"\parbox[b]{{6.5em}}{{\centering\strut {_as_latex(name)}\strut}}" for name in exhibit.header[2:]]
    lines = [
        r"\begin{table}[htbp]",
        rf"\caption{{{_as_latex(exhibit.caption)}}}",
        r"\smallskip\centering\footnotesize\setlength{\tabcolsep}{2.5pt}",
        rf"\begin{{tabular}}{{lr{'c' * (count - 2)}}}",
        r"\hline",
        " & ".join(header) + r" \\",
        r"\hline",
        *(row for line in exhibit.lines for row in _latex_rows(line, count)),
        r"\hline",
        r"\end{tabular}",
        *([rf"\par\smallskip\raggedright\scriptsize {_as_latex(exhibit.note)}\par"] if exhibit.note else []),
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"


def _latex_rows(line: Line, columns: int) -> Iterator[str]:
    if not line.cells:
        yield rf"\multicolumn{{{columns}}}{{l}}{{\textbf{{{_as_latex(line.label)}}}}} \\"
    for depth, (label, *figures) in enumerate(_stacked(line)):
        parts = [_MINUS.sub("$-$", _as_latex(part)) for part in figures]
        cells = [rf"{{\scriptsize {part}}}" if depth and part else part for part in parts]
        yield (r"\quad " if depth else r"\rule{0pt}{2.6ex}") + " & ".join([_as_latex(label), *cells]) + r" \\"


def _stacked(line: Line) -> list[tuple[str, ...]]:
    """A cell's parts stand one below another, as do those of a long label, which keeps the columns narrow."""
    label = textwrap.wrap(line.label, _LABEL_WIDTH, break_long_words=False, break_on_hyphens=False)
    return list(zip_longest(label, *line.cells, fillvalue="")) if line.cells else []


def _as_latex(text: str) -> str:
    return re.sub(r"-(?=-)", "-{}", _one_line(text).translate(str.maketrans(_LATEX)))


def _one_line(text: str) -> str:
    return " ".join("".join(character if character.isprintable() else " " for character in text).split())
