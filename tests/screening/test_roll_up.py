import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.screening.rows import failure, flags, patient, patients, result

CLAIMS = ["current", "former", "never", "not_current_only", "past_use_only", "contradiction", "not_documented"]


def yearly(*claims):
    return [result(f"{2025 - len(claims) + number}-06-01", claim) for number, claim in enumerate(claims)]


@pytest.mark.parametrize(
    ("claims", "status", "reason", "deciding_year", "raised"),
    [
        (["current", "former"], "former", "stated", 2024, set()),
        (["never", "current"], "current", "stated", 2024, set()),
        (["current", "not_documented"], "current", "stated", 2023, set()),
        (["former", "stated_unknown", "indirect_only"], "former", "stated", 2022, set()),
        (["current", "past_use_only"], "current", "stated", 2023, set()),
        (["former", "current"], "current", "stated", 2024, {"relapse"}),
        (["former", "current", "former"], "former", "stated", 2024, {"relapse", "quit_after_relapse"}),
        (["current", "not_current_only"], "former", "combined", 2024, set()),
        (["past_use_only", "not_current_only"], "former", "combined", 2024, set()),
        (["not_current_only", "past_use_only"], "unknown", "past_use_only", 2024, set()),
        (["never", "not_current_only"], "never", "stated", 2023, set()),
        (["not_current_only", "not_documented"], "unknown", "not_current_only", 2023, set()),
        (["former", "never"], "former", "combined", 2024, {"never_after_ever"}),
        (["current", "never"], "former", "combined", 2024, {"never_after_ever"}),
        (["never", "past_use_only"], "unknown", "past_use_only", 2024, {"past_use_after_never"}),
        (["current", "contradiction"], "unknown", "contradiction", 2024, {"contradiction"}),
        (["contradiction", "current"], "current", "stated", 2024, {"contradiction"}),
        (["current", *["not_documented"] * 3], "current", "stated", 2021, {"stale_status"}),
    ],
)
def test_status_follows_the_notes(claims, status, reason, deciding_year, raised):
    row = patient(*yearly(*claims))
    assert (row["smoking_status"], row["status_reason"], flags(row)) == (status, reason, raised)
    assert (row["status_note_id"], row["status_note_date"]) == (f"n{deciding_year}-06-01", f"{deciding_year}-06-01")


def test_notes_of_one_day_that_disagree_settle_nothing():
    row = patient(result("2024-01-01", "current", note_id="a"), result("2024-01-01", "former", note_id="b"))
    assert (row["smoking_status"], row["status_reason"]) == ("unknown", "contradiction")
    assert flags(row) == {"same_day_conflict"}


def test_each_value_names_its_own_note():
    row = patient(
        result("2022-06-01", "current", 30),
        result("2023-06-01", "former", quit="2023-02"),
        result("2024-01-01", "former"),
        result("2024-03-01", "not_documented"),
    )
    assert (row["as_of"], row["notes_read"], row["status_note_id"]) == ("2024-03-01", 4, "n2024-01-01")
    assert (row["pack_years"], row["pack_years_note_id"]) == (30, "n2022-06-01")
    assert (row["quit_date"], row["quit_date_precision"], row["quit_date_note_id"]) == (
        "2023-02",
        "month",
        "n2023-06-01",
    )


def test_later_notes_are_ignored():
    notes = [result("2020-01-01", "current", 25), result("2024-01-01", "former", 28, "2023")]
    row = patient(*notes, as_of="2020-01-01")
    assert (row["smoking_status"], row["pack_years"], row["notes_read"]) == ("current", 25, 1)
    row = patient(*notes, as_of="2019-12-31")
    assert (row["smoking_status"], row["uspstf2021"], flags(row)) == ("unknown", "insufficient", {"only_later_notes"})


def test_a_relapse_cancels_the_quit_date():
    notes = [result("2015-01-01", "former", quit="2005"), result("2022-01-01", "current")]
    assert (patient(*notes)["quit_date"], patient(*notes)["quit_date_basis"]) == (None, "not_applicable")
    row = patient(*notes, result("2024-01-01", "former"))
    assert (row["quit_date"], row["quit_date_precision"]) == (None, "unknown")
    assert (row["quit_date_earliest"], row["quit_date_latest"]) == ("2022-01-01", "2024-01-01")


