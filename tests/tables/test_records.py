import csv
import io

import pytest

from smokeext import InputError
from smokeext.tables import decoding, records
from tests.tables.flat_files import read_file


@pytest.fixture
def read(tmp_path):
    return lambda content: read_file(tmp_path / "notes", content)


MERGED = [
    [["note_id", "text"], ["N1", '"Feels fine.'], ["N2", "Smokes 2 ppd."], ["N3", 'Height 70"']],
    [["id", "text"], ["1", '"Feels fine.'], ["2", 'Height 70"']],
    [["text", "age"], ['"Feels fine.', "60"], ["Smokes.", "NULL"], ['Height 70"', "71"]],
    [["id", "text", "date"], ["a3f09c1e", '"Fine.', "2024-05-31"], ["77b0e2d4", 'Height 70"', "2024-06-01"]],
    [["id", "text", "site"], ["N1", '"Fine.', "north"], ["N2", "Smokes.", 'ward 7"']],
    [["id", "text"], ["a", '"Fine.'], ["b", 'Height 70"']],
    [["name", "sex", "text"], ["Ann", "F", '"Fine.'], ["Bob", "M", 'Height 70"']],
]


@pytest.mark.parametrize("rows", MERGED)
def test_two_stray_quotes_merge_no_rows(read, rows):
    assert read("".join("\t".join(row) + "\n" for row in rows))[0] == rows[1:]
    assert read("".join(",".join(row) + "\r\n" for row in rows))[0] == ["bad_quoting", *rows[2:]]


@pytest.mark.parametrize("delimiter", ",\t")
@pytest.mark.parametrize("note_id", ["N7", "7"])
@pytest.mark.parametrize(
    "note",
    [
        "Smoked until\n2019, then quit.",
        "Heparin\n5,000 units",
        "Problems:\n1\tCOPD\n2\tGout",
        "Labs:\nB12\t400\nA1c\t6.5",
        "Social:\nTobacco\tnever\nAlcohol,none",
        'Says "no".\nN8,x\nN9\tx',
    ],
)
def test_a_quoted_note_may_have_lists_and_tables(read, delimiter, note_id, note):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([["id", "text"], [note_id, note]])
    assert read(text.getvalue())[0] == [[note_id, note]]


def test_a_letter_in_the_first_column_is_one_note(read):
    note = "Dear Doctor,\nKind regards,\nAnn"
    assert read(f'text,age\n"{note}",60\n') == ([[note, "60"]], [])


def test_a_note_with_one_line_like_a_row_is_kept_with_a_warning(read):
    note = "Fine.\nNo cough.\nNo fever.\nN2,Smokes."
    rows, (warning,) = read(f'id,text\nN1,"{note}"\n')
    assert rows == [["N1", note]]
    assert "line 2" in warning


@pytest.mark.parametrize(
    "note", ['Says "I quit" in 2015, smoked.', 'Height 70"', 'Height 70", smokes', 'Height 70"\nSmokes.', 'a "b" c:\\']
)
def test_quotes_may_be_escaped_as_spark_does(read, note):
    escaped = note.replace("\\", "\\\\").replace('"', '\\"')
    rows, _ = read(f'id,text\nN1,"{escaped}"\nN2,"Never, ever."\nN3,"{escaped}"\n')
    assert rows == [["N1", note], ["N2", "Never, ever."], ["N3", note]]


@pytest.mark.parametrize("after", ["", 'N2,"a, b"\n', 'N2,Height 70"\n'])
def test_a_standard_cell_may_end_in_a_backslash(read, after):
    rows, _ = read(f'id,text\nN1,"see \\\\share\\"\n{after}')
    assert (rows[0], len(rows)) == (["N1", "see \\\\share\\"], 1 + bool(after))


def test_an_enormous_cell_stops_the_run_but_an_open_quote_above_many_rows_does_not(read, monkeypatch):
    monkeypatch.setattr(records, "_RECORD_CHARACTERS", 100)
    with pytest.raises(InputError, match="starts in line 2 is too long"):
        read('id,text\nN1,"' + "Smokes, daily.\n" * 100 + '"\n')
    assert read('id,text\nN1,"open\n' + "N2,fine\n" * 100)[0] == ["bad_quoting", *[["N2", "fine"]] * 100]


@pytest.mark.parametrize("content", ["id,text\n1,{}\n", '{{"text": "a"}}\n{{"text": "{}"}}\n'])
def test_an_enormous_line_stops_the_run(read, monkeypatch, content):
    monkeypatch.setattr(decoding, "LONGEST_LINE", 100)
    with pytest.raises(InputError, match="line 2 has over 100 characters"):
        read(content.format("x" * 1000))


def test_a_json_list_on_one_line_may_be_of_any_length(read, monkeypatch):
    monkeypatch.setattr(decoding, "LONGEST_LINE", 100)
    assert read("[" + ",".join(['{"text": "a"}'] * 100) + "]")[0] == [["a"]] * 100
