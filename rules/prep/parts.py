"""A mission in the parts that a GR locks, edits and redoes one at a time."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from rules.prep.faults import Path
from rules.story.mission import Mission

Data = dict[str, Any]
_SECTIONS = {
    "story": ("title", "premise", "truth"),
    "clues": ("clues", "conclusions", "secrets"),
    "clocks": ("clocks",),
    "endings": ("endings",),
}
# Fields that hold prose, as opposed to ids and numbers.
_PROSE = {
    "title",
    "premise",
    "truth",
    "text",
    "goal",
    "notes",
    "action",
    "why",
    "stakes",
    "ask",
    "says",
    "name",
}
_PROSE |= {"role", "voice", "cover", "wants", "secret"}
_PROSE_LISTS = {"details", "signs", "shrugs", "phrases"}
_ABSENT: Any = object()


def to_data(mission: Mission) -> Data:
    """The mission's fields as a person would write them, with nothing that is the default."""
    data = mission.model_dump(mode="json", exclude_defaults=True)
    for key, clock in mission.clocks.items():
        if clock.signs:
            data["clocks"][key]["signs"] = dict(clock.signs)
    return data


def labels(mission: Mission) -> dict[str, str]:
    """Each part's name for the GR, by its id."""
    scenes = {
        f"scenes.{key}": f"Scene {n}: {s.title}" for n, (key, s) in enumerate(mission.scenes.items(), 1)
    }
    people = {f"people.{key}": person.name for key, person in mission.people.items()}
    return {
        "story": "The story",
        **scenes,
        **people,
        "clues": "Clues",
        "clocks": "Clocks",
        "endings": "Endings",
    }


def part_of(path: Path) -> str:
    if path[0] in ("scenes", "people") and path[1:]:
        return f"{path[0]}.{path[1]}"
    return next((part for part, fields in _SECTIONS.items() if path[0] in fields), "story")


def fields_of(mission: Mission, part: str) -> Data:
    data = to_data(mission)
    section, _, key = part.partition(".")
    return data.get(section, {}).get(key, {}) if key else {f: data[f] for f in _SECTIONS[part] if f in data}


def with_fields(mission: Mission, part: str, fields: Data) -> Data:
    """The mission's data with one part replaced, not yet validated."""
    data = to_data(mission)
    section, _, key = part.partition(".")
    if key:
        return data | {section: data[section] | {key: fields}}
    return {name: value for name, value in data.items() if name not in _SECTIONS[part]} | fields


def changed(before: Mission, after: Mission) -> list[str]:
    return [
        part for part in labels(after) | labels(before) if fields_of(before, part) != fields_of(after, part)
    ]


def leaves(mission: Mission) -> dict[Path, Any]:
    """Every single value by its path."""
    return dict(_leaves(to_data(mission), ()))


def _leaves(value: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, (*path, key))
    else:
        yield path, value


def prose(mission: Mission) -> dict[Path, str]:
    """Every piece of text by its path."""
    return {
        path: value
        for path, value in leaves(mission).items()
        if isinstance(value, str)
        and (path[-1] in _PROSE or not _PROSE_LISTS.isdisjoint(path[-2:-1]))
        and {"attitudes", "options", "stats"}.isdisjoint(path[2:])
    }


def reworded(mission: Mission, texts: Mapping[Path, str]) -> Mission:
    data = to_data(mission)
    for (*parents, last), text in texts.items():
        holder: Any = data
        for key in parents:
            holder = holder.setdefault(key, {}) if isinstance(holder, dict) else holder[key]
        holder[last] = text
    return Mission.model_validate(data)


def renamed(mission: Mission, names: Mapping[str, str], locked: Collection[str]) -> Mission:
    """With each old name changed to the new one, wherever it stands as a whole word."""
    old = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")
    texts = {path: text for path, text in prose(mission).items() if part_of(path) not in locked}
    return reworded(
        mission, {path: old.sub(lambda found: names[found[0]], text) for path, text in texts.items()}
    )


def merged(
    mine: Mission, was: Mission, now: Mission, redone: Collection[str], locked: Collection[str]
) -> Mission:
    """`mine` with what changed between two builds. Parts that are `redone` are taken whole, and `locked` ones
    are left alone; elsewhere the GR's own edits stand unless the very same field has changed."""

    def merge(own: Any, old: Any, new: Any, path: Path) -> Any:
        part = part_of(path) if path and path not in (("scenes",), ("people",)) else None
        if part in locked:
            return own
        if part in redone:
            return new
        if not all(isinstance(value, dict) for value in (own, old, new)):
            return own if old == new else new
        keys = own | new if list(old) == list(new) else new | own
        values = {
            k: merge(own.get(k, _ABSENT), old.get(k, _ABSENT), new.get(k, _ABSENT), (*path, k)) for k in keys
        }
        return {key: value for key, value in values.items() if value is not _ABSENT}

    return Mission.model_validate(merge(to_data(mine), to_data(was), to_data(now), ()))
