"""A large model rewords a solo player's mission while they play it.

Its work goes to a file, and each turn takes from there whatever is ready for scenes not yet seen. So nobody
waits, and nothing is saved behind the player's back. The local model is left free for the player's turns.
"""

import hashlib
import json
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from agent import models
from agent.models import settings
from agent.models.types import ModelError, Usage
from knowledge import drafts, home
from rules.prep import parts
from rules.state import State
from rules.story.mission import Mission

_KEPT_SECONDS = 90 * 24 * 3600
# One try for each mission while the program runs, so that a failing server is not asked on every turn.
_workers: dict[Path, threading.Thread] = {}


def _file(mission: Mission) -> Path:
    digest = hashlib.sha256(f"{mission.title}\n{mission.premise}\n{mission.truth}".encode()).hexdigest()
    return home.home() / "rewording" / f"{digest[:20]}.json"


def _large_model_chosen() -> bool:
    with suppress(ModelError):
        return settings.load().model not in (settings.LOCAL, settings.NONE)
    return False


def order(mission: Mission, lore: Sequence[str]) -> None:
    """Notes that the mission is to be reworded. The work starts with its first turn."""
    if not _large_model_chosen():
        return
    for old in home.folder("rewording").glob("*.json"):
        if time.time() - old.stat().st_mtime > _KEPT_SECONDS:
            old.unlink(missing_ok=True)
    drafts.write_whole(_file(mission), json.dumps({"lore": list(lore), "done": {}}))


def freshened(state: State, usage: Usage) -> State:
    """The state with the model's words in the scenes that nobody has entered yet."""
    mission, path = state.mission, _file(state.mission)
    try:
        work = json.loads(path.read_bytes())
    except OSError, ValueError:
        return state
    unseen = [key for key in mission.scenes if key not in state.story.marks]
    waiting = [key for key in unseen if key not in work["done"]]
    if waiting and path not in _workers and _large_model_chosen():
        _workers[path] = threading.Thread(target=_reword, args=(mission, waiting, work, usage), daemon=True)
        _workers[path].start()
    now = parts.prose(mission)
    ready = (change for key in unseen for change in work["done"].get(key, ()))
    texts = {tuple(place): new for place, old, new in ready if now.get(tuple(place)) == old != new}
    return state.but(mission=parts.reworded(mission, texts)) if texts else state


def finished(mission: Mission, seconds: float) -> bool:
    """Waits for the rewording under way, for those who measure."""
    worker = _workers.get(_file(mission))
    if worker:
        worker.join(seconds)
    return not (worker and worker.is_alive())


def _reword(mission: Mission, scenes: Sequence[str], work: dict[str, Any], usage: Usage) -> None:
    from agent.prep.writing import Writer

    before, done = parts.prose(mission), dict(work["done"])
    # If this fails, the tables' words are whole and playable, and the turn itself reports the model's trouble.
    with suppress(ModelError, OSError):
        model = models.current(wait=False)
        for key in scenes if model and not model.small else ():
            assert model
            texts = Writer(model, usage, work["lore"]).write(mission, f"scenes.{key}")
            done[key] = [(place, before[place], text) for place, text in texts.items()]
            drafts.write_whole(_file(mission), json.dumps(work | {"done": done}))
