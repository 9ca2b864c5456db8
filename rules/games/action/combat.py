"""The heroes' commands in a fight."""

from typing import Literal

from pydantic import Field

from rules.base import Name
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.action import calling, checks, fight, foes, gear, searching, stealth, turns
from rules.games.action.rolling import EDGE
from rules.games.action.state import ActionState, Check, Play, Skill, set_foe

Weapon = Literal["melee", "shoot"]


def in_reach(state: ActionState, name: str, person: str) -> bool:
    return foes.gap(state, name, person) <= state.sheets[name].attributes["move"] + 1


def weapon_for(state: ActionState, name: str, person: str) -> Weapon:
    hero = state.sheets[name]
    better = hero.skills["shoot"] >= hero.skills["melee"] or not in_reach(state, name, person)
    return "shoot" if better and gear.damage(hero, "shoot") else "melee"


def attack_check(state: ActionState, name: str, person: str, using: str) -> Check:
    """A villain with shots to spare takes a Defense, which an attack from hiding does not allow."""
    stats = foes.block(state, person)
    alert = not state.sheets[name].hidden_from(person)
    defends = alert and stats.rank == "villain" and state.foes[person].shots > fight.BASIC
    return Check(actor=name, using=using, target=stats.dodge + EDGE * defends, against=person, stunt="attack")


def attack(t: Play, name: str, person: str, using: Weapon | None) -> None:
    hero, whom = t.state.sheets[name], t.state.name_of(person)
    using = using or weapon_for(t.state, name, person)
    if using == "shoot" and not gear.damage(hero, using):
        raise Refusal("action.weapons", f"{name} has nothing to shoot with.")
    if using == "melee":
        near = in_reach(t.state, name, person)
        stride = hero.attributes["move"] * (1 if near else 2)
        searching.walk(t, name, foes.toward(hero.at, t.state.foes[person].at, stride))
        if not near:
            text = f"{whom} is out of reach, so {name} makes a Full Move to close in."
            t.emit("action.movement", text, fiction=f"{name} sprints at {whom}.")
            stealth.expose(t, name, "moves")
        if not near or not t.state.sheets[name].hits:
            return fight.advance(t)
    check = attack_check(t.state, name, person, using)
    if check.target > foes.block(t.state, person).dodge:
        foe = t.state.foes[person]
        set_foe(t, person, foe.but(shots=foe.shots - fight.TRIGGER))
        t.emit("action.defense", f"{whom} spends 1 shot on a Defense, for +{EDGE} Dodge.")
    checks.roll(t, check)


class Turn(Act):
    by = "gr"
    calm = False
    modes = ("fight",)


class Attack(Turn):
    """Attacks a foe with Melee or Shoot (3 shots)."""

    verb = "attack"
    rule = "action.attack"

    using: Weapon | None = Field(None, description="Left out, the hero's better way.")
    foe: Name | None = Field(None, description="Left out, the nearest of the most hurt.")

    def apply(self, t: Play) -> None:
        name = turns.in_fight(t)
        attack(t, name, turns.pick_foe(t, self.foe), self.using)


class Interact(Turn):
    """Taunts, tricks or outmanoeuvres a foe to gain Advantage, or inflict a Setback (3 shots)."""

    verb = "stunt"
    rule = "action.stunts"

    using: Skill
    foe: Name | None = None

    def apply(self, t: Play) -> None:
        name, person = turns.in_fight(t), turns.pick_foe(t, self.foe)
        target = foes.block(t.state, person).rating(self.using)
        checks.roll(
            t, Check(actor=name, using=self.using, target=target, against=person, stunt="interaction")
        )


def flight(state: ActionState, name: str) -> Check | None:
    """The roll that gets the team away, or None if no foe can see any of them."""
    assert state.fight
    up = [state.sheets[hero] for hero in state.fight.heroes if state.sheets[hero].hits]
    chasers = [person for person in foes.standing(state) if not all(hero.hidden_from(person) for hero in up)]
    if not chasers:
        return None
    target = max(calling.opposed(state, person, "maneuver")[0] for person in chasers)
    return Check(actor=name, using="maneuver", target=target, stunt="flee")


class Flee(Turn):
    """Gets the whole team out of the fight with a Maneuver roll (3 shots)."""

    verb = "flee"
    rule = "action.fleeing"

    def apply(self, t: Play) -> None:
        name = turns.in_fight(t)
        if check := flight(t.state, name):
            return checks.roll(t, check)
        t.emit(self.rule, "Nobody can see the team, so no roll is needed.", fiction="You slip away unseen.")
        fight.end(t, won=False)


class Surrender(Act):
    """Gives up the fight for the whole team."""

    verb = "surrender"
    rule = "action.fleeing"
    by = "player"
    proposable = True
    calm = False
    modes = ("fight",)

    def apply(self, t: Play) -> None:
        name = turns.in_fight(t)
        t.emit(
            self.rule,
            f"{name} surrenders for the team.",
            fiction=f"{name}'s hands go up, and the fighting stops.",
        )
        for other in t.state.company(name):
            stealth.expose(t, other, "gives up")
        fight.end(t, won=False)

    def preview(self, t: Play) -> str:
        return "Surrender? The whole team loses this fight."


class Wait(Turn):
    """Holds still and lets the moment pass (3 shots in a fight)."""

    verb = "wait"
    rule = "action.shots"

    def apply(self, t: Play) -> None:
        name = turns.basic(t)
        t.emit(self.rule, f"{name} waits.", fiction=f"{name} holds still and waits for a better moment.")
        stealth.lose_moment(t, name)
        fight.advance(t)


class Dodge(Act):
    """Starts or stops meeting each attack with a Defense, which costs 1 shot for +3 Dodge."""

    verb = "dodge"
    rule = "action.defense"
    by = "player"
    proposable = True
    calm = False
    modes = ("fight",)

    def apply(self, t: Play) -> None:
        name = t.alive()
        dodging = not t.state.sheets[name].dodging
        t.set_sheet(name, dodging=dodging)
        t.emit(
            self.rule,
            f"{name} will {'now' if dodging else 'no longer'} spend 1 shot to defend against each attack.",
        )

    def preview(self, t: Play) -> str:
        return f"Have {t.actor} defend against each attack, at 1 shot a time for +{EDGE} Dodge?"


COMMANDS: tuple[type[Command], ...] = (Attack, Interact, Flee, Surrender, Wait, Dodge)
