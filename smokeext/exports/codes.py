"""The code maps of rules/code_maps.yaml, with a site's overrides."""

import os
import re
from collections.abc import Iterable
from importlib import resources
from typing import NamedTuple

from smokeext.engine.rulebook import yaml_file
from smokeext.engine.rulebook.rules import RuleFile, read_site_files
from smokeext.engine.rulebook.yaml_file import Entry

_SHAPES = {
    "fhir": (re.compile(r"[^\s|]+\|[^\s|]+"), "SYSTEM|CODE, such as http://loinc.org|72166-2"),
    "omop": (re.compile(r"[0-9]{1,9}|1[0-9]{9}|2[01][0-9]{8}"), "a concept id"),
}


class CodeMaps(NamedTuple):
    fhir: dict[str, str]
    omop: dict[str, int]


def load_code_maps(paths: Iterable[str | os.PathLike[str]] = ()) -> CodeMaps:
    built_in = (resources.files("smokeext.rules") / "code_maps.yaml").read_text("utf-8")
    maps: dict[str, dict[str, str]] = {}
    for file in (RuleFile("rules/code_maps.yaml", built_in), *read_site_files(paths)):
        document = yaml_file.load(file.source, file.name)
        document.check_keys({"format"}, set(_SHAPES))
        for name, (shape, wanted) in _SHAPES.items():
            if name not in document:
                continue
            codes = document[name]
            if not isinstance(codes, Entry):
                raise document.fail(f"'{name}' must map names to codes")
            codes.check_keys(set(), set(maps.get(name, codes)))
            for key in codes:
                is_still_empty = not codes.string(key) and not maps.get(name, {}).get(key)
                if not is_still_empty and not shape.fullmatch(codes[key]):
                    raise codes.fail(f"'{key}' must be {wanted}")
            maps[name] = maps.get(name, {}) | codes
    return CodeMaps(maps["fhir"], {key: int(code) for key, code in maps["omop"].items()})
