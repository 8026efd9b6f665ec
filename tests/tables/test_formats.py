import base64
import gzip
import json
from datetime import date, datetime

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from smokeext import InputError
from smokeext.tables.notes import Notes
from smokeext.tables.rows import open_table


def rows_of(path, **options):
    with open_table(path, **options) as table:
        return list(table)


def notes_of(path):
    with open_table(path) as table:
        return list(Notes(table))


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        sheet["A4"].number_format = "000"
    book.save(path)
    return path


def test_excel_cells_are_read_as_they_are_shown(tmp_path):
    rows = [["Export"], [], ["MRN", "Age", "Date", "Note"], [7, 62.0, datetime(2024, 5, 31), "a_x000D_\nb"], []]
    path = workbook(tmp_path / "n.xlsx", cover=[["Read me"]], data=rows)
    assert rows_of(path) == [{"MRN": "007", "Age": "62", "Date": "2024-05-31", "Note": "a\r\nb"}]


def test_of_several_sheets_of_notes_one_must_be_chosen(tmp_path):
    path = workbook(tmp_path / "n.xlsx", may=[["id", "text"], ["1", "a"]], june=[["id", "text"], ["2", "b"]])
    with pytest.raises(InputError, match=r"--sheet.*may, june"):
        rows_of(path)
    assert rows_of(path, sheet="June") == [{"id": "2", "text": "b"}]


def test_a_note_that_spilled_over_excel_cells_is_ragged(tmp_path):
    path = workbook(tmp_path / "n.xlsx", data=[["id", "text"], ["1", "smoked", " then quit"]])
    assert [note.error for note in notes_of(path)] == ["ragged_row"]


def test_parquet_ids_keep_every_digit_also_when_gzipped(tmp_path):
    table = pa.table({"id": [2**62 + 1, None], "date": [date(2024, 5, 31), None], "text": [b"caf\xe9", b"b"]})
    pq.write_table(table, tmp_path / "n")
    (tmp_path / "n.gz").write_bytes(gzip.compress((tmp_path / "n").read_bytes()))
    expected = [{"id": str(2**62 + 1), "date": "2024-05-31", "text": "café"}, {"id": None, "date": None, "text": "b"}]
    assert rows_of(tmp_path / "n") == rows_of(tmp_path / "n.gz") == expected


def test_a_partitioned_parquet_folder_is_one_table(tmp_path):
    pq.write_to_dataset(pa.table({"text": ["a", "b"], "site": ["north east", "south"]}), tmp_path, ["site"])
    assert rows_of(tmp_path) == [{"text": "a", "site": "north east"}, {"text": "b", "site": "south"}]


def test_json_lines_keep_numbers_as_written_and_survive_a_bad_line(tmp_path):
    (tmp_path / "n.jsonl").write_text('{"id": 1.10, "text": "a"}\n\n{"id": 2, "te\n[1]\n{"text": "b"}')
    notes = notes_of(tmp_path / "n.jsonl")
    assert [note.error for note in notes] == [None, "bad_record", "bad_record", None]
    assert (notes[0].note_id, notes[1].problem) == ("1.10", "line 3 is not a JSON object")


def test_a_key_that_first_comes_late_is_still_read(tmp_path):
    (tmp_path / "n.jsonl").write_text('{"text": "a"}\n' * 500 + '{"text": "b", "age": 62}\n')
    assert notes_of(tmp_path / "n.jsonl")[-1].age == 62


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_list_is_a_table(tmp_path, indent):
    (tmp_path / "n").write_text(json.dumps([{"text": "a"}, {"text": "b"}], indent=indent))
    assert rows_of(tmp_path / "n") == [{"text": "a"}, {"text": "b"}]


def attachment(data, kind="text/plain"):
    return {"attachment": {"contentType": kind, "data": base64.b64encode(data).decode()}}


def document(*content, **fields):
    subject = {"reference": "Patient/007/_history/2"}
    basics = {"resourceType": "DocumentReference", "id": "d1", "subject": subject, "date": "2024-05-31T23:30:00-05:00"}
    return basics | {"content": list(content)} | fields


def test_fhir_documents_give_their_best_text_and_the_day_of_the_visit(tmp_path):
    resources = [
        document(attachment(b"%PDF", "application/pdf"), attachment(b"<p>a</p>", "text/html"), attachment(b"a")),
        document(attachment(b"\xbd", "text/html; charset=ISO-8859-1"), context={"period": {"start": "2019-03-14"}}),
    ]
    (tmp_path / "n.ndjson").write_text("\n".join(map(json.dumps, resources)))
    entries = [{"resource": resource} for resource in [{"resourceType": "Patient"}, *resources]]
    (tmp_path / "n.json").write_text(json.dumps({"resourceType": "Bundle", "entry": entries}, indent=1))
    for name in ("n.ndjson", "n.json"):
        found = [(note.note_id, note.patient_id, note.note_date, note.text) for note in notes_of(tmp_path / name)]
        assert found == [("d1", "007", date(2024, 5, 31), "a"), ("d1", "007", date(2019, 3, 14), "½")]


@pytest.mark.parametrize(
    ("resource", "code"),
    [
        (document({"attachment": {"url": "Binary/1"}}), "bad_attachment"),
        (document(attachment(b"%PDF", "application/pdf")), "bad_attachment"),
        (document({"attachment": {"data": "Smokes, daily."}}), "bad_attachment"),
        (document(attachment(b"a", "text/plain; charset=klingon")), "bad_attachment"),
        (document(content="odd", subject=[], context=3), "bad_attachment"),
        (document(attachment(b"a"), status="entered-in-error"), "entered_in_error"),
    ],
)
def test_an_unusable_fhir_resource_is_an_error_row(tmp_path, resource, code):
    (tmp_path / "n.ndjson").write_text(f"{json.dumps(resource)}\n{json.dumps(document(attachment(b'a')))}\n")
    assert [note.error for note in notes_of(tmp_path / "n.ndjson")] == [code, None]


def test_a_folder_gives_one_note_a_file_named_by_its_stem(tmp_path):
    (tmp_path / "sub").mkdir()
    files = {
        "b.v2.TXT": "é\r\n".encode("utf-16"),
        "007.txt": b"\xe9",
        "sub/007.txt": b"",
        "._a.txt": b"x",
        "a.csv": b"x",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "gone.txt").symlink_to("nowhere")
    notes = notes_of(tmp_path)
    assert [note.note_id for note in notes] == [note.patient_id for note in notes] == ["007", "b.v2", "gone", "sub/007"]
    assert [note.error or note.text for note in notes] == ["é", "é\r\n", "unreadable_file", "no_text"]


def test_an_empty_folder_is_an_error(tmp_path):
    with pytest.raises(InputError, match=r"no \.txt"):
        rows_of(tmp_path)
