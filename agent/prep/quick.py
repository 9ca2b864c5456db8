"""Things that a GR needs in the middle of a scene. None of them touches the campaign's dice."""

from dataclasses import dataclass

from agent.prep import sources
from rules.prep.outline import free_names
from rules.prep.tables import Pen, capital
from rules.state import State
from rules.story.tables import PRESSURES, TWISTS


@dataclass(frozen=True)
class Stranger:
    name: str
    role: str
    voice: str
    habit: str
    wants: str
    secret: str


def names(state: State, seed: int, count: int = 6) -> list[str]:
    """Names that nobody in the campaign has."""
    taken = [*state.sheets, *(person.name for person in state.mission.people.values())]
    return free_names(Pen(str(seed)), sources.tables(state.game), taken)[:count]


def person(state: State, seed: int) -> Stranger:
    tables, pen = sources.tables(state.game), Pen(str(seed))
    rows, setting = tables.people, tables.setting
    roles = [
        *setting["notables"],
        *setting["subjects"],
        *(tables.places[key]["local"] for key in setting["names"]),
    ]
    return Stranger(
        name=names(state, seed)[0],
        role=pen.pick("role", roles),
        voice=pen.pick(
            "voice", [manner["voice"] for manners in rows["manners"].values() for manner in manners]
        ),
        habit=f"{capital(pen.pick('habit', rows['tells'])['seen'])}.",
        wants=pen.pick("wants", rows["strangers"]["wants"]),
        secret=pen.pick("secret", rows["strangers"]["secrets"]),
    )


def complication(seed: int) -> str:
    pen = Pen(str(seed))
    return f"{pen.pick('pressure', PRESSURES)} What is more, {pen.pick('twist', TWISTS)}"
