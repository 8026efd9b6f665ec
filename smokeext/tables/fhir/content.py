"""Finds the text of a note among its attachments."""

from typing import NamedTuple

from smokeext.tables.attachments import TEXT_TYPES, attached_text, from_base64, media_type
from smokeext.tables.cda.document import read_cda
from smokeext.tables.cda.tree import is_xml
from smokeext.tables.documents import Document, UnreadableDocument
from smokeext.tables.fhir.elements import at, items_at, text_at
from smokeext.tables.fhir.index import Entry, Index
from smokeext.tables.fhir.subjects import contained

_CDA_TYPES = ("application/xml", "text/xml", "application/cda+xml", "application/hl7-cda+xml", "application/hl7-v3+xml")
_READ_TYPES = (*TEXT_TYPES, *_CDA_TYPES)
_MORE_ATTACHMENTS = "documents with several different attachments of one type, of which only the first was read"


class _Attachment(NamedTuple):
    content_type: str | None
    data: str


def attachments_of(note: Entry) -> list[object]:
    in_content = [at(item, "attachment") for item in items_at(note.resource, "content")]
    return [*in_content, *items_at(note.resource, "presentedForm")]


def attached_document(note: Entry, index: Index, patient_id_root: str | None) -> Document:
    """Reads the attachment in the best format, since a note's attachments are one document in several formats.

    Raises UnreadableDocument if none can be read.
    """
    inline = list(dict.fromkeys(filter(None, (_with_data(item, note, index) for item in attachments_of(note)))))
    failures = []
    for wanted in _READ_TYPES:
        if alike := [attachment for attachment in inline if media_type(attachment.content_type) == wanted]:
            try:
                return _read(alike, note.place, patient_id_root)
            except UnreadableDocument as failure:
                failures.append(failure)
    raise (
        failures[0]
        if failures
        else UnreadableDocument(
            "has no plain text, HTML, RTF or C-CDA, inline or in a Binary of the input; links are not followed"
        )
    )


def _read(alike: list[_Attachment], place: str, patient_id_root: str | None) -> Document:
    kind = media_type(alike[0].content_type)
    if kind == "text/plain":  # several of these are a note's pages
        pages = [attached_text(from_base64(page.data), page.content_type) for page in alike]
        return Document({"note_text": "\n\n".join(dict.fromkeys(pages)) or None})
    data = from_base64(alike[0].data)
    is_untyped_cda = not kind and is_xml(data[:64]) and b"ClinicalDocument" in data
    if kind in _CDA_TYPES or is_untyped_cda:
        document = read_cda(data, place, patient_id_root)
    else:
        document = Document({"note_text": attached_text(data, alike[0].content_type) or None})
    document.doubts = document.doubts + [_MORE_ATTACHMENTS] * (len(alike) > 1)
    return document


def _with_data(attachment: object, note: Entry, index: Index) -> _Attachment | None:
    url, binary = text_at(attachment, "url") or "", None
    if url.startswith("#"):
        binary = contained(note.resource, url)
    elif url and (found := index.find("Binary", url, note)):
        index.mark_used(found)
        binary = found.resource
    if data := text_at(attachment, "data"):
        return _Attachment(text_at(attachment, "contentType"), data)
    data = text_at(binary, "data")
    types = [text_at(binary, "contentType"), text_at(attachment, "contentType")]
    content_type = next((kind for kind in types if kind and media_type(kind) in _READ_TYPES), types[0] or types[1])
    return _Attachment(content_type, data) if data else None
