"""Reads JSON Lines, and a JSON file that holds a list of records or a FHIR resource."""

import json
import tempfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from smokeext.base.errors import InputError
from smokeext.tables.cells import cell_text
from smokeext.tables.columns import may_be_text
from smokeext.tables.documents import document_table
from smokeext.tables.fhir.elements import text_at, type_of
from smokeext.tables.fhir.notes import fhir_documents, has_notes
from smokeext.tables.json_records import SAMPLE_RECORDS, Record, json_records
from smokeext.tables.table import BadRow, Cells, Table

_NO_NOTES = "there are FHIR resources but no DocumentReference or DiagnosticReport, so they were read as a plain table"


def read_json(lines: Iterator[str], name: str, keys: frozenset[str], patient_id_root: str | None) -> Table:
    """`columns` are the keys of the first records. A later record that has further keys keeps them."""
    records = json_records(lines, name)
    sample = list(islice(records, SAMPLE_RECORDS))
    objects = [record for _, record in sample if isinstance(record, dict)]
    if not objects:
        raise InputError(f"{name}: no JSON object found; each line must hold one")
    records = chain(sample, records)
    warnings: list[str] = []
    if _may_be_fhir(objects, keys):
        is_fhir, records = _look_for_notes(records)
        if is_fhir:
            return document_table(name, fhir_documents(records, warnings, patient_id_root), warnings)
        warnings.append(_NO_NOTES)
    columns = list(dict.fromkeys(key for record in objects for key in record))

    def as_row(place: str, record: object) -> Cells:
        empty: Cells = dict.fromkeys(columns)
        if not isinstance(record, dict):
            return BadRow(empty, "bad_record", f"{place} is not a JSON object")
        return empty | {key: cell_text(value) for key, value in record.items()}

    return Table(name, columns, (as_row(place, record) for place, record in records), warnings=warnings)


def _may_be_fhir(objects: list[dict[str, object]], keys: frozenset[str]) -> bool:
    """Whether to read the records as FHIR. Other resource types with a text column are read as a plain table."""
    types = set(map(type_of, objects)) - {None}
    if not types or types & {"Bundle", "DocumentReference"}:
        return bool(types)
    written = {key for record in objects for key in record if text_at(record, key)}
    return not any(may_be_text(key, keys) for key in written)


def _look_for_notes(records: Iterator[Record]) -> tuple[bool, Iterator[Record]]:
    """Whether any record holds notes, and an iterator over all the records from the start.

    Any number of other resources may come first, so those already read wait in a temporary file.
    """
    seen = tempfile.TemporaryFile("w+", encoding="ascii")  # noqa: SIM115
    for place, record in records:
        if has_notes(record):
            return True, chain(_replayed(seen), [(place, record)], records)
        print(json.dumps([place, record]), file=seen)
    return False, _replayed(seen)


def _replayed(file: IO[str]) -> Iterator[Record]:
    with file:
        file.seek(0)
        yield from map(tuple, map(json.loads, file))
