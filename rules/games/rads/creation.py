"""Making a Free Rad, by choice or on the random tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field, field_validator, model_validator

from rules.base import Frozen, Name, Text
from rules.dice import Dice
from rules.display import Answer, Option, Step
from rules.errors import Refusal
from rules.games.rads import tables, words
from rules.games.rads.state import FreeRad
from rules.games.rads.tables import (
    APPROACHES,
    GIFTS,
    JOBS,
    MOVES,
    RANKS,
    SPECIALITIES,
    Approach,
    canonical,
    title,
)

_NAMES = ("Ruth Kowalski", "Leon Baptiste", "Connie Yazzie", "Walt Dombrowski", "Pilar Ortega", "Gene Tanaka")


class _File(Frozen):
    name: Name | None = None
    about: Text = ""
    items: tuple[Name, ...] = Field((), max_length=39)
    approaches: dict[Approach, str] = Field(default_factory=dict)
    day_job: tables.Job | None = None
    gift: tables.Gift | None = None
    speciality: tables.Speciality | None = None
    moves: tuple[tables.Move, ...] = ()
    energy: int = Field(tables.MAX_ENERGY, gt=tables.DEATH, le=tables.MAX_ENERGY)

    _names = field_validator("day_job", "gift", "speciality", mode="before")(canonical)

    @model_validator(mode="before")
    @classmethod
    def _spellings(cls, data: dict[str, Any]) -> dict[str, Any]:
        names = {"specialty": "speciality", "tactical_moves": "moves", "backstory": "about"}
        tidy = {names.get(key, key): value for key, value in data.items()}
        if len(tidy) < len(data):
            raise ValueError("one field is given twice, in different spellings")
        for key in ("moves", "items"):
            if isinstance(tidy.get(key), str):
                tidy[key] = tidy[key].split(",")
        return tidy | {"moves": canonical(tidy.get("moves", ()))}

    @field_validator("approaches", mode="before")
    @classmethod
    def _dice(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        tidy = {canonical(key): str(dice).casefold().replace(" ", "") for key, dice in value.items()}
        if len(tidy) < len(value):
            raise ValueError("an approach is given twice")
        return tidy


def _rolled[K](dice: Dice, table: Sequence[K], sides: int, taken: Sequence[K] = ()) -> K:
    """A row by die face, rolling again on a face past the table's end or a row already taken."""
    while True:
        face = dice.face(1, sides)
        if face <= len(table) and table[face - 1] not in taken:
            return table[face - 1]


def make_sheet(data: Mapping[str, Any], dice: Dice) -> FreeRad:
    file = _File.model_validate(dict(data))
    ranked, moves = dict(file.approaches), list(file.moves)
    if len(set(ranked.values()) & set(RANKS)) < len(ranked):
        raise Refusal("rads.creation", "the three approaches take 2d10, 2d8 and 2d6, one each.")
    if len(set(moves)) < len(moves) or len(moves) > 2:
        raise Refusal("rads.creation", "a Free Rad has two different tactical moves.")
    for rank in ("2d10", "2d6", "2d8"):
        if rank not in ranked.values():
            left = [name for name in APPROACHES if name not in ranked]
            by_face = [name for name in APPROACHES for _ in range(2)]
            ranked[left[0] if len(left) == 1 else _rolled(dice, by_face, 6, list(ranked))] = rank
    job = file.day_job or _rolled(dice, JOBS, 8)
    gift = file.gift or _rolled(dice, list(GIFTS), 6)
    speciality = file.speciality or _rolled(dice, list(SPECIALITIES), 6)
    while len(moves) < 2:
        moves.append(_rolled(dice, list(MOVES), 10, moves))
    armed = any(words.says(item, "radknife") for item in file.items)
    return FreeRad(
        name=file.name or dice.pick(_NAMES),
        about=file.about,
        items=file.items if armed else ("radknife", *file.items),
        approaches={name: ranked[name] for name in APPROACHES},
        day_job=job,
        gift=gift,
        speciality=speciality,
        moves=tuple(moves),
        energy=file.energy,
    )


def _one(answers: Mapping[str, Answer], key: str, label: str, helps: Mapping[Any, str], group: str) -> Step:
    options = tuple(Option(name, title(name), text) for name, text in helps.items())
    return Step.one(key, label, options, answers.get(key), group=group)


def steps(answers: Mapping[str, Answer]) -> list[Step]:
    name = " ".join(str(answers.get("name", "")).split())[:60].strip() or _NAMES[0]
    best = _one(
        answers, "best", "Best approach (2d10: 72% against the usual target)", APPROACHES, "Approaches"
    )
    rest = {key: text for key, text in APPROACHES.items() if key != best.value}
    talents = {
        job: " ".join(f"{title(n)}, once a {tables.TALENTS[n].per}: {tables.TALENTS[n].does}." for n in names)
        for job, names in tables.TALENTS_OF.items()
    }
    powers = {
        gift: " ".join(f"{title(n)}: {tables.POWERS[n].does}." for n in names) + f" Each costs {GIFTS[gift]}."
        for gift, names in tables.POWERS_OF.items()
    }
    given = answers.get("moves")
    chosen: list[str] = [move for move in given if move in MOVES] if isinstance(given, list) else []
    moves: list[str] = list(dict.fromkeys([*chosen, "savage", "counter"]))[:2]
    options = tuple(Option(move, title(move), text) for move, text in MOVES.items())
    return [
        Step("name", "Name", "text", name, group="Who"),
        Step("about", "Backstory", "text", str(answers.get("about", ""))[:2000], group="Who"),
        best,
        _one(answers, "worst", "Worst approach (2d6: 28%); the other is 2d8 (56%)", rest, "Approaches"),
        _one(answers, "day_job", "Day job", talents, "Day job"),
        _one(answers, "gift", "Gift", powers, "Gift"),
        _one(answers, "speciality", "Speciality", SPECIALITIES, "Combat"),
        Step(
            "moves", "Two tactical moves", "many", moves, options, 2, 2, "Each use costs 1 Energy.", "Combat"
        ),
    ]


def character_file(answers: Mapping[str, Answer]) -> dict[str, Any]:
    file: dict[str, Any] = {step.key: step.value for step in steps(answers)}
    ranks = {file.pop("best"): "2d10", file.pop("worst"): "2d6"}
    return file | {"approaches": {name: ranks.get(name, "2d8") for name in APPROACHES}}
