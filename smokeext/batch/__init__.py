"""Runs the extractor over many notes.

    for row in extract_rows(notes, extractor, workers=2):  # a dict for each Note, in order; see result_columns
        ...

For the whole SmokingHistory of a note, with its trace, use `read_note`, and `result_row` for its flat row.
"""

from smokeext.batch.results import Row, read_note, result_columns, result_row
from smokeext.batch.run import extract_rows

__all__ = ["Row", "extract_rows", "read_note", "result_columns", "result_row"]
