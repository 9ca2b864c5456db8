"""Enemies' stat blocks."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from rules.base import find
from rules.display import Meter, Panel
from rules.games.chrome.sheet import Enemy

_BLOCKS: dict[str, tuple[str, dict[str, Any]]] = {
    "bystander": ("an ordinary citizen", {"health": 2}),
    "ganger": ("a street tough with a cheap pistol", {"health": 4, "weapon": "a cheap pistol"}),
    "drone": (
        "a hovering security drone",
        {"health": 3, "soak": 1, "move": 20, "weapon": "a needle gun", "listens": False},
    ),
    "guard": ("a corporate guard in a vest", {"health": 4, "soak": 1, "weapon": "a carbine"}),
    "cultist": ("a zealot with a poisoned needle", {"health": 4, "save": "body", "weapon": "a wet needle"}),
    "enforcer": ("a chromed-up killer", {"health": 8, "soak": 1, "damage": 4, "weapon": "a shotgun"}),
    "aberration": (
        "a thing of flesh and cable",
        {"health": 10, "damage": 4, "weapon": "barbed cables", "listens": False, "horror": True},
    ),
    "warframe": (
        "a walking weapons platform",
        {"health": 16, "soak": 2, "damage": 6, "attacks": 2, "weapon": "a rotary cannon", "listens": False},
    ),
}
STOCK = {name: about for name, (about, _) in _BLOCKS.items()}


@cache
def _stock(name: str) -> Enemy:
    return Enemy(**_BLOCKS[find(name, {k: k for k in STOCK}, what="stock enemy", rule="chrome.enemies")][1])


def block(stats: Mapping[str, Any]) -> Enemy:
    """A stock block, with any of its fields replaced."""
    base = _stock(str(stats.get("stock", "bystander")))
    own = {key: value for key, value in stats.items() if key != "stock"}
    return Enemy.model_validate(base.__dict__ | own) if own else base


def panel(enemy: Enemy, name: str, health: int | None = None) -> Panel:
    attack = f"{enemy.attacks} × {enemy.weapon}: {enemy.save.title()} Save or {enemy.damage} damage"
    tags = {"horror": enemy.horror, "will not parley": not enemy.listens}
    return Panel(
        title=name or "Enemy",
        meters=(Meter("Health", enemy.health if health is None else health, enemy.health),),
        scores=(("Soak", str(enemy.soak)), ("Move", f"{enemy.move} m")),
        tags=tuple(tag for tag, holds in tags.items() if holds),
        rows=(("Attack", attack),),
    )
