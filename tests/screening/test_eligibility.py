import pytest

from smokeext import RuleError
from tests.screening.rows import flags, patient, result

DAY = "2024-05-31"
YES, NO, ASK = "eligible", "not_eligible", "insufficient"
SITE = """\
format: 1
guidelines:
  - id: site
    description: Younger and lighter smokers
    min_age: 45
    max_age: 74
    min_pack_years: 12.5
    max_years_since_quit: 10
"""


def verdicts(row):
    return row["uspstf2021"], row["cms2022"], row["acs2023"]


def aged(age, day=DAY):
    return result(day, "current", 30, age=age, birth_date=None)


@pytest.mark.parametrize(
    ("pack_years", "verdict"),
    [
        (20, YES),
        (19.99, NO),
        ((15, 25), ASK),
        ((20, 25), YES),
        ((10, 20), ASK),
        ((10, 19), NO),
        (None, ASK),
        ((30, None), YES),
        ((10, None), ASK),
    ],
)
def test_pack_years_are_an_interval(pack_years, verdict):
    assert verdicts(patient(result(DAY, "current", pack_years))) == (verdict,) * 3


def test_a_midpoint_is_never_used():
    row = result(DAY, "current", (15, 35)) | {"pack_years": 25.0}
    assert patient(row)["uspstf2021"] == ASK


@pytest.mark.parametrize(
    ("quit", "verdict"),
    [
        ("2009-05-31", YES),
        ("2009-05-30", NO),
        ("2009", ASK),
        ("2009-05", ASK),
        ("2009-06", YES),
        ("2008", NO),
        (None, ASK),
        ((None, "2009-05-30"), NO),
        ((None, "2014-05-31"), ASK),
        (("2010-01-01", None), YES),
    ],
)
def test_the_quit_window_must_lie_on_one_side_of_15_years(quit, verdict):
    assert verdicts(patient(result(DAY, "former", 30, quit))) == (verdict, verdict, YES)


@pytest.mark.parametrize(
    ("age", "expected"),
    [
        (49, (NO,) * 3),
        (50, (YES,) * 3),
        (77, (YES,) * 3),
        (78, (YES, NO, YES)),
        (80, (YES, NO, YES)),
        (81, (NO,) * 3),
        (None, (ASK,) * 3),
    ],
)
def test_age_limits_are_inclusive(age, expected):
    assert verdicts(patient(aged(age))) == expected


def test_an_age_at_an_earlier_visit_is_known_to_within_a_year():
    row = patient(aged(49), as_of="2024-11-30")
    assert (row["age"], row["age_max"], row["uspstf2021"]) == (49, 50, ASK)
    assert row["uspstf2021_question"] == "What is your date of birth?"
    assert patient(aged(49), as_of="2025-05-31")["uspstf2021"] == YES
    assert patient(aged(49, "2023-11-01"), aged(49), as_of="2024-11-30")["uspstf2021"] == YES


@pytest.mark.parametrize(("born", "verdict"), [("1974-05-31", YES), ("1974-06-01", NO), ("1974", ASK), ("1973", YES)])
def test_age_from_a_birth_date(born, verdict):
    assert patient(result(DAY, "current", 30, birth_date=born))["uspstf2021"] == verdict


def test_ages_that_cannot_both_be_right_are_flagged():
    row = patient(aged(40, "2023-05-31"), aged(60))
    assert (row["age"], flags(row)) == (60, {"age_conflict"})
    row = patient(result(DAY, "current", 30, age=60, birth_date="2064-01-01"))
    assert (row["age"], flags(row)) == (60, {"age_conflict"})


def test_unknown_status_settles_only_what_holds_either_way():
    assert verdicts(patient(result(DAY, "past_use_only", 40))) == (ASK, ASK, YES)
    assert verdicts(patient(result(DAY, "not_documented"))) == (ASK,) * 3
    assert verdicts(patient(result(DAY, "not_documented", birth_date="1990"))) == (NO,) * 3
    assert verdicts(patient(result(DAY, "never"))) == (NO,) * 3


def test_a_low_total_is_doubted_when_it_fell_or_smoking_went_on():
    assert patient(result("2023-01-01", "current", 40), result(DAY, "current", 10))["acs2023"] == ASK
    assert patient(result("2018-01-01", "current", 18), result(DAY, "current"))["acs2023"] == ASK
    assert patient(result("2018-01-01", "current", 5), result(DAY, "current"))["acs2023"] == NO
    assert patient(result("2018-01-01", "former", 18, "2015"), result(DAY, "former"))["acs2023"] == NO


def test_the_years_since_quitting_run_to_the_as_of_date():
    note = result("2020-01-01", "former", 30, "2008")
    assert (patient(note)["uspstf2021"], patient(note, as_of=DAY)["uspstf2021"]) == (YES, NO)
    assert patient(result("2005-01-01", "current", 30), as_of=DAY)["uspstf2021"] == ASK


def test_with_no_date_at_all_only_the_quit_is_unsettled():
    undated = {"age": 60, "birth_date": None}
    assert verdicts(patient(result(None, "current", 30, **undated))) == (YES,) * 3
    assert verdicts(patient(result(None, "former", 30, "2020", **undated))) == (ASK, ASK, YES)


def test_a_decision_gives_its_reason_and_its_question():
    row = patient(result(DAY, "former", (15, 25), "2009"))
    assert row["uspstf2021_reason"] == (
        "15-25 pack-years may be under 20; quit between 2009-01-01 and 2009-12-31, which may be over 15 years ago"
    )
    assert row["uspstf2021_question"] == (
        "For how many years have you smoked in all, and how many packs a day? When did you last smoke a cigarette?"
    )
    row = patient(result(DAY, "current", (30, None)))
    assert row["acs2023_reason"] == "age 64 is within 50-80; current smoker; at least 30 pack-years meets 20"
    assert row["acs2023_question"] is None


def test_a_site_adds_its_own_guideline(tmp_path):
    (tmp_path / "site.yaml").write_text(SITE)
    row = patient(result(DAY, "former", 13, "2020", birth_date="1978"), guidelines=[tmp_path / "site.yaml"])
    assert (row["site"], row["uspstf2021"]) == (YES, NO)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("id: site", "id: acs2023", "already a column 'acs2023'"),
        ("id: site", "id: status", "already a column 'status_reason'"),
        ("id: site", "id: My Site", "an id is"),
        ("45", "forty", "'min_age' must be a whole number"),
        ("45", "75", "above 'max_age'"),
        ("12.5", "nan", "must be a number"),
        ("max_years_since_quit", "quit_years", "unknown key 'quit_years'"),
    ],
)
def test_a_bad_guideline_is_refused_with_its_line(tmp_path, old, new, message):
    (tmp_path / "site.yaml").write_text(SITE.replace(old, new))
    with pytest.raises(RuleError, match=f"site.yaml:3: .*{message}"):
        patient(result(DAY, "never"), guidelines=[tmp_path / "site.yaml"])
