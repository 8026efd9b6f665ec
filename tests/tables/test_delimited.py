import csv
import gzip
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smokeext import InputError
from smokeext.tables.rows import open_table

ROWS = [
    {"patient_id": "007", "age": "62", "progress_note": 'Café – "quit", he says;\r\nage;sex;date\n\n\tend'},
    {"patient_id": "NA", "age": None, "progress_note": "never"},
]


def as_text(delimiter=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, **dialect).writerows([list(ROWS[0]), *(row.values() for row in ROWS)])
    return text.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "notes.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with open_table(path, **options) as table:
            return list(table)

    return read


def codes(rows):
    return [getattr(row, "code", None) for row in rows]


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_delimiters_encodings_and_gzip_are_told_from_the_content(read, delimiter, encoding):
    content = as_text(delimiter).encode(encoding)
    assert read(content) == read(gzip.compress(content)) == ROWS


@pytest.mark.parametrize(
    "content",
    [
        "Notes\n\nDate:,2024-05-31\n" + as_text(),
        "Smoking, all clinics;;\n;;\n" + as_text(";"),
        "sep=;\r\n" + as_text(";"),
        "\n\n" + as_text() + ",,\n \n\n",
        as_text() + "\n(2 rows affected)\n",
        as_text(lineterminator="\r", quoting=csv.QUOTE_ALL),
    ],
)
def test_titles_blank_rows_and_footers_are_not_data(read, content):
    assert read(content) == ROWS


def test_joined_files_repeat_their_header(read):
    assert read(as_text().encode("utf-8-sig") * 2) == ROWS * 2


@pytest.mark.parametrize("content", ["id,text,\n1,a\n2,b\n", "id,text\n1,a,\n2,b,\n", 'id, text\n1, "a"\n2, b\n'])
def test_trailing_delimiters_and_padding_are_harmless(read, content):
    assert [(row["id"], row["text"]) for row in read(content)] == [("1", "a"), ("2", "b")]


def test_a_value_that_is_also_a_column_name_is_not_the_header(read):
    assert read("key,kind,hpi\n1,Progress Note,smokes\n") == [{"key": "1", "kind": "Progress Note", "hpi": "smokes"}]


def test_windows_1252_is_noticed_however_late_it_comes(read):
    rows = read(("id,text\n" + "1,plain\n" * 20_000 + "2,½ pack\n").encode("cp1252"))
    assert rows[-1]["text"] == "½ pack"


def test_another_encoding_can_be_named(read):
    assert read("id,text\n1,курит\n".encode("cp1251"), encoding="cp1251")[0]["text"] == "курит"


def test_a_very_long_cell_is_whole(read):
    assert len(read("id,text\n1," + "x" * 2_000_000)[0]["text"]) == 2_000_000


def test_a_ragged_row_names_its_line(read):
    content = 'id,text\n1,"two\nlines"\n2,smokes, daily\n3\n4,fine\n'
    with pytest.raises(InputError, match="line 4 has 3 cells where the header has 2"):
        read(content)
    assert codes(read(content, keep_bad_rows=True)) == [None, "ragged_row", "ragged_row", None]


def test_the_first_half_of_an_unquoted_note_is_not_trusted(read):
    rows = read("id,text\n1,Smoked 1 ppd\nuntil he quit\n2,fine\n", keep_bad_rows=True)
    assert codes(rows) == ["ragged_row", "ragged_row", None]


@pytest.mark.parametrize("last", ["fine", '"fine"'])
def test_an_unclosed_quote_swallows_no_rows(read, last):
    rows = read(f'id,text\n1,"open\n2,fine\n3,{last}\n', keep_bad_rows=True)
    assert codes(rows) == ["bad_quoting", None, None]
    assert [row["id"] for row in rows] == ["1", "2", "3"]


def test_in_unquoted_tsv_a_quote_is_a_character(read):
    assert [row["text"] for row in read('id\ttext\n1\t"I quit" he says\n2\t"open\n')] == ['"I quit" he says', '"open']


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (b"", {}, "empty"),
        (b"text,text\na,b\n", {}, "two columns are called 'text'"),
        (gzip.compress(as_text().encode())[:-12], {}, "cut short"),
        (as_text().encode("utf-16")[:-1], {}, "not utf-16 text"),
        (b"\xd0\xcf\x11\xe0 old", {}, "save it as plain .xlsx"),
        (b"PK\x03\x04 cut", {}, "damaged workbook"),
        (b"PAR1\x15 cut", {}, "Parquet file is damaged"),
        (b"id,text\n", {"encoding": "klingon"}, "not a known text encoding"),
    ],
    ids=range(8),
)
def test_an_unusable_file_names_the_cause(read, content, options, cause):
    with pytest.raises(InputError, match=cause):
        read(content, **options)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(
    st.lists(st.sampled_from([b"id", b"text", *(bytes([byte]) for byte in b',;\t"\n\r {[\0\xff\xfe1')]), max_size=30)
)
def test_any_bytes_give_whole_rows_or_an_input_error(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "fuzz.csv"
    path.write_bytes(b"".join(pieces))
    try:
        with open_table(path, keep_bad_rows=True) as table:
            assert all(list(row) == list(table.columns) for row in table)
    except InputError as error:
        assert str(error).startswith(str(path))
