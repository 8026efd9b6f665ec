"""Lays figures out as plain text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

Figure = Mapping[str, Any]
NOTHING = "-"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Aligned columns: the first to the left, the others to the right."""
    lines = [list(header), *([f"  {row[0]}", *map(str, row[1:])] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(
        "  ".join([line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])]).rstrip() for line in lines
    )


def percent(value: float | None) -> str:
    if value is None:
        return NOTHING
    # One error in 5,000 notes must not read as none.
    return ">99.9%" if 0.9995 <= value < 1 else f"{value:.1%}"


def decimal(value: float | None) -> str:
    return NOTHING if value is None else f"{value:.3f}"


def interval(figure: Figure, scale: float = 100, style: str = ".1f") -> str:
    return NOTHING if figure["low"] is None else f"{figure['low'] * scale:{style}} to {figure['high'] * scale:{style}}"


def share_cells(figure: Figure) -> list[str]:
    return [f"{figure['count']}/{figure['n']}", percent(figure["share"]), interval(figure)]


def page(parts: Iterable[str], warnings: Iterable[str]) -> str:
    notices = "\n".join(f"Warning: {warning}." for warning in warnings)
    return "\n\n".join(filter(None, [notices, *parts]))


def points(value: float | None, low: float | None, high: float | None, style: str = ".1f") -> list[str]:
    """A share in percentage points, and then its interval if it has one."""
    if value is None:
        return [NOTHING]
    figure = percent(value).removesuffix("%") if style == ".1f" else f"{value * 100:{style}}"
    return [figure] if low is None else [figure, f"({interval({'low': low, 'high': high}, style=style)})"]
