"""The referee's call: which Recon stunt the player's words mean, its difficulty, and its card."""

import re
from typing import Literal

from pydantic import Field

from rules.base import percent
from rules.calls import CallFor
from rules.display import Card, Row
from rules.games.action import checks, foes, stealth, surveillance
from rules.games.action.rolling import EDGE, LADDER, signed
from rules.games.action.state import ActionState, Check, Skill
from rules.state import Call

Named = Literal["sneak", "group-sneak", "hide", "scan", "scout", "shadow", "surveillance", "examine", "plain"]
_NOT_A_THING = r"(?! (?:the|my|a|an|his|her|their|our|it|this|that)\b)"
_WORDS: dict[Named, str] = {
    "surveillance": r"surveil\w*|stak(?:e|ing)[ -]?(?:\w+ ){0,3}?out|spy(?:ing)? on|cas(?:e|ing) the|monitor(?:ing)? "
    r"(?:the|his|her|their)|keep\w* (?:a )?(?:watch|tabs|an eye) (?:on|over)|(?:watch|observ|study)\w*(?=.*\b(?:hours?|"
    r"all (?:night|day)|overnight|days|afar|distance|binoculars|routines?|comings|across the|rooftop))",
    "shadow": r"(?:(?<!the )(?<!in )(?<!a )shadow(?:ing)?|(?<!a )(?<!the )(?<!any )(?:tail|trail)(?:ing)?|stalk(?:ing)?"
    r"|(?<!being )(?<!is )follow(?:ing)?)(?! (?:\w+ ){0,2}(?:tracks|trail|\w*prints|scent|signs?|cables?|blood)\b)",
    "scout": r"scout(?:ing)?",
    "scan": r"scan\w*|search\w*|sweep\w*|spot|listen\w*|peer\w*|notice|look\w* (?:around|about|out|for|over)|watch\w* "
    r"(?:out )?for|check\w*|survey\w*|eyes (?:peeled|open)",
    "hide": r"(?:lie|lay|lying) low|(?:keep|stay|hold)\w* (?:\w+ )?(?:still|hidden)|hunker\w*|freeze",
    "sneak": rf"sneak\w*|snuck|creep\w*|tiptoe\w*|s[kl](?:ulk|ink)\w*|stealth\w*|hid(?:e|ing){_NOT_A_THING}|crawl\w*|"
    r"slip\w* (?:past|by|in|into|out|through|away|behind|around)|duck\w*|crouch\w*|un(?:seen|noticed|detected)|"
    r"infiltrat\w*|blend\w* in\w*|melt\w* into|out of sight|without being (?:seen|heard|noticed|spotted)",
}
_TOGETHER = (
    r"\b(?:we|us|let's|together|everyone|everybody|(?:the|my|our) (?:whole )?(?:team|group|party|others))\b"
)
_SOLID = r"\b(?:behind|other side of) (?:the|a) (?:\w+ ){0,2}(?:wall|building|ridge|bulkhead|embankment)\b"


def stunt_in(words: str) -> Named:
    """The stunt that a player's words name first."""
    words = words.casefold()
    found = {
        name: m.start() for name, pattern in _WORDS.items() if (m := re.search(rf"\b(?:{pattern})\b", words))
    }
    stunt: Named = min(found, key=found.__getitem__) if found else "plain"
    return "group-sneak" if stunt == "sneak" and re.search(_TOGETHER, words) else stunt


class CallCheck(CallFor):
    """Calls for a skill roll when the outcome is uncertain and failure would matter."""

    rule = "action.roll"

    using: Skill
    stunt: Named | None = Field(None, description="The Recon stunt, only if the goal does not make it plain.")
    routine: bool = Field(False, description="True if conditions are so good that the roll is Confident.")
    insight: str | None = Field(
        None, description="For surveillance, the id of a clue that a great roll gives."
    )


