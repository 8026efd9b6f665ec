"""Reads notes from FHIR R4 DocumentReference resources."""

import base64
import re
from collections.abc import Iterable, Iterator
from typing import Any

from smokeext.tables.decoding import decode
from smokeext.tables.table import BadRow, Cells

COLUMNS = ("note_id", "patient_id", "note_date", "note_text", "encounter_id")
# A resource's attachments are one document in several formats; these are the readable ones, best first.
_TEXT_TYPES = ("text/plain", "text/html", "application/xhtml+xml", "text/rtf", "application/rtf", "text/markdown", "")
_CHARSET = re.compile(r"charset=\"?([\w-]+)", re.IGNORECASE)
_REFERENCE = re.compile(r"(?:^|/)(?:Patient|Encounter)/([^/]+)(?:/_history/[^/]+)?$")


def unbundled(records: Iterable[tuple[str, Any]]) -> Iterator[tuple[str, Any]]:
    """Replaces each Bundle by the documents in it."""
    for place, record in records:
        if _text(record, "resourceType") != "Bundle":
            yield place, record
            continue
        for number, entry in enumerate(_items(record, "entry"), 1):
            if _text(entry, "resource", "resourceType") == "DocumentReference":
                yield f"{place}, entry {number}", entry["resource"]


def document_row(resource: dict[str, Any], place: str) -> Cells:
    encounters = _items(_at(resource, "context"), "encounter")
    attachment = _best_attachment(resource)
    cells: Cells = {
        "note_id": _text(resource, "id"),
        "patient_id": _referenced_id(resource.get("subject")),
        # `date` is when the resource was made, which may be years after the visit.
        "note_date": _text(resource, "context", "period", "start")
        or _text(resource, "date")
        or _text(attachment, "creation"),
        "note_text": None,
        "encounter_id": _referenced_id(encounters[0]) if encounters else None,
    }
    if resource.get("resourceType") != "DocumentReference":
        return BadRow(dict.fromkeys(COLUMNS), "bad_record", f"{place} is not a DocumentReference")
    if "entered-in-error" in (resource.get("status"), resource.get("docStatus")):
        return BadRow(cells, "entered_in_error", f"{place} is marked entered-in-error")
    if attachment is None:
        problem = f"{place} has no plain text, HTML or RTF in content.attachment.data; links are not followed"
        return BadRow(cells, "bad_attachment", problem)
    charset = _CHARSET.search(_text(attachment, "contentType") or "")
    try:
        cells["note_text"] = decode(_from_base64(attachment["data"]), charset[1] if charset else None) or None
    except ValueError:
        return BadRow(cells, "bad_attachment", f"{place} has an attachment that is not base64 text in its charset")
    return cells


def _from_base64(written: str) -> bytes:
    digits = "".join(written.split())
    return base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True)


def _best_attachment(resource: dict[str, Any]) -> dict[str, Any] | None:
    inline = [item["attachment"] for item in _items(resource, "content") if _text(item, "attachment", "data")]
    for wanted in _TEXT_TYPES:
        for attachment in inline:
            if (_text(attachment, "contentType") or "").partition(";")[0].strip().lower() == wanted:
                return dict(attachment)
    return None


def _referenced_id(reference: object) -> str | None:
    address = _text(reference, "reference")
    if address is None:
        return _text(reference, "identifier", "value")
    match = _REFERENCE.search(address)
    return match[1] if match else address.removeprefix("urn:uuid:")


def _at(value: object, *path: str) -> object:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: object, *path: str) -> str | None:
    found = _at(value, *path)
    return found if isinstance(found, str) and found else None


def _items(value: object, key: str) -> list[Any]:
    found = _at(value, key)
    return found if isinstance(found, list) else []
