"""Runs a fight from beat to beat, stopping only where the player has a choice that could matter."""

from collections.abc import Sequence
from typing import Literal

from rules.base import listed
from rules.games.rads import cover, effects, energy, extras, field, tactics, turns
from rules.games.rads.field import fight_of, foes_in, push, rads_in, set_fight, set_foe, set_rad
from rules.games.rads.state import Beat, Fight, Fighter, Foe, Plan, RadsState, T
from rules.story import outcomes

OPENING_GAP = 4
LAST_ROUND = 30
Ending = Literal["won", "lost", "fled", "surrendered", "stalled"]
_ENDINGS: dict[Ending, tuple[str, str]] = {
    "won": ("The fight is won.", "Then it is over, and very quiet."),
    "lost": (
        "Nobody is left standing, and the fight is lost.",
        "The cell is beaten, and left where it fell.",
    ),
    "fled": ("The cell has fled the fight.", "The sounds of pursuit fall away."),
    "surrendered": ("The cell surrenders.", "Hands go up, and the fighting stops."),
    "stalled": (f"After {LAST_ROUND} rounds, both sides break off.", "Both sides back away, spent."),
}


def start(t: T, keys: Sequence[str], obstacle: str | None) -> None:
    state = t.state
    rads = {name: Fighter(stance=state.sheets[name].stance) for name in state.company(t.actor)}
    foes = {
        key: Foe(
            name=state.name_of(key),
            block=extras.block(state, key),
            energy=max(1, extras.energy_of(state, key)),
            place=OPENING_GAP,
        )
        for key in keys
    }
    t.set(fight=Fight(rads=rads, foes=foes, obstacle=obstacle))
    names = listed(foe.name for foe in foes.values())
    looks = " ".join(foe.block.look for key, foe in foes.items() if extras.invented(key))
    text = f"Combat time: {listed(rads)} against {names}, {OPENING_GAP} spaces apart."
    t.emit("rads.combat-time", text, fiction=f"It comes to a fight with {names}. {looks}".strip())
    ward = effects.ward_at(state, t.actor)
    if ward is not None:
        for key in keys:
            if effects.bars(state, state.effects[ward], key):
                effects.resist(t, ward, key)
    if not t.state.resisting:
        pass_ward(t)


def pass_ward(t: T) -> None:
    """Foes whom a Repel still holds out take no part."""
    state = t.state
    ward = effects.ward_at(state, next(iter(fight_of(state).rads)))
    for key, foe in fight_of(state).foes.items():
        if ward is not None and effects.bars(state, state.effects[ward], key):
            set_foe(t, key, out="fled")
            told = f"{foe.name} cannot cross the ward, and gives up."
            t.emit("rads.repel", told, fiction=told)
    run(t)


def run_by_rules(state: RadsState, name: str) -> bool:
    return state.sheets[name].auto and name != state.story.spotlight


def chooser(state: RadsState) -> str:
    """Whom the fight is waiting for."""
    fight = fight_of(state)
    if fight.round:
        return fight.beats[0].who
    names = rads_in(state) or list(fight.rads)
    return state.story.spotlight if state.story.spotlight in names else names[0]


def pop(t: T) -> None:
    set_fight(t, beats=fight_of(t.state).beats[1:])


def run(t: T) -> None:
    while t.state.fight:
        state = t.state
        fight = fight_of(state)
        if not foes_in(state):
            return finish(t, "won")
        if not rads_in(state):
            return finish(t, "fled" if any(rad.fled for rad in fight.rads.values()) else "lost")
        if not fight.beats or _waits(state, fight.beats[0]):
            return None
        pop(t)
        _play(t, fight.beats[0])
    return None


def _waits(state: RadsState, beat: Beat) -> bool:
    if beat.kind == "turn":
        mine = beat.who in rads_in(state) and not run_by_rules(state, beat.who)
        return mine and fight_of(state).rads[beat.who].plan is None
    if beat.kind in tactics.TRIGGERS:
        asks = state.sheets[beat.who].tactics == "ask" and not run_by_rules(state, beat.who)
        return asks and bool(tactics.open_moves(state, beat))
    return False


def _play(t: T, beat: Beat) -> None:
    state = t.state
    if beat.kind == "round":
        _new_round(t)
    elif beat.kind == "sort":
        _sort(t)
    elif beat.kind == "turn":
        if beat.who in rads_in(state):
            _take_turn(t, beat.who)
    elif beat.kind == "end":
        if beat.value and (spaces := field.spaces_left(state, beat.who)):
            turns.step(t, beat.who, turns.nearest(state, beat.who), -spaces)
            t.emit("rads.movement", f"{beat.who} falls back {spaces}.", fiction=f"{beat.who} backs off.")
        set_rad(t, beat.who, aided=None)
    elif beat.kind == "stir":
        slowers = [name for name in rads_in(state) if "slow" in state.sheets[name].moves]
        push(t, *(Beat(kind="charged", who=name, foe=beat.foe) for name in slowers), beat.but(kind="strike"))
    elif beat.kind == "strike":
        if not fight_of(state).foes[beat.foe].out:
            turns.foe_acts(t, beat.foe)
    elif beat.kind == "wound":
        if turns.wound(t, beat) and all(t.state.sheets[name].energy < 0 for name in rads_in(t.state)):
            finish(t, "lost")
    elif state.sheets[beat.who].tactics != "never" and (move := tactics.sensible(state, beat)):
        tactics.react(t, move, beat)


