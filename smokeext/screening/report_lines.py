"""A report's smoking lines are copied from its order, so they only fill in what no other note gives."""

from smokeext.screening.results import NoteResult, PackYearFields, QuitFields
from smokeext.screening.status import follow_status
from smokeext.screening.windows import OPEN


def notes_before_reports(notes: list[NoteResult]) -> list[NoteResult]:
    """The same notes, with the reports silent wherever the others speak."""
    others = [note for note in notes if note.kind != "report"]
    if len(others) in (0, len(notes)):
        return notes
    status = follow_status(others).status
    has_total = any(note.pack_years.low is not None for note in others)
    has_quit = any(note.quit.window != OPEN for note in others)

    def quieted(report: NoteResult) -> NoteResult:
        if has_total and status != "never":
            report = report._replace(pack_years=PackYearFields(), lone_part=None)
        # Even a report that says "smoker" of a supposed never-smoker is worth hearing.
        is_overruled = status in ("current", "former")
        if is_overruled and (has_quit or (report.status, status) != ("former", "former") or report.quit.window == OPEN):
            report = report._replace(status="unknown", status_reason="not_documented", quit=QuitFields())
        return report

    return [quieted(note) if note.kind == "report" else note for note in notes]
