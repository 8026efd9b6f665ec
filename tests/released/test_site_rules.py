"""A format 1 site file may name all that it could in the release, and its words mean the same."""

import json
from itertools import product
from pathlib import Path

import pytest
import yaml

import smokeext

HERE = Path(__file__).parent
INVENTORY = json.loads((HERE / "written" / "site_inventory.json").read_text())
CASES = [json.loads(line) for line in (HERE / "written" / "site_answers.jsonl").read_text().splitlines()]


def extractor_of(folder, **content):
    (folder / "site.yaml").write_text(yaml.safe_dump({"format": 1, **content}))
    return smokeext.Extractor(rules=[folder])


def rules(kind, means, variants):
    common = {"description": "A test.", "means": means, "phrases": ["zorbak"], "examples": ["zorbak"]}
    # Through JSON, since the format refuses the aliases that YAML would write for shared lists.
    return json.loads(json.dumps([common | keys | {"id": f"site.{kind}_{n}"} for n, keys in enumerate(variants)]))


@pytest.fixture(scope="module")
def every_meaning():
    return smokeext.Extractor(rules=[HERE / "given" / "every_meaning.yaml"])


def test_every_meaning_has_a_sentence():
    meanings = [f"site.{kind}.{means}" for kind, listed in INVENTORY["means"].items() for means in listed]
    assert sorted(case["rule"] for case in CASES) == sorted(meanings)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rule"])
def test_an_invented_word_gives_the_released_answer(every_meaning, case):
    history = every_meaning.extract(case["text"], note_date="2024-05-31", age=62)
    assert {field: getattr(history, field) for field in case["answer"]} == case["answer"], case["text"]


def test_every_list_placeholder_and_key_loads(tmp_path):
    lists = [{"phrases": [f"zorbak {name}"]} for name in INVENTORY["lists"]]
    values = [{"phrases": [f"zorbak {name}"]} for name in INVENTORY["placeholders"]]
    keys = [{"applies_to": [means]} for means in INVENTORY["applies_to"]]
    keys += [
        {"direction": direction, "reach": reach, "max_scope": 5}
        for direction, reach in product(INVENTORY["direction"], INVENTORY["reach"])
    ]
    spelling = {"id": "site.units", "description": "A test.", "words": {"pack year": "pkyx pyx"}, "examples": ["pyx"]}
    extractor = extractor_of(
        tmp_path,
        spellings=[spelling],
        terms=rules("term", "vape", lists + values),
        modifiers=rules("modifier", "former", lists + values + keys),
        markers=rules("marker", "next", lists + values),
        labels=rules("label", "status", lists),
        sections=rules("section", "other", lists),
        sources=rules("source", "copied", lists),
    )
    assert extractor.extract("Smoker, 30 pkyx.").pack_years == 30


def test_a_list_and_a_placeholder_still_match(tmp_path):
    phrases = [{"phrases": ["zorbak @relative smokes"]}, {"phrases": ["smokes <number> zorbaks"]}]
    extractor = extractor_of(tmp_path, terms=rules("term", "vape", phrases))
    for words in ("zorbak uncle smokes", "smokes 3 zorbaks"):
        mentions = extractor.extract(f"Former smoker. The {words}.").mentions
        assert (words, "vape") in [(mention.text, mention.product) for mention in mentions]


# In halves, since the release could not run with no label at all.
@pytest.mark.parametrize("half", [0, 1])
def test_every_id_can_still_be_disabled(tmp_path, half):
    extractor = extractor_of(tmp_path, disable=INVENTORY["disable"][half::2])
    history = extractor.extract("Her husband smoked 1 ppd for 20 years and quit in 2015.")
    assert history.ruleset == extractor.ruleset != smokeext.Extractor().ruleset


def test_a_disabled_term_and_flag_are_off(tmp_path):
    notes = ["Vapes daily. Never smoked.", "Smokes 1 ppd for 10 years. 60 pack-years."]
    for extractor, is_on in (
        (smokeext.Extractor(), True),
        (extractor_of(tmp_path, disable=["term.vape", "flag.total_mismatch"]), False),
    ):
        vaping, mismatch = extractor.pipe(notes)
        assert any(mention.product == "vape" for mention in vaping.mentions) == is_on
        assert any(entry.rule == "flag.total_mismatch" for entry in mismatch.trace) == is_on
