"""The buttons that the player is offered, and what a sensible player would press."""

from rules.base import percent
from rules.command import Command
from rules.display import Offer
from rules.game import Style
from rules.games.action import checks, combat, commands, foes, gear, recon, results, stealth, turns
from rules.games.action.state import ActionState, Check, Result, Trigger

_STUNTS = {"impress": "Taunt", "charm": "Trick", "maneuver": "Outmanoeuvre"}


def _odds(state: ActionState, check: Check) -> str:
    return "" if checks.secret(state, check) else f", {percent(checks.odds(state, check))}"


def choices(state: ActionState) -> list[Offer]:
    if state.result:
        return _fortune(state, state.result)
    if state.triggers:
        return _trigger(state, state.triggers[0])
    if state.fight and state.fight.turn:
        return _turn(state, state.fight.turn)
    return _changes(state, state.call) if state.call else []


def _fortune(state: ActionState, result: Result) -> list[Offer]:
    first, note = turns.acting(state), "A Fortune reroll is Confident, and the last roll stands."
    offers = [
        Offer(
            f"Reroll{f' for {name}' * bool(result.check.team)} (1 of {state.sheets[name].fortune} Fortune)",
            commands.Reroll(actor=None if name == first else name),
            note,
        )
        for name in checks.lucky(state, result)
    ]
    return [*offers, Offer("Let it stand", commands.Accept())]


def _trigger(state: ActionState, due: Trigger) -> list[Offer]:
    cost = "1 shot" if state.fight else "free"
    if due.kind == "suppress":
        check = Check(actor=due.hero, using="recon", target=due.difficulty, stunt="suppress")
        offer = Offer(f"Suppress your reaction ({cost}{_odds(state, check)})", recon.Suppress())
        return [offer, Offer("Be spotted", commands.Accept())]
    if due.kind == "waylay":
        offer = Offer(f"Waylay {state.name_of(due.foe)} (1 shot, breaks cover)", recon.Waylay())
        return [offer, Offer("Let them pass", commands.Accept())]
    offer = Offer(f"Recon Defense (+3, {'1 shot' if state.fight else 'you start nothing'})", recon.Defend())
    return [offer, Offer("Take your chances", commands.Accept())]


def _turn(state: ActionState, name: str) -> list[Offer]:
    hero, visible, offers = state.sheets[name], turns.in_sight(state), []
    ways: tuple[combat.Weapon, ...] = ("shoot", "melee") if gear.damage(hero, "shoot") else ("melee",)
    for person in visible:
        whom = state.name_of(person)
        for using in sorted(ways, key=lambda way: way != combat.weapon_for(state, name, person)):
            odds = _odds(state, combat.attack_check(state, name, person, using))
            label = f"{'Shoot' if using == 'shoot' else 'Strike'} {whom} (3 shots{odds})"
            if using == "melee" and not combat.in_reach(state, name, person):
                label = f"Run at {whom} (3 shots)"
            offers.append(Offer(label, combat.Attack(using=using, foe=person), group="Attack"))
    if visible:
        person = max(visible, key=lambda p: state.foes[p].hits)
        skill = max(_STUNTS, key=lambda s: hero.skills[s] - foes.block(state, person).rating(s))
        stunt = combat.Interact.model_validate({"using": skill, "foe": person})
        offers.append(
            Offer(f"{_STUNTS[skill]} {state.name_of(person)} (3 shots)", stunt, "Gains Advantage.", "Stunt")
        )
    if len(visible) < len(foes.standing(state)):
        offers.append(Offer("Scan for the hidden foe (3 shots)", recon.Scan(), group="Stunt"))
    if hero.cover:
        offers.append(
            Offer("Wait in hiding (3 shots)", combat.Wait(), "A foe who comes close can be waylaid.", "Stunt")
        )
    else:
        offers.append(
            Offer("Sneak into cover (3 shots)", recon.Sneak(), "Nobody can attack what is hidden.", "Stunt")
        )
    guard = "Stop dodging" if hero.dodging else "Dodge attacks (+3, 1 shot each)"
    flight = combat.flight(state, name)
    return [
        *offers,
        Offer(guard, combat.Dodge(), group="Stunt"),
        Offer(
            f"Get everyone out (3 shots{_odds(state, flight) if flight else ''})",
            combat.Flee(),
            group="Leave",
        ),
        Offer("Surrender", combat.Surrender(), group="Leave"),
    ]


