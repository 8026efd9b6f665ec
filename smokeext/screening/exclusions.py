"""Whether lung cancer, hospice or death takes a patient out of screening."""

from collections.abc import Sequence

from smokeext.screening.scans import Scan
from smokeext.screening.told import Told

REASONS = {"death": "the patient has died", "lung_cancer": "lung cancer", "hospice": "hospice or comfort care"}


def exclusion_of(facts: Sequence[Told], last: Scan | None, sex: str | None) -> Told | None:
    """The first note of the weightiest ground that still holds."""
    grounds: dict[str, Told] = {}
    for told in facts:
        if told.fact.sex and told.fact.sex != (sex or " ")[0].lower():
            continue
        if told.fact.kind == "hospice_left":
            grounds.pop("hospice", None)
        elif told.fact.kind in REASONS and not _is_outlived(told, last):
            grounds.setdefault(told.fact.kind, told)
    return next((grounds[kind] for kind in REASONS if kind in grounds), None)


def _is_outlived(told: Told, last: Scan | None) -> bool:
    """A scan after a death shows that it was somebody else's."""
    day = told.note.day
    return told.fact.kind == "death" and bool(day and last and last.when and last.when.earliest > day)
