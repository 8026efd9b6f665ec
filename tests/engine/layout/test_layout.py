"""Forms, tables, wraps and markup."""

import pytest

from tests.reading import cases, gist, read

FORMS = r"""
Smoking status: Former\nPacks/day: 1.5\nYears: 20\nQuit date: 3/4/2015 => former 30 quit 2015-03-04
Smoking status: Former Packs/day: 1.5 Years: 20 Smokeless tobacco: Never => former 30
Smoking status: Former\n\nPacks/day: 1.5\n\nYears: 20\n\nQuit date: 2015 => former 30 quit 2015
Smoking status: Never\nSmokeless tobacco: Former\nQuit date: 2011 => never
Smoking status: Current\nPacks/day: Not on file\nQuit date: N/A\nPack-years: 12 => current 12
Smoking status:\nFormer smoker => former
Smoker: [ ] Current [x] Former [ ] Never => former
Smoker: Current ☒ Former ☐ Never ☐ => current
Ever smoked? No\nIf yes, packs per day ____ year quit ____ => never
Former smoker: No\nCurrent smoker: Yes => current
Q: Do you smoke?\nA: Not anymore.\nQ: When did you quit?\nA: 4 years ago => former quit 2020
| Product | Never | Former |\n|---|---|---|\n| Cigarettes | X | |\n| Chew | | X | => never
Who | Status | Pack-years\nWife | Current smoker | 40\nPatient | Former smoker | 12 => former 12
VA-TOBACCO USE SOME DAYS CIGARETTES\nLCS PACKS/DAY 0.5\nLCS YEARS SMOKED 30 => current 15
Tobacco: Former smoker, quit more than 30 days ago => former
"""

WRAPS = r"""
He has a 30 pack\nyear history and quit in\n2012. => former 30 quit 2012
She denies alcohol, drugs or\ntobacco. => unknown
no etoh\nsmokes 1 ppd\nno drugs => current
he smoked a pack a day for ten years comma quit in 2001 period new paragraph lungs clear => former 10 quit 2001
"""

SOURCES = r"""
Copied forward from 4/9/2018:\nFormer smoker, quit 3 years ago\n\nKnee pain. => former quit 2015
Social history (as of 1/5/2020): current smoker.\n\nHe quit smoking in 2022. => former quit 2022
Social history (as of 5/31/2024): current smoker. => current
Social history (as of 1/5/2020): current smoker. => unknown
The old chart says ex-smoker, but today he smokes 1 ppd. => current
FAMILY HISTORY: Lung cancer; smoked 2 ppd.\nTOBACCO: Never. => never
"""


@pytest.mark.parametrize(("text", "answer"), cases(FORMS))
def test_forms(text, answer):
    assert gist(text) == answer


@pytest.mark.parametrize(("text", "answer"), cases(WRAPS))
def test_wraps(text, answer):
    assert gist(text) == answer


@pytest.mark.parametrize(("text", "answer"), cases(SOURCES))
def test_sources(text, answer):
    assert gist(text) == answer


@pytest.mark.parametrize(
    ("note", "evidence"),
    [
        ("<p>She <b>quit smo</b>king in&nbsp;2015.</p><script>smokes</script>", "quit smo</b>king in&nbsp;2015"),
        (r"{\rtf1{\fonttbl{\f0 Smokes;}}She {\b quit} smoking in\~2015.\par}", r"quit} smoking in\~2015"),
        ("She quit smo\u200bking\u00a0in 2015.", "quit smo\u200bking\u00a0in 2015"),
        ("İİ—\r\nShe quit smoking in 2015.\ud800", "quit smoking in 2015"),
    ],
)
def test_markup_reads_like_plain_text_and_evidence_points_into_the_note_as_given(note, evidence):
    history = read(note)
    assert (history.smoking_status, history.quit_date, history.quit_date_evidence) == ("former", "2015", evidence)


def test_a_less_than_sign_is_not_markup():
    assert gist("<p>Ex-smoker, <10 pack-years, BP >140.</p>") == "former 0-10"
