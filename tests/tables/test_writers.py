import csv
import io
import os
import stat
import tempfile

import openpyxl
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smokeext import InputError
from smokeext.schema import COLUMNS, arrow_schema
from smokeext.tables import excel_writing
from smokeext.tables.cells import guard_formula, unguard_formula
from smokeext.tables.rows import open_table
from smokeext.tables.writers import open_writer

SUFFIXES = ["csv", "tsv", "csv.gz", "jsonl", "parquet", "xlsx"]
FORMULAS = ["=1+1", "+ tobacco", "- smokes 1 ppd", "@SUM(A1)", "\t=1", " =1", "-1+1"]


def write(path, texts, **options):
    with open_writer(path, ["note_id", "text"], **options) as writer:
        writer.write_all({"note_id": "007", "text": text} for text in texts)
    return path


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_our_readers_get_back_exactly_what_was_written(tmp_path, suffix):
    texts = [*FORMULAS, "'=1", "'tis", "-5", 'a,"b"\r\nc\rd\te', "é\u2028\x0c\0", "_x000D_", "#N/A", None]
    with open_table(write(tmp_path / f"out.{suffix}", [*texts, "\ud800"])) as table:
        assert [row["text"] for row in table] == [*texts, "\ufffd"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_numbers_booleans_and_lists_have_one_spelling(tmp_path, suffix):
    row = {"age": 62, "pack_years": 40.0, "pack_years_min": 0.25, "quit_date_approximate": False, "error": ["a", "b"]}
    with open_writer(tmp_path / f"out.{suffix}", COLUMNS) as writer:
        writer.write(row)
    with open_table(tmp_path / f"out.{suffix}") as table:
        (cells,) = table
    assert [cells[name].removesuffix(".0") for name in row] == ["62", "40", "0.25", "false", "a;b"]


@pytest.mark.parametrize(("raw_csv", "guard"), [(False, "'"), (True, "")])
def test_csv_guards_formulas_unless_raw_but_never_plain_numbers(tmp_path, raw_csv, guard):
    with write(tmp_path / "out.csv", [*FORMULAS, "-5"], raw_csv=raw_csv).open(newline="") as file:
        assert [row["text"] for row in csv.DictReader(file)] == [*(guard + text for text in FORMULAS), "-5"]


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.text("'=+-@ \t\r1.a", max_size=6))
def test_the_guard_can_always_be_undone(text):
    assert unguard_formula(guard_formula(text)) == text
    assert not guard_formula(text).startswith(("=", "@", "\t", "\r"))


def test_excel_cells_are_text(tmp_path):
    sheet = openpyxl.load_workbook(write(tmp_path / "out.xlsx", FORMULAS)).active
    assert [(cell.value, cell.data_type) for cell in sheet["B"][1:]] == [(text, "s") for text in FORMULAS]


@pytest.mark.parametrize("texts", [["x" * 40_000], ["a", "b", "c"]], ids=["long cell", "many rows"])
def test_what_excel_cannot_hold_is_refused_not_cut(tmp_path, monkeypatch, texts):
    monkeypatch.setattr(excel_writing, "MAX_ROWS", 3)
    with pytest.raises(InputError, match="write CSV or Parquet"):
        write(tmp_path / "out.xlsx", texts)


def test_parquet_has_the_published_schema_even_when_empty(tmp_path):
    with open_writer(tmp_path / "out.parquet", COLUMNS):
        pass
    assert pq.read_schema(tmp_path / "out.parquet") == arrow_schema()


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_file_is_replaced_whole_and_private_or_not_at_all(tmp_path, suffix):
    path = tmp_path / f"out.{suffix}"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), open_writer(path, ["text"]) as writer:
        writer.write({"text": "new"})
        raise KeyboardInterrupt
    assert (os.listdir(tmp_path), path.read_text()) == ([path.name], "old")
    assert stat.S_IMODE(write(path, ["new"]).stat().st_mode) == 0o600


def test_a_link_to_the_output_stays_a_link(tmp_path):
    (tmp_path / "latest.csv").symlink_to("may.csv")
    assert write(tmp_path / "latest.csv", ["a"]).is_symlink()
    assert (tmp_path / "may.csv").read_text() == "note_id,text\n007,a\n"


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    cells=st.lists(st.none() | st.text("a1 ,\t;\"'\r\n=é", max_size=4), min_size=1, max_size=3),
    format=st.sampled_from(["csv", "tsv"]),
)
def test_quoting_is_that_of_the_csv_module(tmp_path_factory, cells, format):
    path = tmp_path_factory.getbasetemp() / f"quoting.{format}"
    columns = ["a", "b", "c"][: len(cells)]
    with open_writer(path, columns, raw_csv=True) as writer:
        writer.write(dict(zip(columns, cells, strict=True)))
    expected = io.StringIO(newline="")
    csv.writer(expected, delimiter="," if format == "csv" else "\t").writerows([columns, cells])
    assert path.read_bytes() == expected.getvalue().encode()


@pytest.mark.parametrize("can_link", [True, False])
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_an_unfinished_file_has_no_name_that_a_kill_could_leave(tmp_path, monkeypatch, suffix, can_link):
    def refuse(*names, **options):
        raise OSError

    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    if not can_link:
        monkeypatch.setattr(os, "link", refuse)
    path = tmp_path / f"out.{suffix}"
    with open_writer(path, ["text"]) as writer:
        writer.write_all([{"text": "Smokes."}] * 2000)
        assert os.listdir(tmp_path) == []
    assert (os.listdir(tmp_path), stat.S_IMODE(path.stat().st_mode)) == ([path.name], 0o600)
    with open_table(path) as table:
        assert list(table) == [{"text": "Smokes."}] * 2000
