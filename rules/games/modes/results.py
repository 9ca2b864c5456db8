"""What each of the four actions brings, once its result is final."""

from rules.base import put
from rules.games.modes import aspects, compels, harm
from rules.games.modes.ladder import STYLE, counted, result
from rules.games.modes.skills import SCIENCE, SKILLS, Track
from rules.games.modes.state import Conflict, Fighter, ModesCall, ModesTable
from rules.story import outcomes

_BLOWS: dict[Track, tuple[str, ...]] = {
    "physical": (
        "{0} lands a solid blow, and {1} staggers.",
        "{0} drives {1} back a step.",
        "{1} reels from {0}'s attack.",
    ),
    "mental": ("{0}'s words go home, and {1} falters.", "{1} looks suddenly less sure of this."),
}
_MISSES = ("{1} turns {0}'s attack aside.", "{1} is ready for {0}, and gives nothing away.")
_ESCAPES = ("{0} is a half-second too quick for {1}.", "{1} goes for {0}, and gets nowhere.")
_FOE_WOUNDS = {2: "Staggered", 4: "Badly Battered", 6: "On the Brink"}


def track_of(skill: str) -> Track:
    return SKILLS.get(skill, SKILLS[SCIENCE]).track


def foe_soak(fighter: Fighter, shifts: int) -> harm.Soak | None:
    """How a foe absorbs a hit, or None if it takes them out."""
    return next(iter(harm.soaks(shifts, fighter.boxes, fighter.consequences)), None)


def resolve(t: ModesTable, call: ModesCall, shifts: int) -> None:
    conflict = t.state.conflict
    if call.foe and conflict:
        (_attack if call.action == "attack" else _defend)(t, conflict, call, call.foe, shifts)
        return
    if call.action == "advantage":
        _advantage(t, call, shifts)
    elif shifts >= STYLE:
        aspects.boost(t, call.actor)
    if call.fleeing and conflict:
        _flee(t, conflict, call, shifts)
    elif call.treats:
        _treat(t, call, shifts)
    elif not conflict:
        tied = shifts == 0 and call.action == "overcome" and call.in_story
        tell(t, call, shifts >= 0, slow=tied and _minor_cost(t, call))


def tell(t: ModesTable, call: ModesCall, success: bool, *, slow: bool = False) -> None:
    """Hands the result to the story. The harm is dealt here, as only the call knows which track it falls on."""
    if not success and call.risk != "none":
        for name in (call.actor, *call.helpers):
            harm.strike(t, name, harm.SHIFTS[call.risk], track_of(call.skill))
    outcomes.settle(t, call, success, sufferers=(), slow=slow)
    if call.in_story:
        compels.after_roll(t, call.actor)


def _minor_cost(t: ModesTable, call: ModesCall) -> bool:
    """Deals a small hit if the task was risky. Returns whether the cost is time instead."""
    name, track = call.actor, track_of(call.skill)
    if call.risk != "none" and t.state.sheets[name].free_boxes(track):
        t.emit("modes.costs", "The minor cost is a hit of 1 shift.")
        harm.strike(t, name, 1, track)
        return False
    t.emit("modes.costs", "The minor cost is time.", fiction="It takes longer than it should.")
    return True


def _advantage(t: ModesTable, call: ModesCall, shifts: int) -> None:
    name, title = call.actor, call.aspect
    old = aspects.named(t.state, name, title)
    known = (old and not old.boost) or title in t.state.sheets[name].own_aspects()
    if shifts < 0 and known:
        aspects.place(t, name, title, against=1)
        t.emit("modes.advantage", f"The opposition gets a free invoke of “{title}”.", "sheet")
    elif shifts < 0:
        fiction = "" if call.goal else f"{name} looks for an edge, and finds none."
        t.emit("modes.advantage", "No aspect is created.", fiction=fiction)
    elif shifts == 0 and not known:
        aspects.boost(t, name, title)
    else:
        free = 2 if shifts >= STYLE else 1
        aspects.place(t, name, title, free=free)
        fiction = "" if call.goal else f"{name} gains an edge: {title.lower()}."
        t.emit(
            "modes.advantage", f"“{title}” gains {counted(free, 'free invoke')}.", "sheet", fiction=fiction
        )


