import base64
import gzip
import json

import pytest

from smokeext import InputError
from smokeext.tables.rows import open_table
from tests.tables.documents import FORMER, SSN_ROOT, cda, history_of, read, section, status

PATIENT = {"resourceType": "Patient", "id": "p1", "birthDate": "1960-01-01", "gender": "male"}


def attachment(text, kind="text/plain"):
    return {"contentType": kind, "data": base64.b64encode(text.encode()).decode()}


def document(name="d1", *attachments, subject="Patient/p1", **fields):
    return {
        "resourceType": "DocumentReference",
        "id": name,
        "subject": {"reference": subject} if isinstance(subject, str) else subject,
        "date": "2024-05-31T10:00:00Z",
        "content": [{"attachment": item} for item in attachments or [attachment("Smokes.")]],
    } | fields


def report(name="r1", **fields):
    basics = {"id": name, "subject": {"reference": "Patient/p1"}, "effectiveDateTime": "2024-05-01"}
    return {"resourceType": "DiagnosticReport"} | basics | fields


def bundle(*resources, urls=(), **fields):
    entries = [{"resource": resource} for resource in resources]
    for entry, url in zip(entries, urls, strict=False):
        entry["fullUrl"] = url
    return {"resourceType": "Bundle", "entry": entries} | fields


def page(*resources, total, **links):
    link = [{"relation": relation, "url": url} for relation, url in links.items()]
    return bundle(*resources, type="searchset", total=total, link=link)


def ndjson(*resources):
    return "".join(json.dumps(resource) + "\n" for resource in resources).encode()


@pytest.fixture
def read_all(tmp_path):
    def read_all(*resources):
        (tmp_path / "n").write_bytes(ndjson(*resources))
        return read(tmp_path / "n")

    return read_all


def test_the_patient_may_come_anywhere(read_all):
    others = [PATIENT | {"id": f"other{number}"} for number in range(150)]
    dead = PATIENT | {"deceasedDateTime": "2024-06-01T23:00:00-05:00"}
    for resources in ([dead, *others, document()], [document(), *others, dead], [bundle(bundle(document()), dead)]):
        (note,), warnings = read_all(*resources)
        assert (note.patient_id, note.age, note.sex, note.death_date, warnings) == ("p1", 64, "male", "2024-06-01", "")


