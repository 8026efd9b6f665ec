"""A throwaway MariaDB server on loopback."""

import atexit
import functools
import importlib.util
import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.batch.fakes import wait_until
from tests.postgres import PASSWORD, skip_unless_ci

_database_numbers = itertools.count(1)


def new_database():
    """The SQLAlchemy URL of a new, empty database. Its default is Latin-1 that ignores case, as on many servers."""
    program = shutil.which("mariadbd") or shutil.which("mariadbd", path="/usr/sbin")
    if program is None:
        skip_unless_ci("MariaDB is not installed (Debian: apt-get install mariadb-server-core mariadb-client-core)")
    if importlib.util.find_spec("pymysql") is None:
        skip_unless_ci("PyMySQL is not installed (the mysql extra)")
    port, name = _server(program), f"test_{next(_database_numbers)}"
    with _connect(port) as connection:
        connection.cursor().execute(f"CREATE DATABASE {name} CHARACTER SET latin1")
    return f"mysql+pymysql://tester:{PASSWORD}@127.0.0.1:{port}/{name}"


def _connect(port):
    import pymysql

    return pymysql.connect(host="127.0.0.1", port=port, user="tester", password=PASSWORD)


@functools.cache
def _server(program):
    """The port of one server for the whole run."""
    import pymysql

    folder = Path(tempfile.mkdtemp(prefix="smokeext-mariadb-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    (folder / "user.sql").write_text(
        f"GRANT ALL ON *.* TO tester@'127.0.0.1' IDENTIFIED BY '{PASSWORD}' WITH GRANT OPTION;\n"
    )
    options = ["--no-defaults", f"--datadir={folder}/data", "--innodb-log-file-size=8M", "--skip-name-resolve"]
    # As root, it must be told that this is meant.
    options += ["--user=root"] * (os.geteuid() == 0)
    subprocess.run(["mariadb-install-db", *options, "--skip-test-db"], check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options += ["--bind-address=127.0.0.1", f"--port={port}", f"--socket={folder}/socket"]
    options += [f"--init-file={folder}/user.sql", f"--log-error={folder}/log", "--innodb-flush-log-at-trx-commit=0"]
    server = subprocess.Popen([program, *options], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    atexit.register(server.wait)
    atexit.register(server.kill)

    def answers():
        assert server.poll() is None, (folder / "log").read_text()
        with suppress(pymysql.OperationalError), _connect(port):
            return True

    wait_until(answers)
    return port
