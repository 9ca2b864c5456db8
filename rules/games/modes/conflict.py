"""Conflicts: the turn order, the foes' turns, and how it all ends."""

from collections.abc import Sequence

from rules.base import listed
from rules.errors import Refusal
from rules.games.modes import aspects, harm, rolls
from rules.games.modes.foes import foe_from
from rules.games.modes.ladder import INVOKE, throw
from rules.games.modes.sheet import SEVERITIES
from rules.games.modes.state import Conflict, Fighter, ModesCall, ModesTable
from rules.story import outcomes

FULL_DEFENCE = 2
_DEFENCES = {"close": ("athletics", "combat"), "ranged": ("athletics",), "mental": ("will",)}


def start(t: ModesTable, keys: Sequence[str], obstacle: str | None) -> None:
    state, team = t.state, t.state.company(t.actor)
    foes = {}
    for key in keys:
        block = foe_from(state.mission.people[key].stats)
        slots = tuple(SEVERITIES.values())[: block.consequences]
        foes[key] = Fighter(block=block, boxes=tuple(range(1, block.boxes + 1)), consequences=slots)
        if block.aspect:
            aspects.place(t, t.actor, block.aspect)
    mental = all(fighter.block.attacks == "mental" for fighter in foes.values())
    quick = ("empathy", "rapport", "will") if mental else ("notice", "athletics", "physique")
    speeds = {(name, False): tuple(map(state.sheets[name].rating, quick)) for name in team}
    speeds |= {(key, True): (f.block.notice, f.block.defend, 0) for key, f in foes.items()}
    order = tuple(sorted(speeds, key=speeds.__getitem__, reverse=True))
    t.set(conflict=Conflict(order=order, foes=foes, standing=tuple(team), obstacle=obstacle))
    names = ", ".join(state.name_of(key) if foe else key for key, foe in order)
    fiction = f"It comes to a fight with {listed(map(state.name_of, foes))}."
    t.emit("modes.conflict", f"A conflict begins. Turn order: {names}.", fiction=fiction)
    proceed(t)


def my_turn(t: ModesTable) -> Conflict:
    """The conflict, if the actor is free to take a turn in it."""
    state, conflict = t.state, t.state.conflict
    if state.rolled or state.hits or state.compel:
        raise t.game.busy(state) or AssertionError
    if conflict is None:
        raise Refusal("modes.conflict", "No conflict is on; /fight starts one.")
    if conflict.whose != (t.actor, False):
        raise Refusal("modes.conflict", f"It is {conflict.whose[0]}'s turn.")
    return conflict


def proceed(t: ModesTable) -> None:
    """After a turn or a choice within one, plays on until the player is needed."""
    while (conflict := t.state.conflict) and not (t.state.rolled or t.state.hits):
        if not conflict.standing or not conflict.opposition:
            return _end(t, conflict)
        conflict = conflict.but(turn=conflict.turn + 1)
        key, foe = conflict.whose
        if not foe and key in conflict.standing:
            return t.set(conflict=conflict.but(guarding=tuple(n for n in conflict.guarding if n != key)))
        t.set(conflict=conflict)
        if foe and not conflict.foes[key].out:
            _foe_attacks(t, conflict, key)


def _foe_attacks(t: ModesTable, conflict: Conflict, key: str) -> None:
    block, foe = conflict.foes[key].block, t.state.name_of(key)
    exchange = conflict.turn // len(conflict.order)
    name = conflict.standing[(exchange + list(conflict.foes).index(key)) % len(conflict.standing)]
    sheet, dice, rating = t.state.sheets[name], throw(t.dice), block.attack
    own = (skill for skill, actions in sheet.custom_skills.items() if "defend" in actions)
    skill = max((*_DEFENCES[block.attacks], *own), key=sheet.rating)
    if edge := aspects.hindrance(t.state, name):
        aspects.replace(t, edge, edge.but(against=edge.against - 1))
        t.emit("modes.invoke", f"{foe} invokes “{edge.name}” for free: +{INVOKE}.")
        rating += INVOKE
    elif block.aspect and t.state.gm_points() > 0 and -1 <= sum(dice) + rating - sheet.rating(skill) <= 0:
        t.set(gm_spent=t.state.gm_spent + 1)
        t.emit("modes.gm-points", f"The GM pays a fate point to invoke “{block.aspect}”: +{INVOKE}.")
        rating += INVOKE
    rolls.foe_rolls(t, key, "attack", dice, rating)
    bonuses = [("full defence", FULL_DEFENCE)] * (name in conflict.guarding)
    call = ModesCall(
        actor=name,
        using=skill,
        skill=skill,
        action="defend",
        target=sum(dice) + rating,
        foe=key,
        bonuses=tuple(bonuses),
    )
    rolls.begin(t, call)


def _end(t: ModesTable, conflict: Conflict) -> None:
    won, team = bool(conflict.standing), [key for key, foe in conflict.order if not foe]
    theirs = {fighter.block.aspect for fighter in conflict.foes.values()}
    names = tuple(f"{t.state.name_of(key)} " for key in conflict.foes)
    kept = tuple(
        a for a in t.state.aspects if a.name not in theirs and (a.on or not a.name.startswith(names))
    )
    t.set(conflict=None, aspects=kept)
    t.emit("modes.conflict", f"The conflict is {'won' if won else 'over, and not won'}.")
    harm.clear_stress(t, team)
    if not won and conflict.beaten:
        harm.come_round(t, conflict.beaten)
    t.actor = t.state.story.spotlight if t.state.story.spotlight in team else team[0]
    gone = [key for key, fighter in conflict.foes.items() if fighter.out]
    outcomes.end_fight(t, conflict.obstacle, won=won, gone=gone)
