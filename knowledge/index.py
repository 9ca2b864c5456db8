"""The one wrapper of Chroma. An index is a cache: whatever it holds can be put back from stored text."""

import hashlib
import os
import secrets
import shutil
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from knowledge import embedder, home
from knowledge.embedder import Vectors
from rules.errors import GameRunnerError

Metadata = Mapping[str, str | int | float | bool]

BATCH = 1000
WRITING = "writing"

# Chroma shares one engine among a process's clients of a path, so the clients must be shared too.
_open: dict[str, tuple[str, Any, Any]] = {}
_turn = threading.RLock()


class IndexUnavailable(GameRunnerError):
    """The index can be neither used nor started afresh."""


@dataclass(frozen=True)
class Hit:
    id: str
    similarity: float
    metadata: Metadata
    text: str | None


class Index:
    """A named collection of vectors: in a folder of its own, or at the server `GAMERUNNER_CHROMA_URL`.

    A damaged index is emptied, so its owner compares `ids` or `count` with its own store and adds
    what is missing.
    """

    def __init__(self, name: str) -> None:
        self._url = os.environ.get("GAMERUNNER_CHROMA_URL", "")
        folder = home.folder("index")
        # Any name is safe as a hash, and two data folders can share a server.
        owner = f"{folder}/" if self._url else ""
        self._name = hashlib.sha256(f"{owner}{name}".encode()).hexdigest()[:24]
        self._path = folder / self._name
        self._key = f"{self._url}{self._path}"

    def upsert(
        self,
        ids: Sequence[str],
        *,
        texts: Sequence[str] | None = None,
        vectors: Vectors | None = None,
        metadata: Sequence[Metadata] | None = None,
    ) -> None:
        """Add or replace rows. Texts are stored, and embedded unless `vectors` are given."""
        rows = embedder.embed(texts or []) if vectors is None else vectors

        def write(collection: Any) -> None:
            for start in range(0, len(ids), BATCH):
                batch = slice(start, start + BATCH)
                collection.upsert(
                    ids=list(ids[batch]),
                    embeddings=rows[batch],
                    documents=list(texts[batch]) if texts else None,
                    metadatas=[dict(each) or None for each in metadata[batch]] if metadata else None,
                )

        self._use(write, writing=True)

    def query(self, vector: Vectors, k: int, where: Mapping[str, Any] | None = None) -> list[Hit]:
        """The `k` nearest rows, nearest first. `where` is a Chroma filter on metadata."""
        found = self._use(lambda rows: rows.query(query_embeddings=[vector], n_results=k, where=where))
        columns = (found[name][0] for name in ("ids", "distances", "metadatas", "documents"))
        return [Hit(id, 1 - far, data or {}, text) for id, far, data, text in zip(*columns, strict=True)]

    def nearest(self, vector: Vectors, k: int) -> dict[str, float]:
        """Only the ids and similarities of the `k` nearest rows, which is quicker than `query`."""
        found = self._use(lambda rows: rows.query([vector], n_results=k, include=["distances"]))
        return {id: 1 - far for id, far in zip(found["ids"][0], found["distances"][0], strict=True)}

    def delete(self, ids: Sequence[str]) -> None:
        def write(collection: Any) -> None:
            for start in range(0, len(ids), BATCH):
                collection.delete(ids=list(ids[start : start + BATCH]))

        self._use(write, writing=True)

    def ids(self) -> set[str]:
        def read(collection: Any) -> set[str]:
            starts = range(0, collection.count(), BATCH)
            return {id for at in starts for id in collection.get(include=[], limit=BATCH, offset=at)["ids"]}

        return self._use(read)

    def count(self) -> int:
        return int(self._use(lambda rows: rows.count()))

    def drop(self) -> None:
        """Remove the index and free its disk space."""
        if self._url:
            self._use(lambda _: _open[self._key][1].delete_collection(self._name))
        with _turn, FileLock(self._path.with_suffix(".lock")):
            self._discard()

    def _use[T](self, work: Callable[[Any], T], *, writing: bool = False) -> T:
        """Embedded Chroma is not safe across processes, so even reading takes the lock."""
        with _turn, FileLock(self._path.with_suffix(".lock")):
            rebuilt = False
            while True:
                try:
                    return self._attempt(work, writing)
                except BaseException as error:
                    if not _is_failure(error):
                        raise
                    self._discard()
                    if rebuilt:
                        place = "The Chroma server" if self._url else "The search index"
                        why = str(error).rstrip(".")
                        raise IndexUnavailable(f"{place} cannot be used: {why}.") from error
                    rebuilt = True

    def _attempt[T](self, work: Callable[[Any], T], writing: bool) -> T:
        """The stamp changes with each write; one left at WRITING marks a write that was cut short."""
        stamp_file = self._path.with_suffix(".stamp")
        stamp = stamp_file.read_text() if stamp_file.exists() else ""
        if stamp in ("", WRITING):
            self._discard()
            stamp = _restamp(stamp_file)
        if self._key not in _open or _open[self._key][0] != stamp:
            self._close()
            _open[self._key] = (stamp, *self._connect())
        _, client, collection = _open[self._key]
        if not writing:
            return work(collection)
        stamp_file.write_text(WRITING)
        result = work(collection)
        _open[self._key] = (_restamp(stamp_file), client, collection)
        return result

    def _connect(self) -> tuple[Any, Any]:
        import chromadb
        from chromadb.api.shared_system_client import SharedSystemClient
        from chromadb.config import Settings

        settings = Settings(anonymized_telemetry=False, _env_file=None)
        try:
            if self._url:
                client = chromadb.HttpClient(self._url, settings=settings)
            else:
                client = chromadb.PersistentClient(self._path, settings)
        except BaseException:
            # Chroma keeps an engine that failed to start, and can only forget all of them at once.
            while _open:
                _open.popitem()[1][1].close()
            SharedSystemClient.clear_system_cache()
            raise
        _open[self._key] = ("", client, None)
        space: Any = {"hnsw": {"space": "cosine"}}
        return client, client.get_or_create_collection(
            self._name, configuration=space, embedding_function=None
        )

    def _close(self) -> None:
        if opened := _open.pop(self._key, None):
            opened[1].close()

    def _discard(self) -> None:
        self._close()
        self._path.with_suffix(".stamp").unlink(missing_ok=True)
        shutil.rmtree(self._path, ignore_errors=True)


def _restamp(file: Path) -> str:
    stamp = secrets.token_hex(8)
    file.write_text(stamp)
    return stamp


def _is_failure(error: BaseException) -> bool:
    """Chroma's Rust core reports some damage as a panic, which is not an `Exception`."""
    return isinstance(error, Exception) or type(error).__name__ == "PanicException"
