"""Parses the command line, runs the command, and turns failures into one line and an exit code."""

import argparse
import importlib
import logging
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

from smokeext.base.errors import SmokeextError
from smokeext.base.log import LOG
from smokeext.base.version import VERSION
from smokeext.cli.options import EXIT_FATAL
from smokeext.tables.overwriting import check_outputs

# Each module has register(commands), which sets `run`; heavy imports wait inside `run`, so --help is quick.
_COMMANDS = (
    "extract",
    "explain",
    "evaluate",
    "patients",
    "findings",
    "actions",
    "social",
    "export",
    "report",
    "sample",
    "compare",
    "tabulate",
    "validate",
    "agreement",
    "rules",
    "mentions",
)
# The arguments, of any command, that name a file to write or to read.
_WRITTEN = ("output", "summary", "side_by_side", "disagreements", "merged")
_READ = (
    *("notes", "source", "results", "predictions", "answers", "first", "second", "decisions"),
    *("fields", "rules", "guidelines", "code_map"),
)
_EXIT_INTERRUPTED, _EXIT_CLOSED_PIPE = 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        # argparse repeats the arguments that it cannot place, and they may be a URL's password or an unquoted note.
        if message.startswith("unrecognized arguments"):
            flags = re.findall(r"(?<!\S)--?[a-z][a-z-]{0,24}(?=[\s=]|$)", message)
            message = (
                f"unrecognized arguments{': ' * bool(flags)}{' '.join(flags)}; put quotes around a value with spaces"
            )
        super().error(re.sub(r"invalid choice: .*(?= \(choose from)", "invalid choice", message, flags=re.DOTALL))


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="smokeext",
        description="Read cigarette history (status, pack-years, quit date) from clinical notes, with the reasons.",
        epilog="Exit codes: 0 clean, 1 fatal, 2 usage, 3 finished with row errors.",
    )
    parser.add_argument("--version", action="version", version=f"smokeext {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in _COMMANDS:
        importlib.import_module(f"smokeext.cli.{name}").register(commands)
    return parser


def _values(args: argparse.Namespace, names: Sequence[str]) -> Iterator[str]:
    for value in filter(None, map(vars(args).get, names)):
        yield from value if isinstance(value, list) else [value]


@contextmanager
def _warnings_shown() -> Iterator[None]:
    handler = logging.StreamHandler()
    handler.setLevel(logging.WARNING)
    handler.setFormatter(logging.Formatter("smokeext: warning: %(message)s"))
    LOG.addHandler(handler)
    try:
        yield
    finally:
        LOG.removeHandler(handler)


def main(argv: Sequence[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    try:
        check_outputs(_values(args, _WRITTEN), _values(args, _READ))
        with _warnings_shown():
            code: int = args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("smokeext: interrupted", file=sys.stderr)
        return _EXIT_INTERRUPTED
    except BrokenPipeError:
        # Python flushes stdout again on exit, which would fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _EXIT_CLOSED_PIPE
    except SmokeextError as error:
        print(f"smokeext: {error}", file=sys.stderr)
        return EXIT_FATAL
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"smokeext: {place}{error.strerror or type(error).__name__}", file=sys.stderr)
        return EXIT_FATAL
    return code
