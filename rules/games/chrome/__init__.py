"""CHROME, the cyberpunk horror game by Elle Dwight and Steven Medeiros."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.base import Risk
from rules.command import Command
from rules.dice import Dice
from rules.display import Answer, Card, Offer, Panel, Step
from rules.errors import Refusal
from rules.game import Game, Style
from rules.games.chrome import (
    actions,
    arithmetic,
    calls,
    creation,
    damage,
    enemies,
    fight,
    moves,
    panic,
    recovery,
)
from rules.games.chrome.sheet import ChromeCall, ChromeState, ChromeTable, Operator, expire
from rules.state import Call


class Chrome(Game[ChromeState]):
    id = "chrome"
    title = "CHROME"
    blurb = "Cyberpunk horror in New Los Angeles. Roll a d100 under your score, and hold on to your nerve."
    rank = 1
    runner = "Control"
    hero = "Operator"
    party = "squad"
    death_rule = "chrome.dying"
    faces = range(100)
    dice_help = "enter one number from 0 to 99 for each d100, and 1 to 20 for a Panic Check."
    methods = creation.USES
    stock = enemies.STOCK
    targets = range(1, 100)
    state_type = ChromeState
    call_command = calls.CallRoll
    commands = (*calls.COMMANDS, *actions.COMMANDS, *recovery.COMMANDS)

    def make_sheet(self, data: Mapping[str, Any], dice: Dice) -> Operator:
        return creation.make_sheet(data, dice)

    def steps(self, answers: Mapping[str, Answer]) -> list[Step]:
        return creation.steps(answers)

    def character_file(self, answers: Mapping[str, Answer]) -> dict[str, Any]:
        return creation.character_file(answers)

    def summary(self, sheet: Operator, state: ChromeState | None = None) -> dict[str, Any]:
        return creation.summary(sheet)

    def panel(self, sheet: Operator, state: ChromeState | None = None) -> Panel:
        return creation.panel(sheet)

    def reserve(self, sheet: Operator) -> tuple[str, int, int]:
        return "Conviction", sheet.conviction, sheet.max_conviction

    def make_call(self, t: ChromeTable, request: calls.CallRoll, base: Call) -> ChromeCall:
        return calls.make(t.state, request, base)

    def card(self, state: ChromeState) -> Card:
        return calls.card(state)

    def roll(self, t: ChromeTable, call: ChromeCall) -> None:
        calls.roll(t, call)

    def overrule(self, t: ChromeTable, call: ChromeCall, using: str | None, target: int | None) -> ChromeCall:
        return calls.overrule(t.state, call, using, target)

    def busy(self, state: ChromeState) -> Refusal | None:
        if state.fight is None:
            return None
        return Refusal(actions.RULE, f"A fight is on, and it is {fight.whose_turn(state)}'s turn.")

    def choices(self, state: ChromeState) -> list[Offer]:
        name = fight.whose_turn(state)
        return moves.in_a_fight(state, name) if name else calls.changes(state)

    def prompt(self, state: ChromeState) -> str:
        if state.fight is None:
            return ""
        left = f"{state.fight.actions} action{'s' * (state.fight.actions > 1)}"
        return f"Round {state.fight.round}: {fight.whose_turn(state)} has {left}."

    def offers(self, state: ChromeState, actor: str) -> list[Offer]:
        return moves.between_fights(state, actor)

    def acting(self, state: ChromeState) -> str | None:
        return fight.whose_turn(state)

    def autoplay(self, state: ChromeState, style: Style) -> Command | None:
        return moves.autoplay(state, style)

    def harm(self, t: ChromeTable, name: str, risk: Risk) -> None:
        if risk != "none":
            panic.check(t, damage.hurt(t, name, damage.BY_RISK[risk]))

    def start_fight(self, t: ChromeTable, foes: Sequence[str], obstacle: str | None) -> None:
        fight.start(t, foes, obstacle)

    def fighting(self, state: ChromeState) -> bool:
        return state.fight is not None

    def stat_block(self, stats: Mapping[str, Any], name: str = "") -> Panel:
        return enemies.panel(enemies.block(stats), name)

    def board(self, state: ChromeState) -> list[Panel]:
        return fight.board(state)

    def on_scene(self, t: ChromeTable) -> None:
        expire(t, "scene")
        t.set(critical=None)

    def on_move(self, t: ChromeTable, names: Sequence[str]) -> None:
        panic.on_move(t)

    def on_mission(self, t: ChromeTable) -> None:
        recovery.downtime(t)

    def intents(self, state: ChromeState, actor: str) -> Sequence[str]:
        return moves.intents(state, actor)

    def interpret(
        self, state: ChromeState, intent: str, *, actor: str, text: str, person: str | None
    ) -> Command | None:
        return moves.interpret(state, intent, actor, text, person)

    def calculate(self, question: str) -> tuple[str, str] | None:
        return arithmetic.calculate(question)


GAME = Chrome()
