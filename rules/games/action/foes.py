"""Stat blocks of people: a stock block, and whatever a mission changes in it."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.base import Frozen, find, slug
from rules.games.action.state import FARTHEST, ActionState, Foe

Rating = Annotated[int, Field(ge=1, le=30)]


class Block(Frozen):
    """`gun` and `blast` are damage values, or 0. `distance` is in metres from where heroes come in.

    `lurk` is how a hidden person hides. A `chief` runs the security of their place, or of whoever names them as
    `security`. A `watchful` one does nothing but Recon Defense. An `ambusher` sneaks between attacks.
    """

    rank: Literal["minion", "henchman", "villain"] = "minion"
    body: Rating = 5
    mind: Rating = 5
    reflexes: Rating = 5
    move: Rating = 5
    recon: Rating = 8
    maneuver: Rating = 8
    dodge: Rating = 8
    ride: Rating = 8
    melee: Rating = 8
    shoot: Rating = 8
    impress: Rating = 8
    charm: Rating = 8
    create: Rating = 8
    know: Rating = 8
    blade: int = Field(0, ge=0, le=10)
    gun: int = Field(0, ge=0, le=30)
    blast: int = Field(0, ge=0, le=30)
    armour: int = Field(0, ge=0, le=10)
    distance: int = Field(5, ge=0, le=FARTHEST)
    lurk: Literal["sneak", "shadow", "surveillance"] = "sneak"
    security: str | None = None
    chief: bool = False
    watchful: bool = False
    paranoid: bool = False
    ambusher: bool = False
    mute: bool = False

    def rating(self, name: str) -> int:
        return int(getattr(self, name))

    @property
    def hits(self) -> int:
        return {"minion": 1, "henchman": 3, "villain": max(3, self.body)}[self.rank]

    @property
    def toughness(self) -> int:
        return self.body + self.armour


STOCK = {
    "bystander": "an ordinary person",
    "thug": "hired muscle with a club",
    "guard": "a sentry with a pistol",
    "dog": "a guard dog with a keen nose",
    "agent": "a trained operative",
    "commando": "a soldier with a rifle and a grenade",
    "assassin": "a killer who strikes from hiding",
    "mastermind": "a villain with a gun and a cruel tongue",
}
_TRAINED = {"rank": "henchman", "body": 6, "mind": 6, "reflexes": 6, "move": 6, "maneuver": 11, "dodge": 11}
_TRAINED |= dict.fromkeys(("recon", "melee", "shoot"), 12) | dict.fromkeys(("ride", "impress", "charm"), 10)
_BLOCKS: dict[str, dict[str, Any]] = {
    "bystander": {},
    "thug": {"body": 6, "recon": 9, "dodge": 10, "melee": 11, "impress": 10, "blade": 2},
    "guard": {"recon": 11, "dodge": 10, "melee": 10, "shoot": 11, "impress": 10, "charm": 10, "gun": 9},
    "dog": {
        "reflexes": 7,
        "move": 10,
        "recon": 13,
        "maneuver": 12,
        "dodge": 10,
        "melee": 11,
        "blade": 2,
        "mute": True,
    },
    "agent": _TRAINED | {"gun": 9, "charm": 12, "create": 11, "know": 11},
    "commando": _TRAINED | {"gun": 12, "blast": 12, "armour": 2, "impress": 12},
    "assassin": _TRAINED
    | {"reflexes": 8, "recon": 14, "dodge": 12, "melee": 13, "blade": 3, "ambusher": True},
    "mastermind": _TRAINED
    | {"rank": "villain", "body": 7, "mind": 8, "reflexes": 9, "gun": 11, "armour": 3, "shoot": 15}
    | dict.fromkeys(("recon", "impress", "charm", "create", "know"), 13),
}


def read(stats: Mapping[str, Any]) -> Block:
    return _read(json.dumps(stats))


@lru_cache(maxsize=256)
def _read(stats: str) -> Block:
    fields = {slug(key): value for key, value in json.loads(stats).items()}
    wanted = str(fields.pop("stock", "bystander"))
    stock = find(wanted, {name: name for name in STOCK}, what="stock foe", rule="action.foes")
    return Block.model_validate(_BLOCKS[stock] | fields)


def block(state: ActionState, person: str) -> Block:
    return read(state.mission.people[person].stats)


def foe(state: ActionState, person: str) -> Foe:
    if person in state.foes:
        return state.foes[person]
    stats = block(state, person)
    return Foe(at=stats.distance, hits=stats.hits)


def gap(state: ActionState, hero: str, person: str) -> int:
    return abs(state.sheets[hero].at - foe(state, person).at)


def can_tell(state: ActionState, person: str) -> bool:
    return state.mission.people[person].speaks and not block(state, person).mute


def standing(state: ActionState) -> list[str]:
    """The foes who are still in the fight."""
    return [person for person in state.fight.foes if state.foes[person].hits] if state.fight else []


def toward(start: int, goal: int, metres: int) -> int:
    """Where a move of at most this length ends, stopping a metre short of the goal."""
    step = max(0, min(metres, abs(goal - start) - 1))
    return start + step if goal > start else start - step
