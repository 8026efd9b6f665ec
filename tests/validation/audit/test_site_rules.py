import pickle
import shutil
from pathlib import Path

import pytest

import smokeext
from smokeext.cli.main import main

ROOT = Path(__file__).parents[3]
SITE = ROOT / "examples/site_rules"
TERM = """format: 1
terms:
  - id: site.x
    description: d
    means: cigarette
    phrases: [zorb]
    examples: [zorb]
"""


def folder(tmp_path, source):
    (tmp_path / "site.yaml").write_text(source)
    return tmp_path


@pytest.mark.parametrize(
    ("note", "field", "value"),
    [
        ("No darts since 2015.", "quit_date", "2015"),
        ("Lifetime load: 32", "pack_years", 32),
        ("Erstwhile smoker.", "smoking_status", "former"),
        ("Smokes 2 ppd x 30 years, 15 pack-years.", "confidence", "high"),
    ],
)
def test_site_rules_add_terms_labels_and_modifiers_and_turn_rules_off(note, field, value):
    assert getattr(smokeext.Extractor(rules=[SITE]).extract(note), field) == value
    assert getattr(smokeext.extract(note), field) != value


def test_a_built_in_pattern_can_be_turned_off(tmp_path):
    extractor = smokeext.Extractor(rules=folder(tmp_path, "format: 1\ndisable: [term.nonsmoker, term.smoker]"))
    assert extractor.extract("Nonsmoker.").status_reason == "not_documented"


def test_a_pickled_extractor_carries_its_rules(tmp_path):
    copy = shutil.copytree(SITE, tmp_path / "rules")
    stored = pickle.dumps(smokeext.Extractor(rules=[copy]))
    shutil.rmtree(copy)
    extractor = pickle.loads(stored)
    assert extractor.extract("No darts since 2015.").quit_date == "2015"
    assert extractor.ruleset == smokeext.Extractor(rules=[SITE]).ruleset != smokeext.Extractor().ruleset


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("terms: []", r"site.yaml:1: .*format: 1"),
        ("format: 2", r"site.yaml:1: .*format: 1"),
        ("format: 1\nterms: [", r"site.yaml:\d: not valid YAML"),
        (TERM + "    colour: red\n", r"site.yaml:3: unknown key 'colour'"),
        (TERM.replace("cigarette", "fags"), r"site.yaml:3: 'means' must be one of"),
        (TERM + TERM.partition("terms:\n")[2], r"site.yaml:8: .*already used"),
        (TERM.replace("phrases: [zorb]", "phrases: ['(zorb']"), r"site.yaml:3: .*'\)' is missing"),
        (TERM.replace("phrases: [zorb]", "phrases: ['@no_such_list']"), r"site.yaml:3: .*no word list"),
        (TERM.replace("phrases: [zorb]", "phrases: ['zorb <nonsense>']"), "no value <nonsense>"),
        (TERM.replace("phrases: [zorb]", "phrases: ['zorb.*']"), "not a regular expression"),
        ("format: 1\n---\nformat: 1", "one document"),
        ("format: 1\ndisable: [no.such]", "no rule has that id"),
        ("format: 1\ndisable: [status.quit]", "built on it"),
        ("format: 1\nterms: !!python/object/apply:os.getcwd []", "site.yaml:2: YAML tags"),
        ("format: 1\nterms: &a []\nlabels: *a", "aliases"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, source, message):
    with pytest.raises(smokeext.RuleError, match=message):
        smokeext.Extractor(rules=[folder(tmp_path, source)])


def test_check_runs_the_examples(tmp_path, capsys):
    assert main(["rules", "check", str(SITE)]) == 0
    failing = TERM.replace(
        "examples: [zorb]", "examples: [{text: no zorb, smoking_status: never}]\n    near_misses: [zorb]"
    )
    assert main(["rules", "check", str(folder(tmp_path, failing))]) == 1
    problems = capsys.readouterr().err
    assert "site.yaml:3: site.x: example 1: smoking_status is unknown, not never" in problems
    assert "near miss 1: the rule matches it" in problems


def test_list_and_show(capsys):
    assert main(["rules", "list", "site.", "--rules", str(SITE)]) == main(["rules", "show", "quit.years_ago"]) == 0
    printed = capsys.readouterr().out
    assert "site.darts (site)" in printed and "id: quit.years_ago" in printed and "term.quit" not in printed
    assert main(["rules", "show", "no.such"]) == 1


