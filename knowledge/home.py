"""Where the user's data lives."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The data folder, read afresh on each call so that `GAMERUNNER_HOME` always wins."""
    chosen = os.environ.get("GAMERUNNER_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("gamerunner", appauthor=False)


def folder(name: str) -> Path:
    """A folder of the data folder, made on first use and private to the user."""
    path = home() / name
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path
