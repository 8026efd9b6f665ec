import json

from smokeext.cli.main import main


def test_one_line_a_mention_and_one_for_a_bad_note(tmp_path):
    note = "Wife smokes. He quit cigarettes in 2010."
    (tmp_path / "notes.csv").write_text(f"note_id,note_text\n007,{note}\n008,\n")
    assert main(["mentions", str(tmp_path / "notes.csv"), "-o", str(tmp_path / "out.jsonl")]) == 3
    *mentions, failure = map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines())
    assert [(m["note_id"], note[m["start"] : m["end"]], m["experiencer"]) for m in mentions] == [
        ("007", "smokes", "other"),
        ("007", "quit", "patient"),
        ("007", "cigarettes", "patient"),
    ]
    assert [(link["kind"], note[link["start"] : link["end"]]) for link in mentions[1]["links"]] == [("time", "2010")]
    assert (failure["note_id"], failure["error"]) == ("008", "no_text")
