"""Plays a mission many times through the rules core, and says how it tends to go."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, get_args

from rules import engine, games
from rules.errors import GameRunnerError, Refusal
from rules.game import Game, Style
from rules.prep import walk
from rules.prep.legality import require_playable
from rules.prep.players import Player
from rules.state import Sheet, State
from rules.story.mission import Mission
from rules.story.places import FALLEN

STYLES: tuple[Style, ...] = get_args(Style)
MAX_RUNS = 100_000
_MAX_MOVES = 1500
DEADLY = {"cautious": 0.1, "reckless": 0.4}
RARE = 0.25


@dataclass(frozen=True)
class Tally:
    """Shares of one style's runs, from 0 to 1, by id.

    `death` is that of any character. `resources` is the party's mean reserve on first leaving each scene,
    and `obstacles` how often each roll is passed when tried. `stuck` is where play could not go on.
    """

    runs: int
    endings: dict[str, float]
    death: float
    stuck: dict[str, float]
    conclusions: dict[str, float]
    clues: dict[str, float]
    clocks: dict[str, float]
    scenes: dict[str, float]
    resources: dict[str, float]
    obstacles: dict[str, float]
    rolls: float


@dataclass(frozen=True)
class Report:
    """`resource` names what `Tally.resources` measures, and `full` is the party's mean at its most."""

    mission: str
    party: tuple[str, ...]
    runs: int
    resource: str
    full: float
    styles: dict[Style, Tally]
    findings: tuple[str, ...]


def playtest(
    mission: Mission,
    sheets: Sequence[Sheet],
    *,
    runs: int = 1000,
    seed: int = 0,
    progress: Callable[[float], object] | None = None,
) -> Report:
    """`runs` are shared between the styles. The same seed gives the same report."""
    if not 1 <= runs <= MAX_RUNS:
        raise GameRunnerError(f"A playtest takes 1 to {MAX_RUNS:,} runs.")
    require_playable(mission)
    game = games.load(mission.game)
    counts = {style: _Counts(Player(game, mission, style)) for style in STYLES[:runs]}
    for number in range(runs):
        counts[STYLES[number % len(STYLES)]].play(sheets, seed * MAX_RUNS + number)
        if progress and number % 50 == 0:
            progress(number / runs)
    styles = {style: count.tally() for style, count in counts.items()}
    reserves = [game.reserve(sheet) for sheet in sheets]
    full = sum(most for _, _, most in reserves) / len(sheets)
    party = tuple(sheet.name for sheet in sheets)
    return Report(mission.title, party, runs, reserves[0][0], full, styles, tuple(_findings(mission, styles)))


def ending_titles(mission: Mission) -> dict[str, str]:
    titles = {key: ending.title for key, ending in mission.endings.items()} or {"over": "The end"}
    return titles | {FALLEN: "No one left"}


def _reserve(game: Game[Any], state: State) -> float:
    return sum(game.reserve(sheet)[1] for sheet in state.sheets.values()) / len(state.sheets)


class _Counts:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.runs = self.deaths = 0
        self.marks: Counter[str] = Counter()
        self.endings: Counter[str] = Counter()
        self.stuck: Counter[str] = Counter()
        self.reserves: defaultdict[str, list[float]] = defaultdict(list)

    def play(self, sheets: Sequence[Sheet], seed: int) -> None:
        player, game = self.player, self.player.game
        player.begin(seed)
        state, _ = engine.start(game, player.mission, sheets, seed=seed)
        left: dict[str, float] = {}
        here, name = player.mission.start, sheets[0].name
        for _ in range(_MAX_MOVES):
            command = None if state.story.ending else player.move(state)
            if command is None:
                break
            try:
                after, _ = engine.apply(state, command)
            except Refusal:
                player.refused.add(command)
                continue
            player.refused.clear()
            if after.sheets[name].dead:
                name = next(iter(after.living()), name)
            if after.story.where[name] != here:
                left.setdefault(here, _reserve(game, state))
                here = after.story.where[name]
            state = after
        left.setdefault(here, _reserve(game, state))
        self._record(state, here, left)

    def _record(self, state: State, here: str, left: dict[str, float]) -> None:
        self.runs += 1
        self.deaths += len(state.living()) < len(state.sheets)
        self.marks.update(state.story.marks)
        if state.story.ending:
            self.endings[state.story.ending] += 1
        elif not state.mission.scenes[here].exits and not any(o.end for _, o in walk.outcomes(state.mission)):
            # Such a mission is closed by hand after its last scene.
            self.endings[engine.apply(state, engine.parse(state.game, "/end"))[0].story.ending or ""] += 1
        else:
            self.stuck[here] += 1
        for key, reserve in left.items():
            self.reserves[key].append(reserve)

    def tally(self) -> Tally:
        mission, marks = self.player.mission, self.marks

        def shares(keys: Any, counts: Counter[str] = marks) -> dict[str, float]:
            return {key: round(counts[key] / self.runs, 3) for key in keys}

        tries = {key: marks[f"{key}.tried"] for _, key, o in walk.obstacles(mission) if walk.is_rolled(o)}
        return Tally(
            runs=self.runs,
            endings=shares(ending_titles(mission), self.endings),
            death=round(self.deaths / self.runs, 3),
            stuck=shares(self.stuck, self.stuck),
            conclusions=shares(mission.conclusions),
            clues=shares(mission.clues),
            clocks=shares(mission.clocks),
            scenes=shares(mission.scenes),
            resources={
                key: round(sum(seen) / len(seen), 1) for key in mission.scenes if (seen := self.reserves[key])
            },
            obstacles={key: round(marks[key] / count, 3) for key, count in tries.items() if count},
            rolls=round(sum(tries.values()) / self.runs, 1),
        )


def _findings(mission: Mission, styles: dict[Style, Tally]) -> list[str]:
    found = []
    for style, tally in styles.items():
        for key, share in tally.stuck.items():
            title = mission.scenes[key].title
            found.append(f"{max(share, 0.001):.1%} of {style} runs get stuck, and give up at “{title}”.")
        if tally.death > DEADLY[style]:
            found.append(f"A character dies in {tally.death:.0%} of {style} runs.")
    tallies = styles.values()
    # A few runs say nothing about what is rare.
    if sum(tally.runs for tally in tallies) < 100:
        return found
    for key, scene in mission.scenes.items():
        if not any(tally.scenes[key] for tally in tallies):
            found.append(f"No run reached “{scene.title}”.")
    for key, conclusion in mission.conclusions.items():
        if (best := max(tally.conclusions[key] for tally in tallies)) < RARE:
            found.append(f"At best {best:.0%} of runs work out that: {conclusion.text}")
    for key, ending in mission.endings.items():
        if not any(tally.endings[key] for tally in tallies):
            found.append(f"No run ended in “{ending.title}”.")
        elif len(mission.endings) > 1 and all(tally.endings[key] > 0.9 for tally in tallies):
            found.append(f"Nearly every run ends in “{ending.title}”, however it is played.")
    return found
