"""The eight Recon stunts as commands, with Examine and the shift from a tail to sneaking."""

from typing import Literal

from pydantic import Field

from rules.base import Name, listed, matches
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.action import calling, checks, combat, fight, foes, searching, stealth, turns
from rules.games.action.rolling import EDGE, LADDER
from rules.games.action.state import Check, Play, Trigger, set_foe
from rules.games.action.turns import Position, Target
from rules.story.people import Fight

Concealment = Literal["some", "barrier", "sealed", "none"]


class _Stunt(Act):
    by = "human"
    calm = False


class _Choice(Act):
    by = "player"
    proposable = True
    calm = False


def _roll(t: Play, check: Check, given: int | None, scene: tuple[int, str] | None, rule: str) -> None:
    """Rolls against the number given, or else the scene's, saying where that came from."""
    if given is None and scene:
        t.emit(rule, f"The difficulty is {scene[0]}: {scene[1]}.")
    checks.roll(
        t, check.but(target=given if given is not None else scene[0] if scene else LADDER["standard"])
    )


def _sneak(t: Play, check: Check, given: int | None, cover: Concealment) -> None:
    if cover == "none" and any("invisibility" not in t.state.sheets[name].schticks for name in check.rollers):
        raise Refusal("action.concealment", "Sneaking takes some plausible place of concealment.")
    scene = stealth.sneak_difficulty(t.state, check.rollers)
    if cover == "sealed" or (given is None and scene is None):
        who = listed(check.rollers)
        why, rule = (
            ("Nothing can see through that", "concealment") if scene else ("Nobody is watching", "observers")
        )
        t.emit(
            f"action.{rule}",
            f"{why}, so no roll is needed to hide {who}.",
            "sheet",
            fiction=f"Nobody sees {who}.",
        )
        for name in check.rollers:
            t.set_sheet(name, cover=checks.cover_for(t.state, check, name))
        return fight.advance(t)
    if cover == "barrier":
        t.emit("action.concealment", "A wide, solid obstacle is in the way, so the check is Routine.")
    _roll(t, check.but(manner="confident") if cover == "barrier" else check, given, scene, "action.observers")


class Sneak(_Stunt):
    """Sneaks into cover, after moving `to` a position if one is given. With `hide` it is Routine, at −3 later."""

    verb = "sneak"
    rule = "action.sneak"

    difficulty: Target | None = None
    cover: Concealment = "some"
    to: Position | None = None
    hide: bool = False

    def apply(self, t: Play) -> None:
        name = turns.basic(t)
        hero = t.state.sheets[name]
        if self.to is not None:
            if abs(self.to - hero.at) > hero.attributes["move"]:
                raise Refusal(
                    "action.movement", f"{name} can sneak at most {hero.attributes['move']} metres at once."
                )
            searching.walk(t, name, self.to)
            if not t.state.sheets[name].hits:
                return fight.advance(t)
        check = Check(actor=name, using="recon", target=0, stunt="sneak", hiding=self.hide)
        _sneak(t, check, self.difficulty, self.cover)


class GroupSneak(_Stunt):
    """Sneaks with everyone here, or with those named. Each rolls at a penalty, and the best roll counts."""

    verb = "group-sneak"
    rule = "action.group-stealth"
    calm = True

    difficulty: Target | None = None
    cover: Concealment = "some"
    members: tuple[Name, ...] = Field((), max_length=4)
    hide: bool = False

    def apply(self, t: Play) -> None:
        name = turns.basic(t)
        named = {name, *(t.ally(other) for other in self.members if t.character(other) != name)}
        team = tuple(other for other in t.state.company(name) if other in named or not self.members)
        check = Check(actor=name, using="recon", target=0, stunt="sneak", hiding=self.hide)
        _sneak(t, check.but(team=team) if len(team) > 1 else check, self.difficulty, self.cover)


class Scan(_Stunt):
    """Looks for hidden foes and makeshift traps, around the position `at`. `scouting` finds distant watchers too."""

    verb = "scan"
    rule = "action.scan"

    difficulty: Target | None = None
    at: Position | None = None
    scouting: bool = False

    def apply(self, t: Play) -> None:
        name, blind = turns.basic(t), self.difficulty is None
        if self.scouting:
            stealth.expose(t, name, "goes out scouting")
        check = Check(actor=name, using="recon", target=self.difficulty or 0, stunt="scan", blind=blind)
        checks.roll(t, check.but(at=self.at, scouting=self.scouting))


