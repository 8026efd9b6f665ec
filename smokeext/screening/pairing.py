"""Makes a total of a rate in one note and the years in another, where no note gives one."""

from collections.abc import Sequence

from smokeext.engine.values.types import Amount
from smokeext.screening.results import Cited, NoteResult, PackYearFields
from smokeext.screening.status import Course
from smokeext.smoking.decision.amounts import bounds_of


def paired(notes: Sequence[NoteResult], course: Course) -> tuple[NoteResult, NoteResult] | None:
    """The note with the years, now with the total, and the note with the rate. `notes` are oldest first."""
    parts = [(note, part, Amount(part.low, part.high, part.hedged)) for note in notes if (part := note.lone_part)]
    rates, lengths = ([one for one in parts if one[1].kind == kind] for kind in ("rate", "years"))
    # A rate that changed, or smoking that was broken off, would need each period's length.
    if not (rates and lengths) or course.relapsed or not all(amount.same_as(rates[-1][2]) for _, _, amount in rates):
        return None
    (of_rate, rate, packs), (of_years, length, years) = rates[-1], lengths[-1]
    status, _, quit = of_years.evidence
    evidence = Cited((status, f"{rate.words[0]} … {length.words[0]}", quit))
    total = PackYearFields(*bounds_of(packs.times(years)), "calculated")
    return of_years._replace(pack_years=total, evidence=evidence), of_rate
