"""Draws the scores and the confusion matrices. Matplotlib is optional, and none of its global state is touched."""

import os
import textwrap
from itertools import cycle
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError
from smokeext.tables.atomic import atomic_file, checked_target
from smokeext.validation.paper.confusion import Confusions
from smokeext.validation.paper.exhibits import labelled
from smokeext.validation.paper.scores import Scores

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

# Okabe and Ito's colours, which the colour-blind can tell apart. The shapes do the same in grey print.
_COLOURS = ("#000000", "#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9")
_SHAPES = "osD^vP<X"
_MATRICES_IN_A_ROW = 3
# Without a date in it, the file does not tell when it was made.
_FORMATS: dict[str, dict[str, None]] = {"png": {}, "pdf": {"CreationDate": None}, "svg": {"Date": None}}
_DOTS_AN_INCH = 300


def check_plot(path: str) -> None:
    """So that a run fails before it has written anything."""
    if _format(path) not in _FORMATS:
        raise InputError(f"{path}: end the name of a plot in .png, .pdf or .svg")
    checked_target(path)
    _figure(1, 1)


def save_plot(figure: "Figure", path: str) -> None:
    with atomic_file(path) as file:
        figure.savefig(file, format=_format(path), dpi=_DOTS_AN_INCH, metadata=_FORMATS[_format(path)])


def _format(path: str) -> str:
    return os.path.splitext(path)[1][1:].lower()


def _figure(width: float, height: float) -> "Figure":
    try:
        from matplotlib.figure import Figure
    except ImportError:
        raise InputError('plots need Matplotlib: pip install "smokeext[plot]"') from None
    return Figure(figsize=(width, height), layout="constrained")


def _plain(name: str) -> str:
    """Matplotlib reads what stands between dollar signs as a formula."""
    return " ".join(name.split()).replace("$", r"\$")


def plot_scores(scores: Scores) -> "Figure":
    """A line for each row of the table of scores, with a point and its interval for each system."""
    lines, names = labelled(scores.rows), [system.name for system in scores.systems]
    labels: list[tuple[str, bool]] = []  # each with whether it is a heading
    heights, last = [], ""
    for heading, label in lines:
        if heading != last:
            labels.append((last := heading, True))
        heights.append(len(labels))
        labels.append((label, False))
    figure = _figure(7, 1.2 + len(labels) * (0.12 + 0.08 * len(names)))
    axes = figure.subplots()
    handles = []
    for place, (name, colour, shape) in enumerate(zip(names, cycle(_COLOURS), cycle(_SHAPES))):
        shift = 0.8 * ((place + 0.5) / len(names) - 0.5)
        rows = [(at + shift, line[name]) for at, line in zip(heights, lines.values(), strict=True) if name in line]
        for at, row in rows:
            if row["low"] is not None:
                axes.hlines(at, row["low"] * 100, row["high"] * 100, color=colour, linewidth=1)
        dots = [(row["value"] * 100, at) for at, row in rows if row["value"] is not None]
        handles += axes.plot([x for x, _ in dots], [y for _, y in dots], shape, color=colour, markersize=4)
    for at in heights[::2]:
        axes.axhspan(at - 0.5, at + 0.5, color="0.95", linewidth=0, zorder=0)
    axes.set_yticks(range(len(labels)), [_plain(label) for label, _ in labels])
    for text, (_, is_heading) in zip(axes.get_yticklabels(), labels, strict=True):
        text.set_fontweight("bold" if is_heading else "normal")
    axes.set(xlabel="Score in %, with 95% interval", ylim=(len(labels) - 0.5, -0.5))
    axes.set_xticks([tick for tick in axes.get_xticks() if axes.get_xlim()[0] <= tick <= 100 and tick >= 0])
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x", color="0.85", linewidth=0.5)
    axes.spines[["top", "right", "left"]].set_visible(False)
    # The leading space keeps a name that starts with an underscore in the legend.
    legend = [f" {_plain(name)}" for name in names]
    figure.legend(handles, legend, loc="outside upper center", ncols=min(len(names), 3), frameon=False)
    return figure


def plot_confusions(found: Confusions) -> "Figure":
    across = min(len(found.notes), _MATRICES_IN_A_ROW)
    down = -(-len(found.notes) // across)
    figure = _figure(across * (1.2 + 0.5 * len(found.predictions)), 0.5 + down * (1.2 + 0.45 * len(found.answers)))
    for place, (name, matrix) in enumerate(found.notes.items(), 1):
        axes = figure.add_subplot(down, across, place)
        axes.set_title(_plain(textwrap.shorten(name, 40, placeholder="...")), fontsize="medium")
        _draw_matrix(axes, matrix, found)
    unit = "estimated notes" if found.is_weighted else "notes"
    figure.suptitle(f"{found.field.replace('_', ' ')}: {unit}, shaded by share of the row", wrap=True)
    return figure


def _draw_matrix(axes: "Axes", matrix: list[list[float]], found: Confusions) -> None:
    shares = [[notes / (sum(row) or 1) for notes in row] for row in matrix]
    axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
    for down, row in enumerate(matrix):
        for across, notes in enumerate(row):
            colour = "white" if shares[down][across] > 0.6 else "black"
            axes.text(across, down, f"{notes:,.0f}", ha="center", va="center", color=colour, fontsize="small")
    axes.set_xticks(range(len(found.predictions)), found.predictions, rotation=40, ha="right", rotation_mode="anchor")
    axes.set_yticks(range(len(found.answers)), found.answers)
    axes.set(xlabel="Prediction", ylabel="Answer")
