"""The guard that keeps an output from replacing an input, or another output."""

import os
import re
import stat
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TextIO

from smokeext.base.errors import InputError

Place = str | os.PathLike[str] | None

_DATABASE_FILE = re.compile(r"(?:sqlite|duckdb)[\w+]*:///([^?]+)")


def check_outputs(outputs: Iterable[Place], inputs: Iterable[Place]) -> None:
    """Raises InputError if an output is an input or another output, even through a link or a redirected "-"."""
    read = [os.fspath(place) for place in inputs if place]
    written = [os.fspath(place) for place in outputs if place]
    # Writing a table into a SQLite or DuckDB file is fine, but writing a file over it would destroy its tables.
    databases = [found[1] for place in (*read, *written) if (found := _DATABASE_FILE.match(place))]
    taken = {_identity(place, sys.stdin) for place in (*read, *databases)} - {None}
    files = [place for place in written if "://" not in place]
    identities = [_identity(place, sys.stdout) for place in files]
    for place, identity in zip(files, identities, strict=True):
        name = "standard output" if place == "-" else place
        if identity in taken or any(_is_read_from(place, folder) for folder in read if os.path.isdir(folder)):
            raise InputError(f"{name}: this would replace the input, a file that the run already uses; name another")
        if identity and identities.count(identity) > 1:
            raise InputError(f"{name}: the run already uses that file for another output; name another")


def _identity(place: str, stream: TextIO) -> object:
    """A value that is equal for any two paths to one file. None for a pipe, a device or a folder."""
    with suppress(OSError, ValueError, AttributeError):
        found = os.fstat(stream.fileno()) if place == "-" else os.stat(place)
        return (found.st_dev, found.st_ino) if stat.S_ISREG(found.st_mode) else None
    return None if place == "-" or "://" in place else os.path.realpath(place)


def _is_read_from(place: str, folder: str) -> bool:
    """Whether it is one of the files that make up an input folder, as opposed to an earlier output among them."""
    file, root = Path(place).resolve(), Path(folder).resolve()
    if not (file.is_file() and file.is_relative_to(root)):
        return False
    kinds = Counter(Path(name).suffix.lower() for _, _, names in os.walk(root) for name in names if name[0] != ".")
    return file.suffix.lower() == ".txt" or kinds[file.suffix.lower()] > 1 or len(kinds) == 1
