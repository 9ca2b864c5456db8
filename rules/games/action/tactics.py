"""What a foe does with one Basic Action."""

from rules.games.action import foes, harm, searching, stealth
from rules.games.action.report import announce
from rules.games.action.rolling import EDGE, Modifier, Throw
from rules.games.action.state import Fight, Incoming, Play, Trigger, set_foe

BLAST_RADIUS = 3
MISSED = {
    "melee": ("{who} swings at {whom} and finds only air.", "{whom} twists away from {who}'s lunge."),
    "shoot": ("{who}'s shot smacks in a hand's width from {whom}.", "{who} fires wide as {whom} ducks."),
}


def act(t: Play, fight: Fight, person: str) -> None:
    state, stats, foe = t.state, foes.block(t.state, person), t.state.foes[person]
    up = [name for name in fight.heroes if state.sheets[name].hits]
    seen = [name for name in up if not state.sheets[name].hidden_from(person)]
    if stats.ambusher and foe.aimed_at and not foe.sneaking and seen:
        set_foe(t, person, foe.but(aimed_at=None))
        keenest = max(up, key=lambda name: state.sheets[name].skills["recon"])
        due = () if state.sheets[keenest].defending else (Trigger(kind="defend", hero=keenest, foe=person),)
        t.set(incoming=Incoming(foe=person, stunt="sneak"), triggers=due)
    elif seen and stats.gun:
        # Taking the heroes in turn spreads the fire without a die.
        _attack(t, person, seen[(fight.foes.index(person) + fight.round + fight.shot // 3) % len(seen)])
    elif seen:
        _attack(t, person, min(seen, key=lambda name: foes.gap(state, name, person)))
    elif stats.blast and not foe.thrown:
        _blast(t, person, up)
    elif stats.rank == "villain" and not foe.aimed_at:
        _taunt(t, person, up[0])
    else:
        searching.begin_search(t, person, up[fight.foes.index(person) % len(up)], scouting=True)


def _dodge(t: Play, name: str, *, surprised: bool) -> int:
    hero = t.state.sheets[name]
    if surprised or not hero.dodging or hero.shots < 1:
        return hero.skills["dodge"]
    t.set_sheet(name, shots=hero.shots - 1)
    t.emit("action.defense", f"{name} spends 1 shot on a Defense, for +{EDGE} Dodge.")
    return hero.skills["dodge"] + EDGE


def _attack(t: Play, person: str, name: str) -> None:
    stats, foe, who = foes.block(t.state, person), t.state.foes[person], t.state.name_of(person)
    skill, at = "shoot" if stats.gun else "melee", t.state.sheets[name].at
    far = not stats.gun and abs(foe.at - at) > stats.move + 1
    there = foe.at if stats.gun else foes.toward(foe.at, at, stats.move * (1 + far))
    set_foe(t, person, foe.but(at=there, aimed_at=name, sneaking=False))
    if far:
        return t.emit(
            "action.movement", f"{who} makes a Full Move toward {name}.", fiction=f"{who} runs at {name}."
        )
    target = _dodge(t, name, surprised=foe.sneaking)
    edge: tuple[Modifier, ...] = (("Advantage", EDGE),) if foe.sneaking else ()
    throw = Throw(name=who, rating=stats.rating(skill), modifiers=edge).rolled(t.dice)
    announce(t, "action.attack", throw, skill, target, doing=f"at {name}")
    if throw.total >= target:
        harm.strike_hero(t, person, name, skill, stats.gun or stats.body + stats.blade, throw.total - target)
    else:
        t.emit("action.attack", f"{who} misses.", fiction=t.vary(*MISSED[skill]).format(who=who, whom=name))
    if throw.boxcars and throw.total >= target:
        harm.set_back_hero(t, name)
    elif throw.boxcars:
        harm.set_back_foe(t, person)


def _blast(t: Play, person: str, up: list[str]) -> None:
    """An area attack needs no target, so it is thrown at where a hero was last seen."""
    stats, who, cover = foes.block(t.state, person), t.state.name_of(person), t.state.sheets[up[0]].cover
    set_foe(t, person, t.state.foes[person].but(thrown=True, aimed_at=up[0]))
    throw = Throw(name=who, rating=stats.shoot).rolled(t.dice)
    announce(t, "action.area", throw, "shoot", None, doing="to throw a grenade")
    t.emit(
        "action.area", "The grenade goes off.", fiction=f"{who} lobs a grenade blind, and the floor jumps."
    )
    for name in up:
        hero = t.state.sheets[name]
        if cover and abs(hero.at - cover.last_seen) <= BLAST_RADIUS:
            target = _dodge(t, name, surprised=False) + EDGE
            verdict = "caught" if throw.total >= target else "clear"
            t.emit("action.area", f"{name}'s Dodge is {target} with Advantage for being hidden: {verdict}.")
            if throw.total >= target:
                harm.strike_hero(t, person, name, "shoot", stats.blast, throw.total - target)


def _taunt(t: Play, person: str, name: str) -> None:
    stats, who = foes.block(t.state, person), t.state.name_of(person)
    set_foe(t, person, t.state.foes[person].but(aimed_at=name))
    target = t.state.sheets[name].skills["impress"] + EDGE
    throw = Throw(name=who, rating=stats.impress).rolled(t.dice)
    announce(
        t, "action.stunts", throw, "impress", target, doing=f"to goad {name}, who has Advantage while hidden"
    )
    stung = throw.total >= target
    told = f"{who} calls a taunt into the silence, and it {'finds a nerve' if stung else 'falls flat'}."
    t.emit("action.stunts", told, fiction=told)
    if stung:
        stealth.jolt(t, name, person, stats.impress)
