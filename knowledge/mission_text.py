"""A mission as YAML text: writing it for people to edit, and placing its faults on their lines."""

from dataclasses import replace
from typing import Any

import yaml
from pydantic import ValidationError

from knowledge import missions
from knowledge.files import FileError, Loader
from rules.prep.check import check
from rules.prep.faults import Fault, Path
from rules.prep.legality import hint
from rules.prep.parts import to_data
from rules.story.mission import Mission

_WIDTH = 110
_GATES = ("needs", "needs_any", "unless")
_MAX_FAULTS = 50


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def _text(self, text: str) -> yaml.Node:
        # PyYAML folds a line that starts with a space in a way that reads back differently.
        folds = ("\n" in text or len(text) > _WIDTH) and "\n " not in text and "\n\t" not in text
        style = ">" if folds else '"' if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def _list(self, items: list[Any]) -> yaml.Node:
        short = all(isinstance(item, str) and len(item) < 50 for item in items)
        return self.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=short)

    def _mapping(self, fields: dict[Any, Any]) -> yaml.Node:
        # What a thing is reads best before when it is open.
        entries = list(fields.items())
        gates = [entry for entry in entries if entry[0] in _GATES and isinstance(entry[1], list)]
        rest = [entry for entry in entries if entry not in gates]
        short = len(str(fields)) < 60 and "text" not in fields
        return self.represent_mapping("tag:yaml.org,2002:map", rest[:1] + gates + rest[1:], flow_style=short)


_Dumper.add_representer(str, _Dumper._text)
_Dumper.add_representer(list, _Dumper._list)
_Dumper.add_representer(dict, _Dumper._mapping)


def to_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, width=_WIDTH)


def dump(mission: Mission) -> str:
    sections = [to_yaml({key: value}).strip() for key, value in to_data(mission).items() if key != "game"]
    sections = [text[1:-1] if text.startswith("{") else text for text in sections]
    return f"game: {mission.game}\n" + "\n\n".join(sections) + "\n"


def review(text: bytes | str, name: str) -> tuple[Mission | None, list[Fault]]:
    """The mission, unless it does not fit the format, and all of its faults with their lines."""
    try:
        mission, faults = _read(text, name)
    except FileError as error:
        return None, [Fault("file", (), str(error), line=error.line)]
    root = next(node for node in yaml.compose_all(text, Loader) if isinstance(node, yaml.MappingNode))
    return mission, [replace(fault, line=_line(root, fault.path)) for fault in faults]


def _read(text: bytes | str, name: str) -> tuple[Mission | None, list[Fault]]:
    try:
        mission = missions.parse(text, name)
    except FileError as error:
        if not isinstance(error.__cause__, ValidationError):
            raise
        return None, [_misfit(fault) for fault in error.__cause__.errors()[:_MAX_FAULTS]]
    return mission, check(mission)


def _misfit(fault: Any) -> Fault:
    path = tuple(fault["loc"])
    if fault["type"] == "missing":
        return Fault("file", path, f"“{path[-1]}” is missing.")
    if fault["type"] == "extra_forbidden":
        shapes = [Mission.model_json_schema(), *Mission.model_json_schema()["$defs"].values()]
        fields = {field for shape in shapes for field in shape.get("properties", ())} - {path[-1]}
        return Fault("file", path, f"“{path[-1]}” is not a field here{hint(str(path[-1]), fields)}")
    message = fault["msg"].replace("Input", "This").replace("valid tuple", "list, such as [a, b]")
    return Fault("file", path, f"{message}.")


def _line(node: yaml.Node, path: Path) -> int:
    """The line of the deepest part of the path that the text has."""
    line = node.start_mark.line
    for part in path:
        if isinstance(node, yaml.MappingNode):
            entry = next((pair for pair in node.value if str(pair[0].value) == str(part)), None)
            if entry is None:
                break
            line, node = entry[0].start_mark.line, entry[1]
        elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
            node = node.value[part]
            line = node.start_mark.line
    return int(line) + 1