class TakeCover(combat.Turn):
    """Sneaks into cover in a fight, against whoever is observing (3 shots)."""

    verb = "take-cover"
    rule = "action.sneak"

    def apply(self, t: Play) -> None:
        Sneak().apply(t)


class Spot(combat.Turn):
    """Scans for a foe who has hidden in a fight (3 shots)."""

    verb = "spot"
    rule = "action.scan"

    def apply(self, t: Play) -> None:
        Scan().apply(t)


class Examine(_Stunt):
    """Goes over a small area with Create, which is the only way to find a carefully built trap."""

    verb = "examine"
    rule = "action.examine"
    calm = True

    at: Position | None = None

    def apply(self, t: Play) -> None:
        checks.roll(
            t, Check(actor=turns.basic(t), using="create", target=0, stunt="examine", blind=True, at=self.at)
        )


class Shadow(_Stunt):
    """Starts a tail, or keeps it up past an obstacle. Taking over from a teammate is Routine; `far` is harder."""

    verb = "shadow"
    rule = "action.shadow"
    calm = True

    difficulty: Target | None = None
    quarry: Name | None = None
    far: bool = False

    def apply(self, t: Play) -> None:
        person = t.person(self.quarry) if self.quarry else None
        base = Check(actor=turns.basic(t), using="recon", target=0, against=person)
        check, scene = calling.tail(t.state, base, far=self.far)
        _roll(t, check, self.difficulty, scene, "action.shadow-range")


class CloseIn(_Choice):
    """Shifts from shadowing to sneaking. Act on the quarry next, or they walk on."""

    verb = "close-in"
    rule = "action.shadow-shift"

    def apply(self, t: Play) -> None:
        name = t.alive()
        cover = t.state.sheets[name].cover
        if refusal := turns.unsettled(t.state):
            raise refusal
        if cover is None or cover.mode != "shadowing":
            raise Refusal(self.rule, f"{name} is not shadowing anyone.")
        t.set_sheet(name, cover=cover.but(mode="sneaking", closing=True))
        text = f"{name} shifts from shadowing to sneaking, and must act at once."
        t.emit(self.rule, text, "sheet", fiction=f"{name} closes the gap to a few silent steps.")


class Surveil(_Stunt):
    """Watches a person, or their `place`, from afar for hours. `electronic` security defends with Create."""

    verb = "surveil"
    rule = "action.surveillance"
    calm = True

    difficulty: Target | None = None
    target: Name | None = None
    place: bool = False
    electronic: bool = False

    def watched(self, t: Play, name: str) -> str:
        """Someone here, or someone far off whom the scene has prepared to be watched."""
        afar = {
            obstacle.against: t.state.name_of(obstacle.against)
            for obstacle in t.state.scene_of(t.actor).obstacles.values()
            if obstacle.against and obstacle.options.get("stunt") == "surveillance"
        }
        return next((key for key in matches(name, afar) if not t.state.unseen(key)), None) or t.person(name)

    def apply(self, t: Play) -> None:
        person = self.watched(t, self.target) if self.target else None
        base = Check(actor=turns.basic(t), using="recon", target=0, against=person)
        check, scene = calling.watch(t.state, base, place=self.place, electronic=self.electronic)
        _roll(t, check, self.difficulty, scene, "action.security")


class Defend(_Choice):
    """Takes Recon Defense: +3 to your Recon as a difficulty. Outside a fight it lasts until you /defend again."""

    verb = "defend"
    rule = "action.recon-defense"
    modes = ("fight",)

    def apply(self, t: Play) -> None:
        name, due = t.alive(), turns.take_trigger(t, "defend")
        if t.state.fight and due is None:
            raise Refusal(self.rule, f"No Recon stunt is being made against {name}.")
        defending = due is not None or not t.state.sheets[name].defending
        t.set_sheet(name, defending=defending)
        fight.spend(t, name, fight.TRIGGER)
        terms = "for this shot, at a cost of 1 shot" if t.state.fight else "and starts nothing meanwhile"
        text = (
            f"{name} has +{EDGE} Recon as a difficulty {terms}."
            if defending
            else f"{name} is ready to act again."
        )
        t.emit(
            self.rule, text, "sheet", fiction=f"{name} goes still, all eyes and ears." if defending else ""
        )
        fight.advance(t)

    def preview(self, t: Play) -> str:
        cost = "1 shot" if t.state.fight else "the chance to start anything"
        return f"Take Recon Defense? It gives +{EDGE} and costs {t.actor} {cost}."


