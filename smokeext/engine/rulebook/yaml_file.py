"""Safe YAML loading that remembers the line of each mapping, for error messages."""

from typing import Any

import yaml

from smokeext.base.errors import RuleError

FORMAT = 1
_MAX_DEPTH = 50
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Entry(dict[str, Any]):
    """A YAML mapping that knows where it stands, as `file:line`."""

    where: str

    def fail(self, problem: str) -> RuleError:
        return RuleError(f"{self.where}: {problem}")

    def check_keys(self, required: set[str], optional: set[str]) -> None:
        if unknown := self.keys() - required - optional:
            raise self.fail(f"unknown key '{min(unknown)}'; the keys here are {', '.join(sorted(required | optional))}")
        if missing := required - self.keys():
            raise self.fail(f"'{min(missing)}' is missing")

    def string(self, key: str) -> str:
        value = self.get(key, "")
        if not isinstance(value, str):
            raise self.fail(f"'{key}' must be text")
        return value

    def strings(self, key: str) -> tuple[str, ...]:
        value = self.get(key, [])
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise self.fail(
                f"'{key}' must be a list of text; quote an item that holds a colon or starts with a bracket"
            )
        return tuple(value)

    def entries(self, key: str) -> list["Entry"]:
        value = self.get(key) or []
        if not isinstance(value, list) or not all(isinstance(item, Entry) for item in value):
            raise self.fail(f"'{key}' must be a list of mappings")
        return value


def load(source: str, name: str) -> Entry:
    """The file's top mapping. Every scalar stays a string, so `no` and `off` are words and no tag builds an object."""
    try:
        _check_depth(source, name)
        root = yaml.compose(source, Loader=_LOADER)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or "unreadable characters"
        if "another document" in problem:
            problem = "a file holds one document; remove the ---"
        elif "\0" in source:
            problem = "save the file as UTF-8"
        raise RuleError(f"{name}:{mark.line + 1 if mark else 1}: not valid YAML: {problem}") from None
    if not isinstance(root, yaml.MappingNode):
        raise RuleError(f"{name}:1: the file must be a mapping that starts with 'format: {FORMAT}'")
    document: Entry = _plain(root, name, set())
    if document.get("format") != str(FORMAT):
        raise document.fail(f"this release reads 'format: {FORMAT}', and the file does not say so")
    return document


def _check_depth(source: str, name: str) -> None:
    """Refuses deep nesting, on which `yaml.compose` would overflow the C stack. `yaml.parse` does not recurse."""
    depth = 0
    for event in yaml.parse(source, Loader=_LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _MAX_DEPTH and event.start_mark:
            line = event.start_mark.line + 1
            raise RuleError(f"{name}:{line}: lists and mappings are nested more than {_MAX_DEPTH} deep")


def _plain(node: yaml.Node, name: str, seen: set[int]) -> Any:
    where = f"{name}:{node.start_mark.line + 1}"
    if node.tag and node.tag.rpartition(":")[2] not in {"str", "seq", "map"}:
        raise RuleError(f"{where}: YAML tags are not allowed")
    if isinstance(node, yaml.ScalarNode):
        return node.value
    # An alias to a collection can make a small file expand without bound.
    if id(node) in seen:
        raise RuleError(f"{where}: YAML aliases are not allowed")
    seen.add(id(node))
    if isinstance(node, yaml.SequenceNode):
        return [_plain(child, name, seen) for child in node.value]
    entry = Entry()
    entry.where = where
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.value in entry:
            raise RuleError(f"{name}:{key.start_mark.line + 1}: a key must be plain text and appear once")
        entry[key.value] = _plain(value, name, seen)
    return entry
