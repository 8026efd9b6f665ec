"""The tables that `patients` reads beside the notes, each from a file or a database."""

import argparse
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from typing import NamedTuple

from smokeext.base.errors import InputError
from smokeext.batch import Row
from smokeext.cli.readings import Run
from smokeext.tables.database import is_database_url
from smokeext.tables.source import Source
from smokeext.tables.table import Table


class SideTable(NamedTuple):
    name: str  # of its option
    singular: str
    title: str
    description: str
    example: str  # of PART=NAME

    def add_options(self, parser: argparse.ArgumentParser) -> None:
        group, name = parser.add_argument_group(self.title, self.description), self.name
        group.add_argument(f"--{name}", metavar=name.upper(), help="a table of them, as a file or a database URL")
        selection = group.add_mutually_exclusive_group()
        selection.add_argument(f"--{name}-table", metavar="NAME", help="the table to read from that URL")
        selection.add_argument(f"--{name}-query", metavar="SQL", help="the query to read from that URL")
        group.add_argument(
            f"--{self.singular}-column",
            action="append",
            default=[],
            type=self._part_and_name,
            metavar="PART=NAME",
            help=f"a column without a usual name, such as {self.example}; may be repeated",
        )

    def check(self, args: argparse.Namespace) -> None:
        name, (place, table, query, columns) = self.name, self._given(args)
        if not place and (table or query or columns):
            options = f"--{name}-table, --{name}-query and --{self.singular}-column"
            raise InputError(f"{options} describe --{name}, which is not given")
        if place and is_database_url(place) != bool(table or query):
            raise InputError(f"a database URL as --{name} goes with --{name}-table or --{name}-query")

    @contextmanager
    def opened(
        self, args: argparse.Namespace, usual_names: Mapping[str, Iterable[str]]
    ) -> Iterator[tuple[Table, dict[str, str]]]:
        """The table, and the names that were given for its parts."""
        place, name, query, columns = self._given(args)
        source = Source(place, name, query, encoding=args.encoding)
        with source.open([*chain(*usual_names.values()), *columns.values()]) as table:
            yield table, columns

    def reported(self, rows: Iterable[Row], reading: Run) -> Iterator[Row]:
        for row in rows:
            if row["error"]:
                reading.fail(row, row["error"], f"in the {self.name}: {row['problem'] or 'the row cannot be read'}")
            yield row

    def _given(self, args: argparse.Namespace) -> tuple[str, str | None, str | None, dict[str, str]]:
        place, table, query = (getattr(args, self.name + part) for part in ("", "_table", "_query"))
        return place, table, query, dict(getattr(args, f"{self.singular}_column"))

    def _part_and_name(self, text: str) -> tuple[str, str]:
        part, _, name = text.partition("=")
        if not name:
            raise argparse.ArgumentTypeError(f"must be PART=NAME, such as {self.example}")
        return part, name


FIELDS = SideTable(
    "fields", "field", "structured smoking fields", "The EHR's own fields, as one more dated source.", "status=TOB_USE"
)
ORDERS = SideTable(
    "orders", "order", "orders and exams", "Scans that were ordered, booked, done or cancelled.", "exam=PROC_NAME"
)
