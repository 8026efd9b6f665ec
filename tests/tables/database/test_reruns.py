"""Which stored row a note replaces, also in tables that the first release wrote."""

# ruff: noqa: F811
import hashlib
import json
from collections import Counter

import pytest
import sqlalchemy as sa

from smokeext.batch import result_columns
from smokeext.cli.main import main
from smokeext.screening.work_list import WorkList
from smokeext.tables.notes import Note
from tests.databases import select, url  # noqa: F401
from tests.screening.rows import result, stored
from tests.tables.database.test_database import update


def notes(*rows):
    return [Note(row=1, note_id=note_id, patient_id=patient_id, text=text) for note_id, patient_id, text in rows]


def rows(url):
    return Counter(select(url, "SELECT note_id, patient_id, status_evidence FROM results"))


def released_table(url, name, columns, key, records):
    """With the types that the first release gave."""
    types = {str: sa.Text, int: sa.BigInteger, float: sa.Double, bool: sa.Boolean}
    others = [sa.Column(column, types[kind]) for column, kind in columns.items() if column != key]
    table = sa.Table(name, sa.MetaData(), *others, sa.Column(key, sa.String(255), primary_key=True))
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        table.create(connection)
        connection.execute(table.insert(), records)


def released_results(url, *rows):
    times, records = Counter(), []
    for note_id, patient_id, text in rows:
        identity = json.dumps(["note", note_id] if note_id else ["patient", patient_id])
        times[identity] += 1
        key = f"{hashlib.sha256(identity.encode()).hexdigest()[:32]}-{times[identity]}"
        records.append({"note_id": note_id, "patient_id": patient_id, "status_evidence": text, "note_key": key})
    released_table(url, "results", result_columns() | {"note_digest": str}, "note_key", records)


def test_a_note_id_that_another_patient_reuses_replaces_nothing(url, caplog):
    first, second = ("1", "P1", "a"), ("1", "P2", "b")
    update(url, notes(first))
    assert update(url, notes(second)) == ["b"]
    assert "stored for another patient too, whose row stays: 1" in caplog.text
    assert update(url, notes(second, first)) == []
    update(url, notes(("1", "P2", "c")))
    assert rows(url) == Counter([first, ("1", "P2", "c")])


@pytest.mark.parametrize("ids", [("N1", "P1"), ("N1", None), (None, "P1"), (None, None)])
def test_a_removed_duplicate_goes(url, ids, caplog):
    other = ("N1", "P2", "b")
    update(url, notes((*ids, "a"), (*ids, "a"), other, (*ids, "a")))
    assert update(url, notes((*ids, "a"))) == []
    assert "fewer notes now share their ids: 2" in caplog.text
    assert update(url, notes(other)) == []
    assert rows(url) == Counter([(*ids, "a"), other])


def test_a_run_that_is_broken_off_deletes_nothing(url):
    twins = notes(("N1", "P1", "a"), ("N1", "P1", "b"))

    def interrupted():
        yield twins[0]
        yield from notes(*((str(number), "P1", "c") for number in range(300)))
        raise KeyboardInterrupt

    update(url, twins)
    with pytest.raises(KeyboardInterrupt):
        update(url, interrupted())
    assert update(url, twins) == []


def test_a_note_that_gains_its_patient_keeps_its_one_row(url):
    update(url, notes(("N1", None, "a")))
    update(url, notes(("N1", "P1", "a")))
    assert rows(url) == Counter([("N1", "P1", "a")])


def test_a_released_table_keeps_its_keys_in_any_order_of_notes(url):
    old = [("1", "P1", "a"), ("1", "P2", "b"), ("1", "P1", "c"), ("2", "P1", "d"), (None, "P3", "e")]
    released_results(url, *old)
    keys = select(url, "SELECT note_key, patient_id FROM results ORDER BY 1")
    update(url, notes(old[1]))
    update(url, notes(*reversed(old)))
    assert rows(url) == Counter(old)
    assert select(url, "SELECT note_key, patient_id FROM results ORDER BY 1") == keys


def test_ids_that_the_release_misread_make_no_second_row(url):
    old = [("7.000", "9.000", "a"), ("N1", "9.000", "b"), ("N2", "NULL", "c"), ("NULL", "P1", "d"), (None, "8.0", "e")]
    new = [("7", "9", "a"), ("N1", "9", "b"), ("N2", None, "c"), (None, "P1", "d"), (None, "8", "e")]
    released_results(url, *old, ("1.0", "P1", "f"))
    new.append(("1.0", "P1", "f"))
    assert (len(update(url, notes(*new))), update(url, notes(*new))) == (len(new), [])
    assert rows(url) == Counter(new)


@pytest.mark.parametrize("table", ["new", "released"])
@pytest.mark.parametrize("together", [True, False])
def test_patients_whose_ids_look_alike_stay_apart(url, tmp_path, table, together):
    claims = {"ab": "current", "AB": "never", "áb": "former"}
    results = [result("2024-05-31", claim, patient_id=patient) for patient, claim in claims.items()]
    if table == "released":
        work_list = WorkList(None, ())
        columns = {name: kind for name, kind in work_list.columns.items() if name not in work_list.later_columns}
        released_table(url, "smokeext_patients", columns, "patient_id", [{"patient_id": "ab"}])
    for some in [results, results] if together else [[row] for row in results]:
        assert main(["patients", stored(tmp_path / "results.csv", *some), "-o", url]) == 0
    assert sorted(select(url, "SELECT patient_id, smoking_status FROM smokeext_patients")) == sorted(claims.items())
