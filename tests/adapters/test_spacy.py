"""`smokeext.load()`, the context component by itself, and the `smokeext` component beside medSpaCy's."""

import csv
import json
import pickle
from datetime import date, datetime
from pathlib import Path

import pytest
import spacy
import srsly
from medspacy.context import ConText, ConTextGraph, ConTextRule
from medspacy.target_matcher import TargetMatcher, TargetRule
from medspacy.visualization import visualize_dep, visualize_ent
from spacy.language import Language
from spacy.tokens import Doc, DocBin

import smokeext
from smokeext.adapters import component, context
from smokeext.engine.values import times
from tests.reading import AGE, NOTE_DATE, gist, read

DATA = Path(__file__).parents[1] / "data"
ATTRIBUTES = ("is_negated", "is_historical", "is_hypothetical", "is_family", "is_uncertain")
NOTE = "Her lodger smokes 2 ppd.\nShe is an ex-smoker who quit 3 years ago."


@pytest.fixture
def nlp():
    return smokeext.load()


def dated(nlp, text, note_date=NOTE_DATE, age=AGE):
    doc = nlp.make_doc(text)
    doc._.note_date, doc._.age = note_date, age
    return doc


def attributes(entity):
    return {name for name in ATTRIBUTES if entity._.get(name)}


def test_the_steps_have_names_and_leave_their_results(nlp):
    assert nlp.pipe_names == [
        *("medspacy_target_matcher", "smokeext_layout", "smokeext_values", "smokeext_terms"),
        *("smokeext_clauses", "smokeext_context", "smokeext_facts", "smokeext_history"),
    ]
    doc = nlp(dated(nlp, NOTE))
    assert doc.text == NOTE and len(list(doc.sents)) == 2
    assert [(span.text, span.label_) for span in doc.spans["smokeext_values"]] == [
        ("2 ppd", "RATE"),
        ("3 years ago", "TIME"),
    ]
    assert [span.label_ for span in doc.spans["smokeext_clauses"]] == ["OTHER", "PATIENT", "PATIENT"]
    assert [(entity.text, attributes(entity)) for entity in doc.ents] == [
        *(("smokes", {"is_family"}), ("2 ppd", {"is_family"}), ("smoker", {"is_historical"}), ("quit", set())),
    ]
    assert doc._.smoking_history.quit_date == "2021"


@pytest.mark.parametrize("folder", ["policy", "faults"])
def test_load_and_extract_give_the_same_history(nlp, folder):
    with (DATA / folder / "notes.csv").open(newline="", encoding="utf-8") as file:
        for note in csv.DictReader(file):
            text, inputs = note["progress_note"], {"note_date": note["note_date"], "age": note["age"]}
            doc = nlp(dated(nlp, text, **inputs))
            assert doc.text == text
            assert doc._.smoking_history == smokeext.extract(text, **inputs), note["patient_id"]


@pytest.mark.parametrize(
    "text", ["<p>She does <b>not</b>\u200b smoke &amp; never has.</p>", "İ  \t x \ud83d doesn’t smoke "]
)
def test_markup_and_odd_characters_keep_their_places(nlp, text):
    doc = nlp(text)
    assert len(doc.text) == len(text)
    assert [(entity.text, attributes(entity)) for entity in doc.ents] == [("smoke", {"is_negated"})]


def test_medspacy_draws_the_entities_and_their_modifiers(nlp):
    doc = nlp("Denies smoking or tobacco. Her lodger smokes.")
    (modifier,) = doc.ents[0]._.modifiers
    assert (doc[slice(*modifier.modifier_span)].text, modifier.category) == ("Denies", "NEGATED_EXISTENCE")
    page = visualize_ent(doc, jupyter=False)
    assert page.count("NEGATED_EXISTENCE") == page.count("FAMILY") == 1
    assert visualize_dep(doc, jupyter=False).count('displacy-arrow"') == 3


