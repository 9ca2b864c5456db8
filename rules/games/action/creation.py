"""Making a hero by point buy, from a character file or step by step."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from rules.base import Frozen, Name, Text, listed, slug
from rules.dice import Dice
from rules.display import Answer, Option, Step
from rules.errors import Refusal
from rules.games.action.state import ATTRIBUTES, LINKED, SKILLS, Hero

RULE = "action.creation"
ATTRIBUTE_BASE, ATTRIBUTE_COST, SKILL_BASE = 6, 4, 8
LOWEST, HIGHEST = 4, 10
POINTS = 90
# A drawn hero is the equal of the ready-made ones.
DRAWN_POINTS = 60
METHODS = {
    "recon": "sneak, hide, shadow, scan, keep watch, pick pockets",
    "maneuver": "run, jump, climb, swim, balance, squeeze through",
    "dodge": "duck a blow, a shot, a blast or a falling thing",
    "ride": "drive, ride, sail or fly anything",
    "melee": "fight hand to hand, grapple, force things by strength",
    "shoot": "fire or throw at a mark",
    "impress": "intimidate, command, taunt, keep your nerve",
    "charm": "persuade, bluff, befriend, pass in disguise",
    "create": "build, repair, pick locks, hack, disarm, examine devices",
    "know": "recall, research, deduce, translate, diagnose",
}
SCHTICKS = {
    "scout": "Counts as half a member of a sneaking group, and stays hidden while moving under cover.",
    "observant": "Scan and Surveillance rolls are Confident.",
    "invisibility": "Counts as half a member of a sneaking group, and needs no concealment.",
}
_ATTRIBUTE_HELP = {
    "body": "Your Hits, your Toughness and your damage in melee.",
    "mind": "Your Fortune for the day.",
    "reflexes": "Your shots in each round of a fight, with 1d6.",
    "move": "Metres that you cover as part of one deed.",
}
_LEVELS = {30: "Nonheroic", 60: "Everyday hero", 90: "Action hero", 120: "Veteran", 150: "Legend"}
_GEAR = ("pistol", "rifle", "knife", "baton", "ballistic vest", "binoculars", "lockpicks", "climbing line")


class _File(Frozen):
    name: Name
    about: Text = ""
    items: tuple[Name, ...] = Field((), max_length=40)
    points: int = Field(POINTS, ge=30, le=240)
    attributes: dict[str, int] = Field(default_factory=dict)
    skills: dict[str, int] = Field(default_factory=dict)
    schticks: tuple[str, ...] = ()


def cap(points: int) -> int:
    return 9 + points // 15


def cost(attributes: Mapping[str, int], skills: Mapping[str, int], schticks: int) -> int:
    bought = sum(value - ATTRIBUTE_BASE for value in attributes.values()) * ATTRIBUTE_COST
    return bought + sum(value - SKILL_BASE for value in skills.values()) + schticks


def _ratings(
    given: Mapping[str, int], base: dict[str, int], low: int, high: int, what: str
) -> dict[str, int]:
    named = {slug(key).replace("manoeuvre", "maneuver"): value for key, value in given.items()}
    if len(named) < len(given):
        raise Refusal(RULE, f"one of the {what} is given twice.")
    for key, value in named.items():
        if key not in base:
            raise Refusal(RULE, f"“{key[:40]}” is not among the {what}, which are {listed(base)}.")
        if not low <= value <= high:
            raise Refusal(RULE, f"{key.title()} is {value}, but this hero's {what} run from {low} to {high}.")
    return base | named


def _drawn(file: _File, dice: Dice) -> _File:
    """A random build that spends every point it can: about half on attributes, and the rest on skills."""
    attributes, skills = dict.fromkeys(ATTRIBUTES, ATTRIBUTE_BASE), dict.fromkeys(METHODS, SKILL_BASE)
    points = file.points if "points" in file.model_fields_set else DRAWN_POINTS
    left, top = points - len(file.schticks), cap(points)

    def buy(ratings: dict[str, int], price: int, high: int, budget: int) -> int:
        # A few favourites are drawn twice as often, so that the hero is good at something.
        pool, spent = [*ratings, *(dice.pick(list(ratings)) for _ in range(len(ratings) // 2))], 0
        while spent + price <= budget and (rising := [key for key in pool if ratings[key] < high]):
            ratings[dice.pick(rising)] += 1
            spent += price
        return spent

    left -= buy(attributes, ATTRIBUTE_COST, HIGHEST, max(left // 2, left - len(SKILLS) * (top - SKILL_BASE)))
    buy(skills, 1, top, left)
    weapon = dice.pick(_GEAR[:2] if skills["shoot"] >= skills["melee"] else _GEAR[2:4])
    items = file.items if "items" in file.model_fields_set else (weapon, dice.pick(_GEAR[4:]))
    return file.but(points=points, attributes=attributes, skills=skills, items=items)


def make_hero(data: Mapping[str, Any], dice: Dice) -> Hero:
    lists = {k: v.split(",") for k in ("items", "schticks") if isinstance(v := data.get(k), str)}
    file = _File.model_validate({**data, **lists})
    if file.model_fields_set.isdisjoint(("attributes", "skills")):
        file = _drawn(file, dice)
    attributes = _ratings(
        file.attributes, dict.fromkeys(ATTRIBUTES, ATTRIBUTE_BASE), LOWEST, HIGHEST, "attributes"
    )
    skills = _ratings(file.skills, dict.fromkeys(METHODS, SKILL_BASE), SKILL_BASE, cap(file.points), "skills")
    schticks = tuple(dict.fromkeys(map(slug, file.schticks)))
    if unknown := [name for name in schticks if name not in SCHTICKS]:
        raise Refusal(RULE, f"“{unknown[0][:40]}” is not among the schticks, which are {listed(SCHTICKS)}.")
    if (spent := cost(attributes, skills, len(schticks))) > file.points:
        raise Refusal(RULE, f"the sheet costs {spent} points, and there are only {file.points} to spend.")
    fields = file.model_dump() | {"attributes": attributes, "skills": skills, "schticks": schticks}
    hero = Hero(**fields, hits=0, fortune=0)
    return hero.but(hits=hero.max_hits, fortune=hero.max_fortune)


def steps(answers: Mapping[str, Answer]) -> list[Step]:
    """Each step is bounded by the points that the earlier ones leave, so no answer can overspend."""
    levels = tuple(
        Option(str(n), f"{label} ({n} points)", f"Skills go up to {cap(n)}.") for n, label in _LEVELS.items()
    )
    level = str(answers.get("points"))
    points = left = int(level) if level in map(str, _LEVELS) else POINTS
    found = [
        Step("name", "Name", "text", str(answers.get("name", "")).strip()[:60] or "Rook"),
        Step("about", "Who are they?", "text", str(answers.get("about", ""))[:400]),
        Step("points", "Power level", "one", str(points), levels),
    ]
    scales = [(key, ATTRIBUTE_BASE, ATTRIBUTE_COST, LOWEST, HIGHEST, "Attributes") for key in ATTRIBUTES]
    scales += [(key, SKILL_BASE, 1, SKILL_BASE, cap(points), "Skills") for key in SKILLS]
    for key, base, price, low, top, group in scales:
        high, given = min(top, base + left // price), answers.get(key)
        value = max(low, min(high, given if isinstance(given, int) else base))
        left -= (value - base) * price
        use = _ATTRIBUTE_HELP.get(key) or f"{METHODS[key].capitalize()}. Linked to {LINKED[key].title()}."
        note = f"{use} Each step from {base} costs {price}; points left after this: {left}."
        found.append(Step(key, key.title(), "number", value, low=low, high=high, help=note, group=group))
    knacks = tuple(Option(key, key.title(), use) for key, use in SCHTICKS.items())
    gear = tuple(Option(item, item.capitalize()) for item in _GEAR)
    return [
        *found,
        _many(answers, "schticks", "Schticks", knacks, min(left, len(knacks)), "Each costs 1 point."),
        _many(
            answers, "items", "Gear", gear, 4, "Free. Shooting takes a gun, and a vest adds 2 to Toughness."
        ),
    ]


def _many(
    answers: Mapping[str, Answer], key: str, label: str, options: tuple[Option, ...], most: int, note: str
) -> Step:
    given = answers.get(key)
    chosen = [option.value for option in options if isinstance(given, list) and option.value in given]
    return Step(key, label, "many", chosen[:most], options, high=most, help=note)


def character_file(answers: Mapping[str, Answer]) -> dict[str, Any]:
    values: dict[str, Any] = {step.key: step.value for step in steps(answers)}
    return {
        **{key: values[key] for key in ("name", "about", "schticks", "items")},
        "points": int(values["points"]),
        "attributes": {key: values[key] for key in ATTRIBUTES},
        "skills": {key: values[key] for key in SKILLS},
    }
