"""What the player is offered: on an open call, after a failure, in a fight, and when nothing is open."""

from rules import games
from rules.base import percent
from rules.command import Command
from rules.display import Offer
from rules.errors import Refusal
from rules.games.rads import (
    approach,
    calling,
    combat,
    extras,
    field,
    results,
    rounds,
    shortcuts,
    tactics,
    turns,
)
from rules.games.rads.odds import chance, worth
from rules.games.rads.powers import UsePower
from rules.games.rads.resisting import DISMISS_COST, RESIST_COST, Dismiss, Push, Resist
from rules.games.rads.rulings import Accept
from rules.games.rads.state import ApproachTest, Fight, RadsState, Result, T
from rules.games.rads.tables import (
    LEAD_COST,
    MAX_ENERGY,
    MOVES,
    POWERS,
    POWERS_OF,
    REROLL_COST,
    TALENTS,
    TALENTS_OF,
    title,
)
from rules.games.rads.talents import UseTalent
from rules.games.rads.tending import Heal, Revive
from rules.table import Table

_STANCES = (
    ("Attacking", combat.SetStance(best="attack")),
    ("Balanced", combat.SetStance(best="balanced")),
    ("Guarded", combat.SetStance(best="defence")),
    ("All-out attack", combat.SetStance(best="attack", focused=True)),
    ("All-out defence", combat.SetStance(best="defence", focused=True)),
    ("Tactical", combat.SetStance(best="tactics")),
)


def _trial(state: RadsState, name: str) -> T:
    return Table.trial(games.load(state.game), state, name)


def _legal(state: RadsState, name: str, command: Command) -> bool:
    try:
        command.apply(_trial(state, name))
    except Refusal:
        return False
    return True


def _as(state: RadsState, name: str) -> str | None:
    return None if name == state.story.spotlight else name


def _knacks(state: RadsState, name: str, wanted: tuple[str, ...], obstacle: str | None = None) -> list[Offer]:
    """The character's talents and Powers among `wanted` that can be used now."""
    sheet, actor, offers = state.sheets[name], _as(state, name), []
    owner = f"{name}: " if actor else ""
    aim = f": {state.scene_of(name).obstacles[obstacle].action}" if obstacle else ""
    free = not obstacle and not state.call
    for talent in TALENTS_OF[sheet.day_job]:
        use = UseTalent(talent=talent, obstacle=obstacle, actor=actor)
        if free and talent == "no-questions-asked":
            use = use.but(what="bolt cutters")
        if talent in wanted and _legal(state, name, use):
            wanting = f": {use.what}" if use.what else aim
            label = (
                f"{owner}{title(talent)}{wanting} ({'' if free else 'no roll, '}once a {TALENTS[talent].per})"
            )
            offers.append(Offer(label, use, TALENTS[talent].does, "talent", "what" if use.what else ""))
    for power in POWERS_OF[sheet.gift]:
        cast = UsePower(power=power, obstacle=obstacle, actor=actor)
        if power in wanted and _legal(state, name, cast):
            trial = _trial(state, name)
            label = f"{owner}{title(power)}{aim} ({'' if free else 'no roll, '}{cast.quote(trial).price})"
            offers.append(Offer(label, cast, cast.preview(trial), "power", "what" if free else ""))
    return offers


