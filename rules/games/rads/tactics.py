"""The ten tactical moves: when each could matter, and what it does."""

from rules.events import Roll
from rules.games.rads import energy, field
from rules.games.rads.field import fight_of, gap, half, most, score, set_foe, set_rad
from rules.games.rads.state import Beat, RadsState, T
from rules.games.rads.tables import Aspect, Move, title

COST = 1
ON_TURN: tuple[Move, ...] = ("aid", "sabotage", "quicken")
TRIGGERS: dict[str, tuple[Move, ...]] = {
    "ordered": ("advance", "delay"),
    "charged": ("slow",),
    "hit": ("savage", "flurry"),
    "defended": ("counter",),
    "breached": ("protect",),
}
_SAVAGE = ("{} leans into it.", "{} follows through without mercy.", "{} makes it count.")


def able(state: RadsState, name: str) -> bool:
    rad = fight_of(state).rads[name]
    return state.sheets[name].energy >= COST and not (rad.tactic_used or rad.distracted or rad.fled)


def prey(state: RadsState, key: str) -> str:
    """Whom a foe goes for: the nearest who is still on their feet, taking turns among equals."""
    fight, names = fight_of(state), field.rads_in(state)
    shift = (fight.round + list(fight.foes).index(key)) % len(names)
    return min(
        names[shift:] + names[:shift], key=lambda n: (state.sheets[n].energy < 0, max(1, gap(state, n, key)))
    )


def _ahead(state: RadsState, name: str) -> list[str]:
    """Foes who would act before the character, the nearest in order first."""
    fight = fight_of(state)
    lead = {
        k: f.order + (f.block.stock == "demon") - fight.rads[name].order
        for k, f in fight.foes.items()
        if not f.out
    }
    return sorted((key for key in lead if lead[key] > 0), key=lead.__getitem__)


def _in_range(state: RadsState, beat: Beat) -> list[str]:
    near = [key for key in field.foes_in(state) if gap(state, beat.who, key) <= field.RANGE[beat.weapon]]
    return sorted(near, key=lambda key: fight_of(state).foes[key].energy)


def _matters(state: RadsState, move: Move, beat: Beat) -> bool:
    fight, name, top = fight_of(state), beat.who, most(state, beat.who)
    if move in ("advance", "delay"):
        ahead = _ahead(state, name)
        return bool(ahead) and fight.foes[ahead[0]].order <= fight.rads[name].order + top
    if move == "flurry":
        return any(score(state, key, "defence") <= top for key in _in_range(state, beat))
    foe = fight.foes[beat.foe]
    if foe.out:
        return False
    if move == "slow":
        need = gap(state, prey(state, beat.foe), beat.foe) - field.RANGE[foe.block.weapon]
        return 0 < need <= foe.block.movement - foe.slowed < need + top
    if move == "counter":
        reach = field.RANGE[field.best_weapon(state, name, beat.foe, 0)]
        return gap(state, name, beat.foe) <= reach and score(state, beat.foe, "defence") <= top
    if move == "protect":
        wound = next((b for b in fight.beats if b.kind == "wound"), None)
        return (
            wound is not None
            and not wound.ally
            and score(state, beat.foe, "attack") - wound.value <= half(top)
        )
    return True


def open_moves(state: RadsState, beat: Beat) -> list[Move]:
    """The character's moves that this moment triggers, and that could change something."""
    if not able(state, beat.who):
        return []
    own = state.sheets[beat.who].moves
    return [move for move in TRIGGERS[beat.kind] if move in own and _matters(state, move, beat)]


def sensible(state: RadsState, beat: Beat) -> Move | None:
    """What the rules choose for a character: moves that hurt or shield, while Energy is not short."""
    if state.sheets[beat.who].energy <= 3:
        return None
    for move in open_moves(state, beat):
        if move == "protect":
            if score(state, beat.foe, "attack") - beat.value <= 2:
                return move
        elif move not in ("advance", "delay"):
            return move
    return None


def pay(t: T, name: str, move: Move) -> None:
    energy.spend(t, name, COST, title(move), "rads.tactical-moves")
    set_rad(t, name, tactic_used=True)


def _roll(t: T, name: str, move: Move, target: int | None = None) -> tuple[Roll, str]:
    roll, shown = field.throw(t, name, "tactics", move=True, target=target)
    return roll, f"{name} rolls {shown} for {title(move)}"


