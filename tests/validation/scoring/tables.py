"""Small keys and predictions for the tests of scoring and validation."""

import csv

from smokeext.result.history import TEN_FIELDS

_ROWS = {
    "current": "current,40,40,40,exact,calculated,,not_applicable,not_applicable,",
    "former": "former,20,20,20,exact,documented,2019-03,month,documented,false",
    "never": "never,0,0,0,exact,never_zero,,not_applicable,not_applicable,",
    "unknown": "unknown,,,,unknown,unknown,,unknown,unknown,",
}


def row(patient_id, status="former", **cells):
    return {"patient_id": str(patient_id), **dict(zip(TEN_FIELDS, _ROWS[status].split(","), strict=True)), **cells}


def write(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(column for row in rows for column in row)))
        writer.writeheader()
        writer.writerows(rows)
    return str(path)


def read(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def counts(figure):
    return figure["count"], figure["n"]
