"""Splits JSON Lines, or a JSON document, into records."""

import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from smokeext.base.errors import InputError

Record = tuple[str, Any]  # its place, and its value; None for a line that is not JSON
SAMPLE_RECORDS = 100

# Numbers stay as written, so that no id loses a digit.
_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, strict=False)
_NOT_SPACE = re.compile(r"\S")


def json_records(lines: Iterator[str], name: str) -> Iterator[Record]:
    numbered = ((number, line) for number, line in enumerate(lines, 1) if not line.isspace())
    first = list(islice(numbered, 2))
    if _is_one_document([line.strip() for _, line in first]):
        values = _values("".join(chain((line for _, line in first), lines)), name)
        records = (record for value in values for record in (value if isinstance(value, list) else [value]))
        yield from ((f"record {number}", record) for number, record in enumerate(records, 1))
    else:
        yield from ((f"line {number}", _parsed(line.lstrip("\ufeff"))) for number, line in chain(first, numbered))


def _is_one_document(first_lines: list[str]) -> bool:
    opening, second = [*first_lines, "", ""][:2]
    goes_on = opening.startswith("{") and opening.endswith((",", "[", "{")) and second.startswith('"')
    return opening == "{" or opening.startswith("[") or goes_on


def _values(text: str, name: str) -> Iterator[Any]:
    """Each JSON value in the text. There may be several, such as the pages of a search saved in one file."""
    position = 0
    while start := _NOT_SPACE.search(text, position):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            raise InputError(f"{name}: this is neither JSON Lines nor one valid JSON document") from None
        yield value


def _parsed(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):
        return None
