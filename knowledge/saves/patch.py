"""The difference between two states, as plain JSON, so that loading never runs the rules again.

A patch is a list of `[path, value]` to set and `[path]` to delete, where a path is a list of keys.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

Patch = list[list[Any]]


def diff(old: BaseModel, new: BaseModel) -> Patch:
    return list(_changes(old, new, []))


def _changes(old: Any, new: Any, path: list[Any]) -> Iterator[list[Any]]:
    # States share what they did not change, so most of the walk ends at this test.
    if old is new:
        return
    if isinstance(old, BaseModel) and type(old) is type(new):
        old, new = old.__dict__, new.__dict__
    if isinstance(old, Mapping) and isinstance(new, Mapping) and _keeps_order(old, new):
        yield from ([[*path, str(key)]] for key in old if key not in new)
        for key, value in new.items():
            if key in old:
                yield from _changes(old[key], value, [*path, str(key)])
            else:
                yield [[*path, str(key)], to_jsonable_python(value)]
    elif old != new or isinstance(old, Mapping):
        yield [path, to_jsonable_python(new)]


def _keeps_order(old: Mapping[Any, Any], new: Mapping[Any, Any]) -> bool:
    """Order carries meaning (the first scene, the first clock), and setting a key can only append it."""
    kept = [key for key in old if key in new]
    return kept == list(new)[: len(kept)]


def apply(state: dict[str, Any], patch: Patch) -> None:
    for path, *value in patch:
        parent = state
        for key in path[:-1]:
            parent = parent[key]
        if value:
            parent[path[-1]] = value[0]
        else:
            del parent[path[-1]]
