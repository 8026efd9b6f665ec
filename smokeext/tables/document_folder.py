"""Reads the C-CDA and FHIR files of a folder."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice
from pathlib import Path

from smokeext.base.errors import InputError
from smokeext.tables.cda.document import read_cda
from smokeext.tables.cda.tree import OtherXml
from smokeext.tables.decoding import decoded_lines
from smokeext.tables.documents import LARGEST_DOCUMENT, Document, UnreadableDocument
from smokeext.tables.fhir.elements import type_of
from smokeext.tables.fhir.notes import fhir_documents, has_notes
from smokeext.tables.json_records import SAMPLE_RECORDS, Record, json_records
from smokeext.tables.streams import Unpacked, unpacked

_XML_SUFFIXES = (".xml", ".cda", ".ccd", ".ccda")
_JSON_SUFFIXES = (".json", ".ndjson", ".jsonl")


def suffix_of(file: str) -> str:
    return Path(file.lower().removesuffix(".gz")).suffix


class DocumentFolder:
    """The documents in a folder. `unread` collects the files that turn out to be neither C-CDA nor FHIR."""

    def __init__(self, folder: Path, files: list[str], encoding: str | None, patient_id_root: str | None) -> None:
        self._folder, self._encoding, self._patient_id_root = folder, encoding, patient_id_root
        self._xml = [file for file in files if suffix_of(file) in _XML_SUFFIXES]
        self._json = [file for file in files if suffix_of(file) in _JSON_SUFFIXES]
        self.unread = {file for file in files if suffix_of(file) not in (*_XML_SUFFIXES, *_JSON_SUFFIXES)}
        self._failures: dict[str, str] = {}

    def has_documents(self) -> bool:
        # A Bulk Data export names its files by resource type. Trying DocumentReference first avoids reading long files.
        likeliest_first = sorted(self._json, key=lambda file: "DocumentReference" not in file)
        with closing(self._resources(likeliest_first)) as records:
            return any(self._cda_documents()) or any(has_notes(record) for _, record in records)

    def first_failure(self) -> str | None:
        return next(iter(self._failures.values()), None)

    def documents(self, warnings: list[str]) -> Iterator[Document]:
        yield from self._cda_documents()
        yield from fhir_documents(self._resources(self._json), warnings, self._patient_id_root)
        for file, problem in sorted(self._failures.items()):
            yield Document({"note_id": file}, fault=("unreadable_file", problem))

    def _cda_documents(self) -> Iterator[Document]:
        for file in self._xml:
            document = None
            with self._noting_failure(file), self._opened(file) as opened:
                document = read_cda(opened.stream.read(LARGEST_DOCUMENT + 1), file, self._patient_id_root)
            if document:
                document.cells["note_id"] = document.cells["note_id"] or file
                yield document

    def _resources(self, files: list[str]) -> Generator[Record, None, None]:
        for file in files:
            with self._noting_failure(file), self._opened(file) as (head, stream, _):
                records = json_records(decoded_lines(stream, head, file, self._encoding), file)
                sample = list(islice(records, SAMPLE_RECORDS))
                if any(type_of(record) for _, record in sample):
                    yield from ((f"{file}, {place}", record) for place, record in chain(sample, records))
                elif sample and all(record is None for _, record in sample):
                    raise UnreadableDocument("is not valid JSON")
                elif not all(_is_manifest(record) for _, record in sample):
                    self.unread.add(file)

    @contextmanager
    def _opened(self, file: str) -> Iterator[Unpacked]:
        with open(self._folder / file, "rb") as raw, unpacked(raw, file) as opened:
            yield opened

    @contextmanager
    def _noting_failure(self, file: str) -> Iterator[None]:
        try:
            yield
        except OtherXml:
            self.unread.add(file)
        except UnreadableDocument as error:
            self._failures[file] = f"{file} {error}"
        except OSError as error:
            self._failures[file] = f"{file}: {error.strerror}"
        except InputError as error:
            self._failures[file] = str(error)


def _is_manifest(record: object) -> bool:
    """A Bulk Data export's list of its files."""
    return isinstance(record, dict) and "transactionTime" in record and "output" in record
