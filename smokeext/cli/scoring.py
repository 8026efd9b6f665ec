"""What the commands for scoring and validation share."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterable
from typing import Any

from smokeext.base.errors import InputError
from smokeext.tables.atomic import atomic_file, checked_target, is_stream
from smokeext.tables.table import Table
from smokeext.tables.writers import open_writer, output_format
from smokeext.validation.markup import latex, markdown
from smokeext.validation.results import Results

ANSWERS_HELP = "the answer key: a table, or a folder in the Wright benchmark's layout"
_MARKUPS = {".md": markdown, ".tex": latex}


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")


def print_figures(figures: dict[str, Any], as_text: Callable[[dict[str, Any]], str], args: argparse.Namespace) -> None:
    print_text(json.dumps(figures, indent=2) if args.json else as_text(figures))


def print_text(text: str) -> None:
    # Tags and file names are the user's, and a redirected console on Windows cannot spell them all.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def write_table(path: str, table: Table) -> None:
    with open_writer(path, table.columns) as writer:
        writer.write_all(table)


def positive_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)


def add_results_options(parser: argparse.ArgumentParser, side_by_side: str) -> None:
    parser.add_argument(
        "-o",
        "--output",
        action="append",
        default=[],
        metavar="OUT",
        help="write the tables as .md or .tex, or every figure as .csv or another table; may be repeated",
    )
    parser.add_argument("--side-by-side", metavar="FILE", help=f"also write {side_by_side}")


def check_tables(paths: Iterable[str | None]) -> None:
    """So that a wrong name fails before any file is written."""
    for path in filter(None, paths):
        output_format(path)
        if not is_stream(path):
            checked_target(path)


def check_results_options(args: argparse.Namespace) -> None:
    check_tables([args.side_by_side])
    for path in args.output:
        if not is_stream(path):
            checked_target(path)
        if _suffix(path) not in _MARKUPS:
            try:
                output_format(path)
            except InputError as error:
                raise InputError(f"{error}; or in .md or .tex") from None


def write_results(results: Results, args: argparse.Namespace) -> None:
    if args.side_by_side:
        write_table(args.side_by_side, results.side_by_side())
    for path in args.output:
        if as_text := _MARKUPS.get(_suffix(path)):
            with atomic_file(path) as file:
                file.write(as_text(results.exhibits).encode())
        else:
            with open_writer(path, results.columns) as writer:
                writer.write_all(results.rows)
    if "-" not in (*args.output, args.side_by_side):
        print_text(markdown(results.exhibits).rstrip())


def _suffix(path: str) -> str:
    return os.path.splitext(path)[1].lower()
