import base64
import gzip
import zlib
from datetime import date

import pytest

from smokeext import InputError
from tests.tables.documents import (
    CURRENT,
    FORMER,
    MRN_ROOT,
    NEVER,
    SSN_ROOT,
    UNKNOWN,
    cda,
    history_of,
    observation,
    read,
    section,
    status,
    use,
)

SMOKES = section("Smokes daily.")
PACK_YEARS = observation("401201003", 'value="30"', "")


@pytest.fixture
def note_of(tmp_path):
    def note_of(xml, **options):
        (tmp_path / "n.xml").write_bytes(xml.encode() if isinstance(xml, str) else xml)
        (note,), note_of.warnings = read(tmp_path / "n.xml", **options)
        return note

    return note_of


def table(*rows):
    head, *body = (row.split("|") for row in rows)
    cells = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in body)
    return (
        f"<table><thead><tr>{''.join(f'<th>{cell}</th>' for cell in head)}</tr></thead><tbody>{cells}</tbody></table>"
    )


def item(*parts, between="\n\t"):
    contents = between.join(f"<content>{part}</content>" for part in parts)
    return f"<list><caption>Smoking Status</caption><item>{contents}</item></list>"


def answers(note):
    history = history_of(note)
    return history.smoking_status, history.pack_years, history.quit_date


def test_the_header_gives_the_ids_and_the_patient(note_of):
    note = note_of(cda(SMOKES, patient='<sdtc:deceasedInd value="true"/><sdtc:deceasedTime value="20240601"/>'))
    assert (note.note_id, note.patient_id, note.note_date) == ("9.9^d1", "007", date(2024, 5, 31))
    assert (note.age, note.sex, note.death_date, note_of.warnings) == (64, "F", "2024-06-01", "")


def test_the_ssn_is_the_patient_id_only_on_request(note_of):
    both = cda(SMOKES, ids=[(SSN_ROOT, "111223333"), (MRN_ROOT, "007"), ("1.2.4", "A1")])
    assert note_of(both).patient_id == "007"
    assert "several patient ids" in note_of.warnings
    assert [note_of(both, patient_id_root=root).patient_id for root in ("1.2.4", SSN_ROOT, "5")] == [
        "A1",
        "111223333",
        None,
    ]
    assert note_of(cda(SMOKES, ids=[(SSN_ROOT, "111223333")])).patient_id is None
    assert "--patient-id-root" in note_of.warnings


def test_one_number_from_two_issuers_is_two_patients(tmp_path):
    for name, root in (("a", "1.1"), ("b", "1.2")):
        (tmp_path / f"{name}.XML").write_text(cda(SMOKES, name=name, ids=[(root, "7")]))
    assert [note.patient_id for note in read(tmp_path)[0]] == ["urn:oid:1.1|7", "urn:oid:1.2|7"]


def test_a_document_about_two_patients_is_refused(note_of):
    note = note_of(cda(SMOKES, header="<recordTarget/>"))
    assert (note.error, note.patient_id) == ("bad_record", None)


def test_a_note_is_dated_by_its_visit_and_a_summary_by_its_smoking_entry(note_of):
    visit = (
        '<componentOf><encompassingEncounter><effectiveTime value="20240520"/></encompassingEncounter></componentOf>'
    )
    life = """<documentationOf><serviceEvent><effectiveTime><low value="19600101"/></effectiveTime>
        </serviceEvent></documentationOf>"""
    coded = section("", status(CURRENT, "20190314"))
    documents = [cda(coded, header=visit), cda(coded, code="34133-9"), cda(SMOKES, code="34133-9", header=life)]
    assert [str(note_of(xml).note_date) for xml in documents] == ["2024-05-20", "2019-03-14", "2024-05-31"]


def test_a_summary_keeps_a_quit_on_the_day_it_was_recorded(note_of):
    note = note_of(cda(section("", status(FORMER, "20190314"), use("1990", "20190314")), code="34133-9"))
    assert answers(note) == ("former", None, "2019-03-14")


def test_replaced_versions_are_left_out(tmp_path):
    replaces = """<relatedDocument typeCode="RPLC"><parentDocument><id root="9.9" extension="c"/>
        </parentDocument></relatedDocument>"""
    headers = {"a": replaces, "b": '<setId root="5"/><versionNumber value="10"/>', "c": ""}
    for name, header in (headers | {"d": '<setId root="5"/><versionNumber value="9"/>'}).items():
        (tmp_path / f"{name}.xml").write_text(cda(SMOKES, name=name, header=header))
    notes, warnings = read(tmp_path)
    assert [note.note_id for note in notes] == ["9.9^a", "9.9^b"]
    assert warnings == "documents that are superseded, and were left out: 2"


