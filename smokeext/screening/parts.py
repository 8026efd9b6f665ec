"""Finds the columns of a table that is read beside the notes."""

from collections.abc import Mapping

from smokeext.base.errors import InputError
from smokeext.tables.columns import find_column
from smokeext.tables.table import Table


def parts_found(
    table: Table, usual_names: Mapping[str, tuple[str, ...]], names: Mapping[str, str], what: str
) -> dict[str, str]:
    """Each part's column: the one in `names`, or else the first of its usual names that the table has."""
    if unknown := names.keys() - usual_names.keys():
        raise InputError(f"the {what} have no part called {min(unknown)!r}; they have {', '.join(usual_names)}")
    found = {}
    for part, usual in usual_names.items():
        if column := find_column(table.columns, *([names[part]] if part in names else usual)):
            found[part] = column
        elif part in names:
            raise InputError(f"{table.name}: no column called {names[part]!r}")
    return found
