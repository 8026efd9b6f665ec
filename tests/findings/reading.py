from datetime import date

from smokeext.findings.reader import findings_reader

READER = findings_reader()
_SHORT = {"present": "+", "absent": "-", "uncertain": "?"}


def record(text):
    return READER.report(text, date(2024, 5, 31))


def _joined(*values):
    return " ".join(f"{value:g}" if isinstance(value, float) else value for value in values if value is not None)


def nodule(text):
    found = record(text)
    return _joined(found.nodule, found.largest_nodule_mm, found.largest_nodule_lobe, found.largest_nodule_density)


def advice(text):
    found = record(text)
    months = found.follow_up_months_min, found.follow_up_months_max
    return _joined(found.follow_up, None if months == (None, None) else "-".join(map(_joined, months)))


def entities(text):
    """Anatomy is in brackets, and each entity ends in the sign of its status."""
    return " ".join(
        (f"[{one.text}]" if one.label.startswith("anatomy") else one.text) + _SHORT[one.label.rpartition(":")[2]]
        for one in READER.graph(text).entities
    )


def relations(text):
    graph = READER.graph(text)
    return {f"{graph.entities[r.source].text} {r.label} {graph.entities[r.target].text}" for r in graph.relations}
