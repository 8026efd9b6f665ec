from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smokeext import NoteError
from smokeext.tables.dates import DateColumn


def read(*texts, **options):
    column = DateColumn("date", "bad", day_first=False)

    def one(text):
        try:
            return column.read(str(text), 1, **options).isoformat()
        except NoteError as error:
            return error.code

    return [one(text) for text in texts]


@pytest.mark.parametrize(
    "text",
    [
        *("Fri May 31 14:15:00 EDT 2024", "Fri May 31 14:15:00 2024", "Fri May 31 14:15:00 +0000 2024"),
        *("Fri May 31 23:15:00 GMT-04:00 2024", "Fri 31 May 14:15:00 BST 2024", "Fri May 31 02:15:00 PM EDT 2024"),
        *("Fri May 31 2024 14:15:00 GMT-0400 (Eastern Daylight Time)", "31MAY24:14:15:00", "31 May 24 14:15"),
        *("1717113600", "1717164900.25", "1717113600000", "1717164900123456", "1717164900123456789", "45443.6"),
        *("20240531", "202405311415", "20240531141500"),
    ],
)
def test_spellings_of_programs(text):
    assert read(text) == ["2024-05-31"]


@pytest.mark.parametrize(
    "text", ["May 31 14:15:00", "31 May 14:15:00", "5/31 14:15:00", "2024053114", "5312024", "22737", "-1", "123456789"]
)
def test_what_is_no_whole_date_is_refused(text):
    assert read(text) == ["bad"]


@pytest.mark.parametrize("options", [{}, {"latest_year": 2024}])
@pytest.mark.parametrize(
    "text",
    [
        *("1900-01-01", "1/1/1900 12:00:00 AM", "1899-12-30 00:00:00", "30/12/1899", "19000101", "01JAN1900", "0"),
        *("0001-01-01T00:00:00", "0000-00-00", "00/00/0000", "1753-01-01", "12/31/1840", "9999-12-31", "1/0/1900"),
        *("00:00:00", "infinity", "18029-12-31 00:00:00", "18991230000000"),
    ],
)
def test_a_placeholder_is_no_date(text, options):
    assert read(text, **options) == ["placeholder_date"]


def test_a_person_may_be_born_on_the_zero_of_unix():
    assert read("1970-01-01") == ["placeholder_date"]
    assert read("1970-01-01", "-244684800000", "0", latest_year=2024) == ["1970-01-01", "1962-04-01", "1970-01-01"]


@settings(derandomize=True, deadline=None, database=None)
@given(st.dates(date(1906, 1, 1), date(2024, 1, 1)), st.sampled_from([1, 10**3, 10**6, 10**9]), st.sampled_from([0, 5]))
def test_a_birth_date_may_be_a_number(day, in_a_second, hour):
    def since_1970(day):
        return ((day - date(1970, 1, 1)).days * 24 + hour) * 3600 * in_a_second

    assert read((day - date(1899, 12, 30)).days, latest_year=2024) == [day.isoformat()]
    if day != date(1970, 1, 1):
        assert read(since_1970(date(1950, 6, 1)), since_1970(day), latest_year=2024) == ["1950-06-01", day.isoformat()]


def test_milliseconds_close_to_1970_need_no_other_row():
    assert read(-86_400_000, latest_year=2024) == ["1969-12-31"]
