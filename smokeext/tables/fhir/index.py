"""Holds the resources that notes are made from, since a reference may point to one that comes later."""

import json
import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from smokeext.tables.documents import counted
from smokeext.tables.fhir.elements import Resource, identifier_name, items_at, split_address, text_at, type_of
from smokeext.tables.fhir.paging import Pages

NOTE_TYPES = ("DocumentReference", "DiagnosticReport")
SCHEMA = """
CREATE TABLE resource (number INTEGER PRIMARY KEY, type TEXT, bundle INTEGER, updated REAL, entry TEXT);
CREATE TABLE name (name TEXT, number INTEGER, PRIMARY KEY (name, number)) WITHOUT ROWID;
CREATE TABLE used (number INTEGER PRIMARY KEY);
CREATE TABLE other (url TEXT PRIMARY KEY, type TEXT);
CREATE TABLE deleted (name TEXT PRIMARY KEY);
"""
_KEPT_TYPES = (*NOTE_TYPES, "Patient", "Binary")
_PATIENT_KEYS = ("resourceType", "id", "identifier", "birthDate", "gender", "deceasedDateTime", "deceasedBoolean")
_WRITTEN_TYPES = frozenset(
    {"Composition", "Communication", "ClinicalImpression", "Media", "Observation", "QuestionnaireResponse"}
)
_OTHER_SUBJECTS = ("Group", "Device", "Practitioner", "Location", "Organization")
_DEEPEST_BUNDLE = 10


@dataclass(repr=False)
class Entry:
    place: str
    resource: Resource  # empty for a record that is no resource
    url: str | None = None  # its fullUrl
    bundle: int = 0  # counted from 1
    updated: float = 0
    number: int = 0

    @property
    def base(self) -> str | None:
        """The server that its relative references are on."""
        return split_address(self.url)[0]

    @property
    def id(self) -> str | None:
        address = self.url and (split_address(self.url)[2] or self.url.removeprefix("urn:uuid:"))
        return text_at(self.resource, "id") or address

    def names(self) -> list[str]:
        kind = type_of(self.resource)
        identifiers = [*items_at(self.resource, "identifier"), self.resource.get("masterIdentifier")]
        names = [self.url, self.id and f"{kind}/{self.id}", *(identifier_name(kind, item) for item in identifiers)]
        return [name for name in dict.fromkeys(names) if name]


