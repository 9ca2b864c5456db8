"""The four actions as commands, and the other things to do with a turn in a conflict."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from rules.base import Name, Text, find
from rules.command import Act
from rules.errors import Refusal
from rules.games.modes import aspects, calling, conflict, rolls
from rules.games.modes.ladder import RUNGS, counted, throw
from rules.games.modes.results import track_of
from rules.games.modes.sheet import Character
from rules.games.modes.skills import ACTIONS, Action, plain
from rules.games.modes.state import Conflict, ModesCall, ModesTable, Rolled

TARGETS = range(-4, 13)
FAIR = 2


def _number(value: Any) -> Any:
    return RUNGS.get(str(value).casefold(), value)


Rating = Annotated[int, BeforeValidator(_number), Field(ge=TARGETS[0], le=TARGETS[-1])]


def _call(t: ModesTable, typed: str, action: Action, *, stunt: bool = False, **fields: Any) -> ModesCall:
    sheet = t.state.sheets[t.actor]
    skill = sheet.skill_named(typed)
    if action in ("attack", "defend") and action not in sheet.actions(skill):
        rule = "modes.science-actions" if sheet.is_science(skill) else "modes.actions"
        raise Refusal(rule, f"{skill.title()} cannot be used to {action}.")
    stunts = calling.stunt_for(sheet, skill, action)[:1] if stunt else []
    if stunt and not stunts:
        raise Refusal("modes.stunts", f"{t.actor} has no stunt to {ACTIONS[action]} with {skill.title()}.")
    bonuses = tuple((s.name, calling.STUNT) for s in stunts)
    return ModesCall(actor=t.actor, using=skill, skill=skill, action=action, bonuses=bonuses, **fields)


def _take_turn(t: ModesTable, call: ModesCall) -> None:
    rolls.begin(t, call)
    conflict.proceed(t)


def _aspect(t: ModesTable, typed: str, skill: str) -> str:
    """The aspect's own spelling if it exists already."""
    name = typed[:80].strip() or calling.edge_of(plain(skill))
    known = (*t.state.sheets[t.actor].own_aspects(), *(a.name for a in aspects.around(t.state, t.actor)))
    return next((aspect for aspect in known if plain(aspect) == plain(name)), name)


def opposition(fight: Conflict) -> int:
    """The difficulty of getting past or getting the better of the foes who still stand."""
    return max(FAIR, *(fight.foes[key].block.defend for key in fight.opposition))


def attack_skills(sheet: Character) -> list[str]:
    return ["combat", "provoke", *(s for s, actions in sheet.custom_skills.items() if "attack" in actions)]


class _Outright(Act):
    """A roll asked for by command. In a conflict it takes the character's turn."""

    action: ClassVar[Action]
    by = "human"
    calm = False

    skill: Name
    difficulty: Rating = FAIR
    stunt: bool = False

    def fields(self, t: ModesTable) -> dict[str, Any]:
        return {}

    def apply(self, t: ModesTable) -> None:
        if t.game.busy(t.state):
            conflict.my_turn(t)
        t.set(call=None)
        call = _call(t, self.skill, self.action, stunt=self.stunt, target=self.difficulty, **self.fields(t))
        _take_turn(t, call)


