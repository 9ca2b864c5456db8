"""The player's commands in combat time."""

from typing import ClassVar, Literal

from pydantic import Field, field_validator

from rules.base import Difficulty, Text, find, listed
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.rads import energy, field, rounds, tactics, turns
from rules.games.rads.field import fight_of
from rules.games.rads.state import Beat, Fight, Plan, Stance, T
from rules.games.rads.tables import MOVES, TARGETS, Approach, Aspect, Move, Weapon, canonical, title

_POSES = {
    "balanced": "squares up, ready for anything",
    "attack": "leans forward, looking for the opening",
    "defence": "drops low and covers up",
    "tactics": "circles, reading the ground",
}


def _fight(t: T) -> Fight:
    if t.state.fight is None:
        raise Refusal("rads.combat-time", "There is no fight; /fight starts one.")
    if t.state.resisting:
        raise Refusal("rads.extra-resists", "First /push through the resistance, or /accept it.")
    if t.alive() not in field.rads_in(t.state):
        raise Refusal("rads.turn", f"{t.actor} is not in this fight.")
    return t.state.fight


def _foe(t: T, name: str | None) -> str | None:
    if name is None:
        return None
    foes = fight_of(t.state).foes
    standing = {key: foe.name for key, foe in foes.items() if not foe.out}
    try:
        return find(name, standing, what="foe", rule="rads.attack")
    except Refusal:
        key = find(name, {key: foe.name for key, foe in foes.items()}, what="foe", rule="rads.attack")
        raise Refusal("rads.attack", f"{foes[key].name} is already out of the fight.") from None


def _own_turn(t: T) -> None:
    fight = _fight(t)
    if not fight.round or fight.beats[0] != Beat(kind="turn", who=t.actor):
        raise Refusal("rads.turn", f"That has to wait for {t.actor}'s turn.")


def carry_on(t: T) -> None:
    """Starts the first round, or lets the chance of a tactical move go by."""
    fight = fight_of(t.state)
    if not fight.round:
        field.push(t, Beat(kind="round"))
    elif fight.beats[0].kind != "turn":
        rounds.pop(t)
    rounds.run(t)


class _Turn(Act):
    """Takes a turn. Sent a moment early, it passes up what is being asked and waits for the turn."""

    by: ClassVar[Literal["gr", "player", "human"]] = "gr"
    calm = False
    modes = ("fight",)

    def plan(self, t: T) -> Plan:
        raise NotImplementedError

    def apply(self, t: T) -> None:
        _fight(t)
        if (waiting := rounds.chooser(t.state)) != t.actor:
            raise Refusal("rads.turn", f"It is {waiting}'s turn.")
        field.set_rad(t, t.actor, plan=self.plan(t))
        carry_on(t)


class Attack(_Turn):
    """Closes with a foe and attacks. With `back`, spends any movement left on backing off."""

    verb = "attack"
    rule = "rads.attack"

    foe: str | None = None
    weapon: Weapon | None = Field(None, description="Only if the player names one.")
    back: bool = False

    _names = field_validator("weapon", mode="before")(canonical)

    def plan(self, t: T) -> Plan:
        turns.check_weapon(t.state, t.actor, self.weapon)
        return Plan(does="attack", foe=_foe(t, self.foe), weapon=self.weapon, back=self.back)


class Flee(_Turn):
    """Runs from the fight, adding half an attack roll to movement."""

    verb = "flee"
    rule = "rads.fleeing"

    def plan(self, t: T) -> Plan:
        return Plan(does="flee")


class Hold(_Turn):
    """Ends the turn without attacking."""

    verb = "hold"
    rule = "rads.turn"

    def plan(self, t: T) -> Plan:
        return Plan(does="hold")


class Improvise(_Turn):
    """Tests an approach instead of attacking, to throw a foe off balance. Defence is 1d6 for the round."""

    verb = "act"
    rule = "rads.other-action"

    using: Approach
    difficulty: Difficulty = "standard"
    goal: Text = ""
    foe: str | None = None

    def plan(self, t: T) -> Plan:
        if fight_of(t.state).rads[t.actor].tactic_used:
            raise Refusal(
                self.rule, f"{t.actor} has used a tactical move this round, which rules out another action."
            )
        return Plan(
            does="act",
            using=self.using,
            target=TARGETS[self.difficulty],
            goal=self.goal,
            foe=_foe(t, self.foe),
        )


class Step(Act):
    """Moves some spaces towards a foe, or away with a negative number. The turn goes on."""

    verb = "move"
    rule = "rads.movement"
    by = "gr"
    calm = False
    modes = ("fight",)

    spaces: int = Field(ge=-30, le=30)
    foe: str | None = None

    def apply(self, t: T) -> None:
        _own_turn(t)
        key, left = _foe(t, self.foe) or turns.nearest(t.state, t.actor), field.spaces_left(t.state, t.actor)
        if abs(self.spaces) > left:
            raise Refusal(self.rule, f"{t.actor} can move {left} more this turn.")
        turns.step(t, t.actor, key, min(self.spaces, max(0, field.gap(t.state, t.actor, key) - 1)))
        who = fight_of(t.state).foes[key].name
        fiction = f"{t.actor} {'closes on' if self.spaces > 0 else 'backs away from'} {who}."
        t.emit(self.rule, f"{t.actor} is now {field.gap(t.state, t.actor, key)} from {who}.", fiction=fiction)


