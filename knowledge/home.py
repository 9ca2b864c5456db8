"""Where the user's data lives."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The data folder, read afresh on each call so that `GAMERUNNER_HOME` always wins."""
    return chosen_or("GAMERUNNER_HOME", platformdirs.user_data_path("gamerunner", appauthor=False))


def chosen_or(variable: str, usual: Path) -> Path:
    return Path(os.environ.get(variable) or usual).expanduser()


def folder(name: str) -> Path:
    """A folder of the data folder, made on first use and private to the user."""
    path = home() / name
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
