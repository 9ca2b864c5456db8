"""What a game must provide. A new game is a package in `rules.games` with a `GAME`, plus its data files."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from rules.base import Risk
from rules.command import Command
from rules.dice import Dice
from rules.display import Answer, Card, Offer, Panel, Step
from rules.errors import Refusal
from rules.state import Call, Sheet, State
from rules.table import Table

if TYPE_CHECKING:
    from rules.calls import CallFor

Style = Literal["cautious", "reckless"]


class Game[S: State](ABC):
    id: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    # Games are listed by rank, and the first is the default.
    rank: ClassVar[int]
    # What this game calls its game master, a player's character and the party.
    runner: ClassVar[str]
    hero: ClassVar[str]
    party: ClassVar[str]
    party_limit: ClassVar[int] = 4
    death_rule: ClassVar[str]
    # The faces that `/dice` accepts, and how to enter them.
    faces: ClassVar[range]
    dice_help: ClassVar[str]
    # What a call can be made with (approaches, stats, saves or skills), each with a few words on its use.
    methods: ClassVar[Mapping[str, str]]
    # Stock stat blocks, each with a few words: an ordinary bystander first, and the deadliest last.
    stock: ClassVar[Mapping[str, str]]
    # The targets that a mission may set by number.
    targets: ClassVar[range]
    # What the rules may mark a person or topic as, beyond the common marks: `ID.WORD`.
    marks: ClassVar[tuple[str, ...]] = ()
    state_type: type[S]
    call_command: type[CallFor]
    commands: Sequence[type[Command]]

    # Characters

    @abstractmethod
    def make_sheet(self, data: Mapping[str, Any], dice: Dice) -> Sheet:
        """A legal sheet from a character file's fields (less `game`), drawing what is left out from `dice`.

        Raises a `Refusal` or a pydantic `ValidationError` for an illegal one.
        """

    @abstractmethod
    def steps(self, answers: Mapping[str, Answer]) -> list[Step]:
        """Character creation, given the answers so far. The steps' values always make a legal sheet."""

    @abstractmethod
    def character_file(self, answers: Mapping[str, Answer]) -> dict[str, Any]:
        """What `make_sheet` takes, from the value of each step."""

    @abstractmethod
    def summary(self, sheet: Any, state: S | None = None) -> dict[str, Any]:
        """The sheet as JSON for scripts, with all that follows from it."""

    @abstractmethod
    def panel(self, sheet: Any, state: S | None = None) -> Panel: ...

    @abstractmethod
    def reserve(self, sheet: Any) -> tuple[str, int, int]:
        """The resource that a mission wears down: its name, what is left, and the most there can be."""

    # Calls

    @abstractmethod
    def make_call(self, t: Table[S], request: Any, base: Call) -> Call:
        """The game's own call for a `call_command`. `base` has all but the target, which is 0."""

    @abstractmethod
    def card(self, state: S) -> Card:
        """The card for `state.call`, with exact odds."""

    @abstractmethod
    def roll(self, t: Table[S], call: Any) -> None:
        """Rolls a call that has just left the state. Once the result is final, calls `outcomes.settle`."""

    def overrule(self, t: Table[S], call: Any, using: str | None, target: int | None) -> Call:
        """The open call with the method or target that the human or the mission chose."""
        changed: Call = call.but(using=using or call.using, target=call.target if target is None else target)
        return changed

    # Open choices

    @abstractmethod
    def busy(self, state: S) -> Refusal | None:
        """Why nothing new can start now: a rolled result is open, harm awaits a choice, or a fight is on."""

    @abstractmethod
    def choices(self, state: S) -> list[Offer]:
        """Never empty while `busy`, and every one is legal. With a call open, ways to change it."""

    def prompt(self, state: S) -> str:
        """One sentence that puts the open choice to the player while `busy`."""
        return str(self.busy(state) or "")

    def offers(self, state: S, actor: str) -> list[Offer]:
        """Legal moves from the character's own sheet when nothing is open, such as a talent or a rest."""
        return []

    def acting(self, state: S) -> str | None:
        """Whose turn or choice it is, if the rules say. Commands with no `as=` are then theirs."""
        return None

    def autoplay(self, state: S, style: Style) -> Command | None:
        """What a sensible player would send now: one of `choices` while `busy`, else upkeep or None."""
        return self.choices(state)[0].command if self.busy(state) else None

    # What the story asks of the rules

    @abstractmethod
    def harm(self, t: Table[S], name: str, risk: Risk) -> None:
        """Hurts a living character, by the game's measure of minor, serious or severe."""

    @abstractmethod
    def start_fight(self, t: Table[S], foes: Sequence[str], obstacle: str | None) -> None:
        """The actor's company fights these people. When it is over, calls `outcomes.end_fight`."""

    @abstractmethod
    def fighting(self, state: S) -> bool: ...

    @abstractmethod
    def stat_block(self, stats: Mapping[str, Any], name: str = "") -> Panel:
        """A person's `stats` for the GR's eyes; empty ones mean a bystander. Raises like `make_sheet`."""

    def board(self, state: S) -> list[Panel]:
        """What else the player can see: the turn order and foes of a fight, or aspects in play."""
        return []

    def on_scene(self, t: Table[S]) -> None:  # noqa: B027
        """A scene other than a mission's first begins."""

    def on_move(self, t: Table[S], names: Sequence[str]) -> None:  # noqa: B027
        """These characters have gone to another place, with or without a new scene."""

    def on_talk(self, t: Table[S], person: str) -> None:  # noqa: B027
        """The actor is about to speak to this person."""

    @abstractmethod
    def on_mission(self, t: Table[S]) -> None:
        """A further mission begins: restores the living, and forgets what belonged to the last one."""

    # Free text

    def intents(self, state: S, actor: str) -> Sequence[str]:
        """Labels of the game's worked examples, beyond `methods`, that free text could mean now."""
        return ()

    def interpret(
        self, state: S, intent: str, *, actor: str, text: str, person: str | None
    ) -> Command | None:
        """The command for one of `intents`. `person` is the id of whoever the text is aimed at."""
        return None

    def calculate(self, question: str) -> tuple[str, str] | None:
        """The answer to a rules question that needs arithmetic, and its rule's id; None for any other."""
        return None
