"""Runs the examples in the README and the docs, and follows their links.

A page's `python` and `sh` blocks run in order, in one folder that holds a copy of examples/, and its Python blocks
share their variables. `<!-- not run -->` on the line before a block leaves it out.
"""

import re
import subprocess
from collections import Counter
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from tests.user_folder import ROOT, enter_user_folder

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
NOT_RUN = "<!-- not run -->"
# Any other label is refused, so that an example marked `bash` or `py` cannot go unrun.
SHOWN_ONLY = {"", "text", "yaml", "json", "csv", "sql"}


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text(encoding="utf-8"))


def examples(page):
    """The language, first line number and code of each block that is to run."""
    lines = ["", *page.read_text(encoding="utf-8").splitlines()]
    return [
        (token.info, token.map[0] + 2, token.content)
        for token in tokens(page)
        if token.type == "fence" and token.info not in SHOWN_ONLY and lines[token.map[0]].strip() != NOT_RUN
    ]


def run_examples(page):
    variables = {"__name__": "__main__"}
    for language, line, code in examples(page):
        if language == "python":
            # The blank lines make a traceback point into the page.
            exec(compile("\n" * (line - 1) + code, str(page), "exec"), variables)
            continue
        assert language == "sh", f"{page.name}:{line}: label the block python, sh, or one of {sorted(SHOWN_ONLY)}"
        assert not re.search(r"^\s*(make|git|(\S+ -m )?pip) ", code, re.MULTILINE), (
            f"{page.name}:{line}: a test installs nothing; put {NOT_RUN} before this block"
        )
        done = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", code], stdin=subprocess.DEVNULL, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{page.name}:{line}: exit code {done.returncode}\n{done.stderr}"


def anchors(page):
    """The ids that GitHub gives to the headings."""
    seen = Counter()
    for opening, heading in pairwise(tokens(page)):
        if opening.type == "heading_open":
            words = "".join(child.content for child in heading.children)
            anchor = re.sub(r"[^\w\- ]", "", words.lower()).replace(" ", "-")
            yield f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1


def broken_links(page):
    inline = [child for token in tokens(page) for child in token.children or ()]
    for link in filter(None, (child.attrGet("href") or child.attrGet("src") for child in inline)):
        url = urlsplit(link)
        target = page.parent / unquote(url.path) if url.path else page
        if url.scheme:
            continue
        if not target.exists() or (url.fragment and target.suffix == ".md" and url.fragment not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    enter_user_folder(tmp_path, monkeypatch)
    run_examples(page)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_broken_page_is_caught(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A `b`, c\n[1](#a-b-c) [2](#gone) [3](page.md#a-b-c) ![4](gone.png)\n\n"
        f"{NOT_RUN}\n```sh\nexit 5\n```\n```sh\n(exit 7) | cat\ntrue\n```\n"
    )
    assert list(broken_links(page)) == ["#gone", "gone.png"]
    with pytest.raises(AssertionError, match=r"page\.md:9: exit code 7"):
        run_examples(page)
