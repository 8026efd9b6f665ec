"""Each field of a chest report's record."""

import pytest

import smokeext
from tests.findings.reading import READER, advice, nodule, record

LEGEND = "Category 1: negative, LDCT in 12 months\nCategory 3: LDCT in 6 months\nCategory 4A: PET/CT for 8 mm or more"


@pytest.mark.parametrize(
    ("text", "exam", "day"),
    [
        ("CT LUNG SCREENING 3/4/24", "ldct_screening", "2024-03-04"),
        ("Low-dose chest CT, 2 May 2024. Not for screening.", "chest_ct", "2024-05-02"),
        ("CT chest\nIndication: screening LDCT of 1/2/24 was abnormal.\nPerformed: 3/4/24", "chest_ct", "2024-03-04"),
        ("Ordered: 2/1/24\nCT chest and abdomen\nComparison: 3/4/23\nSigned 3/5/24", "chest_ct", None),
        ("Chest radiograph 24/01/2024, compared with the CT of 1/2/23.", "other", "2024-01-24"),
        ("PET/CT with low-dose CT, 2024-03-04", "other", "2024-03-04"),
        ("CT abdomen 3/4/24\nLung bases: clear.", "other", "2024-03-04"),
        ("Addendum 3/9/24: no change.\n\nScreening CT 3/4/24", "ldct_screening", "2024-03-04"),
        ("CT chest 3/4/2031", "chest_ct", None),
        ("Knee pain since 3/4/24.", None, None),
    ],
)
def test_the_exam_and_its_day(text, exam, day):
    assert (record(text).exam, record(text).exam_date) == (exam, day)


@pytest.mark.parametrize(
    ("text", "category", "has_s"),
    [
        ("Lung-RADS v2022 category 4a.", "4A", False),
        ("LUNGRADS: 2-S", "2", True),
        ("Lung-RADS 2 - 12 month follow-up.", "2", False),
        ("Lung-RADS category:\n4X\nModifier: S", "4X", True),
        ("Lung-RADS 1. S modifier: none.", "1", False),
        ("Lung-RADS 4.", None, False),
        ("BI-RADS category 2.", None, False),
        ("Comparison: 1/2/23, Lung-RADS 3S.\nFindings: no nodule.", None, False),
        ("Previously Lung-RADS 3, now Lung-RADS 2.", "2", False),
        ("Nodule 1: 9 mm, Lung-RADS 4A.\nNodule 2: 3 mm, Lung-RADS 2.", "4A", False),
        ("Nodule 1: 9 mm, Lung-RADS 4A.\nOverall Lung-RADS 4X.", "4X", False),
        (f"Impression: Lung-RADS 2.\n\n{LEGEND}", "2", False),
        (f"Lung-RADS key\n{LEGEND}", None, False),
        ("Impression: Lung-RADS 3S.\n\nAddendum: revised to Lung-RADS 2.", "2", True),
    ],
)
def test_the_category(text, category, has_s):
    assert (record(text).lung_rads, record(text).lung_rads_s) == (category, has_s)


@pytest.mark.parametrize(
    ("text", "gist"),
    [
        ("The lungs are clear.", "not_mentioned"),
        ("No suspicious nodules.", "absent"),
        ("Nodules: 0", "absent"),
        ("There was a 7 mm nodule. It has since resolved.", "absent"),
        ("Nodule with smooth margins measuring 8 mm.", "present 8"),
        ("Nodule of 20 mm. Its solid component has grown from 3 mm to 8 mm.", "present 20 part_solid"),
        ("No new or suspicious nodule is seen.", "absent"),
        ("The 6 mm RUL nodule that was new last year has resolved.", "absent"),
        ("New 6 mm nodule, not seen on the prior study.", "present 6"),
        ("Possible 5 mm nodule in the lingula.", "uncertain 5 LUL"),
        ("Probably benign 4 mm nodule.", "present 4"),
        ("No growth of the 7 mm solid nodule in the middle lobe.", "present 7 RML solid"),
        ("Solid nodule at the left apex, 1.2 x 1.7 cm.", "present 17 solid"),
        ("Noncalcified RLL nodule, 8 x 6 mm (mean 7 mm), previously 9 x 9 mm (mean 9 mm).", "present 7 RLL"),
        ("The nodule has shrunk from 12 mm to 9 mm.", "present 9"),
        ("Ground-glass nodule of 14 mm with a 5 mm solid component.", "present 14 part_solid"),
        ("Scattered nodules of 2-4 mm.", "present 4"),
        ("Nodules less than 4 mm.", "present"),
        ("Nodule 2 cm from the pleura, volume 90 mm3.", "present"),
        ("Nodules of 4 and 7 mm in the RUL and LLL respectively.", "present 7 LLL"),
        ("Solid nodules: 3 mm left upper lobe, 8 mm right lower lobe.", "present 8 RLL solid"),
        ("Right lung: there is a nodule in the upper lobe. It is calcified and 5 mm.", "present 5 RUL calcified"),
        (
            "Nodule 1\nLobe: LUL\nType: nonsolid\nSize: 9 mm\nNodule 2\nLobe: RUL\nSize: 3 mm",
            "present 9 LUL ground_glass",
        ),
        ("Lobe | Type | Prior | Current\nRUL | Solid | 9 mm | 4 mm\nLLL | Solid | 5 mm | 6 mm", "present 6 LLL solid"),
        ("Granuloma in the RUL. Nodule in the LLL.", "present"),
        ("22 mm adrenal nodule. 4 mm nodule abutting the pleura, seen on abdominal CT.", "present 4"),
        ("Thyroid: enlarged. There is a 9 mm nodule.", "not_mentioned"),
        ("History: 9 mm nodule.\n\nNo effusion.", "not_mentioned"),
        ("Impression: no nodule.\n\nGuidelines: solid nodules of 8 mm or more need PET/CT.", "absent"),
        ("Solid 16 mm RUL nodule.\n\nAddendum: the size should read 6 mm.", "present 6 RUL solid"),
        ("Solid 16 mm RUL nodule.\n\nAddendum: there is also a 3 mm LLL nodule.", "present 16 RUL solid"),
    ],
)
def test_the_largest_nodule(text, gist):
    assert nodule(text) == gist


