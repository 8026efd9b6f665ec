"""What the commands for scoring and validation share."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterable
from typing import Any

from smokeext.base.errors import InputError
from smokeext.tables.table import Table
from smokeext.tables.writers import open_writer

ANSWERS_HELP = "the answer key: a table, or a folder in the Wright benchmark's layout"


def add_json_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print every figure as JSON")


def print_figures(figures: dict[str, Any], as_text: Callable[[dict[str, Any]], str], args: argparse.Namespace) -> None:
    text = json.dumps(figures, indent=2) if args.json else as_text(figures)
    # Tags and file names are the user's, and a redirected console on Windows cannot spell them all.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding))


def check_outputs(outputs: Iterable[str | None], inputs: Iterable[str | None]) -> None:
    """A key may be days of a reviewer's work, so no slip of the arguments may replace it."""
    taken = {os.path.realpath(path) for path in inputs if path and path != "-"}
    for path in filter(None, outputs):
        if os.path.realpath(path) in taken:
            raise InputError(f"{path}: this command already uses that file; name another to write")
        taken.add(os.path.realpath(path))


def write_table(path: str, table: Table) -> None:
    with open_writer(path, table.columns) as writer:
        writer.write_all(table)


def positive_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)
