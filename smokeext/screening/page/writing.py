"""Puts the page together."""

import os
from collections.abc import Callable, Sequence
from typing import Any

import yaml

from smokeext.batch import Row
from smokeext.result.card.html import asset
from smokeext.result.offline import offline_page
from smokeext.screening.gaps import NOT_ASSESSED
from smokeext.screening.page.cells import Cells
from smokeext.screening.page.urgency import awaits_follow_up, urgency
from smokeext.screening.work_list import WorkList
from smokeext.tables.atomic import atomic_file
from smokeext.tables.cells import storable

_SCRIPTS = ("patients.js", "parts.js", "filters.js", "list.js", "timeline.js", "detail.js", "output.js", "app.js")


def write_page(
    path: str | os.PathLike[str],
    work_list: WorkList,
    *,
    kept: Sequence[str] = (),
    on_row: Callable[[Row], object] | None = None,
) -> None:
    """`kept` names the columns that say who a patient is and how to reach them. `on_row` sees each row once."""
    words: dict[str, Any] = yaml.safe_load(asset("words.yaml", __package__))
    states = list(words["states"])
    cells, patients, days, unassessed = Cells(), [], set(), 0
    for row, events in work_list.rows_with_events():
        if on_row:
            on_row(row)
        own = cells.numbers(map(row.get, work_list.columns))
        packed = own, [cells.numbers(event) for event in events], awaits_follow_up(row)
        patients.append((urgency(row, states), packed))
        days.add(row["as_of"])
        unassessed += row["screening_state"] == NOT_ASSESSED
    patients.sort(key=lambda patient: patient[0])
    data = {
        "columns": cells.numbers(work_list.columns),
        "patients": [packed for _, packed in patients],
        "texts": cells.texts(),
        "formulas": cells.formulas(),
        "kept": list(kept),
        "guideline": work_list.guideline.id,
        "guidelines": [guideline.id for guideline in work_list.guidelines],
        "words": words,
    }
    page = offline_page(
        __package__,
        _SCRIPTS,
        data,
        style="".join(asset(name, __package__) for name in ("page.css", "detail.css", "print.css")),
        days=sorted(days - {None}),
        unassessed=unassessed,
        guideline=work_list.guideline,
        words=words,
    )
    with atomic_file(path) as file:
        file.write(storable(page).encode())
