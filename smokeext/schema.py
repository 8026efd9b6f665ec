"""The fixed columns of a result, for Python, Arrow and Spark.

Every column may be null. Dates are ISO strings, since a quit date may be only a year or a month.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pyarrow
    from pyspark.sql.types import StructType

__all__ = ["COLUMNS", "arrow_schema", "spark_schema"]

STATUSES = ("current", "former", "never", "unknown")
CONFIDENCE = "confidence"  # the one column that is written only on request
CONFIDENCE_LEVELS = ("high", "medium", "low")
COLUMNS: Mapping[str, type] = MappingProxyType(
    {
        "note_id": str,
        "patient_id": str,
        "age": int,
        "sex": str,
        "note_date": str,
        "smoking_status": str,
        "pack_years": float,
        "pack_years_min": float,
        "pack_years_max": float,
        "pack_years_type": str,
        "pack_years_basis": str,
        "quit_date": str,
        "quit_date_precision": str,
        "quit_date_basis": str,
        "quit_date_approximate": bool,
        "status_evidence": str,
        "pack_years_evidence": str,
        "quit_date_evidence": str,
        "status_reason": str,
        "quit_date_earliest": str,
        "quit_date_latest": str,
        "review_flags": str,
        "status_rule": str,
        "pack_years_rule": str,
        "quit_date_rule": str,
        "ruleset": str,
        "error": str,
    }
)


def arrow_schema(columns: Mapping[str, type] = COLUMNS) -> "pyarrow.Schema":
    """The schema of a Parquet result. Pass `COLUMNS | {"site": str}` for one with a kept column."""
    import pyarrow as pa

    types = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_()}
    return pa.schema([(name, types[kind]) for name, kind in columns.items()])


def spark_schema(columns: Mapping[str, type] = COLUMNS) -> "StructType":
    """The same schema for Spark. Needs the `spark` extra."""
    from pyspark.sql.types import BooleanType, DoubleType, LongType, StringType, StructField, StructType

    types = {str: StringType(), int: LongType(), float: DoubleType(), bool: BooleanType()}
    return StructType([StructField(name, types[kind]) for name, kind in columns.items()])
