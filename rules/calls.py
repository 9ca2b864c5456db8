"""Calling for a roll, and what the player can do about it, in any game."""

from typing import Any

from pydantic import Field, ValidationError

from rules.base import Difficulty, Name, Risk, Text, explain, find
from rules.command import Act, Command
from rules.errors import Refusal
from rules.state import Call
from rules.story import outcomes
from rules.story.mission import Obstacle
from rules.table import Table


class CallFor(Act):
    """Calls for a roll when the outcome is uncertain and failure would matter.

    Each game's `call_command` subclasses this, narrows `using`, and may add fields that have defaults.
    """

    verb = "call"
    by = "gr"

    using: str
    difficulty: Difficulty = "standard"
    risk: Risk = Field("none", description="How badly failure would hurt the character.")
    goal: Text = Field("", description="What the character is trying to do.")
    why: Text = Field("", description="The circumstance that makes it this easy or hard, in a few words.")
    stakes: Text = Field("", description="What failure will bring, in one short sentence with no secret.")
    against: str | None = Field(None, description="The person who opposes it, if any.")
    payoff: Text = Field("", description="What success will bring, in one short sentence with no secret.")
    prize: Name | None = Field(None, description="The thing that success would carry off, as in a theft.")

    def apply(self, t: Table[Any]) -> None:
        self.open(t, against=t.person(self.against) if self.against else None)

    def open(self, t: Table[Any], *, target: int | None = None, **fields: Any) -> None:
        told = {
            name: getattr(self, name)
            for name in ("using", "difficulty", "risk", "goal", "why", "stakes", "payoff", "prize")
        }
        call = t.game.make_call(t, self, Call(actor=t.alive(), target=0, **told, **fields))
        t.set(call=call if target is None else t.game.overrule(t, call, None, target))
        t.emit(self.rule, f"{t.actor} is called on to roll {t.state.call.using}.", "call")


def request_for(game: Any, obstacle: Obstacle, **changes: Any) -> CallFor:
    """The game's call for a prepared obstacle."""
    told = {name: getattr(obstacle, name) for name in ("using", "difficulty", "risk", "why", "stakes")}
    try:
        request: CallFor = game.call_command(
            **(told | {"goal": obstacle.action} | obstacle.options | changes)
        )
    except ValidationError as error:
        raise Refusal("table.obstacles", f"That roll cannot be called for: {explain(error)}.") from None
    return request


class Attempt(Act):
    """Takes on one of the scene's prepared obstacles, which brings its own target, stakes and outcomes."""

    verb = "attempt"
    rule = "table.obstacles"
    by = "gr"

    obstacle: str
    using: str | None = Field(None, description="Only if the player goes about it in another way.")
    difficulty: Difficulty | None = Field(None, description="Only if circumstances have changed.")
    goal: Text = Field("", description="What the character does, if it differs from the prepared action.")

    def apply(self, t: Table[Any]) -> None:
        obstacle = outcomes.open_obstacles(t.state, t.alive()).get(self.obstacle)
        if obstacle is None:
            raise Refusal(self.rule, "That is not something that can be tried here now.")
        if obstacle.fight:
            t.mark(f"{self.obstacle}.tried")
            outcomes.begin_fight(t, obstacle.fight, self.obstacle)
        elif obstacle.using is None:
            if not obstacle.sudden:
                t.cue(self.rule, "success", self.goal or obstacle.action)
            outcomes.pass_obstacle(t, self.obstacle, success=True)
        else:
            changes = {k: v for k in ("using", "difficulty", "goal") if (v := getattr(self, k))}
            as_prepared = changes.get("using", obstacle.using) == obstacle.using and not self.difficulty
            request_for(t.game, obstacle, **changes).open(
                t,
                target=obstacle.target if as_prepared else None,
                obstacle=self.obstacle,
                against=obstacle.against,
                forced=obstacle.sudden,
            )


def open_call(t: Table[Any]) -> Call:
    call: Call | None = t.state.call
    if call is None:
        raise t.game.busy(t.state) or Refusal("table.calls", "No roll has been called for; say what you do.")
    return call


class RollCall(Command):
    """Rolls the open call."""

    verb = "roll"
    rule = "table.calls"
    by = "player"
    calm = False

    def apply(self, t: Table[Any]) -> None:
        call = open_call(t)
        t.actor = call.actor
        t.set(call=None)
        t.game.roll(t, call)


class Withdraw(Command):
    """Thinks better of the open call or proposal. Nothing is rolled, spent or gained."""

    verb = "withdraw"
    rule = "table.calls"
    by = "player"
    calm = False

    def apply(self, t: Table[Any]) -> None:
        if t.state.proposal is None:
            if open_call(t).forced:
                raise Refusal(self.rule, "This one is coming whether you like it or not; /roll it.")
            t.set(call=None)
        t.emit(self.rule, "Set aside; nothing was rolled or spent.")


class Overrule(Command):
    """Changes what the open call is rolled with, its target, or both."""

    verb = "overrule"
    rule = "table.overrule"
    by = "human"
    calm = False

    target: int | None = None
    using: str | None = None

    def apply(self, t: Table[Any]) -> None:
        call, game = open_call(t), t.game
        using, target = self.using, self.target
        # Players name the method first as often as the number.
        if using and target is None and (last := using.split()[-1]).lstrip("+-").isdecimal():
            using, target = using.removesuffix(last).strip(), int(last)
        if not using and target is None:
            raise Refusal(self.rule, "Name a new target, a new way to roll, or both.")
        if target is not None and target not in game.targets:
            raise Refusal(self.rule, f"A target runs from {game.targets[0]} to {game.targets[-1]}.")
        if using:
            using = find(using, {m: m for m in game.methods}, what="way to roll", rule=self.rule)
        t.actor = call.actor
        t.set(call=game.overrule(t, call, using or None, target))
        now = t.state.call
        t.emit(self.rule, f"Overruled: {now.actor} rolls {now.using} against {now.target}.", "call")


class EnterDice(Command):
    """Queues the faces of dice that you rolled yourself. With no faces, clears the queue."""

    verb = "dice"
    rule = "table.dice"
    by = "human"
    calm = False

    faces: tuple[int, ...] = Field((), max_length=60)

    def apply(self, t: Table[Any]) -> None:
        if bad := [face for face in self.faces if face not in t.game.faces]:
            raise Refusal(self.rule, f"No die in {t.game.title} shows {bad[0]}: {t.game.dice_help}")
        t.dice.entered = t.dice.entered + self.faces if self.faces else ()
        queue = ", ".join(map(str, t.dice.entered))
        t.emit(self.rule, f"Your next dice: {queue}." if queue else "No entered dice are waiting.")


COMMANDS: tuple[type[Command], ...] = (Attempt, RollCall, Withdraw, Overrule, EnterDice)
