"""Makes a note of each DocumentReference and DiagnosticReport."""

from collections.abc import Iterable, Iterator

from smokeext.tables.cda.document import PATIENT_ID_DOUBTS, SUMMARY_CODE
from smokeext.tables.documents import Document, UnreadableDocument, scratch_database
from smokeext.tables.fhir.content import attached_document, attachments_of
from smokeext.tables.fhir.elements import Resource, at, identifier_name, items_at, split_address, text_at, type_of
from smokeext.tables.fhir.index import NOTE_TYPES, SCHEMA, Entry, Index
from smokeext.tables.fhir.subjects import add_subject
from smokeext.tables.note_day import is_whole_day, note_day

_ONLY_CONCLUSION = "reports whose presentedForm could not be read, so that only the conclusion was"
_NO_CONCLUSION = "reports whose conclusion is not in their RTF, and was not read"


def has_notes(record: object) -> bool:
    return type_of(record) in {"Bundle", *NOTE_TYPES}


def fhir_documents(
    records: Iterable[tuple[str, object]], warnings: list[str], patient_id_root: str | None
) -> Iterator[Document]:
    """`records` are resources and Bundles in any order, each with its place."""
    with scratch_database(SCHEMA) as database:
        index, wordless = Index(database), 0
        for place, record in records:
            index.add(place, record)
        for note in index.notes():
            if not note.resource:
                yield Document(fault=("bad_record", f"{note.place} is not a FHIR resource in JSON"))
            elif _is_report(note.resource) and not (attachments_of(note) or text_at(note.resource, "conclusion")):
                wordless += 1
            else:
                yield _document(note, index, patient_id_root)
        warnings.extend(index.warnings())
        if wordless:
            warnings.append(f"DiagnosticReports with neither presentedForm nor conclusion were left out: {wordless}")


def _is_report(resource: Resource) -> bool:
    return type_of(resource) == "DiagnosticReport"


def _document(note: Entry, index: Index, patient_id_root: str | None) -> Document:
    resource = note.resource
    document = _content(note, index, patient_id_root)
    shares_id = _is_report(resource) and index.has(f"DocumentReference/{note.id}")
    document.cells["note_id"] = f"DiagnosticReport/{note.id}" if shares_id else note.id or document.cells.get("note_id")
    document.cells["encounter_id"] = _encounter_id(resource) or document.cells.get("encounter_id")
    _add_patient(document, note, index)
    document.cells["note_date"] = _note_date(note, document)
    _add_versions(document, note, index)
    if "entered-in-error" in (resource.get("status"), resource.get("docStatus")):
        document.cells["note_text"], document.replaces = None, []
        document.versions = {series: place for series, place in document.versions.items() if series.startswith("fhir")}
        document.fault = ("entered_in_error", f"{note.place} is marked entered-in-error")
    return document


def _content(note: Entry, index: Index, patient_id_root: str | None) -> Document:
    conclusion = text_at(note.resource, "conclusion")
    try:
        document = attached_document(note, index, patient_id_root)
    except UnreadableDocument as error:
        if conclusion is None:
            return Document(fault=("bad_attachment", f"{note.place} {error}"))
        return Document({"note_text": conclusion}, doubts=[_ONLY_CONCLUSION] if attachments_of(note) else [])
    text = document.cells.get("note_text") or ""
    if conclusion and " ".join(conclusion.split()) not in " ".join(text.split()):
        if text.lstrip().startswith("{\\rtf"):  # text added after RTF's closing brace would be ignored
            document.doubts.append(_NO_CONCLUSION)
        else:
            document.cells["note_text"] = f"{text}\n\nConclusion:\n{conclusion}".lstrip()
    return document


def _add_patient(document: Document, note: Entry, index: Index) -> None:
    """Sets the patient from the resource's `subject`, which overrides the one in an attached C-CDA header."""
    subject = Document({"note_id": document.cells["note_id"]})
    if add_subject(subject, note, index):
        document.cells |= {"patient_id": None} | subject.cells
        document.issuer = subject.issuer
        document.doubts = [doubt for doubt in document.doubts if doubt not in PATIENT_ID_DOUBTS] + subject.doubts


def _note_date(note: Entry, document: Document) -> str | None:
    resource = note.resource
    if is_whole_day(attached := document.cells.get("note_date")):
        return attached
    created = next(filter(None, (text_at(attachment, "creation") for attachment in attachments_of(note))), None)
    made = text_at(resource, "date") or text_at(resource, "issued") or created
    if is_whole_day(effective := text_at(resource, "effectiveDateTime")):
        return effective
    period = at(resource, "effectivePeriod") or at(resource, "context", "period") or at(resource, "period")
    start, end = text_at(period, "start"), text_at(period, "end")
    is_summary = any(text_at(coding, "code") == SUMMARY_CODE for coding in items_at(resource, "type", "coding"))
    if start and not end and (is_summary or start[:10] == document.cells.get("birth_date")):
        return made  # the period is a whole life so far
    # `creation` is preferred, because `date` may be the day on which an old note was imported.
    return note_day(start, end, (start and created) or made, document.doubts) or effective


def _encounter_id(resource: Resource) -> str | None:
    encounter = next(iter(items_at(resource, "context", "encounter")), resource.get("encounter"))
    if address := text_at(encounter, "reference"):
        return split_address(address)[2] or address.removeprefix("urn:uuid:")
    return text_at(encounter, "identifier", "value")


def _add_versions(document: Document, note: Entry, index: Index) -> None:
    resource, own_name = note.resource, f"{type_of(note.resource)}/{note.id}"
    document.is_superseded = resource.get("status") == "superseded" or index.is_deleted(own_name)
    document.names += note.names()
    for relation in items_at(resource, "relatesTo"):
        codes = [text_at(relation, "code"), *(text_at(code, "code") for code in items_at(relation, "code", "coding"))]
        if "replaces" in codes:
            address = text_at(relation, "target", "reference")
            _, kind, target_id = split_address(address)
            identified = identifier_name("DocumentReference", at(relation, "target", "identifier"))
            document.replaces += filter(None, [f"{kind}/{target_id}" if target_id else address, identified])
    # Two exports, or a history, may each hold a version of one resource.
    version = text_at(resource, "meta", "versionId") or ""
    series = f"fhir {own_name} {document.cells.get('patient_id')}"
    if note.id and version.isdecimal():
        document.versions[f"{series} by number"] = float(version)
    elif note.id and note.updated:
        document.versions[f"{series} by time"] = note.updated
