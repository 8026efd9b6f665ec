"""The short way that the page shows an answer, and that a reviewer types one (fields.js reads it back)."""

from smokeext.result.history import SmokingHistory
from smokeext.validation.scoring.cells import spelled


def pack_years_shorthand(history: SmokingHistory) -> str:
    low, high = spelled(_float(history.pack_years_min)), spelled(_float(history.pack_years_max))
    shapes = {"exact": low, "approximate": f"~{low}", "range": f"{low}-{high}", "lower_bound": f"{low}+"}
    return shapes.get(history.pack_years_type, "")


def quit_date_shorthand(history: SmokingHistory) -> str:
    return ("~" if history.quit_date_approximate else "") + history.quit_date if history.quit_date else ""


def _float(number: float | None) -> float | None:
    return None if number is None else float(number)
