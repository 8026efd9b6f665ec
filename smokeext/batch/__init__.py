"""Runs the extractor over many notes.

    for row in run.run_job(Job(extractor), notes, workers=2):  # a dict for each Note, in order; see result_columns
        ...

For the whole SmokingHistory of a note, with its trace, use `read_note`, and `result_row` for its flat row.
"""

from smokeext.batch.results import Row, read_note, result_columns, result_row

__all__ = ["Row", "read_note", "result_columns", "result_row"]
