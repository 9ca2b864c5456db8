"""What an Operator can do with a turn in a fight."""

from typing import ClassVar, Literal

from pydantic import Field

from rules.base import Name, find, put
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.chrome import damage, fight, gear, rolls
from rules.games.chrome.odds import Grade
from rules.games.chrome.sheet import CONDITIONS, ChromeState, ChromeTable, Foe, afflict, relieve

RULE = "chrome.turns"


def spend(t: ChromeTable) -> str:
    """Uses one of the actor's Major Actions, and returns their name."""
    turn = fight.whose_turn(t.state)
    if turn is None:
        raise Refusal(RULE, "There is no fight on; /fight starts one.")
    if t.actor != turn:
        raise Refusal(RULE, f"It is {turn}'s turn.")
    fight.change(t, actions=fight.current(t.state).actions - 1)
    return turn


def weakest(state: ChromeState) -> str:
    now = fight.current(state)
    return min(now.standing(), key=lambda key: now.foes[key].health)


def parley_edge(foe: Foe) -> rolls.Reasons:
    return [(-1, "unhurt")] if foe.health == foe.block.health else []


def _foe(t: ChromeTable, wanted: str | None) -> tuple[str, str]:
    names = {key: t.state.mission.people[key].name for key in fight.current(t.state).standing()}
    key = find(wanted, names, what="standing enemy", rule=RULE) if wanted else weakest(t.state)
    return key, names[key]


def _check(
    t: ChromeTable, using: str, rule: str, purpose: str, fiction: tuple[str, str], given: rolls.Reasons = ()
) -> Grade:
    grade = rolls.throw(t, t.actor, using, rule=rule, purpose=purpose, fiction=fiction, given=given).grade
    rolls.pay(t, t.actor, using, grade)
    return grade


class MajorAction(Act):
    """Takes one of the turn's actions, and the fight plays on. One allowed between fights is free then."""

    by: ClassVar[Literal["gr", "player", "human"]] = "gr"
    calm = False
    modes: ClassVar[tuple[Literal["scene", "fight"], ...]] = ("fight",)

    def apply(self, t: ChromeTable) -> None:
        free = "scene" in self.modes and not t.state.fight
        self.act(t, t.alive() if free else spend(t))
        if t.state.fight:
            fight.carry_on(t)

    def act(self, t: ChromeTable, name: str) -> None:
        raise NotImplementedError


class Attack(MajorAction):
    """Attacks an enemy with each action left in the turn, stopping if the enemy falls."""

    verb = "attack"
    rule = "chrome.attack"

    foe: Name | None = None
    weapon: Name | None = Field(None, description="Only if it is not the Operator's best.")
    once: bool = Field(False, description="True to spend just one action.")

    def act(self, t: ChromeTable, name: str) -> None:
        key, foe = _foe(t, self.foe)
        held = {weapon.name: weapon for weapon in gear.weapons(t.state.sheets[name].items)}
        wanted = self.weapon or next(iter(held))
        weapon = held[find(wanted, {n: n for n in held}, what="weapon", rule="chrome.weapons")]
        arm = weapon.name if weapon is gear.FISTS else f"the {weapon.name}"
        while True:
            miss = t.vary(f"{name} goes for {foe} and misses.", f"{foe} twists clear of {name}'s attack.")
            hit = t.vary(
                f"{name} hits {foe} with {arm}.", f"{name} finds a gap and puts {arm} to work on {foe}."
            )
            grade = _check(t, "combat", self.rule, f" against {foe}", (miss, hit))
            relieve(t, name, "aiming")
            if grade.passed:
                damage.hit(t, key, damage.dealt(t, weapon.damage, grade))
            now = fight.current(t.state)
            if self.once or not now.actions or key not in now.standing():
                return
            spend(t)