@pytest.mark.parametrize(
    ("rule", "text", "before", "after"),
    [
        (ConTextRule("forswears", "NEGATED_EXISTENCE"), "Forswears smoking daily use.", "current", "unknown"),
        (ConTextRule("whilom", "FORMER", direction="FORWARD"), "Whilom smoker.", "current", "former"),
        (ConTextRule("x", "FAMILY", pattern=[{"LOWER": "carer"}]), "Smoker per carer.", "current", "unknown"),
        (ConTextRule("never say", "PSEUDO", direction="PSEUDO"), "Never say smoker.", "never", "current"),
        (ConTextRule("mind", "STOP", direction="TERMINATE"), "Not mind a current smoker.", "unknown", "current"),
    ],
)
def test_an_added_context_rule_changes_the_answer(nlp, rule, text, before, after):
    assert nlp(text)._.smoking_history.smoking_status == before
    nlp.get_pipe("smokeext_context").add([rule])
    assert nlp(text)._.smoking_history.smoking_status == after
    assert smokeext.load()(text)._.smoking_history.smoking_status == before


def test_an_added_target_rule_changes_the_answer_and_is_named(nlp):
    text = "Knee pain.\n\nNo gaspers since 2015. Denies fever."
    assert nlp(text)._.smoking_history.smoking_status == "unknown"
    nlp.get_pipe("medspacy_target_matcher").add([TargetRule("gaspers", "CIGARETTE"), TargetRule("fever", "PROBLEM")])
    doc = Doc(nlp.vocab).from_bytes(nlp(text).to_bytes())
    assert (doc._.smoking_history.smoking_status, doc._.smoking_history.quit_date) == ("former", "2015")
    assert [(entity.label_, entity._.is_negated) for entity in doc.ents] == [("CIGARETTE", True), ("PROBLEM", True)]
    assert "entity.cigarette" in doc._.smoking_history.explain()


@Language.component("all_negated")
def all_negated(doc):
    for entity in doc.ents:
        entity._.is_negated = not entity._.is_negated
    return doc


@pytest.mark.parametrize(("text", "status"), [("He smokes.", "unknown"), ("He does not smoke.", "current")])
def test_the_facts_are_read_from_the_attributes(nlp, text, status):
    nlp.add_pipe("all_negated", after="smokeext_context")
    assert nlp(text)._.smoking_history.smoking_status == status != gist(text)


@pytest.mark.parametrize(
    ("owner", "name", "stub", "text"),
    [
        (ConTextGraph, "apply_modifiers", lambda self: None, "He does not smoke."),
        (ConTextGraph, "update_scopes", lambda self: None, "No fever with a 30 pack-year history."),
        (TargetMatcher, "__call__", lambda self, doc: [], "He smokes."),
        (times, "written_date", lambda *parts: None, "Quit smoking March 3, 2015."),
    ],
)
def test_each_library_decides_something(monkeypatch, owner, name, stub, text):
    answer = gist(text)
    monkeypatch.setattr(owner, name, stub)
    assert gist(text) != answer


def test_an_empty_note_does_not_stop_the_stream(nlp):
    histories = [doc._.smoking_history for doc in nlp.pipe(["Smokes.", "", " \n", "Never smoked."])]
    assert [history.status_reason for history in histories] == ["stated", "not_documented", "not_documented", "stated"]


@pytest.mark.parametrize("day", [date(2024, 5, 31), datetime(2024, 5, 31, 8, 30)])
def test_a_doc_with_a_date_survives_bytes_json_and_workers(nlp, day):
    doc, history = nlp(dated(nlp, NOTE, day)), read(NOTE)
    (in_bin,) = DocBin().from_bytes(DocBin(docs=[doc], store_user_data=True).to_bytes()).get_docs(nlp.vocab)
    worked = list(nlp.pipe([dated(nlp, NOTE, day) for _ in range(3)], n_process=2, batch_size=1))
    for copy in (Doc(nlp.vocab).from_bytes(doc.to_bytes()), in_bin, pickle.loads(pickle.dumps(doc)), *worked):
        assert (copy._.smoking_history, copy._.note_date) == (history, day)
        assert [modifier.category for modifier in copy.ents[0]._.modifiers] == ["FAMILY"]
    assert json.loads(json.dumps(doc.to_json()))["ents"]
    written = srsly.json_dumps(doc.to_json(underscore=["smoking_history"]))
    assert Doc(nlp.vocab).from_json(srsly.json_loads(written))._.smoking_history == history


def test_the_pipeline_can_be_saved_and_pickled(tmp_path):
    nlp = smokeext.load("wright", Path(__file__).parents[2] / "examples/site_rules")
    nlp.to_disk(tmp_path)
    for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        history = copy("Erstwhile smoker, 20-30 pack-years.")._.smoking_history
        assert (history.smoking_status, history.pack_years) == ("former", 25)


