import subprocess
import sys
from pathlib import Path

from smokeext.cli.main import main
from tests.screening.rows import result, stored, written

EXAMPLES = Path(__file__).parents[2] / "examples" / "notes.csv"


def test_the_examples(tmp_path):
    assert main(["actions", str(EXAMPLES), "-o", str(tmp_path / "actions.csv")]) == 0
    rows = written(tmp_path / "actions.csv")
    assert [(row["note_id"], row["type"], row["modality"], row["timing_date"]) for row in rows] == [
        ("N01", "cessation_medicine", "planned", None),
        ("N02", "screening_ct", "planned", "2024-06-14"),
        ("N08", "referral", "ordered", None),
    ]
    notes = {note["note_id"]: note["progress_note"] for note in written(EXAMPLES)}
    assert all(notes[row["note_id"]][int(row["start"]) : int(row["end"])] == row["evidence"] for row in rows)


def test_a_failed_note_has_its_row(tmp_path, capsys):
    (tmp_path / "notes.csv").write_text(f"note_id,text\na,\nb,Order LDCT.\nc,{'start chantix and ' * 200}\n")
    assert main(["actions", str(tmp_path / "notes.csv"), "-o", str(tmp_path / "actions.csv")]) == 3
    assert [(row["note_id"], row["type"], row["error"]) for row in written(tmp_path / "actions.csv")] == [
        ("a", None, "no_text"),
        ("b", "screening_ct", None),
        ("c", None, "sentence_too_long"),
    ]
    assert "chantix" not in capsys.readouterr().err


def test_stored_results_are_refused(tmp_path, capsys):
    source = stored(tmp_path / "results.csv", result("2024-05-31", "current"))
    assert main(["actions", source, "-o", str(tmp_path / "actions.csv")]) == 1
    assert "give the notes themselves" in capsys.readouterr().err


def test_extract_does_not_load_the_action_rules(tmp_path):
    script = (
        "import sys; from smokeext.cli.main import main; main(sys.argv[1:]); "
        "print('smokeext.actions.vocabulary' in sys.modules)"
    )
    command = [sys.executable, "-c", script, "extract", EXAMPLES, "-o", tmp_path / "results.csv"]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "False\n"
