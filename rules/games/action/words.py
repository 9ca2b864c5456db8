"""Free text: the moves it can mean beyond a skill roll, and the questions that arithmetic answers."""

import re

from rules.command import Command
from rules.games.action import combat, commands, recon
from rules.games.action.rolling import Manner, chance, signed
from rules.games.action.state import SKILLS, ActionState

_IN_FIGHT = (
    *("attack", "strike", "fire", "taunt", "trick", "outmaneuver", "take-cover"),
    *("look", "wait", "evade", "flee", "surrender"),
)
_STUNTS = {"taunt": "impress", "trick": "charm", "outmaneuver": "maneuver"}
_PLAIN: dict[str, type[Command]] = {
    "reroll": commands.Reroll,
    "accept": commands.Accept,
    "suppress": recon.Suppress,
    "defend": recon.Defend,
    "close-in": recon.CloseIn,
    "break-cover": commands.BreakCover,
    "rest": commands.Rest,
    "take-cover": recon.TakeCover,
    "look": recon.Spot,
    "wait": combat.Wait,
    "evade": combat.Dodge,
    "flee": combat.Flee,
    "surrender": combat.Surrender,
}


def intents(state: ActionState, name: str) -> tuple[str, ...]:
    if state.result:
        return ("reroll", "accept")
    if state.triggers:
        return (state.triggers[0].kind, "accept")
    hero = state.sheets[name]
    if state.fight:
        return tuple(intent for intent in _IN_FIGHT if intent != "evade" or not hero.dodging)
    possible = {
        "rest": hero.hits < hero.max_hits,
        "waylay": hero.sneaking,
        "break-cover": hero.cover is not None,
        "close-in": hero.cover is not None and hero.cover.mode == "shadowing",
    }
    return tuple(intent for intent, now in possible.items() if now)


def interpret(intent: str, name: str, person: str | None) -> Command | None:
    if intent in _PLAIN:
        return _PLAIN[intent].model_validate({"actor": name})
    if intent in _STUNTS:
        return combat.Interact.model_validate({"using": _STUNTS[intent], "foe": person, "actor": name})
    if intent == "waylay":
        return recon.Waylay(foe=person, actor=name)
    weapons: dict[str, combat.Weapon | None] = {"attack": None, "strike": "melee", "fire": "shoot"}
    return combat.Attack(using=weapons[intent], foe=person, actor=name) if intent in weapons else None


_ODDS = r"\b(?:odds|chances?|probability|how likely)\b"
_RATING = rf"\b(?:{'|'.join(SKILLS)}|skill|rating)(?: skill| rating)?(?: of| is| at)? (\d\d?)\b"
_TARGET = r"\b(?:against|versus|vs\.?|difficulty|beat|target)(?: [a-z']+){0,4}? (\d\d?)\b"
# Any of these changes the sum in a way that the question would have to spell out.
_COMPLICATED = (
    r"group|team|together|hid|shadow|fortune|re-?roll|routine|defen|surveil|insight|fumble|boxcars|wound"
)
_MEMBERS = "(?:of us|people|person|heroes|characters|members)"
_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8}


def calculate(question: str) -> tuple[str, str] | None:
    text = " ".join(question.casefold().split())
    return _odds(text) or _group(text)


def _odds(text: str) -> tuple[str, str] | None:
    target = re.search(_TARGET, text)
    if not target or not re.search(_ODDS, text) or len(re.findall(r"\d+", text)) != 2:
        return None
    rating = re.search(_RATING, text[: target.start()] + " " + text[target.end() :])
    if not rating or re.search(rf"{_COMPLICATED}|without|\bno\b|\bnot\b|disadvantage|\bhas advantage", text):
        return None
    manner: Manner = "confident" if "confident" in text else "stymied" if "stymied" in text else "standard"
    edge = 3 * ("advantage" in text)
    need = int(target[1]) - int(rating[1]) - edge
    odds = float(chance(need, manner))
    roll = f"a {manner.title() if manner != 'standard' else manner} roll{' with Advantage' * bool(edge)}"
    told = (
        f"A skill of {rating[1]} against {target[1]} needs {signed(need)} or better from the dice on {roll}"
    )
    return f"{told}: it succeeds {odds:.1%} of the time and fails {1 - odds:.1%}.", "action.roll"


def _group(text: str) -> tuple[str, str] | None:
    text = re.sub(r"\b(?:no|without(?: a| any)?) scouts?\b", "", text)
    numbers = re.findall(rf"\b(?:\d+|one|{'|'.join(_COUNTS)})\b", text)
    plain = (
        "penalty" in text
        and re.search(r"sneak|stealth", text)
        and not re.search(r"scout|invisib|shadow|hid", text)
    )
    if not plain or len(numbers) != 1:
        return None
    count = rf"(?:group|team|party) of {numbers[0]}\b|\b{numbers[0]}[ -]{_MEMBERS}"
    size = int(numbers[0]) if numbers[0].isdecimal() and len(numbers[0]) < 3 else _COUNTS.get(numbers[0], 0)
    if size < 2 or not re.search(count, text):
        return None
    return (
        f"Each of the {size} rolls Recon at −{size}, and the best roll counts for all.",
        "action.group-stealth",
    )