def test_a_bad_policy_is_our_error():
    with pytest.raises(smokeext.RuleError, match="no policy"):
        smokeext.load("lenient")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Denies fever, chills or [cough].", {"is_negated"}),
        ("Denies fever, has a [cough].", set()),
        ("No change in her [cough].", set()),
        ("Cough: yes\n[Fever]: no", {"is_negated"}),
        ("The [pneumonia] was ruled out.", {"is_negated"}),
        ("Rule out [pneumonia].", {"is_uncertain"}),
        ("History of gout and [asthma].", {"is_historical"}),
        ("PAST MEDICAL HISTORY:\n1. Gout.\n2. [Asthma].", {"is_historical"}),
        ("History of gout, which was treated, and [asthma].", {"is_historical"}),
        ("She had [pneumonia] in 1985.", {"is_historical"}),
        ("She had [pneumonia] 2 days ago.", set()),
        ("She has had [asthma] since 1985.", set()),
        ("A 3-day history of [cough].", set()),
        ("PMH: gout.\nLungs: [wheezes].", set()),
        ("Call if you have chills or [fever].", {"is_hypothetical"}),
        ("Her mother had [asthma].", {"is_family"}),
        ("Her mother says she has [asthma]. 62F.", set()),
    ],
)
def test_the_context_component_alone(text, expected):
    other = spacy.blank("en")
    other.add_pipe(context.NAME)
    doc = other.make_doc(text.replace("[", "").replace("]", ""))
    doc.ents = [doc.char_span(text.index("["), text.index("]") - 1, "PROBLEM")]
    (entity,) = other(doc).ents
    assert attributes(entity) == expected and bool(entity._.modifiers) == bool(expected)


def test_stock_context_still_works_beside_ours(nlp):
    other = spacy.blank("en")
    other.add_pipe("sentencizer")
    stock = ConText(other)
    assert nlp("Denies smoking.").ents[0]._.modifiers
    doc = other("No evidence of fever.")
    doc.ents = [doc[3:4].char_span(0, 5, "PROBLEM")]
    assert [modifier.category for modifier in stock(doc).ents[0]._.modifiers] == ["NEGATED_EXISTENCE"]
    assert len(doc._.context_graph.edges) == 1


@pytest.mark.parametrize(("use_sections", "status"), [(False, "current"), (True, "unknown")])
def test_the_smokeext_component_can_use_a_sectionizer_and_leaves_entities_alone(use_sections, status):
    from medspacy.section_detection import SectionRule

    other = spacy.blank("en")
    other.add_pipe("medspacy_sectionizer", config={"rules": None}).add(SectionRule("Kinfolk:", "family_history"))
    other.add_pipe(component.NAME, config={"use_sections": use_sections})
    doc = other("Kinfolk: lung cancer, smokes 2 ppd.")
    assert (doc._.smoking_history.smoking_status, doc.ents) == (status, ())


def test_use_sections_without_a_sectionizer_says_so():
    other = spacy.blank("en")
    other.add_pipe(component.NAME, config={"use_sections": True})
    with pytest.raises(smokeext.InputError, match="medspacy_sectionizer"):
        other("Smokes.")


def test_a_target_of_another_kind_lends_nothing_to_smoking(nlp):
    nlp.get_pipe("medspacy_target_matcher").add(TargetRule("fever", "PROBLEM"))
    doc = nlp("Smokes 1 ppd. Fever stopped in 2015.")
    assert "PROBLEM" in [entity.label_ for entity in doc.ents]
    assert doc._.smoking_history.smoking_status == "current"


def test_an_added_product_is_the_object_of_its_verb(nlp):
    nlp.get_pipe("medspacy_target_matcher").add(TargetRule("juice", "VAPE"))
    assert nlp("Smokes juice.")._.smoking_history.status_reason == "not_documented"


def test_an_added_rules_word_is_not_unknown(nlp):
    nlp.get_pipe("smokeext_context").add(ConTextRule("zorb", "NEGATED_EXISTENCE", direction="FORWARD"))
    assert nlp("Zorb smoking.")._.smoking_history.review_flags == ()


def test_a_note_that_is_too_long_gets_our_error(nlp):
    with pytest.raises(smokeext.NoteError, match="limit"):
        nlp("a " * 600_000)
