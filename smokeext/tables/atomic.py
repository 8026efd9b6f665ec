"""Files that appear whole or not at all, readable by their owner only."""

import glob
import os
import secrets
import shutil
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
    # Until it is complete the file has no name, so a killed run leaves nothing of it.
    with naming_file(path), _nameless_file(target) as file:
        yield file
        file.flush()
        draft = target.with_name(f".{target.name}.{secrets.token_hex(4)}{_DRAFT_SUFFIX}")
        try:
            _give_name(file, draft)
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
        _sync_folder(target.parent)


def _nameless_file(target: Path) -> BinaryIO:
    if sys.platform == "linux":
        # Unlike tempfile.TemporaryFile, this file can be linked to a name later. Some file systems lack O_TMPFILE.
        with suppress(OSError):
            return open(os.open(target.parent, os.O_TMPFILE | os.O_RDWR, 0o600), "w+b")
    return tempfile.TemporaryFile(suffix=_DRAFT_SUFFIX, dir=target.parent)


def _give_name(file: BinaryIO, name: Path) -> None:
    if sys.platform == "linux":
        os.fsync(file.fileno())
        with suppress(OSError):
            # Without a dir_fd argument, os.link would link the /proc symlink itself and not the file behind it.
            os.link(f"/proc/self/fd/{file.fileno()}", name, src_dir_fd=file.fileno())
            return
    file.seek(0)
    with open(name, "xb", opener=lambda path, flags: os.open(path, flags, 0o600)) as copy:
        shutil.copyfileobj(file, copy)
        copy.flush()
        os.fsync(copy.fileno())


def is_stream(path: str | os.PathLike[str]) -> bool:
    """Whether this is standard output, a pipe or a device, none of which may be replaced."""
    if os.fspath(path) in {"-", "/dev/stdout"}:
        return True
    return os.path.exists(path) and stat.S_IFMT(os.stat(path).st_mode) not in {stat.S_IFREG, stat.S_IFDIR}


def checked_target(path: str | os.PathLike[str]) -> Path:
    """The output's path with links resolved. Raises InputError if it is a folder, or its folder is missing."""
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
    """Makes an OSError name `path`. A failed write otherwise names no file, or one of our temporary ones."""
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
