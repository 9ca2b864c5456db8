"""`apply(state, command) -> (state, events)`, or a refusal that names its rule."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, Literal

from rules import calls, games, slash
from rules.command import Act, Command
from rules.dice import BadFace
from rules.display import Offer
from rules.errors import Refusal
from rules.events import Event
from rules.game import Game
from rules.state import Proposal, Sheet, State, Story
from rules.story import drive, notes, outcomes, people, places
from rules.story.mission import Mission
from rules.table import Table

Sender = Literal["human", "gr"]
# Outcomes may set each other off, but a mission that loops must not hang the table.
_MAX_CHAIN = 50


@cache
def commands(game_id: str) -> Mapping[str, type[Command]]:
    """Every command of a game by verb. A game's own replaces a common one of the same verb."""
    game = games.load(game_id)
    common = (*calls.COMMANDS, *places.COMMANDS, *people.COMMANDS, *drive.COMMANDS, *notes.COMMANDS)
    return {command.verb: command for command in (*common, game.call_command, *game.commands)}


@lru_cache(maxsize=4096)
def parse(game_id: str, line: str) -> Command:
    return slash.parse(line, commands(game_id))


def start[S: State](
    game: Game[S], mission: Mission, sheets: Sequence[Sheet], *, seed: int
) -> tuple[S, list[Event]]:
    names = [sheet.name for sheet in sheets]
    if not 1 <= len(names) <= game.party_limit:
        raise Refusal("table.characters", f"A {game.party} has one to {game.party_limit} characters.")
    if len({name.casefold() for name in names}) < len(names):
        raise Refusal("table.characters", "Two characters have the same name.")
    story = Story(spotlight=names[0], where=dict.fromkeys(names, mission.start))
    party = dict(zip(names, sheets, strict=True))
    t = Table(game, game.state_type(game=game.id, seed=seed, sheets=party, mission=mission, story=story))
    return _open(t)


def next_mission[S: State](state: S, mission: Mission) -> tuple[S, list[Event]]:
    """The same characters, facts and settings in a new mission. The dead stay dead."""
    game, story = games.load(state.game), state.story
    if busy := game.busy(state):
        raise busy
    if not state.living():
        raise Refusal(game.death_rule, "Nobody is left alive to take another mission; start a new campaign.")
    t = Table(game, state)
    drive.carry_over(t)
    t.actor = story.spotlight if story.spotlight in state.living() else state.living()[0]
    kept = {name: getattr(t.state.story, name) for name in ("facts", "tone", "avoid")}
    where = dict.fromkeys(state.sheets, mission.start)
    fresh = Story(spotlight=t.actor, where=where, mission_number=story.mission_number + 1, **kept)
    t.set(mission=mission, story=fresh, call=None, proposal=None, agenda=())
    game.on_mission(t)
    return _open(t)


def _open[S: State](t: Table[S]) -> tuple[S, list[Event]]:
    mission = t.state.mission
    if mission.game != t.game.id:
        raise Refusal("table.scenes", f"“{mission.title}” is a mission for {mission.game}, not {t.game.id}.")
    if mission.premise:
        t.emit("table.scenes", mission.premise, "scene", title=mission.title)
    places.arrive(t, mission.start, t.state.living(), new_scene=False)
    _follow_through(t)
    return t.finish()


def apply[S: State](state: S, command: Command, *, sender: Sender = "human") -> tuple[S, list[Event]]:
    t: Table[S] = Table(games.load(state.game), state)
    if sender == "gr" and command.by != "gr":
        _propose(t, command)
        return t.finish()
    if sender == "gr" and command.calm and state.call and state.call.forced:
        # Another way to meet the same danger is fair; anything else would be talking out of the roll.
        same = isinstance(command, calls.Attempt) and command.obstacle == state.call.obstacle
        if not same:
            raise Refusal("table.calls", "That has to wait: this roll is coming at you now.")
    _run(t, command)
    if state.proposal and t.state.proposal is state.proposal and not isinstance(command, calls.EnterDice):
        t.set(proposal=None)
    _follow_through(t)
    return t.finish()


def _actor(t: Table[Any], command: Command) -> str:
    named = command.actor if isinstance(command, Act) else None
    due = t.game.acting(t.state) if command.in_turn else None
    return t.character(named) if named else due or t.state.story.spotlight


def _run(t: Table[Any], command: Command) -> None:
    t.actor = _actor(t, command)
    if command.calm:
        if busy := t.game.busy(t.state):
            raise busy
        if t.state.call:
            t.set(call=None)
    command.apply(t)


def _propose(t: Table[Any], command: Command) -> None:
    if not command.proposable:
        raise Refusal("table.overrule", f"Only the player can use /{command.verb}.")
    if t.state.call and t.state.call.forced and command.calm:
        raise Refusal("table.calls", "That has to wait: this roll is coming at you now.")
    _run(Table.trial(t.game, t.state), command)
    t.actor = _actor(t, command)
    proposal = Proposal(line=slash.to_line(command), text=command.preview(t), rule=command.rule)
    t.set(proposal=proposal, call=None if command.calm else t.state.call)
    t.emit(command.rule, proposal.text, "call")


def _follow_through(t: Table[Any]) -> None:
    """Runs whatever the story has set off, until the player has a choice to make."""
    for _ in range(_MAX_CHAIN):
        if t.state.call or t.state.proposal or t.game.busy(t.state):
            return None
        if not t.state.living():
            return places.end_mission(t)
        if t.state.agenda:
            line = t.state.agenda[0]
            t.set(agenda=t.state.agenda[1:])
            _try(t, line)
        elif not _spring(t):
            return None


def _spring(t: Table[Any]) -> bool:
    state, name = t.state, t.state.story.spotlight
    if state.sheets[name].dead:
        name = state.living()[0]
    for key, obstacle in state.scene_of(name).obstacles.items():
        if (
            obstacle.sudden
            and f"{key}.sprung" not in state.story.marks
            and key in outcomes.open_obstacles(state, name)
        ):
            t.mark(f"{key}.sprung")
            _try(t, slash.to_line(calls.Attempt(obstacle=key, actor=name)))
            return True
    return False


def _try(t: Table[Any], line: str) -> None:
    """Runs a line of the story's own. One that no longer applies, say to the dead, is passed over."""
    before = t.state, len(t.events), t.dice.draws, t.dice.entered
    try:
        _run(t, parse(t.state.game, line))
    except BadFace:
        raise
    except Refusal:
        t.state, count, t.dice.draws, t.dice.entered = before
        del t.events[count:]


def choices(state: State) -> list[Offer]:
    """What settles the open call, proposal, result or combat turn. Empty when the player is free to act."""
    game = games.load(state.game)
    if state.proposal:
        proposed = parse(state.game, state.proposal.line)
        open_result = game.busy(state) and not game.fighting(state)
        others = [o for o in game.choices(state) if o.command.verb != proposed.verb] if open_result else []
        return [Offer("Do it", proposed), *others, Offer("Never mind", calls.Withdraw())]
    if state.call:
        back = [] if state.call.forced else [Offer("Never mind", calls.Withdraw())]
        return [Offer("Roll", calls.RollCall()), *game.choices(state), *back]
    return game.choices(state) if game.busy(state) else []
