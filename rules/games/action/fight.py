"""Counting shots: rounds, whose turn it is, and how a fight begins and ends."""

from collections.abc import Sequence

from rules.base import listed
from rules.events import Roll
from rules.games.action import foes, harm, searching, stealth, tactics
from rules.games.action.state import Fight, Play, set_foe
from rules.story import outcomes

BASIC, TRIGGER = 3, 1
LAST_ROUND = 8


def start(t: Play, people: Sequence[str], obstacle: str | None) -> None:
    heroes = tuple(t.state.company(t.actor))
    t.set(fight=Fight(heroes=heroes, foes=tuple(people), obstacle=obstacle))
    for person in people:
        set_foe(t, person, foes.foe(t.state, person).but(hits=foes.block(t.state, person).hits))
    names = listed(map(t.state.name_of, people))
    t.emit(
        "action.shots",
        f"A fight with {names}: shots are counted.",
        fiction=f"It comes to blows with {names}.",
    )
    for name in heroes:
        t.set_sheet(name, defending=False, shots=0)
        cover = t.state.sheets[name].cover
        if cover and cover.mode == "watching":
            stealth.expose(t, name, "leaves the lookout")
        for person in cover.found_by if cover else ():
            if person in people:
                stealth.find(t, person, name)
    _new_round(t)
    advance(t)


def spend(t: Play, name: str, shots: int) -> None:
    if t.state.fight:
        t.set_sheet(name, shots=t.state.sheets[name].shots - shots)


def _initiative(t: Play, name: str, reflexes: int) -> int:
    die = t.dice.face(1, 6)
    roll = Roll(dice=(die,), total=reflexes + die, actor=name, using="initiative")
    t.emit("action.initiative", f"{name}'s initiative: {reflexes} + {die} = {roll.total} shots.", roll=roll)
    return roll.total


def _new_round(t: Play) -> None:
    fight = t.state.fight
    assert fight
    t.set(fight=fight.but(round=fight.round + 1, shot=0))
    for name in fight.heroes:
        hero = t.state.sheets[name]
        t.set_sheet(name, shots=_initiative(t, name, hero.attributes["reflexes"]) if hero.hits else 0)
    for person in foes.standing(t.state):
        shots = _initiative(t, t.state.name_of(person), foes.block(t.state, person).reflexes)
        set_foe(t, person, t.state.foes[person].but(shots=shots))


def advance(t: Play) -> None:
    """Plays on until a hero has something to decide."""
    while not t.state.result and not t.state.triggers:
        state = t.state
        if state.incoming:
            searching.resolve(t, state.incoming)
            continue
        if (fight := state.fight) is None:
            return
        up, standing = [name for name in fight.heroes if state.sheets[name].hits], foes.standing(state)
        if not up or not standing:
            return end(t, won=bool(up))
        name = max(up, key=lambda n: (state.sheets[n].shots, state.sheets[n].attributes["reflexes"]))
        person = max(standing, key=lambda p: (state.foes[p].shots, foes.block(state, p).reflexes))
        shot = max(state.sheets[name].shots, state.foes[person].shots)
        if shot != fight.shot:
            _drop_defenses(t, fight)
        if shot < 1 and fight.round >= LAST_ROUND:
            told = "Neither side can finish it, and the fight breaks up."
            t.emit("action.fight-ends", told, fiction=told)
            return end(t, won=False)
        if shot < 1:
            _new_round(t)
        elif state.sheets[name].shots == shot:
            return t.set(fight=fight.but(shot=shot, turn=name))
        else:
            t.set(fight=(fight := fight.but(shot=shot, turn=None)))
            set_foe(t, person, state.foes[person].but(shots=shot - BASIC))
            tactics.act(t, fight, person)


def _drop_defenses(t: Play, fight: Fight) -> None:
    for name in fight.heroes:
        if t.state.sheets[name].defending:
            t.set_sheet(name, defending=False)


def end(t: Play, *, won: bool) -> None:
    fight = t.state.fight
    assert fight
    beaten = [person for person in fight.foes if not t.state.foes[person].hits]
    t.set(fight=None, triggers=(), incoming=None)
    for person in fight.foes:
        set_foe(t, person, t.state.foes[person].but(sneaking=False, shots=0))
    for name in fight.heroes:
        t.set_sheet(name, shots=0, defending=False, advantage=())
    fiction = "Nobody is left standing against you." if won else ""
    t.emit("action.fight-ends", f"The fight is {'won' if won else 'over, and not won'}.", fiction=fiction)
    if down := [name for name in fight.heroes if not t.state.sheets[name].hits]:
        harm.rest(t, down)
    t.actor = t.state.story.spotlight if t.state.story.spotlight in fight.heroes else fight.heroes[0]
    outcomes.end_fight(t, fight.obstacle, won=won, gone=beaten)
