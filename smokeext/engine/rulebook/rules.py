"""Finds and reads rule files. Nothing here checks them, so importing it costs little."""

import os
from collections.abc import Iterable
from functools import cache
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from smokeext.base.errors import RuleError


class RuleFile(NamedTuple):
    name: str
    source: str


def read_site_files(places: Iterable[str | os.PathLike[str]]) -> tuple[RuleFile, ...]:
    files: list[RuleFile] = []
    for place in map(Path, places):
        if not place.exists():
            raise RuleError(f"{place}: no such folder of rules")
        paths = [place] if place.is_file() else sorted(p for p in place.rglob("*") if _is_rule_file(p, place))
        if not paths:
            raise RuleError(f"{place}: the folder holds no .yaml file")
        for path in paths:
            try:
                files.append(RuleFile(str(path), path.read_text(encoding="utf-8-sig")))
            except UnicodeDecodeError:
                raise RuleError(f"{path}:1: save the file as UTF-8") from None
    return tuple(files)


def _is_rule_file(path: Path, folder: Path) -> bool:
    hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
    return path.suffix.lower() in {".yaml", ".yml"} and not hidden


@cache
def built_in_files() -> tuple[tuple[str, RuleFile], ...]:
    """Each file of patterns/ and rules/ that stands in a subject's folder, with that subject."""
    return tuple(
        (subject.name, RuleFile(f"{folder}/{subject.name}/{file.name}", file.read_text("utf-8")))
        for folder in ("patterns", "rules")
        for subject in sorted(resources.files(f"smokeext.{folder}").iterdir(), key=lambda path: path.name)
        if subject.is_dir()
        for file in sorted(subject.iterdir(), key=lambda path: path.name)
        if file.name.endswith(".yaml")
    )
