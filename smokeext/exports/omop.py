"""A note's result as rows of OMOP CDM 5.4's NOTE_NLP and OBSERVATION."""

import re
from collections.abc import Mapping
from datetime import date, datetime
from typing import NamedTuple

from smokeext.base.errors import NoteError
from smokeext.batch import Row
from smokeext.exports.findings import findings_of, quit_day, system_name
from smokeext.result.history import EVIDENCE_FIELDS

# Each column's type, in the CDM's order. A number is the length of a varchar.
TABLES: Mapping[str, Mapping[str, type | int]] = {
    "note_nlp": {
        **{"note_nlp_id": int, "note_id": int, "section_concept_id": int, "snippet": 250, "offset": 50},
        **{"lexical_variant": 250, "note_nlp_concept_id": int, "note_nlp_source_concept_id": int, "nlp_system": 250},
        **{"nlp_date": date, "nlp_datetime": datetime, "term_exists": 1, "term_temporal": 50, "term_modifiers": 2000},
    },
    "observation": {
        **{"observation_id": int, "person_id": int, "observation_concept_id": int, "observation_date": date},
        **{"observation_datetime": datetime, "observation_type_concept_id": int, "value_as_number": float},
        **{"value_as_string": 60, "value_as_concept_id": int, "qualifier_concept_id": int, "unit_concept_id": int},
        **{"provider_id": int, "visit_occurrence_id": int, "visit_detail_id": int, "observation_source_value": 50},
        **{"observation_source_concept_id": int, "unit_source_value": 50, "qualifier_source_value": 50},
        **{"value_source_value": 50, "observation_event_id": int, "obs_event_field_concept_id": int},
    },
}
# The column of each table whose value starts with "smokeext" in our rows.
SIGNATURES = {"note_nlp": "nlp_system", "observation": "observation_source_value"}
# A row's id is id_offset + note_id * 4 + its finding's index here; the fourth id is spare. Changing either constant
# would duplicate every row that users have loaded.
_SLOTS = ("smoking_status", "pack_years", "quit_date")
_IDS_FOR_EACH_NOTE = 4
_EVIDENCE = dict(zip(_SLOTS, EVIDENCE_FIELDS, strict=True))
_MODIFIERS = {
    "smoking_status": ("smoking_status", "status_reason", "status_rule"),
    "pack_years": (
        *("pack_years", "pack_years_min", "pack_years_max"),
        *("pack_years_type", "pack_years_basis", "pack_years_rule"),
    ),
    "quit_date": (
        *("quit_date", "quit_date_precision", "quit_date_basis", "quit_date_approximate"),
        *("quit_date_earliest", "quit_date_latest", "quit_date_rule"),
    ),
}
_WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,18}")


class NoteRows(NamedTuple):
    ids: range  # the row ids reserved for this note, used or not
    rows: dict[str, list[Row]]  # by table
    person_id: int
    result: Row