class Suppress(_Choice):
    """Stays hidden after a hit or a stunt, by rolling Recon against its damage value or the attacker's skill."""

    verb = "suppress"
    rule = "action.suppress"
    modes = ("fight",)

    difficulty: Target | None = None

    def apply(self, t: Play) -> None:
        name = t.alive()
        # A hero who is asked about some other trigger may still have a reaction to suppress.
        waiting = any((due.kind, due.hero) == ("suppress", name) for due in t.state.triggers)
        due = turns.take_trigger(t, "suppress") if waiting or t.state.result or not t.state.triggers else None
        if not t.state.sheets[name].sneaking:
            raise Refusal(self.rule, f"{name} is not sneaking, so there is no reaction to suppress.")
        target = due.difficulty if due and self.difficulty is None else self.difficulty
        if target is None:
            raise Refusal(
                self.rule, f"Nothing has hit {name}; give the damage value or skill, as in /suppress 10."
            )
        fight.spend(t, name, fight.TRIGGER)
        checks.roll(t, Check(actor=name, using="recon", target=target, stunt="suppress"))

    def preview(self, t: Play) -> str:
        return f"Roll Recon to keep {t.actor} hidden{', for 1 shot' if t.state.fight else ''}?"


class Waylay(_Choice):
    """Attacks from hiding as a foe comes alongside (1 shot). Outside a fight, lies in wait and starts one."""

    verb = "waylay"
    rule = "action.waylay"
    modes = ("scene", "fight")

    using: combat.Weapon | None = None
    foe: Name | None = None

    def apply(self, t: Play) -> None:
        name = t.alive()
        due = turns.take_trigger(t, "waylay")
        person = due.foe if due else self._victim(t, name)
        if t.state.fight is None:
            # A waiting trigger keeps the foes from acting before the ambush does.
            t.set(triggers=(Trigger(kind="waylay", hero=name, foe=person),), incoming=None)
            Fight(foes=(person,)).apply(t)
            if not t.state.sheets[name].sneaking:
                # One of the foes had seen the hero all along, so the fight starts with no ambush.
                return
            t.set(triggers=())
        set_foe(t, person, foes.foe(t.state, person).but(at=t.state.sheets[name].at + 1))
        whom = t.state.name_of(person)
        t.emit(
            self.rule,
            f"{name} waylays {whom} for 1 shot.",
            fiction=f"{whom} comes level with {name}'s cover.",
        )
        fight.spend(t, name, fight.TRIGGER)
        combat.attack(t, name, person, self.using)

    def _victim(self, t: Play, name: str) -> str:
        hero = t.state.sheets[name]
        if not hero.sneaking:
            raise Refusal(self.rule, f"{name} must be sneaking to waylay anyone.")
        here = [t.person(self.foe)] if self.foe else stealth.opposition(t.state, name)
        if t.state.fight or not here:
            raise Refusal(self.rule, f"No opponent has just moved next to {name}.")
        if len(here) > 1:
            raise Refusal(self.rule, f"Say whom to waylay: {listed(map(t.state.name_of, here), 'or')}.")
        if not hero.hidden_from(here[0]):
            raise Refusal("action.hidden-from", f"{t.state.name_of(here[0])} knows where {name} is.")
        return here[0]

    def preview(self, t: Play) -> str:
        return f"Strike from hiding? It costs {t.actor} 1 shot and their cover, and means a fight."


COMMANDS: tuple[type[Command], ...] = (
    *(Sneak, GroupSneak, Scan, Examine, Shadow, CloseIn),
    *(Surveil, Defend, Suppress, Waylay, TakeCover, Spot),
)
