# ruff: noqa: F811
import pytest
import sqlalchemy as sa

from smokeext.cli.main import main
from tests.databases import execute, only_on, select, url  # noqa: F401
from tests.postgres import postgres_url  # noqa: F401
from tests.screening.rows import result, stored, written

DAY = "2024-05-31"
OMOP = ["--format", "omop", "--nlp-date", "2025-01-02"]
CDM = """
CREATE SCHEMA cdm;
CREATE TABLE cdm.note (
    note_id integer PRIMARY KEY, person_id integer NOT NULL, note_date date NOT NULL, note_datetime timestamp,
    note_type_concept_id integer NOT NULL, note_class_concept_id integer NOT NULL, note_title varchar(250),
    note_text text NOT NULL);
CREATE TABLE cdm.note_nlp (
    note_nlp_id integer PRIMARY KEY, note_id integer NOT NULL REFERENCES cdm.note, section_concept_id integer,
    snippet varchar(250), "offset" varchar(50), lexical_variant varchar(250) NOT NULL, note_nlp_concept_id integer,
    note_nlp_source_concept_id integer, nlp_system varchar(250), nlp_date date NOT NULL, nlp_datetime timestamp,
    term_exists varchar(1), term_temporal varchar(50), term_modifiers varchar(2000));
CREATE TABLE cdm.observation (
    observation_id integer PRIMARY KEY, person_id integer NOT NULL, observation_concept_id integer NOT NULL,
    observation_date date NOT NULL, observation_datetime timestamp, observation_type_concept_id integer NOT NULL,
    value_as_number numeric, value_as_string varchar(60), value_as_concept_id integer, qualifier_concept_id integer,
    unit_concept_id integer, provider_id integer, visit_occurrence_id integer, visit_detail_id integer,
    observation_source_value varchar(50), observation_source_concept_id integer, unit_source_value varchar(50),
    qualifier_source_value varchar(50), value_source_value varchar(50), observation_event_id integer,
    obs_event_field_concept_id integer);
"""
NOTES = {
    1: "Cough. Former smoker, 22.5 pack-years, quit in March 2019.",
    2: "Her husband smokes 2 ppd. She has never smoked.",
    3: "Knee pain.",
    4: "Smokes daily " + "and feels very well indeed " * 20 + "with 15-25 pack-years.",
}


def omop_result(claim, *values, **more):
    return result(DAY, claim, *values, **{"note_id": "10", "patient_id": "7"} | more)


@pytest.fixture
def export(tmp_path):
    def tables(*rows, options=(), code=0):
        source = stored(tmp_path / "results.csv", *rows)
        assert main(["export", source, *OMOP, "-o", str(tmp_path / "omop"), *options]) == code
        return written(tmp_path / "omop" / "note_nlp.csv"), written(tmp_path / "omop" / "observation.csv")

    return tables


@pytest.fixture
def cdm(postgres_url):
    engine = sa.create_engine(postgres_url, poolclass=sa.NullPool)

    def run(statement, **values):
        with engine.begin() as connection:
            found = connection.execute(sa.text(statement), values)
            return found.all() if found.returns_rows else None

    run(CDM)
    for number, text in NOTES.items():
        run("INSERT INTO cdm.note VALUES (:id, 7, '2024-05-31', NULL, 0, 0, NULL, :text)", id=number, text=text)
    command = ["export", postgres_url, "--table", "cdm.note", *OMOP, "-o", postgres_url, "--output-schema", "cdm"]
    return run, command


