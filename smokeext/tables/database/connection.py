"""Connects to a database, and reports its failures without passwords or cells."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError
from smokeext.tables.atomic import checked_target
from smokeext.tables.decoding import decode

if TYPE_CHECKING:
    from sqlalchemy import URL, Connection

# Also a mistyped URL with a password: taken for a file name, it would be printed.
_URL = re.compile(r"[\w+.:-]+://|[\w+]{2,}:.*:.*@|.*\bpassword=", re.IGNORECASE)


@dataclass(frozen=True)
class Database:
    name: str  # the URL without what may be secret
    connection: "Connection"

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Turns the failures of the block's statements into InputError."""
        with _reporting(self.connection.engine.url):
            yield


# SQLite lets nobody commit while another connection is reading, so reader and writer of one file share theirs.
_open_sqlite_files: dict[tuple[int, str], Database] = {}


def is_database_url(place: str) -> bool:
    return bool(_URL.match(place))


def split_table_name(name: str) -> tuple[str | None, str]:
    """The schema, if any, and the table."""
    schema, _, table = name.rpartition(".")
    return schema or None, table


@contextmanager
def connect(address: str, *, create: bool = False) -> Iterator[Database]:
    from sqlalchemy import NullPool, create_engine

    url = _parsed(address)
    file = _sqlite_file(url, create)
    sharing = (threading.get_ident(), file or "")
    if sharing in _open_sqlite_files:
        yield _open_sqlite_files[sharing]
        return
    with _reporting(url):
        try:
            connection = create_engine(url, poolclass=NullPool, hide_parameters=True).connect()
        except ImportError as error:
            extra = "; install smokeext with its postgres extra" if url.get_backend_name() == "postgresql" else ""
            raise InputError(f"{_shown(url)}: the driver {error.name} is not installed{extra}") from None
        except (TypeError, ValueError):
            raise InputError(f"{_shown(url)}: the driver does not accept the options in this URL") from None
    database = Database(_shown(url), connection)
    if file:
        # By default, text that is not UTF-8 ends the query with an error that quotes it.
        connection.connection.driver_connection.text_factory = decode  # type: ignore[union-attr]
        _open_sqlite_files[sharing] = database
    try:
        yield database
    finally:
        _open_sqlite_files.pop(sharing, None)
        with database.reporting():
            connection.close()


def is_absent_sqlite_file(address: str) -> bool:
    url = _parsed(address)
    return _names_file(url) and not os.path.exists(url.database or "")


def _names_file(url: "URL") -> bool:
    return url.get_backend_name() == "sqlite" and "uri" not in url.query


def _parsed(address: str) -> "URL":
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    try:
        url = make_url(re.sub(r"^postgres://", "postgresql://", address))
    except (ArgumentError, ValueError):
        url = None
    # After a bare @ in a password, the rest of it would be taken for the host, and shown.
    if url is None or (url.get_backend_name() != "sqlite" and address.split(":", 2)[-1].count("@") > 1):
        raise InputError(
            "the database URL is not valid; write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE "
            "(an @ in the password as %40) or sqlite:///PATH"
        )
    if url.drivername == "postgresql":
        only_old_driver = find_spec("psycopg2") and not find_spec("psycopg")
        return url.set(drivername="postgresql+psycopg2" if only_old_driver else "postgresql+psycopg")
    return url


def _sqlite_file(url: "URL", create: bool) -> str | None:
    if not _names_file(url):
        return None
    if not url.database or url.database == ":memory:":
        raise InputError("a SQLite URL must name a file, as in sqlite:///notes.db")
    # SQLite would make a missing file by itself: empty for a reader, and readable by all for a writer.
    if not os.path.exists(url.database):
        if not create:
            raise InputError(f"{url.database}: No such file or directory")
        os.close(os.open(checked_target(url.database), os.O_CREAT | os.O_WRONLY, 0o600))
    return os.path.realpath(url.database)


def _shown(url: "URL") -> str:
    # The options may hold a password too.
    return url.set(drivername=url.get_backend_name(), query={}).render_as_string(hide_password=True)


@contextmanager
def _reporting(url: "URL") -> Iterator[None]:
    from sqlalchemy.exc import SQLAlchemyError

    try:
        yield
    except SQLAlchemyError as error:
        cause = _cause(error)
        secret_options = [value for key, value in url.query.items() if re.search("pass|pwd|secret|token|odbc", key)]
        for secret in filter(None, [url.password, *secret_options]):
            cause = cause.replace(str(secret), "***")
        raise InputError(f"{_shown(url)}: {cause}") from None


def _cause(error: Exception) -> str:
    """The first line of a connection or SQL error. Of one about data, only its kind: it may quote it."""
    from sqlalchemy import exc

    if isinstance(error, exc.NoSuchModuleError):
        return "SQLAlchemy knows no such database or driver"
    if isinstance(error, exc.ResourceClosedError):
        return "the query returns no rows; it must be a SELECT"
    original = getattr(error, "orig", None) or error
    state = getattr(original, "sqlstate", None) or getattr(original, "pgcode", None) or ""
    # Class P0 is whatever a trigger or a function chose to raise.
    if isinstance(error, exc.OperationalError | exc.ProgrammingError | exc.InterfaceError) and state[:2] != "P0":
        return " ".join(str(original).strip().partition("\n")[0].split())
    if type(error) is exc.DatabaseError and hasattr(original, "sqlite_errorname"):
        return str(original)
    return f"the database refused: {type(original).__name__}" + (f" (SQLSTATE {state})" if state else "")
