"""RADS, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.base import Risk
from rules.command import Command
from rules.dice import Dice
from rules.display import Answer, Card, Offer, Panel, Step
from rules.errors import Refusal
from rules.game import Game, Style
from rules.games.rads import (
    approach,
    buttons,
    calling,
    combat,
    cover,
    creation,
    effects,
    energy,
    extras,
    field,
    intents,
    panels,
    powers,
    questions,
    resisting,
    results,
    rounds,
    rulings,
    tactics,
    talents,
    tending,
)
from rules.games.rads.state import ApproachTest, FreeRad, RadsState, T
from rules.games.rads.tables import APPROACHES, LOSSES, MAX_ENERGY, TALENTS, title
from rules.state import Call

# The Energy that each style of play keeps in hand rather than reroll, and at which it runs from a fight.
_RESERVE = {"cautious": 9, "reckless": 3}
_BREAKING = {"cautious": 5, "reckless": -9}


class Rads(Game[RadsState]):
    id = "rads"
    title = "RADS"
    blurb = "1979. Radiation makes monsters, and gave you Powers. Your secret cell stands between them and the town."
    rank = 0
    runner = "GR"
    hero = "Free Rad"
    party = "cell"
    death_rule = "rads.death"
    faces = range(1, 11)
    dice_help = "enter each die's face, from 1 to 10."
    methods = {str(name): use for name, use in APPROACHES.items()}  # noqa: RUF012
    stock = extras.STOCK
    targets = range(1, 31)
    marks = ("suspicious", "healed", "stable", "exposed")
    state_type = RadsState
    call_command = calling.CallForTest
    commands = (
        *(calling.RollTest, results.Reroll, rulings.Accept, results.Experience),
        *(calling.Cover, calling.Together, calling.Lead, calling.Alone, calling.Hand),
        *(talents.UseTalent, tending.Revive, tending.Heal, tending.Rewind, cover.Suspect, cover.Unsuspect),
        *(rulings.Lose, rulings.SetEnergy),
        *(powers.UsePower, resisting.Push, resisting.Dismiss, resisting.Resist),
        *(resisting.Challenge, resisting.Grip, resisting.Interrupt),
        *(combat.Attack, combat.Step, combat.Improvise, combat.Hold, combat.Flee, combat.Surrender),
        *(combat.SetStance, combat.Tactic, combat.AskTactics, combat.Auto),
    )

    def make_sheet(self, data: Mapping[str, Any], dice: Dice) -> FreeRad:
        return creation.make_sheet(data, dice)

    def steps(self, answers: Mapping[str, Answer]) -> list[Step]:
        return creation.steps(answers)

    def character_file(self, answers: Mapping[str, Answer]) -> dict[str, Any]:
        return creation.character_file(answers)

    def summary(self, sheet: FreeRad, state: RadsState | None = None) -> dict[str, Any]:
        return panels.summary(sheet, state)

    def panel(self, sheet: FreeRad, state: RadsState | None = None) -> Panel:
        return panels.panel(sheet, state)

    def reserve(self, sheet: FreeRad) -> tuple[str, int, int]:
        return "Energy", sheet.energy, MAX_ENERGY

    def make_call(self, t: T, request: calling.CallForTest, base: Call) -> Call:
        return calling.make_call(t, request, base)

    def card(self, state: RadsState) -> Card:
        assert state.call is not None
        return panels.card(state, state.call)

    def roll(self, t: T, call: ApproachTest) -> None:
        approach.begin(t, call)

    def busy(self, state: RadsState) -> Refusal | None:
        if state.result:
            return Refusal("rads.failure", "A failed test is still open; /reroll it or /accept it first.")
        if state.resisting:
            return Refusal("rads.extra-resists", "Someone is resisting your Power; /push or /accept first.")
        if state.fight:
            return Refusal("rads.combat-time", "You are in a fight; /attack, /act, /flee or /surrender.")
        return None

    def choices(self, state: RadsState) -> list[Offer]:
        if state.result:
            return buttons.for_result(state, state.result)
        if state.resisting:
            return buttons.for_resistance(state)
        if state.fight:
            return buttons.for_fight(state, state.fight)
        return buttons.for_call(state, state.call) if state.call else []

    def prompt(self, state: RadsState) -> str:
        name, fight = self.acting(state), state.fight
        if state.result:
            return f"It is going wrong for {name}. How do you try to save it, or do you let it stand?"
        if state.resisting:
            first = state.resisting[0]
            return f"{state.name_of(first.person)} is breaking free. Spend {first.price} Energy to hold them?"
        if fight is None:
            return ""
        if not fight.round:
            return f"Choose {name}'s stance; it holds until you change it."
        beat = fight.beats[0]
        foe = fight.foes[beat.foe].name if beat.foe else ""
        moments = {
            "ordered": f"A foe is set to act before {name}.",
            "charged": f"{foe} is about to close in.",
            "hit": f"{name} has hit {foe}.",
            "defended": f"{foe} has left {name} an opening.",
            "breached": f"{foe} is about to hit {beat.ally}.",
        }
        if beat.kind == "turn":
            return f"Round {fight.round}: what does {name} do?"
        return f"{moments[beat.kind]} Does {name} use {' or '.join(map(title, tactics.open_moves(state, beat)))}?"

    def offers(self, state: RadsState, actor: str) -> list[Offer]:
        return [] if self.busy(state) or state.call else buttons.when_free(state, actor)

    def acting(self, state: RadsState) -> str | None:
        if state.result:
            return results.deciding(state, state.result)
        if state.resisting:
            return state.effects[state.resisting[0].effect].owner
        return rounds.chooser(state) if state.fight else None

    def autoplay(self, state: RadsState, style: Style) -> Command | None:
        name = self.acting(state)
        if name is None:
            down = any(sheet.energy < 0 for sheet in state.sheets.values()) and not state.call
            return buttons.revival(state, state.story.spotlight) if down and not state.story.ending else None
        left = state.sheets[name].energy
        if result := state.result:
            attempt = next(a for a in result.tries if a.name == name)
            if approach.may_claim(state, result.call, attempt):
                return results.Experience()
            worth_it = left >= _RESERVE[style] and approach.may_reroll(state, attempt)
            return results.Reroll() if worth_it else rulings.Accept()
        if state.resisting:
            return resisting.Push() if left >= state.resisting[0].price else rulings.Accept()
        fight = field.fight_of(state)
        if not fight.round:
            return combat.SetStance(best="attack")
        if fight.beats[0].kind == "turn":
            return combat.Flee() if left <= _BREAKING[style] else combat.Attack()
        move = tactics.sensible(state, fight.beats[0])
        return combat.Tactic(move=move) if move else rulings.Accept()

    def harm(self, t: T, name: str, risk: Risk) -> None:
        energy.lose(t, name, LOSSES[risk])

    def start_fight(self, t: T, foes: Sequence[str], obstacle: str | None) -> None:
        rounds.start(t, foes, obstacle)

    def fighting(self, state: RadsState) -> bool:
        return state.fight is not None

    def stat_block(self, stats: Mapping[str, Any], name: str = "") -> Panel:
        return panels.stat_block(extras.block_from(stats, name), name)

    def board(self, state: RadsState) -> list[Panel]:
        return panels.board(state)

    def on_scene(self, t: T) -> None:
        for name in t.state.living():
            if t.state.sheets[name].gripped:
                resisting.resist_for_free(t, name)
            sheet = t.state.sheets[name]
            if sheet.used or sheet.barred or sheet.edges:
                used = tuple(talent for talent in sheet.used if TALENTS[talent].per == "mission")
                t.set_sheet(name, used=used, barred=(), edges=())
            energy.recover(t, name, "rads.recovery")
        t.set(healed=())
        effects.pass_time(t, effects.SCENE_MINUTES)

    def on_move(self, t: T, names: Sequence[str]) -> None:
        extras.move_on(t)

    def on_mission(self, t: T) -> None:
        for name in t.state.living():
            t.set_sheet(name, energy=MAX_ENERGY, used=(), barred=(), edges=(), gripped=None)
        t.set(suspicion={}, wounds={}, healed=(), away=(), dying=(), effects={}, minutes=0)
        t.emit(
            "rads.energy",
            f"A new mission: everyone starts with {MAX_ENERGY} Energy and both talents.",
            "sheet",
        )

    def intents(self, state: RadsState, actor: str) -> Sequence[str]:
        return intents.labels(state, actor)

    def interpret(
        self, state: RadsState, intent: str, *, actor: str, text: str, person: str | None
    ) -> Command | None:
        return intents.command(state, intent, actor, text, person)

    def calculate(self, question: str) -> tuple[str, str] | None:
        return questions.calculate(question)
