"""Connects to a database."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from typing import TYPE_CHECKING

from smokeext.base.errors import InputError
from smokeext.tables.atomic import checked_target
from smokeext.tables.database.failures import family_of, reporting, shown
from smokeext.tables.decoding import decode

if TYPE_CHECKING:
    from sqlalchemy import URL, Connection

# Also matches a mistyped URL with a password, which would otherwise be taken for a file name and shown in an error.
_URL = re.compile(r"[\w+.:-]+://|[\w+]{2,}:.*:.*@|.*\bpassword=", re.IGNORECASE)
_EXTRAS = {"postgresql": "postgres", "mysql+pymysql": "mysql", "mariadb+pymysql": "mysql", "duckdb": "duckdb"}


@dataclass(frozen=True)
class Database:
    name: str  # the URL without what may be secret
    connection: "Connection"

    @property
    def family(self) -> str:
        return family_of(self.connection.engine.url)

    def reporting(self) -> AbstractContextManager[None]:
        """Turns the failures of the block's statements into InputError."""
        return reporting(self.connection.engine.url)

    @contextmanager
    def transaction(self) -> Iterator["Connection"]:
        """Runs the block and commits, turning failures into InputError. Even a SELECT must commit, to free its lock."""
        with self.reporting():
            yield self.connection
            self.connection.commit()


# SQLite cannot commit while another connection is reading the file, so our reader and writer share one connection.
_open_sqlite_files: dict[tuple[int, str], Database] = {}


def is_database_url(place: str) -> bool:
    return bool(_URL.match(place))


@contextmanager
def connect(address: str, *, create: bool = False) -> Iterator[Database]:
    from sqlalchemy.exc import SQLAlchemyError

    url = _parsed(address)
    file = _checked_file(url, create)
    is_sqlite_file = file and family_of(url) == "sqlite"
    sharing = (threading.get_ident(), file if file and is_sqlite_file else "")
    if sharing in _open_sqlite_files:
        yield _open_sqlite_files[sharing]
        return
    is_new = file and not os.path.exists(file)
    database = Database(shown(url), _connection(url))
    if file and is_new:
        os.chmod(file, 0o600)
    if is_sqlite_file:
        # By default, text that is not UTF-8 ends the query with an error that quotes it.
        database.connection.connection.driver_connection.text_factory = decode  # type: ignore[union-attr]
        _open_sqlite_files[sharing] = database
    try:
        yield database
    finally:
        _open_sqlite_files.pop(sharing, None)
        # All writes are committed by now, and an error on closing would hide the error that ended the run.
        with suppress(SQLAlchemyError):
            database.connection.close()


def is_absent_file(address: str) -> bool:
    file = _file(_parsed(address))
    return file is not None and not os.path.exists(file)


def _connection(url: "URL") -> "Connection":
    from sqlalchemy import NullPool, create_engine
    from sqlalchemy.exc import NoSuchModuleError

    extra = _EXTRAS.get(url.drivername) or _EXTRAS.get(url.get_backend_name())
    advice = f"; install smokeext with its {extra} extra" if extra else ""
    with reporting(url, connecting=True):
        try:
            engine = create_engine(url, poolclass=NullPool, pool_logging_name="smokeext", hide_parameters=True)
            # The pool would log a traceback whenever it fails to close a lost connection. Thanks to pool_logging_name,
            # this silences only our own pool's logger.
            engine.pool.logger.disabled = True  # type: ignore[union-attr]
            return engine.connect()
        except NoSuchModuleError:
            if url.drivername != "duckdb":
                raise
            raise InputError(f"{shown(url)}: the driver duckdb-engine is not installed{advice}") from None
        except ImportError as error:
            raise InputError(f"{shown(url)}: the driver {error.name} is not installed{advice}") from None
        except (TypeError, ValueError):
            raise InputError(f"{shown(url)}: the driver does not accept the options in this URL") from None


def _parsed(address: str) -> "URL":
    from sqlalchemy import make_url
    from sqlalchemy.exc import ArgumentError

    try:
        url = make_url(re.sub(r"^postgres://", "postgresql://", address))
    except (ArgumentError, ValueError):
        url = None
    # If a password has an unescaped @, the rest of it would be parsed as the host and shown in errors.
    if url is None or (family_of(url) not in {"sqlite", "duckdb"} and address.split(":", 2)[-1].count("@") > 1):
        raise InputError(
            "the database URL is not valid; write it as postgresql://USER:PASSWORD@HOST:PORT/DATABASE "
            "(an @ in the password as %40) or sqlite:///PATH"
        )
    if url.drivername == "postgresql":
        only_old_driver = find_spec("psycopg2") and not find_spec("psycopg")
        return url.set(drivername="postgresql+psycopg2" if only_old_driver else "postgresql+psycopg")
    if url.drivername in {"mysql", "mariadb"} and not find_spec("MySQLdb"):
        return url.set(drivername=f"{url.drivername}+pymysql")
    return url


def _file(url: "URL") -> str | None:
    """The path of a SQLite or DuckDB file. None for a server, and for DuckDB's ":memory:" or "md:name"."""
    if family_of(url) == "duckdb":
        return url.database if url.database and not re.match(r":|\w{2,}:", url.database) else None
    return url.database or "" if family_of(url) == "sqlite" and "uri" not in url.query else None


def _checked_file(url: "URL", create: bool) -> str | None:
    file, family = _file(url), family_of(url)
    in_memory = (url.database or ":memory:").startswith(":memory:")
    # An in-memory DuckDB is allowed for reading, since it can query other files.
    if in_memory and (file is not None or (family == "duckdb" and create)):
        raise InputError(f"a {family} URL must name a file, as in {family}:///notes.db")
    if file is None:
        return None
    # Both drivers would silently create a missing file: an empty database to read, or a world-readable one to write.
    if not os.path.exists(file):
        if not create:
            raise InputError(f"{file}: No such file or directory")
        target = checked_target(file)
        # DuckDB refuses an empty file, so `connect` restricts its permissions after DuckDB has created it.
        if family == "sqlite":
            os.close(os.open(target, os.O_CREAT | os.O_WRONLY, 0o600))
    return os.path.realpath(file)
