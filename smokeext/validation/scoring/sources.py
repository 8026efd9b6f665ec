"""Opens predictions and answer keys, from files or DataFrames, with their columns under the names we score by."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from smokeext.base.errors import InputError
from smokeext.schema import COLUMNS
from smokeext.tables.columns import ALIASES, find_column
from smokeext.tables.frames import table_of
from smokeext.tables.rows import open_table
from smokeext.tables.table import BadRow, Cells, Table
from smokeext.validation.scoring.cells import GUIDELINES
from smokeext.validation.scoring.item_verdicts import ScoredItems, score_items
from smokeext.validation.scoring.items import ITEM_SCHEMES, SPAN_COLUMNS, ItemScheme
from smokeext.validation.scoring.key import GROUP_COLUMNS, ID_COLUMNS, SAMPLE_COLUMNS, Key, read_key, with_notes_of
from smokeext.validation.scoring.records import FIELD_KINDS
from smokeext.validation.scoring.verdicts import Scored, score

if TYPE_CHECKING:
    import pandas as pd

TableSource: TypeAlias = "pd.DataFrame | str | os.PathLike[str]"

_OWN_COLUMNS = (*GROUP_COLUMNS, *SAMPLE_COLUMNS, *GUIDELINES, "quit_year", "quit_year_min", "quit_year_max")
_NAMES = {name: ALIASES[name] if name in ID_COLUMNS else (name,) for name in (*COLUMNS, *_OWN_COLUMNS)}
_ITEM_COLUMNS = (*(name for each in ITEM_SCHEMES for name in each.columns), *SPAN_COLUMNS)
_READER_NAMES = {name: (name,) for name in (*FIELD_KINDS, *_ITEM_COLUMNS)}
_WRIGHT_KEY_FILE = "answers.csv"
_WRIGHT_CONDITIONS = ("basic", "messy", "complex")


@contextmanager
def open_rows(
    source: TableSource, frame_name: str = "the DataFrame", *, keep_bad_rows: bool = False
) -> Iterator[Table]:
    if isinstance(source, str | os.PathLike):
        with open_table(source, keep_bad_rows=keep_bad_rows) as table:
            yield with_standard_names(table, table.name)
    else:
        yield with_standard_names(table_of(source), frame_name)


def with_standard_names(table: Table, name: str, also: tuple[str, ...] = ()) -> Table:
    try:
        # Beside smoking results, a column such as Exam is the user's own, and keeps its name.
        wanted = _NAMES if find_column(table.columns, "smoking_status") else _NAMES | _READER_NAMES
        wanted = wanted | {column: (column,) for column in also}
        renames = {found: ours for ours, names in wanted.items() if (found := find_column(table.columns, *names))}
    except InputError as error:
        raise InputError(f"{name}: {error}") from None

    def renamed(row: Cells) -> Cells:
        cells = {renames.get(column, column): cell for column, cell in row.items()}
        return BadRow(cells, row.code, row.problem) if isinstance(row, BadRow) else cells

    rows = table if all(found == ours for found, ours in renames.items()) else map(renamed, table)
    return Table(name, [renames.get(column, column) for column in table.columns], rows, table.keep_bad_rows)


def load_key(source: TableSource) -> Key:
    if isinstance(source, str | os.PathLike) and (files := _benchmark_files(Path(source))):
        return read_key(_with_conditions(os.fspath(source), files))
    with open_rows(source, "the answers") as table:
        return read_key(table)


def load_scored(predictions: TableSource, key: Key, frame_name: str = "the predictions") -> Scored:
    with open_rows(predictions, frame_name, keep_bad_rows=True) as table:
        return score(table, key)


def load_scored_items(sides: Iterable[tuple[TableSource, str]], key: Key, scheme: ItemScheme) -> list[ScoredItems]:
    """Each side's predictions, with its name as a DataFrame. All are scored on the same notes."""
    with ExitStack() as stack:
        tables = [stack.enter_context(open_rows(source, name, keep_bad_rows=True)) for source, name in sides]
        if scheme.many:
            tables = [Table(table.name, table.columns, list(table), keep_bad_rows=True) for table in tables]
            key = with_notes_of(key, chain.from_iterable(tables))
        return [score_items(table, key, scheme) for table in tables]


def key_covering(key: Key, sources: Iterable[TableSource]) -> Key:
    """Where each row is an item, the key with the notes for which only these predictions have rows."""
    for source in sources if key.scheme.items and key.scheme.items.many else ():
        with open_rows(source, keep_bad_rows=True) as table:
            key = with_notes_of(key, table)
    return key


def _benchmark_files(path: Path) -> list[Path]:
    """The keys in the Wright benchmark's own layout, <condition>/answers.csv, given one of them or a folder above."""
    if not path.is_dir():
        return [path] if path.is_file() and _condition(path) in _WRIGHT_CONDITIONS else []
    for depth in range(3):
        if files := sorted(path.glob("*/" * depth + _WRIGHT_KEY_FILE)):
            ranks = {condition: rank for rank, condition in enumerate(_WRIGHT_CONDITIONS)}
            return sorted(files, key=lambda file: ranks.get(_condition(file), len(ranks)))
    if not any(path.rglob("*.parquet")):
        raise InputError(f"{path}: the folder has no {_WRIGHT_KEY_FILE}, nor has any folder in it")
    return []


def _condition(file: Path) -> str:
    return Path(os.path.abspath(file)).parent.name


def _with_conditions(name: str, files: list[Path]) -> Table:
    columns: dict[str, None] = {"condition": None}
    rows: list[Cells] = []
    for file in files:
        with open_rows(file) as table:
            # Read alone first, so that an error names the file and the row in it.
            rows += ({"condition": _condition(file), **answer.row} for answer in read_key(table).answers)
            columns |= dict.fromkeys(table.columns)
    return Table(name, list(columns), rows)
