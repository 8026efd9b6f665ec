"""The Spark adapter, with every argument."""

import os
import sys

from pyspark.sql import SparkSession
from use_python import NOTE, OUR_COLUMNS, TEN_FIELDS

import smokeext
import smokeext.schema
import smokeext.spark

os.environ.update(SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="localhost", PYSPARK_PYTHON=sys.executable)
with SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false").getOrCreate() as session:
    cells = (NOTE, "n1", "p1", "2024-05-31", "62", "1962-01-01", "male", "east")
    notes = session.createDataFrame([cells], [*OUR_COLUMNS.values(), "clinic"])
    results = smokeext.spark.extract_frame(
        notes, extractor=smokeext.Extractor(), keep="clinic", evidence=False, **OUR_COLUMNS
    )
    assert results.schema == smokeext.schema.spark_schema(columns=smokeext.schema.COLUMNS | {"clinic": str})
    assert results.drop("clinic").schema == smokeext.schema.spark_schema()
    [row] = results.collect()
    assert {name: row[name] for name in TEN_FIELDS} == TEN_FIELDS
    assert (row.note_id, row.clinic, row.status_evidence) == ("n1", "east", None)