def test_a_bulk_data_folder_is_one_table(tmp_path):
    binary = {"resourceType": "Binary", "id": "b1"} | attachment("Smokes.")
    files = {
        "Binary.ndjson": ndjson(binary),
        "1.DocumentReference.ndjson": ndjson(document("d1", {"url": "https://ehr.invalid/Binary/b1"})) + b"{",
        "Encounter.ndjson": ndjson({"resourceType": "Encounter"}),
        "Patient.ndjson.gz": gzip.compress(ndjson(PATIENT | {"deceasedBoolean": True})),
        "Procedure.ndjson": b"",
        "manifest.json": ndjson({"transactionTime": "2024", "output": []}),
        "z.ndjson.gz": gzip.compress(ndjson(document()))[:-20],
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (note, *failed), warnings = read(tmp_path)
    assert (note.text, note.age, note.death_date, warnings) == ("Smokes.", 64, "unknown", "")
    assert [note.error for note in failed] == ["bad_record", "unreadable_file"]


def test_references_are_resolved_by_full_url_and_by_identifier(read_all):
    mrn = {"system": "urn:mrn", "value": "007"}
    subjects = ["urn:uuid:a", "Patient?identifier=urn:mrn%7C007", {"identifier": mrn}, "https://a.invalid/Patient/p1"]
    documents = [document(subject=subject) for subject in subjects]
    notes, _ = read_all(bundle(PATIENT | {"identifier": [mrn]}, *documents, urls=["urn:uuid:a"]))
    assert [(note.patient_id, note.age) for note in notes] == [("p1", 64)] * 4


def test_contained_patients_that_share_an_id_stay_apart(read_all):
    def about(name, *identifiers):
        return document(name, subject="#p1", contained=[PATIENT | {"identifier": list(identifiers)}])

    ssn = {"system": f"urn:oid:{SSN_ROOT}", "value": "111223333"}
    notes, _ = read_all(about("a"), about("b", ssn), about("c", ssn, {"value": "007"}))
    assert [(note.patient_id, note.age) for note in notes] == [("a#p1", 64), ("b#p1", 64), ("007", 64)]


def test_patients_of_two_servers_stay_apart(read_all):
    first, second = (document(subject=f"https://{server}.invalid/Patient/p1") for server in "ab")
    notes, _ = read_all(bundle(PATIENT, first, second, urls=["https://a.invalid/Patient/p1"]))
    assert [(note.patient_id, note.age) for note in notes] == [
        ("https://a.invalid|p1", 64),
        ("https://b.invalid|p1", None),
    ]


@pytest.mark.parametrize(
    "subject", ["Group/p1", "Device/p1", "urn:uuid:g", "#g", {"type": "Group", "identifier": {"value": "1"}}]
)
def test_a_subject_that_is_no_patient_gives_no_patient_id(read_all, subject):
    group = {"resourceType": "Group", "id": "g"}
    (note,), warnings = read_all(
        bundle(group, PATIENT, document(subject=subject, contained=[group]), urls=["urn:uuid:g"])
    )
    assert (note.patient_id, note.age, note.text) == (None, None, "Smokes.")
    assert "not a patient" in warnings


@pytest.mark.parametrize(
    ("period", "expected"),
    [
        ({"start": "2019-03-14"}, "2019-03-14"),
        ({"start": "2019-03-14T08:00:00Z", "end": "2019-03-14T09:00:00Z"}, "2019-03-14"),
        ({"start": "1985-01-01"}, "2024-05-31"),
        ({"start": "1985"}, "2024-05-31"),
        ({"start": "1985-01-01", "end": "2024-05-20"}, "2024-05-20"),
        ({"start": "1985-01-01", "end": "2099-01-01"}, "2024-05-31"),
        ({"start": "2024-05-01", "end": "2024-06-09"}, "2024-05-31"),
    ],
)
def test_a_long_period_does_not_date_the_note_by_its_start(read_all, period, expected):
    (note,), _ = read_all(document(context={"period": period}))
    assert str(note.note_date) == expected


@pytest.mark.parametrize(
    "content",
    [
        [attachment('<div xmlns="http://www.w3.org/1999/xhtml">Former <b>smoker</b></div>', "application/xhtml+xml")],
        [attachment('<?xml version="1.0"?><html><p>Former&#160;smoker</p></html>', "application/xhtml+xml")],
        [attachment(cda(section("", status(FORMER))), "application/xml")],
        [attachment(cda(section("", status(FORMER))), None)],
        [attachment("%PDF-1.4"), attachment("<p>Former smoker</p>", "text/html")],
        [attachment("Knee pain."), attachment("Former smoker")],
        [{"url": "#b"}],
    ],
)
def test_each_kind_of_attachment_is_read(read_all, content):
    binary = {"resourceType": "Binary", "id": "b"} | attachment("Former smoker")
    (note,), warnings = read_all(document("d1", *content, contained=[binary]))
    assert (note.note_id, note.patient_id, history_of(note).smoking_status, warnings) == ("d1", "p1", "former", "")


def test_a_report_gives_its_form_and_its_conclusion(read_all):
    notes, warnings = read_all(
        report("d1", presentedForm=[attachment("Smokes. No nodule.")], conclusion="No nodule."),
        report("r2", presentedForm=[attachment("Smokes.")], conclusion="No nodule."),
        report("r3", presentedForm=[attachment("%PDF", "application/pdf")], conclusion="No nodule."),
        report("r4"),
        document("d1"),
    )
    assert [note.note_id for note in notes] == ["DiagnosticReport/d1", "r2", "r3", "d1"]
    assert [note.text for note in notes[:3]] == [
        "Smokes. No nodule.",
        "Smokes.\n\nConclusion:\nNo nodule.",
        "No nodule.",
    ]
    assert str(notes[0].note_date) == "2024-05-01"
    assert "only the conclusion was: 1" in warnings
    assert "were left out: 1" in warnings


def test_a_conclusion_is_read_after_html(read_all):
    form = attachment("<html><body><p>Chest CT</p></body></html>", "text/html")
    (note,), _ = read_all(report(presentedForm=[form], conclusion="Former smoker."))
    assert history_of(note).smoking_status == "former"


def test_superseded_documents_are_left_out(read_all):
    def relating(code, **target):
        return [{"code": code, "target": target}]

    notes, warnings = read_all(
        document("marked", status="superseded"),
        document("replaced"),
        document("new", relatesTo=relating("replaces", reference="DocumentReference/replaced/_history/1")),
        document("newer", relatesTo=relating("replaces", identifier={"value": "7"}), identifier=[{"value": "7"}]),
        document("identified", masterIdentifier={"value": "7"}),
        document("addendum", relatesTo=relating("appends", reference="DocumentReference/new")),
        document("wrong", relatesTo=relating("replaces", reference="DocumentReference/new"), status="entered-in-error"),
        document("edited", attachment("Quit."), meta={"versionId": "10"}),
        document("edited", meta={"versionId": "9"}),
        document("deleted"),
        bundle(entry=[{"request": {"method": "DELETE", "url": "DocumentReference/deleted"}}]),
    )
    assert [note.note_id for note in notes] == ["new", "newer", "addendum", "wrong", "edited"]
    assert (notes[-1].text, warnings) == ("Quit.", "documents that are superseded, and were left out: 5")


def test_an_empty_search_is_an_empty_table(read_all):
    outcome = {"resourceType": "OperationOutcome", "issue": [{"severity": "warning"}]}
    assert read_all({"resourceType": "Bundle", "type": "searchset", "total": 0}) == ([], "")
    assert read_all(page(outcome, total=0)) == ([], "")


def test_missing_pages_are_told(read_all):
    first, second = page(document(), total=2, next="p2"), page(document("d2"), total=2, self="p2")
    assert "next page" in read_all(first)[1]
    assert "next page" in read_all(page(document(), PATIENT, total=2, next="p2"))[1]
    assert "only 1 of the 2" in read_all(second)[1]
    assert read_all(second, first)[1] == read_all(first, page(document("d2"), total=2))[1] == ""


def test_pages_may_be_files_of_a_folder_or_follow_each_other_in_one(tmp_path):
    pages = [page(document(), total=2, next="p2"), page(document("d2"), total=2, self="p2"), bundle(PATIENT)]
    (tmp_path / "pages").mkdir()
    for number, written in enumerate(pages):
        (tmp_path / "pages" / f"{number}.json").write_text(json.dumps(written, indent=1))
    (tmp_path / "all.json").write_text(
        "".join(json.dumps(written, indent=1) for written in pages).replace("{\n", "{", 1)
    )
    for name in ("pages", "all.json"):
        notes, warnings = read(tmp_path / name)
        assert ([(note.note_id, note.age) for note in notes], warnings) == ([("d1", 64), ("d2", 64)], "")


def test_other_resources_that_may_hold_notes_are_told(read_all):
    others = [{"resourceType": kind} for kind in ("Composition", "Binary", "Practitioner")]
    failure = {"resourceType": "OperationOutcome", "issue": [{"severity": "error"}]}
    _, warnings = read_all(document(), *others, {"resourceType": "Condition", "note": []}, failure)
    assert "not read: 1 Binary, 1 Composition, 1 Condition errors that the FHIR server reported" in warnings


def test_other_resources_alone_are_a_plain_table(read_all, tmp_path):
    with pytest.raises(InputError, match="no column of note text"):
        read_all(PATIENT)
    (tmp_path / "n").write_bytes(ndjson(report(conclusion="Smokes.")))
    with open_table(tmp_path / "n", expect=["conclusion"]) as table:
        assert [row["conclusion"] for row in table] == ["Smokes."]


@pytest.mark.parametrize("odd", [None, 1, "\ud800", [], [None], {}, [{"a": []}]])
def test_no_shape_of_an_element_stops_the_run(read_all, odd):
    keys = [*document(), "contained", "context", "identifier", "meta", "relatesTo", "status", "type", "conclusion"]
    documents = [document(subject="#a") | {key: odd} for key in keys[1:]]
    notes, _ = read_all(*documents, bundle(link=odd, total=odd, type=odd), PATIENT | {"identifier": odd})
    assert len(notes) == len(documents)
