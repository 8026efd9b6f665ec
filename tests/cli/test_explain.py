import io
import json

import pytest

from smokeext.cli.main import main
from tests.result import histories

NOTE = "Smoked 1 ppd x 30 years, quit 5 years ago."


def test_explains_text_and_files_alike(tmp_path, capsys):
    (tmp_path / "note.txt").write_text(NOTE, encoding="utf-16")
    accounts = []
    for note in (NOTE, str(tmp_path / "note.txt")):
        assert main(["explain", note, "--note-date", "2024-05-31"]) == 0
        accounts.append(capsys.readouterr().out)
    assert accounts[0] == accounts[1] and "Quit date: 2019" in accounts[0]


def test_json_has_the_trace(capsys):
    main(["explain", NOTE, "--json"])
    found = json.loads(capsys.readouterr().out)
    assert found["pack_years"] == 30 and any(entry["text"] == "1 ppd" for entry in found["trace"])


@pytest.fixture
def derived_note(monkeypatch):
    extractor = histories.ScriptedExtractor()
    extractor.history = histories.DERIVED
    monkeypatch.setattr("smokeext.cli.explain.extractor_from", lambda args: extractor)
    return histories.NOTE


def test_json_has_the_derivations(derived_note, capsys):
    main(["explain", derived_note, "--json"])
    [fact] = json.loads(capsys.readouterr().out)["trace"][0]["derivation"]
    term, time = fact["parts"]
    assert (fact["rule"], fact["text"], fact["site"]) == ("fact.completed_quit", None, False)
    assert (term["rule"], term["site"]) == ("site.for_good", True)
    assert derived_note[term["start"] : term["end"]] == term["text"] == "quit for good"
    assert [part["rule"] for part in time["parts"]] == ["date.month_year"]


def test_a_tree_is_drawn_in_a_code_page_without_lines(derived_note, monkeypatch):
    monkeypatch.setattr("sys.stdout", output := io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True))
    main(["explain", derived_note])
    assert "` «in March 2016» = 2016-03 [time.in <- date.month_year]" in output.buffer.getvalue().decode("cp1252")


@pytest.mark.parametrize(
    ("arguments", "message"), [(["missing.txt"], "no such file"), ([NOTE, "--note-date", "May"], "bad_note_date")]
)
def test_bad_input_gets_one_line(arguments, message, capsys):
    assert main(["explain", *arguments]) == 1
    error = capsys.readouterr().err
    assert message in error and error.count("\n") == 1 and "ppd" not in error


@pytest.mark.parametrize("arguments", [["explain", "he", "secret", "smokes"], ["postgresql://me:secret@localhost/db"]])
def test_a_usage_error_does_not_repeat_stray_arguments(arguments, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments)
    assert stop.value.code == 2 and "secret" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.txt", NOTE.encode("utf-16")[:-1], "cut short"),
        ("note.docx", b"PK\x03\x04 smokes", "save the note as text"),
        ("notes.csv", b"id,text\n1,smokes\n", "smokeext extract"),
    ],
)
def test_a_file_that_is_not_one_note_is_refused(name, content, message, tmp_path, capsys):
    (tmp_path / name).write_bytes(content)
    assert main(["explain", str(tmp_path / name)]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("argument", "code"), [("notes/a17", 1), ("C:/My Notes/pt 1.txt", 1), ("1/2ppd", 0)])
def test_a_mistyped_path_is_not_read_as_a_note(argument, code):
    assert main(["explain", argument]) == code


@pytest.mark.parametrize("note", ["Smokes 1 ppd since 1990.", "Smokes 1 ppd since age 20."])
def test_years_that_need_the_date_or_the_age_say_so(note, capsys):
    main(["explain", note, "--json"])
    found = json.loads(capsys.readouterr().out)
    assert (found["pack_years_rule"], found["review_flags"]) == ("pack_years.no_anchor", ["no_anchor"])


def test_json_has_the_confidence(capsys):
    main(["explain", "Former smoker.", "--json"])
    assert json.loads(capsys.readouterr().out)["confidence"] == "medium"
