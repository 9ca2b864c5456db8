"""What a Free Rad or a foe does with a turn."""

from rules.errors import Refusal
from rules.games.rads import approach, energy, field, tactics
from rules.games.rads.field import fight_of, gap, push, score, set_foe, set_rad
from rules.games.rads.state import ApproachTest, Beat, Plan, RadsState, T
from rules.games.rads.tables import Weapon
from rules.story import outcomes

# Someone who gets this much further from every foe than it can move has got away.
HEAD_START = 3
# The share of their Energy at which they run.
_NERVE = {"civilian": 0.5, "guard": 0.3, "agent": 0.2, "rogue": 0.2, "demon": 0.0}
_BLOWS = {
    "demon": ("{a} falls on {b} without a sound.", "{a} rakes {b}, and the wound burns.", "{a} hurls {b} down."),
    "gun": ("{a} fires, and the shot tears through {b}.", "{a} aims with both hands and hits {b}."),
    "other": ("{a} catches {b} hard.", "{a} gets through {b}'s guard.", "{a} drives {b} back a step."),
}  # fmt: skip
_DODGES = (
    "{b} ducks under {a}'s attack.",
    "{a} misses {b} by an inch.",
    "{b} sees {a} coming and is not there.",
)


def mark_for(state: RadsState, name: str) -> str:
    """The foe to attack if none is named: the weakest in reach, or else the nearest."""
    reach, foes = field.spaces_left(state, name) + 1, fight_of(state).foes
    return min(field.foes_in(state), key=lambda key: (max(reach, gap(state, name, key)), foes[key].energy))


def step(t: T, name: str, key: str, spaces: int) -> None:
    """Moves towards the foe, or away if `spaces` is negative."""
    fight = fight_of(t.state)
    rad = fight.rads[name]
    towards = 1 if fight.foes[key].place >= rad.place else -1
    set_rad(t, name, place=rad.place + towards * spaces, spaces=rad.spaces + abs(spaces))


def nearest(state: RadsState, name: str) -> str:
    return min(field.foes_in(state), key=lambda key: gap(state, name, key))


def check_weapon(state: RadsState, name: str, weapon: Weapon | None) -> None:
    if weapon and weapon not in field.weapons(state.sheets[name]):
        what = weapon if weapon in ("gun", "radknife") else f"{weapon} weapon"
        raise Refusal("rads.weapons", f"{name} has no {what}.")


def strike(t: T, name: str, key: str | None = None, weapon: Weapon | None = None) -> None:
    """Closes as far as is needed, and attacks if that is near enough."""
    state = t.state
    key, left = key or mark_for(state, name), field.spaces_left(state, name)
    weapon = weapon or field.best_weapon(state, name, key, left)
    need, who = gap(state, name, key) - field.RANGE[weapon], fight_of(state).foes[key].name
    if need > 0:
        step(t, name, key, min(need, left))
        short = f", and is still {gap(t.state, name, key)} away" if need > left else ""
        fiction = f"{name} makes for {who}, but cannot get there yet." if short else ""
        t.emit("rads.movement", f"{name} moves {min(need, left)} towards {who}{short}.", fiction=fiction)
    if need > left:
        return
    if field.attack(t, name, key, weapon):
        push(t, Beat(kind="hit", who=name, foe=key, weapon=weapon))
    if weapon == "gun" and not fight_of(t.state).loud:
        field.set_fight(t, loud=True)
        t.emit("rads.weapons", "A gun is loud.", fiction="The shot can be heard a long way off.")
        outcomes.tick_first(t)


def flee(t: T, name: str) -> None:
    roll, shown = field.throw(t, name, "attack")
    spaces = field.spaces_left(t.state, name) + field.half(roll.total)
    step(t, name, nearest(t.state, name), -spaces)
    foes = fight_of(t.state).foes
    close = [k for k in field.foes_in(t.state) if gap(t.state, name, k) < foes[k].block.movement + HEAD_START]
    set_rad(t, name, fled=not close)
    text = f"{name} rolls {shown} to flee, adds half to their movement, and covers {spaces} spaces."
    end = f"{name} runs, with {foes[close[0]].name} close behind." if close else f"{name} gets clear away."
    t.emit("rads.fleeing", f"{text} {end}", roll=roll, fiction=end)