def test_a_quit_dated_before_a_visit_as_a_smoker_is_not_trusted():
    row = patient(result("2022-01-01", "current", 30), result("2023-01-01", "former", quit="2001"))
    assert (row["quit_date"], row["uspstf2021"], flags(row)) == (None, "insufficient", {"quit_before_smoking"})


@pytest.mark.parametrize(
    ("first", "second", "verdict"), [("2001", "2015", "eligible"), ("2015", "2001", "insufficient")]
)
def test_quit_dates_that_differ_are_flagged(first, second, verdict):
    row = patient(result("2023-01-01", "former", 30, first), result("2024-01-01", "former", 30, second))
    assert (row["quit_date"], row["uspstf2021"], flags(row)) == (second, verdict, {"quit_date_conflict"})


def test_a_vaguer_later_note_keeps_the_date_that_it_allows():
    vague = result("2024-01-01", "former", quit=("2005-01-01", "2014-12-31"))
    assert patient(result("2023-01-01", "former", quit="2012"), vague)["quit_date"] == "2012"


def test_a_never_smokers_zero_does_not_replace_or_precede_a_total():
    row = patient(result("2023-01-01", "former", 30, "2015"), result("2024-01-01", "never"))
    assert (row["pack_years"], row["quit_date"], row["uspstf2021"]) == (30, "2015", "eligible")
    assert patient(result("2023-01-01", "never"), result("2024-01-01", "current"))["pack_years_max"] is None


@pytest.mark.parametrize(("later", "falls"), [(25, True), ((10, 20), True), ((35, 45), False), ((10, None), False)])
def test_a_falling_total_is_flagged(later, falls):
    row = patient(result("2023-01-01", "current", 40), result("2024-01-01", "current", later))
    assert (row["pack_years_note_id"], "falling_total" in flags(row)) == ("n2024-01-01", falls)


def test_a_total_goes_stale_only_if_smoking_went_on():
    old_total = result("2015-01-01", "current", 30)
    assert "stale_pack_years" in flags(patient(old_total, result("2024-01-01", "current")))
    assert flags(patient(old_total, result("2024-01-01", "former", quit="2015-03"))) == set()


def test_failed_notes_are_named_and_never_look_like_unknown():
    row = patient(result("2023-01-01", "current", 30), failure("2024-01-01"))
    assert (row["smoking_status"], row["notes_failed"], row["failed_note_ids"]) == ("current", 1, "n2024-01-01")
    assert flags(row) == {"failed_note"}
    row = patient(failure("2024-01-01"))
    assert (row["smoking_status"], row["pack_years_type"], row["acs2023"]) == (None, None, "insufficient")


def test_an_undated_note_gives_way_to_dated_ones():
    row = patient(result(None, "current", 30), result("2024-01-01", "former"))
    assert (row["smoking_status"], row["pack_years"], flags(row)) == ("former", 30, {"undated_note"})


def test_the_flags_of_a_note_that_gives_a_value_are_passed_on():
    notes = [result("2023-01-01", "current", review_flags="old"), result("2024-01-01", "current", review_flags="a;b")]
    assert flags(patient(*notes)) == {"a", "b"}


def test_notes_without_a_patient_id_are_not_joined():
    rows = patients(result("2023-01-01", "current", patient_id=None), result("2024-01-01", "never", patient_id=" "))
    assert [(row["smoking_status"], row["review_flags"]) for row in rows] == [
        ("current", "no_patient_id"),
        ("never", "no_patient_id"),
    ]


notes = st.builds(
    result,
    st.sampled_from([None, "2010-02-28", "2020-02-29", "2024-06-01"]),
    st.sampled_from(CLAIMS),
    st.sampled_from([None, 10, 30, (15, 25), (30, None)]),
    st.sampled_from([None, "2001", "2019-03", (None, "2009-06-01")]),
    note_id=st.sampled_from([None, "a", "b"]),
    patient_id=st.sampled_from(["p", "q"]),
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(notes, min_size=1, max_size=7), st.randoms())
def test_order_is_immaterial_and_smoking_is_never_erased(rows, random):
    listed = patients(*rows)
    assert patients(*random.sample(rows, len(rows))) == listed
    for row in listed:
        if any(n["patient_id"] == row["patient_id"] and n["smoking_status"] in {"current", "former"} for n in rows):
            assert row["smoking_status"] != "never"
        assert bool(row["uspstf2021_question"]) == (row["uspstf2021"] == "insufficient")
        assert row["uspstf2021_reason"]
