"""Decodes the files that FHIR and C-CDA documents carry inside them."""

import base64
import re
import zlib

from smokeext.base.errors import InputError
from smokeext.tables.decoding import decode
from smokeext.tables.documents import LARGEST_DOCUMENT, UnreadableDocument

# The types that we read, in order of preference. An attachment with no type ("") is treated as text.
TEXT_TYPES = ("text/plain", "text/html", "application/xhtml+xml", "text/rtf", "application/rtf", "text/markdown", "")
_CHARSET = re.compile(r"charset=\"?([\w-]+)", re.IGNORECASE)
_NOT_TEXT = (b"%PDF-", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"II*\0", b"MM\0*", b"\x1f\x8b")
_WINDOW_BITS = {"DF": -zlib.MAX_WBITS, "ZL": zlib.MAX_WBITS, "GZ": 16 + zlib.MAX_WBITS}


def media_type(content_type: str | None) -> str:
    return (content_type or "").partition(";")[0].strip().lower()


def from_base64(written: str) -> bytes:
    digits = "".join(written.split())
    try:
        return base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True)
    except ValueError:
        raise UnreadableDocument("has an attachment that is not base64") from None


def inflated(data: bytes, compression: str) -> bytes:
    """Decompresses an attachment. `compression` is an HL7 code: DF (deflate), ZL (zlib) or GZ (gzip)."""
    try:
        inflater = zlib.decompressobj(_WINDOW_BITS[compression])
        data = inflater.decompress(data, LARGEST_DOCUMENT)
    except (KeyError, zlib.error):
        raise UnreadableDocument("has an attachment that cannot be unpacked") from None
    if not inflater.eof:
        raise UnreadableDocument("has a packed attachment that is cut short, or too large")
    return data


def attached_text(data: bytes, content_type: str | None) -> str:
    if data.startswith(_NOT_TEXT):
        raise UnreadableDocument("has an attachment that is not the text that its type says")
    charset = _CHARSET.search(content_type or "")
    try:
        return decode(data, charset[1] if charset else None)
    except (ValueError, InputError):
        raise UnreadableDocument("has an attachment that is not text in its charset") from None
