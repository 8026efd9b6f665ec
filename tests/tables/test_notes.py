from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smokeext import InputError
from smokeext.tables.columns import ALIASES, NoteColumns
from smokeext.tables.notes import Notes
from smokeext.tables.table import BadRow, Table


def read(*rows, columns=None, day_first=False):
    return list(Notes(Table("notes.csv", list(rows[0]), rows), columns, day_first=day_first))


def dated(*dates, day_first=False):
    notes = read(*({"text": "a", "note_date": written} for written in dates), day_first=day_first)
    return [note.error or str(note.note_date) for note in notes]


def test_columns_are_found_in_any_case_or_spacing_and_by_alias():
    (note,) = read({"NOTE_ID": " 01", "Person Id": "NA", "noteText": "a", "Note-Date": "2024-05-31", "Gender": "F"})
    assert (note.note_id, note.patient_id, note.text, note.sex) == (" 01", "NA", "a", "F")
    assert note.note_date == date(2024, 5, 31)


def test_a_named_column_wins_and_serves_no_other_part():
    (note,) = read({"text": "title", "HPI": "a", "id": "7"}, columns=NoteColumns(text="hpi", patient_id="id"))
    assert (note.text, note.patient_id, note.note_id) == ("a", "7", None)


def test_kept_columns_leave_out_those_already_in_the_result():
    (note,) = read({"text": "a", "Site": "north", "Age": "62"}, columns=NoteColumns(keep=["site", "age", "Site"]))
    assert note.kept == {"Site": "north"}


@pytest.mark.parametrize(
    ("names", "columns", "cause"),
    [
        (["patient_id", "hpi"], None, r"--text-column.*the columns are: patient_id, hpi"),
        (["text"], NoteColumns(age="years"), "no column called 'years'"),
        (["Note Text", "NOTE_TEXT"], None, "2 columns are called 'note_text'"),
        (["text", "pack_years"], NoteColumns(keep=["pack_years"]), "cannot keep 'pack_years'"),
    ],
)
def test_a_column_problem_names_the_cause(names, columns, cause):
    with pytest.raises(InputError, match=cause):
        read(dict.fromkeys(names), columns=columns)


@pytest.mark.parametrize(
    "written",
    [
        *(
            "2024-05-03",
            "2024/5/3",
            "20240503",
            "20240503143000",
            "2024-05-03T23:30:00-05:00",
            " 2024-05-03 00:00:00.0",
        ),
        *("5/3/2024", "05-03-24", "5/3/2024 2:30 PM", "May 3, 2024", "Friday, May 3rd, 2024 at 2 pm", "3 May 2024"),
        *("03-MAY-24", "03MAY2024:14:30:00", "03-MAY-24 02.30.00.000000 PM", "45415", "45415.6", "1714694400000"),
    ],
)
def test_usual_spellings_of_a_date(written):
    assert dated(written) == ["2024-05-03"]


@pytest.mark.parametrize(
    "written",
    ["2024", "2024-05", "May 2024", "May 3", "5/3", "2024-02-30", "2024-31-05", "13/13/2024", "today"],
)
def test_a_date_is_never_completed_or_repaired(written):
    assert dated(written, "2024-05-03") == ["bad_note_date", "2024-05-03"]


def test_day_first_changes_only_what_is_ambiguous():
    assert dated("3/5/2024", "31.05.2024", "2024-05-03", day_first=True) == ["2024-05-03", "2024-05-31", "2024-05-03"]


@pytest.mark.parametrize("dates", [("03/04/2024", "31/05/2024"), ("31/05/2024", "03/04/2024")])
def test_a_column_in_the_other_order_stops_the_run(dates):
    with pytest.raises(InputError, match=r"notes.csv: row \d: column 'note_date' has a day-first date.*--day-first"):
        dated(*dates)


def test_day_first_is_contradicted_in_the_same_way():
    with pytest.raises(InputError, match="month-first date"):
        dated("03/04/2024", "05/31/2024", day_first=True)


def test_a_stray_date_in_the_other_order_fails_only_its_row():
    assert dated("2024-05-03", "31/05/2024") == ["2024-05-03", "wrong_date_order"]
    assert dated(*["05/31/2024"] * 100, "03/04/2024", "31/05/2024")[-2:] == ["2024-03-04", "wrong_date_order"]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        *((written, 62) for written in ("62", "62.0", "62,9", " 62 years", "62yo", "62-year-old", "6.2E+01")),
        *((written, None) for written in (None, " ", "NULL", "n/a", "\\N", "Unknown", "Not recorded", "999", "old")),
        *((written, 90) for written in (">89", "> 89 years", "90+", "≥90", "90 or older")),
        *(("6 mo", 0), ("62 months", 5), ("3 wks old", 0), ("62y 3m", 62), ("62 years, 3 months", 62), ("62 M", None)),
        *((written, "bad_age") for written in ("-1", "300", "1e999")),
    ],
)
def test_ages(written, expected):
    (note,) = read({"text": "a", "age": written})
    assert (note.error or note.age) == expected


