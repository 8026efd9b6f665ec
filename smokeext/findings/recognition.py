"""Tells the report of a chest exam from a visit note that speaks of one."""

from collections.abc import Iterator, Sequence

from smokeext.findings.exam import Title
from smokeext.findings.zones import TITLE, Placed, opened_zone

_FINDINGS = ("nodule", "spot", "known_finding", "body_finding", "lung_rads_name")
_TITLE_AMONG = 4  # a title must be among this many sentences of findings
_NAMED_WITHIN = 6  # words


def features_of(report: Sequence[Placed], title: Title, *, is_fresh: bool) -> Iterator[str]:
    sentence, zone, _ = report[title.number]
    named = next(at for at, word in enumerate(sentence.words) if "exam" in word.traits)
    above = [one for one in report[: title.number] if one.tells_findings and not one.addendum]
    is_name = named < _NAMED_WITHIN and "holds" not in sentence.meanings() and len(above) < _TITLE_AMONG
    is_name = is_name and not any(one.sentence.words[-1].text == "." for one in above)
    told = [one.sentence.meanings() for one in report if one.tells_findings and one.sentence is not sentence]
    yield from (f"has.{opened}" for one in report if (opened := opened_zone(one.sentence.block)))
    yield from (f"section.{one.sentence.block.section}" for one in report)
    yield from (f"title.{means}" for means in sentence.meanings())
    yield from (f"lead.{means}" for means in sentence.meanings(0, named))
    yield from (
        f"top.{means}"
        for one in report[: title.number + 1]
        if not one.addendum
        for means in one.sentence.meanings(0, _NAMED_WITHIN)
    )
    yield from ["is_fresh"] * is_fresh
    yield from ["has_category"] * any(
        "lung_rads_name" in one.sentence.meanings() for one in report if one.tells_findings
    )
    yield from ["titled"] * (zone == TITLE or is_name)
    yield from ["describes"] * (sum(not one.isdisjoint(_FINDINGS) for one in told) > 1)
    of_lungs = any(not one.isdisjoint(("lung_part", "lung_adjective", "plain_part", "lung_rads_name")) for one in told)
    yield from ["of_chest"] * (of_lungs or "plain_part" in sentence.meanings())
