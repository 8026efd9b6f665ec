"""What the commands for scoring and validation share."""

import argparse
import json
import sys
from collections.abc import Callable
from typing import Any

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


def write_table(path: str, table: Table) -> None:
    with open_writer(path, table.columns) as writer:
        writer.write_all(table)


def positive_number(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number, 1 or more")
    return int(text)
