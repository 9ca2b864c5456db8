"""What the player can do now, as buttons, and what a sensible player would pick."""

import re

from rules.base import listed, percent
from rules.command import Command
from rules.display import Offer
from rules.errors import Refusal
from rules.game import Style
from rules.games.modes import actions, aspects, calling, compels, harm, rolls, spending
from rules.games.modes.ladder import INVOKE, at_least, counted, rung
from rules.games.modes.sheet import Severity
from rules.games.modes.skills import LEVELS, SKILLS
from rules.games.modes.state import Conflict, ModesCall, ModesState, Rolled

# The words by which free text picks the skill of a maneuver.
_MANEUVERS = {
    "deceive": r"feint|trick|bluff|fake|distract|pretend",
    "notice": r"look|spot|study|watch|weak|aim",
    "physique": r"grab|grapple|shove|pin|tackle|topple|push|tip",
    "stealth": r"hide|shadow|sneak|behind",
    "science": r"rig|hack|rewire|overload|short|calculate",
    "combat": r"disarm|trip|sand|suppress|covering",
}


def busy(state: ModesState) -> Refusal | None:
    if state.rolled:
        return Refusal("modes.invoke", "A result is still open; change it or /accept it first.")
    if state.hits:
        return Refusal("modes.stress", f"{state.hits[0].name} has a hit to /absorb first.")
    if state.compel:
        return Refusal("modes.compel", "A compel is on offer; /accept or /refuse it first.")
    if state.conflict:
        return Refusal("modes.conflict", f"A conflict is on, and it is {state.conflict.whose[0]}'s turn.")
    return None


def prompt(state: ModesState) -> str:
    if rolled := state.rolled:
        call, margin = rolled.call, rolls.shifts(state, rolled)
        if call.action == "attack" and call.foe and margin > 0:
            soaked = f"{state.name_of(call.foe)} can absorb a hit of {counted(margin, 'shift')}"
            return f"{soaked}. Does {call.actor} make it bigger?"
        return f"{rolls.verdict(call, margin)}. Does {call.actor} let it stand?"
    if state.hits:
        hit = state.hits[0]
        return f"How does {hit.name} absorb a {hit.track} hit of {counted(hit.shifts, 'shift')}?"
    if compel := state.compel:
        return f"Does {compel.name} take a fate point for “{compel.aspect}”, or pay one to refuse?"
    return f"What does {state.conflict.whose[0]} do?" if state.conflict else ""


def choices(state: ModesState) -> list[Offer]:
    if state.rolled:
        return _result(state, state.rolled)
    if state.hits:
        hit = state.hits[0]
        offers = [
            Offer(
                f"Take {harm.worded(way)}",
                spending.Absorb(box=way.box, consequences=harm.severities(way.slots)),
            )
            for way in harm.ways(state.sheets[hit.name], hit)
        ]
        return [
            *offers[:4],
            Offer("Be taken out", spending.Absorb(out=True), "Nobody dies of it, but time is lost."),
        ]
    if compel := state.compel:
        take = Offer(
            "Accept (+1 fate point)", spending.Accept(), f"If you do, {compels.PRICES[compel.price]}."
        )
        return (
            [take, Offer("Refuse (1 fate point)", compels.Refuse())]
            if state.sheets[compel.name].fate
            else [take]
        )
    if state.conflict:
        return _turn(state, state.conflict)
    return _call(state, state.call) if state.call else []


def _invokes(state: ModesState, call: ModesCall) -> list[tuple[str, str, str | None]]:
    """The aspects worth a button, each with its cost and the ally who pays, if the roller cannot."""
    for payer in rolls.payers(state, call):
        if options := aspects.invocable(state, payer, call):
            ally = None if payer == call.actor else payer
            cost = f"1 of {ally}'s fate points" if ally else "1 fate point"
            return [(n, "free" if options[n] else cost, ally) for n in aspects.by_fit(options, call)[:3]]
    return []


