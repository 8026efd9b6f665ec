import gzip
import sys

import deltalake
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from smokeext import InputError
from tests.tables.documents import cda, read, section


def notes_table(*texts):
    return pa.table({"note_id": list(range(len(texts))), "Note Text": list(texts), "site": ["north"] * len(texts)})


def test_files_that_are_passed_over_are_counted_by_suffix(tmp_path):
    (tmp_path / "a.txt.gz").write_bytes(gzip.compress(b"Smokes."))
    for name in ("Smith.rtf", "Jones.RTF", "b.json", "c.xml", "Mary.Ann Smith", ".DS_Store"):
        (tmp_path / name).write_text("{}")
    (tmp_path / "link").symlink_to(tmp_path)
    notes, warnings = read(tmp_path)
    assert [(note.note_id, note.text) for note in notes] == [("a", "Smokes.")]
    assert warnings.endswith("not followed: 1 files of other kinds were not read: 1 .json, 2 .rtf, 1 .xml, 1 other")


def test_text_files_and_documents_are_read_together(tmp_path):
    files = {"a.txt": "Smokes.", "b.xml": cda(section("Quit.")), "c.xml": "<section>", "METADATA.XML": "<Submit/>"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    notes, warnings = read(tmp_path)
    assert [(note.note_id, note.error) for note in notes] == [
        ("a", None),
        ("9.9^d1", None),
        ("c.xml", "unreadable_file"),
    ]
    assert "not read: 1 .xml" in warnings


def test_a_folder_of_nothing_but_a_broken_document_names_it(tmp_path):
    (tmp_path / "a.xml").write_text("<ClinicalDocument>")
    with pytest.raises(InputError, match=r"a\.xml is not valid XML"):
        read(tmp_path)


def test_sparks_own_files_raise_no_warning(tmp_path):
    pq.write_table(notes_table("a"), tmp_path / "part-0.parquet")
    (tmp_path / "_SUCCESS").touch()
    assert read(tmp_path)[1] == ""
    (tmp_path / "more.csv").touch()
    assert read(tmp_path)[1] == "files of other kinds were not read: 1 .csv"


@pytest.fixture
def delta(tmp_path):
    folder = tmp_path / "my notes"
    deltalake.write_deltalake(folder, notes_table("overwritten"), partition_by="site")
    deltalake.write_deltalake(folder, notes_table("kept", "deleted"), partition_by="site", mode="overwrite")
    deltalake.DeltaTable(folder).delete("note_id = 1")
    return folder


def test_a_delta_table_gives_only_its_present_rows(delta):
    assert [(note.note_id, note.text) for note in read(delta)[0]] == [("0", "kept")]


def test_a_delta_table_is_never_read_without_its_log(delta, monkeypatch):
    for folder in (delta.parent, delta / "site=north"):
        with pytest.raises(InputError, match="give exactly that folder"):
            read(folder)
    monkeypatch.setitem(sys.modules, "deltalake", None)
    with pytest.raises(InputError, match=r"smokeext\[delta\]"):
        read(delta)


@pytest.mark.parametrize("lost", ["site=north/*", "_delta_log/*"])
def test_a_damaged_delta_table_is_refused(delta, lost):
    for file in delta.glob(lost):
        file.unlink()
    with pytest.raises(InputError, match="damaged"):
        read(delta)


@pytest.mark.parametrize(
    ("mark", "kind"), [("metadata/v1.metadata.json", "Iceberg"), (".hoodie/hoodie.properties", "Hudi")]
)
def test_other_logged_tables_are_refused(tmp_path, mark, kind):
    pq.write_table(notes_table("a"), tmp_path / "part-0.parquet")
    (tmp_path / mark).parent.mkdir()
    (tmp_path / mark).touch()
    with pytest.raises(InputError, match=kind):
        read(tmp_path)
