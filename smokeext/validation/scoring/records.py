"""The readers besides smoking that give one record a note, and what each of their fields may hold."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date

from smokeext.findings.record import TOPICS
from smokeext.social.record import PRESENT, RISKS, VALUES

Kind = tuple[str, ...] | type  # the values of a category, or else bool, date or float


@dataclass(frozen=True, slots=True)
class RecordKind:
    name: str
    title: str  # completes "scored as"
    fields: Mapping[str, Kind]
    required: tuple[str, ...]  # never empty in an answer key
    rule_columns: Mapping[str, str]  # for the fields whose rule is not in <field>_rule
    sought: str = ""  # a value that every field may hold, and that is also scored over all of them together


RECORDS = (
    RecordKind(
        "findings",
        "chest report findings",
        {
            "exam": ("ldct_screening", "chest_ct", "other"),
            "exam_date": date,
            "lung_rads": ("0", "1", "2", "3", "4A", "4B", "4X"),
            "lung_rads_s": bool,
            "nodule": ("present", "uncertain", "absent", "not_mentioned"),
            "largest_nodule_mm": float,
            "largest_nodule_lobe": ("RUL", "RML", "RLL", "LUL", "LLL"),
            "largest_nodule_density": ("solid", "part_solid", "ground_glass", "calcified"),
            "follow_up": ("ldct", "ct", "pet_ct", "biopsy", "referral", "none"),
            "follow_up_months_min": float,
            "follow_up_months_max": float,
        },
        required=("lung_rads_s", "nodule"),
        rule_columns={field: f"{topic}_rule" for topic, fields in TOPICS.items() for field in fields},
    ),
    RecordKind("social", "social risks", dict.fromkeys(RISKS, VALUES), RISKS, {}, sought=PRESENT),
)
# A field's name alone tells how its cells are read, so no two readers may share one.
FIELD_KINDS = {field: kind for record in RECORDS for field, kind in record.fields.items()}
RULE_COLUMNS = {field: column for record in RECORDS for field, column in record.rule_columns.items()}
REQUIRED = {field for record in RECORDS for field in record.required}


def record_kind_of(columns: Collection[str]) -> RecordKind | None:
    return next((record for record in RECORDS if any(field in columns for field in record.fields)), None)
