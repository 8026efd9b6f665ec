"""How a FHIR resource refers to its patient and its note.

The reference `Patient/1234` means the server's own id 1234, who need not be the patient with MRN 1234. So an id is
written as an `identifier`, unless it is known to be the server's.
"""

import re
from dataclasses import dataclass, field
from typing import Any

from smokeext.base.errors import NoteError
from smokeext.batch import Row
from smokeext.exports.origins import Origin, Origins

Reference = dict[str, Any]

_FHIR_ID = re.compile(r"[A-Za-z0-9.-]{1,64}")


@dataclass(frozen=True)
class References:
    patient_system: str | None = None
    note_system: str | None = None
    server_patients: bool = False
    server_notes: bool = False
    origins: Origins = field(default_factory=dict)

    def patient(self, row: Row) -> Reference:
        origin = self._origin(row)
        if self.server_patients:
            return _literal("Patient", row["patient_id"], "bad_patient_id")
        if origin and origin.patient and not self.patient_system:
            return {"reference": origin.patient}
        return _logical("Patient", row["patient_id"], self.patient_system or (origin and origin.patient_system))

    def note(self, row: Row) -> Reference:
        if not (row["note_id"] or "").strip():
            return {"type": "DocumentReference", "display": f"Note of {row['note_date']}"}
        origin = self._origin(row)
        kind, note_id = (origin.type, origin.id) if origin else ("DocumentReference", row["note_id"])
        if self.server_notes or (origin and not self.note_system and _FHIR_ID.fullmatch(note_id)):
            return _literal(kind, note_id, "bad_note_id")
        return _logical(kind, note_id, self.note_system)

    def _origin(self, row: Row) -> Origin | None:
        return self.origins.get((row["note_id"], row["patient_id"])) or self.origins.get((row["note_id"], None))


def _literal(kind: str, given_id: str, error_code: str) -> Reference:
    if not _FHIR_ID.fullmatch(given_id):
        raise NoteError(error_code, "an id on a FHIR server is up to 64 letters, digits, hyphens and full stops")
    return {"reference": f"{kind}/{given_id}"}


def _logical(kind: str, given_id: str, system: str | None) -> Reference:
    return {"type": kind, "identifier": {"system": system, "value": given_id} if system else {"value": given_id}}
