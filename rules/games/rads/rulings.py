"""Commands that reach into whatever is open: accepting it, and the human's word on Energy."""

from pydantic import Field

from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.rads import approach, combat, energy, resisting
from rules.games.rads.state import T
from rules.games.rads.tables import DEATH, MAX_ENERGY


class Accept(Command):
    """Accepts a failed test, lets an Extra resist, or passes up a tactical move. It spends nothing."""

    verb = "accept"
    rule = "rads.failure"
    by = "player"
    proposable = True
    calm = False

    def apply(self, t: T) -> None:
        state = t.state
        if state.result:
            t.emit(self.rule, "The failure stands.")
            approach.close(t, state.result)
        elif state.resisting:
            resisting.answer(t, pay=False)
        elif state.fight and not (state.fight.round and state.fight.beats[0].kind == "turn"):
            combat.carry_on(t)
        else:
            raise t.game.busy(state) or Refusal(self.rule, "There is no open result to accept.")

    def preview(self, t: T) -> str:
        return "Let it stand, and spend nothing?"


class Lose(Act):
    """The character loses Energy, by the rules for losing it."""

    verb = "lose"
    rule = "rads.losing"
    by = "human"
    calm = False
    in_turn = False

    amount: int = Field(ge=1, le=999)

    def apply(self, t: T) -> None:
        energy.lose(t, t.alive(), self.amount)
        resisting.upkeep(t)


class SetEnergy(Act):
    """Overrules a living character's Energy."""

    verb = "energy"
    rule = "table.overrule"
    by = "human"
    calm = False
    in_turn = False

    value: int = Field(gt=DEATH, le=MAX_ENERGY)

    def apply(self, t: T) -> None:
        t.set_sheet(t.alive(), energy=self.value)
        t.emit(self.rule, f"Overruled: {t.actor} has {self.value} Energy.", "sheet")
        resisting.upkeep(t)