def _result(state: ModesState, rolled: Rolled) -> list[Offer]:
    call, margin = rolled.call, rolls.shifts(state, rolled)
    invokes, then = _invokes(state, call), f"It becomes: {rolls.verdict(call, margin + INVOKE).lower()}."
    offers = [
        Offer(f"+{INVOKE}: {name} ({cost})", spending.Invoke(aspect=name, actor=ally), then, "invoke")
        for name, cost, ally in invokes
    ]
    chance = at_least(sum(rolled.dice) - margin + (call.action == "attack"))
    if invokes and margin <= 0 and chance:
        name, cost, ally = invokes[0]
        help = f"Invokes “{name}”, with a {percent(chance)} chance of success."
        offers.append(Offer(f"Reroll ({cost})", spending.Reroll(aspect=name, actor=ally), help, "invoke"))
    if severity := rolls.serious_cost(state, rolled):
        offers.append(Offer(f"Succeed at a cost (a {severity} consequence, and time)", spending.PayCost()))
    hit = call.foe and call.action == "defend"
    return [
        *offers,
        Offer(f"Take the hit ({counted(-margin, 'shift')})" if hit else "Accept", spending.Accept()),
    ]


def _call(state: ModesState, call: ModesCall) -> list[Offer]:
    offers = []
    if stunt := calling.unused_stunt(state, call):
        offers.append(
            Offer(f"{stunt.name} (+2 when {stunt.when})", calling.UseStunt(), "Only if that is so.")
        )
    if team := calling.teamed(state, call):
        chance = at_least(team.target - rolls.modifier(state, team))
        if chance > at_least(call.target - rolls.modifier(state, call)):
            who = f"help from {listed(team.helpers)}" if team.actor == call.actor else f"led by {team.actor}"
            label = f"Teamwork, {who} ({percent(chance)}, once a scene)"
            offers.append(Offer(label, calling.Teamwork(), "Helpers share the harm of a failure."))
    return offers


def _turn(state: ModesState, fight: Conflict) -> list[Offer]:
    name = fight.whose[0]
    sheet, against = state.sheets[name], actions.opposition(fight)
    offers = [
        Offer(
            f"Attack {state.name_of(key)} ({skill.title()} {sheet.rating(skill):+})",
            actions.Attack(foe=key, skill=skill),
            group="attack",
        )
        for key in fight.opposition
        for skill in sorted(actions.attack_skills(sheet), key=sheet.rating, reverse=True)
        if skill == "combat" or sheet.rating(skill)
    ]
    offers += [
        Offer(
            f"Attack {state.name_of(key)} with {stunt.name} (+2 when {stunt.when})",
            actions.Attack(foe=key, skill=stunt.skill, stunt=True),
            group="attack",
        )
        for key in fight.opposition[:1]
        for stunt in sheet.stunts
        if stunt.action == "attack"
    ]
    best = max(("athletics", *_MANEUVERS), key=sheet.rating)
    edge, escape = (at_least(against - sheet.rating(skill)) for skill in (best, "athletics"))
    points = counted(1 + fight.suffered.count(name), "fate point")
    return [
        *offers,
        Offer(
            f"Create an advantage ({best.title()}, {percent(edge)})",
            actions.Maneuver(skill=best),
            asks="aspect",
        ),
        Offer("Full defence (+2)", actions.Guard()),
        Offer(f"Flee ({percent(escape)})", actions.Flee()),
        Offer(f"Concede (+{points})", actions.Concede()),
    ]


def _treatment(state: ModesState, patient: str, severity: Severity) -> Offer:
    """Treatment by whoever here has the best chance."""

    def odds(carer: str) -> float:
        call = spending.treatment(state, carer, patient, severity)
        return at_least(call.target - rolls.modifier(state, call))

    carer = max(state.company(patient), key=odds)
    wound = state.sheets[patient].consequences[severity].name
    command = spending.Treat(
        severity=severity, patient=patient, actor=None if carer == state.story.spotlight else carer
    )
    return Offer(f"{carer}: treat {patient}'s {wound} ({percent(odds(carer))})", command, group="recover")


