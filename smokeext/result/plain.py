"""A history's fields as the values that JSON and msgpack can hold, and back."""

import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from smokeext.result.fields import Derivation, Link, Mention, Period, TraceEntry

_SURROGATE = re.compile(r"[\ud800-\udfff]")
_NESTED = {
    "trace": TraceEntry,
    "periods": Period,
    "mentions": Mention,
    "links": Link,
    "derivation": Derivation,
    "parts": Derivation,
}


def to_plain(value: object) -> Any:
    if isinstance(value, str):
        # UTF-8 cannot hold a lone surrogate. One character takes its place, so offsets stay true.
        return value if value.isascii() else _SURROGATE.sub("\ufffd", value)
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: to_plain(getattr(value, field.name)) for field in fields(value)}
    return value


def from_plain(data: Mapping[str, Any]) -> dict[str, Any]:
    """The constructor's arguments. A key that an earlier release did not write is left to its default."""
    arguments = dict(data)
    for name, value in data.items():
        if name in _NESTED:
            arguments[name] = tuple(_NESTED[name](**from_plain(item)) for item in value)
        elif isinstance(value, list):
            arguments[name] = tuple(value)
    return arguments
