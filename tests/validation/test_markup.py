import html
import re
import shutil
import subprocess

from markdown_it import MarkdownIt

from smokeext.validation.markup import Exhibit, Line, latex, markdown
from tests.postgres import skip_unless_ci

NAMES = ["[a](b) *c* `d`", "R&D 50% #1 $x$", "a_b _c_ {d}", r"a|b\c ~^", '<b>"é" --x &lt;', "*two\nlines", "age <50 ≥2"]


def exhibit(rows=1):
    cells = [["9"], *[["-1.0", "(-2.0 to +0.1)", "p<0.001"]] * len(NAMES)]
    return Exhibit(
        NAMES[1], ["", "n", *NAMES], [Line(NAMES[2]), *(Line(name, cells) for name in NAMES * rows)], NAMES[4]
    )


def test_names_stay_text_in_markdown():
    page = MarkdownIt("commonmark").enable("table").render(markdown([exhibit()]))
    plain = [" ".join(name.split()) for name in NAMES]
    assert [html.unescape(name) for name in re.findall(r"<th\b[^>]*>(.*)</th>", page)] == ["", "n", *plain]
    assert [html.unescape(name) for name in re.findall(r"<td>([^<]*)</td>", page)] == plain
    assert set(re.findall(r"<(\w+)", page)) == {"p", "strong", "table", "thead", "tbody", "tr", "th", "td"}


def test_a_large_table_is_continued_and_loses_no_cell():
    text = latex([exhibit(rows=3)])
    assert (text.count(r"\begin{table}"), text.count("(continued)"), text.count(r"\textbf{a\_b")) == (4, 3, 4)
    assert text.count("$-$1.0") == 3 * len(NAMES) ** 2
    assert r"R\&D 50\% \#1 \$x\$" in text


def test_the_latex_compiles_with_no_package_and_fits_the_page(tmp_path):
    if not shutil.which("pdflatex"):
        skip_unless_ci("LaTeX is not installed")
    paper = rf"\documentclass{{article}}\begin{{document}}{latex([exhibit(rows=3)])}\end{{document}}"
    (tmp_path / "paper.tex").write_text(paper, encoding="utf-8")
    command = ["pdflatex", "-interaction=nonstopmode", "-no-shell-escape", "paper.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout
    assert not re.search("Overfull|Float too large", done.stdout)
