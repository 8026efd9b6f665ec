"""Files that appear whole or not at all, readable by their owner only."""

import glob
import os
import stat
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from smokeext.base.errors import InputError

_DRAFT_SUFFIX = ".smokeext-tmp"


@contextmanager
def atomic_file(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A binary stream whose bytes replace `path` only if the block ends without an error.

        with atomic_file("report.html") as file:
            file.write(page.encode())

    "-" is standard output. That, a pipe and a device are written to directly.
    """
    if is_stream(path):
        with _direct(path) as stream:
            yield stream
        return
    target = checked_target(path)
    with naming_file(path):
        descriptor, draft = tempfile.mkstemp(_DRAFT_SUFFIX, f".{target.name}.", target.parent)
        try:
            with open(descriptor, "wb") as file:
                yield file
                file.flush()
                os.fsync(descriptor)
            os.replace(draft, target)
        finally:
            with suppress(FileNotFoundError):
                os.unlink(draft)
        _sync_folder(target.parent)


def is_stream(path: str | os.PathLike[str]) -> bool:
    """Whether this is standard output, a pipe or a device, none of which may be replaced."""
    if os.fspath(path) in {"-", "/dev/stdout"}:
        return True
    return os.path.exists(path) and stat.S_IFMT(os.stat(path).st_mode) not in {stat.S_IFREG, stat.S_IFDIR}


def checked_target(path: str | os.PathLike[str]) -> Path:
    """The real place of an output file."""
    target = Path(os.path.realpath(path))
    if target.is_dir():
        raise InputError(f"{path}: this is a folder; name a file to write")
    if not target.parent.is_dir():
        raise InputError(f"{path}: its folder does not exist")
    return target


def remove_drafts(target: Path) -> None:
    """Removes what killed runs left of this file. The caller must know that no other run is writing it."""
    for draft in target.parent.glob(f".{glob.escape(target.name)}.????????{_DRAFT_SUFFIX}"):
        draft.unlink(missing_ok=True)


@contextmanager
def naming_file(path: str | os.PathLike[str]) -> Iterator[None]:
    """A failed write, as on a full disk, names no file, or only one of our hidden ones."""
    try:
        yield
    except OSError as error:
        if error.errno and (error.filename is None or ".smokeext-" in str(error.filename)):
            error.filename = os.fspath(path)
        raise


@contextmanager
def _direct(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    if os.fspath(path) in {"-", "/dev/stdout"}:
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
    else:
        with naming_file(path), open(path, "wb") as stream:
            yield stream


def _sync_folder(folder: Path) -> None:
    # Makes the new name survive a power cut. Windows and some network file systems cannot.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
