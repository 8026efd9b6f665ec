"""Recovers the server references of notes that were read from FHIR, since a result row keeps only their ids."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from smokeext.base.errors import InputError
from smokeext.tables.decoding import decoded_lines
from smokeext.tables.fhir.elements import Resource, at, items_at, split_address, text_at, type_of
from smokeext.tables.fhir.index import NOTE_TYPES
from smokeext.tables.json_records import json_records
from smokeext.tables.streams import unpacked

_JSON_START = re.compile(rb"[\s\x00\xef\xbb\xbf\xfe\xff]*[{\[]")


class Origin(NamedTuple):
    type: str
    id: str
    patient: str | None  # the reference, if that was a literal one
    patient_system: str | None


Origins = dict[tuple[str, str | None], Origin]  # by the note id and patient id of a row


def origins_in(source: str, encoding: str | None) -> Origins:
    """Empty for a source that is not FHIR, and for a pipe, which cannot be read twice."""
    origins: Origins = {}
    files = sorted(Path(source).rglob("*.*[jJ][sS][oO][nN]*")) if os.path.isdir(source) else [Path(source)]
    for file in filter(os.path.isfile, files):
        # A bad file is reported later, when its notes are read.
        with suppress(InputError, OSError):
            for note in _notes_in(file, encoding):
                _add(origins, note)
    return origins


def _add(origins: Origins, note: Resource) -> None:
    if not (note_id := text_at(note, "id")):
        return
    address = (text_at(note, "subject", "reference") or "").partition("/_history/")[0]
    _, kind, patient_id = split_address(address)
    if kind == "Patient":
        origin = Origin(note["resourceType"], note_id, address, None)
    else:
        patient_id = text_at(note, "subject", "identifier", "value")
        system = patient_id and text_at(note, "subject", "identifier", "system")
        origin = Origin(note["resourceType"], note_id, None, system)
    if origin.type == "DocumentReference":
        origins[note_id, patient_id] = origin
    else:
        # A report that shares its id with a DocumentReference gets the note id "DiagnosticReport/ID", so store both.
        origins[f"{origin.type}/{note_id}", patient_id] = origin
        origins.setdefault((note_id, patient_id), origin)


def _notes_in(file: Path, encoding: str | None) -> Iterator[Resource]:
    with open(file, "rb") as raw, unpacked(raw, file.name) as (head, stream, _):
        if not _JSON_START.match(head):
            return
        records = (record for _, record in json_records(decoded_lines(stream, head, file.name, encoding), file.name))
        for record in takewhile(lambda record: record is None or type_of(record), records):
            pending = [record]
            while pending:
                resource = pending.pop()
                if type_of(resource) in NOTE_TYPES:
                    yield resource
                pending += [at(entry, "resource") for entry in items_at(resource, "entry")]
