from datetime import datetime
from decimal import Decimal

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from smokeext import InputError
from smokeext.tables import parquet
from smokeext.tables.cells import cell_text
from smokeext.tables.decoding import decode
from tests.tables.flat_files import read_file


@pytest.fixture
def read(tmp_path):
    def read(columns, **options):
        pq.write_table(pa.table(columns), tmp_path / "notes", **options)
        return read_file(tmp_path / "notes")[0]

    return read


@pytest.mark.parametrize(
    ("written", "text"),
    [("7.0000000000", "7"), ("0E-10", "0"), ("7E+2", "700"), ("19.50", "19.5"), ("NaN", None), ("9" * 38, "9" * 38)],
)
def test_a_decimal_has_no_padding_and_loses_no_digit(written, text):
    assert cell_text(Decimal(written)) == text


def test_whole_numbers_of_any_type_are_the_same_id(read):
    assert read({"id": pa.array([Decimal(70)], pa.decimal128(38, 10))}) == [["70"]]
    assert cell_text(np.float32(70)) == "70"


@pytest.mark.parametrize(
    ("kind", "far"), [(pa.timestamp("s"), 506_806_502_400), (pa.timestamp("s", "UTC"), 2**39), (pa.date32(), 2**22)]
)
def test_a_date_past_the_year_9999_spoils_no_other_cell(read, kind, far):
    first, second = read({"valid_to": pa.array([far, 0], kind), "text": ["a", "b"]})
    assert (int(first[0].split("-")[0]) > 9999, first[1], second) == (True, "a", ["1970-01-01", "b"])


def test_the_last_day_of_spark_does_not_wrap_round(read):
    assert read({"date": [datetime(9999, 12, 31)]}, use_deprecated_int96_timestamps=True) == [["9999-12-31"]]


def test_an_enormous_parquet_cell_is_refused_but_many_alike_are_read(read, monkeypatch):
    monkeypatch.setattr(parquet, "_BATCH_BYTES", 100_000)
    with pytest.raises(InputError, match="too long for notes"):
        read({"text": ["a", "x" * 500_000]}, compression="zstd")
    assert read({"text": ["x" * 1000] * 500}, compression="zstd", use_dictionary=False) == [["x" * 1000]] * 500


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["• Smokes ½ ppd", "“Never” smoker", "Ok"])
def test_bytes_are_decoded_unasked(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_mixed_encodings_and_stray_zeros_are_read():
    assert decode("½ ".encode() + "“½”".encode("cp1252")) == "½ “½”"
    assert decode(b"a\0 smoker of old") == "a\0 smoker of old"