def _new_round(t: T) -> None:
    fight = fight_of(t.state)
    if fight.round == LAST_ROUND:
        finish(t, "stalled")
        return
    sheets, names = t.state.sheets, rads_in(t.state)
    rads = {
        n: r.but(stance=sheets[n].stance, spaces=0, tactic_used=False, distracted=False)
        for n, r in fight.rads.items()
    }
    set_fight(t, round=fight.round + 1, rads=rads)
    for key in foes_in(t.state):
        set_foe(t, key, order=field.score(t.state, key, "tactics"), slowed=0)
    warned = [("Alarm", 2)] if fight.round == 0 and effects.warded(t.state, names[0], "alarm") else []
    for name in names:
        roll, shown = field.throw(t, name, "tactics", plus=warned)
        set_rad(t, name, order=roll.total, rolled=sum(roll.dice))
        t.emit("rads.order", f"{name} rolls tactics for order: {shown}.", roll=roll)
    push(t, *(Beat(kind="ordered", who=name) for name in names), Beat(kind="sort"))


def _sort(t: T) -> None:
    fight = fight_of(t.state)
    # On a tie a Demon goes first, then a Free Rad, then a human.
    line = [(fight.rads[name].order, 1, name, Beat(kind="turn", who=name)) for name in rads_in(t.state)]
    for key in foes_in(t.state):
        foe = fight.foes[key]
        line.append((foe.order, 2 * (foe.block.stock == "demon"), foe.name, Beat(kind="stir", foe=key)))
    line.sort(key=lambda entry: entry[:2], reverse=True)
    t.emit(
        "rads.order", f"Round {fight.round}: {', '.join(f'{name} {order}' for order, _, name, _ in line)}."
    )
    push(t, *(entry[3] for entry in line), Beat(kind="round"))


def _take_turn(t: T, name: str) -> None:
    state = t.state
    fight = fight_of(state)
    plan = fight.rads[name].plan
    if plan:
        set_rad(t, name, plan=None)
    else:
        leader = fight.rads.get(state.story.spotlight)
        running = leader is not None and (leader.fled or leader.running)
        plan = Plan(does="flee" if running or state.sheets[name].energy < -2 else "attack")
    push(t, Beat(kind="end", who=name, value=plan.back))
    set_rad(t, name, running=plan.does == "flee")
    if plan.does == "flee":
        turns.flee(t, name)
    elif plan.does == "attack":
        turns.strike(t, name, plan.foe if plan.foe in foes_in(state) else None, plan.weapon)
    elif plan.does == "act":
        turns.improvise(t, name, plan)
    else:
        t.emit("rads.turn", f"{name} does nothing more this turn.", fiction=f"{name} holds their ground.")


def finish(t: T, ending: Ending) -> None:
    state = t.state
    fight = fight_of(state)
    text, fiction = _ENDINGS[ending]
    t.emit("rads.surrender" if ending == "surrendered" else "rads.combat-end", text, fiction=fiction)
    dead = [key for key, foe in fight.foes.items() if foe.out == "down" and foe.block.stock == "demon"]
    # A stock foe who came only for this fight leaves with it.
    passing = [key for key in fight.foes if extras.invented(key) and state.mission.people[key].stats]
    gone = [key for key, foe in fight.foes.items() if key not in dead and (foe.out or key in passing)]
    dying = [key for key, foe in fight.foes.items() if foe.out == "dying"]
    wounds = state.wounds | {key: foe.energy for key, foe in fight.foes.items()}
    t.set(fight=None, wounds=wounds, dying=(*state.dying, *dying))
    living = [name for name in fight.rads if not state.sheets[name].dead]
    if fight.round:
        for name in living:
            energy.recover(t, name, "rads.combat-end")
        for name in living if any(foe.block.stock != "demon" for foe in fight.foes.values()) else ():
            onlookers = [p for p in cover.observers(t.state, name) if p not in (*gone, *dead)]
            cover.arouse(t, name, onlookers, told=name != living[0])
    t.actor = state.story.spotlight if state.story.spotlight in living else next(iter(living or fight.rads))
    outcomes.end_fight(t, fight.obstacle, won=ending == "won", dead=dead, gone=gone)
    if ending != "won" and fight.obstacle is None:
        outcomes.tick_first(t)
