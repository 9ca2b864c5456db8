"""The moves that are open now: as buttons, as what free text can mean, and as a sensible player's pick."""

import re

from rules.base import slug
from rules.command import Command
from rules.display import Offer
from rules.game import Style
from rules.games.chrome import actions, benefits, fight, gear, recovery, rolls
from rules.games.chrome.actions import Aim, Attack, Cover, Flee, Parley, Stunt, Surrender, Wait
from rules.games.chrome.conviction import FRAYED
from rules.games.chrome.recovery import Patch, Rest, Transfer
from rules.games.chrome.sheet import HEALTH, ChromeState
from rules.story.drive import Deny

_IN_A_FIGHT = ("attack", "shove", "trip", "hack", "parley", "aim", "cover", "wait", "flee", "surrender")
_STUNTS = {"shove": Stunt(stat="strength"), "trip": Stunt(stat="speed"), "hack": Stunt(stat="intellect")}
_PLAIN = {"aim": Aim, "cover": Cover, "wait": Wait, "flee": Flee, "surrender": Surrender}
_SHOOTS = re.compile(r"\b(shoot|shoots|fire at|open fire)\b", re.IGNORECASE)
_PUNCHES = re.compile(r"\b(punch|kick|headbutt|fists?)\b", re.IGNORECASE)
_PEP_TALK = 3


def _aid(state: ChromeState, name: str, actor: str | None) -> list[Offer]:
    sheet, offers = state.sheets[name], []
    able = fight.on_their_feet(state) if state.fight else state.living()
    for other in state.company(name):
        ally = state.sheets[other]
        if ally.health <= HEALTH - gear.PATCH_HEALS and gear.patch_in(sheet.items):
            label = f"Patch up {other} (uses the {gear.PATCH})"
            offers.append(Offer(label, Patch(on=other, actor=actor), group="aid"))
        amount = min((sheet.conviction - ally.conviction) // 2, recovery.room(ally))
        if amount > 0 and ally.conviction < FRAYED and other in able:
            label = f"Steady {other} (give {amount} Conviction)"
            offers.append(Offer(label, Transfer(to=other, amount=amount, actor=actor), group="aid"))
    return offers


def between_fights(state: ChromeState, name: str) -> list[Offer]:
    sheet = state.sheets[name]
    if sheet.dead or state.fight or state.story.ending:
        return []
    actor = None if name == state.story.spotlight else name
    offers = _aid(state, name, actor)
    if state.critical == name:
        offers.append(Offer("Take the critical's benefit", benefits.Grant(), benefits.TEXT["opening"]))
    if not sheet.rested and (sheet.conviction < FRAYED or sheet.health <= HEALTH // 2):
        label = f"Rest six hours (clock +{recovery.REST_TICKS})"
        offers.append(Offer(label, Rest(actor=actor), Rest.summary(), "aid"))
    return offers


def in_a_fight(state: ChromeState, name: str) -> list[Offer]:
    now, sheet = fight.current(state), state.sheets[name]
    names = {key: state.mission.people[key].name for key in now.standing()}
    times = f" ×{now.actions}" if now.actions > 1 else ""
    hit = rolls.chance(sheet, "combat")
    offers = [
        Offer(f"Attack {foe}{times} ({hit})", Attack(foe=key), group="attack") for key, foe in names.items()
    ]
    key = actions.weakest(state)
    if times:
        offers.append(Offer(f"Attack {names[key]} once ({hit})", Attack(foe=key, once=True), group="attack"))
    if not now.stunted:
        label, stunt = max(_STUNTS.items(), key=lambda pair: sheet.scores[pair[1].stat])
        label = f"{label.title()} {names[key]} ({rolls.chance(sheet, stunt.stat)})"
        offers.append(Offer(label, stunt.but(foe=key), Stunt.summary(), "attack"))
    if now.foes[key].block.listens:
        chance = rolls.chance(sheet, "intellect", actions.parley_edge(now.foes[key]))
        offers.append(Offer(f"Talk {names[key]} down ({chance})", Parley(foe=key), Parley.summary()))
    for label, stance in (("Aim", Aim()), ("Take cover", Cover())):
        if stance.condition not in sheet.conditions:
            offers.append(Offer(f"{label} (1 action)", stance, stance.summary()))
    return [
        *offers,
        *_aid(state, name, None),
        Offer(f"Flee ({rolls.chance(sheet, 'speed')})", Flee(), Flee.summary()),
        Offer("Surrender", Surrender(), Surrender.summary()),
    ]


def autoplay(state: ChromeState, style: Style) -> Command | None:
    name = fight.whose_turn(state)
    if name is None:
        if style == "reckless" or state.call or state.story.ending:
            return None
        for name in state.living():
            if state.sheets[name].health <= HEALTH - gear.PATCH_HEALS:
                medics = [n for n in state.company(name) if gear.patch_in(state.sheets[n].items)]
                if medics:
                    return Patch(on=name, actor=medics[0])
        return None
    sheet = state.sheets[name]
    if style == "cautious" and sheet.health <= HEALTH // 3:
        return Patch(on=name) if gear.patch_in(sheet.items) else Flee()
    return Attack(foe=actions.weakest(state))


def intents(state: ChromeState, actor: str) -> tuple[str, ...]:
    sheets = state.sheets
    near = state.company(actor)
    steady = ("steady",) if len(near) > 1 else ()
    patch = ("patch",) if any(sheets[name].health < HEALTH for name in near) else ()
    return (*(_IN_A_FIGHT if state.fight else ("rest",)), *steady, *patch)


def _named(text: str, names: list[str]) -> str | None:
    """The first name that shares a whole word with the text."""
    words = set(slug(text).split("-"))
    return next((name for name in names if words & set(slug(name).split("-"))), None)


def interpret(state: ChromeState, intent: str, actor: str, text: str, person: str | None) -> Command | None:
    sheets, near = state.sheets, state.company(actor)
    others = [name for name in near if name != actor]
    who = None if state.fight or actor == state.story.spotlight else actor
    if intent == "rest":
        return Rest(actor=who)
    if intent == "patch" and near:
        return Patch(on=_named(text, others) or min(near, key=lambda n: sheets[n].health), actor=who)
    if intent == "steady" and others:
        ally = _named(text, others) or min(others, key=lambda n: sheets[n].conviction)
        said = re.search(r"\b(20|1\d|[1-9])\b", text)
        usual = min(_PEP_TALK, sheets[actor].conviction, recovery.room(sheets[ally]))
        return Transfer(to=ally, amount=int(said[1]) if said else max(1, usual), actor=who)
    if state.fight is None:
        return None
    foe = person if person in state.fight.foes else None
    if intent == "attack":
        return _attack(sheets[actor].items, actor, text, foe)
    if intent == "parley":
        return Parley(foe=foe)
    if intent in _STUNTS:
        return _STUNTS[intent].but(foe=foe)
    return _PLAIN[intent]() if intent in _PLAIN else None


def _attack(items: tuple[str, ...], actor: str, text: str, foe: str | None) -> Command:
    held = [weapon.name for weapon in gear.weapons(items)]
    weapon = _named(text, held[:-1])
    if weapon is None and _SHOOTS.search(text):
        weapon = next(filter(gear.is_gun, held), None)
        if weapon is None:
            return Deny(reason=f"{actor} has no gun.")
    elif weapon is None and _PUNCHES.search(text):
        weapon = gear.FISTS.name
    return Attack(foe=foe, weapon=weapon)
