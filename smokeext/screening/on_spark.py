"""The work list for a Spark DataFrame. Each patient's rows meet in one partition, which is then a list of its own."""

import functools
import os
import pickle
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby, islice
from operator import itemgetter
from typing import TYPE_CHECKING, Unpack

from smokeext.batch.column_options import ColumnOptions, chosen_columns
from smokeext.schema import arrow_schema, spark_schema
from smokeext.smoking.extractor import Extractor
from smokeext.tables.table import Table

if TYPE_CHECKING:
    import pyarrow
    from pyspark.sql import DataFrame

    from smokeext.screening.whole_list import WholeList

_ROWS_IN_A_BATCH = 1000


def patients_frame(
    notes: "DataFrame",
    *,
    as_of: str | date | None = None,
    guidelines: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
    extractor: Extractor | None = None,
    evidence: bool = True,
    fields: "DataFrame | None" = None,
    field_columns: Mapping[str, str] | None = None,
    guideline: str | None = None,
    spans: str | os.PathLike[str] | Sequence[str | os.PathLike[str]] = (),
    orders: "DataFrame | None" = None,
    order_columns: Mapping[str, str] | None = None,
    social: bool = False,
    death_date_column: str | None = None,
    **columns: Unpack[ColumnOptions],
) -> "DataFrame":
    """`smokeext.patients_frame` for Spark: lazy, in no order, and with one shuffle by patient.

    The files of guidelines and spans are read here, so the executors need no copy of them.
    """
    options = locals() | columns
    chosen_columns(columns)
    from smokeext.screening.whole_list import WholeList

    whole = WholeList.of(options)
    given = {"notes": notes, "fields": fields, "orders": orders}
    frames = {name: frame for name, frame in given.items() if frame is not None}
    headers = {name: list(frame.columns) for name, frame in frames.items()}
    # Reading the bare headers fails now on a wrong column, and settles the columns of the result.
    patient_columns = {name: whole.add(name, Table(name, header, iter(()))) for name, header in headers.items()}
    tagged = (_tagged(frame, name, patient_columns[name]) for name, frame in frames.items())
    rows = functools.reduce(lambda one, other: one.union(other), tagged).repartition("patient")
    task = functools.partial(_partition_patients, pickle.dumps(whole), headers)
    ordered = rows.sortWithinPartitions("table").select("table", "cells")
    return ordered.mapInArrow(task, spark_schema(whole.work_list.columns))


def _tagged(frame: "DataFrame", name: str, patient_column: str) -> "DataFrame":
    """Tables of any shape in one shape. As text, a timestamp has the day that the session shows."""
    from pyspark.sql.functions import array, col, lit, regexp_replace

    # Under their positions, names with dots are safe. A whole number in a column of decimals loses its ".0".
    cells = [
        regexp_replace(col(f"_{place}").cast("string"), r"\.0+$", "")
        if field.dataType.typeName() in ("double", "float", "decimal")
        else col(f"_{place}").cast("string")
        for place, field in enumerate(frame.schema)
    ]
    patient = regexp_replace(cells[frame.columns.index(patient_column)], r"(?U)^\s+|\s+$", "")
    numbered = frame.toDF(*(f"_{place}" for place in range(len(cells))))
    return numbered.select(patient.alias("patient"), lit(name).alias("table"), array(*cells).alias("cells"))


def _partition_patients(
    pickled: bytes, headers: Mapping[str, list[str]], batches: Iterable["pyarrow.RecordBatch"]
) -> Iterator["pyarrow.RecordBatch"]:
    import pyarrow as pa

    whole: WholeList = pickle.loads(pickled)
    tagged = (row for batch in batches for row in batch.to_pylist())
    for name, rows in groupby(tagged, itemgetter("table")):
        header = headers[name]
        whole.add(name, Table(name, header, (dict(zip(header, row["cells"], strict=True)) for row in rows)))
    patients, schema = whole.work_list.rows(), arrow_schema(whole.work_list.columns)
    while batch := list(islice(patients, _ROWS_IN_A_BATCH)):
        yield pa.RecordBatch.from_pylist(batch, schema)
