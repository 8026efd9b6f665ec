"""Finds the table that a user's `name` or `schema.name` means."""

import re
from itertools import product
from typing import NamedTuple

from smokeext.tables.database.connection import Database

_QUOTED = r'"(?:[^"]|"")+"|`[^`]+`|\[[^\]]+\]'
_NAME = re.compile(rf"(?:({_QUOTED}|.*?)\.)??({_QUOTED}|[^.]*)", re.DOTALL)


class TableName(NamedTuple):
    schema: str | None
    name: str
    exists: bool


def find_table(database: Database, written: str) -> TableName:
    """Tries the name as written and then, unless it is quoted, in lower case."""
    import sqlalchemy as sa

    parts = _NAME.fullmatch(written)
    assert parts
    schemas, names = _spellings(parts[1]) if parts[1] else [], _spellings(parts[2])
    with database.reporting():
        inspector = sa.inspect(database.connection)
        # Given no schema, DuckDB's driver looks in them all.
        default = inspector.default_schema_name if database.family == "duckdb" else None
        for schema, name in product(schemas or [""], names):
            if inspector.has_table(name, schema or default):
                return TableName(schema or None, name, exists=True)
        if len(schemas) > 1 and not inspector.has_schema(schemas[0]) and inspector.has_schema(schemas[1]):
            return TableName(schemas[1], names[-1], exists=False)
    return TableName(schemas[0] if schemas else None, names[0], exists=False)


def _spellings(part: str) -> list[str]:
    from sqlalchemy import quoted_name

    if re.fullmatch(_QUOTED, part):
        return [quoted_name(part[1:-1].replace('""', '"'), quote=True)]
    return list(dict.fromkeys([part, part.lower()]))
