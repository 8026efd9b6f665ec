"""A throwaway PostgreSQL server on loopback. Use it with `from tests.postgres import postgres_url  # noqa: F401`."""

import atexit
import functools
import glob
import importlib.util
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

PASSWORD = "s3cret-Passw0rd"
_database_numbers = itertools.count(1)


def skip_unless_ci(reason):
    """CI must run every test, so there a missing program is a failure."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture
def postgres_url():
    return new_database()


def new_database():
    """The SQLAlchemy URL of a new, empty database."""
    initdb = max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None) or shutil.which("initdb")
    if initdb is None:
        skip_unless_ci("PostgreSQL is not installed (Debian: apt-get install postgresql)")
    if importlib.util.find_spec("psycopg") is None:
        skip_unless_ci("psycopg is not installed (the postgres extra)")
    import psycopg

    server = _server(Path(initdb).parent)
    name = f"test_{next(_database_numbers)}"
    with psycopg.connect(f"postgresql://{server}/postgres", autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    return f"postgresql+psycopg://{server}/{name}"


@functools.cache
def _server(programs):
    """One server for the whole run. A session fixture would start one for each module that imports it."""
    folder = Path(tempfile.mkdtemp(prefix="smokeext-postgres-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    (folder / "password").write_text(PASSWORD)
    # PostgreSQL refuses to run as root.
    user = "postgres" if os.geteuid() == 0 else None
    if user:
        for path in (folder, folder / "password"):
            shutil.chown(path, user)

    def run(program, *arguments):
        command = [programs / program, "-D", folder / "data", *arguments]
        subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    run("initdb", "-U", "tester", "--pwfile=password", "--auth=scram-sha-256", "-E", "UTF8", "--no-locale", "--no-sync")
    options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories='' -c fsync=off"
    run("pg_ctl", "-o", options, "-l", folder / "log", "-w", "start")
    atexit.register(run, "pg_ctl", "-m", "immediate", "stop")
    return f"tester:{PASSWORD}@127.0.0.1:{port}"
