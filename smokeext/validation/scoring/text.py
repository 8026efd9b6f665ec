"""The figures of an evaluation, as the text that `smokeext evaluate` prints."""

from collections.abc import Iterator

from smokeext.schema import STATUSES
from smokeext.validation.scoring.figures import Figures
from smokeext.validation.scoring.key import GROUP_COLUMNS
from smokeext.validation.scoring.layout import decimal, interval, page, percent, share_cells, table
from smokeext.validation.scoring.records import RECORDS
from smokeext.validation.scoring.schemes import DICTIONARY, WRIGHT
from smokeext.validation.scoring.verdicts import NO_STATUS

_TITLES = {DICTIONARY: "in the data dictionary", WRIGHT: "in the Wright benchmark"} | {r.name: r.title for r in RECORDS}
_MOST_RULES = 10
_SHARE_HEADER = ("notes", "share", "95% CI")
_MAIN_FIELDS = ("smoking_status", "pack_years", "quit_date", "quit_year")


def evaluation_text(summary: Figures) -> str:
    return page(_parts(summary), summary["warnings"])


def _parts(summary: Figures) -> Iterator[str]:
    heading = f"{summary['n']:,} answers, joined on {summary['joined_on']}, scored as {_TITLES[summary['scheme']]}."
    if summary["unmatched_predictions"]:
        heading += f" Predictions with no answer, left out: {summary['unmatched_predictions']:,}."
    figures = summary["weighted"] or summary
    if summary["weighted"]:
        heading += (
            f"\nThe key is a weighted sample. Shares, intervals and the confusion matrix are estimates for all "
            f"{figures['population']:,} notes;\nother counts, and the last two columns below, are of the sample."
        )
    yield heading
    yield _fields(figures, summary)
    if "status" in figures:
        yield _groups("Subgroup", {name: figures["subgroups"][name] for name in ("ever_smokers", "former_smokers")})
    yield _groups("By condition", figures["subgroups"].get("condition", {}))
    yield _status(figures["status"]) if "status" in figures else _values(figures["values"])
    if figures["screening"]:
        yield _screening(figures["screening"])
    if levels := figures["confidence"]:
        level_rows = [[level, *share_cells(figure)] for level, figure in levels.items()]
        yield table(("By confidence", "notes", "all fields", "95% CI"), level_rows)
    if figures["flags"]:
        yield from _flags(figures["flags"])
    if rules := summary["rules"][:_MOST_RULES]:
        rows = [(rule["rule"], rule["wrong"], rule["used"]) for rule in rules]
        yield table(("Rules behind the most errors", "wrong", "used"), rows)
    for column in GROUP_COLUMNS:
        if column != "condition":
            yield _groups(f"By {column}", figures["subgroups"].get(column, {}))


def _fields(figures: Figures, summary: Figures) -> str:
    beside = ({"unweighted": summary} if summary["weighted"] else {}) | {"raw": summary["raw"]}
    count = len(figures["fields"])
    rows = [
        [
            f"all {count} fields" if count > 1 else "all fields",
            *share_cells(figures["all_fields"]),
            *(percent(other["all_fields"]["share"]) for other in beside.values()),
        ]
    ]
    for field, figure in figures["fields"].items():
        others = (percent(other["fields"][field]["share"]) for other in beside.values())
        rows.append([field, *share_cells(figure), *others])
    return table(("Right", *_SHARE_HEADER, *beside), rows)


def _groups(title: str, groups: Figures) -> str:
    if not groups:
        return ""
    shown = [field for field in next(iter(groups.values()))["fields"] if field in _MAIN_FIELDS]
    rows = [
        [name, *share_cells(group["all_fields"]), *(percent(group["fields"][field]["share"]) for field in shown)]
        for name, group in groups.items()
    ]
    return table((title, "notes", "all fields", "95% CI", *shown), rows)


def _status(status: Figures) -> str:
    predicted = (*STATUSES, NO_STATUS)
    rows = [
        [answer, *(status["confusion"][answer][name] for name in predicted), *map(decimal, scores.values())]
        for answer, scores in status["classes"].items()
    ]
    macro = status["macro_f1"]
    bounds = "" if macro["low"] is None else f" (95% CI {interval(macro, 1, '.3f')})"
    matrix = table(("answer \\ prediction", *predicted, "precision", "recall", "F1"), rows)
    return f"Status macro-F1 {decimal(macro['value'])}{bounds}\n{matrix}"


def _values(fields: Figures) -> str:
    rows = [
        [f"{field} {value}", *map(decimal, scores.values())]
        for field, values in fields.items()
        for value, scores in values.items()
        if scores["f1"] is not None
    ]
    return table(("By value", "precision", "recall", "F1"), rows) if rows else ""


def _screening(guidelines: Figures) -> str:
    rows = [
        [name, *share_cells(figures["agreement"]), figures["missed_eligible"], figures["wrongly_eligible"]]
        for name, figures in guidelines.items()
    ]
    return table(("Screening decisions right", *_SHARE_HEADER, "missed eligible", "wrongly eligible"), rows)


def _flags(flags: Figures) -> Iterator[str]:
    labels = {
        "flagged": "notes flagged",
        "unflagged_correct": "unflagged notes wholly right",
        "flagged_correct": "flagged notes wholly right",
        "errors_flagged": "wrong notes flagged",
    }
    yield table(
        ("Review flags", *_SHARE_HEADER), [[label, *share_cells(flags[name])] for name, label in labels.items()]
    )
    if flags["by_flag"]:
        rows = [(flag, counts["count"], counts["wrong"]) for flag, counts in flags["by_flag"].items()]
        yield table(("By flag", "notes", "wrong"), rows)
