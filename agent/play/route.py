"""What a line is: a question, a command, an answer to the open choice, or an action for the referee."""

import re

from agent import referee
from rules import engine, games
from rules.base import MAX_TEXT, slug
from rules.command import Command
from rules.errors import Refusal
from rules.state import State
from rules.story.view import in_play, prepared

_YES = ("yes", "ok", "okay", "go", "do-it", "roll-it", "i-roll", "sure")
_NO = ("no", "cancel", "forget-it", "never-mind")


def tidy(line: str) -> str:
    if len(line) > MAX_TEXT:
        raise Refusal(
            "table.commands", f"A line may be at most {MAX_TEXT:,} characters, and that is {len(line):,}."
        )
    line = " ".join("".join(c if c.isprintable() else " " for c in line).split())
    if not line:
        raise Refusal("table.commands", "Say what you do, ask a rules question with ?, or type /help.")
    return line


def command_for(line: str, state: State) -> Command | None:
    """The command that the line is, or names word for word. None leaves it to the referee."""
    if line.startswith("/"):
        return engine.parse(state.game, line)
    said = slug(line)
    choices = engine.choices(state)
    for offer in choices:
        label = slug(re.sub(r"\(.*?\)", "", offer.label))
        alone = sum(other.command.verb == offer.command.verb for other in choices) == 1
        if said.removeprefix("i-") in (label, slug(offer.label)) or (alone and said == offer.command.verb):
            return offer.command
    if state.call or state.proposal:
        return (
            choices[0].command
            if said in _YES
            else engine.parse(state.game, "/withdraw")
            if said in _NO
            else None
        )
    return None


def rescue_for(line: str, state: State) -> Command | None:
    """Words sent while a result is open can only describe a way to save it, which the referee may propose."""
    game = games.load(state.game)
    busy = game.busy(state)
    if not busy or state.call or game.fighting(state):
        return None
    offer = next((o for o in game.choices(state) if o.asks and o.command.proposable), None)
    method = offer and referee.method_for(state.game, line)
    if not offer or not method:
        raise busy
    way = {"using": method} if "using" in type(offer.command).model_fields else {}
    return offer.command.but(**{offer.asks: line}, **way)


def suggestion_for(line: str, state: State) -> Command | None:
    """A prepared action typed or clicked as it was suggested needs no referee."""
    offers = prepared(state, in_play(state))
    return next((offer.command for offer in offers if slug(offer.label) == slug(line)), None)
