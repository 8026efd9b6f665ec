import warnings
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from smokeext import InputError
from smokeext.tables import workbook
from tests.tables.flat_files import read_file

NOTES = [["note_id", "note_text"], ["N1", "Smokes."]]
PATIENTS = [["patient_id", "age", "sex"], ["P1", 60, "F"]]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def save(tmp_path):
    def save(*, hidden=(), epoch=None, **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        book.epoch = epoch or book.epoch
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            sheet.sheet_state = "hidden" if title in hidden else "visible"
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "notes.xlsx")
        return tmp_path / "notes.xlsx"

    return save


def rewritten(path, *changes):
    """Each change is a part of the workbook, some text in it, and the text to put before that."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for part, mark, text in changes:
        assert mark in parts.setdefault(part, "")
        parts[part] = parts[part].replace(mark, text + mark, 1)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def with_rows(path, xml):
    return rewritten(path, (SHEET, "</sheetData>", xml))


def with_shared_string(path, xml):
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return rewritten(
        with_rows(path, '<row><c t="s"><v>0</v></c></row>'),
        ("[Content_Types].xml", "<Override", f'<Override PartName="/xl/strings.xml" ContentType="{kind}"/>'),
        ("xl/strings.xml", "", f'<sst xmlns="{space}"><si>{xml}</si></sst>'),
    )


@pytest.mark.parametrize("other", [[["id", "age", "date", "text"], ["N2", 60, "2024-05-31", "a"]], [["Text"], ["a"]]])
def test_a_second_sheet_of_notes_is_never_passed_over(save, other):
    with pytest.raises(InputError, match="choose a sheet"):
        read_file(save(first=other, second=NOTES))


@pytest.mark.parametrize("other", [PATIENTS, [["Notes"], ["Exported in May."]]])
def test_the_sheet_of_notes_is_chosen_and_the_others_are_named(save, other):
    rows, (warning,) = read_file(save(other=other, notes=NOTES, empty=NOTES[:1]))
    assert rows == NOTES[1:]
    assert "(other)" in warning


def test_a_named_column_chooses_its_sheet(save):
    assert read_file(save(a=PATIENTS, b=[["id", "hpi"], ["1", "a"]]), expect=["hpi"])[0] == [["1", "a"]]


def test_a_hidden_sheet_is_named(save):
    assert "(old)" in read_file(save(notes=NOTES, old=NOTES, hidden=["old"]))[1][0]


def test_a_sheet_needs_a_header(save):
    with pytest.raises(InputError, match="no header row"):
        read_file(save(notes=[["N1", "Progress Note", "Smokes"], ["N2", "Progress Note", "Never"]]))


def test_a_workbook_may_count_days_from_1904(save):
    rows = [["id", "note_date", "DOB", "seen"], [43981, 43981, 21275, 43981], [1, date(2024, 5, 31), 1962, None]]
    read, (warning,) = read_file(save(notes=rows, epoch=CALENDAR_MAC_1904), expect=["seen"])
    assert read == [["43981", "2024-05-31", "1962-04-01", "43981"], ["1", "2024-05-31", "1962", None]]
    assert "'seen'" in warning


def test_far_rows_and_formatted_columns_are_not_filled_in(save):
    formatted = "".join(f'<row r="{row}"><c r="XFD{row}" s="0"/></row>' for row in range(3, 5000))
    path = with_rows(save(notes=NOTES), formatted + '<row r="2000000000"><c r="A2000000000"><v>1</v></c></row>')
    assert read_file(path)[0] == [NOTES[1], ["1", None]]


def test_shared_text_is_joined_from_its_runs(save):
    path = with_shared_string(save(notes=NOTES), "<r><t>a_x000D_</t></r><r><t>b</t></r><rPh><t>sound</t></rPh>")
    assert read_file(path)[0][1] == ["a\rb", None]


@pytest.mark.parametrize("text", ["<t>" + "x" * 500_000 + "</t>", "<r><t>x</t></r>" * 2000], ids=["one run", "many"])
@pytest.mark.parametrize("is_shared", [False, True])
def test_an_enormous_cell_is_refused(save, monkeypatch, text, is_shared):
    monkeypatch.setattr(workbook, "_ROW_BYTES", 100_000)
    monkeypatch.setattr(workbook, "_ROW_ELEMENTS", 1000)
    path = save(notes=NOTES)
    path = with_shared_string(path, text) if is_shared else with_rows(path, f"<row><c><is>{text}</is></c></row>")
    with pytest.raises(InputError, match="too large for a workbook"):
        read_file(path)


def test_enormous_styles_are_refused(save, monkeypatch):
    monkeypatch.setattr(workbook, "_HELD_BYTES", 100_000)
    with pytest.raises(InputError, match="too large for a workbook"):
        read_file(rewritten(save(notes=NOTES), ("xl/styles.xml", "</styleSheet>", " " * 1_000_000)))


def test_threads_raise_no_warning_and_silence_none(save):
    path = with_rows(save(notes=[*NOTES, [date(2024, 5, 31), "a"]]), '<row><c s="1"><v>99887766</v></c></row>')
    with warnings.catch_warnings(record=True) as raised:
        warnings.simplefilter("always")
        before = list(warnings.filters)
        with ThreadPoolExecutor(8) as pool:
            assert {rows[-1][0] for rows, _ in pool.map(read_file, [path] * 32)} == {"99887766"}
        assert (warnings.filters, raised) == (before, [])