def test_diff_and_coverage_on_a_corpus(tmp_path, capsys):
    notes = tmp_path / "notes.csv"
    notes.write_text("note_id,note_text\na,Erstwhile smoker.\nb,Never smoked.\n")
    assert main(["rules", "diff", str(notes), "--rules", str(SITE), "-o", str(tmp_path / "changes.csv")]) == 0
    changes = (tmp_path / "changes.csv").read_text()
    assert "1,a,,smoking_status,current,former" in changes and ",b," not in changes
    assert main(["rules", "coverage", str(notes), "--rules", str(SITE)]) == 0
    counts = {line.split()[1]: line.split()[0] for line in capsys.readouterr().out.splitlines()}
    assert (counts["site.erstwhile"], counts["site.darts"], counts["term.smoke"]) == ("1", "never", "1")


def test_a_site_rule_for_chest_reports_is_checked_compared_and_counted(tmp_path, capsys):
    site = str(folder(tmp_path, TERM.replace("cigarette", "nodule")))
    (notes := tmp_path / "notes.csv").write_text(
        "note_id,text\na,A 5 mm zorb in the left lower lobe.\nb,No effusion.\n"
    )
    assert main(["rules", "check", site]) == 0
    assert (
        main(["rules", "diff", str(notes), "--rules", site, "--reader", "findings", "-o", f"{site}/changes.csv"]) == 0
    )
    changes = (tmp_path / "changes.csv").read_text()
    assert "1,a,,nodule,not_mentioned,present" in changes and ",b," not in changes
    assert main(["rules", "coverage", str(notes), "--rules", site]) == 0
    assert "1  site.x (site)" in capsys.readouterr().out
    assert main(["findings", str(notes), "--rules", site, "--workers", "2", "-o", f"{site}/out.csv"]) == 0
    assert ",present,5,LLL," in (tmp_path / "out.csv").read_text()


def test_rules_are_listed_by_kind_reader_and_word(capsys):
    main(["rules", "list", "--kind", "terms", "--reader", "findings", "--word", "Granuloma"])
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["finding.term.nodule"]
    assert main(["rules", "list", "--kind", "term"]) == 1
    assert "terms" in capsys.readouterr().err
    main(["rules", "list", "--markdown"])
    assert "| `modifier.never` | `never` |" in capsys.readouterr().out


LISTS = """format: 1
word_lists:
  - id: site.units
    description: A tin holds fifty.
    means: unit
    words: {tin: 2.5}
  - id: site.kin
    description: A word for a grandmother.
    means: relative
    words: {nonna: f+}
"""


@pytest.mark.parametrize(
    ("note", "field", "value"),
    [("Smokes a tin a day for 10 years.", "pack_years", 25), ("Nonna, smoker.", "smoking_status", "unknown")],
)
def test_a_site_adds_units_and_words_of_any_list(tmp_path, note, field, value):
    assert getattr(smokeext.Extractor(rules=folder(tmp_path, LISTS)).extract(note), field) == value
    assert getattr(smokeext.extract(note), field) != value


@pytest.mark.parametrize(
    ("source", "note", "rule"), [(TERM, "Quit zorb in 2015.", "site.x"), (LISTS, "Smokes a tin a day.", "site.units")]
)
def test_the_explanation_names_the_sites_rule(tmp_path, source, note, rule):
    assert rule in smokeext.Extractor(rules=folder(tmp_path, source)).extract(note).explain()


def test_a_site_modifier_can_end_a_scope(tmp_path):
    source = TERM.replace("terms", "modifiers").replace("means: cigarette", "means: pseudo\n    direction: terminate")
    note = "Not zorb a current smoker."
    assert smokeext.Extractor(rules=folder(tmp_path, source)).extract(note).smoking_status == "current"
    assert smokeext.extract(note).smoking_status == "unknown"


def test_check_runs_the_examples_of_a_sites_action(tmp_path, capsys):
    source = TERM.replace("terms", "actions").replace("cigarette", "referral\n    target: cessation programme")
    assert (
        main(["rules", "check", str(folder(tmp_path, source.replace("examples: [zorb]", "examples: [Refer to PT.]")))])
        != 0
    )
    assert "does not match" in capsys.readouterr().err
    fitting = source.replace("examples: [zorb]", "examples: [Refer to zorb.]")
    assert main(["rules", "check", str(folder(tmp_path, fitting))]) == 0


def test_a_meaning_that_a_newer_reader_also_has_stays_with_plain_english(tmp_path):
    source = TERM.replace("terms", "modifiers").replace("means: cigarette", "means: uncertain")
    assert smokeext.Extractor(rules=folder(tmp_path, source)).extract("Zorb smoker.").smoking_status == "unknown"