def improvise(t: T, name: str, plan: Plan) -> None:
    """An approach test in place of an attack. Success throws one foe off balance."""
    call = ApproachTest(actor=name, using=plan.using, target=plan.target)
    attempt = approach.ready(t.state, call, name, plan.target)
    if t.state.sheets[name].speciality == "unconventional":
        attempt = attempt.but(bonuses=(*attempt.bonuses, ("unconventional", 2)))
    set_rad(t, name, distracted=True)
    passed = approach.throw(t, attempt, "rads.other-action").passed
    key = plan.foe if plan.foe in field.foes_in(t.state) else nearest(t.state, name)
    fight, tried = fight_of(t.state), f" ({plan.goal.rstrip('.')[:200]})" if plan.goal else ""
    who = fight.foes[key].name
    if not passed:
        fiction = f"{name}'s gambit{tried} comes to nothing."
        t.emit("rads.other-action", f"{name} defends with 1d6 for the rest of the round.", fiction=fiction)
        return
    tactics.weaken(t, key, "attack", fight.round, fight.round + 1)
    tactics.weaken(t, key, "defence", fight.round, fight.round + 1)
    text = f"{who}'s attack and defence are 2 lower until the next round ends."
    t.emit(
        "rads.other-action",
        text,
        "sheet",
        fiction=f"{name}'s gambit{tried} works, and {who} is thrown off balance.",
    )


def foe_acts(t: T, key: str) -> None:
    state = t.state
    foe = fight_of(state).foes[key]
    if foe.energy <= foe.block.energy * _NERVE[foe.block.stock]:
        set_foe(t, key, out="fled")
        t.emit(
            "rads.morale",
            f"{foe.name} is too hurt to go on, and flees.",
            "sheet",
            fiction=f"{foe.name} has had enough, and runs.",
        )
        return
    name = tactics.prey(state, key)
    need, spaces = (
        gap(state, name, key) - field.RANGE[foe.block.weapon],
        max(0, foe.block.movement - foe.slowed),
    )
    if need > 0:
        towards = 1 if fight_of(state).rads[name].place > foe.place else -1
        set_foe(t, key, place=foe.place + towards * min(need, spaces))
    if need > spaces:
        text = f"{foe.name} moves {spaces} towards {name}, and cannot attack yet."
        t.emit("rads.movement", text, fiction=f"{foe.name} comes after {name}.")
        return
    roll, shown = field.throw(t, name, "defence", target=score(state, key, "attack"))
    fiction = t.vary(*_DODGES).format(a=foe.name, b=name) if roll.success else ""
    text = f"{foe.name} attacks {name}, who defends: {shown}. {'Success' if roll.success else 'Failure'}."
    t.emit("rads.defence", text, roll=roll, fiction=fiction)
    if roll.success:
        push(t, Beat(kind="defended", who=name, foe=key))
        return
    guards = [n for n in field.rads_in(state) if n != name and "protect" in state.sheets[n].moves]
    chances = [Beat(kind="breached", who=guard, foe=key, ally=name, value=roll.total) for guard in guards]
    push(t, *chances, Beat(kind="wound", who=name, foe=key, value=roll.total))


def wound(t: T, beat: Beat) -> bool:
    """A failed defence costs its Energy, unless Protect has turned it. Returns whether it landed."""
    foe = fight_of(t.state).foes[beat.foe]
    short = score(t.state, beat.foe, "attack") - beat.value
    if short <= 0:
        t.emit("rads.protect", f"{beat.who} is unharmed.", fiction=f"{foe.name}'s attack is turned aside.")
        return False
    style = "demon" if foe.block.stock == "demon" else "gun" if foe.block.weapon == "gun" else "other"
    fiction = t.vary(*_BLOWS[style]).format(a=foe.name, b=beat.who)
    loss = short + foe.block.damage
    t.emit(
        "rads.defence",
        f"The blow is worth {loss}: {short} short, +{foe.block.damage} damage.",
        fiction=fiction,
    )
    for name in filter(None, (beat.who, beat.ally)):
        energy.lose(t, name, loss, told=name == beat.who)
    return True
