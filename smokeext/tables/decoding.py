"""Turns bytes into text without being told their encoding."""

import codecs
import io
import re
from collections.abc import Iterator
from functools import partial
from json import detect_encoding
from statistics import mode
from typing import BinaryIO, cast

from smokeext.base.errors import InputError

# Far above the limit for a note, so that an overlong note fails only its own row and not the whole run.
LONGEST_LINE = 100_000_000
_BETWEEN_JSON_RECORDS = re.compile(r'\}, ?\{"')
_WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
_OR_WINDOWS_1252 = "smokeext.windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    stray = cast(UnicodeDecodeError, error)
    return stray.object[stray.start : stray.end].decode("cp1252", "replace"), stray.end


codecs.register_error(_OR_WINDOWS_1252, _as_windows_1252)


def decode(data: bytes, encoding: str | None = None) -> str:
    """Reads UTF-8, UTF-16, UTF-32 or Windows-1252. Raises UnicodeError for bytes that break any other encoding."""
    return data.decode(*_codec(data[:64], encoding))


def decoded_lines(stream: BinaryIO, head: bytes, name: str, encoding: str | None) -> Iterator[str]:
    """The lines of a stream that starts with `head`, with their endings as written."""
    codec, errors = _codec(head, encoding)
    with io.TextIOWrapper(stream, codec, errors, newline="") as text:
        try:
            for number, line in enumerate(iter(partial(text.readline, LONGEST_LINE), ""), 1):
                yield line if len(line) < LONGEST_LINE else _whole_line(line, text, f"{name}: line {number}")
        except UnicodeError:
            raise InputError(f"{name}: this is not {codec} text; name its encoding with --encoding") from None


def _whole_line(start: str, text: io.TextIOWrapper, place: str) -> str:
    """Reads the rest of an overlong line if it is a JSON list of many records. Otherwise raises InputError."""
    pieces = [start]
    while len(pieces[-1]) == LONGEST_LINE and pieces[-1][-1] not in "\r\n":
        if not _BETWEEN_JSON_RECORDS.search(pieces[-1], LONGEST_LINE // 2):
            raise InputError(f"{place} has over {LONGEST_LINE:,} characters, which is too long for a note; remove it")
        pieces.append(text.readline(LONGEST_LINE))
    return "".join(pieces)


def _codec(head: bytes, encoding: str | None) -> tuple[str, str]:
    codec = detect_encoding(head)
    if codec not in _WITH_BYTE_ORDER_MARK:
        if encoding is not None:
            return _known(encoding), "strict"
        if b"\0" in head:
            # Every four bytes get a vote, since the first four alone mislead if UTF-16 text starts with a bullet.
            codec = mode(detect_encoding(head[start : start + 4]) for start in range(0, len(head), 4))
    return codec, _OR_WINDOWS_1252 if codec.startswith("utf-8") else "strict"


def _known(encoding: str) -> str:
    try:
        "a".encode(encoding)
    except LookupError:
        raise InputError(f"{encoding!r} is not a known text encoding") from None
    return encoding
