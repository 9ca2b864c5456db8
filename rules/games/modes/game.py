"""Modes, as the engine sees it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from rules.base import Risk
from rules.command import Command
from rules.dice import Dice
from rules.display import Answer, Card, Offer, Panel, Step
from rules.errors import Refusal
from rules.game import Game, Style
from rules.games.modes import (
    actions,
    calling,
    choices,
    compels,
    conflict,
    creation,
    harm,
    panels,
    rolls,
    spending,
)
from rules.games.modes.builder import Builder
from rules.games.modes.foes import STOCK, foe_from
from rules.games.modes.questions import calculate
from rules.games.modes.sheet import REFRESH, Character
from rules.games.modes.skills import SKILLS
from rules.games.modes.state import ModesCall, ModesState, ModesTable
from rules.state import Call


class Modes(Game[ModesState]):
    id = "modes"
    title = "Modes"
    blurb = (
        "Two-fisted action science on Fate dice: pick three modes, lean on your aspects, and court trouble."
    )
    rank = 3
    runner = "GM"
    hero = "character"
    party = "team"
    death_rule = "modes.taken-out"
    faces = range(-1, 2)
    dice_help = "enter -1, 0 or 1 for each Fate die, four to a roll, the attacker's first."
    methods: ClassVar[Mapping[str, str]] = {name: skill.use for name, skill in SKILLS.items()}
    stock: ClassVar[Mapping[str, str]] = {name: words for name, (words, _) in STOCK.items()}
    targets = actions.TARGETS
    state_type = ModesState
    call_command = calling.CallSkill
    commands = (
        *(actions.Overcome, actions.Advantage, actions.Attack, actions.Defend),
        *(actions.Maneuver, actions.Guard, actions.Flee, actions.Concede),
        *(calling.UseStunt, calling.Teamwork, compels.OfferCompel, compels.Refuse),
        *(spending.Invoke, spending.Reroll, spending.Accept, spending.PayCost, spending.Absorb),
        *(spending.Treat, spending.Declare, spending.Improve, spending.SetScene, spending.Adjust),
    )

    def make_sheet(self, data: Mapping[str, Any], dice: Dice) -> Character:
        return creation.make_sheet(data, dice)

    def steps(self, answers: Mapping[str, Answer]) -> list[Step]:
        return Builder(answers).steps

    def character_file(self, answers: Mapping[str, Answer]) -> dict[str, Any]:
        return {key: value for key, value in Builder(answers).file.items() if value}

    def summary(self, sheet: Character, state: ModesState | None = None) -> dict[str, Any]:
        return panels.summary(sheet)

    def panel(self, sheet: Character, state: ModesState | None = None) -> Panel:
        return panels.panel(sheet)

    def reserve(self, sheet: Character) -> tuple[str, int, int]:
        return "Fate points", sheet.fate, max(REFRESH, sheet.fate)

    def make_call(self, t: ModesTable, request: calling.CallSkill, base: Call) -> ModesCall:
        target = calling.DIFFICULTIES[base.difficulty]
        return calling.make_call(
            t.state, base, target=target, aspect=request.aspect or "", field=request.field or ""
        )

    def card(self, state: ModesState) -> Card:
        assert state.call
        return panels.card(state, state.call)

    def roll(self, t: ModesTable, call: ModesCall) -> None:
        rolls.begin(t, call)

    def overrule(self, t: ModesTable, call: ModesCall, using: str | None, target: int | None) -> ModesCall:
        if using and using != call.using:
            call = calling.with_method(t.state, call, using)
        return call if target is None else call.but(target=target)

    def busy(self, state: ModesState) -> Refusal | None:
        return choices.busy(state)

    def choices(self, state: ModesState) -> list[Offer]:
        return choices.choices(state)

    def prompt(self, state: ModesState) -> str:
        return choices.prompt(state)

    def offers(self, state: ModesState, actor: str) -> list[Offer]:
        return choices.offers(state, actor)

    def acting(self, state: ModesState) -> str | None:
        if state.rolled:
            return state.rolled.call.actor
        if waiting := state.hits[0] if state.hits else state.compel:
            return waiting.name
        return state.conflict.whose[0] if state.conflict else None

    def autoplay(self, state: ModesState, style: Style) -> Command | None:
        return choices.autoplay(state, style)

    def harm(self, t: ModesTable, name: str, risk: Risk) -> None:
        harm.strike(t, name, harm.SHIFTS[risk], "physical")

    def start_fight(self, t: ModesTable, foes: Sequence[str], obstacle: str | None) -> None:
        conflict.start(t, foes, obstacle)

    def fighting(self, state: ModesState) -> bool:
        return state.conflict is not None

    def stat_block(self, stats: Mapping[str, Any], name: str = "") -> Panel:
        return panels.stat_block(foe_from(stats), name)

    def board(self, state: ModesState) -> list[Panel]:
        return panels.board(state)

    def on_scene(self, t: ModesTable) -> None:
        t.set(aspects=tuple(a for a in t.state.aspects if a.place is None), used=frozenset(), gm_spent=0)
        harm.clear_stress(t, list(t.state.sheets))
        for name, sheet in t.state.sheets.items():
            mild = sheet.consequences.get("mild")
            if mild and mild.treated is not None and t.state.story.scene_number > mild.treated + 1:
                harm.heal(t, name, ["mild"])

    def on_mission(self, t: ModesTable) -> None:
        t.set(aspects=(), used=frozenset(), gm_spent=0, calm_rolls=0)
        for name, sheet in t.state.sheets.items():
            severe = sheet.consequences.get("severe")
            lingering = {"severe": severe.but(treated=0)} if severe and severe.treated is None else {}
            fate = max(REFRESH, sheet.fate)
            t.set_sheet(name, fate=fate, marked=(), consequences=lingering, earned=sheet.earned + 1)
            t.emit(
                "modes.milestone", f"{name} gains a skill point, and starts with {fate} fate points.", "sheet"
            )

    def intents(self, state: ModesState, actor: str) -> Sequence[str]:
        return choices.intents(state, actor)

    def interpret(
        self, state: ModesState, intent: str, *, actor: str, text: str, person: str | None
    ) -> Command | None:
        return choices.interpret(state, intent, actor, text, person)

    def calculate(self, question: str) -> tuple[str, str] | None:
        return calculate(question)