@pytest.mark.parametrize(
    ("born", "age", "expected"),
    [
        ("1962-05-31", None, 62),
        ("1962-06-01", None, 61),
        ("6/1/62", None, 61),
        ("1962", None, 62),
        ("1962-06", None, 61),
        ("1962", "55", 55),
        ("soon", "55", 55),
        ("soon", None, "bad_birth_date"),
        ("2025-01-01", None, "bad_birth_date"),
    ],
)
def test_the_age_may_come_from_a_birth_date_or_year(born, age, expected):
    (note,) = read({"text": "a", "date": "2024-05-31", "DOB": born, "age": age})
    assert (note.error or note.age) == expected


def test_a_birth_date_without_a_note_date_gives_no_age():
    (note,) = read({"text": "a", "dob": "1962-05-31"})
    assert (note.error, note.age, note.birth_date) == (None, None, "1962-05-31")


def test_of_a_ragged_row_only_a_plausible_id_is_passed_on():
    cells = {"note_id": "N1", "patient_id": "he smokes", "sex": "daily", "text": "a"}
    (note,) = read(BadRow(cells, "ragged_row", "line 2"))
    assert (note.error, note.note_id, note.patient_id, note.sex) == ("ragged_row", "N1", None, None)


def test_repr_shows_no_text():
    assert "secret" not in repr(read({"text": "secret"}, columns=NoteColumns(keep=["text"])))


cells = st.lists(st.sampled_from([*"0139/-.: ,te²٣", "2024", "12", "31", "may", "pm"]), max_size=9).map("".join)


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(cells, cells, cells)
def test_any_cells_give_a_plausible_note_or_a_code(note_date, age, born):
    (note,) = read({"text": "a", "date": "2024-05-31" if len(note_date) % 2 else note_date, "age": age, "dob": born})
    assert note.error in {None, "bad_note_date", "wrong_date_order", "bad_age", "bad_birth_date"}
    assert note.age is None or 0 <= note.age <= 125


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.dates(date(1969, 1, 1), date(2068, 12, 31)),
    st.sampled_from(["%Y-%m-%d", "%Y%m%d", "%m/%d/%Y", "%m/%d/%y", "%d-%b-%y", "%A, %B %d, %Y", "%d %b %Y %H:%M"]),
)
def test_any_day_survives_any_usual_spelling(day, spelling):
    assert dated(day.strftime(spelling)) == [day.isoformat()]


def test_the_manual_lists_the_aliases_in_their_order():
    manual = (Path(__file__).parents[2] / "docs" / "etl.md").read_text(encoding="utf-8")
    assert [part for part, names in ALIASES.items() if f"| {', '.join(names)} |" not in manual] == []


@pytest.mark.parametrize(
    ("cells", "flags"),
    [
        ({"age": ">89"}, ("age_is_minimum",)),
        ({"age": "old"}, ("unread_age",)),
        ({"age": "Unknown"}, ()),
        ({"age": ">89", "dob": "1930-01-05", "note_date": "2024-05-31"}, ()),
        ({"note_date": "1900-01-01"}, ("placeholder_date",)),
        ({"note_date": "2024-05-31", "dob": "1899-12-30"}, ("placeholder_date",)),
        ({"text": "a" * 32_767}, ("text_cut",)),
        ({"text": "a" * 32_765 + "😀"}, ("text_cut",)),
        ({"text": "a" * 32_768}, ()),
    ],
)
def test_a_doubt_about_the_input_is_a_flag_and_keeps_the_note(cells, flags):
    (note,) = read({"text": "a"} | cells)
    assert (note.error, note.flags) == (None, flags)


@pytest.mark.parametrize("null", ["NULL", "null", "\\N", "nan", "None", "<NA>", " "])
def test_a_word_for_null_is_no_id(null):
    (note,) = read({"text": "a", "note_id": null, "patient_id": null})
    assert (note.note_id, note.patient_id) == (None, None)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        *(("2024-03-01T10:00:00Z", "2024-03-01"), ("2023", "2023"), ("true", "unknown"), ("Deceased", "unknown")),
        *((written, None) for written in (None, "NULL", "false", "N", "Alive", "1900-01-01")),
    ],
)
def test_deaths(written, expected):
    (note,) = read({"text": "a", "death_date": written})
    assert note.death_date == expected


@pytest.mark.parametrize("first_row", [["N1", "Progress Note", "Smokes daily"], ["P_1", "Age", "Has HIV"]])
def test_a_first_row_that_may_be_a_note_is_not_listed_as_the_columns(first_row):
    with pytest.raises(InputError, match="header row") as caught:
        read(dict.fromkeys(first_row, "a"), columns=NoteColumns(text="hpi"))
    assert first_row[-1] not in str(caught.value)
