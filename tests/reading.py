"""A short notation for expected answers: "former 30-40 quit~2014" and the like."""

import smokeext
from smokeext.result.history import TEN_FIELDS

NOTE_DATE, AGE = "2024-05-31", 62
_FIGURES = {"exact": "{0:g}", "approximate": "~{0:g}", "range": "{0:g}-{1:g}", "lower_bound": "{0:g}+"}


def read(text, **inputs):
    return smokeext.extract(text, **{"note_date": NOTE_DATE, "age": AGE, **inputs})


def ten_fields(history):
    return {name: getattr(history, name) for name in TEN_FIELDS}


def gist(text, **inputs):
    """The status, the pack-years unless null or a never-smoker's, and the quit date if there is one."""
    history = read(text, **inputs)
    parts = [history.smoking_status]
    if history.pack_years_basis in {"documented", "calculated"}:
        parts.append(_FIGURES[history.pack_years_type].format(history.pack_years_min, history.pack_years_max))
    if history.quit_date:
        parts.append(f"quit{'~' if history.quit_date_approximate else ' '}{history.quit_date}")
    return " ".join(parts)


def cases(table):
    """Lines of `note => answer`, with \\n for a line break."""
    lines = [line.strip().rsplit(" => ", 1) for line in table.strip().splitlines() if line.strip()]
    return [(text.replace("\\n", "\n"), answer) for text, answer in lines]