@pytest.mark.parametrize(
    ("narrative", "expected"),
    [
        (
            item("Former Smoker", "Started: 1990", "Stopped: May 2010", "Recorded May 31, 2024"),
            ("former", None, "2010-05"),
        ),
        (item("Former Smoker", "Stopped: 2010", between=""), ("former", None, "2010")),
        (item("Former Smoker", "Started:", "Stopped:", "Recorded May 31, 2024"), ("former", None, None)),
        (item("Former Smoker", "Stopped:", "May 2010"), ("former", None, "2010-05")),
        (item("Unknown if ever smoked", "Started: ", "Stopped:", "Recorded May 31, 2024"), ("unknown", None, None)),
        (item("Former", "Smoker"), ("former", None, None)),
        ("He is not a\n\t\t<content>current</content> <content>smoker</content>.", ("unknown", None, None)),
        ('<content revised="delete">Never smoked.</content> Smokes daily.', ("current", None, None)),
        ("Smoker. Pack-years: 30<sup>1</sup><footnote>2</footnote>", ("current", 30, None)),
        ("Smokes 1<sup>1</sup>/<sub>2</sub> ppd for 20 years.", ("current", 30, None)),
        (table("Item|Value|Date", "Smoking status|Current every day|May 31, 2024"), ("current", None, None)),
        (table("Item|Value", "Tobacco|Former smoker<br/>Pack-years: 30<br/>Quit: 2005"), ("former", 30, "2005")),
        (table("Relation|Problem", "Father|Smoker, 40 pack-years"), ("unknown", None, None)),
        (table("Tobacco Use|Packs/Day|Years Used|Date", "Former Smoker|1.5|30|Quit: 2011"), ("former", 45, "2011")),
        (
            table(
                "Tobacco Use|Packs/Day|Years Used|Date",
                "Smoking Tobacco: Every Day|1|30|",
                "Smokeless Tobacco: Former|||Quit: 2001",
            ),
            ("current", 30, None),
        ),
    ],
)
def test_the_narrative_is_written_so_that_it_is_read_rightly(note_of, narrative, expected):
    assert answers(note_of(cda(section(narrative)))) == expected


def test_cells_that_span_keep_their_columns(note_of):
    rows = '<tr><td rowspan="2">a</td><td colspan="2">b</td><td>c</td></tr><tr><td>d</td><td>e</td><td>f</td></tr>'
    assert note_of(cda(section(f"<table>{rows}</table>"))).text == "Social History:\na | b | | c\na | d | e | f"


@pytest.mark.parametrize(
    "narrative",
    [
        "<paragraph>Father</paragraph><paragraph>Tobacco: heavy smoker, 40 pack-years</paragraph>",
        table("Diagnosis|Age|Comment", "Tobacco use|40|1 ppd"),
        "<list><caption>Problems</caption><item>Current smoker</item></list>",
    ],
)
def test_the_family_history_is_not_the_patients(note_of, narrative):
    nested = f"<component>{section(narrative, status(CURRENT), title='Tobacco', code='')}</component>"
    family = section(narrative, nested, title="Relatives", code="10157-6")
    assert answers(note_of(cda(family))) == ("unknown", None, None)
    assert answers(note_of(cda(family, section("Never smoked.", title="Concerns", code="")))) == ("never", 0, None)


