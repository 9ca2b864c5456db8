"""The mission format.

Progress is a set of marks. Finding a clue, reaching a conclusion, entering a scene, passing an obstacle,
hearing a topic and filling a clock each set the mark of that id, so ids are unique across a mission. So do
`OBSTACLE.failed`, `OBSTACLE.tried`, `PERSON.seen`, `PERSON.dead`, `PERSON.gone`, and any word that an outcome
lists under `marks`.
"""

from collections.abc import Set
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, JsonValue

from rules.base import Difficulty, Frozen, Name, Risk, Text

Ids = tuple[str, ...]
Attitude = Literal["hostile", "wary", "neutral", "friendly", "loyal"]
MISSION_FORMAT = 1
_AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)


class Gated(Frozen):
    """Open once every mark of `needs` and one of `needs_any` are set, and until one of `unless` is."""

    needs: Ids = ()
    needs_any: Ids = ()
    unless: Ids = ()

    def is_open(self, marks: Set[str]) -> bool:
        return (
            all(map(marks.__contains__, self.needs))
            and marks.isdisjoint(self.unless)
            and not (self.needs_any and marks.isdisjoint(self.needs_any))
        )


class Outcome(Frozen):
    """What follows. `text` is for the player; `commands` are slash lines that run once the table is free."""

    text: Text = ""
    clues: Ids = ()
    marks: Ids = ()
    ticks: dict[str, int] = Field(default_factory=dict)
    harm: Annotated[Risk, _AnyCase] = "none"
    gain: tuple[Name, ...] = ()
    lose: tuple[Name, ...] = ()
    attitudes: dict[str, Attitude] = Field(default_factory=dict)
    commands: tuple[str, ...] = ()
    go: str | None = None
    end: bool = False


class Beat(Outcome, Gated):
    """Something that happens once, unasked, when a scene stalls."""


class Obstacle(Gated):
    """A prepared action. With no `using` and no `fight` it just works.

    It is tried once, so failure must move the story on. `action` is the suggestion that the player sees, and
    `phrases` are other ways to say it. A `sudden` one is sprung on the party as soon as it is open. `options`
    go to the game's own call. Failure brings the harm of `risk`.
    """

    action: Text
    phrases: tuple[Text, ...] = ()
    using: Annotated[str | None, _AnyCase] = None
    difficulty: Annotated[Difficulty, _AnyCase] = "standard"
    target: int | None = None
    why: Text = ""
    stakes: Text = ""
    risk: Annotated[Risk, _AnyCase] = "none"
    against: str | None = None
    options: dict[str, JsonValue] = Field(default_factory=dict)
    fight: Ids = ()
    sudden: bool = False
    suggest: bool = True
    success: Outcome = Outcome()
    failure: Outcome = Outcome()


class Topic(Gated):
    """What a person says when asked. A lie stands until `unless` closes it and `needs` opens the truth."""

    ask: Text
    phrases: tuple[Text, ...] = ()
    says: Text
    lie: bool = False
    suggest: bool = True
    then: Outcome = Outcome()


class Person(Gated):
    """A person or creature. `role`, `voice` and `cover` are open; `wants` and `secret` are the GR's.

    A `hidden` one is unknown to the player until `PERSON.seen`. `stats` is a block in the game's terms, most
    often `{stock: NAME}`. `shrugs` are replies to what they know nothing about.
    """

    name: Name
    role: Text = ""
    voice: Text = ""
    cover: Text = ""
    attitude: Annotated[Attitude, _AnyCase] = "neutral"
    wants: Text = ""
    secret: Text = ""
    hidden: bool = False
    speaks: bool = True
    stats: dict[str, JsonValue] = Field(default_factory=dict)
    topics: dict[str, Topic] = Field(default_factory=dict)
    shrugs: tuple[Text, ...] = ()
    moves: tuple[Beat, ...] = ()


class Exit(Gated):
    to: str
    action: Text
    phrases: tuple[Text, ...] = ()


class Scene(Frozen):
    """A place and what is prepared there. `text` is read aloud; `details` answer a closer look at a thing."""

    title: Name
    text: Text = ""
    goal: Text = ""
    notes: Text = ""
    details: dict[str, Text] = Field(default_factory=dict)
    items: tuple[Name, ...] = ()
    people: Ids = ()
    arrival: Outcome = Outcome()
    obstacles: dict[str, Obstacle] = Field(default_factory=dict)
    complications: tuple[Beat, ...] = ()
    exits: tuple[Exit, ...] = ()
    invented: bool = False


class Clue(Frozen):
    text: Text
    supports: Ids = ()


class Conclusion(Frozen):
    """Reached, and told to the player, once `clues` of the clues that support it are found."""

    text: Text
    clues: int = Field(2, ge=1)


class Clock(Frozen):
    name: Name
    size: int = Field(6, ge=2, le=24)
    signs: dict[int, Text] = Field(default_factory=dict)
    full: Outcome = Outcome()


class Ending(Gated):
    """The first open ending is the one that happens, so the last should need nothing."""

    title: Name
    text: Text


class Secret(Frozen):
    """Words that the player is not shown until one of the marks in `until` is set."""

    words: tuple[Name, ...]
    until: Ids = ()


class Mission(Frozen):
    """Play starts in the first scene. `premise` is the player's briefing; `truth` is the GR's alone."""

    format: Literal[1] = 1
    game: str
    title: Name
    premise: Text = ""
    truth: Text = ""
    scenes: dict[str, Scene] = Field(min_length=1)
    people: dict[str, Person] = Field(default_factory=dict)
    clues: dict[str, Clue] = Field(default_factory=dict)
    conclusions: dict[str, Conclusion] = Field(default_factory=dict)
    clocks: dict[str, Clock] = Field(default_factory=dict)
    endings: dict[str, Ending] = Field(default_factory=dict)
    secrets: tuple[Secret, ...] = ()

    @property
    def start(self) -> str:
        return next(iter(self.scenes))
