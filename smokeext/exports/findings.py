"""Which of a note's status, pack-years and quit date get a FHIR or OMOP record."""

from smokeext.batch import Row

# These notes say nothing of the patient's smoking. Exported as "unknown", they would hide earlier notes' status.
_SILENT = ("not_documented", "indirect_only")


def findings_of(row: Row) -> list[str]:
    holds = {
        "smoking_status": row["smoking_status"] != "unknown" or row["status_reason"] not in _SILENT,
        "pack_years": row["pack_years_min"] is not None,
        "quit_date": row["smoking_status"] == "former"
        and any(row[name] for name in ("quit_date", "quit_date_earliest", "quit_date_latest")),
    }
    return [finding for finding, is_held in holds.items() if is_held]


def quit_day(row: Row) -> str | None:
    """The quit date to export. None for an open range such as "over 10 years ago", whose date is only a bound."""
    is_open_ended = (row["quit_date_earliest"] is None) != (row["quit_date_latest"] is None)
    return None if is_open_ended else row["quit_date"]


def system_name(row: Row) -> str:
    return f"smokeext {row['ruleset'] or ''}".strip()
