"""The spaCy component, found by its entry point with no import of smokeext."""

import spacy

nlp = spacy.blank("en")
nlp.add_pipe("smokeext", config={"policy": "wright", "rules": ["site_rules"], "day_first": True})

doc = nlp.make_doc("Erstwhile smoker, 20-30 pack-years. Quit at age 55. His wife vapes.")
doc._.note_date, doc._.age = "2024-05-31", 62
doc.ents = [doc.char_span(0, 9, "OURS")]
doc = nlp(doc)
history = doc._.smoking_history
assert (history.smoking_status, history.pack_years, history.quit_date) == ("former", 25, "2017")
assert [(entity.text, entity.label_) for entity in doc.ents] == [("Erstwhile", "OURS")]

[vapes] = [span for span in doc.spans["smokeext"] if span.label_ == "VAPE"]
assert (vapes.text, vapes._.product, vapes._.experiencer) == ("vapes", "vape", "other")
assert (vapes._.certainty, vapes._.temporality, type(vapes._.rule)) == ("affirmed", "current", str)

nlp = spacy.blank("en")
nlp.add_pipe("smokeext")
docs = nlp.pipe(["Never smoked.", "Smokes daily."])
assert [doc._.smoking_history.smoking_status for doc in docs] == ["never", "current"]

try:
    nlp("")
except ValueError as error:
    assert (type(error).__name__, error.code) == ("NoteError", "no_text")
else:
    raise AssertionError("an empty document raised no error")