class Stunt(MajorAction):
    """Turns muscle, agility or a hack on an enemy: a Check for Standard damage that ignores Soak."""

    verb = "stunt"
    rule = "chrome.stunts"

    stat: Literal["strength", "speed", "intellect"]
    foe: Name | None = None

    def act(self, t: ChromeTable, name: str) -> None:
        key, foe = _foe(t, self.foe)
        now = fight.current(t.state)
        if now.stunted:
            raise Refusal(self.rule, f"{name} has already tried a stunt this turn.")
        fight.change(t, stunted=True)
        fiction = {
            "strength": (f"{foe} will not be moved.", f"{name} slams {foe} into something hard."),
            "speed": (f"{foe} sees the trick coming.", f"{name} darts in and sends {foe} sprawling."),
            "intellect": (
                f"{foe} shrugs off {name}'s trick.",
                f"{name} turns the nearest wiring against {foe}.",
            ),
        }[self.stat]
        grade = _check(t, self.stat, self.rule, f" against {foe}", fiction)
        if grade.passed:
            damage.hit(t, key, damage.dealt(t, gear.GRADES["standard"], grade), soaks=False)


class Parley(MajorAction):
    """Tries to make one enemy give up, by threat, bribe or reason."""

    verb = "parley"
    rule = "chrome.parley"

    foe: Name | None = None

    def act(self, t: ChromeTable, name: str) -> None:
        key, called = _foe(t, self.foe)
        foe = fight.current(t.state).foes[key]
        if not foe.block.listens:
            raise Refusal(self.rule, f"{called} is past talking to.")
        fiction = (f"{called} is not listening.", f"{called} hears {name} out, backs off and is gone.")
        if _check(t, "intellect", self.rule, f" to talk {called} down", fiction, parley_edge(foe)).passed:
            fight.change(t, foes=put(fight.current(t.state).foes, key, foe.but(left=True)))
            t.emit(self.rule, f"{called} leaves the fight.", "sheet")


class _Stance(MajorAction):
    rule = "chrome.aim-cover"
    condition: ClassVar[str]
    fiction: ClassVar[str]

    def act(self, t: ChromeTable, name: str) -> None:
        if self.condition in t.state.sheets[name].conditions:
            raise Refusal(self.rule, f"{name} is already {self.condition}.")
        afflict(t, name, self.condition)
        told = f"{name} is {self.condition}: {CONDITIONS[self.condition].text}."
        t.emit(self.rule, told, "sheet", fiction=self.fiction.format(name))


class Aim(_Stance):
    """Spends an action for Advantage on the next attack."""

    verb = "aim"
    condition = "aiming"
    fiction = "{} takes a breath and lines it up."


class Cover(_Stance):
    """Spends an action for Advantage on Reflex Saves until the Operator's next turn."""

    verb = "cover"
    condition = "in cover"
    fiction = "{} gets behind something solid."


class Wait(MajorAction):
    """Ends the Operator's turn."""

    verb = "wait"
    rule = RULE

    def act(self, t: ChromeTable, name: str) -> None:
        fight.change(t, actions=0)
        t.emit(self.rule, f"{name} ends the turn.", fiction=f"{name} holds still and watches.")


class Flee(MajorAction):
    """Spends the rest of the turn on a Speed Check to get the whole squad out of the fight."""

    verb = "flee"
    rule = "chrome.fight-end"

    def act(self, t: ChromeTable, name: str) -> None:
        fight.change(t, actions=0)
        fiction = (f"{name} breaks for the way out and is cut off.", f"{name} finds a way out.")
        if _check(t, "speed", self.rule, " to flee", fiction).passed:
            fight.end(t, "The squad gets away.", "The noise falls away behind.", won=False)


class Surrender(MajorAction):
    """Gives up the fight for the whole squad, which is then lost."""

    verb = "surrender"
    rule = "chrome.fight-end"
    by = "player"
    proposable = True

    def preview(self, t: ChromeTable) -> str:
        return "Surrender? The whole squad stops fighting, and the fight counts as lost."

    def act(self, t: ChromeTable, name: str) -> None:
        fight.end(t, "The squad surrenders.", f"{name} shows empty hands, and the violence stops.", won=False)


COMMANDS: tuple[type[Command], ...] = (Attack, Stunt, Parley, Aim, Cover, Wait, Flee, Surrender)
