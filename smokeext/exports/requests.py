"""A planned action of any kind as the elements of a FHIR R4 request."""

from typing import Any

from smokeext.batch import Row

Resource = dict[str, Any]

MEDICATION, SERVICE, COMMUNICATION = "MedicationRequest", "ServiceRequest", "CommunicationRequest"
_KINDS = {"medication": MEDICATION, "patient_instruction": COMMUNICATION, "other": None}


def request_kind(action: Row) -> str | None:
    """None for the category `other`, which no request fits."""
    return _KINDS.get(action["category"], SERVICE)


def request_elements(action: Row, source: Resource, system: str) -> Resource:
    """All but the id, the subject and the date. `source` refers to the note. An absent element is None."""
    kind = request_kind(action)
    target, timing, condition = (" ".join((action[name] or "").split()) for name in ("target", "timing", "condition"))
    remarks = [f"Found in a note by {system}: {action['action']}, {action['request_intent']}, {action['modality']}."]
    remarks += ["The patient declined."] * action["declined"]
    remarks += [f"Flagged for review: {action['review_flags']}."] * bool(action["review_flags"])
    day = action["timing_date"]
    if kind == COMMUNICATION:  # it has no intent, and no place for a timing or a condition in words
        remarks += [f"Timing: {timing}."] * bool(timing) + [f"Condition: {condition}."] * bool(condition)
        own: Resource = {"payload": [{"contentString": target}], "occurrenceDateTime": day, "about": [source]}
    elif kind == SERVICE:
        own = {
            "intent": action["request_intent"],
            "category": [{"text": action["category"]}],
            "code": {"text": target},
            **({"occurrenceDateTime": day} if day or not timing else {"occurrenceTiming": {"code": {"text": timing}}}),
            **_as_needed(action, condition),
            "supportingInfo": [source],
        }
        remarks += [f"Timing: {timing}."] * bool(day and timing)
    else:
        when = {"code": {"text": timing}, **({"repeat": {"boundsPeriod": {"start": day}}} if day else {})}
        dosage = ({"timing": when} if timing else {}) | _as_needed(action, condition)
        own = {
            "intent": action["request_intent"],
            "medicationCodeableConcept": {"text": target},
            "dosageInstruction": [dosage] if dosage else None,
            "supportingInformation": [source],
        }
    return {
        "status": ("cancelled" if kind == MEDICATION else "revoked") if action["declined"] else "active",
        # Goes by the action too: "Hold if dizzy" has the modality `conditional`, but still asks not to give.
        "doNotPerform": action["modality"] == "prohibited" or action["action"] == "stop" or None,
        **own,
        "note": [{"text": remark} for remark in remarks],
    }


def _as_needed(action: Row, condition: str) -> Resource:
    if condition:
        return {"asNeededCodeableConcept": {"text": condition}}
    return {"asNeededBoolean": True} if action["modality"] == "optional" else {}
