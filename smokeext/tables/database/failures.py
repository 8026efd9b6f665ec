"""Turns a database error into one line that shows neither a password nor a cell.

A database's message may quote the value that it failed on, so it is shown only if its error code is known to be safe.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError

if TYPE_CHECKING:
    from sqlalchemy import URL

_LOST = "the connection to the database was lost; check the server and the network, and run the command again"
# Errors about names, permissions, locks and space. The first line of their messages never quotes data.
_HARMLESS_CODES = {
    "postgresql": "42501|42P07|42701|25006|55P03|40001|40P01|53...|57014",
    "mysql": "1021|1044|1046|1049|105[0-4]|1060|1114|114[236]|1205|1213|1227|1267|127[01]|1290|1305|1317|1364|1969",
    "mssql": "20[789]|229|230|262|1105|1205|1222|2714|2760|4104|9002",
    "oracle": r"ORA-(009\d\d|00054|00060|01031|0165[0-4]|01950)",
    "duckdb": "(Parser|Catalog|Binder|Permission|OutOfMemory|IO)Exception",
    "sqlite": r"SQLITE_(BUSY|LOCKED|READONLY|IOERR|CORRUPT|FULL|CANTOPEN|NOTADB|PERM|NOMEM)\w*",
}
# Syntax errors quote the statement, and some drivers put the values into it. They are safe only if it had none.
_SYNTAX_CODES = {"mysql": "1064", "mssql": "102|156"}
_SQLITE_STATEMENT_FAULT = re.compile(
    r"no such (table|column|function)|near \".*\": syntax error|incomplete input|unrecognized token|ambiguous column"
    r"|unknown database|duplicate column|wrong number of arguments|table .* (has no column|already exists)"
)
_TOO_LONG, _NOT_UNIQUE = "a value is too long for its column", "two rows have the same key"
_BAD_TEXT = "a value does not fit its column's type or character set"
_MEANINGS = {
    "postgresql": {"22001": _TOO_LONG, "23505": _NOT_UNIQUE, "22P05": _BAD_TEXT},
    "mysql": {"1406": _TOO_LONG, "1062": _NOT_UNIQUE, "1366": _BAD_TEXT},
    "mssql": {"2628": _TOO_LONG, "8152": _TOO_LONG, "2627": _NOT_UNIQUE},
    "oracle": {"ORA-12899": _TOO_LONG, "ORA-00001": _NOT_UNIQUE},
}


def shown(url: "URL") -> str:
    # The options may hold a password too.
    return url.set(drivername=url.get_backend_name(), query={}).render_as_string(hide_password=True)


def family_of(url: "URL") -> str:
    """The kind of database, with MariaDB as "mysql"."""
    return "mysql" if url.get_backend_name() == "mariadb" else url.get_backend_name()


@contextmanager
def reporting(url: "URL", *, connecting: bool = False) -> Iterator[None]:
    from sqlalchemy.exc import SQLAlchemyError

    try:
        yield
    except UnicodeError:
        raise InputError(f"{shown(url)}: some text does not fit the connection's character set") from None
    except SQLAlchemyError as error:
        cause = _cause(error, family_of(url), connecting)
        secret_options = [value for key, value in url.query.items() if re.search("pass|pwd|secret|token|odbc", key)]
        for secret in filter(None, [url.password, *secret_options]):
            cause = cause.replace(str(secret), "***")
        raise InputError(f"{shown(url)}: {cause}") from None


def code_of(original: BaseException, family: str) -> str:
    """The database's own code for a driver's error, or else the name of its class."""
    first = next(iter(original.args), None)
    code = None
    if family == "postgresql":
        code = getattr(original, "sqlstate", None) or getattr(original, "pgcode", None)
    elif family == "sqlite":
        code = getattr(original, "sqlite_errorname", None)
    elif family == "oracle":
        code = (found := re.match(r"[A-Z]{3}-\d+", str(original))) and found[0]
    elif isinstance(first, int):
        code = str(first)
    elif family == "mssql":
        code = (found := re.search(r"\((\d+)\) \(SQL\w+\)", str(original))) and found[1]
    return code or type(original).__name__


def _cause(error: Exception, family: str, connecting: bool) -> str:
    from sqlalchemy import exc

    if isinstance(error, exc.NoSuchModuleError):
        return "SQLAlchemy knows no such database or driver"
    if isinstance(error, exc.ResourceClosedError):
        return "the query returns no rows; it must be a SELECT"
    if getattr(error, "connection_invalidated", False) and not connecting:
        return _LOST
    original = getattr(error, "orig", None) or error
    code, kind = code_of(original, family), type(original).__name__
    if connecting or _is_harmless(original, family, code, has_cells=bool(getattr(error, "params", None))):
        return " ".join(str(original).strip().partition("\n")[0].split())
    meaning = _MEANINGS.get(family, {}).get(code, "its message is not shown, as it may quote a note")
    return f"the database refused: {kind if code == kind else f'{kind} ({code})'}; {meaning}"


def _is_harmless(original: BaseException, family: str, code: str, *, has_cells: bool) -> bool:
    if family == "postgresql" and (details := getattr(original, "diag", None)):
        # A message that a trigger or function raised may hold anything, whatever its code.
        if details.source_function == "exec_stmt_raise":
            return False
        if details.statement_position and code.startswith(("42", "3F", "0A")):
            return True
    if code == "SQLITE_ERROR":
        return bool(_SQLITE_STATEMENT_FAULT.match(str(original)))
    if family in _SYNTAX_CODES and re.fullmatch(_SYNTAX_CODES[family], code):
        return not has_cells
    return family in _HARMLESS_CODES and bool(re.fullmatch(_HARMLESS_CODES[family], code))
