"""Opens a stream of bytes that may be gzipped, and shows its start."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, BinaryIO, NamedTuple

from smokeext.base.errors import InputError

_GZIP = b"\x1f\x8b"
_HEAD_BYTES = 64


class Unpacked(NamedTuple):
    head: bytes
    stream: BinaryIO  # still starts with `head`
    was_gzipped: bool


@contextmanager
def unpacked(file: BinaryIO, name: str) -> Iterator[Unpacked]:
    head, stream = _with_head(file, name)
    if not head.startswith(_GZIP):
        yield Unpacked(head, stream, False)
        return
    with gzip.GzipFile(fileobj=stream) as inner:
        yield Unpacked(*_with_head(inner, name), True)


def _with_head(source: BinaryIO | gzip.GzipFile, name: str) -> tuple[bytes, BinaryIO]:
    """The first bytes, and a stream that still starts with them: a pipe cannot be rewound."""
    with _unpacking(name):
        head = source.read(_HEAD_BYTES)
    return head, io.BufferedReader(_Rejoined(head, source, name))


class _Rejoined(io.RawIOBase):
    def __init__(self, head: bytes, rest: Any, name: str) -> None:
        self._head, self._rest, self._name = io.BytesIO(head), rest, name

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _unpacking(self._name):
            return self._head.readinto(buffer) or int(self._rest.readinto1(buffer))


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(f"{name}: this gzip file is damaged or cut short") from None
