"""Turns bytes into text without being told their encoding."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import BinaryIO

from smokeext.base.errors import InputError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_UTF_8 = ("utf-8", "utf-8-sig")
# Decoding with "surrogateescape" leaves U+DC80 to U+DCFF for the bytes that are not UTF-8.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes, encoding: str | None = None) -> str:
    """Reads UTF-8, UTF-16, UTF-32 or Windows-1252. Raises UnicodeError for bytes that break any other encoding."""
    codec, errors = _codec(data[:64], encoding)
    return _with_windows_1252(data.decode(codec, errors))


def decoded_lines(stream: BinaryIO, head: bytes, name: str, encoding: str | None) -> Iterator[str]:
    """The lines of a stream that starts with `head`, with their endings as written."""
    codec, errors = _codec(head, encoding)
    with io.TextIOWrapper(stream, codec, errors, newline="") as text:
        try:
            for line in text:
                yield _with_windows_1252(line)
        except UnicodeError:
            raise InputError(f"{name}: this is not {codec} text; name its encoding with --encoding") from None


def _codec(head: bytes, encoding: str | None) -> tuple[str, str]:
    codec = next((codec for mark, codec in _BYTE_ORDER_MARKS if head.startswith(mark)), None)
    if codec is None and encoding is not None:
        try:
            "a".encode(encoding)
        except LookupError:
            raise InputError(f"{encoding!r} is not a known text encoding") from None
        return encoding, "strict"
    codec = codec or _unmarked_codec(head)
    return codec, "surrogateescape" if codec in _UTF_8 else "strict"


def _unmarked_codec(head: bytes) -> str:
    """English in UTF-16 has a zero in every other byte."""
    even, odd = head[0:64:2].count(0), head[1:64:2].count(0)
    if abs(even - odd) * 4 > len(head[:64]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _with_windows_1252(text: str) -> str:
    if text.isascii():
        return text
    return _STRAY_BYTE.sub(lambda stray: bytes([ord(stray[0]) - 0xDC00]).decode("cp1252", "replace"), text)
