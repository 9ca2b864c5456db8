"""Action, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.base import Risk
from rules.command import Command
from rules.dice import Dice
from rules.display import Answer, Card, Offer, Panel, Step
from rules.errors import Refusal
from rules.game import Game, Style
from rules.games.action import (
    calling,
    checks,
    combat,
    commands,
    creation,
    fight,
    foes,
    harm,
    offers,
    panels,
    recon,
    searching,
    stealth,
    turns,
    words,
)
from rules.games.action.state import ActionState, Check, Hero, Play
from rules.state import Call


class Action(Game[ActionState]):
    id = "action"
    title = "Action"
    blurb = "Heroic Action Role-Play: cinematic stunts, stealth and fast fights on two exploding dice."
    rank = 2
    runner = "GM"
    hero = "hero"
    party = "team"
    death_rule = "action.out"
    faces = range(1, 7)
    dice_help = "enter the positive die, the negative die, then any explosions, each from 1 to 6."
    methods: ClassVar[Mapping[str, str]] = creation.METHODS
    stock: ClassVar[Mapping[str, str]] = foes.STOCK
    targets = turns.TARGETS
    state_type = ActionState
    call_command = calling.CallCheck
    commands = (*recon.COMMANDS, *commands.COMMANDS, *combat.COMMANDS)

    def make_sheet(self, data: Mapping[str, Any], dice: Dice) -> Hero:
        return creation.make_hero(data, dice)

    def steps(self, answers: Mapping[str, Answer]) -> list[Step]:
        return creation.steps(answers)

    def character_file(self, answers: Mapping[str, Answer]) -> dict[str, Any]:
        return creation.character_file(answers)

    def summary(self, sheet: Hero, state: ActionState | None = None) -> dict[str, Any]:
        return panels.summary(sheet)

    def panel(self, sheet: Hero, state: ActionState | None = None) -> Panel:
        return panels.panel(sheet, state)

    def reserve(self, sheet: Hero) -> tuple[str, int, int]:
        return "Fortune", sheet.fortune, sheet.max_fortune

    def make_call(self, t: Play, request: calling.CallCheck, base: Call) -> Check:
        return calling.make(t.state, request, base)

    def card(self, state: ActionState) -> Card:
        assert state.call
        return calling.card(state, state.call)

    def roll(self, t: Play, call: Check) -> None:
        checks.roll(t, call)

    def overrule(self, t: Play, call: Check, using: str | None, target: int | None) -> Call:
        if using and using != call.using:
            # A stunt belongs to its skill, so another skill makes it a plain check.
            call = Check(**{name: getattr(call, name) for name in Call.model_fields})
        return super().overrule(t, call if target is None else call.but(basis=""), using, target)

    def busy(self, state: ActionState) -> Refusal | None:
        if (refusal := turns.unsettled(state)) or state.fight is None:
            return refusal
        return Refusal("action.shots", f"A fight is on, and it is {state.fight.turn}'s shot.")

    def choices(self, state: ActionState) -> list[Offer]:
        return offers.choices(state)

    def prompt(self, state: ActionState) -> str:
        return offers.prompt(state)

    def offers(self, state: ActionState, actor: str) -> list[Offer]:
        return offers.free_moves(state, actor)

    def acting(self, state: ActionState) -> str | None:
        return turns.acting(state)

    def autoplay(self, state: ActionState, style: Style) -> Command | None:
        return offers.autoplay(state, style)

    def harm(self, t: Play, name: str, risk: Risk) -> None:
        harm.hurt(t, name, risk)

    def start_fight(self, t: Play, foes: Sequence[str], obstacle: str | None) -> None:
        fight.start(t, foes, obstacle)

    def fighting(self, state: ActionState) -> bool:
        return state.fight is not None

    def stat_block(self, stats: Mapping[str, Any], name: str = "") -> Panel:
        return panels.stat_block(foes.read(stats), name)

    def board(self, state: ActionState) -> list[Panel]:
        return panels.board(state)

    def on_scene(self, t: Play) -> None:
        t.set(foes={})
        for name in t.state.sheets:
            harm.clear_hits(t, name)

    def on_move(self, t: Play, names: Sequence[str]) -> None:
        for name in names:
            cover = t.state.sheets[name].cover
            if cover and not (cover.mode == "shadowing" and cover.quarry in t.state.present(name)):
                stealth.expose(t, name, "moves on", quietly=True)
            t.set_sheet(name, at=0, defending=False, advantage=())
        # Leaving a place means crossing it, so the last to go set off what they did not find.
        for trap in t.state.traps:
            if trap.place not in t.state.story.where.values():
                searching.spring(t, names[0], trap)

    def on_talk(self, t: Play, person: str) -> None:
        if t.state.attitude(person) not in ("friendly", "loyal"):
            stealth.expose(t, t.actor, "speaks up", quietly=True)

    def on_mission(self, t: Play) -> None:
        t.set(foes={}, traps=())
        for name, hero in t.state.sheets.items():
            t.set_sheet(
                name, hits=hero.max_hits, fortune=hero.max_fortune, cover=None, known_to=(), advantage=()
            )

    def intents(self, state: ActionState, actor: str) -> Sequence[str]:
        return words.intents(state, actor)

    def interpret(
        self, state: ActionState, intent: str, *, actor: str, text: str, person: str | None
    ) -> Command | None:
        return words.interpret(intent, turns.acting(state) or actor, person)

    def calculate(self, question: str) -> tuple[str, str] | None:
        return words.calculate(question)
