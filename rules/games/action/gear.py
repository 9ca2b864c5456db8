"""Weapons and armour, known by the words in an item's name."""

from functools import lru_cache

from rules.base import slug
from rules.games.action.state import Hero

# A hand weapon adds to Body; a ranged one has a damage value of its own.
HAND = {"knife": 2, "dagger": 2, "baton": 2, "club": 2, "crowbar": 3, "machete": 3, "axe": 4, "sword": 4}
RANGED = {
    "bow": 8,
    "crossbow": 9,
    "gun": 9,
    "pistol": 9,
    "handgun": 9,
    "revolver": 10,
    "shotgun": 11,
    "rifle": 12,
}
ARMOUR = {"leathers": 1, "vest": 2, "armour": 3, "armor": 3}
_TABLES = {"hand": HAND, "ranged": RANGED, "armour": ARMOUR}


@lru_cache(maxsize=256)
def _best(items: tuple[str, ...], kind: str) -> int:
    return max((_TABLES[kind].get(word, 0) for item in items for word in slug(item).split("-")), default=0)


def damage(hero: Hero, skill: str) -> int:
    """The damage value with the best weapon carried. It is 0 for shooting with nothing to shoot."""
    if skill == "shoot":
        return _best(hero.items, "ranged")
    return hero.attributes["body"] + _best(hero.items, "hand")


def toughness(hero: Hero) -> int:
    return hero.attributes["body"] + _best(hero.items, "armour")
