"""Real PySpark, with the executors in Java processes of their own."""

import importlib.util
import shutil
import sys
from datetime import UTC, datetime
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pytest

import smokeext
import smokeext.spark
from smokeext.schema import COLUMNS, arrow_schema, spark_schema
from tests.batch.fakes import FakeExtractor
from tests.postgres import skip_unless_ci

ROOT = Path(__file__).parents[2]
SITE_RULES = """\
format: 1
terms:
  - id: site.zorbles
    description: A local word for smoking.
    means: smokes
    phrases: [zorbles]
    examples: [she zorbles]
    near_misses: [she warbles]
"""


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    if shutil.which("java") is None:
        skip_unless_ci("Java is not installed (Debian: apt-get install openjdk-17-jre-headless)")
    if importlib.util.find_spec("pyspark") is None:
        skip_unless_ci("PySpark is not installed (the spark extra)")
    import pyspark

    # A local cluster keeps its work folder in SPARK_HOME, so it gets one outside the installed package.
    home = tmp_path_factory.mktemp("spark")
    for part in ("bin", "jars", "python"):
        (home / part).symlink_to(Path(pyspark.__file__).parent / part)
    (home / "RELEASE").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_HOME", str(home))
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("SPARK_LOCAL_HOSTNAME", "localhost")
        patch.setenv("SPARK_SCALA_VERSION", next((home / "jars").glob("scala-library-*")).name.split("-")[2][:4])
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        session = (
            pyspark.sql.SparkSession.builder.master("local-cluster[2,1,1024]")
            .config("spark.ui.enabled", "false")
            .config("spark.executorEnv.PYTHONPATH", str(ROOT))
            .config("spark.sql.session.timeZone", "America/Chicago")
            .config("spark.sql.warehouse.dir", str(home / "warehouse"))
            .getOrCreate()
        )
        yield session
        session.stop()


def rows_of(results):
    return [row.asDict() for row in results.collect()]


def test_rows_equal_those_of_a_single_process(spark):
    notes = pd.read_csv(ROOT / "tests/data/policy/notes.csv", dtype=str, keep_default_na=False)
    notes.loc[0, "progress_note"] = ""
    notes.loc[1, "note_date"] = "soon"
    results = smokeext.spark.extract_frame(spark.createDataFrame(notes.values.tolist(), list(notes)))
    assert results.schema == spark_schema()
    assert rows_of(results) == pa.Table.from_pandas(smokeext.extract_frame(notes), arrow_schema()).to_pylist()


def test_site_rules_reach_executors_that_cannot_see_their_folder(spark, tmp_path):
    (tmp_path / "site.yaml").write_text(SITE_RULES)
    extractor = smokeext.Extractor(rules=[tmp_path])
    (tmp_path / "site.yaml").unlink()
    notes = spark.createDataFrame([("She zorbles daily.",)], "text string")
    (row,) = smokeext.spark.extract_frame(notes, extractor=extractor).collect()
    assert (row.smoking_status, row.ruleset) == ("current", extractor.ruleset)
    assert smokeext.extract("She zorbles daily.").smoking_status == "unknown"


def test_typed_named_and_kept_columns(spark):
    late_evening_in_chicago = datetime(2024, 6, 1, 3, tzinfo=UTC)
    notes = spark.createDataFrame(
        [(2**62 + 1, late_evening_in_chicago, 1962, "a", 3), (None, None, None, "b", None)],
        "person_id long, note_datetime timestamp, year_of_birth int, `hpi.text` string, site int",
    )
    results = smokeext.spark.extract_frame(notes, extractor=FakeExtractor(), text_column="hpi.text", keep=["site"])
    assert results.schema == spark_schema(COLUMNS | {"site": str})
    found = results.select("patient_id", "note_date", "age", "status_evidence", "site").collect()
    assert list(map(tuple, found)) == [(str(2**62 + 1), "2024-05-31", 62, "a", "3"), (None, None, None, "b", None)]


