"""Options and exit codes that several commands share."""

import argparse
from typing import TYPE_CHECKING, TypeAlias

from smokeext.smoking.extractor import Extractor

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = argparse.Action

EXIT_CLEAN, EXIT_FATAL, EXIT_ROW_ERRORS = 0, 1, 3  # argparse exits with 2


def add_extractor_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("how notes are read")
    group.add_argument("--policy", choices=["strict", "wright"], default="strict", help="default: %(default)s")
    add_rules_option(group)
    group.add_argument(
        "--day-first", action="store_true", help="read 03/04/2019 as 3 April, in columns and inside notes"
    )


def add_rules_option(parser: "argparse._ActionsContainer", dest: str = "rules") -> None:
    parser.add_argument(
        "--rules", dest=dest, action="append", default=[], metavar="FOLDER", help="site rules; may be repeated"
    )


def extractor_from(args: argparse.Namespace) -> Extractor:
    return Extractor(policy=args.policy, rules=args.rules, day_first=args.day_first)


def add_keep_option(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument(
        "--keep", action="append", default=[], metavar="COLUMNS", help="input columns to copy, separated by commas"
    )


def kept_columns(args: argparse.Namespace) -> list[str]:
    return [name.strip() for names in getattr(args, "keep", ()) for name in names.split(",") if name.strip()]
