"""Weapons and armour. An item counts by how its name ends, so a “sawn-off shotgun” is a shotgun."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rules.base import slug

GRADES = {"standard": 2, "massive": 4, "deadly": 6}
GUNS = {"rail-rifle": 6, "shotgun": 4, "rifle": 4, "pistol": 2, "revolver": 2, "smg": 2, "gun": 2}
BLADES = {"monoblade": 4, "sword": 4, "axe": 4, "knife": 2, "baton": 2, "crowbar": 2, "wrench": 2}
COMBAT_ARMOUR = 4
ARMOUR = {"lined-coat": 1, "kevlar": 2, "kevlar-vest": 2, "combat-armour": 4, "combat-armor": 4}
PATCH = "trauma patch"
PATCH_HEALS = 4


class Weapon(NamedTuple):
    name: str
    damage: int


FISTS = Weapon("bare hands", 1)


def _rating(item: str, table: dict[str, int]) -> int:
    return next((n for kind, n in table.items() if f"-{slug(item)}".endswith(f"-{kind}")), 0)


@lru_cache(maxsize=512)
def weapons(items: tuple[str, ...]) -> tuple[Weapon, ...]:
    """Best first, and bare hands last."""
    held = [Weapon(item, n) for item in items if (n := _rating(item, GUNS | BLADES))]
    return (*sorted(held, key=lambda weapon: -weapon.damage), FISTS)


@lru_cache(maxsize=512)
def soak(items: tuple[str, ...]) -> int:
    """A coat and a vest add up, one of each. Combat armour is worn alone."""
    pieces = {_rating(item, ARMOUR) for item in items}
    return COMBAT_ARMOUR if COMBAT_ARMOUR in pieces else sum(pieces)


def is_gun(item: str) -> bool:
    return bool(_rating(item, GUNS))


def patch_in(items: Iterable[str]) -> str | None:
    return next((item for item in items if item.casefold().endswith(PATCH)), None)


def after_soak(damage: int, soaked: int) -> int:
    return max(1, damage - soaked)
