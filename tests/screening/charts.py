"""One patient's notes for tests of the work list, written briefly."""

import pandas as pd
import pyarrow as pa

import smokeext

SMOKER = ("2020-01-01", "Current smoker, 40 pack-years.")


def report(day, impression):
    return f"EXAM: Low-dose CT lung screening {day}\nFINDINGS: 3 mm nodule in the left lung.\nIMPRESSION: {impression}"


def chart(*notes, history=SMOKER):
    """Each note is its date and its text."""
    rows = [("p", f"n{number}", "1958-06-01", *note) for number, note in enumerate((history, *notes)) if note]
    return pd.DataFrame(rows, columns=["patient_id", "note_id", "dob", "note_date", "text"])


def listed(*notes, history=SMOKER, as_of="2025-01-15", **options):
    table = pa.Table.from_pandas(chart(*notes, history=history))
    (row,) = smokeext.patients_frame(table, as_of=as_of, **options).to_pylist()
    return row


def standing(row):
    return row["screening_state"], row["last_ct_date"], row["lung_rads"], row["next_due"]