@pytest.mark.parametrize(
    ("text", "gist"),
    [
        ("Continue annual screening.", "ldct 12-12"),
        ("Recommend chest CT in 6-8 weeks, and again in a year.", "ct 1.5-2"),
        ("Recommend CT at 3, 9 and 24 months.", "ct 3-3"),
        ("Diagnostic CT within 1 month is advised.", "ct -1"),
        ("PET/CT could be considered. Recommend a 3-month LDCT.", "ldct 3-3"),
        ("Consider biopsy or PET/CT.", "biopsy"),
        ("If it grows, biopsy is advised. Refer to pulmonology.", "referral"),
        ("Biopsy is not advised.", ""),
        ("PET/CT is recommended instead of CT in 3 months.", "pet_ct"),
        ("Instead of waiting 12 months, repeat the low-dose CT in 6 months.", "ldct 6-6"),
        ("No further follow-up is needed.", "none"),
        ("No short-term follow-up is needed; continue annual LDCT.", "ldct 12-12"),
        ("Renal mass. Biopsy is recommended. Urology referral is advised.", ""),
        ("Compared with the CT of 6 months ago.", ""),
        ("Recommend CT in 3 months.\n\nAddendum: no follow-up is needed.", "none"),
        (f"Impression: clear lungs.\n\n{LEGEND}", ""),
    ],
)
def test_the_advice(text, gist):
    assert advice(f"CT chest\n\n{text}") == gist


@pytest.mark.parametrize(
    ("text", "flag", "words"),
    [
        ("Screening CT. Lung-RADS 4.", "bare_category", "Lung-RADS 4"),
        ("Screening CT.\nLung-RADS 2.\nLung-RADS 3.", "two_categories", "Lung-RADS 2"),
        ("CT chest. Nodule in the olecranon.", "unknown_place", "Nodule"),
        ("CT chest\n1  RUL  solid  26\n", "unread_size", "1  RUL  solid  26"),
    ],
)
def test_a_flag_points_at_its_words(text, flag, words):
    found = record(text)
    assert found.review_flags == (flag,)
    assert [entry.text for entry in found.trace if entry.role == "flagged"] == [words]


def test_evidence_and_derivation_point_into_the_report_as_given():
    text = "<p>CT chest</p><p><del>9 mm</del> <b>1.1&nbsp;cm</b> solid nodule.</p>"
    found = record(text)
    assert found.largest_nodule_mm == 11
    assert all(text[entry.start : entry.end] == entry.text for entry in found.trace)
    assert "finding.value.size" in repr(found.deciding("nodule").derivation)
    assert "solid nodule" not in repr(found) + repr(found.trace)


def test_a_site_adds_an_organ_and_is_named(tmp_path):
    rule = "id: site.elbow, description: X, means: body_part, phrases: [olecranon], examples: [Olecranon nodule.]"
    (tmp_path / "site.yaml").write_text(f"format: 1\nterms:\n- {{{rule}}}\n")
    text = "CT chest. Olecranon nodule."
    assert smokeext.read_report(text).record.nodule == "present"
    own = smokeext.read_report(text, extractor=smokeext.Extractor(rules=tmp_path))
    assert own.record.nodule == "not_mentioned"
    assert "site.elbow" in own.explain()


@pytest.mark.parametrize(
    ("text", "is_report"),
    [
        ("CT lung screening 3/4/24\nNo lung nodule. Mild emphysema.\nLung-RADS 1.", True),
        ("EXAM: Chest radiograph\nFINDINGS: clear lungs.\nIMPRESSION: normal.", True),
        ("LDCT 3/2023 was Lung-RADS 2. Smokes 1 ppd. No cough.", False),
        ("LDCT counseling visit\nNo lung disease. No nodule is known.", False),
        ("Cough for a week. CT shows a lung nodule and an effusion.\nSocial history: smoker.", False),
    ],
)
def test_a_report_is_told_from_a_note_about_one(text, is_report):
    assert READER.is_report(text) == is_report