def test_from_a_note_table_in_postgresql(cdm):
    run, command = cdm
    assert main(command) == 0
    observations = run(
        "SELECT observation_id, observation_event_id, observation_concept_id, value_as_concept_id, value_as_number,"
        " value_as_string FROM cdm.observation WHERE person_id = 7 AND observation_date = '2024-05-31' ORDER BY 1"
    )
    assert observations == [
        (4, 1, 43054909, 45883458, None, "former"),
        (5, 1, 903650, None, 22.5, "22.5"),
        (6, 1, 0, None, None, "2019-03"),
        (8, 2, 43054909, 45879404, None, "never"),
        (9, 2, 903650, None, 0, "0"),
        (16, 4, 43054909, 903657, None, "current"),
        (17, 4, 903650, None, None, "15 to 25"),
    ]
    terms = run('SELECT note_id, "offset", lexical_variant FROM cdm.note_nlp WHERE "offset" IS NOT NULL')
    assert {note_id for note_id, _, _ in terms} == {1, 2, 4}
    assert all(NOTES[note_id].startswith(words, int(offset)) for note_id, offset, words in terms)

    before = run("SELECT * FROM cdm.note_nlp ORDER BY 1"), run("SELECT * FROM cdm.observation ORDER BY 1")
    assert main(command) == 0
    assert (run("SELECT * FROM cdm.note_nlp ORDER BY 1"), run("SELECT * FROM cdm.observation ORDER BY 1")) == before

    run("UPDATE cdm.note SET note_text = 'Current smoker.' WHERE note_id = 1")
    assert main(command) == 0
    assert run("SELECT value_as_string FROM cdm.observation WHERE observation_event_id = 1") == [("current",)]
    assert run("SELECT note_nlp_id FROM cdm.note_nlp WHERE note_id = 1") == [(4,)]


def test_other_rows_in_the_table_are_never_replaced(cdm, capsys):
    run, command = cdm
    run("INSERT INTO cdm.observation VALUES (5, 99, 1, '2020-01-01', NULL, 1)")
    assert main(command) == 1
    assert "observation_id 5 belongs to a row that smokeext did not write" in capsys.readouterr().err
    assert run("SELECT count(*) FROM cdm.note_nlp") == [(0,)]
    assert main([*command, "--id-offset", "1000"]) == 0
    assert run("SELECT observation_id, person_id FROM cdm.observation ORDER BY 1 LIMIT 2") == [(5, 99), (1004, 7)]


def test_tables_that_we_create_have_the_cdms_columns(cdm):
    run, command = cdm
    assert main(command[:-2]) == 0
    layout = (
        "SELECT table_name, column_name, data_type, character_maximum_length FROM information_schema.columns"
        " WHERE table_schema = :schema AND table_name <> 'note' ORDER BY table_name, ordinal_position"
    )
    assert run(layout, schema="public") == run(layout, schema="cdm")


@pytest.fixture
def load(url, tmp_path):
    return lambda *rows: main(["export", stored(tmp_path / "results.csv", *rows), *OMOP, "-o", url])


def numbers(url):
    return [float(n) for (n,) in select(url, "SELECT value_as_number FROM observation WHERE value_as_number > 0")]


def test_each_database_keeps_fractions_and_any_text_and_drops_what_is_no_longer_given(url, load):
    assert load(omop_result("former", 19.5, "2019", status_evidence="≥ ½ 烟 🚬")) == 0
    assert numbers(url) == [19.5]
    assert select(url, "SELECT snippet FROM note_nlp WHERE note_nlp_id = 40") == [("≥ ½ 烟 🚬",)]
    assert load(omop_result("current")) == 0
    assert select(url, "SELECT observation_id, value_as_string FROM observation") == [("40", "current")]
    assert select(url, "SELECT note_nlp_id FROM note_nlp") == [("40",)]


def test_a_note_id_that_another_person_reuses_fails_and_replaces_nothing(url, load, capsys):
    load(omop_result("current", 30))
    assert load(omop_result("never", patient_id="8"), omop_result("current", note_id="11", patient_id="8")) == 3
    assert "duplicate_note_id in row 1" in capsys.readouterr().err
    people = select(url, "SELECT observation_id, person_id FROM observation ORDER BY 1")
    assert people == [("40", "7"), ("41", "7"), ("44", "8")]