def test_a_python_worker_keeps_one_extractor_for_all_its_partitions(spark):
    notes = spark.range(0, 8, numPartitions=8).selectExpr("'COUNT' AS text")
    results = smokeext.spark.extract_frame(notes, extractor=FakeExtractor("counting"))
    first_notes_of_an_extractor = [row for row in rows_of(results) if row["status_evidence"] == "1"]
    assert 1 <= len(first_notes_of_an_extractor) <= 2


def test_a_missing_column_is_reported_before_any_job_runs(spark):
    with pytest.raises(smokeext.InputError, match="no column of note text"):
        smokeext.spark.extract_frame(spark.range(1))


def test_confidence_is_a_column_on_request(spark):
    notes = spark.createDataFrame([("DOUBT", "a", "b"), ("", "a", "b")], "text string, site string, confidence string")
    results = smokeext.spark.extract_frame(notes, extractor=FakeExtractor(), keep="site", confidence=True)
    assert results.schema == spark_schema(COLUMNS | {"confidence": str, "site": str})
    assert [row["confidence"] for row in rows_of(results)] == ["low", None]
    with pytest.raises(smokeext.InputError, match="cannot keep 'confidence'"):
        smokeext.spark.extract_frame(notes, keep="confidence", confidence=True)


def test_the_rows_of_a_note_are_joined_across_partitions(spark):
    pieces = [("A", 2, "current smoker"), ("B", 1, "Smokes"), ("A", 1, "He is not a"), ("B", 3, "daily")]
    notes = spark.createDataFrame(pieces, ["note_id", "line", "note_text"]).repartition(4)
    rows = {row["note_id"]: row for row in rows_of(smokeext.spark.extract_frame(notes))}
    assert rows.keys() == {"A", "B"}
    assert rows["A"]["smoking_status"] == smokeext.extract("He is not a current smoker").smoking_status != "current"
    assert rows["B"]["error"] == "missing_line"


@pytest.mark.parametrize(
    ("twin", "source", "options"),
    [
        ("findings_frame", "chest_reports.csv", {}),
        ("findings_frame", "chest_reports.csv", {"graph": True}),
        ("actions_frame", "notes.csv", {"keep": ["age"]}),
        ("actions_frame", "notes.csv", {"all": True}),
        ("social_frame", "social_notes.csv", {}),
    ],
)
def test_the_other_readers_give_the_rows_of_a_single_process(spark, twin, source, options):
    notes = pd.read_csv(ROOT / "examples" / source, dtype=str, keep_default_na=False)
    notes.loc[2, "note_date"] = "soon"
    results = getattr(smokeext.spark, twin)(spark.createDataFrame(notes.values.tolist(), list(notes)), **options)
    expected = getattr(smokeext, twin)(pa.Table.from_pandas(notes), **options).to_pylist()
    assert rows_of(results) == expected
    assert {row["error"] for row in expected} == {None, "bad_note_date"}


def test_the_work_list_is_that_of_a_single_process(spark):
    notes = pd.read_csv(ROOT / "examples" / "notes.csv", dtype=str, keep_default_na=False)
    notes["site.name"] = "north"
    tables = {
        "fields": pd.read_csv(ROOT / "examples" / "fields.csv", dtype=str, keep_default_na=False),
        "orders": pd.DataFrame({"mrn": [" P1", "P2"], "status": ["Final", "lost"], "date": ["2024-02-01"] * 2}),
    }
    options = {"as_of": "2025-06-30", "keep": "site.name", "guideline": "acs", "social": True}
    frames = {name: spark.createDataFrame(table.values.tolist(), list(table)) for name, table in tables.items()}
    scattered = spark.createDataFrame(notes.values.tolist(), list(notes)).repartition(3)
    found = rows_of(smokeext.spark.patients_frame(scattered, **frames, **options))
    expected = smokeext.patients_frame(pa.Table.from_pandas(notes), **tables, **options).to_pylist()
    assert sorted(found, key=lambda row: row["patient_id"]) == expected
    assert (expected[0]["last_ct_date"], expected[1]["notes_failed"]) == ("2024-02-01", 1)
    with pytest.raises(smokeext.InputError, match="no column such as patient_id"):
        smokeext.spark.patients_frame(scattered.drop("patient_id"))
