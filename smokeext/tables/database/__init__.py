"""Notes from a query, results to a table, through a SQLAlchemy URL.

    with open_query(url, table="omop.note") as table:  # or query="SELECT ..."; a Table, as from open_table
        ...
    with open_table_writer(url, "patients", {"patient_id": str, "pack_years": float}, key=["patient_id"]) as writer:
        writer.write(row)

Every failure is an InputError that shows neither the password nor a cell. SQLAlchemy is imported on first use.
"""

from smokeext.tables.database.connection import is_database_url
from smokeext.tables.database.reading import open_query
from smokeext.tables.database.writing import open_table_writer

__all__ = ["is_database_url", "open_query", "open_table_writer"]
