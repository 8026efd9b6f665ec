"""The Docs and the pipeline configuration that the release saved open whole."""

import json
from pathlib import Path

import pytest
import spacy
from spacy.tokens import Doc, DocBin

from smokeext.result.history import history_from_dict

ATTRIBUTES = ("product", "experiencer", "certainty", "temporality", "rule")


@pytest.fixture
def nlp(stored):
    return spacy.util.load_model_from_config(spacy.util.load_config("config.cfg"), auto_fill=True)


def test_the_configuration_keeps_its_settings(nlp):
    history = nlp("Erstwhile smoker, 20-30 pack-years. Quit 03/04/2019.")._.smoking_history
    assert (history.smoking_status, history.pack_years, history.quit_date) == ("former", 25, "2019-04-03")


def test_saved_docs_keep_their_histories_and_spans(nlp):
    docs = [
        *DocBin().from_disk("docs.spacy").get_docs(nlp.vocab),
        Doc(nlp.vocab).from_bytes(Path("doc.bin").read_bytes()),
    ]
    saved = json.loads(Path("docs.json").read_text())
    for doc, old in zip(docs, [*saved, saved[0]], strict=True):
        history = doc._.smoking_history
        assert history == history_from_dict(old["history"])
        assert history.to_dict().items() <= old["history"].items()
        assert [entry.text for entry in history.trace] == [entry["text"] for entry in old["history"]["trace"]]
        assert history.status_rule in history.explain() and history._note == doc.text
        assert [[span.text, span.label_, *map(span._.get, ATTRIBUTES)] for span in doc.spans["smokeext"]] == old[
            "spans"
        ]
    assert (docs[0]._.note_date, docs[0]._.age) == ("2024-05-31", 62)
