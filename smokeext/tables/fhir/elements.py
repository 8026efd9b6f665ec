"""Looks into a resource without trusting its shape."""

import re
from typing import Any

Resource = dict[str, Any]

_ADDRESS = re.compile(r"(?:(?P<base>.*)/)?(?P<type>[A-Z][A-Za-z]+)/(?P<id>[^/?]+)(?:/_history/[^/]+)?")


def at(value: object, *path: str) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_at(value: object, *path: str) -> str | None:
    found = at(value, *path)
    return found if isinstance(found, str) and found else None


def items_at(value: object, *path: str) -> list[Any]:
    found = at(value, *path)
    return found if isinstance(found, list) else []


def type_of(resource: object) -> str | None:
    return text_at(resource, "resourceType")


def split_address(address: str | None) -> tuple[str | None, str | None, str | None]:
    """The server, the type and the id in an address such as https://server/fhir/Patient/7."""
    match = _ADDRESS.fullmatch(address or "")
    return (match["base"], match["type"], match["id"]) if match else (None, None, None)


def identifier_name(kind: str | None, identifier: object) -> str | None:
    """In the form of a conditional reference, which finds a resource by its identifier."""
    value = text_at(identifier, "value")
    return value and f"{kind}?identifier={text_at(identifier, 'system') or ''}|{value}"
