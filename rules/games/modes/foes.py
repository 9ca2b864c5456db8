"""The GM's characters, reduced to what a conflict needs."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import Field

from rules.base import Frozen, Name, find
from rules.games.modes.skills import plain


class Foe(Frozen):
    """One row of `boxes` serves both tracks. A foe with an `aspect` can spend the GM's fate points."""

    attack: int = Field(0, ge=-2, le=8)
    defend: int = Field(0, ge=-2, le=8)
    will: int = Field(0, ge=-2, le=8)
    notice: int = Field(0, ge=-2, le=8)
    attacks: Literal["close", "ranged", "mental"] = "close"
    boxes: int = Field(0, ge=0, le=5)
    consequences: int = Field(0, ge=0, le=3)
    aspect: Name | None = None


STOCK: dict[str, tuple[str, dict[str, Any]]] = {
    "bystander": ("an ordinary person with no taste for a fight", {}),
    "goon": ("hired muscle", {"attack": 2, "defend": 1, "notice": 1, "boxes": 1}),
    "guard": (
        "a trained guard with a sidearm",
        {"attack": 3, "defend": 2, "will": 1, "notice": 2, "attacks": "ranged", "boxes": 2},
    ),
    "agent": (
        "a seasoned enemy operative",
        {"attack": 4, "defend": 3, "will": 2, "notice": 3, "boxes": 2, "aspect": "Cold Professional"},
    ),
    "mastermind": (
        "a brilliant schemer who knows where it hurts",
        {"attack": 5, "defend": 2, "will": 4, "notice": 3, "attacks": "mental", "boxes": 2, "consequences": 1}
        | {"aspect": "Three Moves Ahead"},
    ),
    "automaton": (
        "a tireless walking machine",
        {"attack": 5, "defend": 2, "will": 5, "notice": 1, "boxes": 3, "consequences": 1}
        | {"aspect": "Two Tons of Steel"},
    ),
    "monster": (
        "a giant thing that science should have left alone",
        {"attack": 7, "defend": 3, "will": 4, "notice": 2, "boxes": 4, "consequences": 2}
        | {"aspect": "Bigger Than a House"},
    ),
}


def foe_from(stats: Mapping[str, Any]) -> Foe:
    """A stock block, by default a bystander's, with any other fields laid over it."""
    given = {plain(key): value for key, value in stats.items()}
    stock = find(str(given.pop("stock", "bystander")), {s: s for s in STOCK}, what="foe", rule="modes.foes")
    return Foe.model_validate(STOCK[stock][1] | given)
