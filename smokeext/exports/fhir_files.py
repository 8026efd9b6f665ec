"""Streams resources to NDJSON or to a transaction Bundle."""

import gzip
import json
from collections.abc import Iterable
from contextlib import ExitStack
from typing import BinaryIO, cast

from smokeext.exports.requests import Resource
from smokeext.tables.atomic import atomic_file


def write_fhir(path: str, resources: Iterable[Resource], *, bundle: bool) -> int:
    """Returns the number of resources."""
    count = 0
    with ExitStack() as stack:
        stream = stack.enter_context(atomic_file(path))
        if path.lower().endswith(".gz"):
            stream = cast(BinaryIO, stack.enter_context(gzip.GzipFile("", "wb", 6, stream, mtime=0)))
        if bundle:
            stream.write(b'{"resourceType":"Bundle","type":"transaction"')
        for count, resource in enumerate(resources, 1):
            if bundle:
                stream.write((b',"entry":[\n' if count == 1 else b",\n") + _json(_entry(resource)))
            else:
                stream.write(_json(resource) + b"\n")
        if bundle:
            stream.write(b"\n]}\n" if count else b"}\n")
    return count


def _entry(resource: Resource) -> Resource:
    # PUT to a stable id replaces what an earlier load put there.
    request = {"method": "PUT", "url": f"{resource['resourceType']}/{resource['id']}"}
    return {"fullUrl": f"urn:uuid:{resource['id']}", "resource": resource, "request": request}


def _json(value: Resource) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
