"""From what free text means to the command that does it."""

import re
from collections.abc import Sequence

from rules.command import Command
from rules.games.rads import (
    buttons,
    calling,
    combat,
    extras,
    field,
    results,
    rounds,
    tactics,
    words,
)
from rules.games.rads.powers import UsePower
from rules.games.rads.resisting import Dismiss, Push, Resist
from rules.games.rads.rulings import Accept
from rules.games.rads.state import Fight, RadsState
from rules.games.rads.tables import MOVES, POWERS, POWERS_OF, TALENTS, TALENTS_OF, Weapon
from rules.games.rads.talents import UseTalent
from rules.games.rads.tending import Heal, Revive, Rewind

_ARMS: dict[Weapon, str] = {
    "gun": r"shoot|open fire|fire (?:at|my|on)|gun\b|pistol|revolver|rifle|shotgun",
    "radknife": "radknife|stab|knife|slash|dagger",
    "thrown": "throw|hurl",
    "unarmed": "punch|kick|fist|headbutt|bare",
}
_THING = r"(?:brought|packed|bring|get(?: hold of)?|got|buy|bought|acquire|score|find|need|for)"
_THING += r"(?: me| us| along)? (?:an?|some|my|the) "


def labels(state: RadsState, actor: str) -> Sequence[str]:
    if state.resisting:
        return ("push", "accept")
    if state.result:
        return ("reroll", "accept")
    if state.fight:
        return _fight_labels(state, state.fight)
    sheet, company = state.sheets[actor], state.company(actor)
    if sheet.dead:
        return ()
    found: list[str] = [
        *POWERS_OF[sheet.gift],
        *(n for n in TALENTS_OF[sheet.day_job] if n not in sheet.used),
    ]
    if state.call and len(company) > 1:
        found += ["together", "lead"]
    if any(state.sheets[name].energy < 0 for name in company) and len(company) > 1:
        found.append("revive")
    if any(extras.energy_of(state, p) < extras.block(state, p).energy for p in state.present(actor)):
        found.append("heal")
    if any(effect.owner == actor for effect in state.effects.values()):
        found.append("dismiss")
    return [*found, *["resist"] * bool(sheet.gripped), "rewind"]


def _fight_labels(state: RadsState, fight: Fight) -> list[str]:
    found = ["attack", "flee", "surrender", "improvise", "hold", "guard", "press", "back-off"]
    if not fight.round:
        return found
    beat = fight.beats[0]
    if beat.kind != "turn":
        return [*found, *tactics.open_moves(state, beat), "accept"]
    own = state.sheets[beat.who].moves if tactics.able(state, beat.who) else ()
    return [*found, *(move for move in own if move in tactics.ON_TURN)]


def _thing(text: str) -> str | None:
    found = re.search(
        _THING
        + r"([\w$' -]{2,50}?)(?= (?:with|from|before|earlier|in|for|to|so|and|along|this|when|off)\b|[.,!?]|$)",
        text,
        re.I,
    )
    return found[1].strip() or None if found else None


def command(state: RadsState, intent: str, actor: str, text: str, person: str | None) -> Command | None:
    text = " ".join(text.split())[:500]
    simple = {"accept": Accept, "push": Push, "lead": calling.Lead}
    if intent in simple:
        return simple[intent]()
    if state.fight:
        return _in_fight(state, state.fight, intent, text, person)
    roller = (
        results.deciding(state, state.result) if state.result else state.call.actor if state.call else actor
    )
    allies = {name: name for name in state.company(roller) if name != roller}
    ally = words.named(text, allies)
    if intent == "reroll" and state.result:
        using = next(iter(words.meant(text, words.APPROACH_WORDS)), None)
        alone = len(state.result.tries) == 1 and not state.result.call.group
        return results.Reroll(how=text, using=using, helper=ally if alone else None)
    if intent == "together" and allies:
        return calling.Together(helper=ally or next(iter(allies)))
    if intent in POWERS:
        # Seeing a thing is worded much like making someone else see it.
        if intent in POWERS_OF["illusion"] and re.match(r"(?i)(?:i|we) (?:see|notice|look at)\b", text):
            return None
        return _power(intent, actor, text, person)
    if intent in TALENTS:
        what = _thing(text) or "" if intent == "no-questions-asked" else text
        return UseTalent.model_validate({"talent": intent, "what": what, "person": person, "actor": actor})
    medic = state.sheets[actor].day_job == "medic"
    if intent == "revive":
        down = [name for name in state.company(actor) if name != actor and state.sheets[name].energy < 0]
        patient = ally if ally in down else next(iter(down), None)
        return (
            Revive(patient=patient, experience=medic, actor=actor)
            if patient
            else buttons.revival(state, actor)
        )
    if intent == "heal":
        hurt = [p for p in state.present(actor) if extras.energy_of(state, p) < extras.block(state, p).energy]
        patient = person or next(iter(hurt), None)
        return Heal(patient=patient, experience=medic, actor=actor) if patient else None
    if intent == "rewind" and text:
        return Rewind(what=text, item=_thing(text), actor=actor)
    return {"dismiss": Dismiss(actor=actor), "resist": Resist(actor=actor)}.get(intent)


def _power(power: str, actor: str, text: str, person: str | None) -> Command:
    everyone = words.says(text, "everyone|everybody|them all|all of them")
    humans, demons = (
        words.says(text, "people|human|police|cops|guards|civilian"),
        words.says(text, "demon|monster"),
    )
    return UsePower.model_validate(
        {
            "power": power,
            "what": text,
            "on": (person,) if person and not everyone else (),
            "bars": "both" if everyone or (humans and demons) else "humans" if humans else "demons",
            "actor": actor,
        }
    )


def _in_fight(state: RadsState, fight: Fight, intent: str, text: str, person: str | None) -> Command | None:
    name = rounds.chooser(state)
    foes = {key: foe.name for key, foe in fight.foes.items()}
    standing = {key: foes[key] for key in field.foes_in(state)}
    foe = words.named(text, standing) or (person if person in foes else words.named(text, foes))
    if intent == "attack":
        weapon = next(iter(words.meant(text, _ARMS) or words.meant(text, words.WEAPON_WORDS)), None)
        if weapon == "thrown" and words.says(text, r"throw (?:a punch|myself)"):
            weapon = "unarmed"
        return combat.Attack(foe=foe, weapon=weapon, back=words.says(text, "back off|fall back|then retreat"))
    if intent == "improvise":
        using = next(iter(words.meant(text, words.APPROACH_WORDS)), "quick")
        return combat.Improvise(using=using, goal=text, foe=foe)
    if intent == "back-off":
        on_turn = fight.round and fight.beats[0].kind == "turn"
        return combat.Step(spaces=-field.spaces_left(state, name)) if on_turn else combat.Hold()
    if intent in MOVES:
        on = words.named(text, {n: n for n in field.rads_in(state) if n != name}) if intent == "aid" else foe
        return combat.Tactic.model_validate({"move": intent, "on": on})
    plain = {
        "flee": combat.Flee(),
        "hold": combat.Hold(),
        "surrender": combat.Surrender(),
        "guard": combat.SetStance(best="defence"),
        "press": combat.SetStance(best="attack"),
    }
    return plain.get(intent)
