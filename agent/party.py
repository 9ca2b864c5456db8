"""Characters made by the builder or by chance, as character files."""

import secrets
from collections.abc import Collection, Mapping
from typing import Any

import yaml

from knowledge.characters import CharacterFile
from rules.display import Answer
from rules.game import Game

# Short names that suit any setting.
_NAMES = (
    "Alma Bram Cleo Dez Edie Farid Greta Hollis Ines Jun Kit Lazlo Mina Noor Otis Pilar Quinn Suki Teo Wren"
)


def at_random(game: Game[Any], taken: Collection[str]) -> CharacterFile:
    """Only a name: the game draws all that a file leaves out from the campaign's seed."""
    return {"game": game.id, "name": secrets.choice([name for name in _NAMES.split() if name not in taken])}


def built(game: Game[Any], answers: Mapping[str, Answer]) -> CharacterFile:
    """The character that these answers make, with a legal default for each one that is missing."""
    return {"game": game.id, **game.character_file({step.key: step.value for step in game.steps(answers)})}


def to_yaml(file: CharacterFile) -> str:
    return yaml.safe_dump(dict(file), sort_keys=False, allow_unicode=True)
