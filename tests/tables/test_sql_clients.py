import pytest

from smokeext import InputError
from tests.tables.flat_files import read_file


@pytest.fixture
def read(tmp_path):
    return lambda *lines, end="\n": read_file(tmp_path / "notes", end.join([*lines, ""]))


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "lines",
    [
        ["note_id,age,note_text", "-------,---,---------", "N1,60,Smokes, daily."],
        ["note_id,age,note_text", "-------,---,---------", 'N1,60,"Smokes, daily."'],
        ["note_id |age  |note_text       ", "--------|-----|----------------", "N1      |   60|Smokes, daily.  "],
        ["Changed database context to 'ehr'.", "note_id\tage\tnote_text", "--\t-\t--", "N1\t60\tSmokes, daily."],
    ],
)
def test_sqlcmd_rules_padding_and_footers_are_not_data(read, lines, end):
    assert read(*lines, "", "(1 rows affected)", end=end) == ([["N1", "60", "Smokes, daily."]], [])


def test_sqlcmd_lines_may_end_in_the_delimiter(read):
    assert read("id|text|", "--|----|", "N1|Smokes.|")[0] == [["N1", "Smokes.", None]]


def test_a_sqlcmd_note_that_runs_on_is_an_error(read):
    rows, _ = read("id,text", "--,----", "N1,Smoked", "until 2019, then quit", "N2,Never")
    assert rows == ["ragged_row", "ragged_row", ["N2", "Never"]]


def test_a_comma_that_may_be_in_another_sqlcmd_column_is_an_error(read):
    assert read("id,author,text", "--,------,----", "N1,Lee, Ann,Smokes")[0] == ["ragged_row"]


def test_text_that_sqlcmd_cut_is_reported(read):
    assert "-y" in read("id,text", "--,----", "N1," + "x" * 256)[1][0]


def test_sqlcmd_needs_a_delimiter(read):
    with pytest.raises(InputError, match="give sqlcmd a delimiter"):
        read("note_id note_text", "------- ---------", "N1      Smokes.")


PSQL = [
    " note_id |    note_text    | age ",
    "---------+-----------------+-----",
    " N1      | Social history:+|  60",
    "         |                +| ",
    "         | Never | ever.   | ",
    " N2      | 喫煙 ½ ppd+     |    ",
    "(2 rows)",
    "",
]


def test_the_aligned_table_of_psql(read):
    assert read(*PSQL)[0] == [["N1", "Social history:\n\nNever | ever.", "60"], ["N2", "喫煙 ½ ppd+", None]]


def test_a_psql_note_that_is_cut_short_is_an_error(read):
    assert read(*PSQL[:3])[0] == ["ragged_row"]


def test_the_escapes_of_copy_are_undone(read):
    rows, _ = read("id\tsite\ttext", "N1\t\\N\tTobacco\\tnever\\r\\nx", "N2\tA\\\\b\t{\\\\rtf1\\\\tab a}", "\\.")
    assert rows == [["N1", None, "Tobacco\tnever\r\nx"], ["N2", "A\\b", "{\\rtf1\\tab a}"]]


@pytest.mark.parametrize("note", ["{\\rtf1\\ansi\\tab a}", "see C:\\temp\\new", "a \\.br\\ b", "and\\or \\till"])
def test_other_backslashes_stay(read, note):
    assert read("id\tauthor\ttext", f"N1\tNORTH\\tom\t{note}")[0] == [["N1", "NORTH\\tom", note]]


def test_our_own_tsv_keeps_its_backslashes(read):
    assert read("id\ttext", "N1\ta \\n b", end="\r\n")[0] == [["N1", "a \\n b"]]