class OmopRows:
    def __init__(
        self, concepts: Mapping[str, int], nlp_date: date, *, id_offset: int = 0, bigint: bool = False
    ) -> None:
        self._concepts, self._nlp_date, self._id_offset = concepts, nlp_date, id_offset
        self._id_limit = 2**63 if bigint else 2**31
        self._seen: set[int] = set()

    def of(self, row: Row) -> NoteRows:
        """Raises NoteError for a note that the CDM cannot hold."""
        note_id, person_id = _whole_number(row, "note_id"), _whole_number(row, "patient_id")
        first = self._id_offset + note_id * _IDS_FOR_EACH_NOTE
        ids = range(first, first + _IDS_FOR_EACH_NOTE)
        if not all(-self._id_limit <= number < self._id_limit for number in (note_id, person_id, ids[0], ids[-1])):
            raise NoteError("id_too_large", "an id does not fit the CDM's integer; see --id-offset and --bigint-ids")
        if not row["note_date"]:
            raise NoteError("no_note_date", "an OBSERVATION needs its date")
        if note_id in self._seen:
            raise NoteError("duplicate_note_id", "an earlier row has the same note id")
        self._seen.add(note_id)
        tables: dict[str, list[Row]] = {name: [] for name in TABLES}
        for finding in findings_of(row):
            row_id = ids[_SLOTS.index(finding)]
            term = {"note_nlp_id": row_id, "note_id": note_id, **self._term(row, finding)}
            fact = {"observation_id": row_id, "person_id": person_id, "observation_event_id": note_id}
            tables["note_nlp"].append(_fitted(term, "note_nlp"))
            tables["observation"].append(_fitted(fact | self._observation(row, finding), "observation"))
        return NoteRows(ids, tables, person_id, row)

    def _term(self, row: Row, finding: str) -> Row:
        status, reason = row["smoking_status"], row["status_reason"]
        concept, exists, temporal = self._concepts[finding], "Y", None
        if finding == "quit_date":
            temporal = "past"
        elif finding == "pack_years":
            exists = "N" if status == "never" else "Y"
        elif status == "never" or reason == "not_current_only":
            # NOTE_NLP records these as the concept "current smoker", negated.
            concept, exists = self._concepts["current"], "N"
        elif status == "unknown":
            exists, temporal = ("Y", "past") if reason == "past_use_only" else ("", None)
        else:
            concept, temporal = self._concepts[status], "present" if status == "current" else "past"
        evidence = row[_EVIDENCE[finding]]
        offset = row.get("offsets", {}).get(_EVIDENCE[finding])
        modifiers = [*_MODIFIERS[finding], "review_flags"]
        return {
            "snippet": evidence,
            "offset": None if offset is None else str(offset),
            "lexical_variant": evidence or f"[{_in_words(row, finding)}]",
            "note_nlp_concept_id": concept,
            "nlp_system": system_name(row),
            "nlp_date": self._nlp_date,
            "term_exists": exists or None,
            "term_temporal": temporal,
            "term_modifiers": ";".join(f"{name}={_plain(row[name])}" for name in modifiers if row[name] is not None),
        }

    def _observation(self, row: Row, finding: str) -> Row:
        observation = {
            "observation_concept_id": self._concepts[finding],
            "observation_date": date.fromisoformat(row["note_date"]),
            "observation_type_concept_id": self._concepts["observation_type"],
            "value_as_string": _in_words(row, finding),
            "observation_source_value": f"smokeext {finding}",
            "obs_event_field_concept_id": self._concepts["note_id_field"],
        }
        if finding == "smoking_status":
            concept = self._concepts[row["smoking_status"]]
            return observation | {"value_as_concept_id": concept, "qualifier_source_value": row["status_reason"]}
        if finding == "quit_date":
            return observation | {"qualifier_source_value": "approximate" if row["quit_date_approximate"] else None}
        return observation | {
            "value_as_number": row["pack_years"],
            "unit_concept_id": self._concepts["pack_years_unit"],
            "unit_source_value": "pack-years",
            "qualifier_source_value": row["pack_years_type"],
        }


def _whole_number(row: Row, name: str) -> int:
    if not _WHOLE_NUMBER.fullmatch(row[name] or ""):
        raise NoteError(f"bad_{name}", f"OMOP needs {name} to be a whole number, with no leading zeros")
    return int(row[name])


def _in_words(row: Row, finding: str) -> str:
    if finding == "smoking_status":
        return str(row["smoking_status"])
    if finding == "quit_date":
        return quit_day(row) or f"{row['quit_date_earliest'] or '..'}/{row['quit_date_latest'] or '..'}"
    low, high = row["pack_years_min"], row["pack_years_max"]
    return f">={low:g}" if high is None else f"{low:g}" if low == high else f"{low:g} to {high:g}"


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value).replace(";", ",")


def _fitted(row: Row, table: str) -> Row:
    lengths = TABLES[table]
    return {
        name: value[:length] if value and isinstance(length := lengths[name], int) else value
        for name, value in row.items()
    }
