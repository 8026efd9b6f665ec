"""Opens whatever a user names as an input: a file, a folder, standard input or a database."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass

from smokeext.base.errors import InputError
from smokeext.tables.database import is_database_url, open_query
from smokeext.tables.rows import open_table
from smokeext.tables.table import Table


@dataclass(frozen=True, repr=False)  # a URL may hold a password
class Source:
    place: str | os.PathLike[str]
    table: str | None = None
    query: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    patient_id_root: str | None = None

    def open(self, expect: Iterable[str] = ()) -> AbstractContextManager[Table]:
        """`expect` are names that mark a row as the header, besides the usual ones."""
        place = os.fspath(self.place)
        if self.query and self.table:
            raise InputError("give a table or a query to read, and not both")
        if is_database_url(place):
            return open_query(place, query=self.query, table=self.table)
        if self.query or self.table:
            raise InputError("--table and --query need a database URL to read from, such as sqlite:///notes.db")
        return open_table(
            place, expect=expect, sheet=self.sheet, encoding=self.encoding, patient_id_root=self.patient_id_root
        )
