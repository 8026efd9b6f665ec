import pytest

from smokeext import InputError
from tests.tables.flat_files import read_file


@pytest.mark.parametrize(
    "content",
    [
        "N1,Progress Note,Smokes 1 ppd.\nN2,Progress Note,Never smoker.\n",
        "N1,Progress Note,Smokes 1 ppd.\n",
        "1,Progress Note,Smokes\n2,Consult,Never smoker\n",
        "N1,Consult,Smokes\nN2,Note,Smokes\nN3,Consult,Never smoker\n",
        "Ann,Clinical Note,Smokes\nBob,Clinical Note,Never\n",
        "N1\tnote\tSmokes every day.\nN2\tnote\tNever smoker.\n",
        "2024-05-31,Smokes\n2024-06-01,Never\n",
        "Smokes every day.\nNever smoker.\n",
    ],
)
def test_a_first_row_of_data_is_refused_and_not_quoted(tmp_path, content):
    with pytest.raises(InputError, match="no header row") as error:
        read_file(tmp_path / "notes", content)
    assert "Smokes" not in str(error.value)


@pytest.mark.parametrize(
    "content",
    [
        "Progress Note\nSmokes.\n",
        "0,Note\n5,smokes\n",
        "2023,Note\n5,smokes\n",
        "Q1,Note\nyes,smokes\n",
        "ICD10,Note\nJ44.9,smokes\n",
        "Pt. No.,Note\n5,smokes\n",
        "Tell us about your health.,Narrative\nI am well,He smokes every day.\n",
        "id,text\n1,text\n",
    ],
)
def test_an_unusual_header_is_still_one(tmp_path, content):
    assert len(read_file(tmp_path / "notes", content)[0]) == 1


def test_data_above_the_header_is_reported_and_a_title_is_not(tmp_path):
    assert "left out: 1;" in read_file(tmp_path / "notes", "N1,Smokes\nid,text\nN2,Never\n")[1][0]
    assert read_file(tmp_path / "notes", "Date:,2024-05-31\nid,text\nN2,Never\n")[1] == []
