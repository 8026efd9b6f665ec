"""What is said of a noun, read with a toy vocabulary that shares no meaning with any reader."""

from functools import cache
from pathlib import Path

import pytest

from smokeext.engine.analysis import analysis_of
from smokeext.engine.noun_ties.features import Describer
from smokeext.engine.noun_ties.frequency import frequency
from smokeext.engine.noun_ties.tense import tense_of
from smokeext.engine.reading import ReadingEngine
from smokeext.engine.rulebook import yaml_file
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import KINDS, checked


@cache
def engine():
    document = yaml_file.load(Path(__file__).with_name("tea.yaml").read_text(encoding="utf-8"), "tea.yaml")
    rules = [checked(model, one, "tea", site=False) for kind, model in KINDS.items() for one in document.entries(kind)]
    rulebook = Rulebook(whole=False)
    rulebook.all.update({rule.id: rule for rule in rules})
    return ReadingEngine(rulebook, "tea")


def setting(text):
    """That of the last term."""
    engine().parse(doc := engine().terms(text, whole=True))
    sentences, describer = analysis_of(doc).sentences, Describer(engine().lexicon)
    pairs = zip(sentences, [*sentences[1:], None], strict=True)
    return [found for pair in pairs for found in describer.settings(*pair)][-1]


def features(text):
    return Describer(engine().lexicon).features(setting(text))


@pytest.mark.parametrize(
    ("text", "tied"),
    [
        ("She has been short of tea.", "before.short"),
        ("Tea is plentiful.", "after.plenty"),
        ("Tea: short", "after.short"),
        ("She buys tea, which is short.", "after.short"),
        ("She is short of milk, sugar and tea.", "before.short"),
        ("Tea, sugar and jam are short.", "after.short"),
        ("Plentiful, cheap tea.", "before.plenty"),
        ("After tea there is a shortage.", ""),
        ("She is short of breath after tea.", ""),
        ("She is short of zorbs after tea.", ""),
        ("Milk is short, and she likes tea.", ""),
        ("She is short of milk but has plenty of tea.", "before.plenty"),
    ],
)
def test_a_marker_is_tied_only_to_the_noun_that_it_is_said_of(text, tied):
    sides = {f"{side}.{means}" for side in ("before", "after") for means in ("short", "plenty")}
    assert features(text) & sides == set(tied.split())


@pytest.mark.parametrize(
    ("text", "polarity"),
    [
        ("She has tea.", ""),
        ("She has no tea.", "lacking"),
        ("No shortage of tea.", "denied"),
        ("Denies thirst.", "denied"),
        ("Thirst was not reported.", "denied"),
        ("No fever, cough or thirst.", "denied"),
        ("Denies pain with exercise, nausea or thirst.", "denied"),
        ("No fever, thirsty.", ""),
        ("Denies fever, she is thirsty.", ""),
        ("She does not walk because of thirst.", ""),
    ],
)
def test_a_denial_is_good_news_only_before_something_adverse(text, polarity):
    assert features(text) & {"denied", "lacking"} == set(polarity.split())


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Are you thirsty? Yes", "yes"),
        ("Thirst: no", "no"),
        ("Thirst - yes", "yes"),
        ("Are you short of tea\nNo", "no"),
        ("Thirst: yes / no", "missing"),
        ("Thirst: ____", "missing"),
        ("Are you thirsty? Ask my lawyer.", "unread"),
        ("Tea: plentiful", None),
        ("She is thirsty, never sure when it will end.", None),
    ],
)
def test_the_answer_to_an_item(text, kind):
    answer = setting(text).answer
    assert (answer and answer.kind) == kind


@pytest.mark.parametrize(
    ("text", "feature", "is_so"),
    [
        ("Screened for thirst.", "talked_of", True),
        ("When screened, he reports thirst.", "talked_of", False),
        ("He has a tea allergy.", "describes_other", True),
        ("He was short of tea Tuesday.", "describes_other", False),
        ("She sat by a thirsty lodger.", "describes_object", True),
        ("She is a thirsty woman.", "describes_object", False),
        ("She disavows thirst.", "unknown_verb", True),
        ("She reports thirst.", "unknown_verb", False),
        ("Thirst is a myth.", "unknown_predicate", True),
        ("Tea is plentiful.", "unknown_predicate", False),
        ("No bother getting tea.", "unknown_denied", True),
        ("No fever, and she has tea.", "unknown_denied", False),
    ],
)
def test_the_place_of_a_term(text, feature, is_so):
    assert (feature in features(text)) == is_so


@pytest.mark.parametrize(
    ("text", "who"),
    [
        ("Her lodger is thirsty.", "other"),
        ("Another patient is thirsty.", "other"),
        ("She has a friend whose lodger is thirsty.", "other"),
        ("Her aide says that she herself is thirsty.", "other"),
        ("Her aide asked where she could buy her own children tea.", "other"),
        ("Her belief is that she herself is thirsty.", "patient"),
        ("Her aide says that she is thirsty.", "patient"),
        ("She, her son and her sister are thirsty.", "patient"),
    ],
)
def test_the_subject_of_a_personal_term(text, who):
    assert setting(text).frame.subject.who == who


@pytest.mark.parametrize(
    ("text", "tense"),
    [("She was thirsty.", "past"), ("Said she is thirsty.", "present"), ("Reported thirst.", ""), ("Thirst.", "")],
)
def test_a_verb_of_reporting_gives_no_tense(text, tense):
    sentence, frame, _, _ = setting(text)
    assert tense_of(sentence, frame.clause, engine().lexicon) == tense


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("Tea daily.", (7, 7, False)),
        ("Tea once or twice a week.", (1, 2, False)),
        ("Tea less than once a week.", (1, 1, True)),
        ("Tea for a week.", None),
    ],
)
def test_a_frequency_is_in_times_a_week(text, times):
    sentence = setting(text).sentence
    found = frequency(sentence, range(len(sentence.words)), engine().lexicon)
    assert (found and (round(found.low), round(found.high), found.is_less)) == times
