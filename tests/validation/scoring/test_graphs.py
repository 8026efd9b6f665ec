import json

import pytest

import smokeext
from smokeext.cli.main import main
from tests.validation.scoring.tables import read

SEEN, DENIED, PART = "observation::present", "observation::absent", "anatomy::present"


def graph(name, entities, relations=(), **others):
    return {
        "id": name,
        "entities": [dict(zip(("start", "end", "label"), entity, strict=True)) for entity in entities],
        "relations": [dict(zip(("from", "to", "label"), relation, strict=True)) for relation in relations],
        **others,
    }


A = graph("a", [(0, 5, SEEN), (6, 12, SEEN), (20, 24, PART)], [(0, 1, "modify"), (1, 2, "located_at")])
B = graph("b", [(3, 11, DENIED)])
# Listed in another order, with one wrong label and one entity too many.
NEAR_A = graph(
    "a", [(20, 24, PART), (6, 12, SEEN), (0, 5, DENIED), (30, 34, PART)], [(2, 1, "modify"), (1, 0, "located_at")]
)


@pytest.fixture
def file(tmp_path):
    def write(name, *graphs):
        (tmp_path / name).write_text("".join(json.dumps(each) + "\n" for each in graphs))
        return str(tmp_path / name)

    return write


def counts(figures):
    return figures["right"], figures["missed"], figures["unsupported"]


def test_entities_and_relations_are_counted_in_all_and_by_label(file):
    evaluation = smokeext.evaluate(file("p.jsonl", B, NEAR_A), file("key.jsonl", A, B))
    figures = evaluation.to_dict()
    entities, relations = figures["entities"], figures["relations"]
    assert (counts(entities), counts(relations), counts(entities["labels"][DENIED])) == (
        (3, 1, 2),
        (1, 1, 1),
        (1, 0, 1),
    )
    assert [entities[name]["value"] for name in ("precision", "recall", "f1")] == [3 / 5, 3 / 4, 2 / 3]
    assert (entities["f1"]["low"], entities["f1"]["high"]) == (4 / 7, 1)  # a resample of the first note, or the second
    assert relations["labels"]["suggestive_of"]["f1"]["value"] is None
    assert figures["all_items"]["count"] == 1
    assert "0.600   0.750  0.667" in repr(evaluation)
    missed = evaluation.side_by_side().query("error_kind == 'missed'")
    assert missed["span"].tolist() == ["0-5", f"0-5 {SEEN} -> 6-12 {SEEN}"]


def test_a_relation_has_a_direction_and_a_repeated_item_counts_once(file):
    turned = graph("a", [(0, 5, SEEN), (6, 12, SEEN), (6, 12, SEEN)], [(1, 0, "modify")])
    figures = smokeext.evaluate(file("p.jsonl", turned), file("key.jsonl", A)).to_dict()
    assert (counts(figures["entities"]), counts(figures["relations"])) == ((2, 1, 0), (0, 2, 1))


@pytest.mark.parametrize(
    ("predicted", "failure"),
    [
        ([], "missing_prediction"),
        ([A | {"error": "no_text"}], "failed_prediction"),
        ([A | {"entities": "nodule"}], "malformed_row"),
        ([A | {"entities": A["entities"][:1]}], "malformed_row"),
        ([A, NEAR_A], "conflicting_predictions"),
    ],
)
def test_a_faulty_prediction_misses_every_item(file, predicted, failure):
    figures = smokeext.evaluate(file("p.jsonl", B, *predicted), file("key.jsonl", A, B)).to_dict()
    assert (figures["failures"][failure], counts(figures["entities"]), len(figures["warnings"])) == (1, (1, 3, 0), 1)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (graph("a", [(0, 5, "finding")]), "a label of the entities is not one of"),
        (graph("a", [(5, 5, SEEN)]), "an entity must end after its start"),
        (graph("a", [(0.5, 5, SEEN)]), "entities must be a JSON list"),
        (graph("a", [(0, 5, SEEN)], [(0, -1, "modify")]), "relations must be a JSON list"),
        (graph("a", [(0, 5, SEEN)], [(0, 1, "modify")]), "a relation's from and to"),
    ],
)
def test_an_impossible_key_stops_the_run(file, bad, cause):
    with pytest.raises(smokeext.InputError, match=f"data row 2: {cause}"):
        smokeext.evaluate(file("p.jsonl", A), file("key.jsonl", B, bad))


def test_a_sample_is_weighted(file):
    key = file("key.jsonl", A | {"sample_weight": 1}, B | {"sample_weight": 7})
    assert smokeext.evaluate(file("p.jsonl", B), key).to_dict()["entities"]["recall"]["value"] == 0.7


def test_two_systems_and_two_runs(file):
    key, near = file("key.jsonl", A, B), file("p.jsonl", NEAR_A, B)
    comparison = smokeext.compare(key, near, key)
    assert comparison.to_dict()["entities"]["difference"]["value"] == pytest.approx(1 / 3)
    assert "F1 of relations" in repr(comparison)
    assert smokeext.compare(key, near).to_dict()["fields"] == {"entities": 1, "relations": 1, "error": 0}


def test_two_reviewers(file, tmp_path, capsys):
    reviews, disputes = [file("one.jsonl", A, B), file("two.jsonl", NEAR_A)], str(tmp_path / "disputes.csv")
    assert main(["agreement", *reviews, "--disagreements", disputes]) == 0
    shown = capsys.readouterr().out
    assert "1 only in the first" in shown and "0.571" in shown
    assert [row["marked_by"] for row in read(disputes)] == ["first", "second", "second", "first", "second"]
    assert main(["agreement", *reviews, "--decisions", disputes, "--merged", str(tmp_path / "key.jsonl")]) == 1
