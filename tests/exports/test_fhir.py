import json
from pathlib import Path

import pytest
from fhir.resources.R4B import get_fhir_model_class

from smokeext.cli.main import main
from tests.screening.rows import failure, result, stored

EXAMPLES = Path(__file__).parents[2] / "examples" / "notes.csv"
PROFILE = "http://hl7.org/fhir/us/core/StructureDefinition/us-core-smokingstatus"
LOINC, SNOMED = "http://loinc.org", "http://snomed.info/sct"
UNIT = {"unit": "pack-years", "system": "http://unitsofmeasure.org", "code": "{pack-years}"}
DAY = "2024-05-31"


def validated(resource):
    get_fhir_model_class(resource["resourceType"]).model_validate(resource)
    if PROFILE in resource.get("meta", {}).get("profile", []):
        assert resource["status"] == "final"
        assert resource["category"][0]["coding"] == [
            {"system": "http://terminology.hl7.org/CodeSystem/observation-category", "code": "social-history"}
        ]
        assert resource["subject"] and resource["effectiveDateTime"]
        value = {(LOINC, "72166-2"): "valueCodeableConcept", (SNOMED, "401201003"): "valueQuantity"}
        assert resource[value[coding(resource["code"])]]
    return resource


def coding(concept):
    (only,) = concept["coding"]
    return only["system"], only["code"]


def exported(source, *options, code=0):
    output = Path(source).with_name("out.ndjson")
    assert main(["export", str(source), "--format", "fhir", "-o", str(output), *options]) == code
    return [validated(json.loads(line)) for line in output.read_text().splitlines()]


@pytest.fixture
def export(tmp_path):
    return lambda *rows, code=0: exported(stored(tmp_path / "results.csv", *rows), code=code)


@pytest.fixture
def requests_in(tmp_path):
    def requests(text):
        note = {"note_id": "n1", "patient_id": "p1", "note_date": DAY, "text": text}
        (tmp_path / "notes.jsonl").write_text(json.dumps(note))
        return [r for r in exported(tmp_path / "notes.jsonl") if r["resourceType"] != "Observation"]

    return requests


@pytest.mark.parametrize(
    ("claim", "code"),
    [
        ("current", "77176002"),
        ("former", "8517006"),
        ("never", "266919005"),
        ("stated_unknown", "266927001"),
        ("not_current_only", "266927001"),
        ("past_use_only", "77176002"),
    ],
)
def test_status(export, claim, code):
    status = export(result(DAY, claim))[0]
    assert (status["meta"]["profile"], coding(status["valueCodeableConcept"])) == ([PROFILE], (SNOMED, code))
    assert status["subject"] == {"type": "Patient", "identifier": {"value": "p"}}
    assert status["derivedFrom"] == [{"type": "DocumentReference", "identifier": {"value": f"n{DAY}"}}]


def test_a_silent_note_gives_nothing(export):
    assert export(result(DAY, "not_documented")) == []


@pytest.mark.parametrize(
    ("pack_years", "element", "value"),
    [
        (22.5, "valueQuantity", {"value": 22.5, **UNIT}),
        ((30, None), "valueQuantity", {"value": 30, "comparator": ">=", **UNIT}),
        ((15, 25), "valueRange", {"low": {"value": 15, **UNIT}, "high": {"value": 25, **UNIT}}),
    ],
)
def test_pack_years_keep_their_shape(export, pack_years, element, value):
    _, total = export(result(DAY, "current", pack_years))
    assert (coding(total["code"]), total[element]) == ((SNOMED, "401201003"), value)
    assert ("meta" in total) == (element == "valueQuantity")


@pytest.mark.parametrize(
    ("quit", "element", "value"),
    [
        *((day, "valueDateTime", day) for day in ("2019", "2019-03", "2019-03-14")),
        (("1980-01-01", "1989-12-31"), "valuePeriod", {"start": "1980-01-01", "end": "1989-12-31"}),
        ((None, "2009-05-31"), "valuePeriod", {"end": "2009-05-31"}),
    ],
)
def test_quit_dates_keep_their_precision(export, quit, element, value):
    _, quit_date = export(result(DAY, "former", quit=quit))
    assert (coding(quit_date["code"]), quit_date[element]) == ((LOINC, "74010-0"), value)


def test_a_quit_over_ten_years_ago_keeps_its_bound(tmp_path):
    notes, results = tmp_path / "notes.csv", tmp_path / "results.csv"
    notes.write_text(f"note_id,mrn,note_date,text\n1,2,{DAY},Quit smoking over 10 years ago.\n")
    assert main(["extract", str(notes), "-o", str(results)]) == 0
    for source in (notes, results):
        quit_date = exported(source)[-1]
        assert (quit_date["valuePeriod"], quit_date.get("valueDateTime")) == ({"end": "2014-05-30"}, None)


def test_hedges_and_flags_survive(export):
    row = result(DAY, "current", 20, review_flags="a;b") | {"pack_years_type": "approximate"}
    assert export(row)[1]["note"] == [{"text": "Approximate."}, {"text": "Flagged for review: a;b."}]


