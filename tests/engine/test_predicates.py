"""The predicate step, on a kitchen's vocabulary: it must need none of a real reader's meanings."""

from functools import cache

import pytest

from smokeext.engine.analysis import analysis_of
from smokeext.engine.predicates.finder import PredicateFinder
from smokeext.engine.predicates.types import Name
from smokeext.engine.reading import ReadingEngine
from smokeext.engine.rulebook import yaml_file
from smokeext.engine.rulebook.book import Rulebook
from smokeext.engine.rulebook.kinds import KINDS, Marker, Modifier, checked

KITCHEN = """\
format: 1
terms:
  - {id: toy.cook, means: cook, phrases: ["{boil} | {slice} | {stir} | {buy} | {keep}"], @}
  - {id: toy.leave, means: leave, phrases: ["{leave}"], @}
  - {id: toy.ring, means: ring, phrases: ["{ring}"], @}
  - {id: toy.food, means: food, phrases: ["rice | beans | onions | soup"], @}
  - {id: toy.measure, means: portion, phrases: ["cup | pinch"], @}
markers:
  - {id: toy.will, means: sure, phrases: [will], @}
  - {id: toy.urge, means: urged, phrases: ["should | {suggest}"], @}
  - {id: toy.not, means: nay, phrases: ["not"], @}
  - {id: toy.refuse, means: refused, phrases: ["{refuse}"], @}
word_lists:
  - {id: toy.commands, means: command_term, words: cook leave ring, @}
  - {id: toy.verbs, means: verb_term, words: cook leave ring, @}
  - {id: toy.whole, means: intransitive_term, words: leave ring, @}
  - {id: toy.alerts, means: alert_term, words: ring, @}
  - {id: toy.forces, means: force_marker, words: sure urged refused, @}
  - {id: toy.denials, means: denial_marker, words: nay, @}
  - {id: toy.replies, means: reply_marker, words: refused, @}
""".replace("@", "description: A toy., examples: [a], near_misses: [b]")


@cache
def kitchen():
    rulebook, document = Rulebook(whole=False), yaml_file.load(KITCHEN, "kitchen.yaml")
    rulebook.disabled |= {rule.id for kind in (Modifier, Marker) for rule in rulebook.of(kind)}
    rules = [checked(KINDS[kind], entry, "toy", site=False) for kind in KINDS for entry in document.entries(kind)]
    rulebook.all.update({rule.id: rule for rule in rules})
    engine = ReadingEngine(rulebook, "toy")
    return engine, PredicateFinder(engine.lexicon)


def name(sentence, phrase):
    term = sentence.words[phrase[-1]].term
    means = term.means if term else ""
    return Name(frozenset({means}), is_known=means == "food", is_carrier=means == "portion")


def read(text):
    """The predicates of the last sentence, and a function that quotes its words."""
    engine, finder = kitchen()
    doc = engine.terms(text, whole=True)
    engine.parse(doc)
    found = []
    for sentence in analysis_of(doc).sentences:
        found = finder.find(sentence, name, found[-1] if found else None)
    return found, lambda words, of=sentence: text[slice(*of.span_of(words.start, words.stop))]


def outline(text):
    """Each predicate as its markers, its last verb and its objects."""
    found, quote = read(text)
    return "; ".join(
        " ".join(
            [*(cue.means.upper() for cue in one.cues), *(quote(range(at, at + 1)) for at in one.verbs[-1:])]
            + [f"[{quote(object_.words)}]" for object_ in one.objects if "in_aside" not in object_.features]
        )
        for one in found
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Boil the rice, the beans and a zorvex.", "Boil [rice] [beans] [zorvex]"),
        ("We will boil the rice and slice the onions.", "SURE boil [rice]; SURE slice [onions]"),
        ("We will boil the rice, and she should slice the onions.", "SURE boil [rice]; URGED slice [onions]"),
        ("Do not boil the rice or stir the soup.", "NAY boil [rice]; NAY stir [soup]"),
        ("Do not boil the rice, and stir the soup.", "NAY boil [rice]; stir [soup]"),
        ("She should keep stirring the soup.", "URGED stirring [soup]"),
        ("Buy onions to thicken the soup.", "Buy [onions]"),
        ("I suggest zorvex to thicken the soup.", "URGED [zorvex]"),
        ("Slice up the onions.", "Slice [onions]"),
        ("Leave to buy onions.", "Leave"),
        ("I suggest that she boil the rice.", "URGED; URGED boil [rice]"),
        ("I suggested rice, but she refuses.", "URGED REFUSED [rice]; REFUSED"),
    ],
)
def test_clauses_are_grouped_and_share_their_force(text, expected):
    assert outline(text) == expected


@pytest.mark.parametrize(
    ("text", "doer", "grammar"),
    [
        ("Boil the rice.", "nobody", "imperative"),
        ("Rice and beans.", "nobody", "fragment"),
        ("We will boil the rice.", "writer", "future"),
        ("She boiled the rice.", "patient", "past"),
        ("The rice was boiled.", "thing", "passive"),
    ],
)
def test_a_predicate_has_a_doer_and_a_grammar(text, doer, grammar):
    (found,), _ = read(text)
    assert found.doer == doer
    assert grammar in found.grammar


def test_a_preposition_gives_a_role_and_a_carrier_passes_its_own_on():
    (found,), quote = read("Boil a cup of rice with onions for the party.")
    roles = [(quote(one.words), one.role, one.carrier is not None) for one in found.arguments]
    assert roles == [
        ("cup", "object", False),
        ("rice", "object", True),
        ("onions", "means", False),
        ("party", "aim", False),
    ]


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("Rice, beans and onions were boiled.", ["Rice", "beans", "onions"]),
        ("The rice, bought in May, was boiled.", ["rice"]),
        ("If she leaves, rice or beans will be boiled.", ["rice", "beans"]),
    ],
)
def test_a_subject_may_span_clauses(text, subjects):
    (found,), quote = read(text)
    assert [quote(one.words) for one in found.arguments if one.is_subject] == subjects


@pytest.mark.parametrize(
    ("text", "conditions"),
    [
        ("If it rains, boil the rice and stir the soup.", ["If it rains", "If it rains"]),
        ("Boil the rice and stir the soup if it rains", [None, "if it rains"]),
        ("Ring or leave if it rains", ["if it rains", "if it rains"]),
        ("Boil the rice and if it has cooled stir the soup", [None, "if it has cooled"]),
        ("We will leave should heavy rain fall", ["should heavy rain fall"]),
        ("Ring when the soup is hot", ["when the soup is hot"]),
        ("Leave when the soup is hot", [None]),
    ],
)
def test_a_condition_governs_what_follows_it_or_else_what_it_follows(text, conditions):
    found, quote = read(text)
    assert [quote(one.condition) if one.condition else None for one in found] == conditions


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("She bought rice and should boil it.", ["rice"]),
        ("She bought rice at the market. We will boil it.", ["rice", "market"]),
        ("Because the rice is hard, we will boil it.", ["rice"]),
        ("She bought rice. We will boil the beans.", []),
    ],
)
def test_a_pronoun_is_offered_the_nouns_before_it(text, offered):
    found, quote = read(text)
    assert [quote(one.words, one.sentence) for one in found[-1].antecedents] == offered
