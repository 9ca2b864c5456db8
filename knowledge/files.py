"""Reading the YAML files that people write: missions and characters."""

from pathlib import Path
from typing import Any

import yaml

from rules.errors import GameRunnerError

MAX_BYTES = 1_000_000
_MAX_NODES = 200_000
_HINTS = {
    b"\n\t": "indent with spaces, not tabs",
    "\u00a0".encode(): "it has no-break spaces, which must be plain ones",
}
Loader: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class FileError(GameRunnerError):
    """A file that cannot be used, with its name and the cause."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(f"{path} cannot be read: {error.strerror}.") from None


def documents(data: bytes | str, name: str) -> list[dict[str, Any]]:
    """Each document of a YAML file, which must be a mapping with no key given twice."""
    if len(data) > MAX_BYTES:
        raise FileError(f"{name} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    try:
        for node in yaml.compose_all(data, Loader):
            _vet(node, name)
        found = [document for document in yaml.load_all(data, Loader) if document is not None]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        where = f" at line {line}" if line else ""
        raw = data.encode() if isinstance(data, str) else data
        hint = next((f"; {advice}" for sign, advice in _HINTS.items() if sign in raw), "")
        raise FileError(f"{name} is not valid YAML{where}: {error.problem}{hint}.", line) from None
    except yaml.YAMLError, ValueError:
        raise FileError(f"{name} is not YAML text; save it as UTF-8.") from None
    if not found or not all(isinstance(document, dict) for document in found):
        raise FileError(f"{name} should hold fields such as “game: ...”, one to a line.")
    return found


def _vet(root: yaml.Node, name: str) -> None:
    # YAML keeps only the last of two equal keys, and aliases can make a small file vast.
    nodes = [root]
    for _ in range(_MAX_NODES):
        if not nodes:
            return
        node = nodes.pop()
        if isinstance(node, yaml.SequenceNode):
            nodes += node.value
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if str(key.value) in seen:
                    line = key.start_mark.line + 1
                    raise FileError(f"{name} gives “{key.value}” twice, again at line {line}.", line)
                seen.add(str(key.value))
                nodes.append(value)
    raise FileError(f"{name} has more than {_MAX_NODES:,} values.")