class _Plain(_Outright):
    """With no aspect to name, the skill can take the whole line, so `marine biology 2` needs no quotes."""

    skill: Text = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _split(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(data.get("skill"), str):
            return data
        words, found = data["skill"].replace("−", "-").split(), dict[str, Any]()
        if len(words) > 1 and words[-1].casefold() == "stunt":
            found["stunt"] = bool(words.pop())
        if len(words) > 1 and (words[-1].casefold() in RUNGS or words[-1][-1].isdecimal()):
            found["difficulty"] = words.pop()
        return found | data | {"skill": " ".join(words).strip('"“”')[:60]}


class Overcome(_Plain):
    """Rolls a skill or science to get past an obstacle. A tie succeeds at a minor cost."""

    verb = action = "overcome"
    rule = "modes.overcome"


class Defend(_Plain):
    """Rolls a skill to stop something. Against a foe's attack in a conflict, this is rolled for you."""

    verb = action = "defend"
    rule = "modes.defend"


class Advantage(_Outright):
    """Rolls a skill to create an aspect with a free invoke, or to add one to an aspect in play."""

    verb = action = "advantage"
    rule = "modes.advantage"

    aspect: Text = ""

    def fields(self, t: ModesTable) -> dict[str, Any]:
        return {"aspect": _aspect(t, self.aspect, self.skill)}


class _Turn(Act):
    by = "gr"
    calm = False
    modes = ("fight",)


class Attack(_Turn):
    """Attacks a foe: with combat to hurt, or with provoke to break their nerve."""

    verb = "attack"
    rule = "modes.attack"

    foe: str | None = None
    skill: Name = "combat"
    stunt: bool = Field(False, description="True only if the character's stunt for this attack applies.")

    def apply(self, t: ModesTable) -> None:
        fight = conflict.my_turn(t)
        key, skill = self._aim(t, fight)
        call = _call(t, skill, "attack", stunt=self.stunt, target=0, foe=key)
        block = fight.foes[key].block
        rating = block.will if track_of(call.skill) == "mental" else block.defend
        mine, theirs = throw(t.dice), throw(t.dice)
        rolled = Rolled(call=call.but(target=sum(theirs) + rating), dice=mine)
        rolls.announce(t, rolled, self.rule)
        rolls.foe_rolls(t, key, "defend", theirs, rating)
        rolls.hold(t, rolled)
        conflict.proceed(t)

    def _aim(self, t: ModesTable, fight: Conflict) -> tuple[str, str]:
        """The foe and skill, however the words were split: `/attack provoke`, `/attack Goon 2 combat`."""
        names = {key: t.state.name_of(key) for key in fight.opposition}
        if self.foe in names:
            return str(self.foe), self.skill
        typed = f" {plain(self.foe or '')} {plain(self.skill) if self.skill != 'combat' else ''} "
        known = t.state.sheets[t.actor].ratings()
        skill = next((s for s in known if f" {s} " in typed), "combat")
        foe = typed.replace(f" {skill} ", " ").strip()
        return find(foe, names, what="foe", rule=self.rule) if foe else next(iter(names)), skill


class Maneuver(_Turn):
    """Spends the turn creating an advantage over the foes, such as cover, a feint or a weak spot."""

    verb = "maneuver"
    rule = "modes.advantage"

    skill: Name
    aspect: Text = Field("", description="The aspect that it would create, in a few words.")

    def apply(self, t: ModesTable) -> None:
        target = opposition(conflict.my_turn(t))
        _take_turn(
            t, _call(t, self.skill, "advantage", target=target, aspect=_aspect(t, self.aspect, self.skill))
        )


class Guard(_Turn):
    """Spends the turn on full defence: +2 to defend until the character's next turn."""

    verb = "guard"
    rule = "modes.full-defence"

    def apply(self, t: ModesTable) -> None:
        fight = conflict.my_turn(t)
        t.set(conflict=fight.but(guarding=(*fight.guarding, t.actor)))
        text = f"{t.actor} has +{conflict.FULL_DEFENCE} to defend until their next turn."
        t.emit(self.rule, text, fiction=f"{t.actor} covers up and gives ground.")
        conflict.proceed(t)


class Flee(_Turn):
    """Rolls Athletics to get the whole team out of the conflict."""

    verb = "flee"
    rule = "modes.flee"

    def apply(self, t: ModesTable) -> None:
        target = opposition(conflict.my_turn(t))
        _take_turn(t, _call(t, "athletics", "overcome", target=target, fleeing=True))


class Concede(Act):
    """Gives up the conflict on your own terms, for 1 fate point and 1 more for each consequence taken in it."""

    verb = "concede"
    rule = "modes.concede"
    by = "player"
    proposable = True
    calm = False
    modes = ("fight",)

    def apply(self, t: ModesTable) -> None:
        if t.state.conflict and (t.state.rolled or t.state.hits):
            raise Refusal(self.rule, "The dice have fallen, so it is too late to concede this exchange.")
        fight, name = conflict.my_turn(t), t.actor
        points = 1 + fight.suffered.count(name)
        t.set(conflict=fight.but(standing=tuple(other for other in fight.standing if other != name)))
        text = f"{name} concedes and gains {counted(points, 'fate point')}. {aspects.pay(t, name, points)}"
        t.emit(self.rule, text, "sheet", fiction=f"{name} gives up the fight while there is still a choice.")
        conflict.proceed(t)
