"""Finds the patient that a note is about."""

from urllib.parse import unquote

from smokeext.tables.cda.document import SSN_ROOT
from smokeext.tables.documents import Document
from smokeext.tables.fhir.elements import Resource, at, identifier_name, items_at, split_address, text_at, type_of
from smokeext.tables.fhir.index import Entry, Index

_SSN_SYSTEMS = ("http://hl7.org/fhir/sid/us-ssn", f"urn:oid:{SSN_ROOT}")
_NO_PATIENT = "documents whose subject is not a patient, and which therefore have no patient id"


def add_subject(document: Document, note: Entry, index: Index) -> bool:
    """Adds the patient's id and demographics to `document`. Returns False if the note names no subject."""
    subject = note.resource.get("subject")
    address = text_at(subject, "reference") or identifier_name("Patient", at(subject, "identifier"))
    if address is None:
        return False
    base, kind, patient_id = split_address(address)
    if address.startswith("#"):
        patient = contained(note.resource, address)
        kind = type_of(patient)
    elif "?" in address:
        kind = address.partition("?")[0].rpartition("/")[2]
    kinds = {kind, (text_at(subject, "type") or "").rpartition("/")[2], index.other_type_at(address)}
    if kinds - {"Patient", "", None}:
        document.doubts.append(_NO_PATIENT)
    elif address.startswith("#"):
        _add_contained(document, patient or {}, address, note, index)
    elif "?identifier=" in address:
        system, _, value = unquote(address.partition("?identifier=")[2]).rpartition("|")
        _add_identified(document, {"system": system, "value": value}, note, index)
    elif found := index.find("Patient", address, note):
        _add_found(document, found)
        document.issuer = base or document.issuer or note.base
    else:
        document.cells["patient_id"] = patient_id or address.removeprefix("urn:uuid:")
        document.issuer = (base or note.base) if patient_id else None
    return True


def contained(resource: Resource, address: str) -> Resource | None:
    return next((inner for inner in items_at(resource, "contained") if text_at(inner, "id") == address[1:]), None)


def _add_contained(document: Document, patient: Resource, address: str, note: Entry, index: Index) -> None:
    """Uses a contained Patient's identifier (an MRN if any, never the SSN), since its `id` is local to the note."""
    identifiers = [
        identifier
        for identifier in [*items_at(patient, "identifier"), at(note.resource, "subject", "identifier")]
        if text_at(identifier, "value") and text_at(identifier, "system") not in _SSN_SYSTEMS
        if "SS" not in _type_codes(identifier)
    ]
    _add_demographics(document, patient)
    if identifiers:
        _add_identified(document, min(identifiers, key=lambda item: "MR" not in _type_codes(item)), note, index)
    elif note_id := document.cells["note_id"]:
        document.cells["patient_id"] = note_id + address


def _type_codes(identifier: object) -> list[str | None]:
    return [text_at(coding, "code") for coding in items_at(identifier, "type", "coding")]


def _add_identified(document: Document, identifier: object, note: Entry, index: Index) -> None:
    if found := index.find("Patient", identifier_name("Patient", identifier) or "", note):
        _add_found(document, found)
    if not document.cells.get("patient_id"):
        document.cells["patient_id"], document.issuer = text_at(identifier, "value"), text_at(identifier, "system")


def _add_found(document: Document, patient: Entry) -> None:
    document.cells["patient_id"], document.issuer = patient.id, patient.base
    _add_demographics(document, patient.resource)


def _add_demographics(document: Document, patient: Resource) -> None:
    has_died = patient.get("deceasedBoolean") in (True, "true")
    known = {
        "birth_date": text_at(patient, "birthDate"),
        "sex": text_at(patient, "gender"),
        "death_date": (text_at(patient, "deceasedDateTime") or "")[:10] or ("true" if has_died else None),
    }
    document.cells |= {column: value for column, value in known.items() if value}
