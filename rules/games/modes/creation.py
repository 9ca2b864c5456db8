"""From a character file to a legal sheet."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from rules.base import Frozen, Name, Text, listed
from rules.dice import Dice
from rules.errors import Refusal
from rules.games.modes import skills
from rules.games.modes.sheet import MAX_STUNTS, Character, Mode, Stunt, stress_boxes
from rules.games.modes.skills import LEVELS, MODES, SCIENCE, SKILLS, Action, Track, plain

MAX_MODE_SKILLS = 12
# The high concept and trouble of a character whose file gives none, by their best mode.
DEFAULT_ASPECTS = {
    "action": ("First Through the Door", "Leaps Before Looking"),
    "banter": ("Knows Just What to Say", "Never Knows When to Stop Talking"),
    "intrigue": ("Never Uses the Front Door", "Trusts Nobody"),
    "science": ("There Is Always an Explanation", "Has to Know How It Works"),
}
_SPELLINGS = {
    "specialised": "specialized",
    "focussed": "focused",
    "create advantage": "advantage",
    "create an advantage": "advantage",
    "high concept": "concept",
}


def _word(value: Any) -> Any:
    return _SPELLINGS.get(plain(value), plain(value)) if isinstance(value, str) else value


def _list(value: Any) -> Any:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _lines(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _keys(value: Any) -> Any:
    if not isinstance(value, Mapping):
        return value
    tidy = {_word(key): inner for key, inner in value.items()}
    if len(tidy) < len(value):
        raise ValueError("one name is given twice, in different spellings")
    return tidy


def _mode(value: Any) -> Any:
    """A mode is a name, `{name: NAME, skills: [...]}` or `{NAME: [skills]}`."""
    value = _keys(value)
    if isinstance(value, dict) and len(value) == 1 and value.keys().isdisjoint(("name", "skills")):
        return dict(zip(("name", "skills"), *value.items(), strict=True))
    return {"name": value} if isinstance(value, str) else value


def _sciences(value: Any) -> Any:
    value = _list(value)
    return {plain(name): "trained" for name in value} if isinstance(value, list) else _keys(value)


def _stunt(value: Any) -> Any:
    value = _keys(value)
    if not isinstance(value, dict):
        raise ValueError("a stunt needs a name, a skill, an action and a when")
    return value | {key: _word(value[key]) for key in ("skill", "action") if key in value}


Word = Annotated[Name, BeforeValidator(_word)]
Level = Annotated[Literal["trained", "focused", "specialized"], BeforeValidator(_word)]
Lines = Annotated[tuple[Text, ...], BeforeValidator(_lines)]
Applications = Annotated[dict[Action, Lines], BeforeValidator(_keys)]
AspectName = Annotated[Text, Field(min_length=1, max_length=120)]


class ModeEntry(Frozen):
    name: Word
    skills: Annotated[tuple[Word, ...], BeforeValidator(_list)] | None = None


class CharacterFile(Frozen):
    name: Name
    about: Text = ""
    items: Annotated[tuple[Name, ...], BeforeValidator(_list)] = ()
    modes: (
        Annotated[tuple[Annotated[ModeEntry, BeforeValidator(_mode)], ...], BeforeValidator(_list)] | None
    ) = None
    custom_skills: Annotated[dict[Word, Applications], BeforeValidator(_keys)] = Field({}, max_length=12)
    sciences: Annotated[dict[Word, Level], BeforeValidator(_sciences)] = Field({}, max_length=30)
    improve: Annotated[dict[Word, Level], BeforeValidator(_keys)] = Field({}, max_length=60)
    stress: Annotated[dict[Track, int], BeforeValidator(_keys)] = Field({})
    concept: AspectName | None = None
    trouble: AspectName | None = None
    aspects: Annotated[tuple[AspectName, ...], BeforeValidator(_lines)] = Field((), max_length=3)
    compels: Lines = Field((), max_length=12)
    stunts: tuple[Annotated[Stunt, BeforeValidator(_stunt)], ...] = Field((), max_length=MAX_STUNTS)


def default_aspects(mode: str) -> tuple[str, str]:
    return DEFAULT_ASPECTS.get(mode, (f"{mode.title()} to the Core", "Trouble Follows Me"))


def skill_cost(applications: int) -> int:
    return max(0, applications - skills.FREE_APPLICATIONS)


def _price(file: CharacterFile, skill: str) -> int:
    if skill == SCIENCE:
        raise Refusal(
            "modes.sciences", "Only the Science mode holds every science; name one under “sciences”."
        )
    if skill in SKILLS:
        return SKILLS[skill].cost
    if skill in file.custom_skills:
        return skill_cost(sum(map(len, file.custom_skills[skill].values())))
    if skill in file.sciences:
        return 0
    raise Refusal(
        "modes.custom", f"“{skill}” is not a standard skill, nor under “custom_skills” or “sciences”."
    )


def _build_mode(file: CharacterFile, entry: ModeEntry) -> Mode:
    name, held = entry.name, entry.skills
    if name in MODES and (held is None or sorted(held) == sorted(MODES[name])):
        return Mode(name=name, skills=MODES[name], cost=skills.MODE_COSTS[name])
    if held is None:
        raise Refusal("modes.custom", f"“{name}” needs a list of skills, as it is not {listed(MODES, 'or')}.")
    if name in skills.STANDARD_MODES:
        raise Refusal(
            "modes.standard", f"{name.title()} is a standard mode, so a custom one needs another name."
        )
    if not 1 <= len(held) <= MAX_MODE_SKILLS or len(set(held)) < len(held):
        raise Refusal(
            "modes.custom", f"{name.title()} needs 1 to {MAX_MODE_SKILLS} skills, each listed once."
        )
    return Mode(name=name, skills=held, cost=sum(_price(file, skill) for skill in held))


def _modes(file: CharacterFile, dice: Dice) -> tuple[Mode, ...]:
    entries = file.modes
    if entries is None:
        names = list(skills.STANDARD_MODES)
        entries = tuple(ModeEntry(name=names.pop(dice.pick(range(len(names))))) for _ in range(3))
    if len(entries) != 3 or len({entry.name for entry in entries}) != 3:
        raise Refusal("modes.three", "A character has three different modes, listed best first.")
    modes = tuple(_build_mode(file, entry) for entry in entries)
    if (cost := sum(mode.cost for mode in modes)) > skills.BUDGET:
        raise Refusal("modes.budget", f"These modes cost {cost} points, and the budget is {skills.BUDGET}.")
    return modes


def _boxes(wanted: Mapping[Track, int], modes: tuple[Mode, ...]) -> dict[Track, int]:
    physical, mental, either = stress_boxes(modes)
    legal: list[dict[Track, int]] = [
        {"physical": physical + either - n, "mental": mental + n} for n in range(either + 1)
    ]
    for boxes in legal:
        if wanted.items() <= boxes.items():
            return boxes
    splits = listed((f"{boxes['physical']} and {boxes['mental']}" for boxes in legal), "or")
    raise Refusal("modes.stress-boxes", f"With these modes, the physical and mental boxes are {splits}.")


def _check_names(file: CharacterFile, sheet: Character) -> None:
    for name, applications in file.custom_skills.items():
        if name in SKILLS or name in file.sciences:
            raise Refusal("modes.custom-skills", f"The custom skill “{name}” has the name of another skill.")
        if not any(applications.values()):
            raise Refusal("modes.custom-skills", f"The custom skill “{name}” needs at least one application.")
        if not sheet.holders(name):
            raise Refusal("modes.custom-skills", f"The custom skill “{name}” is in none of the modes.")
    for name in file.sciences:
        if name in SKILLS:
            raise Refusal("modes.sciences", f"“{name}” is not the name of one science, such as robotics.")
        if not sheet.holders(name):
            raise Refusal(
                "modes.untrained", f"{name.title()} needs the Science mode, or a custom mode with it."
            )
    if len({plain(aspect) for aspect in sheet.own_aspects()}) < len(sheet.own_aspects()):
        raise Refusal("modes.aspects", "Two aspects are the same.")


def _checked_stunt(sheet: Character, stunt: Stunt) -> Stunt:
    skill = sheet.skill_named(stunt.skill)
    if stunt.action not in sheet.actions(skill):
        raise Refusal(
            "modes.stunts", f"{skill.title()} cannot {skills.ACTIONS[stunt.action]}, as {stunt.name} asks."
        )
    return stunt.but(skill=skill)


def make_sheet(data: Mapping[str, Any], dice: Dice) -> Character:
    file = CharacterFile.model_validate({"concept" if k == "high_concept" else k: v for k, v in data.items()})
    modes = _modes(file, dice)
    concept, trouble = default_aspects(modes[0].name)
    sheet = Character(
        name=file.name,
        about=file.about,
        items=file.items,
        modes=modes,
        custom_skills={name: tuple(a for a in uses if uses[a]) for name, uses in file.custom_skills.items()},
        sciences=tuple(file.sciences),
        concept=file.concept or concept,
        trouble=file.trouble or trouble,
        aspects=file.aspects,
        compels=tuple(filter(None, file.compels)),
        boxes=_boxes(file.stress, modes),
    )
    _check_names(file, sheet)
    for typed, word in (*file.sciences.items(), *file.improve.items()):
        skill, level = sheet.skill_named(typed), LEVELS.index(word)
        if level > sheet.level(skill):
            sheet = sheet.raised(skill, level)
    return sheet.but(stunts=tuple(_checked_stunt(sheet, stunt) for stunt in file.stunts))
