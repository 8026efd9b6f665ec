"""Makes one table of documents, which may come in any order and replace one another."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from smokeext.base.errors import InputError
from smokeext.tables.table import BadRow, Cells, Table

COLUMNS = ("note_id", "patient_id", "note_date", "note_text", "encounter_id", "birth_date", "sex", "death_date")
LARGEST_DOCUMENT = 64 << 20  # bytes, once unpacked

_SCHEMA = """
CREATE TABLE document (number INTEGER PRIMARY KEY, cells TEXT, fault TEXT, doubts TEXT);
CREATE TABLE name (name TEXT, number INTEGER);
CREATE TABLE replaced (name TEXT, by INTEGER, PRIMARY KEY (name, by));
CREATE TABLE version (series TEXT, version REAL, number INTEGER);
CREATE INDEX of_series ON version (series, version);
CREATE TABLE outdated (number INTEGER PRIMARY KEY);
CREATE TABLE issued (patient TEXT, issuer TEXT, PRIMARY KEY (patient, issuer));
"""
# Finds the documents that another replaces, or that have a later version. A new version may reuse the id of the one
# that it replaces, and must not count as replacing itself.
_FIND_OUTDATED = """
INSERT OR IGNORE INTO outdated
SELECT number FROM name JOIN replaced USING (name)
WHERE NOT EXISTS (SELECT 1 FROM replaced own WHERE own.name = name.name AND own.by = name.number)
UNION SELECT number FROM version
WHERE EXISTS (SELECT 1 FROM version later WHERE later.series = version.series AND later.version > version.version)
"""
_SUPERSEDED = "documents that are superseded, and were left out"
_SHARED_ID = "documents whose patient id another issuer uses too, and which is therefore written as ISSUER|ID"


class UnreadableDocument(Exception):
    """A document cannot be read. The message follows its name ("is not valid JSON") and never quotes it."""


@dataclass(repr=False)
class Document:
    cells: Cells = field(default_factory=dict)
    fault: tuple[str, str] | None = None  # the code and problem of a BadRow
    doubts: list[str] = field(default_factory=list)  # warning texts; the table reports how many documents had each
    issuer: str | None = None  # who issued the patient id
    names: list[str] = field(default_factory=list)  # the ids by which other documents may refer to it
    replaces: list[str] = field(default_factory=list)
    versions: dict[str, float] = field(default_factory=dict)  # its version number in each series of versions
    is_superseded: bool = False


@contextmanager
def scratch_database(schema: str) -> Iterator[sqlite3.Connection]:
    """A temporary SQLite database. Its file has no name on disk, so a killed run leaves no note text behind."""
    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        try:
            database.executescript(schema)
            yield database
        except sqlite3.OperationalError as error:
            raise InputError(f"cannot write to the temporary folder: {error}") from None


def document_table(name: str, documents: Iterable[Document], warnings: list[str]) -> Table:
    """A table of the documents, without the superseded ones. All are read before the first row is yielded."""

    def rows() -> Iterator[Cells]:
        doubts: Counter[str] = Counter()
        with scratch_database(_SCHEMA) as store:
            total = 0
            for total, document in enumerate(documents, 1):
                _add(store, total, document)
            store.execute(_FIND_OUTDATED)
            (doubts[_SUPERSEDED],) = store.execute("SELECT count(*) FROM outdated").fetchone()
            table.size = total - doubts[_SUPERSEDED]
            for stored in store.execute("SELECT cells, fault, doubts FROM document WHERE number NOT IN outdated"):
                (cells, issuer), fault, own_doubts = map(json.loads, stored)
                doubts.update(own_doubts)
                if issuer and _has_several_issuers(store, cells["patient_id"]):
                    cells["patient_id"] = f"{issuer}|{cells['patient_id']}"
                    doubts[_SHARED_ID] += 1
                yield BadRow(cells, *fault) if fault else cells
        warnings.extend(f"{doubt}: {count}" for doubt, count in doubts.items() if count)

    table = Table(name, COLUMNS, rows(), warnings=warnings)
    return table


def counted(kinds: Counter[str]) -> str:
    return ", ".join(f"{count} {kind}" for kind, count in sorted(kinds.items()))


def _add(store: sqlite3.Connection, number: int, document: Document) -> None:
    # Stored as JSON, which escapes the lone surrogates that SQLite would refuse.
    cells = dict.fromkeys(COLUMNS) | document.cells
    stored = map(json.dumps, [(cells, document.issuer), document.fault, list(dict.fromkeys(document.doubts))])
    store.execute("INSERT INTO document VALUES (?, ?, ?, ?)", [number, *stored])
    store.executemany("INSERT INTO name VALUES (?, ?)", _with_number(document.names, number))
    store.executemany("INSERT OR IGNORE INTO replaced VALUES (?, ?)", _with_number(document.replaces, number))
    for series, version in document.versions.items():
        store.execute("INSERT INTO version VALUES (?, ?, ?)", [ascii(series), version, number])
    if document.is_superseded:
        store.execute("INSERT INTO outdated VALUES (?)", [number])
    elif document.issuer and cells["patient_id"]:
        store.execute(
            "INSERT OR IGNORE INTO issued VALUES (?, ?)", [ascii(cells["patient_id"]), ascii(document.issuer)]
        )


def _with_number(names: Sequence[str], number: int) -> list[tuple[str, int]]:
    return [(ascii(name), number) for name in names]


def _has_several_issuers(store: sqlite3.Connection, patient_id: str | None) -> bool:
    (issuers,) = store.execute("SELECT count(*) FROM issued WHERE patient = ?", [ascii(patient_id)]).fetchone()
    return bool(issuers > 1)
