"""A mission on paper: the GR's copy, and a handout that holds only what players know at the start."""

import html
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from agent.play.journal import as_text
from agent.prep import glossing
from knowledge import characters, reference
from knowledge.characters import CharacterFile
from prompts.render import FOLDER
from rules import engine, games
from rules.base import listed
from rules.calls import Attempt
from rules.display import Panel
from rules.prep import odds, walk
from rules.prep.legality import require_playable
from rules.prep.tables import capital
from rules.state import State
from rules.story.drive import Reveal, Tick
from rules.story.mission import Gated, Mission, Obstacle, Outcome, Person, Scene
from rules.story.view import player_view, secret_words, word_pattern

_BLACKED_OUT = "█████"


def _t(text: str) -> str:
    """Text on one line, so that it cannot leave its heading, cell or list item."""
    return as_text(" ".join(text.split()))


def _paragraphs(text: str, lead: str = "") -> str:
    return f"\n{lead}\n".join(f"{lead}{_t(part)}" for part in text.split("\n") if part.strip())


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))


def _stats(panel: Panel) -> str:
    figures = [f"{m.label} {m.high}" for m in panel.meters] + [
        f"{name} {value}" for name, value in panel.scores
    ]
    return _t(
        "; ".join([*figures, *panel.tags, *(f"{name}: {text.rstrip('.')}" for name, text in panel.rows)])
    )


def _mostly(groups: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """What more than half of several groups have in common."""
    counts = Counter(mark for group in groups for mark in group)
    return tuple(mark for mark, count in counts.items() if count > max(2, len(groups) / 2))


def _rules(ids: Iterable[str]) -> Iterator[str]:
    yield "## Rules"
    for passage in filter(None, map(reference.cite, dict.fromkeys(ids))):
        origin = f", {reference.ORIGINS[passage.origin]}" if passage.origin else ""
        yield f"**{_t(passage.heading)}.** {_t(passage.text)} *({_t(passage.book + origin)})*"


def markdown(mission: Mission, *, players: bool, party: Sequence[CharacterFile] = ()) -> str:
    """Odds in the GR's copy are for `party`, by default the ready-made one."""
    require_playable(mission)
    game = games.load(mission.game)
    sheets = characters.make_sheets(game.id, party or characters.default_party(game.id), 0)
    state = engine.start(game, mission.but(scenes={mission.start: Scene(title="Start")}), sheets, seed=0)[0]
    state = state.but(mission=mission)
    blocks = _handout(state) if players else _Copy(state).blocks()
    return "\n\n".join(filter(None, blocks)) + "\n"


def printable(mission: Mission, *, players: bool, party: Sequence[CharacterFile] = ()) -> str:
    """One HTML page that loads nothing and runs nothing."""
    from markdown_it import MarkdownIt

    text = markdown(mission, players=players, party=party)
    reader = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["link", "image", "autolink"])
    title = html.escape(html.unescape(reader.renderInline(text.partition("\n")[0][2:])))
    style = (FOLDER / "prep" / "print.css").read_text(encoding="utf-8")
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    body = f'<body class="{"handout" if players else "copy"}">\n{reader.render(text)}</body>'
    head += f"<title>{title}</title><style>{style}</style>"
    return f'<!doctype html>\n<html lang="en"><head>{head}</head>{body}</html>\n'


def _handout(state: State) -> Iterator[str]:
    game, view = games.load(state.game), player_view(state)
    hidden = word_pattern(secret_words(state))

    def safe(text: str) -> str:
        # Even a mission that fails its check gives nothing away here.
        return hidden.sub(_BLACKED_OUT, text)

    yield f"# {_t(safe(view.mission))}"
    yield f"*A mission for {_t(game.title)}. Players' handout.*"
    yield _paragraphs(safe(view.premise))
    yield f"## {_t(safe(view.place))}"
    yield _paragraphs(safe(view.text), "> ")
    yield f"**Your goal.** {_t(safe(view.goal))}" if view.goal else ""
    if view.people:
        yield "## Who is there"
        yield _bullets(f"**{_t(safe(p.name))}**{_t(safe(', ' * bool(p.role) + p.role))}" for p in view.people)
    yield "## How you roll"
    yield _bullets(f"**{_t(capital(name))}:** {_t(safe(use))}" for name, use in game.methods.items())
    yield from map(safe, _rules([game.call_command.rule]))