def for_call(state: RadsState, call: ApproachTest) -> list[Offer]:
    def odds(**changes: object) -> str:
        return percent(approach.odds(state, call.but(**changes)))

    offers, sheet = [], state.sheets[call.actor]
    company = state.company(call.actor)
    allies = [name for name in company if name != call.actor]
    if call.cover:
        offers.append(
            Offer(
                f"Drop your cover ({odds(cover=False)})", calling.Cover(), "Failure will raise no suspicion."
            )
        )
    elif call.may_cover and _legal(state, call.actor, calling.Cover()):
        offers.append(
            Offer(
                f"Use your cover ({odds(cover=True)})", calling.Cover(), "+2, but failure raises suspicion."
            )
        )
    if call.helper or call.lead:
        label = "Go it alone" if call.helper else "Do not lead"
        offers.append(Offer(f"{label} ({odds(helper=None, lead=False)})", calling.Alone()))
    elif call.group and allies and sheet.energy >= LEAD_COST:
        offers.append(Offer(f"Lead the cell ({LEAD_COST} Energy, {odds(lead=True)})", calling.Lead()))
    elif allies and not call.group and not call.forced:
        helper = max(allies, key=lambda name: approach.odds(state, call.but(helper=name)))
        why = "The target is 2 lower, but both must succeed."
        offers.append(
            Offer(f"Work with {helper} ({odds(helper=helper)})", calling.Together(helper=helper), why)
        )
        best = max(allies, key=lambda name: approach.odds(state, call.but(actor=name)))
        if approach.odds(state, call.but(actor=best)) > approach.odds(state, call):
            offers.append(Offer(f"Let {best} do it ({odds(actor=best)})", calling.Hand(to=best)))
    if wanted := (*call.talents, *call.powers):
        offers += [offer for name in company for offer in _knacks(state, name, wanted)]
    if sheet.gift == "divination" and not call.forced and not any(e.source == "predict" for e in sheet.edges):
        foresee = UsePower(power="predict", what=call.goal, actor=_as(state, call.actor))
        if _legal(state, call.actor, foresee):
            offers.append(Offer("Predict (1d8 Energy, +4)", foresee, POWERS["predict"].does, "power"))
    return offers


def for_result(state: RadsState, result: Result) -> list[Offer]:
    offers, call, first = [], result.call, results.deciding(state, result)
    for attempt in result.tries:
        name = attempt.name
        actor, owner = (None if name == first else name), (f"{name}: " if len(result.tries) > 1 else "")
        if approach.may_claim(state, call, attempt):
            offers.append(Offer(f"{owner}Claim experience (+1, free)", results.Experience(actor=actor)))
        elif approach.may_reroll(state, attempt):
            odds = approach.odds_of(state, attempt)
            why = f"{percent(odds)} to succeed." + (
                " Missing by 3 or more makes it worse." if call.goal else ""
            )
            offers.append(
                Offer(f"{owner}Reroll ({REROLL_COST} Energy)", results.Reroll(actor=actor), why, asks="how")
            )
            for ally in (
                state.company(name) if call.goal and len(result.tries) == 1 and not call.group else ()
            ):
                joint = results.Reroll(helper=ally)
                if ally != name and (better := joint.odds(_trial(state, name))) > odds:
                    offers.append(
                        Offer(
                            f"Reroll with {ally} ({REROLL_COST} Energy, {percent(better)})", joint, asks="how"
                        )
                    )
    if approach.may_save_cover(state, result):
        save = UseTalent(talent="no-autographs", actor=call.actor)
        offers.append(Offer("Fail, but keep your cover (No autographs)", save))
    return [*offers, Offer("Accept the failure", Accept())]


def for_resistance(state: RadsState) -> list[Offer]:
    first = state.resisting[0]
    able = state.sheets[state.effects[first.effect].owner].energy >= first.price
    return [
        *[Offer(f"Break their resistance ({first.price} Energy)", Push())] * able,
        Offer("Let it go", Accept()),
    ]


def _attacks(state: RadsState, fight: Fight, name: str) -> list[Offer]:
    offers, left, first = [], field.spaces_left(state, name), turns.mark_for(state, name)
    count, sides, added = field.dice_for(state, name, "attack")
    for key in sorted(field.foes_in(state), key=first.__ne__):
        foe, weapon = fight.foes[key], field.best_weapon(state, name, key, left)
        odds = percent(chance(sides, field.score(state, key, "defence") - worth(added), count))
        near = field.gap(state, name, key) - left <= field.RANGE[weapon]
        arm = field.called(state.sheets[name], weapon)
        label = f"Attack {foe.name} ({arm}, {odds})" if near else f"Close on {foe.name}"
        offers.append(Offer(label, combat.Attack(foe=foe.name if key != first else None), group="attack"))
        if (
            key == first
            and weapon != "gun"
            and "gun" in field.weapons(state.sheets[name])
            and foe.block.stock != "demon"
        ):
            offers.append(
                Offer(f"Shoot {foe.name} (loud, {odds})", combat.Attack(weapon="gun"), group="attack")
            )
    return offers