def offers(state: ModesState, actor: str) -> list[Offer]:
    sheet, who = state.sheets[actor], None if actor == state.story.spotlight else actor
    found = [
        _treatment(state, patient, severity)
        for patient in state.company(actor)
        for severity in spending.treatable(state, patient)
    ]
    if sheet.fate < 2 and not state.story.ending and not compels.spent(state, actor, sheet.trouble):
        found.append(
            Offer(f"Invite trouble: {sheet.trouble} (+1 fate point)", compels.OfferCompel(actor=who))
        )
    for skill in sheet.improvable() if sheet.points() else ():
        level = sheet.level(skill) + 1
        if (price := sheet.price(skill, level)) <= sheet.points():
            label = f"Improve {skill.title()} to {rung(sheet.rating(skill) + 1)} ({counted(price, 'point')})"
            command = spending.Improve(skill=skill, actor=who)
            found.append(Offer(label, command, f"It becomes {LEVELS[level]}.", "improve"))
    return found


def autoplay(state: ModesState, style: Style) -> Command | None:
    if rolled := state.rolled:
        call, margin = rolled.call, rolls.shifts(state, rolled)
        options = aspects.invocable(state, call.actor, call)
        spare = state.sheets[call.actor].fate > (style == "cautious")
        if options and margin >= -INVOKE and (any(options.values()) or (spare and margin != 0)):
            return spending.Invoke(aspect=next(iter(options)))
        return (
            spending.PayCost()
            if style == "reckless" and rolls.serious_cost(state, rolled)
            else spending.Accept()
        )
    if state.hits or state.compel:
        return spending.Accept()
    if fight := state.conflict:
        sheet, key = state.sheets[fight.whose[0]], fight.opposition[0]
        if style == "cautious" and len(sheet.consequences) > 1:
            return actions.Concede()
        block = fight.foes[key].block
        words = sheet.rating("provoke") - block.will > sheet.rating("combat") - block.defend
        return actions.Attack(foe=key, skill="provoke" if words else "combat")
    return None


def intents(state: ModesState, actor: str) -> tuple[str, ...]:
    if state.rolled:
        return ("invoke", "reroll", "accept")
    if state.hits:
        return ("accept",)
    if state.compel:
        return ("accept", "refuse")
    if state.conflict:
        return ("attack", "taunt", "maneuver", "guard", "flee", "concede")
    return ("treat",) if any(spending.treatable(state, name) for name in state.company(actor)) else ()


def interpret(state: ModesState, intent: str, actor: str, text: str, person: str | None) -> Command | None:
    said = text.casefold()
    if intent in ("attack", "taunt"):
        foe = person if state.conflict and person in state.conflict.opposition else None
        return actions.Attack(foe=foe, skill="combat" if intent == "attack" else "provoke")
    if intent == "maneuver":
        named = (skill for skill in SKILLS if skill != "will" and skill in said)
        hinted = (skill for skill, hints in _MANEUVERS.items() if re.search(rf"\b({hints})", said))
        return actions.Maneuver(skill=next(named, None) or next(hinted, "athletics"))
    if intent in ("invoke", "reroll"):
        known = (*state.sheets[actor].own_aspects(), *(a.name for a in aspects.around(state, actor)))
        aspect = next((name for name in known if name.casefold() in said), "")
        return spending.Invoke(aspect=aspect) if intent == "invoke" else spending.Reroll(aspect=aspect)
    if intent == "treat":
        hurt = [name for name in state.company(actor) if spending.treatable(state, name)]
        return spending.Treat(
            patient=max(hurt, key=lambda name: name.casefold() in said, default=None), actor=actor
        )
    plain: dict[str, type[Command]] = {
        command.verb: command
        for command in (spending.Accept, compels.Refuse, actions.Guard, actions.Flee, actions.Concede)
    }
    return plain[intent]() if intent in plain else None
