"""`smokeext tabulate`: any number of systems on one answer key, as tables and plots for a paper."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from smokeext.base.errors import InputError
from smokeext.base.log import LOG
from smokeext.cli.options import EXIT_CLEAN, Commands
from smokeext.cli.scoring import ANSWERS_HELP, add_results_options, check_results_options, write_results
from smokeext.tables.overwriting import check_outputs
from smokeext.validation.paper.confusion import confusions
from smokeext.validation.paper.exhibits import results_of
from smokeext.validation.paper.plots import check_plot, plot_confusions, plot_scores, save_plot
from smokeext.validation.paper.scores import score_systems


def register(commands: Commands) -> None:
    parser = commands.add_parser(
        "tabulate",
        help="score several systems on one answer key, as tables and plots for a paper",
        usage="%(prog)s [NAME=]PREDICTIONS ... --answers ANSWERS [options]",
        description=(
            "Score each system as `evaluate` does, with intervals, and test it against the baseline. Every p is "
            "adjusted by Holm's method for all the tests of the run. The tables are printed as Markdown."
        ),
    )
    parser.add_argument(
        "systems", nargs="+", metavar="[NAME=]PREDICTIONS", help="a system's predictions; its name is else the file's"
    )
    parser.add_argument("--answers", required=True, metavar="ANSWERS", help=ANSWERS_HELP)
    parser.add_argument("--baseline", metavar="NAME", help="the system to test the others against (default: the first)")
    parser.add_argument(
        "--by",
        action="extend",
        type=_names,
        metavar="COLUMNS",
        help="the key's columns that make subgroups, separated by commas; '' for none (default: smokers,condition)",
    )
    parser.add_argument(
        "--field",
        action="extend",
        type=_names,
        metavar="FIELDS",
        help="give only these, such as all_fields,pack_years, and give them for each subgroup too",
    )
    add_results_options(parser, "each system's verdict on each note and field")
    plots = parser.add_argument_group("plots", 'As .png, .pdf or .svg. They need: pip install "smokeext[plot]"')
    plots.add_argument("--plot", metavar="FILE", help="draw the scores with their intervals")
    plots.add_argument("--confusion", metavar="FILE", help="draw each system's confusion matrix")
    plots.add_argument("--confusion-field", metavar="FIELD", help="the category for it (default: the key's first)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    sources = _named(args.systems)
    check_outputs([*args.output, args.side_by_side, args.plot, args.confusion], [*sources.values(), args.answers])
    check_results_options(args)
    if args.confusion_field and not args.confusion:
        raise InputError("--confusion-field describes --confusion, which is not given")
    for path in filter(None, (args.plot, args.confusion)):
        check_plot(path)
    scores = score_systems(sources, args.answers, args.baseline, args.by, args.field)
    for warning in scores.warnings:
        LOG.warning("%s", warning)
    if args.confusion:
        save_plot(plot_confusions(confusions(scores, args.confusion_field)), args.confusion)
    if args.plot:
        save_plot(plot_scores(scores), args.plot)
    write_results(results_of(scores), args)
    return EXIT_CLEAN


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]


def _named(arguments: Sequence[str]) -> dict[str, str]:
    sources: dict[str, str] = {}
    for argument in arguments:
        name, path = _name_and_path(argument)
        if name in sources:
            raise InputError(f"two systems are called {name!r}; name them, as in NAME=PREDICTIONS")
        sources[name] = path
    return sources


def _name_and_path(argument: str) -> tuple[str, str]:
    """Either may hold an equals sign of its own, as in "LLM, T=0=runs/model=a/out.csv"."""
    starts = [place + 1 for place, character in enumerate(argument) if character == "="]
    start = next((at for at in (0, *starts) if os.path.exists(argument[at:])), starts[0] if starts else 0)
    name, path = argument[:start].removesuffix("=").strip(), argument[start:]
    return name or Path(path.removesuffix(".gz")).stem, path