def for_fight(state: RadsState, fight: Fight) -> list[Offer]:
    name = rounds.chooser(state)
    sheet, others = state.sheets[name], [n for n in field.rads_in(state) if n != state.story.spotlight]
    if fight.round and fight.beats[0].kind != "turn":
        moves = tactics.open_moves(state, fight.beats[0])
        offers = [Offer(f"{title(m)} (1 Energy)", combat.Tactic(move=m), MOVES[m], "tactic") for m in moves]
        stop = Offer(
            "Stop asking: let the rules choose",
            combat.AskTactics(how="auto"),
            "/tactics ask undoes this.",
            "more",
        )
        return [*offers, Offer("Pass", Accept()), stop]
    stances = [
        Offer(f"{label} stance", command, field.describe(command.stance), "stance")
        for label, command in _STANCES
        if not fight.round or command.stance != sheet.stance
    ]
    offers = (
        [*_attacks(state, fight, name), *_turn_moves(state, name), *stances[:3]] if fight.round else stances
    )
    if fight.round and not fight.rads[name].tactic_used:
        why = "An approach test that throws a foe off balance; you defend with 1d6 this round."
        offers.append(Offer("Try something else", combat.Improvise(using=sheet.best), why, "more", "goal"))
    if any(not state.sheets[other].auto for other in others):
        offers.append(
            Offer("Let the rules run your companions", combat.Auto(), "/auto off takes them back.", "more")
        )
    offers.append(Offer("Flee", combat.Flee(), group="more"))
    if all(fight.foes[key].block.stock != "demon" for key in field.foes_in(state)):
        offers.append(Offer("Surrender", combat.Surrender(), group="more"))
    return offers


def _turn_moves(state: RadsState, name: str) -> list[Offer]:
    if not tactics.able(state, name):
        return []
    short = field.gap(state, name, turns.nearest(state, name)) > field.spaces_left(state, name) + 1
    leaving = field.fight_of(state).rads[name].running or state.sheets[name].energy <= MAX_ENERGY // 3
    useful = {"sabotage": True, "aid": len(field.rads_in(state)) > 1, "quicken": short or leaving}
    own = [move for move in state.sheets[name].moves if useful.get(move)]
    return [
        Offer(f"{title(move)} (1 Energy)", combat.Tactic(move=move), MOVES[move], "tactic") for move in own
    ]


def revival(state: RadsState, name: str) -> Revive | None:
    """The best attempt that can be made on anyone here who is below 0."""
    company = [state.sheets[other] for other in state.company(name)]
    for patient in company:
        if patient.energy < 0 and "revive" not in patient.barred and len(company) > 1:
            carer = max(
                (s for s in company if s is not patient),
                key=lambda s: (s.penalty, s.day_job == "medic", s.energy),
            )
            return Revive(
                patient=patient.name, experience=carer.day_job == "medic", actor=_as(state, carer.name)
            )
    return None


def when_free(state: RadsState, name: str) -> list[Offer]:
    sheet, actor, offers = state.sheets[name], _as(state, name), []
    if sheet.dead or state.story.ending:
        return []
    if revive := revival(state, name):
        carer = revive.actor or state.story.spotlight
        offers.append(
            Offer(f"{carer}: revive {revive.patient}", revive, revive.preview(_trial(state, carer)), "care")
        )
    for person in state.present(name):
        if (
            person not in state.healed
            and extras.energy_of(state, person) < extras.block(state, person).energy
        ):
            heal = Heal(patient=person, experience=sheet.day_job == "medic", actor=actor)
            offers.append(
                Offer(f"Treat {state.name_of(person)}", heal, heal.preview(_trial(state, name)), "care")
            )
    if sheet.gripped and _legal(state, name, Resist()):
        offers.append(
            Offer(f"Resist {title(sheet.gripped)} ({RESIST_COST} Energy)", Resist(actor=actor), group="care")
        )
    obstacles, fitted = state.scene_of(name).obstacles, []
    for knack, key in shortcuts.listing(state, name):
        if knack == "predict":
            continue
        fitted.append(knack)
        if obstacles[key].suggest and not obstacles[key].sudden:
            offers += [offer for ally in state.company(name) for offer in _knacks(state, ally, (knack,), key)]
    own = (*TALENTS_OF[sheet.day_job], *POWERS_OF[sheet.gift])
    offers += _knacks(state, name, tuple(knack for knack in own if knack not in fitted))
    for power in dict.fromkeys(
        e.power for e in state.effects.values() if e.owner == name and sheet.energy > 0
    ):
        offers.append(
            Offer(
                f"End {title(power)} ({DISMISS_COST} Energy)",
                Dismiss(power=power, actor=actor),
                group="power",
            )
        )
    return offers
