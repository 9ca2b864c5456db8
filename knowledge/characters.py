"""Character files: the ready-made ones of each game, and the user's own."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from knowledge.files import FileError, documents, read_bytes
from rules import games
from rules.base import explain, slug
from rules.dice import Dice
from rules.errors import Refusal
from rules.state import Sheet

CharacterFile = Mapping[str, Any]
DEFAULT_PARTY = 2
_READY = Path(__file__).parent / "content" / "characters"


def parse(data: bytes | str, name: str) -> list[CharacterFile]:
    return [_tidy(document, name) for document in documents(data, name)]


def load(path: Path) -> list[CharacterFile]:
    return parse(read_bytes(path), path.name)


def _tidy(fields: Mapping[Any, Any], name: str) -> dict[str, Any]:
    """`Day Job:` means `day_job:`, and a field left blank is left out."""
    tidy = {slug(str(key)).replace("-", "_"): value for key, value in fields.items()}
    if len(tidy) < len(fields):
        raise FileError(f"{name} gives one field twice, in different spellings.")
    return {key: value for key, value in tidy.items() if value is not None}


def ready_made(game: str) -> list[CharacterFile]:
    return load(_READY / f"{game}.yaml")


def default_party(game: str) -> list[CharacterFile]:
    return ready_made(game)[:DEFAULT_PARTY]


def game_of(file: CharacterFile) -> str:
    if "game" not in file:
        raise FileError(f"The character file needs a “game” field: one of {', '.join(games.ids())}.")
    return games.load(str(file["game"])).id


def make_sheets(game_id: str, files: Sequence[CharacterFile], seed: int) -> list[Sheet]:
    game = games.load(game_id)
    # Creation has dice of its own, so that the dice of play do not depend on what a file left out.
    dice = Dice(seed, draws=1 << 40)
    sheets = []
    for file in files:
        who = str(file.get("name", "The character"))[:60]
        if "game" in file and game_of(file) != game.id:
            raise FileError(f"{who} is made for {file['game']}, and this is {game.id}.")
        try:
            sheets.append(game.make_sheet({k: v for k, v in file.items() if k != "game"}, dice))
        except ValidationError as error:
            raise FileError(f"{who} is not a legal character: {explain(error)}.") from None
        except Refusal as refusal:
            raise FileError(f"{who} is not a legal character: {refusal}") from None
    return sheets
