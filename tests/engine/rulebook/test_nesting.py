"""A site's file that is nested without end gets one short line."""

import pytest

import smokeext

DEEP = 100_000
RULE = "format: 1\nterms:\n- {{id: site.x, description: X, means: cigarette, examples: [x], phrases: ['{}']}}\n"


@pytest.mark.parametrize(
    "source",
    [
        RULE.format("(" * DEEP + "x" + ")" * DEEP),
        RULE.format("[x " * DEEP),
        "format: 1\nterms: " + "[" * DEEP + "]" * DEEP,
        "format: 1\nterms: " + "{a: " * DEEP,
        "format: 1\nterms:\n" + "- " * DEEP,
        "format: 1\n" + "".join(" " * depth + "a:\n" for depth in range(2_000)),
    ],
    ids=["choices", "options", "lists", "mappings", "block lists", "block mappings"],
)
def test_deep_nesting_is_refused_in_one_line(tmp_path, source):
    (tmp_path / "site.yaml").write_text(source)
    with pytest.raises(smokeext.RuleError, match=r"site\.yaml:\d+: [^\n]{0,150} nest[^\n]{0,30}$"):
        smokeext.Extractor(rules=tmp_path)
