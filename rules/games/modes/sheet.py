"""A character, and all that follows from three modes: ratings, points and stress boxes."""

from typing import Literal

from pydantic import Field

from rules.base import Frozen, Name, Text
from rules.errors import Refusal
from rules.games.modes import skills
from rules.games.modes.skills import LEVEL_COSTS, LEVELS, MODE_RATINGS, SCIENCE, SKILLS, Action, Track
from rules.state import Sheet

Severity = Literal["mild", "moderate", "severe"]
SEVERITIES: dict[Severity, int] = {"mild": 2, "moderate": 4, "severe": 6}
REFRESH = 3
BASE_BOXES = 2
MAX_STUNTS = 3


class Mode(Frozen):
    name: Name
    skills: tuple[str, ...]
    cost: int


class Stunt(Frozen):
    """+2 to one action of one skill, in the circumstance that `when` names."""

    name: Name
    skill: Name
    action: Action = "overcome"
    when: Text = Field(min_length=1)


class Consequence(Frozen):
    """`treated` is the number of the scene in which recovery began."""

    name: str
    track: Track
    treated: int | None = None


class Character(Sheet):
    """`modes` are best first. `improved` holds the level, 1 or 2, to which points have raised a skill."""

    modes: tuple[Mode, ...]
    custom_skills: dict[str, tuple[Action, ...]] = Field(default_factory=dict)
    sciences: tuple[str, ...] = ()
    improved: dict[str, int] = Field(default_factory=dict)
    earned: int = 0
    concept: str = ""
    trouble: str = ""
    aspects: tuple[str, ...] = ()
    compels: tuple[str, ...] = ()
    stunts: tuple[Stunt, ...] = ()
    fate: int = REFRESH
    boxes: dict[Track, int] = Field(default_factory=dict)
    marked: tuple[tuple[Track, int], ...] = ()
    consequences: dict[Severity, Consequence] = Field(default_factory=dict)

    def is_science(self, skill: str) -> bool:
        return skill == SCIENCE or (skill not in SKILLS and skill not in self.custom_skills)

    def holders(self, skill: str) -> list[int]:
        """The places, best first, of the modes that hold the skill."""
        science = self.is_science(skill)
        return [i for i, m in enumerate(self.modes) if skill in m.skills or (science and SCIENCE in m.skills)]

    def reinforced(self, skill: str) -> int:
        return max(0, len(self.holders(skill)) - 1)

    def level(self, skill: str) -> int:
        return max(self.reinforced(skill), self.improved.get(skill, 0))

    def rating(self, skill: str) -> int:
        held = self.holders(skill)
        return MODE_RATINGS[held[0]] + max(len(held) - 1, self.improved.get(skill, 0)) if held else 0

    def ratings(self) -> dict[str, int]:
        return {skill: self.rating(skill) for skill in (*SKILLS, *self.sciences, *self.custom_skills)}

    def actions(self, skill: str) -> tuple[Action, ...]:
        return self.custom_skills.get(skill) or SKILLS.get(skill, SKILLS[SCIENCE]).actions

    def price(self, skill: str, level: int) -> int:
        """The points that it takes to raise a skill from where it stands."""
        return LEVEL_COSTS[level] - LEVEL_COSTS[self.level(skill)]

    def points(self) -> int:
        """What is left of the budget."""
        raised = sum(LEVEL_COSTS[n] - LEVEL_COSTS[self.reinforced(s)] for s, n in self.improved.items())
        return skills.BUDGET + self.earned - sum(mode.cost for mode in self.modes) - raised

    def improvable(self) -> list[str]:
        return [s for s in self.ratings() if s != SCIENCE and self.holders(s) and self.level(s) < 2]

    def raised(self, skill: str, level: int) -> Character:
        """The character with a skill bought up to `level`, or a refusal that says why it cannot be."""
        name, now = skill.title(), self.level(skill)
        if skill == SCIENCE:
            raise Refusal(
                "modes.sciences", "Each science is improved on its own, so name one, such as robotics."
            )
        if not self.holders(skill):
            raise Refusal(
                "modes.untrained", f"{name} is in none of {self.name}'s modes, so it cannot be improved."
            )
        if level > 2:
            raise Refusal("modes.levels", f"{name} is specialized already, and no skill goes higher.")
        if level <= now:
            raise Refusal("modes.levels", f"{name} is {LEVELS[now]} already.")
        if (price := self.price(skill, level)) > self.points():
            raise Refusal(
                "modes.budget",
                f"Making {name} {LEVELS[level]} costs {price}, and {self.name} has {self.points()} of "
                f"{skills.BUDGET + self.earned} points left.",
            )
        sciences = tuple(dict.fromkeys((*self.sciences, skill))) if self.is_science(skill) else self.sciences
        return self.but(improved=self.improved | {skill: level}, sciences=sciences)

    def skill_named(self, typed: str) -> str:
        """The skill that the player means, which may be a science that the sheet does not list."""
        name = skills.plain(typed)
        if name in SKILLS or name in self.custom_skills or name in self.sciences:
            return name
        if meant := skills.misspelt(name):
            raise Refusal("modes.skills", f"There is no skill called “{typed}”; did you mean {meant}?")
        if not skills.sounds_scientific(name):
            known = ", ".join(self.ratings())
            raise Refusal(
                "modes.skills", f"There is no skill called “{typed}”; try a science's name or {known}."
            )
        return name

    def science_for(self, task: str) -> str:
        """The named science that best fits the task, or else all other sciences."""
        fits = [(skills.fit(science, task), self.rating(science), science) for science in self.sciences]
        return max(fits)[2] if fits and max(fits)[0] else SCIENCE

    def own_aspects(self) -> tuple[str, ...]:
        return (self.concept, *self.aspects, self.trouble)

    def free_boxes(self, track: Track) -> list[int]:
        return [box for box in range(1, self.boxes[track] + 1) if (track, box) not in self.marked]


def stress_boxes(modes: tuple[Mode, ...]) -> tuple[int, int, int]:
    """The physical and mental boxes that the modes fix, and how many more the player shares out."""
    physical, mental, either = BASE_BOXES, BASE_BOXES, 0
    for mode, boxes in zip(modes, (2, 1), strict=False):
        body, mind = (not skills.STRESS_SKILLS[track].isdisjoint(mode.skills) for track in skills.TRACKS)
        either += boxes * (body and mind)
        physical += boxes * (body and not mind)
        mental += boxes * (mind and not body)
    return physical, mental, either
