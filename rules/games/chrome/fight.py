"""The course of a fight: initiative, turns, the enemies' attacks and the end."""

from collections.abc import Sequence

from rules.base import listed, without
from rules.display import Panel
from rules.games.chrome import benefits, damage, enemies, panic, rolls
from rules.games.chrome.odds import Grade
from rules.games.chrome.sheet import ChromeState, ChromeTable, Fight, Foe, expire, relieve
from rules.story import outcomes

ACTIONS = 2
_OPENING = {Grade.CRITICAL_SUCCESS: ACTIONS + 1, Grade.CRITICAL_FAILURE: ACTIONS - 1}


def current(state: ChromeState) -> Fight:
    assert state.fight
    return state.fight


def change(t: ChromeTable, **changes: object) -> None:
    t.set(fight=current(t.state).but(**changes))


def on_their_feet(state: ChromeState) -> list[str]:
    sheets = state.sheets
    return [name for name in current(state).order if name and sheets[name].health and not sheets[name].dead]


def whose_turn(state: ChromeState) -> str | None:
    return state.fight.order[state.fight.turn] if state.fight else None


def start(t: ChromeTable, keys: Sequence[str], obstacle: str | None) -> None:
    people = t.state.mission.people
    blocks = {key: enemies.block(people[key].stats) for key in keys}
    foes = {key: Foe(block=block, health=block.health) for key, block in blocks.items()}
    squad = t.state.company(t.actor)
    t.set(fight=Fight(leader=t.actor, obstacle=obstacle, foes=foes, order=(*squad, None)))
    against = listed(people[key].name for key in keys)
    t.emit(
        "chrome.initiative",
        f"A fight begins against {against}.",
        fiction=f"It comes to a fight with {against}.",
    )
    if any(block.horror for block in blocks.values()):
        t.emit("chrome.panic-triggers", "Facing a horror calls for a Panic Check from everyone here.")
        panic.check(t, squad)
    for name in squad:
        if name in on_their_feet(t.state) and "gun-shy" in t.state.sheets[name].conditions:
            _face_it(t, name)
    _initiative(t)
    carry_on(t)


def _face_it(t: ChromeTable, name: str) -> None:
    rule = "chrome.panic-lasting"
    if not panic.save(t, name, "fear", rule, " to fight").passed and name in on_their_feet(t.state):
        change(t, order=tuple(other for other in current(t.state).order if other != name))
        t.emit(rule, f"{name} flees and sits out this fight.", fiction=f"{name}'s legs bolt for the way out.")


def _initiative(t: ChromeTable) -> None:
    grades = {}
    for name in on_their_feet(t.state):
        grades[name] = rolls.throw(
            t, name, "speed", rule="chrome.initiative", purpose=" for initiative"
        ).grade
        rolls.pay(t, name, "speed", grades[name])
    squad = sorted(filter(None, current(t.state).order), key=lambda n: -t.state.sheets[n].scores["speed"])
    early = [name for name in squad if name in grades and grades[name].passed]
    order = (*early, None, *(name for name in squad if name not in early))
    change(t, order=order, opening={n: _OPENING[grade] for n, grade in grades.items() if grade in _OPENING})
    t.emit("chrome.initiative", f"Order: {', '.join(name or 'the enemy' for name in order)}.")


def carry_on(t: ChromeTable) -> None:
    """Plays on until an Operator has an action to take, or the fight is over."""
    while True:
        fight, able = current(t.state), on_their_feet(t.state)
        if not fight.standing():
            return end(t, "The fight is won.", "Then it is quiet.", won=True)
        if not able:
            return end(
                t, "The fight is lost.", "Nobody is left to fight, and the enemy lets it lie.", won=False
            )
        if fight.actions and fight.order[fight.turn] in able:
            return None
        laps, turn = divmod(fight.turn + 1, len(fight.order))
        name = fight.order[turn]
        change(t, turn=turn, round=fight.round + laps, actions=0, stunted=False)
        if name is None:
            _enemies_act(t)
        elif name in able:
            relieve(t, name, "in cover")
            change(t, actions=fight.opening.get(name, ACTIONS), opening=without(fight.opening, name))


def _enemies_act(t: ChromeTable) -> None:
    fight = current(t.state)
    attackers = [key for key in fight.standing() for _ in range(fight.foes[key].block.attacks)]
    for number, key in enumerate(attackers, start=fight.round - 1):
        able = on_their_feet(t.state)
        if able and key in current(t.state).standing():
            _attack(t, key, able[number % len(able)])


def _attack(t: ChromeTable, key: str, name: str) -> None:
    enemy, foe = current(t.state).foes[key].block, t.state.mission.people[key].name
    lands = t.vary(
        f"{foe} catches {name} with {enemy.weapon}.", f"{foe} turns on {name} with {enemy.weapon}."
    )
    misses = t.vary(
        f"{foe} goes for {name} with {enemy.weapon}, and it comes to nothing.",
        f"{name} comes through {foe}'s attack untouched.",
        f"{foe} tries for {name}, a moment too late.",
    )
    grade = rolls.throw(
        t, name, enemy.save, rule="chrome.enemies", purpose=f" against {foe}", fiction=(lands, misses)
    ).grade
    shaken = rolls.pay(t, name, enemy.save, grade)
    if not grade.passed:
        shaken += damage.hurt(t, name, enemy.damage, soaks=enemy.save == "reflex")
    elif grade is Grade.CRITICAL_SUCCESS:
        benefits.grant(t, name, benefits.USUAL[enemy.save])
    panic.check(t, shaken)


def end(t: ChromeTable, text: str, fiction: str, *, won: bool) -> None:
    fight = current(t.state)
    t.set(fight=None)
    expire(t, "fight")
    t.emit("chrome.fight-end", text, fiction=fiction)
    for name in t.state.living():
        if not t.state.sheets[name].health:
            damage.come_round(t, name)
    t.actor = fight.leader
    dead = [key for key, foe in fight.foes.items() if not foe.health]
    # Foes who were made up for this fight have no business in the scene after it.
    gone = [key for key, foe in fight.foes.items() if foe.health and (foe.left or key.startswith("new-"))]
    outcomes.end_fight(t, fight.obstacle, won=won, dead=dead, gone=gone)


def board(state: ChromeState) -> list[Panel]:
    fight = state.fight
    if fight is None:
        return []
    able = on_their_feet(state)
    rows = tuple(
        (name or "Enemies", f"acting, {fight.actions} left" if n == fight.turn else "waiting")
        for n, name in enumerate(fight.order)
        if name is None or name in able
    )
    foes = [
        enemies.panel(fight.foes[key].block, state.mission.people[key].name, fight.foes[key].health)
        for key in fight.standing()
    ]
    return [Panel(title=f"Round {fight.round}", rows=rows), *foes]
