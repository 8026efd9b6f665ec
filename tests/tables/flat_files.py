"""Helpers for the tests of flat files."""

from smokeext.tables.rows import open_table


def read_file(path, content=None, **options):
    """Each row's cells, or its error code; and the table's warnings."""
    if content is not None:
        path.write_bytes(content.encode())
    with open_table(path, keep_bad_rows=True, **options) as table:
        return [getattr(row, "code", None) or list(row.values()) for row in table], table.warnings
