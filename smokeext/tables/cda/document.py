"""Makes a note of a C-CDA document: its header gives the ids and dates, and its body the text."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from smokeext.tables.attachments import TEXT_TYPES, attached_text, from_base64, inflated, media_type
from smokeext.tables.cda.narrative import as_label, narrative_text
from smokeext.tables.cda.smoking_entries import SmokingEntries
from smokeext.tables.cda.tree import attribute, parse, templates, time_at
from smokeext.tables.documents import Document, UnreadableDocument
from smokeext.tables.note_day import is_whole_day, note_day
from smokeext.tables.table import Cells

SSN_ROOT = "2.16.840.1.113883.4.1"
SUMMARY_CODE = "34133-9"
_SUMMARY_TEMPLATE = "2.16.840.1.113883.10.20.22.1.2"
_NOTE_TEMPLATE = "2.16.840.1.113883.10.20.22.4.202"
_FAMILY_CODE, _FAMILY_TEMPLATE = "10157-6", "2.16.840.1.113883.10.20.22.2.15"
_SOCIAL_CODE = "29762-2"
_OID = re.compile(r"[\d.]+")

_ID_FIX = "--patient-id-root (patient_id_root in Python)"
_NO_ID = "C-CDA documents that have no patient id"
_ONLY_SSN = f"C-CDA documents whose only patient id is the SSN, which is not taken unless {_ID_FIX} is {SSN_ROOT}"
_NO_SUCH_ROOT = f"C-CDA documents that have no patient id with the root given in {_ID_FIX}"
_SEVERAL_IDS = f"C-CDA documents with several patient ids, of which the first was taken; choose with {_ID_FIX}"
PATIENT_ID_DOUBTS = (_NO_ID, _ONLY_SSN, _NO_SUCH_ROOT, _SEVERAL_IDS)
_ATTACHED_NOTE = "C-CDA documents with an attached note that has no narrative and is not plain text, and was not read"


def read_cda(data: bytes, place: str, patient_id_root: str | None) -> Document:
    """Raises UnreadableDocument for what is not C-CDA."""
    root = parse(data)
    is_whole = root.tag == "ClinicalDocument"
    document = Document({"note_id": _identifier(root.find("id")) if is_whole else None})
    _add_versions(document, root)
    if len(root.findall("recordTarget")) > 1:
        document.fault = ("bad_record", f"{place} is about more than one patient")
        return document
    _add_patient(document, root.find("recordTarget/patientRole"), patient_id_root)
    sections = list(_sections(root, is_family=False))
    entries = SmokingEntries(section for section, is_family in sections if not is_family)
    document.cells["note_date"] = _note_date(root, entries, document.doubts)
    document.cells["encounter_id"] = _identifier(root.find("componentOf/encompassingEncounter/id"))
    try:
        body = root.find("component/nonXMLBody/text")
        text = _structured_text(sections, entries, document) if body is None else _embedded_text(body)
        document.cells["note_text"] = text or None
    except UnreadableDocument as error:
        document.fault = ("bad_attachment", f"{place} {error}")
    return document


def _identifier(element: Element | None) -> str | None:
    """ROOT^EXTENSION, as IHE writes a document's id."""
    return "^".join(filter(None, [attribute(element, ".", "root"), attribute(element, ".", "extension")])) or None


def _add_versions(document: Document, root: Element) -> None:
    parents = root.findall("relatedDocument[@typeCode='RPLC']/parentDocument/id")
    document.names = [f"cda {name}" for name in [document.cells["note_id"]] if name]
    document.replaces = [f"cda {name}" for name in map(_identifier, parents) if name]
    series, version = _identifier(root.find("setId")), attribute(root, "versionNumber") or ""
    if series and re.fullmatch(r"[0-9]{1,15}", version):
        # Some systems give every patient the same set id.
        patient = _identifier(root.find("recordTarget/patientRole/id"))
        document.versions[f"cda {series} {patient}"] = int(version)


def _add_patient(document: Document, role: Element | None, wanted_root: str | None) -> None:
    ids: dict[str, str] = {}
    for element in [] if role is None else role.findall("id"):
        root, extension = element.get("root", "").strip(), element.get("extension", "").strip()
        # An id with no extension counts only if its root is not an OID: an OID just names the issuer, whereas a UUID
        # identifies the patient.
        if (extension or (root and not _OID.fullmatch(root))) and not element.get("nullFlavor"):
            ids.setdefault(root, extension or root)
    if wanted_root:
        roots = [root for root in ids if root.lower() == wanted_root.lower().removeprefix("urn:oid:")]
    else:
        roots = [root for root in ids if root != SSN_ROOT]
    if roots:
        document.issuer, document.cells["patient_id"] = f"urn:oid:{roots[0]}", ids[roots[0]]
        document.doubts += [_SEVERAL_IDS] * (len(roots) > 1)
    else:
        document.doubts.append(_NO_SUCH_ROOT if wanted_root else _ONLY_SSN if ids else _NO_ID)
    document.cells |= _demographics(None if role is None else role.find("patient"))