@pytest.mark.parametrize(
    ("narrative", "entries", "expected"),
    [
        ("", [status(CURRENT)], ("current", None, None)),
        ("", [status(NEVER)], ("never", 0, None)),
        ("", [status("77176002"), use("1990", "2000")], ("unknown", None, None)),
        ("", [status(FORMER), use("1990", "20100304"), PACK_YEARS], ("former", 30, "2010-03-04")),
        ("", [status(FORMER), use("2005", "2010"), use("1990", "2000")], ("former", None, "2010")),
        ("", [status(FORMER), use("1990", "2000"), use("2005")], ("former", None, None)),
        ("", [status(FORMER), use("1990", "2000"), use("1990", "2015", "81703003")], ("former", None, "2000")),
        ("", [status(CURRENT), use("1990", "2000")], ("current", None, None)),
        ("", [use("1990")], ("current", None, None)),
        ("", [status(FORMER), status(CURRENT, "2005")], ("former", None, None)),
        ("", [status(UNKNOWN), status(FORMER, "2005")], ("former", None, None)),
        ("", [status(NEVER), status(CURRENT, "2005")], ("unknown", None, None)),
        ("Knee pain.", [status(CURRENT, attributes='negationInd="true"')], ("unknown", None, None)),
        ("Knee pain.", [status(CURRENT, inside='<statusCode code="nullified"/>')], ("unknown", None, None)),
        (item("Former smoker", "May 31, 2024"), [status(FORMER)], ("former", None, None)),
        ("Former smoker (recorded 5/31/2024 10:32am)", [status(FORMER)], ("former", None, None)),
        ("Former smoker. Quit date:<br/>5/31/2023", [status(FORMER, "20230531")], ("former", None, "2023-05-31")),
        (
            table("Smoking Status|Date Recorded", "Former smoker|05/31/2023"),
            [status(FORMER, "20230531"), use("1980", "2000")],
            ("former", None, "2000"),
        ),
        ("Smokes daily.", [status(UNKNOWN)], ("current", None, None)),
        ("Smokes daily.", [status(NEVER)], ("unknown", None, None)),
        ("Smoked 1 ppd for 20 years, quit 2010.", [status(FORMER), use("1990", "2010")], ("former", 20, "2010")),
        ("Smoked 1 ppd from 1990 to 2010.", [status(FORMER), use("1990", "2010")], ("former", 20, "2010")),
        ("Smokes 1 ppd since 1990.", [status(CURRENT), use("1990", "2000"), use("2000")], ("current", 34, None)),
        (
            "Smoked 1 ppd for 15 years.",
            [status(FORMER), use("1990", "2000"), use("2005", "2010")],
            ("former", 15, "2010"),
        ),
        ("Former smoker, 30 pack-years.", [status(FORMER), PACK_YEARS], ("former", 30, None)),
        (
            table(
                "Item|Value|Date", "Smoking status|Current every day smoker|2005", "Smoking status|Former smoker|2024"
            ),
            [status(CURRENT, "20050304"), status(FORMER)],
            ("former", None, None),
        ),
        (
            '<list><item ID="old">Ex-smoker</item><item>Smokes daily</item></list>',
            [status(FORMER, "2005", inside='<text><reference value="#old"/></text>'), status(CURRENT)],
            ("current", None, None),
        ),
    ],
)
def test_coded_entries_are_weighed_with_the_narrative(note_of, narrative, entries, expected):
    assert answers(note_of(cda(section(narrative, *entries)))) == expected


def test_a_section_alone_is_a_note_dated_by_its_entry(note_of):
    note = note_of(section("", status(FORMER, "201406061032-0500"), use("1994", "201103")))
    assert (note.note_date, answers(note)) == (date(2014, 6, 6), ("former", None, "2011-03"))


def unstructured(attributes, content):
    return cda(body=f"<nonXMLBody><text {attributes}>{content}</text></nonXMLBody>")


def test_an_unstructured_body_is_read_if_it_is_text(note_of):
    plain, packed = (base64.encodebytes(data).decode() for data in (b"Smokes.", zlib.compress(b"Smokes.")[2:-4]))
    bodies = [
        ('mediaType="text/plain"', "Smokes."),
        ('mediaType="text/plain" representation="B64"', plain),
        ('representation="B64" compression="DF"', packed),
        ('representation="B64" compression="DF"', plain),
        ('mediaType="application/pdf" representation="B64"', plain),
        ("", '<reference value="note.txt"/>'),
    ]
    notes = [note_of(unstructured(*body)) for body in bodies]
    assert [note.error or note.text for note in notes] == ["Smokes."] * 3 + ["bad_attachment"] * 3


def test_an_attached_note_is_read_where_there_is_no_narrative(note_of):
    def attached(kind):
        template = '<templateId root="2.16.840.1.113883.10.20.22.4.202"/>'
        return f'<entry><act>{template}<text mediaType="{kind}" representation="B64">U21va2VzLg==</text></act></entry>'

    note = note_of(cda(section("", attached("text/plain"), attached("application/pdf"), title="Notes")))
    assert note.text == "Notes:\nSmokes."
    assert "attached note" in note_of.warnings


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "windows-1252"])
def test_the_declaration_decides_the_encoding(note_of, encoding):
    xml = cda(section("½ ppd")).replace("?>", f' encoding="{encoding.removesuffix("-sig")}"?>', 1)
    assert note_of(gzip.compress(xml.encode(encoding))).text == "Social History:\n½ ppd"


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        (cda(SMOKES)[:-9], "not valid XML"),
        ('<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><section>&b;</section>', "DOCTYPE"),
        ('<?xml version="1.0"?><Bundle/>', "not C-CDA"),
        ('<?xml version="1.0" encoding="klingon"?><section/>', "encoding"),
        (section("<content>" * 5000 + "</content>" * 5000), "nested"),
    ],
    ids=range(5),
)
def test_other_xml_is_refused_with_its_cause(note_of, xml, cause):
    with pytest.raises(InputError, match=cause):
        note_of(xml)
