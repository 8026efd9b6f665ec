"""A note's result as FHIR R4 resources."""

import json
import uuid
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from smokeext.actions.record import is_prospective
from smokeext.base.errors import NoteError
from smokeext.batch import Row
from smokeext.exports.findings import findings_of, quit_day, system_name
from smokeext.exports.references import References
from smokeext.exports.requests import Resource, request_elements, request_kind

SMOKING_STATUS_PROFILE = "http://hl7.org/fhir/us/core/StructureDefinition/us-core-smokingstatus"
_CATEGORY = "http://terminology.hl7.org/CodeSystem/observation-category"
_PACK_YEARS = {"unit": "pack-years", "system": "http://unitsofmeasure.org", "code": "{pack-years}"}
# Every id is made from this, so a change would duplicate every resource that users have loaded.
_ID_NAMESPACE = uuid.UUID("5d0c3f0e-7b1a-4c56-9d0b-6a1f2e8c4b37")
_NAMES = {"smoking_status": "Smoking status", "pack_years": "Cigarette pack-years", "quit_date": "Quit date"}
_STATUS_TEXT = {
    "current": "Current cigarette smoker",
    "former": "Former cigarette smoker",
    "never": "Never smoked cigarettes",
    "past_use_only": "Has smoked cigarettes; current status unknown",
    "not_current_only": "Does not smoke now; unknown if ever smoked",
    "contradiction": "Unknown; the note contradicts itself",
}


