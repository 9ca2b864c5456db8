"""A turn, as a graph. It is never paused: an open choice lives in the saved state.

route ─┬─ lookup
       ├─ rules ─ save ─ narrator
       └─ referee ─ rules (back to the referee on a refusal, a bounded number of times)
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING, Any

from agent import flow, referee
from agent.models.stopping import Stop, Stopped
from agent.models.types import ModelError
from agent.play import route, telling
from agent.play.guard import vetted
from agent.play.memory import gist, outdates
from agent.play.narrator import has_work
from agent.play.plain import account, moment_of
from agent.play.reply import Reply, Saved, Send, Update, Working, citations_of, cited
from agent.prep import unseen
from knowledge.saves.turn import Turn
from rules import engine, games
from rules.calls import RollCall
from rules.command import Command
from rules.dice import BadFace
from rules.engine import Sender
from rules.errors import GameRunnerError, Refusal
from rules.events import Event
from rules.state import State
from rules.story.drive import Impossible

if TYPE_CHECKING:
    from agent.campaign import Campaign

MODEL_TRIES = 3


@dataclass
class Play:
    """One line on its way through the graph. With a `turn` from the start, it is only narrated."""

    campaign: Campaign
    line: str
    reply: Reply = field(default_factory=Reply)
    stop: Stop = field(default_factory=Stop)
    commands: list[Command] = field(default_factory=list)
    sender: Sender = "human"
    rejected: list[tuple[str, str]] = field(default_factory=list)
    without_model: bool = False
    improvised: bool = False
    state: State | None = None
    events: list[Event] = field(default_factory=list)


def _route(play: Play, send: Send) -> str | None:
    if play.reply.turn:
        return "narrator"
    if play.line.startswith("?"):
        return "lookup"
    state = play.campaign.state
    command = route.command_for(play.line, state)
    if command is None:
        play.sender = "gr"
        command = route.rescue_for(play.line, state) or route.suggestion_for(play.line, state)
    play.commands = [command] if command else []
    return "rules" if command else "referee"


def _lookup(play: Play, send: Send) -> None:
    from agent import lookup

    campaign, question = play.campaign, play.line.lstrip("? ")
    if not question:
        raise Refusal("table.commands", "Put the question after the ?, as in “? can I try again”.")
    send(Working("Looking it up"))
    answer = lookup.ask(
        question,
        game=campaign.state.game,
        history=campaign.questions[-3:],
        model=lookup.reader(),
        wait=campaign.wait,
        usage=play.reply.usage,
    )
    campaign.questions.append(question)
    play.reply.text, play.reply.citations = answer.answer, list(answer.citations)


def _referee(play: Play, send: Send) -> str:
    state, usage = play.campaign.state, play.reply.usage
    if not state.living():
        game = games.load(state.game)
        raise Refusal(game.death_rule, f"Nobody in the {game.party} is left alive to act; /undo goes back.")
    model = None if play.without_model else play.campaign.model(play.reply)
    send(Working("Weighing it up"))
    recent = [gist(turn) for turn in play.campaign.turns(4)] if model else []
    hearing = referee.Hearing(state=state, text=play.line, recent=recent, rejected=tuple(play.rejected))
    calls, retrying = usage.calls, bool(play.rejected)
    try:
        commands = referee.decide(hearing, model, usage)
    except referee.BadCall as fault:
        return _again(play, fault.call, fault.why)
    except ModelError as error:
        play.reply.notice, play.without_model = f"{error} This turn was played without it.", True
        return "referee"
    finally:
        if retrying and usage.calls > calls:
            usage.calls, usage.retries = calls, usage.retries + 1
    play.without_model |= model is None
    play.commands, play.improvised = commands, model is not None
    return "rules"


def _again(play: Play, call: str, why: str) -> str:
    play.rejected.append((call, why))
    play.without_model |= len(play.rejected) >= MODEL_TRIES
    return "referee"


def _rules(play: Play, send: Send) -> str:
    """Applies all of the commands, in order, or none."""
    state, events = unseen.freshened(play.campaign.state, play.campaign.usage), []
    for command in play.commands:
        try:
            checked = vetted(command, state, play.line) if play.improvised else command
            state, new = engine.apply(state, checked, sender=play.sender)
        except Refusal as refusal:
            final = isinstance(refusal, Impossible | BadFace) or play.without_model or play.sender == "human"
            if final:
                raise
            return _again(
                play, f"{command.verb} {command.model_dump_json(exclude_defaults=True)}", str(refusal)
            )
        events += new
        # What the referee says after calling for a roll would be deciding its result.
        if play.sender == "gr" and any(event.kind == "call" for event in new):
            break
    if play.campaign.autoroll and state.call and not state.proposal and play.sender == "gr":
        state, new = engine.apply(state, RollCall())
        events += new
    play.state, play.events = state, events
    return "save"


def _save(play: Play, send: Send) -> str | None:
    assert play.state
    campaign, state = play.campaign, play.state
    save, turn = campaign.save, Turn(play.line, tuple(play.events))
    moment = telling.with_recall(campaign, moment_of(turn, state))
    # A turn with nothing to tell does not wait for a model to load.
    silent = play.reply.notice or not has_work(moment, small=False)
    model = None if silent else campaign.model(play.reply)
    turn = replace(turn, narration=account(moment, save.revision), pending=telling.wanted(moment, model))
    play.stop.check()
    turn = save.append(
        turn, state, new_action=campaign.between_actions(), outdates=outdates(save.state, state)
    )
    play.reply.turn, play.reply.citations = turn, citations_of(turn)
    send(Saved(turn))
    return "narrator" if turn.pending else None


def _narrator(play: Play, send: Send) -> None:
    with suppress(Stopped):
        telling.narrate(play.campaign, play.reply, send, play.stop.is_set)


_NODES: dict[str, tuple[Callable[[Play, Send], str | None], tuple[str, ...]]] = {
    "route": (_route, ("lookup", "referee", "rules", "narrator")),
    "lookup": (_lookup, ()),
    "referee": (_referee, ("referee", "rules")),
    "rules": (_rules, ("referee", "save")),
    "save": (_save, ("narrator",)),
    "narrator": (_narrator, ()),
}


@cache
def graph() -> Any:
    return flow.compiled(_NODES)


def run(play: Play) -> Iterator[Update]:
    """Updates as they happen, and the reply last. Closing this stops the model and keeps any dice."""
    try:
        yield from flow.updates(graph(), play, limit=24, stop=play.stop)
    except GameRunnerError as error:
        play.reply.refused = str(error)
        play.reply.citations = cited(error.rule) if isinstance(error, Refusal) else []
        if isinstance(error, BadFace):
            play.campaign.clear_dice()
            play.reply.refused += " Your entered dice were cleared."
    yield play.reply
