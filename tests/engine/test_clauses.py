"""The frames themselves, before any table makes facts of them."""

import pytest

from smokeext.engine.rulebook.dictionary import classes_of, inflections
from smokeext.engine.syntax import Role
from tests.engine.frames import frame, sentences


def test_the_dictionary_gives_classes_and_forms_and_does_not_guess():
    assert classes_of("gave").verb == "give" and classes_of("gave").forms == {"past"}
    assert classes_of("lives").plural and classes_of("lives").forms == {"s"}
    assert not classes_of("zorbled").is_listed
    assert set(inflections("give")) == {"give", "gives", "gave", "given", "giving"}


@pytest.mark.parametrize(
    ("text", "clauses"),
    [
        ("denies alcohol, smokes daily", ["denies alcohol", ", smokes daily"]),
        ("she says he smokes", ["she says", "he smokes"]),
        ("quit 2010 no relapse", ["quit 2010", "no relapse"]),
        ("he has never smoked with friends", ["he has never smoked with friends"]),
        ("quit after his stroke", ["quit", "after his stroke"]),
        ("quit after 30 years", ["quit after 30 years"]),
    ],
)
def test_clause_edges(text, clauses):
    (sentence,) = sentences(text)
    assert [text[slice(*sentence.span_of(clause.first, clause.stop))] for clause in sentence.clauses] == clauses


@pytest.mark.parametrize(
    ("text", "who", "slot"),
    [
        ("He smokes.", "patient", "stated"),
        ("Smokes.", "patient", "assumed"),
        ("He works and smokes.", "patient", "inherited"),
        ("Her tenant smokes.", "other", "stated"),
        ("Her tenant works nights and smokes.", "other", "inherited"),
        ("Most of his crew smoked.", "other", "stated"),
        ("Wife reports that he smokes.", "patient", "stated"),
        ("He is a welder who smokes.", "patient", "inherited"),
        ("Adults who smoke should be screened.", "people", "inherited"),
    ],
)
def test_the_subject(text, who, slot):
    subject = frame(text, "smoke").subject
    assert (subject.who, subject.slot) == (who, slot)


@pytest.mark.parametrize(
    ("text", "features", "absent"),
    [
        ("She quit.", {"past", "finite"}, "infinitive"),
        ("She has quit.", {"perfect"}, "past"),
        ("She had quit.", {"past", "pluperfect"}, "perfect"),
        ("She will quit.", {"future"}, "past"),
        ("She would have quit.", {"counterfactual"}, "perfect"),
        ("She yearns to quit.", {"infinitive"}, "present"),
        ("She managed to quit.", {"past"}, "infinitive"),
        ("She hopes to walk and quit.", {"infinitive"}, "past"),
        ("She began to walk and quit in 2010.", {"past"}, "infinitive"),
    ],
)
def test_tense_and_mood(text, features, absent):
    found = frame(text, "quit").features
    assert features <= found and absent not in found


@pytest.mark.parametrize(
    ("text", "objects", "unknown"),
    [
        ("Stopped cigars and cigarettes.", ["cigar", "cigarette"], None),
        ("Tobacco was stopped.", ["tobacco"], None),
        ("Cigars, which he stopped.", ["cigar"], None),
        ("Stopped warfarin.", [], "warfarin"),
        ("The cough stopped.", [], "cough"),
        ("Stopped cold turkey.", [], None),
    ],
)
def test_the_object(text, objects, unknown):
    found = frame(text, "stop")
    assert [other.meaning for other in found.objects] == objects
    assert (found.unknown_object and found.unknown_object.text) == unknown


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("Smoked for a total of 20 years.", [Role.LENGTH]),
        ("Smoked from 1980 until his stroke.", [Role.FROM, Role.END]),
        ("Since 1990, he has smoked.", [Role.SINCE]),
        ("Married 30 years, smokes.", []),
        ("A 3-week history of cough and smoking.", []),
    ],
)
def test_the_roles_of_figures(text, roles):
    assert sorted(figure.role for figure in frame(text, "smoke").figures) == sorted(roles)


def test_an_apposition_has_its_own_frame_and_its_noun_as_subject():
    text = "He thinks his tenant, a former binge smoker, could have quit by May."
    smoker, quit = frame(text, "smoker"), frame(text, "quit")
    assert (smoker.subject.who, quit.subject.who) == ("other", "other")
    assert smoker.has("former") and quit.has("counterfactual")
    assert [figure.role for figure in quit.figures] == [Role.BY]


def test_no_word_of_the_engine_is_about_tobacco(pytestconfig):
    folders = [pytestconfig.rootpath / "smokeext/engine", *pytestconfig.rootpath.glob("*/english")]
    files = [file for folder in folders for pattern in ("*.py", "*.yaml") for file in folder.rglob(pattern)]
    assert len(files) > 40
    for file in files:
        text = file.read_text(encoding="utf-8").lower().replace("smokeext", "")
        assert not [word for word in ("smok", "tobacco", "cigar", "ppd") if word in text], file.name
