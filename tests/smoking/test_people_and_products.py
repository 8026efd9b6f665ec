"""Whose use of what."""

import pytest

from tests.reading import cases, gist, read

PEOPLE = r"""
Lives with her husband, smokes 1 ppd. => current
Lives with her husband, who smokes 1 ppd. => unknown
Wife reports that he smokes 1 ppd. => current
Father: lung cancer. Smoked 45 years. Quit in 1996. => unknown
62F. Her son moved in. He smokes 1 ppd. => unknown
Wife smokes. Never smoker. => never
Screening is for adults with 20 pack-years who still smoke. => unknown
"""

PRODUCTS = r"""
Denies alcohol, smokes 1 ppd. => current
Smokes two Cuban cigars a week. => unknown
Current smoker.\nTypes: Cigars => unknown
Former smoker, quit drinking in 2015. => former
Former smoker, drinks socially, quit 2015. => former quit 2015
Smoked for years. Stopped lisinopril in 2019. => unknown
# Ex-smoker\n- Quit 2023. => former quit 2023
Smokes 1 ppd. Has a cough that won't quit. => current
"""


@pytest.mark.parametrize(("text", "answer"), cases(PEOPLE))
def test_people(text, answer):
    assert gist(text) == answer


@pytest.mark.parametrize(("text", "answer"), cases(PRODUCTS))
def test_products(text, answer):
    assert gist(text) == answer


def test_mentions_carry_their_attributes_and_links():
    note = "Her husband smokes 2 ppd. She denies vaping. She quit cigarettes in 2010."
    found = {
        mention.text: (
            mention.product,
            mention.experiencer,
            mention.certainty,
            mention.temporality,
            *(note[link.start : link.end] for link in mention.links),
        )
        for mention in read(note).mentions
    }
    assert found["smokes"] == ("cigarette", "other", "affirmed", "current", "2 ppd")
    assert found["vaping"] == ("vape", "patient", "negated", "current")
    assert found["quit"] == ("cigarette", "patient", "affirmed", "historical", "2010")
