"""Column types that hold any text and any fraction, also where a database's defaults would not."""

from datetime import date, datetime
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sqlalchemy import Dialect
    from sqlalchemy.types import TypeEngine

# Several databases cannot index text of unlimited length.
LONGEST_KEY = 255


def sql_type(kind: Any) -> "TypeEngine[Any]":
    """For str, int, float, bool, date or datetime. A SQLAlchemy type stays as it is."""
    import sqlalchemy as sa

    if kind is str:
        return text_type()
    types = {int: sa.BigInteger, float: sa.Double, bool: sa.Boolean, date: sa.Date, datetime: sa.DateTime}
    return sa.types.to_instance(types.get(kind, kind))


def text_type(length: int | None = None) -> "TypeEngine[str]":
    import sqlalchemy as sa
    from sqlalchemy.dialects import mysql, oracle

    on_mysql = mysql.VARCHAR(length, charset="utf8mb4") if length else mysql.LONGTEXT(charset="utf8mb4")
    return (
        (sa.String(length) if length else sa.Text())
        .with_variant(on_mysql, "mysql", "mariadb")
        .with_variant(sa.NVARCHAR(length), "mssql")
        .with_variant(sa.NVARCHAR(length) if length else oracle.NCLOB(), "oracle")
    )


def key_type(dialect: "Dialect", length: int = LONGEST_KEY) -> "TypeEngine[str]":
    """A type for text keys that compares exactly: by case, accents and, where possible, trailing spaces."""
    import sqlalchemy as sa
    from sqlalchemy.dialects import mysql

    if dialect.name == "mssql":
        return sa.NVARCHAR(length, collation="Latin1_General_100_BIN2")
    if not isinstance(dialect, mysql.base.MySQLDialect):
        return text_type(length)
    if dialect.is_mariadb:
        collation = "utf8mb4_nopad_bin"
    else:
        collation = "utf8mb4_0900_bin" if (dialect.server_version_info or ()) >= (8, 0, 17) else "utf8mb4_bin"
    return mysql.VARCHAR(length, charset="utf8mb4", collation=collation)


def decimal_type() -> "TypeEngine[float]":
    """A NUMERIC that keeps fractions. With no scale, MySQL, SQL Server and Oracle round to whole numbers."""
    import sqlalchemy as sa

    return sa.Numeric(24, 6, asdecimal=False).with_variant(sa.Numeric(asdecimal=False), "postgresql", "sqlite")
