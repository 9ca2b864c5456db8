"""Sheets, stat blocks and the fight, as the player and the GM see them."""

from typing import Any

from rules.base import listed
from rules.display import Meter, Panel, Row
from rules.games.action import creation, foes, gear, stealth
from rules.games.action.state import ATTRIBUTES, SKILLS, ActionState, Hero


def summary(hero: Hero) -> dict[str, Any]:
    return {
        **hero.model_dump(
            mode="json", include={"name", "about", "items", "dead", "attributes", "skills", "schticks"}
        ),
        "hidden": hero.cover is not None,
        "stealth": hero.cover.mode if hero.cover else None,
        "hits": hero.hits,
        "max_hits": hero.max_hits,
        "fortune": hero.fortune,
        "max_fortune": hero.max_fortune,
        "toughness": gear.toughness(hero),
        "damage": {skill: value for skill in ("melee", "shoot") if (value := gear.damage(hero, skill))},
        "shots": max(0, hero.shots),
        "points": hero.points,
        "spent": creation.cost(hero.attributes, hero.skills, len(hero.schticks)),
    }


def _tags(hero: Hero, state: ActionState | None) -> tuple[str, ...]:
    tags = (
        ["Out of the action"] * (not hero.hits)
        + ["Recon Defense"] * hero.defending
        + ["Dodging"] * hero.dodging
    )
    if hero.cover:
        tags.append(f"Hidden: {hero.cover.mode}")
    if state:
        finders = [
            state.name_of(p) for p in (hero.cover.found_by if hero.cover else ()) if not state.unseen(p)
        ]
        tags += [f"Found by {listed(finders)}"] * bool(finders)
        tags += [f"Advantage on {state.name_of(person)}" for person in hero.advantage]
    return tuple(tags)


def panel(hero: Hero, state: ActionState | None) -> Panel:
    facts = summary(hero)
    rows: list[Row] = [
        ("Attributes", ", ".join(f"{key.title()} {value}" for key, value in hero.attributes.items())),
        ("Toughness", str(facts["toughness"])),
        ("Damage", ", ".join(f"{skill.title()} {value}" for skill, value in facts["damage"].items())),
        ("Initiative", f"{hero.attributes['reflexes']} + 1d6 shots"),
        *((key.title(), creation.SCHTICKS[key]) for key in hero.schticks),
        ("Points", f"{facts['spent']} of {hero.points} spent"),
    ]
    meters = (Meter("Hits", hero.hits, hero.max_hits), Meter("Fortune", hero.fortune, hero.max_fortune))
    scores = tuple((key.title(), str(value)) for key, value in hero.skills.items())
    return Panel(hero.name, hero.about, meters, scores, _tags(hero, state), tuple(rows))


def stat_block(stats: foes.Block, name: str) -> Panel:
    damage = {"Melee": stats.body + stats.blade, "Shoot": stats.gun, "grenade": stats.blast}
    rows = (
        ("Attributes", ", ".join(f"{key.title()} {stats.rating(key)}" for key in ATTRIBUTES)),
        ("Toughness", str(stats.toughness)),
        ("Damage", ", ".join(f"{way} {value}" for way, value in damage.items() if value)),
    )
    tags = tuple(key for key in ("chief", "watchful", "paranoid", "ambusher", "mute") if getattr(stats, key))
    scores = tuple((key.title(), str(stats.rating(key))) for key in SKILLS)
    return Panel(name or "Foe", stats.rank, (Meter("Hits", stats.hits, stats.hits),), scores, tags, rows)


def board(state: ActionState) -> list[Panel]:
    if (fight := state.fight) is None:
        name = state.story.spotlight
        rows = tuple(
            (
                state.name_of(p),
                f"{foes.gap(state, name, p)} m{', observing' * stealth.observes(state, p, name)}",
            )
            for p in stealth.opposition(state, name)
        )
        return [Panel(f"Eyes near {name}", rows=rows)] if rows and state.sheets[name].sneaking else []
    standing = foes.standing(state)
    shots = [(name, hero.shots, hero.at) for name in fight.heroes if (hero := state.sheets[name]).hits]
    shots += [(state.name_of(p), state.foes[p].shots, state.foes[p].at) for p in standing]
    order = tuple(
        (who, f"shot {max(0, n)}, at {at} m") for who, n, at in sorted(shots, key=lambda row: -row[1])
    )
    panels = [Panel(f"Round {fight.round}", f"Shot {fight.shot}", rows=order)]
    for person in standing:
        stats, foe = foes.block(state, person), state.foes[person]
        scores = (("Dodge", str(stats.dodge)), ("Toughness", str(stats.toughness)))
        meter = Meter("Hits", foe.hits, stats.hits)
        panels.append(Panel(state.name_of(person), stats.rank, (meter,), scores, ("Hidden",) * foe.sneaking))
    return panels
