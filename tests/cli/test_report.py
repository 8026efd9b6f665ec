"""The page itself is tested in tests/report."""

import stat

from smokeext.cli.main import main
from tests.validation.scoring.tables import write


def test_the_page_is_private_repeatable_and_not_echoed(tmp_path, capsys):
    rows = [{"note_id": "1", "text": "Smokes 1 ppd. SECRET"}, {"note_id": "2", "text": ""}]
    notes = write(tmp_path / "notes.csv", rows)
    pages = [tmp_path / "first.html", tmp_path / "second.html"]
    assert [main(["report", notes, "-o", str(page)]) for page in pages] == [3, 3]
    assert pages[0].read_bytes() == pages[1].read_bytes()
    assert stat.S_IMODE(pages[0].stat().st_mode) == 0o600
    printed = capsys.readouterr()
    assert "could not be read: 1" in printed.err
    assert "SECRET" in pages[0].read_text(encoding="utf-8")
    assert "SECRET" not in printed.out + printed.err


def test_no_notes_make_no_page(tmp_path, capsys):
    (tmp_path / "notes.csv").write_text("note_id,text\n")
    assert main(["report", str(tmp_path / "notes.csv"), "-o", str(tmp_path / "page.html")]) == 1
    assert "has no notes" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.csv"]
