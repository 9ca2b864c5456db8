"""Fetching the encoders and training on the deep one, once for each machine and without holding up play."""

import threading
from contextlib import suppress

from agent.referee import examples, likeness
from agent.referee.classifier import Classifier
from prompts.render import FOLDER

_lock = threading.Lock()
_worker: threading.Thread | None = None


def prepare(*, wait: bool) -> bool:
    global _worker
    with _lock:
        if not _done() and not (_worker and _worker.is_alive()):
            _worker = threading.Thread(target=_work, name="train the referee", daemon=True)
            _worker.start()
    if wait and _worker:
        _worker.join()
    return _done()


def _classifiers() -> list[Classifier]:
    sorters = [examples.sorter(name) for name in ("situations", "nouns", "voices")]
    told = [file.stem for file in (FOLDER / "games").glob("*.yaml")]
    return [*sorters, *(examples.moves(game) for game in told), examples.difficulty(), examples.deeds()]


def _done() -> bool:
    return likeness.QUICK.ready() and all(each.encoder() is likeness.DEEP for each in _classifiers())


def _work() -> None:
    if likeness.QUICK.prepare(wait=True) and likeness.DEEP.prepare(wait=True):
        # Thread pools refuse new work once the program is quitting.
        with suppress(RuntimeError):
            for classifier in _classifiers():
                classifier.fit(likeness.DEEP)