def round_to_whole_numbers(url):
    change = "MODIFY value_as_number NUMERIC" if "mysql" in url else "ALTER value_as_number TYPE NUMERIC(10, 0)"
    execute(url, f"ALTER TABLE observation {change}")


@only_on("mariadb", "postgres", "duckdb")
def test_our_column_of_whole_numbers_is_widened(url, load):
    load(omop_result("current", 30, note_id="1"))
    round_to_whole_numbers(url)
    assert load(omop_result("current", 19.5)) == 0
    assert sorted(numbers(url)) == [19.5, 30]


@only_on("mariadb")
def test_a_shared_column_of_whole_numbers_is_not_changed_and_rounds_nothing(url, load, capsys):
    load()
    round_to_whole_numbers(url)
    execute(url, "INSERT INTO observation (observation_id) VALUES (1)")
    assert (load(omop_result("current", 30)), load(omop_result("current", 19.5))) == (0, 1)
    assert "would round pack-years" in capsys.readouterr().err
    assert numbers(url) == [30]


def test_a_quit_date_that_is_only_a_bound_goes_out_as_its_window(export):
    terms, observations = export(omop_result("former", None, "2014", quit_date_latest="2014-05-30"))
    assert (observations[1]["value_as_string"], terms[1]["lexical_variant"]) == ("../2014-05-30", "[../2014-05-30]")


def test_bounds_and_windows_survive_without_evidence(export):
    terms, observations = export(omop_result("former", (30, None), (None, "2009-05-31")))
    assert [row["value_as_string"] for row in observations] == ["former", ">=30", "../2009-05-31"]
    assert [row["lexical_variant"] for row in terms] == ["[former]", "[>=30]", "[../2009-05-31]"]
    assert terms[1]["term_modifiers"] == "pack_years_min=30;pack_years_type=lower_bound;pack_years_basis=documented"
    assert {(row["nlp_date"], row["snippet"], row["offset"]) for row in terms} == {("2025-01-02", None, None)}


@pytest.mark.parametrize(
    ("claim", "concept", "exists"),
    [
        ("current", "903657", "Y"),
        ("former", "45883458", "Y"),
        ("never", "903657", "N"),
        ("not_current_only", "903657", "N"),
    ],
)
def test_a_denial_does_not_exist(export, claim, concept, exists):
    term = export(omop_result(claim))[0][0]
    assert (term["note_nlp_concept_id"], term["term_exists"]) == (concept, exists)


def test_long_evidence_is_cut_to_the_column(export):
    (term,), _ = export(omop_result("current", status_evidence="smokes " * 50))
    assert term["snippet"] == term["lexical_variant"] == ("smokes " * 50)[:250]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"note_id": "N1"}, "bad_note_id"),
        ({"patient_id": "007"}, "bad_patient_id"),
        ({"note_id": "600000000"}, "id_too_large"),
        ({"note_date": None}, "no_note_date"),
        ({"note_id": "1"}, "duplicate_note_id"),
    ],
)
def test_a_note_that_the_cdm_cannot_hold_is_reported(export, capsys, change, code):
    _, observations = export(omop_result("current", note_id="1"), omop_result("current") | change, code=3)
    assert len(observations) == 1
    assert f"{code} in row 2" in capsys.readouterr().err


def test_large_ids(export):
    row = omop_result("current", note_id="600000000")
    assert export(row, options=["--bigint-ids"])[1][0]["observation_id"] == "2400000000"
    assert export(row, options=["--id-offset=-2399999000"])[1][0]["observation_id"] == "1000"


def test_a_site_overrides_a_concept(export, tmp_path):
    (tmp_path / "codes.yaml").write_text("format: 1\nomop:\n  quit_date: 2000000001\n")
    _, observations = export(omop_result("former", None, "2019"), options=["--code-map", str(tmp_path / "codes.yaml")])
    assert [row["observation_concept_id"] for row in observations] == ["43054909", "2000000001"]