def _changes(state: ActionState, check: Check) -> list[Offer]:
    others, offers = [name for name in state.company(check.actor) if name != check.actor], []
    if check.stunt == "sneak":
        ways: dict[commands.Way, str] = (
            {"sneak": "Sneak for position (Advantage later"}
            if check.hiding
            else {"hide": "Just hide (Routine, −3 later"}
        )
        if others:
            ways |= (
                {"alone": "Go alone (no penalty"}
                if check.team
                else {"together": "Go together (best roll counts"}
            )
        for way, label in ways.items():
            offers.append(
                Offer(
                    f"{label}{_odds(state, commands.adjusted(state, check, way))})", commands.Adjust(way=way)
                )
            )
    for name in () if check.forced or check.team else others:
        changed = commands.handed(state, check, name)
        if changed.relieves or checks.odds(state, changed) > checks.odds(state, check):
            how = (
                "Routine"
                if changed.relieves
                else f"{check.using.title()} {state.sheets[name].skills[check.using]}"
            )
            offers.append(
                Offer(f"Hand over to {name} ({how}{_odds(state, changed)})", commands.HandOver(name=name))
            )
    return offers


def prompt(state: ActionState) -> str:
    if state.result:
        verdict = "could be better" if results.succeeded(state, state.result) else "falls short"
        if state.result.check.blind:
            verdict = "turns up nothing, and there may be nothing to find"
        return f"The roll {verdict}: spend Fortune to roll again, or let it stand?"
    if state.triggers:
        due = state.triggers[0]
        whom = state.name_of(due.foe)
        return {
            "suppress": f"{whom} has got through to {due.hero}: bite it back and stay hidden?",
            "waylay": f"{whom} steps right next to {due.hero}: strike from hiding?",
            "defend": f"{whom} is making a Recon stunt against {due.hero}: defend?",
        }[due.kind]
    return (
        f"Round {state.fight.round}, shot {state.fight.shot}: what does {state.fight.turn} do?"
        if state.fight
        else ""
    )


def free_moves(state: ActionState, name: str) -> list[Offer]:
    hero, offers = state.sheets[name], []
    actor = None if name == state.story.spotlight else name
    if hero.defending:
        return [Offer("Stop playing defensive", recon.Defend(actor=actor))]
    if hero.hits < hero.max_hits:
        offers.append(Offer("Rest five minutes (advances the clock)", commands.Rest(actor=actor)))
    if hero.cover and hero.cover.mode == "shadowing":
        offers.append(Offer("Close in (then act at once)", recon.CloseIn(actor=actor)))
    for person in stealth.opposition(state, name) if hero.sneaking else ():
        if state.attitude(person) == "hostile" and hero.hidden_from(person):
            label = f"Waylay {state.name_of(person)} (starts a fight)"
            offers.append(Offer(label, recon.Waylay(foe=person, actor=actor)))
    if hero.cover:
        offers.append(Offer("Break cover", commands.BreakCover(actor=actor)))
    return offers


def autoplay(state: ActionState, style: Style) -> Command | None:
    name = turns.acting(state)
    if name is None:
        return None
    hero = state.sheets[name]
    if state.result:
        spare = hero.fortune > (2 if style == "cautious" else 0)
        near = state.result.best.base + 2 >= state.result.check.target
        worth = spare and not results.succeeded(state, state.result) and (near or style == "reckless")
        return commands.Reroll() if worth else commands.Accept()
    if state.triggers:
        return _trigger(state, state.triggers[0])[0].command
    if style == "cautious" and hero.hits == 1:
        return combat.Flee()
    if visible := turns.in_sight(state):
        person = min(visible, key=lambda p: state.foes[p].hits)
        return combat.Attack(using=combat.weapon_for(state, name, person), foe=person)
    return recon.Scan()
