"""HTML and RTF: what a reader of the rendered note would see, and nothing else."""

import pytest

from smokeext.engine.layout.view import View
from tests.reading import gist, read


def rtf(body):
    return rf"{{\rtf1\ansi {body}}}"


def shown(note):
    return " ".join(View(note).text.split())


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (r"a\uc0\u160 45", "a 45"),
        (r"a\u160?45 \u8805\'3d9", "a 45 ≥9"),
        (r"\uc2\u8805 >=45", "≥45"),
        (r"{\uc0\u8805 4}5 \u8805?6", "≥45 ≥6"),
        (r"\uc0{\u8805 a}", "≥a"),
        (r"\uc2{\u8805?}45", "≥45"),
        ("\\u8805\r\n?45", "≥45"),
        (r"a\u160 45", "a 45"),
        (r"m\u178 2 a", "m² a"),
        (r"\u-3913?a", "•a"),
        (r"\'bd a", "½ a"),
        (r"\ansicpg1251\'e4\'e0", "да"),
        (r"\ansicpg65001\'c2\'bd", "½"),
        (r"\ansicpg932\'81\'86", "≧"),
        (r"\mac\'b3", "≥"),
        (r"\ansicpg99999\'bd", "½"),
        (r"{\fonttbl{\f0\fcharset0 A;}{\f1\fcharset204 B;}}{\f1\'e4}\f0\'bd", "д½"),
        (r"a {\pict\bin5 }}{\\}b", "a b"),
        (r"a \bin3 xyzb", "a b"),
        (r"a \bin999 b", "a"),
        (r"a {\strike b {\b c} d} e", "a e"),
        (r"a \strike b \strike0 c \striked1 d \striked0 e", "a c e"),
        (r"a {\strike b {\strike0 c} d} e", "a c e"),
        (r"a \v b \strike c \v0 d \plain e", "a e"),
        (r"a {\deleted\revauth1 b\'bd\u160?\par c}{\revised d}", "a d"),
        (r"{\stylesheet{\s1\strike Gone;}}a {\*\annotation {\plain b}}c", "a c"),
        (r"{\field{\fldinst HYPERLINK x}{\fldrslt a}}", "a"),
        ("a\\par_x000D_\nb_c", "a b_c"),
    ],
)
def test_rtf_shows(body, text):
    assert shown(rtf(body)) == text


@pytest.mark.parametrize(
    ("note", "text"),
    [
        ("a <del>b</del><ins>c</ins> <s>d</s> <STRIKE>e</STRIKE>", "a c"),
        ("a <del>b <del>c</del> d <b>e</b></del> f", "a f"),
        ('<span style="color:red; TEXT-DECORATION: underline line-through">a <span>b</span> c</span> d', "d"),
        ("<div style='display: none'><div>a</div>b<br></div>c", "c"),
        ('<p hidden>a</p><p style="visibility:hidden">b</p><p style="text-decoration:none">c</p>', "c"),
        ("<style>/* x */ span.old, #b {text-decoration: line-through}</style><span class='x old'>a</span>c", "c"),
        ("<style>@media print {.a {display:none}} #b {display:none}</style><p class=a>a</p><p id=b>b</p>", "a"),
        ('<p style="display:none">a<p>b', "b"),
        ("<ul><li hidden>a<ul><li>b</ul><li>c</ul>", "c"),
        ("<p><s>a</p><p>b</s>c</p>", "c"),
        ("<table><tr><td><s>a</td><td>b</td></tr></table>", "| b |"),
        ('<p><img hidden src="x"><span hidden/>a</p>', "a"),
        ('<p title="x > y">a</p>', "a"),
        ('<font face="Arial>a</font> <b class="x">b</b>', "a b"),
        ("<p>a <half b</p><p><10 c, d >140 <e@f.org></p>", "a <half b <10 c, d >140 <e@f.org>"),
        ("<p>H&P &amp; &#189; &lt;b&gt; &#; a</p>", "h&p & ½ <b> &#; a"),
        ("<!DOCTYPE html><p><![if x]>a<![endif]><![ y> <!-- <p>b</p> -->c<!-- d", "a c"),
        ("<p>a</p><script>if (b<c) d('</p>')</script>e<style>f", "a e"),
        ("<S> a </S>", "<s> a </s>"),
    ],
)
def test_html_shows(note, text):
    assert shown(note) == text


@pytest.mark.parametrize(
    ("note", "answer"),
    [
        (rtf(r"Former smoker,\uc0\u160 45 pack-years."), "former 45"),
        (rtf(r"{\strike Current smoker.} Never smoker."), "never"),
        (rtf(r"Former smoker, {\deleted 4}{\revised 2}0 pack-years."), "former 20"),
        (rtf(r"Family history:\par {\strike None}\par Smokes 2 ppd."), "unknown"),
        (rtf(r"Alcohol: no{\strike ne\par}Smokes 1 ppd."), "current"),
        ("<p>He <s>never</s> smokes.</p>", "current"),
        ("Family history:<br><del>None</del><br>Smokes 2 ppd.", "unknown"),
        ("<p>He has never  smoked</p>", "never"),
        (
            r"<table>\n<tr>\n<td>Current smoker</td>\n<td>No</td>\n</tr></table>Quit smoking in 2001.",
            "former quit 2001",
        ),
    ],
)
def test_answers(note, answer):
    assert gist(note) == answer


@pytest.mark.parametrize(
    "note",
    [
        "<p>\r\n<del>Smokes &amp; drinks.</del>\r\n\u2028She quit smoking in 2015.</p>",
        rtf(r"{\deleted Smokes.\par}\uc0\u160 She quit smoking in 2015."),
    ],
)
def test_evidence_after_removed_text_points_into_the_note_as_given(note):
    assert read(note).quit_date_evidence == "quit smoking in 2015"


@pytest.mark.parametrize(
    "note",
    [
        "<span>" * 20_000 + "Never smoker.",
        "<p>" + "<a b " * 20_000 + "</p>Never smoker.",
        rtf("{" * 20_000 + "Never smoker."),
    ],
    ids=["deep HTML", "open tags", "deep RTF"],
)
def test_markup_that_never_closes_is_read(note):
    assert gist(note) == "never"