def _demographics(patient: Element | None) -> Cells:
    has_died = attribute(patient, "deceasedInd") == "true"
    return {
        "birth_date": time_at(patient, "birthTime"),
        "sex": attribute(patient, "administrativeGenderCode", "code"),
        "death_date": time_at(patient, "deceasedTime") or ("true" if has_died else None),
    }


def _note_date(root: Element, entries: SmokingEntries, doubts: list[str]) -> str | None:
    written = time_at(root, "effectiveTime")
    visit = root.find("componentOf/encompassingEncounter")
    start, end = time_at(visit, "effectiveTime", "effectiveTime/low"), time_at(visit, "effectiveTime/high")
    is_summary = attribute(root, "code", "code") == SUMMARY_CODE or _SUMMARY_TEMPLATE in templates(root)
    # A summary is generated on demand, perhaps years after the history was taken, so the date of its smoking entries is
    # used instead of its own.
    if (is_summary or root.tag != "ClinicalDocument") and (recorded := entries.last_recorded()):
        notes = [act for act in root.iter("act") if _NOTE_TEMPLATE in templates(act)]
        noted = [time_at(act, "effectiveTime", "effectiveTime/low", "author/time") or written for act in notes]
        return max([recorded, *(day for day in noted if is_whole_day(day))])
    return note_day(start, end, written, doubts)


def _sections(parent: Element, *, is_family: bool) -> Iterator[tuple[Element, bool]]:
    """Each section, and whether it tells of relatives."""
    if parent.tag == "section":
        title = (parent.findtext("title") or "").lower()
        is_coded = attribute(parent, "code", "code") == _FAMILY_CODE or _FAMILY_TEMPLATE in templates(parent)
        is_named = re.search(r"family (?:medical |health )?h(?:istory|x)", title) is not None
        is_social = "social" in title or "personal" in title or attribute(parent, "code", "code") == _SOCIAL_CODE
        is_family = parent.find("subject") is not None or ((is_family or is_coded or is_named) and not is_social)
        yield parent, is_family
    for child in parent:
        if child.tag in {"component", "structuredBody", "section"}:
            yield from _sections(child, is_family=is_family)


def _structured_text(sections: list[tuple[Element, bool]], entries: SmokingEntries, document: Document) -> str:
    parts = []
    for section, is_family in sections:
        text = ""
        if (narrative := section.find("text")) is not None:
            entries.drop_outdated_rows(narrative)
            text = narrative_text(narrative)
            if section.find("entry/observation") is not None:
                text = entries.without_recording_day(text)
        text = text or _attached_notes(section, document.doubts)
        title = section.findtext("title") or attribute(section, "code", "displayName") or "Section"
        if text and is_family:
            # Each line is prefixed, and loses its colons and bars. Otherwise the extractor would take a label for a new
            # section, and read the relatives' smoking as the patient's.
            lines = (re.sub(r"\s*[:|][\s:|]*", ", ", line).strip(", ") for line in text.splitlines())
            parts.append("\n".join(f"Family history: {line}" for line in lines if line))
        elif text or section.find("component") is not None:
            parts.append(f"{as_label(title)}\n{text}".strip())
    if coded := entries.lines(document.cells["note_date"]):
        parts.append("\n".join(["Social History:", *coded]))
    return "\n\n".join(parts)


def _attached_notes(section: Element, doubts: list[str]) -> str:
    """The text of the notes attached to a section. Used only if it has no narrative, which would repeat them."""
    notes = []
    for act in section.findall("entry/act"):
        if _NOTE_TEMPLATE in templates(act) and (body := act.find("text")) is not None:
            try:
                text = _embedded_text(body)
            except UnreadableDocument:
                text = ""
            # HTML and RTF are only recognised as a whole note, so they cannot be pasted into one.
            if text and media_type(body.get("mediaType")) in {"text/plain", ""}:
                notes.append(text)
            else:
                doubts.append(_ATTACHED_NOTE)
    return "\n\n".join(notes)


def _embedded_text(body: Element) -> str:
    written = "".join([body.text or "", *(child.tail or "" for child in body)]).strip()
    content_type = body.get("mediaType")
    if not written or media_type(content_type) not in TEXT_TYPES:
        raise UnreadableDocument("has a body that is not inline plain text, HTML or RTF; links are not followed")
    if body.get("representation") != "B64":
        return written
    data = from_base64(written)
    if compression := body.get("compression"):
        data = inflated(data, compression)
    charset = body.get("charset")
    return attached_text(data, f"charset={charset}" if charset else content_type)
