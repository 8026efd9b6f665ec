import pytest

from smokeext import Extractor, NoteError, RuleError, read_social
from smokeext.result.derivations import rules_in


def site(tmp_path, rules):
    (tmp_path / "site.yaml").write_text(f"format: 1\n{rules}")
    return Extractor(rules=[tmp_path])


@pytest.mark.parametrize(
    ("note", "attributes"),
    [
        ("She sleeps in her car.", ("unsheltered", "patient", "affirmed", "current", "present")),
        ("Denies loneliness.", ("isolated", "patient", "negated", "current", "absent")),
        ("He may be homeless.", ("homeless", "patient", "uncertain", "current", "uncertain")),
        ("Was homeless in 2015.", ("homeless", "patient", "affirmed", "historical", "past")),
        ("She is afraid of losing her home.", ("eviction", "patient", "affirmed", "future", "present")),
        ("Her brother is unemployed.", ("unemployed", "family", "affirmed", "current", "not_documented")),
        ("Her brother was homeless in 2015.", ("homeless", "family", "affirmed", "historical", "not_documented")),
        ("Her caregiver is in debt.", ("financial_strain", "caregiver", "affirmed", "current", "not_documented")),
        ("His barber is homeless.", ("homeless", "other", "affirmed", "current", "not_documented")),
        ("Her husband cannot pay the bills.", ("financial_strain", "family", "affirmed", "current", "present")),
        ("Lives alone.", ("living_alone", "patient", "affirmed", "current", "not_documented")),
    ],
)
def test_a_mention_has_its_attributes(note, attributes):
    mentions = read_social(note, note_date="2026-01-15").mentions
    assert {(m.subtype, m.experiencer, m.certainty, m.temporality, m.value) for m in mentions} == {attributes}
    assert all(note[mention.start : mention.end] == mention.text for mention in mentions)


@pytest.mark.parametrize(
    ("note", "codes"),
    [
        ("He is homeless.", "Z59.00"),
        ("He is homeless and lives in a shelter.", "Z59.01"),
        ("Evicted, and now sleeps in his car.", "Z59.02"),
        ("She has an eviction notice and is behind on rent.", "Z59.811"),
        ("Was homeless until 3 months ago. He is behind on rent.", "Z59.812"),
        ("Behind on rent.", "Z59.819"),
        ("The apartment has no running water.", "Z59.10"),
        ("Runs out of food.", "Z59.41"),
        ("Money is tight.", "Z59.869"),
        ("Cannot pay the electric bill.", "Z59.861"),
        ("The gas was shut off.", "Z59.12"),
        ("Skips doses because of the cost.", "Z91.120"),
        ("Cannot afford shoes.", "Z59.87"),
        ("Unemployed.", "Z56.0"),
        ("Limited social support.", "Z60.8"),
        ("A widow who lives alone and is lonely.", "Z60.2 Z60.4 Z63.4"),
        ("A widow who lives alone.", ""),
        ("Possibly homeless. Was in debt in 2010. Denies loneliness. Her son is unemployed.", ""),
    ],
)
def test_only_a_present_risk_suggests_codes(note, codes):
    assert read_social(note, note_date="2026-01-15").z_codes == tuple(codes.split())


@pytest.mark.parametrize(
    ("day", "codes"),
    [("2025-09-30", ("Z59.86",)), ("2025-10-01", ("Z59.861", "Z59.869")), (None, ("Z59.861", "Z59.869"))],
)
def test_the_codes_of_financial_strain_follow_the_note_date(day, codes):
    assert read_social("Money is tight. Cannot pay the electric bill.", note_date=day).z_codes == codes


def test_a_code_is_unconfirmed_until_another_mention_or_the_site_vouches_for_it(tmp_path):
    assert read_social("Receives food stamps.").z_codes_unconfirmed == ("Z59.41",)
    assert read_social("Receives food stamps. Runs out of food.").z_codes_unconfirmed == ()
    rules = "word_lists:\n- {id: our.codes, description: Ours., means: social_code, words: {%s}}"
    ours = site(tmp_path, rules % "couch_surfing: Z59.819, food_stamps: none")
    found = read_social("Couch surfing. Receives food stamps.", extractor=ours)
    assert (found.food, found.z_codes, found.z_codes_unconfirmed) == ("present", ("Z59.819",), ())
    with pytest.raises(RuleError, match=r"site\.yaml:3: 'sofa' is no subtype"):
        read_social("Homeless.", extractor=site(tmp_path, rules % "sofa: Z59.01"))
    with pytest.raises(RuleError, match="cannot stand for"):
        read_social("Homeless.", extractor=site(tmp_path, rules % "homeless: roofless"))


def test_a_site_term_is_read_like_any_other_and_named_in_the_derivation(tmp_path):
    ours = site(
        tmp_path,
        "terms:\n- {id: our.shelter, description: Ours., means: shelter, phrases: [pine lodge], examples: [x]}",
    )
    assert read_social("Stays at Pine Lodge.").housing == "not_documented"
    assert read_social("Volunteers at Pine Lodge.", extractor=ours).housing == "not_documented"
    found = read_social("Stays at Pine Lodge.", extractor=ours)
    assert (found.housing, found.z_codes) == ("present", ("Z59.01",))
    assert {"our.shelter", "social.marker.dwelling"} <= set(rules_in(found.trace[0].derivation))


@pytest.mark.parametrize(
    ("note", "flags"),
    [
        ("Runs out of food.", ""),
        ("Denies food insecurity. Runs out of food.", "conflict"),
        ("Referred to the food bank.", "hint_only"),
        ("Her husband cannot pay the bills.", "shared_household"),
        ("Copied forward from 3/2/2019: homeless.", "copied_text"),
        ("Are you homeless? Ask my lawyer.", "unread_answer"),
        ("Her diet is whatever the pantry has.", "unread_need"),
        ("She disavows homelessness.", "unknown_word"),
        ("She was evicted in May. Now she paints.", "assumed_current"),
        ("Her brother is unemployed. He is homeless.", "assumed_other"),
    ],
)
def test_flags(note, flags):
    assert read_social(note).review_flags == tuple(flags.split())


def test_evidence_holds_the_answer_and_points_into_the_note_as_given():
    note = "<p>Seen today.</p><p>The food we bought just didn't last.</p><p>Often true</p>"
    found = read_social(note)
    entry = found.trace[0]
    assert (found.food, entry.rule) == ("present", "social.value.item_true")
    assert entry.text == note[entry.start : entry.end] == "The food we bought just didn't last.</p><p>Often true"
    assert "bought" not in repr(found) + repr(found.mentions) + repr(found.trace)


@pytest.mark.parametrize(
    ("note", "code"),
    [("her son " * 101, "sentence_too_long"), ("No rent or food. " * 2501, "too_many_mentions"), (None, "no_text")],
    ids=["sentence", "note", "none"],
)
def test_a_note_past_a_limit_is_refused(note, code):
    with pytest.raises(NoteError) as raised:
        read_social(note)
    assert raised.value.code == code


def test_a_site_denial_serves_smoking_and_social_risks_alike(tmp_path):
    ours = site(
        tmp_path, "modifiers:\n- {id: our.no, description: Ours., means: negated, phrases: [nixes], examples: [x]}"
    )
    assert read_social("Nixes loneliness.", extractor=ours).isolation == "absent"
    assert ours.extract("Nixes smoking.").smoking_status != "current"


def test_markers_of_a_setting_do_not_hide_those_of_a_need():
    assert read_social("Unable to pay for food.").food == "present"
    assert read_social("No concerns about food.").food == "absent"
