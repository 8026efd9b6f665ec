"""Puts the report together as one HTML file that needs nothing else."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from smokeext.result.card.html import asset, card_html, template
from smokeext.result.card.shorthand import pack_years_shorthand, quit_date_shorthand
from smokeext.result.history import TEN_FIELDS, SmokingHistory
from smokeext.result.offline import offline_page
from smokeext.smoking.extractor import Extractor
from smokeext.tables.cells import guard_formula, storable
from smokeext.validation.review.cohort import count_cohort
from smokeext.validation.review.entries import Selection, ShownNote
from smokeext.validation.review.limits import limits
from smokeext.validation.review.markup import readable
from smokeext.validation.scoring.key import ID_COLUMNS

_SCRIPTS = (
    *("elements.js", "fields.js", "reviews.js", "released.js", "answers.js"),
    *("list.js", "note.js", "form.js", "reviewer.js", "files.js", "keys.js", "app.js"),
)
_STYLES = ("page.css", "work.css", "dialogs.css", "small.css")
_CARRIED = (*ID_COLUMNS, "age", "sex", "note_date")


def report_html(
    selection: Selection, source: str, extractor: Extractor, kept: Mapping[str, str], *, blind: bool
) -> str:
    """`kept` maps further columns of the downloaded answers, such as the sampling weight, to the notes' own."""
    carried = {name: name for name in _CARRIED} | dict(kept)
    keys = list(_keys(selection.entries))
    data = {
        # The first release stored a review under this id of all the notes.
        "releasedId": _digest(sorted(keys)),
        "blind": blind,
        "ruleset": extractor.ruleset,
        "midpoints": extractor.policy == "wright",
        "carried": list(carried),
        "fieldNames": TEN_FIELDS,
        "notes": [_note_data(entry, key, carried) for entry, key in zip(selection.entries, keys, strict=True)],
    }
    flags = yaml.safe_load(asset("flags.yaml", __package__))
    page = offline_page(
        __package__,
        _SCRIPTS,
        data,
        source=source,
        ruleset=extractor.ruleset,
        blind=blind,
        flags=flags,
        dialogs=template("dialogs.html", __package__).render(blind=blind, flags=flags),
        cohort=count_cohort(selection.entries),
        notices=list(notices(selection)),
        style=asset("card.css") + "".join(asset(name, __package__) for name in _STYLES),
    )
    return storable(page)


def notices(selection: Selection) -> Iterator[str]:
    entries, verdicts = selection.entries, selection.verdicts
    if selection.total > len(entries):
        which = "the first" if verdicts is None else "errors first,"
        yield (
            f"This report and its summary hold {which} {len(entries):,} of {selection.total:,} notes. "
            "Use `smokeext sample` to draw a fair sample, or raise --limit."
        )
        if verdicts is not None:
            yield f"Of all {selection.total - verdicts[None]:,} notes with an answer, {verdicts['wrong']:,} are wrong."
    if verdicts is not None and verdicts[None] == selection.total:
        yield "The answer key has none of these notes' ids."
    ids = [(entry.note.note_id, entry.note.patient_id) for entry in entries]
    if (None, None) in ids or len(set(ids)) < len(ids):
        yield "Some notes have no id of their own, so their answers cannot be scored. Give each a note_id first."


def _keys(entries: list[ShownNote]) -> Iterator[str]:
    """What a review is stored under: it follows the note, and lapses if the note changes."""
    seen: Counter[str] = Counter()
    for entry in entries:
        note = entry.note
        digest = _digest([note.note_id, note.patient_id, entry.cells["note_date"], note.age, note.text])
        seen[digest] += 1
        yield f"{digest}-{seen[digest]}"


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def _note_data(entry: ShownNote, key: str, carried: Mapping[str, str]) -> dict[str, Any]:
    note, history, cells, text = entry.note, entry.history, entry.cells, readable(entry.note.text or "")
    facts = [
        note.note_id and note.patient_id and note.patient_id != note.note_id and f"patient {note.patient_id}",
        note.age is not None and f"age {note.age}",
        note.sex,
        cells["note_date"] or "no note date",
    ]
    error = ": ".join(filter(None, [cells["error"], note.problem]))
    wrong = {field: (str(verdict.accepted), verdict.written) for field, verdict in (entry.wrong or {}).items()}
    return {
        "key": key,
        "id": note.note_id or note.patient_id or f"row {note.row}",
        "facts": " · ".join(fact for fact in facts if fact),
        "limits": limits(entry),
        "status": entry.status,
        "error": cells["error"],
        "flags": history.review_flags if history else (),
        "rules": sorted(entry.rules),
        "verdict": entry.verdict,
        "fields": {field: cells[field] or "" for field in TEN_FIELDS},
        "form": _form(history),
        "carried": [guard_formula(cells[column] or "") for column in carried.values()],
        "html": card_html(history, text, wrong)
        if history
        else template("failure.html", __package__).render(error=error, note=text.between(0, len(text.note))),
        "source": text.note if text.has_markup else None,
    }


def _form(history: SmokingHistory | None) -> dict[str, str]:
    form = {"status": "", "packYears": "", "packBasis": "", "quitDate": "", "quitBasis": ""}
    if history:
        form |= {"status": history.smoking_status, "quitDate": quit_date_shorthand(history)}
        if history.pack_years_basis in {"documented", "calculated"}:
            form |= {"packYears": pack_years_shorthand(history), "packBasis": history.pack_years_basis}
        if history.quit_date:
            form["quitBasis"] = history.quit_date_basis
    return form