class Surrender(Act):
    """The whole cell gives up, and the fight is lost."""

    verb = "surrender"
    rule = "rads.surrender"
    by = "player"
    proposable = True
    calm = False
    modes = ("fight",)

    def apply(self, t: T) -> None:
        if any(foe.block.stock == "demon" and not foe.out for foe in _fight(t).foes.values()):
            raise Refusal(self.rule, "A Demon takes no prisoners; fight or /flee.")
        rounds.finish(t, "surrendered")


class SetStance(Act):
    """Sets your stance from the next round on: balanced, or the aspect for the d10 and then the one for the d8."""

    verb = "stance"
    rule = "rads.stance"
    by = "gr"
    calm = False
    modes = ("fight",)

    best: Literal["balanced", "attack", "defence", "tactics"]
    second: Aspect | None = None
    focused: bool = Field(False, description="2d6 on the best aspect, and d6 on the others.")

    _names = field_validator("best", "second", mode="before")(canonical)

    @property
    def stance(self) -> Stance:
        if self.best == "balanced":
            return Stance()
        if self.second == self.best:
            raise Refusal(self.rule, "The d10 and the d8 go on different aspects.")
        second = self.second or ("attack" if self.best == "defence" else "defence")
        return Stance(best=self.best, second=None if self.focused else second)

    def apply(self, t: T) -> None:
        t.set_sheet(t.alive(), stance=self.stance)
        fight = t.state.fight
        when = " from the next round" if fight and fight.round else ""
        text = f"{t.actor}'s stance{when} is {field.describe(self.stance)}."
        t.emit(self.rule, text, "sheet", fiction=f"{t.actor} {_POSES[self.best]}." if fight else "")
        if fight and not fight.round and not t.state.resisting and t.actor == rounds.chooser(t.state):
            carry_on(t)


class Tactic(Act):
    """Uses one of your tactical moves, for 1 Energy, at most one a round."""

    verb = "tactic"
    rule = "rads.tactical-moves"
    by = "player"
    proposable = True
    calm = False
    modes = ("fight",)

    move: Move
    aspect: Aspect | None = Field(None, description="For aid or sabotage.")
    on: str | None = Field(None, description="The ally or foe, if there is a choice.")
    later: bool = Field(False, description="Sabotage the next round instead of this one.")

    _names = field_validator("move", "aspect", mode="before")(canonical)

    def apply(self, t: T) -> None:
        fight, name = _fight(t), t.actor
        sheet = t.state.sheets[name]
        if self.move not in sheet.moves:
            raise Refusal(self.rule, f"{name}'s tactical moves are {listed(map(title, sheet.moves))}.")
        energy.afford(t, name, tactics.COST, title(self.move))
        if not tactics.able(t.state, name):
            raise Refusal(self.rule, f"{name} has no tactical move left this round.")
        if self.move in tactics.ON_TURN:
            return self._on_turn(t, name)
        beat = fight.beats[0] if fight.round else None
        if (
            not beat
            or beat.who != name
            or beat.kind == "turn"
            or self.move not in tactics.open_moves(t.state, beat)
        ):
            raise Refusal(
                f"rads.{self.move}",
                f"This is not the moment for {title(self.move)}; you are asked when it is.",
            )
        key = _foe(t, self.on)
        rounds.pop(t)
        tactics.react(t, self.move, beat, key)
        return rounds.run(t)

    def _on_turn(self, t: T, name: str) -> None:
        _own_turn(t)
        if self.move == "quicken":
            tactics.quicken(t, name)
        elif self.move == "sabotage":
            key = _foe(t, self.on) or turns.mark_for(t.state, name)
            tactics.sabotage(t, name, key, self.aspect or "defence", later=self.later)
        else:
            allies = [ally for ally in field.rads_in(t.state) if ally != name]
            ally = t.ally(self.on) if self.on else next(iter(allies), name)
            if ally not in allies:
                raise Refusal("rads.aid", "Aid needs an ally who is in the fight.")
            tactics.aid(t, name, ally, self.aspect or "attack")

    def preview(self, t: T) -> str:
        return f"Spend {tactics.COST} Energy on {title(self.move)}, to {MOVES[self.move]}?"


class AskTactics(Act):
    """Sets whether you are asked about tactical moves, the rules choose them for you, or none is used unasked."""

    verb = "tactics"
    rule = "rads.companions"
    by = "human"
    calm = False

    how: Literal["ask", "auto", "never"]

    def apply(self, t: T) -> None:
        t.set_sheet(t.alive(), tactics=self.how)
        told = {"ask": "are put to you", "auto": "are chosen by the rules", "never": "are passed up"}
        t.emit(self.rule, f"{t.actor}'s chances for a tactical move {told[self.how]}.")
        if t.state.fight and not t.state.resisting:
            rounds.run(t)


class Auto(Command):
    """Hands your companions' combat turns to the rules, or with `off` takes them back. Name one, or mean all."""

    verb = "auto"
    rule = "rads.companions"
    by = "human"
    calm = False

    name: str | None = None
    off: bool = False

    def apply(self, t: T) -> None:
        own = t.state.story.spotlight
        names = [t.alive(self.name)] if self.name else [name for name in t.state.living() if name != own]
        if not names or names == [own]:
            raise Refusal(self.rule, f"You are playing {own}; only companions can be handed over.")
        for name in names:
            t.set_sheet(name, auto=not self.off)
        t.emit(self.rule, f"In a fight, {'you' if self.off else 'the rules'} run {listed(names)}.")
        if t.state.fight and not t.state.resisting:
            rounds.run(t)
