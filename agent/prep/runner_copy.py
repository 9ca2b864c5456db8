"""The GR's copy of a mission, as blocks of Markdown, with the odds for one party."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from agent.prep import glossing
from agent.prep.markdown import bullets, cited, line, paragraphs, table
from rules import games
from rules.base import listed
from rules.calls import Attempt
from rules.display import Panel
from rules.prep import odds, walk
from rules.prep.tables import capital
from rules.state import State
from rules.story.drive import Reveal, Tick
from rules.story.mission import Gated, Obstacle, Outcome, Person

_ALWAYS = Gated()


def _mostly(groups: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """What more than half of several groups have in common."""
    counts = Counter(mark for group in groups for mark in group)
    return tuple(mark for mark, count in counts.items() if count > max(2, len(groups) / 2))


def _stats(panel: Panel) -> str:
    figures = [f"{m.label} {m.high}" for m in panel.meters] + [
        f"{name} {value}" for name, value in panel.scores
    ]
    return line(
        "; ".join([*figures, *panel.tags, *(f"{name}: {text.rstrip('.')}" for name, text in panel.rows)])
    )


class Copy:
    def __init__(self, state: State) -> None:
        self.state, self.mission, self.game = state, state.mission, games.load(state.game)
        self.gloss = glossing.Gloss(self.mission)
        self.cited = [self.game.call_command.rule]

    def blocks(self) -> Iterator[str]:
        mission = self.mission
        yield f"# {line(mission.title)}"
        yield f"*A mission for {line(self.game.title)}. {self.game.runner}'s copy, with every secret.*"
        yield from self.story()
        yield from self.clocks()
        for key, scene in mission.scenes.items():
            yield f"## Scene {self.gloss.scenes[key]}: {line(scene.title)}"
            yield from self.scene(key)
        yield "## People" if mission.people else ""
        for _, alike in groupby(mission.people.values(), lambda person: person.but(name="").model_dump()):
            people = list(alike)
            yield from self.person(people[0], [person.name for person in people])
        for heading, section in (("Clues", self.clues), ("Endings", self.endings)):
            yield from (f"## {heading}", *blocks) if (blocks := list(section())) else ()
        yield from cited([*self.cited, Attempt.rule, Reveal.rule, Tick.rule])

    def part(self, part: str) -> Iterator[str]:
        """One of the mission's parts, without its heading."""
        section, _, key = part.partition(".")
        if section == "people":
            return self.person(self.mission.people[key], [self.mission.people[key].name])
        sections = {"story": self.story, "clues": self.clues, "clocks": self.clocks, "endings": self.endings}
        return self.scene(key) if key else sections[section]()

    def story(self) -> Iterator[str]:
        mission = self.mission
        for heading, text, lead in (("Briefing", mission.premise, "> "), ("The truth", mission.truth, "")):
            yield from (f"## {heading}", paragraphs(text, lead)) if text else ()
        yield "## At a glance"
        yield table(("Scene", "Who is there", "Clues", "Leads to"), map(self._glance, mission.scenes))

    def clocks(self) -> Iterator[str]:
        for clock in self.mission.clocks.values():
            yield f"**Clock: {line(clock.name)}** {' '.join('☐' * clock.size)}"
            signs = [f"**At {at}.** {line(sign)}" for at, sign in sorted(clock.signs.items())]
            yield bullets([*signs, f"**Full.** {self._outcome(clock.full)}"])

    def endings(self) -> Iterator[str]:
        yield from ["The first that applies is the one that happens."] * (len(self.mission.endings) > 1)
        for ending in self.mission.endings.values():
            yield f"### {line(ending.title)}"
            yield f"*{line(self.gloss.gate(ending) or 'Otherwise.')}*"
            yield paragraphs(ending.text, "> ")

    def _glance(self, key: str) -> list[str]:
        mission, scene = self.mission, self.mission.scenes[key]
        onward = dict.fromkeys(str(self.gloss.scenes[way.to]) for way in scene.exits)
        clues = sorted(self.gloss.clues[clue] for clue in walk.clues_in(mission, key))
        cells = (
            f"{self.gloss.scenes[key]}. {scene.title}",
            ", ".join(mission.people[p].name for p in scene.people),
        )
        return [*map(line, cells), ", ".join(map(str, clues)), ", ".join(onward) or "The end"]

    def _when(self, part: Gated, understood: Gated = _ALWAYS) -> str:
        rest = {
            name: tuple(mark for mark in getattr(part, name) if mark not in getattr(understood, name))
            for name in ("needs", "unless")
        }
        return f" *{line(when)}*" if (when := self.gloss.gate(part.but(**rest))) else ""

    def _outcome(self, outcome: Outcome, told: Collection[str] = ()) -> str:
        """Clues that were `told` just above are given by number alone."""
        clues = [
            f"**Clue {self.gloss.clues[key]}.** {'' if key in told else line(self.mission.clues[key].text)}".strip()
            for key in outcome.clues
        ]
        effects = self.gloss.effects(outcome)
        return (
            " ".join(filter(None, (line(outcome.text), *clues, effects and f"*({line(effects)})*")))
            or "Nothing more."
        )

    def scene(self, key: str) -> Iterator[str]:
        scene = self.mission.scenes[key]
        yield paragraphs(scene.text, "> ")
        arrival = self._outcome(scene.arrival) if scene.arrival != Outcome() else ""
        facts = (("Goal", line(scene.goal)), ("Notes", line(scene.notes)), ("On arrival", arrival))
        yield from (f"**{name}.** {text}" for name, text in facts if text)
        looks = [f"**{line(capital(name))}.** {line(text)}" for name, text in scene.details.items()]
        yield bullets([*looks, *[f"**To hand.** {line(capital(listed(scene.items)))}."] * bool(scene.items)])
        told: set[str] = set()
        before = None
        for obstacle in scene.obstacles.values():
            yield from self._obstacle(key, obstacle, before, told)
            before = obstacle
        if scene.complications:
            yield "### If it stalls"
            yield bullets(self._outcome(beat) + self._when(beat) for beat in scene.complications)
        if scene.exits:
            yield "### Ways on"
            yield bullets(
                f"{line(w.action)} (scene {self.gloss.scenes[w.to]}).{self._when(w)}" for w in scene.exits
            )

    def _obstacle(
        self, scene: str, obstacle: Obstacle, before: Obstacle | None, told: set[str]
    ) -> Iterator[str]:
        cards = odds.cards(self.state, obstacle, scene)
        self.cited += [card.rule for card in cards.values()]
        # Ways past the same thing close each other, which reads better as "or" than as a condition.
        closes = set(obstacle.unless) & set(obstacle.success.marks)
        yield f"### {'Or: ' * bool(before and closes & set(before.success.marks))}{line(obstacle.action)}"
        roll, terms = self.gloss.roll(obstacle, cards), self.gloss.terms(obstacle, cards)
        yield f"**{line(roll)}** {line(terms)}{self._when(obstacle, Gated(unless=tuple(closes)))}"
        results = {"**Success.** ": obstacle.success, "**Failure.** ": obstacle.failure}
        lines = []
        for name, outcome in results.items() if walk.is_rolled(obstacle) else [("", obstacle.success)]:
            lines.append(name + self._outcome(outcome, told))
            told.update(outcome.clues)
        yield bullets(lines)

    def person(self, person: Person, names: Sequence[str]) -> Iterator[str]:
        yield f"### {line(listed(names))}{line(', ' * bool(person.role) + person.role)}"
        facts = {"Voice": person.voice, "Seems": person.cover, "Wants": person.wants, "Secret": person.secret}
        told = " ".join(f"**{name}.** {line(text)}" for name, text in facts.items() if text)
        yield f"*{capital(person.attitude)}{', and hidden' * person.hidden}.* {told}"
        yield f"**Stats.** {_stats(self.game.stat_block(person.stats, person.name))}"
        topics = person.topics.values()
        usual = Gated(**{name: _mostly([getattr(t, name) for t in topics]) for name in ("needs", "unless")})
        yield (
            f"*Most questions: {line(when[0].lower() + when[1:])}*"
            if (when := self.gloss.gate(usual))
            else ""
        )
        lines = []
        for topic in topics:
            asked = f"**{line(topic.ask)}.**{self._when(topic, usual)}"
            then = f" {self._outcome(topic.then, self.mission.clues)}" if topic.then != Outcome() else ""
            lines.append(f"{asked} “{line(topic.says)}”{' **A lie.**' * topic.lie}{then}")
        lines += [f"**Anything else.** {line(' '.join(f'“{s}”' for s in person.shrugs))}"] * bool(
            person.shrugs
        )
        yield bullets([*lines, *(f"**Unprompted.** {self._outcome(beat)}" for beat in person.moves)])

    def clues(self) -> Iterator[str]:
        mission = self.mission
        found_in = {key: walk.clues_in(mission, key) for key in mission.scenes}

        def entry(key: str) -> str:
            scenes = listed((str(self.gloss.scenes[s]) for s, held in found_in.items() if key in held), "or")
            where = f" *(scene {scenes})*" if scenes else ""
            return f"☐ **{self.gloss.clues[key]}.** {line(mission.clues[key].text)}{where}"

        for key, conclusion in mission.conclusions.items():
            yield f"### Conclusion {self.gloss.conclusions[key]}, from any {conclusion.clues} of its clues"
            yield paragraphs(conclusion.text, "> ")
            yield bullets(entry(name) for name, clue in mission.clues.items() if key in clue.supports)
        if leads := [name for name, clue in mission.clues.items() if not clue.supports]:
            yield from ("### Leads and loose ends", bullets(map(entry, leads)))
