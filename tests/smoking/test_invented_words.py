"""Invented words in the slots of plain sentences: the answer stays, changes as English demands, or is flagged."""

from hypothesis import given, settings
from hypothesis import strategies as st

from smokeext.engine.rulebook.dictionary import classes_of
from tests.reading import gist, read

seeded = settings(derandomize=True, max_examples=120, deadline=None, database=None)

_syllables = st.sampled_from([onset + vowel for onset in ("bl", "dr", "gl", "kr", "pl", "v", "z") for vowel in "aiou"])
_endings = st.sampled_from(["b", "f", "k", "nk", "rt", "x", "ler", "nt", "m"])
invented = st.builds(lambda *parts: "".join(parts), _syllables, _syllables, _endings).filter(
    lambda word: not classes_of(word).is_listed
)

OWN = {
    "Never smoked.": "never",
    "Former smoker, quit in 2010.": "former quit 2010",
    "She smokes 1 ppd, and has for 20 years.": "current 20",
    "Denies tobacco.": "unknown",
}
DEEDS = [
    "smokes 2 ppd",
    "is a heavy smoker",
    "quit smoking in 2019",
    "stopped smoking last year",
    "has a 40 pack-year history",
    "used to smoke",
    "has never smoked",
    "is trying to quit smoking",
    "uses tobacco daily",
]


@seeded
@given(st.sampled_from(["Her", "The", "Her new", "A"]), invented, st.sampled_from(DEEDS), st.sampled_from([*OWN, ""]))
def test_an_unknown_subject_is_someone_else(determiner, noun, deed, own):
    assert gist(f"{own} {determiner} {noun} {deed}.") == OWN.get(own, "unknown")


@seeded
@given(st.sampled_from(["She lives with a", "She works for her", "She rents from a"]), invented, st.sampled_from(DEEDS))
def test_a_relative_clause_is_about_its_unknown_noun(opening, noun, deed):
    assert gist(f"{opening} {noun} who {deed}.") == "unknown"


@seeded
@given(invented, st.sampled_from(DEEDS))
def test_a_bare_unknown_subject_may_be_a_name_and_is_flagged(name, deed):
    history = read(f"{name.title()} {deed}.")
    assert history.smoking_status == "unknown" or "unknown_word" in history.review_flags
    assert gist(f"Ms. {name.title()} {deed}.") == gist(f"She {deed}.")


@seeded
@given(
    st.sampled_from(["Smokes {} daily.", "She smokes {}.", "He used to smoke {}.", "She has been smoking {}."]),
    invented,
)
def test_an_unknown_thing_smoked_is_no_cigarette_and_is_flagged(sentence, noun):
    history = read(sentence.format(noun))
    assert history.smoking_status == "unknown"
    assert [entry.text for entry in history.trace if entry.rule == "flag.unknown_word"] == [noun]


@seeded
@given(st.sampled_from(["Smokes {}, 1 ppd for 20 years.", "Smokes a pack of {} a day for 20 years."]), invented)
def test_counted_packs_make_an_unknown_thing_a_brand(sentence, noun):
    assert read(sentence.format(noun)).smoking_status == "current"


@seeded
@given(
    st.sampled_from(["Quit {} in 2015.", "She stopped {} in 2015.", "She gave up her {}.", "{} was stopped in 2015."]),
    invented,
)
def test_quitting_an_unknown_thing_is_no_quit(sentence, noun):
    assert gist(f"Smokes 1 ppd x 20 years. {sentence.format(noun)}") == "current 20"


ADJECTIVES = {
    "Former {} smoker.": "former",
    "Current {} smoker.": "current",
    "She is a {} ex-smoker.": "former",
    "A {} 62-year-old woman who has never smoked.": "never",
    "No {} history of smoking.": "never",
    "She quit smoking in 2010 after a {} illness.": "former quit 2010",
    "She has a {} 30 pack-year history and still smokes.": "current 30",
}


@seeded
@given(st.sampled_from(sorted(ADJECTIVES)), invented, st.sampled_from(["", "y", "ish", "ous"]))
def test_an_unknown_adjective_changes_nothing(sentence, stem, ending):
    assert gist(sentence.format(stem + ending)) == ADJECTIVES[sentence]


@seeded
@given(invented)
def test_an_unknown_adjective_that_alone_could_say_former_is_flagged(adjective):
    assert "unknown_word" in read(f"She is a {adjective} smoker.").review_flags
    assert read(f"She is a {adjective} smoker. Smokes daily.").review_flags == ()


HISTORIES = {
    "she smokes 1 ppd": "current",
    "she has never smoked": "never",
    "she quit smoking in 2010": "former quit 2010",
    "she smoked 2 ppd for 10 years and quit in 2001": "former 20 quit 2001",
    "she does not smoke": "unknown",
}
CLAUSES = [
    "she {0}ed for 12 years",
    "she has no {1}",
    "she never {0}s",
    "her {1} {0}ed in 1999",
    "she denies {1}",
    "she used to {0}",
    "she stopped {0}ing in 2018",
    "her {1} was discontinued 3 years ago",
]


@settings(seeded, max_examples=400)
@given(
    st.sampled_from(sorted(HISTORIES)),
    st.sampled_from(CLAUSES),
    st.sampled_from([", and ", "; ", ". ", ", but "]),
    st.booleans(),
    invented,
    invented,
)
def test_a_clause_in_unknown_words_changes_nothing(history, clause, joint, leads, verb, noun):
    clauses = [history, clause.format(verb, noun)]
    assert gist(joint.join(clauses[::-1] if leads else clauses) + ".") == HISTORIES[history]


@seeded
@given(invented, st.sampled_from(["{}ed in 2011", "{} since 2011", "{}ed 5 years ago"]))
def test_an_unknown_dated_word_after_a_rate_may_be_a_quit_and_is_flagged(word, ending):
    assert "unknown_word" in read(f"1 ppd x 30 years, {ending.format(word)}.").review_flags


@seeded
@given(
    invented,
    st.sampled_from(["Pills come in {} packs, 1 pack per day.", "{} active smoker.", "{} former smoker."]),
)
def test_an_unknown_word_before_a_unit_or_a_status_is_flagged(word, sentence):
    assert [entry.text for entry in read(sentence.format(word)).trace if entry.rule == "flag.unknown_word"] == [word]


@seeded
@given(invented, st.sampled_from(["Never smoked when {}ed.", "She does not smoke in the {}."]))
def test_a_denial_with_an_unknown_limit_is_a_flagged_null(word, sentence):
    history = read(sentence.format(word))
    assert (history.smoking_status, history.review_flags) == ("unknown", ("unread_mention",))
