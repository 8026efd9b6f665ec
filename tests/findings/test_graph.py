"""Entities and relations."""

import pytest

from tests.findings.reading import entities, relations


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (
            "No large pleural effusion, edema, or pneumothorax is seen.",
            "large- [pleural]+ effusion- edema- pneumothorax-",
        ),
        ("No effusion, possible pneumonia.", "effusion- pneumonia?"),
        ("The lungs are clear of focal infiltrate.", "[lungs]+ clear+ focal- infiltrate-"),
        ("No calcification in the nodule.", "calcification- nodule+"),
        ("The effusion has partially resolved.", "effusion+"),
        ("The left kidney has been removed.", "[left]- [kidney]-"),
        ("Hilar lymph node, 9 x 12 mm.", "[Hilar]+ [lymph node]+ [9 x 12 mm]+"),
        ("Thin-walled ground glass focus.", "Thin-walled+ ground glass+ focus+"),
        ("Indication: cough\nFindings: scar.\nRecommend chest CT.", "scar+"),
    ],
)
def test_entities(text, found):
    assert entities(text) == found


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Heart and mediastinum are stable.", {"stable located_at Heart", "stable located_at mediastinum"}),
        ("Hilar or axillary adenopathy.", {"adenopathy located_at Hilar", "adenopathy located_at axillary"}),
        ("Mildly enlarged heart.", {"Mildly modify enlarged", "enlarged located_at heart"}),
        ("Scar at the base of the lung.", {"base modify lung", "Scar located_at lung"}),
        ("The liver contains a cyst.", {"cyst located_at liver"}),
        ("Catheter tip in the SVC.", {"tip modify Catheter", "tip located_at SVC"}),
        ("Opacity, scar versus tumor.", {"Opacity suggestive_of scar", "Opacity suggestive_of tumor"}),
        ("There is a nodule. It is solid.", {"solid modify nodule"}),
        ("There is a nodule. Mild emphysema.", {"Mild modify emphysema"}),
    ],
)
def test_relations(text, found):
    assert relations(text) == found
