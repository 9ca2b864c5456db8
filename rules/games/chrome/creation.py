"""Making an Operator, from a character file or step by step, and showing the sheet."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, field_validator

from rules.base import MAX_TEXT, Frozen, Name, Text, listed, slug
from rules.dice import Dice
from rules.display import Answer, Meter, Option, Panel, Step
from rules.games.chrome import gear
from rules.games.chrome.sheet import (
    BACKGROUNDS,
    CONDITIONS,
    CONVICTION,
    HEALTH,
    PRIME,
    SAVES,
    SCORE_CAP,
    STATS,
    Background,
    Operator,
    Save,
    Stat,
)

Score = Annotated[int, Field(ge=1, le=SCORE_CAP)]
LOWEST_ROLL, AVERAGE_ROLL, HIGHEST_ROLL = 6, 33, 60
USES = {
    "strength": "Check: lifting, breaking, climbing, holding on",
    "speed": "Check: running, sneaking, driving, fine handiwork",
    "intellect": "Check: hacking, searching, recalling, talking someone round",
    "combat": "Check: shooting, striking, handling weapons",
    "sanity": "Save against the weird and the impossible",
    "fear": "Save against horror, shock and threats",
    "body": "Save against poison, disease, drugs and parasites",
    "reflex": "Save against bullets, blades and blasts",
}
BACKGROUND_SAVES = {
    "corp": {"sanity": 45, "fear": 35, "body": 30, "reflex": 35},
    "cult": {"sanity": 35, "fear": 45, "body": 35, "reflex": 30},
    "military": {"sanity": 30, "fear": 35, "body": 35, "reflex": 45},
    "street": {"sanity": 30, "fear": 35, "body": 45, "reflex": 35},
}


class Loadout(NamedTuple):
    bonuses: dict[str, int]
    weapon: str
    armour: str


LOADOUTS = {
    "heavy": Loadout({"strength": 10, "combat": 10, "body": 5}, "shotgun", "kevlar vest"),
    "tech": Loadout({"intellect": 20, "speed": 5, "sanity": 5}, "pistol", "lined coat"),
    "slick": Loadout({"speed": 15, "intellect": 10, "reflex": 5}, "pistol", "lined coat"),
    "dark": Loadout({"speed": 10, "combat": 10, "fear": 5}, "monoblade", "lined coat"),
}


class OperatorFile(Frozen):
    """Scores that are given are final: they already hold any bonus."""

    name: Name
    about: Text = ""
    background: Background | None = None
    loadout: Literal["heavy", "tech", "slick", "dark"] = "slick"
    stats: dict[Stat, Score] = Field(default_factory=dict)
    saves: dict[Save, Score] = Field(default_factory=dict)
    items: tuple[Name, ...] = Field((), max_length=30)
    conviction: int = Field(CONVICTION, ge=0, le=CONVICTION)
    health: int = Field(HEALTH, ge=1, le=HEALTH)

    @field_validator("background", "loadout", mode="before")
    @classmethod
    def _any_capitals(cls, value: Any) -> Any:
        return slug(value) if isinstance(value, str) else value

    @field_validator("stats", "saves", mode="before")
    @classmethod
    def _any_capitals_in_keys(cls, value: Any, info: Any) -> Any:
        if not isinstance(value, Mapping):
            return value
        known = STATS if info.field_name == "stats" else SAVES
        scores = {slug(str(key)): score for key, score in value.items()}
        if len(scores) < len(value):
            raise ValueError("one score is given twice, in different spellings")
        for key, score in scores.items():
            if key not in known:
                raise ValueError(f"“{key[:40]}” is not one of {listed(known)}")
            if isinstance(score, bool):
                raise ValueError(f"{key} should be a number")
        return {key: score for key, score in scores.items() if score is not None}


def make_sheet(data: Mapping[str, Any], dice: Dice) -> Operator:
    file = OperatorFile.model_validate(data)
    background: Background = file.background or dice.pick(BACKGROUNDS)
    kit = LOADOUTS[file.loadout]
    scores: dict[str, int] = {}
    for stat in STATS:
        scores[stat] = file.stats.get(stat) or sum(dice.roll(6, 10)) + kit.bonuses.get(stat, 0)
    for save in SAVES:
        scores[save] = file.saves.get(save) or BACKGROUND_SAVES[background][save] + kit.bonuses.get(save, 0)
    weapon = [kit.weapon] if gear.weapons(file.items)[0] is gear.FISTS else []
    armour = [] if gear.soak(file.items) else [kit.armour]
    given = file.model_dump(include={"name", "about", "loadout", "conviction", "health"})
    return Operator(**given, background=background, scores=scores, items=(*weapon, *armour, *file.items))


def _one(answers: Mapping[str, Answer], key: str, label: str, options: list[Option], help: str) -> Step:
    return Step.one(key, label, options, answers.get(key), help=help)


def _scores(scores: Mapping[str, int], sign: str = "") -> str:
    return ", ".join(f"{name.title()} {sign}{score}" for name, score in scores.items())


def steps(answers: Mapping[str, Answer]) -> list[Step]:
    backgrounds = [
        Option(key, key.title(), f"Prime Save: {PRIME[key].title()}. Saves: {_scores(saves)}.")
        for key, saves in BACKGROUND_SAVES.items()
    ]
    loadouts = [
        Option(
            key,
            key.title(),
            f"{_scores(kit.bonuses, '+')}. A {kit.weapon} ({gear.weapons((kit.weapon,))[0].damage} damage) "
            f"and a {kit.armour} (Soak {gear.soak((kit.armour,))}).",
        )
        for key, kit in LOADOUTS.items()
    ]
    ways = [
        Option("own", "Enter my own dice", "Roll 6d10 for each Stat, or keep the average."),
        Option("seed", "Roll them for me", "The Stats are rolled when the campaign starts."),
    ]
    prime = "Passing your Prime Save recovers Conviction. Failing it costs the whole squad Stress."
    loadout = _one(answers, "loadout", "Loadout", loadouts, "Your bonuses, weapon and armour.")
    way = _one(answers, "dice", "Stats", ways, "A Stat is 6d10 plus your Loadout's bonus.")
    found = [
        Step("name", "Handle", "text", str(answers.get("name", "")).strip()[:60] or "Nobody"),
        Step("about", "Who are they?", "text", str(answers.get("about", ""))[:MAX_TEXT]),
        _one(answers, "background", "Background", backgrounds, prime),
        loadout,
        way,
    ]
    for stat in STATS if way.value == "own" else ():
        given = answers.get(stat)
        value = given if isinstance(given, int) and LOWEST_ROLL <= given <= HIGHEST_ROLL else AVERAGE_ROLL
        total = value + LOADOUTS[str(loadout.value)].bonuses.get(stat, 0)
        note = f"{USES[stat]}. With your Loadout it is {total}, which passes {total}% of the time."
        label = f"{stat.title()} (6d10)"
        found.append(Step(stat, label, "number", value, (), LOWEST_ROLL, HIGHEST_ROLL, note, "Stats"))
    return found


def character_file(answers: Mapping[str, Answer]) -> dict[str, Any]:
    values: dict[str, Any] = {step.key: step.value for step in steps(answers)}
    bonuses = LOADOUTS[values["loadout"]].bonuses
    stats = {stat: values[stat] + bonuses.get(stat, 0) for stat in STATS if stat in values}
    chosen = {key: values[key] for key in ("name", "about", "background", "loadout")}
    return chosen | {"stats": stats, "items": [gear.PATCH]}


def summary(sheet: Operator) -> dict[str, Any]:
    return sheet.model_dump(mode="json", exclude={"scores"}) | {
        "stats": {stat: sheet.scores[stat] for stat in STATS},
        "saves": {save: sheet.scores[save] for save in SAVES},
        "prime_save": sheet.prime,
        "max_health": HEALTH,
        "soak": gear.soak(sheet.items),
        "weapon": gear.weapons(sheet.items)[0]._asdict(),
    }


def panel(sheet: Operator) -> Panel:
    weapon = gear.weapons(sheet.items)[0]
    status = ("dead",) if sheet.dead else () if sheet.health else ("down",)
    return Panel(
        title=sheet.name,
        subtitle=f"{sheet.background.title()} · {sheet.loadout.title()}",
        meters=(
            Meter("Conviction", sheet.conviction, sheet.max_conviction),
            Meter("Health", sheet.health, HEALTH),
        ),
        scores=tuple((key.title(), str(score)) for key, score in sheet.scores.items()),
        tags=status + sheet.conditions,
        rows=(
            ("Prime Save", sheet.prime.title()),
            ("Weapon", f"{weapon.name}, {weapon.damage} damage"),
            ("Soak", str(gear.soak(sheet.items))),
            *((held.capitalize(), CONDITIONS[held].text) for held in sheet.conditions),
        ),
    )
