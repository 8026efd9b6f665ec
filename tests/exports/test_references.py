import base64
import gzip
import json

import pytest

from smokeext.cli.main import main
from tests.exports.test_fhir import DAY, exported

MRN, NOTES = "https://example.org/mrn", "urn:oid:1.2.3"
TEXT = "Current smoker. Will get LDCT. Start varenicline."
NOTE_ELEMENTS = ("derivedFrom", "supportingInfo", "supportingInformation")


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "mrn.csv").write_text(f"note_id,mrn,note_date,note_text\n55,1234,{DAY},{TEXT}\n")
    return tmp_path / "mrn.csv"


def named(resources):
    """The patient and the note, which all the resources must agree on."""
    assert {each["resourceType"] for each in resources} == {"Observation", "ServiceRequest", "MedicationRequest"}
    pairs = [(each["subject"], *each[name]) for each in resources for name in NOTE_ELEMENTS if name in each]
    assert pairs == pairs[:1] * len(resources)
    return pairs[0]


def by_identifier(kind, value, **system):
    return {"type": kind, "identifier": {**system, "value": value}}


def document(subject, **more):
    attachment = {"contentType": "text/plain", "data": base64.b64encode(TEXT.encode()).decode()}
    resource = {"resourceType": "DocumentReference", "id": "d1", "date": DAY, "content": [{"attachment": attachment}]}
    return resource | {"subject": subject} | more


@pytest.mark.parametrize(
    ("options", "patient", "note"),
    [
        ("", by_identifier("Patient", "1234"), by_identifier("DocumentReference", "55")),
        (
            f"--patient-id-system {MRN} --note-id-system 1.2.3",
            by_identifier("Patient", "1234", system=MRN),
            by_identifier("DocumentReference", "55", system=NOTES),
        ),
        ("--server-ids patients", {"reference": "Patient/1234"}, by_identifier("DocumentReference", "55")),
        ("--server-ids notes", by_identifier("Patient", "1234"), {"reference": "DocumentReference/55"}),
        ("--server-ids both", {"reference": "Patient/1234"}, {"reference": "DocumentReference/55"}),
    ],
)
def test_an_id_is_an_identifier_unless_it_is_the_servers(notes, options, patient, note):
    resources = exported(notes, *options.split())
    assert named(resources) == (patient, note)
    assert [each["id"] for each in resources] == [each["id"] for each in exported(notes)]


def test_the_summary_says_when_the_patients_have_no_system(notes, capsys):
    exported(notes, "--patient-id-system", MRN)
    assert "no system" not in capsys.readouterr().err
    exported(notes)
    assert "no system" in capsys.readouterr().err


def test_a_system_must_be_a_uri(notes, capsys):
    with pytest.raises(SystemExit):
        main(["export", str(notes), "--format", "fhir", "-o", "-", "--patient-id-system", "our MRN"])
    assert "must be a URI" in capsys.readouterr().err


def test_an_id_that_no_server_could_have_fails_its_note(notes, capsys):
    notes.write_text(notes.read_text().replace("1234", "../12 34"))
    assert exported(notes, "--server-ids", "both", code=3) == []
    assert "bad_patient_id in row 1" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("subject", "patient"),
    [
        ({"reference": "Patient/7/_history/2"}, {"reference": "Patient/7"}),
        ({"reference": "https://example.org/fhir/Patient/7"}, {"reference": "https://example.org/fhir/Patient/7"}),
        ({"identifier": {"system": MRN, "value": "7"}}, by_identifier("Patient", "7", system=MRN)),
        ({"reference": "#p"}, by_identifier("Patient", "7")),
        ({"reference": "urn:uuid:7"}, by_identifier("Patient", "7")),
    ],
)
def test_fhir_input_keeps_only_the_references_that_it_had(tmp_path, subject, patient):
    contained = [{"resourceType": "Patient", "id": "p", "identifier": [{"value": "7"}]}]
    (tmp_path / "notes.ndjson").write_text(json.dumps(document(subject, contained=contained)))
    assert named(exported(tmp_path / "notes.ndjson")) == (patient, {"reference": "DocumentReference/d1"})


def test_a_report_in_a_packed_bundle_in_a_folder_keeps_its_type(tmp_path):
    subject = {"reference": "Patient/7"}
    report = {"resourceType": "DiagnosticReport", "id": "r1", "issued": DAY, "subject": subject, "conclusion": TEXT}
    (tmp_path / "bulk").mkdir()
    bundle = {"resourceType": "Bundle", "entry": [{"resource": report}]}
    (tmp_path / "bulk" / "page.json.gz").write_bytes(gzip.compress(json.dumps(bundle).encode()))
    assert named(exported(tmp_path / "bulk")) == (subject, {"reference": "DiagnosticReport/r1"})
