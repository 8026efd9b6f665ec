"""The subgroups of a key's notes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from smokeext.base.errors import InputError
from smokeext.tables.columns import find_column
from smokeext.validation.scoring.cells import split_list
from smokeext.validation.scoring.key import Key

SMOKERS = "smokers"
_SMOKERS = {"ever_smokers": {"current", "former"}, "former_smokers": {"former"}}
_NOT_GIVEN = "(empty)"


class Subgroup(NamedTuple):
    by: str | None  # None for all the notes
    name: str | None
    places: Sequence[int]  # of its answers in the key


def grouping_columns(key: Key, by: Sequence[str] | None) -> list[str]:
    """The key's own names for the columns asked for."""
    if by is None:
        return [SMOKERS] * key.scheme.is_smoking + ["condition"] * ("condition" in key.groups)
    columns = list(dict.fromkeys(column for answer in key.answers for column in answer.row))
    found = []
    for name in by:
        column = SMOKERS if name == SMOKERS and key.scheme.is_smoking else find_column(columns, name)
        if column is None:
            raise InputError(f"{key.name} has no column {name!r} to make subgroups by")
        found.append(column)
    return list(dict.fromkeys(found))


def subgroups(key: Key, columns: Sequence[str]) -> Iterator[Subgroup]:
    yield Subgroup(None, None, range(len(key.answers)))
    for column in columns:
        groups = _smokers(key) if column == SMOKERS and key.scheme.is_smoking else _by_value(key, column)
        yield from (Subgroup(column, name, places) for name, places in groups.items() if places)


def _smokers(key: Key) -> dict[str, list[int]]:
    statuses = [str(answer.accepted["smoking_status"]) for answer in key.answers]
    return {
        name: [place for place, status in enumerate(statuses) if status in wanted] for name, wanted in _SMOKERS.items()
    }


def _by_value(key: Key, column: str) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for place, answer in enumerate(key.answers):
        cell = " ".join((answer.row.get(column) or "").split())
        for name in split_list(cell) if column == "challenge_tags" else [cell or _NOT_GIVEN]:
            groups[name].append(place)
    # Conditions keep the key's order, which goes from the easy to the hard.
    return dict(groups) if column == "condition" else dict(sorted(groups.items()))