def _attack(t: ModesTable, conflict: Conflict, call: ModesCall, key: str, shifts: int) -> None:
    name, foe, fighter = call.actor, t.state.name_of(key), conflict.foes[key]
    if shifts <= 0:
        t.emit("modes.attack", f"{foe} takes no harm.", fiction=t.vary(*_MISSES).format(name, foe))
        if shifts == 0:
            aspects.boost(t, name, "An Opening")
        elif shifts <= -STYLE:
            aspects.foe_boost(t, name)
        return
    soak, track = foe_soak(fighter, shifts), track_of(call.skill)
    # A shift is traded for a boost only when the hit does just as much without it.
    goes_on = soak is not None or len(conflict.opposition) > 1
    traded = goes_on and result(shifts) == "style" and foe_soak(fighter, shifts - 1) == soak
    hit = f"{foe} takes a hit of {counted(shifts - traded, 'shift')}"
    if soak is None:
        fighter = fighter.but(out=True)
        fiction = (
            f"{name} puts {foe} down for the count."
            if track == "physical"
            else f"{foe} breaks, and gives up."
        )
        t.emit("modes.taken-out", f"{hit}, and is taken out.", "sheet", fiction=fiction)
    else:
        fighter = fighter.but(
            boxes=tuple(box for box in fighter.boxes if box != soak.box),
            consequences=tuple(slot for slot in fighter.consequences if slot not in soak.slots),
        )
        fiction = t.vary(*_BLOWS[track]).format(name, foe)
        t.emit("modes.attack", f"{hit}, absorbed with {harm.worded(soak)}.", "sheet", fiction=fiction)
        for slot in soak.slots:
            title = f"{foe} {_FOE_WOUNDS[slot]}"
            aspects.place(t, name, title, free=1)
            t.emit("modes.consequences", f"“{title}” has one free invoke.", "sheet")
    t.set(conflict=conflict.but(foes=put(conflict.foes, key, fighter)))
    if traded:
        aspects.boost(t, name)


def _defend(t: ModesTable, conflict: Conflict, call: ModesCall, key: str, shifts: int) -> None:
    name, foe = call.actor, t.state.name_of(key)
    if shifts < 0:
        mental = conflict.foes[key].block.attacks == "mental"
        fiction = f"{foe} finds the words that hurt {name} most." if mental else f"{foe} catches {name}."
        t.emit("modes.defend", f"{foe} hits {name} for {counted(-shifts, 'shift')}.", fiction=fiction)
        harm.strike(t, name, -shifts, "mental" if mental else "physical")
        return
    t.emit("modes.defend", f"{name} takes no harm.", fiction=t.vary(*_ESCAPES).format(name, foe))
    if shifts == 0:
        aspects.foe_boost(t, name)
    elif shifts >= STYLE:
        aspects.boost(t, name, "An Opening")


def _flee(t: ModesTable, conflict: Conflict, call: ModesCall, shifts: int) -> None:
    if shifts < 0:
        t.emit(
            "modes.flee", f"{call.actor} does not get away.", fiction=f"{call.actor} runs, and is cut off."
        )
    else:
        t.set(conflict=conflict.but(standing=(), beaten=()))
        t.emit(
            "modes.flee", "The team gets away.", fiction=f"{call.actor} finds a gap, and leads the way out."
        )


def _treat(t: ModesTable, call: ModesCall, shifts: int) -> None:
    assert call.treats
    patient, severity = call.treats
    held = t.state.sheets[patient].consequences
    t.set(used=t.state.used | {f"treat:{patient}:{severity}"})
    if severity not in held or shifts < 0:
        t.emit("modes.treatment", "The treatment does not take.", fiction=f"{patient} is no better for it.")
        return
    t.set_sheet(
        patient, consequences=put(held, severity, held[severity].but(treated=t.state.story.scene_number))
    )
    when = "after one whole scene" if severity == "mild" else "when the mission is over"
    text = f"{patient}'s “{held[severity].name}” is treated, and clears {when}."
    t.emit("modes.treatment", text, "sheet", fiction=f"The worst of it eases for {patient}.")
