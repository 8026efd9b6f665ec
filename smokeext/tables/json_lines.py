"""Reads JSON Lines, and a JSON file that holds a list of records."""

import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from smokeext.base.errors import InputError
from smokeext.tables import fhir
from smokeext.tables.cells import cell_text
from smokeext.tables.table import BadRow, Cells, Table

_SAMPLE_RECORDS = 100
# Numbers stay as written, so that no id loses a digit.
_parse = json.JSONDecoder(parse_float=str, parse_int=str, strict=False).decode


def read_json(lines: Iterator[str], name: str) -> Table:
    """`columns` are the keys of the first records. A later record that has further keys keeps them."""
    records = fhir.unbundled(_records(lines, name))
    sample = list(islice(records, _SAMPLE_RECORDS))
    objects = [record for _, record in sample if isinstance(record, dict)]
    if not objects:
        raise InputError(f"{name}: no JSON object found; each line must hold one")
    is_fhir = any(record.get("resourceType") == "DocumentReference" for record in objects)
    columns = fhir.COLUMNS if is_fhir else list(dict.fromkeys(key for record in objects for key in record))

    def as_row(place: str, record: object) -> Cells:
        empty: Cells = dict.fromkeys(columns)
        if not isinstance(record, dict):
            return BadRow(empty, "bad_record", f"{place} is not a JSON object")
        if is_fhir:
            return fhir.document_row(record, place)
        return empty | {key: cell_text(value) for key, value in record.items()}

    return Table(name, columns, (as_row(place, record) for place, record in chain(sample, records)))


def _records(lines: Iterator[str], name: str) -> Iterator[tuple[str, Any]]:
    """Each record with its place; None stands for a line that is not JSON."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if not line.isspace())
    first = list(islice(numbered, 1))
    opening = first[0][1].strip() if first else ""
    if opening != "{" and not opening.startswith("["):
        for number, line in chain(first, numbered):
            yield f"line {number}", _parsed(line.lstrip("\ufeff"))
        return
    document = _parsed(opening + "".join(lines))
    if document is None:
        raise InputError(f"{name}: this is neither JSON Lines nor one valid JSON document")
    for number, record in enumerate(document if isinstance(document, list) else [document], 1):
        yield f"record {number}", record


def _parsed(text: str) -> Any:
    try:
        return _parse(text)
    except (ValueError, RecursionError):
        return None
