"""`gamerunner doctor`: what is set up and what is wrong."""

import argparse
import shutil
import tempfile
from collections.abc import Callable, Iterator
from typing import Any

from rules.errors import GameRunnerError

Findings = Iterator[tuple[bool, str]]

LOW_BYTES = 10**8


def register(commands: Any) -> None:
    parser = commands.add_parser("doctor", help="say what is set up and what is wrong")
    parser.add_argument("--speed", action="store_true", help="also run the model and time it")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    checks: dict[str, Callable[[], Findings]] = {
        "Data": _data,
        "Model": _model,
        "Search": _search,
        "Campaigns": _campaigns,
    }
    if args.speed:
        checks["Speed"] = _speed
    wrong = []
    for topic, check in checks.items():
        for sound, sentence in _findings(check):
            print(f"{'ok' if sound else 'WRONG':<6}{topic:<11}{sentence}", flush=True)
            if not sound and topic.lower() not in wrong:
                wrong.append(topic.lower())
    if wrong:
        raise GameRunnerError(f"Something is wrong with: {', '.join(wrong)}.")
    return 0


def _findings(check: Callable[[], Findings]) -> Findings:
    """One broken part must not hide the state of the rest."""
    try:
        yield from check()
    except GameRunnerError as error:
        yield False, str(error)
    except OSError as error:
        yield False, f"{error.filename or 'A file'} cannot be used: {error.strerror}."


def _data() -> Findings:
    from knowledge import home

    folder = home.folder(".")
    with tempfile.TemporaryFile(dir=folder):
        free = shutil.disk_usage(folder).free
    yield free > LOW_BYTES, f"{folder} can be written, with {free / 1e9:.1f} GB free."


def _model() -> Findings:
    from agent import models
    from agent.models import settings

    yield models.test_connection(settings.load())
    if offered := settings.offer():
        yield True, f"OPENAI_API_KEY is set but not used; GAMERUNNER_MODEL={offered.model} would use it."


def _search() -> Findings:
    from knowledge import embedder

    if embedder.ready():
        yield True, f"{embedder.SENTENCES.repo} is on this machine."
    else:
        yield (
            True,
            f"{embedder.SENTENCES.repo} will be downloaded when needed; until then search is by keyword.",
        )


def _campaigns() -> Findings:
    from knowledge.saves import shelf
    from knowledge.saves.store import Save

    opened = 0
    for listing in shelf.listings():
        try:
            Save(listing.path, listing.name)
            opened += 1
        except GameRunnerError as error:
            yield False, str(error)
    yield True, f"{opened} can be opened." if opened else "There are none to resume."


def _speed() -> Findings:
    from agent import models
    from agent.models import speed

    if model := None if models.absent() else models.current(wait=True):
        read, written = speed.measure(model)
        yield True, f"{model.label} reads {read:.0f} and writes {written:.0f} tokens a second."
    else:
        yield False, "There is no model to time."