class Index:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._pages = Pages()
        self._passed_over: Counter[str] = Counter()
        self._bundles = self._errors = 0

    def add(self, place: str, record: object, url: str | None = None, bundle: int = 0, depth: int = 0) -> None:
        kind = type_of(record)
        if kind in _OTHER_SUBJECTS and url:
            self._database.execute("INSERT OR IGNORE INTO other VALUES (?, ?)", [ascii(url), kind])
        if not isinstance(record, dict) or kind is None or depth > _DEEPEST_BUNDLE:
            self._keep(Entry(place, {}))
        elif kind == "Bundle":
            self._add_bundle(place, record, depth)
        elif kind in _KEPT_TYPES:
            kept = {key: record.get(key) for key in _PATIENT_KEYS} if kind == "Patient" else record
            self._keep(Entry(place, kept, url, bundle, _last_updated(record)))
        elif kind == "OperationOutcome":
            self._errors += any(text_at(issue, "severity") in {"error", "fatal"} for issue in items_at(record, "issue"))
        elif kind in _WRITTEN_TYPES or "note" in record or _contains_note(record):
            self._passed_over[kind if re.fullmatch(r"[A-Za-z]{1,40}", kind) else "other"] += 1

    def notes(self) -> Iterator[Entry]:
        """The notes in input order. Records that are not FHIR resources are included, so that they can be reported."""
        rows = self._database.execute("SELECT * FROM resource WHERE type NOT IN ('Patient', 'Binary') ORDER BY number")
        return map(_entry, rows)

    def find(self, kind: str, address: str, referrer: Entry) -> Entry | None:
        """The latest resource of that type at that address. On a tie, the one in the referrer's own Bundle."""
        base, written_kind, resource_id = split_address(address)
        name = f"{written_kind}/{resource_id}" if resource_id else address
        query = """SELECT resource.* FROM name JOIN resource USING (number) WHERE name = ? AND type = ?
                   ORDER BY updated DESC, bundle = ? DESC, number DESC"""
        server = (base or referrer.base) if resource_id else None
        for entry in map(_entry, self._database.execute(query, [ascii(name), kind, referrer.bundle])):
            if server is None or entry.base in {None, server} or (not base and entry.bundle == referrer.bundle):
                return entry
        return None

    def other_type_at(self, url: str) -> str | None:
        """The type of the non-patient resource (such as a Group) at `url`. A urn:uuid does not itself show the type."""
        row = self._database.execute("SELECT type FROM other WHERE url = ?", [ascii(url)]).fetchone()
        return row[0] if row else None

    def mark_used(self, entry: Entry) -> None:
        self._database.execute("INSERT OR IGNORE INTO used VALUES (?)", [entry.number])

    def has(self, name: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM name WHERE name = ?", [ascii(name)]).fetchone())

    def is_deleted(self, name: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM deleted WHERE name = ?", [ascii(name)]).fetchone())

    def warnings(self) -> Iterator[str]:
        """What was skipped or is missing. Call it only after the notes have been read."""
        yield from self._pages.warnings()
        # A Binary that came twice was used if either copy was.
        unused = """SELECT count(*) FROM resource WHERE type = 'Binary' AND number NOT IN
                    (SELECT number FROM name WHERE name IN (SELECT name FROM name WHERE number IN used))"""
        passed_over = self._passed_over + Counter(Binary=self._database.execute(unused).fetchone()[0])
        if passed_over:
            yield f"FHIR resources that may hold notes were not read: {counted(passed_over)}"
        if self._errors:
            yield f"errors that the FHIR server reported, for which notes may be missing: {self._errors}"

    def _add_bundle(self, place: str, bundle: Resource, depth: int) -> None:
        self._pages.add(bundle)
        self._bundles += 1
        own_number = self._bundles
        for number, entry in enumerate(items_at(bundle, "entry"), 1):
            if text_at(entry, "request", "method") == "DELETE":
                _, kind, resource_id = split_address(text_at(entry, "request", "url"))
                self._database.execute("INSERT OR IGNORE INTO deleted VALUES (?)", [ascii(f"{kind}/{resource_id}")])
            elif not isinstance(entry, dict) or "resource" in entry:
                resource = entry["resource"] if isinstance(entry, dict) else None
                self.add(f"{place}, entry {number}", resource, text_at(entry, "fullUrl"), own_number, depth + 1)
            else:
                self._errors += (text_at(entry, "response", "status") or "").startswith(("4", "5"))

    def _keep(self, entry: Entry) -> None:
        stored = json.dumps([entry.place, entry.resource, entry.url])
        values = [type_of(entry.resource) or "", entry.bundle, entry.updated, stored]
        number = self._database.execute("INSERT INTO resource VALUES (NULL, ?, ?, ?, ?)", values).lastrowid
        self._database.executemany("INSERT INTO name VALUES (?, ?)", [(ascii(name), number) for name in entry.names()])


def _entry(row: tuple[int, str, int, float, str]) -> Entry:
    number, _, bundle, updated, stored = row
    place, resource, url = json.loads(stored)
    return Entry(place, resource, url, bundle, updated, number)


def _contains_note(resource: Resource) -> bool:
    return any(type_of(inner) in NOTE_TYPES for inner in items_at(resource, "contained"))


def _last_updated(resource: Resource) -> float:
    try:
        return datetime.fromisoformat(text_at(resource, "meta", "lastUpdated") or "").timestamp()
    except (ValueError, OverflowError, OSError):
        return 0
