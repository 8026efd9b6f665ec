"""Histories written out in full, so that the page's tests do not change with the extraction rules."""

from dataclasses import replace

from smokeext.result.history import Derivation, Mention, Period, SmokingHistory, TraceEntry

NOTE = (
    "Knee pain for 3 months. She smoked 1.5 packs a day for 12 years, then half a pack a day for 10 years. "
    "She stopped in 2005 but relapsed, and quit for good in March 2016. Her husband still smokes 2 ppd. Vapes."
)
SILENT = SmokingHistory(
    smoking_status="unknown",
    pack_years=None,
    pack_years_min=None,
    pack_years_max=None,
    pack_years_type="unknown",
    pack_years_basis="unknown",
    quit_date=None,
    quit_date_precision="unknown",
    quit_date_basis="unknown",
    quit_date_approximate=None,
    status_evidence=None,
    pack_years_evidence=None,
    quit_date_evidence=None,
    status_reason="not_documented",
    quit_date_earliest=None,
    quit_date_latest=None,
    review_flags=(),
    status_rule="status.not_documented",
    pack_years_rule="pack_years.none",
    quit_date_rule="quit.none",
    ruleset="test",
)


def step(topic, role, rule, detail, words=None, note=NOTE):
    span = {"start": note.index(words), "end": note.index(words) + len(words), "text": words} if words else {}
    return TraceEntry(topic=topic, role=role, rule=rule, detail=detail, **span)


def mention(words, product, experiencer):
    start = NOTE.index(words)
    attributes = {"product": product, "experiencer": experiencer, "certainty": "affirmed", "temporality": "current"}
    return Mention(start=start, end=start + len(words), text=words, rule=f"term.{product}", **attributes)


FORMER = replace(
    SILENT,
    smoking_status="former",
    status_reason="stated",
    pack_years=23.0,
    pack_years_min=23.0,
    pack_years_max=23.0,
    pack_years_type="exact",
    pack_years_basis="calculated",
    quit_date="2016-03",
    quit_date_precision="month",
    quit_date_basis="documented",
    quit_date_approximate=False,
    review_flags=("unused_quantity",),
    status_rule="status.quit",
    pack_years_rule="pack_years.sum",
    quit_date_rule="quit.calendar",
    trace=(
        step("smoking_status", "decided", "status.quit", "a completed quit", "quit for good"),
        step("pack_years", "supported", "period.rate", "1.5 packs/day, 12 years", "1.5 packs a day for 12 years"),
        step("pack_years", "calculated", "pack_years.sum", "1.5 packs/day × 12 years + 0.5 × 10 = 23"),
        step("quit_date", "decided", "quit.calendar", "the last quit", "quit for good in March 2016"),
        step("quit_date", "set_aside", "quit.failed", "an earlier, failed quit", "stopped in 2005"),
        step("smoking_status", "set_aside", "aside.other", "the husband's history", "still smokes 2 ppd"),
    ),
    periods=(
        Period(smoking=True, packs_per_day=1.5, years=12, start_year=1990, end_year=2002),
        Period(smoking=False, packs_per_day=None, years=None, start_year=None, end_year=None),
        Period(smoking=True, packs_per_day=0.5, years=10, start_year=None, end_year=2016),
    ),
    mentions=(mention("smokes", "cigarette", "other"), mention("Vapes", "vape", "patient")),
)


def pattern(rule, words, *parts, detail="", site=False):
    span = {"start": NOTE.index(words), "end": NOTE.index(words) + len(words), "text": words}
    return Derivation(rule=rule, detail=detail, site=site, parts=parts, **span)


def fact(rule, detail, *parts):
    return Derivation(rule=rule, detail=detail, parts=parts)


def derived(entry, *trees):
    return replace(entry, derivation=trees)


QUIT = fact(
    "fact.completed_quit",
    "quit, by the patient (inherited), cigarettes (inherited), a fact",
    pattern("site.for_good", "quit for good", site=True),
    pattern("time.in", "in March 2016", pattern("date.month_year", "March 2016"), detail="2016-03"),
)
HUSBAND = fact(
    "fact.use",
    "smokes, by someone else",
    pattern("rate.per_day", "2 ppd", pattern("number.digits", "2 "), pattern("unit.ppd", "ppd")),
    pattern("term.smokes", "smokes"),
)
DERIVED = replace(
    FORMER,
    trace=(
        derived(FORMER.trace[0], QUIT),
        *FORMER.trace[1:3],
        derived(FORMER.trace[3], QUIT),
        FORMER.trace[4],
        derived(FORMER.trace[5], HUSBAND),
        derived(step("pack_years", "flagged", "flag.unused", "an unused number", "3 months"), pattern("time.for", "3")),
    ),
    _note=NOTE,
)


class ScriptedExtractor:
    """Gives its `history` for a note that starts as NOTE does, and SILENT for any other."""

    policy, ruleset, day_first = "strict", "test", False

    def __init__(self):
        self.calls = 0
        self.history = FORMER

    def extract(self, text, *, note_date=None, age=None):
        self.calls += 1
        return self.history if text.startswith(NOTE) else SILENT
