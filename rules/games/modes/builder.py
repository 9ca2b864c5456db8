"""Character creation as questions, each of which offers only what the points left can buy."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.base import listed
from rules.dice import Dice
from rules.display import Answer, Option, Step
from rules.games.modes import creation, skills
from rules.games.modes.ladder import counted, rung
from rules.games.modes.panels import skills_under
from rules.games.modes.sheet import MAX_STUNTS, Character, stress_boxes
from rules.games.modes.skills import ACTIONS, LEVELS, MODE_COSTS, MODE_RATINGS, MODES, SCIENCE, SKILLS, plain

CUSTOM = "custom"
PLACES = ("good", "fair", "average")
# Three modes cost no more than this, so holding it back always leaves one for each later place.
_CHEAP_MODE = 4


class Builder:
    """Asks each question in turn and writes its legal answer into `file`."""

    def __init__(self, answers: Mapping[str, Answer]) -> None:
        self.answers = answers
        self.steps: list[Step] = []
        self.file: dict[str, Any] = {"modes": [], "custom_skills": {}, "improve": {}, "stunts": []}
        self.group = "Who"
        self.file["name"] = self._text("name", "Name", "Ida")
        self.file["about"] = self._text("about", "Who are they?", "", limit=600)
        self.group = "Modes"
        self.taken: list[str] = []
        left = skills.BUDGET
        for place in range(3):
            left -= self._mode(place, left - _CHEAP_MODE * (2 - place))
        self.group = "Skills"
        self._sciences()
        self._improve(2)
        self._improve(1)
        self._stress()
        self.group = "Aspects"
        self._aspects()
        self.group = "Stunts"
        for number in range(1, MAX_STUNTS + 1):
            if not self._stunt(number):
                break

    def _sheet(self) -> Character:
        return creation.make_sheet(self.file, Dice(0))

    def _typed(self, key: str, limit: int = 60) -> str:
        return " ".join(str(self.answers.get(key, "")).split())[:limit].strip()

    def _ask(self, key: str, label: str, kind: Any, value: Answer, **more: Any) -> None:
        self.steps.append(Step(key, label, kind, value, group=self.group, **more))

    def _text(self, key: str, label: str, default: str, *, limit: int = 60, help: str = "") -> str:
        value = self._typed(key, limit) or default
        self._ask(key, label, "text", value, help=help)
        return value

    def _one(self, key: str, label: str, options: Sequence[Option], help: str) -> str:
        self.steps.append(Step.one(key, label, options, self.answers.get(key), help=help, group=self.group))
        return str(self.steps[-1].value)

    def _buy(
        self, key: str, prices: Mapping[str, int], points: int, most: int
    ) -> tuple[list[str], list[str]]:
        """The answers that the points stretch to, and the options that can still be shown beside them."""
        given = self.answers.get(key)
        bought: list[str] = []
        for name in dict.fromkeys(given if isinstance(given, list) else []):
            if name in prices and prices[name] <= points and len(bought) < most:
                bought.append(name)
                points -= prices[name]
        return bought, [name for name, price in prices.items() if name in bought or price <= points]

    def _mode(self, place: int, points: int) -> int:
        key, rating = PLACES[place], MODE_RATINGS[place]
        options = [
            Option(name, f"{name.title()} ({cost} points)", listed(s.title() for s in MODES[name]) + ".")
            for name, cost in MODE_COSTS.items()
            if name not in self.taken and cost <= points
        ]
        options.append(Option(CUSTOM, "A custom mode", "Choose its skills, and pay for each."))
        boxes = ("Athletics, Physique, Provoke or Will in it adds " + counted(2 - place, "stress box")) * (
            place < 2
        )
        help = f"Its skills start at {rung(rating)}, and a step higher for each other mode that shares them. "
        name = self._one(
            key, f"{rung(rating)} mode", options, help + (f"{boxes}." if boxes else "It adds no stress.")
        )
        if name == CUSTOM:
            return self._custom_mode(key, points)
        self.taken.append(name)
        self.file["modes"].append(name)
        return MODE_COSTS[name]

    def _custom_mode(self, key: str, points: int) -> int:
        name = plain(self._typed(f"{key}_name", 40)) or f"{key} {CUSTOM}"
        while name in MODES or name in self.taken:
            name = f"my {name}"
        self._ask(f"{key}_name", "Its name", "text", name.title(), help="Such as Mutant or Dinosaur.")
        self.taken.append(name)
        own, cost = self._custom_skill(key)
        prices = {skill: SKILLS[skill].cost for skill in SKILLS if skill != SCIENCE}
        most = creation.MAX_MODE_SKILLS - len(own)
        held, shown = self._buy(f"{key}_skills", prices, points - cost, most)
        held = held if held or own else ["notice"]
        cost += sum(prices[skill] for skill in held)
        options = tuple(
            Option(s, f"{s.title()} ({counted(prices[s], 'point')})", SKILLS[s].use) for s in shown
        )
        help = f"The mode costs the sum of its skills: {cost} so far, of the {points} that you can spare."
        self._ask(
            f"{key}_skills",
            "Its skills",
            "many",
            held,
            options=options,
            low=1 - len(own),
            high=most,
            help=help,
        )
        self.file["modes"].append({"name": name, "skills": [*held, *own]})
        return cost

    def _custom_skill(self, key: str) -> tuple[list[str], int]:
        name = plain(self._typed(f"{key}_own"))
        name = "" if name in SKILLS or name in self.file["custom_skills"] else name
        help = "Optional, such as Hallucinations. It needs a name that no other skill has."
        self._ask(f"{key}_own", "A skill of your own", "text", name.title(), help=help)
        if not name:
            return [], 0
        uses = self._buy(f"{key}_uses", dict.fromkeys(map(str, ACTIONS), 0), 0, 4)[0] or [
            "overcome",
            "advantage",
        ]
        options = tuple(Option(action, label.capitalize()) for action, label in ACTIONS.items())
        help = "Two applications are free, and each further one costs 1 point."
        self._ask(
            f"{key}_uses",
            f"What {name.title()} can do",
            "many",
            uses,
            options=options,
            low=1,
            high=4,
            help=help,
        )
        self.file["custom_skills"][name] = dict.fromkeys(uses, f"With {name}")
        return [name], creation.skill_cost(len(uses))

    def _sciences(self) -> None:
        if SCIENCE not in self.taken:
            return
        sheet = self._sheet()
        typed = (plain(name)[:60].strip() for name in self._typed("sciences", 300).split(","))
        names = [name for name in dict.fromkeys(typed) if name and name not in sheet.ratings()][:8]
        help = f"Every science is {rung(sheet.rating(SCIENCE))}. Name any that you may improve, with commas between."
        self._ask("sciences", "Named sciences", "text", ", ".join(names), help=help)
        self.file["sciences"] = names

    def _improve(self, level: int) -> None:
        sheet, word = self._sheet(), LEVELS[level]
        prices = {s: sheet.price(s, level) for s in sheet.improvable() if sheet.level(s) < level}
        bought, shown = self._buy(word, prices, sheet.points(), len(prices))
        self.file["improve"] |= dict.fromkeys(bought, word)
        if not shown:
            return
        after = self._sheet()
        options = tuple(
            Option(
                s, f"{s.title()} to {rung(sheet.raised(s, level).rating(s))} ({counted(prices[s], 'point')})"
            )
            for s in shown
        )
        now = " ".join(
            f"{mode.name.title()}: {skills_under(after, n)}." for n, mode in enumerate(after.modes)
        )
        help = f"{counted(after.points(), 'point')} left, which you can also spend in play. {now}"
        self._ask(word, f"Skills to make {word}", "many", bought, options=options, high=len(shown), help=help)

    def _stress(self) -> None:
        physical, mental, either = stress_boxes(self._sheet().modes)
        options = [
            Option(str(mental + n), f"{physical + either - n} physical and {mental + n} mental")
            for n in range(either + 1)
        ]
        help = "Your two best modes decide these. A box absorbs a hit up to its number: the third, 3 shifts."
        self.file["stress"] = {"mental": int(self._one("stress", "Stress boxes", options, help))}

    def _aspects(self) -> None:
        concept, trouble = creation.default_aspects(self.taken[0])
        questions = [
            ("concept", "High concept", (concept,), "Who they are. Invoke an aspect for +2 or a reroll."),
            (
                "trouble",
                "Trouble",
                (trouble, "Bad Luck"),
                "The GM compels this, and each compel pays a fate point.",
            ),
            *(
                (f"aspect{n}", f"Aspect {n + 2}", ("",), "Optional: a belief, a tie or a habit.")
                for n in (1, 2, 3)
            ),
        ]
        chosen: list[str] = []
        for key, label, defaults, help in questions:
            fresh = (
                a for a in (self._typed(key, 120), *defaults) if plain(a) not in ("", *map(plain, chosen))
            )
            chosen.append(next(fresh, ""))
            self._ask(key, label, "text", chosen[-1], help=help)
        self.file |= {"concept": chosen[0], "trouble": chosen[1], "aspects": list(filter(None, chosen[2:]))}

    def _stunt(self, number: int) -> bool:
        sheet, key = self._sheet(), f"stunt{number}"
        options = [Option("none", "No stunt")] + [
            Option(f"{skill}:{action}", f"+2 to {ACTIONS[action]} with {skill.title()}")
            for skill in sheet.ratings()
            for action in sheet.actions(skill)
            if sheet.holders(skill)
        ]
        choice = self._one(
            key, f"Stunt {number}", options, "Up to three are free. Each works in one narrow case."
        )
        if choice == "none":
            return False
        skill, _, action = choice.rpartition(":")
        when = self._text(f"{key}_when", "It works when", "working against the clock", limit=120)
        name = self._text(f"{key}_name", "Its name", f"{skill.title()[:50]} Knack")
        self.file["stunts"].append({"name": name, "skill": skill, "action": action, "when": when})
        return True
