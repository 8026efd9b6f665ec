"""One history as HTML: the marked note beside its reasons. The report and notebooks both show this."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import jinja2

from smokeext.result.card.bars import bars
from smokeext.result.card.marks import pieces, reasons_for, sections, trees
from smokeext.result.card.readable import Readable
from smokeext.result.card.shorthand import pack_years_shorthand, quit_date_shorthand
from smokeext.result.confidence import confidence_of
from smokeext.result.fields import HistoryFields


@cache
def asset(name: str, package: str = "smokeext.result.card") -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


@cache
def template(name: str, package: str = "smokeext.result.card") -> jinja2.Template:
    # Autoescaping is what keeps note text, ids and site rules' words from becoming markup.
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(asset(name, package))


def card_html(history: HistoryFields, note: Readable, wrong: Mapping[str, tuple[str, str | None]] | None = None) -> str:
    """`wrong` holds the fields on which an answer key disagrees, each with the key's answer and ours."""
    reasons = reasons_for(history)
    quit_missing = "unknown" if history.quit_date_precision == "unknown" else "not applicable"
    findings = [
        ("smoking_status", "Status", history.smoking_status, history.status_reason, history.status_rule),
        (
            "pack_years",
            "Pack-years",
            pack_years_shorthand(history) or "unknown",
            history.pack_years_basis,
            history.pack_years_rule,
        ),
        (
            "quit_date",
            "Quit date",
            quit_date_shorthand(history) or quit_missing,
            history.quit_date_basis,
            history.quit_date_rule,
        ),
    ]
    return template("card.html").render(
        history=history,
        note=note,
        pieces=pieces(note, reasons),
        sections=sections(reasons),
        trees=trees(history, note),
        findings=findings,
        confidence=confidence_of(history),
        bars=bars(history.periods),
        wrong=wrong or {},
    )