class FhirResources:
    def __init__(self, codes: Mapping[str, str], references: References) -> None:
        self._codes, self._references = codes, references
        self._times_seen: Counter[int] = Counter()
        self.unwritten = 0  # how many actions were skipped because no FHIR request type fits

    def of(self, row: Row) -> list[Resource]:
        """Raises NoteError for a note that FHIR cannot hold."""
        if not (row["patient_id"] or "").strip():
            raise NoteError("no_patient_id", "a FHIR resource needs its patient")
        if not row["note_date"]:
            raise NoteError("no_note_date", "a FHIR Observation needs its date")
        note = self._note_key(row)
        resources = [self._observation(row, finding, uuid.uuid5(note, finding)) for finding in findings_of(row)]
        numbers: Counter[str] = Counter()
        for action in filter(is_prospective, row.get("actions", ())):
            numbers[action["target"]] += 1
            resources.append(
                self._request(row, action, uuid.uuid5(note, f"{action['target']} {numbers[action['target']]}"))
            )
        return resources + list(self._other_requests(row, note))

    def _other_requests(self, row: Row, note: uuid.UUID) -> Iterator[Resource]:
        """The requests for `actions --all`.

        Actions with a `type` are about smoking, and were already written by `of`.
        """
        numbers: Counter[str] = Counter()
        for action in [action for action in row.get("intents", ()) if not action["type"]]:
            if (kind := request_kind(action)) is None:
                self.unwritten += 1
                continue
            name = f"{kind} {' '.join(action['target'].lower().split())}"
            numbers[name] += 1
            yield _present(
                resourceType=kind,
                id=str(uuid.uuid5(note, f"{name} {numbers[name]}")),
                subject=self._references.patient(row),
                authoredOn=row["note_date"],
                **request_elements(action, self._references.note(row), system_name(row)),
            )

    def _note_key(self, row: Row) -> uuid.UUID:
        identity = [row["patient_id"], row["note_id"], None if row["note_id"] else row["note_date"]]
        key = uuid.uuid5(_ID_NAMESPACE, json.dumps(identity))
        self._times_seen[key.int] += 1
        if self._times_seen[key.int] == 1:
            return key
        if row["note_id"]:
            raise NoteError("duplicate_note_id", "an earlier row has the same patient and note id")
        return uuid.uuid5(key, str(self._times_seen[key.int]))

    def _observation(self, row: Row, finding: str, resource_id: uuid.UUID) -> Resource:
        value = self._value(row, finding)
        # US Core allows a quantity or a coded value, so a range and a date are plain Observations.
        is_profiled = "valueQuantity" in value or "valueCodeableConcept" in value
        return _present(
            resourceType="Observation",
            id=str(resource_id),
            meta={"profile": [SMOKING_STATUS_PROFILE]} if is_profiled else None,
            status="final",
            category=[{"coding": [{"system": _CATEGORY, "code": "social-history"}]}],
            code=self._concept(finding, _NAMES[finding]),
            subject=self._references.patient(row),
            effectiveDateTime=row["note_date"],
            **value,
            note=[{"text": remark} for remark in _remarks(row, finding)],
            method={"text": system_name(row)},
            derivedFrom=[self._references.note(row)],
        )

    def _value(self, row: Row, finding: str) -> Resource:
        if finding == "smoking_status":
            status = row["smoking_status"]
            claim = row["status_reason"] if status == "unknown" else status
            code = claim if claim == "past_use_only" else status
            return {"valueCodeableConcept": self._concept(code, _STATUS_TEXT.get(claim, "Unknown if ever smoked"))}
        if finding == "quit_date":
            if day := quit_day(row):
                return {"valueDateTime": day}
            return {"valuePeriod": _present(start=row["quit_date_earliest"], end=row["quit_date_latest"])}
        low, high = row["pack_years_min"], row["pack_years_max"]
        if high is None:
            return {"valueQuantity": {**_quantity(low), "comparator": ">="}}
        if low == high:
            return {"valueQuantity": _quantity(low)}
        return {"valueRange": {"low": _quantity(low), "high": _quantity(high)}}

    def _request(self, row: Row, action: Row, resource_id: uuid.UUID) -> Resource:
        is_medicine = action["type"] == "cessation_medicine"
        remarks = [f"Found in a note by {system_name(row)}: {action['action']}, {action['modality']}."]
        request = _present(
            resourceType="MedicationRequest" if is_medicine else "ServiceRequest",
            id=str(resource_id),
            status=("cancelled" if is_medicine else "revoked") if action["declined"] else "active",
            intent=action["request_intent"],
            # "Stop X" and "do not give X" both mean doNotPerform. In "do not stop X" the two cancel out.
            doNotPerform=(action["modality"] == "prohibited") != (action["action"] == "stop") or None,
            subject=self._references.patient(row),
            authoredOn=row["note_date"],
            note=[{"text": text} for text in remarks + ["The patient declined."] * action["declined"]],
        )
        target = self._concept(action["target"], action["target"])
        condition = action["condition"] and {"text": " ".join(action["condition"].split())}
        if not is_medicine:
            return request | _present(
                code=target,
                occurrenceDateTime=action["timing_date"],
                asNeededCodeableConcept=condition,
                supportingInfo=[self._references.note(row)],
            )
        timing = action["timing_date"] and {"repeat": {"boundsPeriod": {"start": action["timing_date"]}}}
        dosage = _present(timing=timing, asNeededCodeableConcept=condition)
        return request | _present(
            medicationCodeableConcept=target,
            dosageInstruction=[dosage] if dosage else None,
            supportingInformation=[self._references.note(row)],
        )

    def _concept(self, name: str, text: str) -> Resource:
        system, _, code = self._codes[name].partition("|")
        return _present(coding=[{"system": system, "code": code}] if code else None, text=text)


def _remarks(row: Row, finding: str) -> Iterator[str]:
    if (finding == "pack_years" and row["pack_years_type"] == "approximate") or (
        finding == "quit_date" and row["quit_date_approximate"]
    ):
        yield "Approximate."
    if row["review_flags"]:
        yield f"Flagged for review: {row['review_flags']}."


def _quantity(value: float) -> Resource:
    return {"value": int(value) if value == int(value) else value, **_PACK_YEARS}


def _present(**elements: Any) -> Resource:
    """FHIR has no nulls and no empty lists."""
    return {name: value for name, value in elements.items() if value is not None and value != []}
