"""Missions: those that ship with each game, and the user's own files."""

from functools import cache
from pathlib import Path

from pydantic import ValidationError

from knowledge.files import FileError, documents, read_bytes
from rules.base import explain
from rules.story.mission import MISSION_FORMAT, Mission

_SHIPPED = Path(__file__).parent / "content" / "missions"


def shipped(game: str = "*") -> dict[str, Path]:
    """Paths by id, with a game's starter mission first. A file is named `NUMBER-ID.yaml`."""
    return {path.stem.partition("-")[2]: path for path in sorted(_SHIPPED.glob(f"{game}/*.yaml"))}


def parse(data: bytes | str, name: str) -> Mission:
    first, *rest = documents(data, name)
    if rest:
        raise FileError(f"{name} holds more than one mission.")
    if isinstance(first.get("format"), int) and first["format"] > MISSION_FORMAT:
        raise FileError(f"{name} is in mission format {first['format']}, from a newer Game Runner.")
    try:
        mission = Mission.model_validate(first)
    except ValidationError as error:
        raise FileError(f"In {name}, {explain(error)}.") from error
    return mission.but(game=mission.game.casefold())


def locate(wanted: str | Path) -> Path:
    """The file of a shipped mission's id, or else the path itself."""
    path = shipped().get(str(wanted).casefold(), Path(wanted))
    if not path.exists():
        raise FileError(f"There is no mission file or mission called “{wanted}”; try {', '.join(shipped())}.")
    return path


def load(wanted: str | Path) -> Mission:
    path = locate(wanted)
    return parse(read_bytes(path), path.name)


@cache
def starter(game: str) -> Mission:
    return load(next(iter(shipped(game).values())))
