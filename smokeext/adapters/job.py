"""`smokeext extract` as a function."""

import os
from collections.abc import Sequence
from typing import Any

from smokeext.base.errors import InputError
from smokeext.base.log import LOG
from smokeext.batch.results import Job
from smokeext.batch.summary import NO_DATE_COLUMN, counted
from smokeext.batch.whole_job import Destination, run_whole_job
from smokeext.smoking.extractor import Extractor, site_files_of
from smokeext.tables.columns import NoteColumns
from smokeext.tables.overwriting import check_outputs
from smokeext.tables.source import Source


def extract_job(
    notes: str | os.PathLike[str],
    output: str | os.PathLike[str],
    *,
    extractor: Extractor | None = None,
    workers: int = 1,
    resume: bool = False,
    table: str | None = None,
    query: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    patient_id_root: str | None = None,
    output_table: str | None = None,
    output_format: str | None = None,
    keep: str | Sequence[str] = (),
    evidence: bool = True,
    confidence: bool = False,
    raw_csv: bool = False,
    text_column: str | None = None,
    note_id_column: str | None = None,
    patient_id_column: str | None = None,
    date_column: str | None = None,
    age_column: str | None = None,
    birth_date_column: str | None = None,
    sex_column: str | None = None,
    line_column: str | None = None,
    version_column: str | None = None,
    line_join: str = "space",
) -> dict[str, Any]:
    """Reads a file, a folder or a database URL, writes a file or a database table, and returns the run's summary.

    The keywords are the options of `smokeext extract`, and the summary is what its `--summary` writes. A note that
    cannot be read gets a code in its row and is counted in `errors`; whatever would stop the command raises. Progress
    and warnings go to the logger "smokeext".
    """
    columns = NoteColumns.named(locals(), keep)
    if type(workers) is not int or workers < 1:
        raise InputError("workers must be a whole number, 1 or more")
    extractor = extractor or Extractor()
    check_outputs([output], [notes, *(file.name for file in site_files_of(extractor))])
    summary = run_whole_job(
        Job(extractor, evidence, confidence),
        Source(notes, table, query, sheet, encoding, patient_id_root),
        columns,
        Destination(os.fspath(output), output_table, output_format, raw_csv, resume),
        workers,
    )
    if "note_date" not in summary["columns"]:
        LOG.warning("%s: %s, or date_column= in Python", summary["input"], NO_DATE_COLUMN)
    if summary["errors"]:
        LOG.warning("%s: some notes could not be read: %s", summary["input"], counted(summary["errors"]))
    LOG.info("wrote %d rows to %s", summary["rows"], summary["output"])
    return summary
