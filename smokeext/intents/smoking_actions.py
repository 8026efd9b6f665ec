"""Joins the actions about smoking to the others, so that `--all` lacks none that the plain command gives."""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace

from smokeext.actions.record import ACTION_COLUMNS, Action, is_prospective
from smokeext.engine.layout.block import Span
from smokeext.intents.record import Intent


def with_smoking_actions(
    intents: list[Intent], located: Iterable[tuple[Action, Span]], note: str, tables: Mapping[str, Mapping[str, str]]
) -> list[Intent]:
    """An action with the same target gains the `type`. One that only the smoking rules found is added as it is."""
    joined = list(intents)
    for action, (start, end) in located:
        cells = asdict(action)
        if not is_prospective(cells):
            continue
        same = [at for at, one in enumerate(joined) if one.target_start < end and start < one.target_end]
        if same:
            joined[same[0]] = replace(joined[same[0]], type=action.type)
            continue
        cells = {name: cells[name] for name in ACTION_COLUMNS} | {"target": note[start:end]}
        cells["action"] = tables["intents_verb_of"].get(action.action, action.action)
        cells["request_intent"], cells["modality"] = action.request_intent or "plan", action.modality or "planned"
        category = tables["intents_category_of"][action.type]
        joined.append(Intent(**cells, category=category, target_start=start, target_end=end))
    return sorted(joined, key=lambda intent: intent.target_start)