def make(state: ActionState, request: CallCheck, base: Call) -> Check:
    name, person, goal = base.actor, base.against, base.goal.casefold()
    named = request.stunt or (stunt_in(goal) if base.using == "recon" else "plain")
    if (
        base.using == "create"
        and not request.stunt
        and re.search(r"\b(?:examin|inspect)|\bfor (?:\w+ )?traps", goal)
    ):
        named = "examine"
    if base.using != ("create" if named == "examine" else "recon"):
        named = "plain"
    check = Check(**base.__dict__, manner="confident" if request.routine else "standard")
    scene: tuple[int, str] | None = None
    if named in ("sneak", "group-sneak", "hide"):
        team = state.company(name) if named == "group-sneak" else []
        check = check.but(stunt="sneak", hiding=named == "hide", team=tuple(team) if len(team) > 1 else ())
        check = check.but(manner="confident") if re.search(_SOLID, goal) else check
        scene = stealth.sneak_difficulty(state, check.rollers, person)
    elif named == "surveillance":
        place = person is None or bool(
            re.search(r"\b(?:house|office|building|warehouse|place|yard|gate)\b", goal)
        )
        check, scene = watch(state, check.but(insight=request.insight), place=place, electronic=False)
    elif named == "shadow":
        check, scene = tail(state, check, far=False)
    elif named != "plain":
        check = check.but(stunt="examine" if named == "examine" else "scan", scouting=named == "scout")
    secret = checks.secret(state, check)
    if scene is None and person and (secret or not state.unseen(person)):
        scene = opposed(state, person, base.using)
    rating, why = scene or (LADDER["standard"], "")
    shift = LADDER[base.difficulty] - LADDER["standard"]
    if why and shift:
        why += f", {signed(shift)} for the circumstances"
    return check.but(target=max(1, rating + shift), basis="" if secret else why)


def opposed(state: ActionState, person: str, using: str) -> tuple[int, str]:
    """The rating that a person sets against a skill: the same skill, but Dodge against attacks and the reverse."""
    stats = foes.block(state, person)
    skill = {"melee": "dodge", "shoot": "dodge", "dodge": "shoot" if stats.gun else "melee"}.get(using, using)
    rating = stealth.recon_of(state, person) if skill == "recon" else stats.rating(skill)
    return rating, f"{state.name_of(person)}'s {skill.title()}"


def watch(
    state: ActionState, check: Check, *, place: bool, electronic: bool
) -> tuple[Check, tuple[int, str] | None]:
    person = check.against
    wary = person is not None and state.attitude(person) in ("hostile", "wary")
    check = check.but(
        stunt="surveillance", guarded=wary or bool(surveillance.chief_of(state, check.actor, person))
    )
    if person and foes.block(state, person).paranoid:
        check = check.but(manner="standard" if check.manner == "confident" else "stymied")
    return check, surveillance.difficulty(state, check.actor, person, place=place, electronic=electronic)


def tail(state: ActionState, check: Check, *, far: bool) -> tuple[Check, tuple[int, str] | None]:
    """A shadowing check. If a teammate here is already on this quarry, the actor takes over from them."""
    check = check.but(stunt="shadow", relieves=None)
    for name in sorted(state.company(check.actor), key=lambda name: name != check.actor):
        cover = state.sheets[name].cover
        if cover and cover.mode == "shadowing" and check.against in (None, cover.quarry):
            check = check.but(against=cover.quarry, relieves=None if name == check.actor else name)
            break
    if check.against is None:
        return check, (LADDER["standard"] + EDGE, "at long range") if far else None
    rating, why = opposed(state, check.against, "recon")
    if far or check.against in state.sheets[check.actor].known_to:
        return check, (rating + EDGE, f"{why}, +{EDGE} for keeping to long range")
    return check, (rating, why)


def title_of(check: Check) -> str:
    if check.stunt == "check":
        return f"{check.using.title()} check"
    stunt = "Group Stealth" if check.team else "Hide" if check.hiding else check.stunt.title()
    return f"{stunt} ({check.using.title()})"


def card(state: ActionState, check: Check) -> Card:
    throws, secret = checks.throws_for(state, check), checks.secret(state, check)
    rows: list[Row] = [("Opposed by", check.basis)] if check.basis else []
    for throw in throws:
        extras = "".join(f", {signed(amount)} {why}" for why, amount in throw.modifiers)
        rows.append((throw.name, f"{check.using.title()} {throw.rating}{extras}"))
    dice = {
        "standard": "d6 − d6",
        "confident": "Confident: higher d6 − lower",
        "stymied": "Stymied: lower d6 − higher",
    }
    rows.append(
        ("Dice", f"{dice[throws[0].manner]}; sixes explode{'; the best roll counts' * bool(check.team)}")
    )
    if check.stunt == "surveillance" and not secret:
        need = check.target + surveillance.target_mind(state, check)
        rows.append(("Clear insight", f"on {need} or more ({percent(float(throws[0].odds(need)))})"))
    if state.sheets[check.actor].cover and checks.affects_others(check):
        rows.append(("Cover", "rolling this gives away your position"))
    target, odds = (None, None) if secret else (check.target, checks.odds(state, check))
    return Card(
        f"{check.actor}: {title_of(check)}", check.using, target, odds, checks.rule_of(check), tuple(rows)
    )
