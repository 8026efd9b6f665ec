"""The short way that the page shows an answer, and that a reviewer types one (fields.js reads it back)."""

from smokeext.result.fields import HistoryFields


def pack_years_shorthand(history: HistoryFields) -> str:
    low, high = _figure(history.pack_years_min), _figure(history.pack_years_max)
    shapes = {"exact": low, "approximate": f"~{low}", "range": f"{low}-{high}", "lower_bound": f"{low}+"}
    return shapes.get(history.pack_years_type, "")


def quit_date_shorthand(history: HistoryFields) -> str:
    return ("~" if history.quit_date_approximate else "") + history.quit_date if history.quit_date else ""


def _figure(number: float | None) -> str:
    return "" if number is None else str(number).removesuffix(".0")
