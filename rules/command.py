"""A command is one definition that gives the tool schema, the slash form, the button and the help."""

import inspect
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import Field

from rules.base import Frozen

if TYPE_CHECKING:
    from rules.table import Table


class Command(Frozen):
    """The first paragraph of a subclass's docstring is its help and its tool description.

    Fields are the slash form's arguments, in order; `rules.slash` has the grammar.
    """

    verb: ClassVar[str]
    rule: ClassVar[str]
    # gr: a tool of the referee's, which sets no die, result or score and spends nothing of the player's.
    # player: the player's decision; from the referee it is only a proposal, and only if `proposable`.
    # human: an overrule, or a roll asked for outright; never the referee's.
    by: ClassVar[Literal["gr", "player", "human"]]
    proposable: ClassVar[bool] = False
    # A calm command is refused while `Game.busy`, and sets aside an open call. Others check for themselves.
    calm: ClassVar[bool] = True
    # With no `as=`, whether it is for whoever's turn or choice it is, rather than for the usual character.
    in_turn: ClassVar[bool] = True
    # Which tool list holds it. The lists are fixed so that prompt caches hit.
    modes: ClassVar[tuple[Literal["scene", "fight"], ...]] = ("scene",)

    def apply(self, t: Table[Any]) -> None:
        """Makes the change on `t`, or raises a `Refusal`, which throws away whatever it had changed."""
        raise NotImplementedError

    def preview(self, t: Table[Any]) -> str:
        """What a proposal asks the player to confirm, with its cost. It must not change `t`."""
        return self.summary()

    @classmethod
    def summary(cls) -> str:
        return " ".join((inspect.getdoc(cls) or "").split("\n\n")[0].split())


class Act(Command):
    """A command that one of the player's characters carries out. `t.actor` is that character's name."""

    actor: str | None = Field(None, description="The player's character who acts, if not the usual one.")