def react(t: T, move: Move, beat: Beat, key: str | None = None) -> None:
    """Uses a move that a beat has triggered. `key` picks the foe for Delay or Flurry."""
    name, rule = beat.who, f"rads.{move}"
    pay(t, name, move)
    state = t.state
    fight = fight_of(state)
    if move == "flurry":
        near = _in_range(state, beat)
        field.attack(t, name, key if key in near else near[0], beat.weapon, rule=rule)
        return
    if move == "counter":
        field.attack(t, name, beat.foe, field.best_weapon(state, name, beat.foe, 0), rule=rule)
        return
    roll, text = _roll(t, name, move)
    rad = fight.rads[name]
    if move == "advance":
        set_rad(t, name, order=rad.order + roll.total)
        t.emit(
            rule,
            f"{text}, and acts on {rad.order + roll.total}.",
            roll=roll,
            fiction=f"{name} is already moving.",
        )
    elif move == "delay":
        key = key or _ahead(state, name)[0]
        foe, (low, high) = fight.foes[key], sorted((rad.rolled, roll.total))
        set_rad(t, name, order=rad.order - rad.rolled + high)
        set_foe(t, key, order=foe.order - max(0, low))
        text += f", keeps the {high}, and takes {max(0, low)} off {foe.name}'s order."
        t.emit(rule, text, roll=roll, fiction=f"{name} feints, and {foe.name} hesitates.")
    elif move == "slow":
        foe = fight.foes[beat.foe]
        set_foe(t, beat.foe, slowed=foe.slowed + roll.total)
        fiction = f"{name} kicks something into {foe.name}'s path."
        t.emit(rule, f"{text}: {foe.name} moves that many fewer spaces.", roll=roll, fiction=fiction)
    elif move == "savage":
        t.emit(rule, f"{text}.", roll=roll, fiction=t.vary(*_SAVAGE).format(name))
        field.hurt(t, beat.foe, half(roll.total), beat.weapon, "half the roll")
    else:
        raised = beat.value + half(roll.total)
        beats = tuple(b.but(value=raised, ally=name) if b.kind == "wound" else b for b in fight.beats)
        field.set_fight(t, beats=beats)
        fiction = f"{name} lunges between {beat.ally} and the blow."
        t.emit(rule, f"{text}, raising {beat.ally}'s defence to {raised}.", roll=roll, fiction=fiction)


def aid(t: T, name: str, ally: str, aspect: Aspect) -> None:
    pay(t, name, "aid")
    theirs, shown = field.throw(t, ally, "defence")
    t.emit("rads.aid", f"{ally} rolls defence for Aid: {shown}.", roll=theirs)
    roll, text = _roll(t, name, "aid", theirs.total)
    if roll.success:
        set_rad(t, ally, aided=aspect)
        text += f": {ally} has +2 {aspect} until their next turn ends"
    fiction = f"{name} shouts, and {ally} {'sees the opening' if roll.success else 'does not hear'}."
    t.emit("rads.aid", f"{text}.", roll=roll, fiction=fiction)


def weaken(t: T, key: str, aspect: Aspect, *rounds: int) -> None:
    set_foe(t, key, weak=(*fight_of(t.state).foes[key].weak, *((aspect, number) for number in rounds)))


def sabotage(t: T, name: str, key: str, aspect: Aspect, *, later: bool) -> None:
    pay(t, name, "sabotage")
    fight = fight_of(t.state)
    who = fight.foes[key].name
    acted = not any(beat.kind == "stir" and beat.foe == key for beat in fight.beats)
    later = later or aspect == "tactics" or (aspect == "attack" and acted)
    roll, text = _roll(t, name, "sabotage", score(t.state, key, "defence"))
    if roll.success:
        weaken(t, key, aspect, fight.round + later)
        text += f": {who}'s {aspect} is 2 lower {'next' if later else 'this'} round"
    fiction = f"{name} {'throws' if roll.success else 'fails to throw'} {who} off balance."
    t.emit("rads.sabotage", f"{text}.", roll=roll, fiction=fiction)


def quicken(t: T, name: str) -> None:
    pay(t, name, "quicken")
    roll, text = _roll(t, name, "quicken")
    set_rad(t, name, spaces=fight_of(t.state).rads[name].spaces - roll.total)
    t.emit(
        "rads.quicken",
        f"{text}, and has that many more spaces.",
        roll=roll,
        fiction=f"{name} puts on a burst of speed.",
    )