def test_ids_depend_on_the_note_and_not_on_its_place_or_answers(export):
    first, second = result("2023-01-01", "current", 30), result(DAY, "former", 31, "2024")
    ids = [resource["id"] for resource in export(first, second)]
    assert len(set(ids)) == 5
    assert {resource["id"] for resource in export(second, result("2023-01-01", "never"))} == set(ids)
    # Users' servers hold these ids.
    assert ids[0] == "18d91412-23a7-5605-b7c4-f9fc8f379e20"


def test_ids_that_fhir_forbids_become_identifiers(export):
    (status,) = export(result(DAY, "current", patient_id="../MRN 7", note_id=None))
    assert status["subject"] == {"type": "Patient", "identifier": {"value": "../MRN 7"}}
    assert status["derivedFrom"] == [{"type": "DocumentReference", "display": f"Note of {DAY}"}]


def test_notes_of_one_day_without_ids_stay_apart(export):
    assert len({r["id"] for r in export(*[result(DAY, "current", note_id=None)] * 2)}) == 2


def test_notes_that_cannot_be_exported_are_counted(export, capsys):
    good = result(DAY, "current")
    rows = [good, good, failure("2024-01-01"), result(None, "current"), result(DAY, "never", patient_id=None)]
    assert len(export(*rows, code=3)) == 1
    errors = capsys.readouterr().err
    for expected in (
        "duplicate_note_id in row 2",
        "no_text in row 3",
        "no_note_date in row 4",
        "no_patient_id in row 5",
    ):
        assert expected in errors


def test_a_scan_is_a_service_request(requests_in):
    (scan,) = requests_in("If insurance approves, will get LDCT in 2 weeks.")
    assert (scan["resourceType"], scan["status"], scan["intent"]) == ("ServiceRequest", "active", "plan")
    assert (scan["occurrenceDateTime"], scan["authoredOn"]) == ("2024-06-14", DAY)
    assert scan["asNeededCodeableConcept"] == {"text": "If insurance approves"}
    assert scan["supportingInfo"] == [{"type": "DocumentReference", "identifier": {"value": "n1"}}]


@pytest.mark.parametrize(
    ("text", "status", "intent", "forbidden"),
    [
        ("Varenicline prescribed, to start tomorrow.", "active", "order", None),
        ("May use varenicline.", "active", "option", None),
        ("Declines varenicline.", "cancelled", "proposal", None),
        ("Avoid varenicline.", "active", "order", True),
        ("Stop varenicline.", "active", "plan", True),
    ],
)
def test_a_medicine_is_a_medication_request(requests_in, text, status, intent, forbidden):
    (medicine,) = requests_in(text)
    assert (medicine["resourceType"], medicine["medicationCodeableConcept"]) == (
        "MedicationRequest",
        {"text": "varenicline"},
    )
    assert (medicine["status"], medicine["intent"], medicine.get("doNotPerform")) == (status, intent, forbidden)


def test_a_refused_scan_is_revoked_and_a_past_one_is_no_request(requests_in):
    assert [scan["status"] for scan in requests_in("LDCT 2022 was negative. Declines LDCT today.")] == ["revoked"]


def test_the_bundle_holds_the_same_resources_and_is_the_same_each_time(tmp_path):
    notes = tmp_path / "notes.csv"
    notes.write_bytes(EXAMPLES.read_bytes())
    for name, workers in (("one.json", "1"), ("two.json", "2")):
        arguments = ["export", str(notes), "--format", "fhir-bundle", "-o", str(tmp_path / name), "--workers", workers]
        assert main(arguments) == 0
    assert (tmp_path / "one.json").read_bytes() == (tmp_path / "two.json").read_bytes()
    bundle = validated(json.loads((tmp_path / "one.json").read_text()))
    resources = exported(notes)
    assert {r["resourceType"] for r in resources} == {"Observation", "ServiceRequest", "MedicationRequest"}
    assert (bundle["type"], [entry["resource"] for entry in bundle["entry"]]) == ("transaction", resources)
    assert [entry["request"] for entry in bundle["entry"]] == [
        {"method": "PUT", "url": f"{r['resourceType']}/{r['id']}"} for r in resources
    ]


def test_an_empty_bundle_is_valid(tmp_path):
    output = tmp_path / "bundle.json"
    assert main(["export", stored(tmp_path / "none.csv"), "--format", "fhir-bundle", "-o", str(output)]) == 0
    assert validated(json.loads(output.read_text())) == {"resourceType": "Bundle", "type": "transaction"}


def test_a_site_overrides_a_code(tmp_path):
    (tmp_path / "codes.yaml").write_text(f"format: 1\nfhir:\n  never: {SNOMED}|881671000124101\n")
    source = stored(tmp_path / "results.csv", result(DAY, "never"))
    status, _ = exported(source, "--code-map", str(tmp_path / "codes.yaml"))
    assert coding(status["valueCodeableConcept"]) == (SNOMED, "881671000124101")