class _Copy:
    def __init__(self, state: State) -> None:
        self.state, self.mission, self.game = state, state.mission, games.load(state.game)
        self.gloss = glossing.Gloss(self.mission)
        self.cited = [self.game.call_command.rule]

    def blocks(self) -> Iterator[str]:
        mission, gloss = self.mission, self.gloss
        yield f"# {_t(mission.title)}"
        yield f"*A mission for {_t(self.game.title)}. {self.game.runner}'s copy, with every secret.*"
        for heading, text, lead in (("Briefing", mission.premise, "> "), ("The truth", mission.truth, "")):
            yield from (f"## {heading}", _paragraphs(text, lead)) if text else ()
        yield "## At a glance"
        yield _table(("Scene", "Who is there", "Clues", "Leads to"), map(self._glance, mission.scenes))
        for clock in mission.clocks.values():
            yield f"**Clock: {_t(clock.name)}** {' '.join('☐' * clock.size)}"
            signs = [f"**At {at}.** {_t(sign)}" for at, sign in sorted(clock.signs.items())]
            yield _bullets([*signs, f"**Full.** {self._outcome(clock.full)}"])
        for key, scene in mission.scenes.items():
            yield from self._scene(key, scene)
        yield "## People" if mission.people else ""
        for _, alike in groupby(mission.people.values(), lambda person: person.but(name="").model_dump()):
            people = list(alike)
            yield from self._person(people[0], [person.name for person in people])
        yield from self._clues()
        yield from (
            ("## Endings", "The first that applies is the one that happens.") if mission.endings else ()
        )
        for ending in mission.endings.values():
            yield f"### {_t(ending.title)}"
            yield f"*{_t(gloss.gate(ending) or 'Otherwise.')}*"
            yield _paragraphs(ending.text, "> ")
        yield from _rules([*self.cited, Attempt.rule, Reveal.rule, Tick.rule])

    def _glance(self, key: str) -> list[str]:
        mission, scene = self.mission, self.mission.scenes[key]
        onward = dict.fromkeys(str(self.gloss.scenes[way.to]) for way in scene.exits)
        clues = sorted(self.gloss.clues[clue] for clue in walk.clues_in(mission, key))
        cells = (
            f"{self.gloss.scenes[key]}. {scene.title}",
            ", ".join(mission.people[p].name for p in scene.people),
        )
        return [*map(_t, cells), ", ".join(map(str, clues)), ", ".join(onward) or "The end"]

    def _when(self, part: Gated, understood: Collection[str] = ()) -> str:
        rest = {
            name: tuple(m for m in getattr(part, name) if m not in understood) for name in ("needs", "unless")
        }
        return f" *{_t(when)}*" if (when := self.gloss.gate(part.but(**rest))) else ""

    def _outcome(self, outcome: Outcome, told: Collection[str] = ()) -> str:
        """Clues that were `told` just above are given by number alone."""
        clues = [
            f"**Clue {self.gloss.clues[key]}.** {'' if key in told else _t(self.mission.clues[key].text)}".strip()
            for key in outcome.clues
        ]
        effects = self.gloss.effects(outcome)
        return (
            " ".join(filter(None, (_t(outcome.text), *clues, effects and f"*({_t(effects)})*")))
            or "Nothing more."
        )

    def _scene(self, key: str, scene: Scene) -> Iterator[str]:
        yield f"## Scene {self.gloss.scenes[key]}: {_t(scene.title)}"
        yield _paragraphs(scene.text, "> ")
        arrival = self._outcome(scene.arrival) if scene.arrival != Outcome() else ""
        facts = (("Goal", _t(scene.goal)), ("Notes", _t(scene.notes)), ("On arrival", arrival))
        yield from (f"**{name}.** {text}" for name, text in facts if text)
        looks = [f"**{_t(capital(name))}.** {_t(text)}" for name, text in scene.details.items()]
        yield _bullets([*looks, *[f"**To hand.** {_t(capital(listed(scene.items)))}."] * bool(scene.items)])
        told: set[str] = set()
        for before, obstacle in pairwise((None, *scene.obstacles.values())):
            yield from self._obstacle(key, obstacle, before, told)
        if scene.complications:
            yield "### If it stalls"
            yield _bullets(self._outcome(beat) + self._when(beat) for beat in scene.complications)
        if scene.exits:
            yield "### Ways on"
            yield _bullets(
                f"{_t(w.action)} (scene {self.gloss.scenes[w.to]}).{self._when(w)}" for w in scene.exits
            )

    def _obstacle(
        self, scene: str, obstacle: Obstacle, before: Obstacle | None, told: set[str]
    ) -> Iterator[str]:
        cards = odds.cards(self.state, obstacle, scene)
        self.cited += [card.rule for card in cards.values()]
        # Ways past the same thing close each other, which reads better as "or" than as a condition.
        closes = set(obstacle.unless) & set(obstacle.success.marks)
        yield f"### {'Or: ' * bool(before and closes & set(before.success.marks))}{_t(obstacle.action)}"
        roll, terms = self.gloss.roll(obstacle, cards), self.gloss.terms(obstacle, cards)
        yield f"**{_t(roll)}** {_t(terms)}{self._when(obstacle, closes)}"
        results = {"**Success.** ": obstacle.success, "**Failure.** ": obstacle.failure}
        lines = []
        for name, outcome in results.items() if walk.is_rolled(obstacle) else [("", obstacle.success)]:
            lines.append(name + self._outcome(outcome, told))
            told.update(outcome.clues)
        yield _bullets(lines)

    def _person(self, person: Person, names: Sequence[str]) -> Iterator[str]:
        yield f"### {_t(listed(names))}{_t(', ' * bool(person.role) + person.role)}"
        facts = {"Voice": person.voice, "Seems": person.cover, "Wants": person.wants, "Secret": person.secret}
        told = " ".join(f"**{name}.** {_t(text)}" for name, text in facts.items() if text)
        yield f"*{capital(person.attitude)}{', and hidden' * person.hidden}.* {told}"
        yield f"**Stats.** {_stats(self.game.stat_block(person.stats, person.name))}"
        topics = person.topics.values()
        usual = Gated(**{name: _mostly([getattr(t, name) for t in topics]) for name in ("needs", "unless")})
        yield (
            f"*Most questions: {_t(when[0].lower() + when[1:])}*" if (when := self.gloss.gate(usual)) else ""
        )
        lines = []
        for topic in topics:
            asked = f"**{_t(topic.ask)}.**{self._when(topic, (*usual.needs, *usual.unless))}"
            then = f" {self._outcome(topic.then, self.mission.clues)}" if topic.then != Outcome() else ""
            lines.append(f"{asked} “{_t(topic.says)}”{' **A lie.**' * topic.lie}{then}")
        lines += [f"**Anything else.** {_t(' '.join(f'“{s}”' for s in person.shrugs))}"] * bool(person.shrugs)
        yield _bullets([*lines, *(f"**Unprompted.** {self._outcome(beat)}" for beat in person.moves)])

    def _clues(self) -> Iterator[str]:
        mission = self.mission
        found_in = {key: walk.clues_in(mission, key) for key in mission.scenes}

        def line(key: str) -> str:
            scenes = listed((str(self.gloss.scenes[s]) for s, held in found_in.items() if key in held), "or")
            return f"☐ **{self.gloss.clues[key]}.** {_t(mission.clues[key].text)}{f' *(scene {scenes})*' * bool(scenes)}"

        yield "## Clues" if mission.clues else ""
        for key, conclusion in mission.conclusions.items():
            yield f"### Conclusion {self.gloss.conclusions[key]}, from any {conclusion.clues} of its clues"
            yield _paragraphs(conclusion.text, "> ")
            yield _bullets(line(name) for name, clue in mission.clues.items() if key in clue.supports)
        if leads := [name for name, clue in mission.clues.items() if not clue.supports]:
            yield from ("### Leads and loose ends", _bullets(map(line, leads)))
