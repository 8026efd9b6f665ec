"""Tells an id from the words that exports write where there is none."""

_NULL_IDS = frozenset({"", "null", "(null)", "[null]", "<null>", "\\n", "none", "nan", "nat", "<na>", "n/a", "#n/a"})
# Each is how some program or clerk writes "none", and could also be somebody's id.
_DOUBTFUL_IDS = frozenset({"na", "unk", "unknown", "missing", "-", ".", "?", "-1"})


def id_of(cell: str | None) -> str | None:
    """The cell exactly as it is, unless it stands for null."""
    return None if cell is None or cell.strip().lower() in _NULL_IDS else cell


def is_doubtful_id(written: str) -> bool:
    return written.strip().lower() in _DOUBTFUL_IDS
