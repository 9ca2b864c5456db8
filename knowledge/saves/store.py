"""One campaign's file.

`turns` only grows: each row has its events, the patch that it made and the patch that takes it back. Undo adds
a row and flags those it takes back. `snapshot` holds one recent state, so that opening reads few patches.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from knowledge.saves import patch
from knowledge.saves.turn import Turn
from rules import games
from rules.errors import GameRunnerError
from rules.events import Event
from rules.state import State

FORMAT = 1
APPLICATION_ID = 0x4752554E
SNAPSHOT_EVERY = 100

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE snapshot (turn INTEGER NOT NULL, state TEXT NOT NULL);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY, action INTEGER NOT NULL, line TEXT NOT NULL, events TEXT NOT NULL,
    narration TEXT NOT NULL, pending INTEGER NOT NULL, undone INTEGER NOT NULL, outdates TEXT,
    patch TEXT NOT NULL, unpatch TEXT NOT NULL
);
CREATE INDEX outdating ON turns (id) WHERE outdates IS NOT NULL;
"""
_TURN = "SELECT line, events, narration, pending, id FROM turns WHERE NOT undone"
_SHOWN = f"{_TURN} AND events != '[]'"


class SaveError(GameRunnerError):
    """A campaign could not be read or written. Its file is as it was."""


class Stale(SaveError):
    """The campaign has moved on since this view of it was read."""

    def __init__(self) -> None:
        super().__init__(
            "The campaign moved on in another tab or window, so that was not played; look again."
        )


def _json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


class Save:
    """`state`, `revision` and `meta` are as last read or written. Every write checks the revision."""

    state: State
    revision: int
    meta: dict[str, Any]

    def __init__(self, path: Path, label: str = "") -> None:
        self.path = path
        self.label = label or path.stem
        self.revision = -1
        self.refresh()

    @classmethod
    def create(cls, path: Path, state: State, opening: Turn, meta: Mapping[str, Any]) -> None:
        try:
            with closing(sqlite3.connect(path)) as db, db:
                db.executescript(_SCHEMA)
                rows = [
                    (key, _json(value)) for key, value in {**meta, "game": state.game, "revision": 0}.items()
                ]
                db.executemany("INSERT INTO meta VALUES (?, ?)", rows)
                db.execute("INSERT INTO snapshot VALUES (0, ?)", (state.model_dump_json(),))
                _insert(db, opening, 0, [], [])
        except sqlite3.Error as error:
            raise SaveError(f"The campaign could not be saved: {error}.") from None

    def refresh(self) -> bool:
        """Reads what another tab or process wrote, and says whether there was anything."""
        with connect(self.path, self.label) as db:
            meta = read_meta(db)
            if meta["revision"] == self.revision:
                return False
            self.state = self._validate(meta["game"], self._latest(db))
        self.meta, self.revision = meta, meta["revision"]
        return True

    def append(self, turn: Turn, state: State, *, new_action: bool, outdates: Sequence[str] = ()) -> Turn:
        """`outdates` names the subjects about which earlier turns are no longer true."""
        with self._writing() as db:
            turn = self._append(db, turn, state, new_action, outdates)
        self.state = state
        return turn

    def narrate(self, turn: Turn, narration: str, state: State | None = None) -> Turn:
        """Settles a turn's prose, along with any state that the prose established."""
        with self._writing() as db:
            db.execute("UPDATE turns SET narration = ?, pending = 0 WHERE id = ?", (narration, turn.id))
            if state:
                self._append(db, Turn("", ()), state, False, ())
        self.state = state or self.state
        return replace(turn, narration=narration, pending=False)

    def undo(self) -> list[Turn]:
        """Takes back the last action whole, and returns its turns; none if only the opening is left."""
        with self._writing() as db:
            action = _last_action(db)
            if not action:
                return []
            last = "id >= ? AND action = ? AND NOT undone"
            turns = [_turn(row) for row in db.execute(f"{_TURN} AND {last}", (action, action))]
            rows = db.execute(f"SELECT unpatch FROM turns WHERE {last} ORDER BY id DESC", (action, action))
            back = [change for (text,) in rows.fetchall() for change in json.loads(text)]
            data = self._latest(db)
            patch.apply(data, json.loads(_json(back)))
            state = self._validate(self.state.game, data)
            _insert(db, Turn("/undo", ()), action, back, [])
            db.execute(f"UPDATE turns SET undone = 1 WHERE {last}", (action, action))
        self.state = state
        return turns

    def set_meta(self, **values: Any) -> None:
        with self._writing() as db:
            db.executemany("REPLACE INTO meta VALUES (?, ?)", [(k, _json(v)) for k, v in values.items()])
        self.meta = self.meta | values

    def turns(self, limit: int = -1, *, after: int = 0) -> list[Turn]:
        """The last `limit` turns that stand and have an id above `after`, oldest first."""
        with connect(self.path, self.label) as db:
            rows = db.execute(f"{_SHOWN} AND id > ? ORDER BY id DESC LIMIT ?", (after, limit)).fetchall()
            return [_turn(row) for row in reversed(rows)]

    def standing(self, ids: Sequence[int]) -> list[Turn]:
        """Those of these turns that were not undone."""
        with connect(self.path, self.label) as db:
            rows = db.execute(f"{_TURN} AND id IN (SELECT value FROM json_each(?))", (_json(list(ids)),))
            return [_turn(row) for row in rows]

    def outdated(self) -> dict[str, int]:
        """For each subject, the turn before which what was said of it no longer holds."""
        with connect(self.path, self.label) as db:
            rows = db.execute("SELECT id, outdates FROM turns WHERE outdates IS NOT NULL AND NOT undone")
            return {subject: turn for turn, subjects in rows for subject in json.loads(subjects)}

    def _append(
        self, db: sqlite3.Connection, turn: Turn, state: State, new_action: bool, outdates: Sequence[str]
    ) -> Turn:
        action = None if new_action else _last_action(db) or None
        number = _insert(
            db, turn, action, patch.diff(self.state, state), patch.diff(state, self.state), outdates
        )
        if number - db.execute("SELECT turn FROM snapshot").fetchone()[0] >= SNAPSHOT_EVERY:
            db.execute("UPDATE snapshot SET turn = ?, state = ?", (number, state.model_dump_json()))
        return replace(turn, id=number)

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with connect(self.path, self.label, write=True) as db:
            bump = "UPDATE meta SET value = ? WHERE key = 'revision' AND value = ?"
            if not db.execute(bump, (str(self.revision + 1), str(self.revision))).rowcount:
                raise Stale
            yield db
        self.revision += 1

    @staticmethod
    def _latest(db: sqlite3.Connection) -> dict[str, Any]:
        turn, text = db.execute("SELECT turn, state FROM snapshot").fetchone()
        data: dict[str, Any] = json.loads(text)
        for (changes,) in db.execute("SELECT patch FROM turns WHERE id > ? ORDER BY id", (turn,)):
            patch.apply(data, json.loads(changes))
        return data

    @staticmethod
    def _validate(game: str, data: dict[str, Any]) -> State:
        state: State = games.load(game).state_type.model_validate(data)
        return state


@contextmanager
def connect(path: Path, label: str, *, write: bool = False) -> Iterator[sqlite3.Connection]:
    """One transaction on an existing save of a format that we know, with every fault put in one sentence."""
    damaged = SaveError(
        f"The campaign “{label}” is damaged or is not a campaign; its file was left untouched."
    )
    if not path.is_file():
        raise SaveError(f"There is no campaign called “{label}”.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=10)) as db, db:
            # A campaign may come from a stranger, so its schema gets to run nothing.
            db.execute("PRAGMA trusted_schema = OFF")
            db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
                raise damaged
            if (found := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
                raise SaveError(f"The campaign “{label}” is in format {found}, from a newer Game Runner.")
            yield db
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
            raise damaged from None
        doing = "saved, so that did not count" if write else "read"
        raise SaveError(f"The campaign “{label}” could not be {doing}: {error}.") from None
    except sqlite3.DatabaseError, ValueError, LookupError, TypeError:
        raise damaged from None


def read_meta(db: sqlite3.Connection) -> dict[str, Any]:
    return {key: json.loads(value) for key, value in db.execute("SELECT key, value FROM meta")}


def _last_action(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT action FROM turns WHERE NOT undone ORDER BY id DESC LIMIT 1").fetchone()[0])


def _insert(
    db: sqlite3.Connection,
    turn: Turn,
    action: int | None,
    forward: patch.Patch,
    back: patch.Patch,
    outdates: Sequence[str] = (),
) -> int:
    """An action is known by the id of its first turn; the opening's is 0, and cannot be undone."""
    number = int(db.execute("SELECT coalesce(max(id), 0) + 1 FROM turns").fetchone()[0])
    events = _json([event.model_dump(mode="json", exclude_defaults=True) for event in turn.events])
    told = (turn.line, events, turn.narration, turn.pending)
    changes = (_json(list(outdates)) if outdates else None, _json(forward), _json(back))
    row = (number, number if action is None else action, *told, 0, *changes)
    db.execute("INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    return number


def _turn(row: Sequence[Any]) -> Turn:
    line, events, narration, pending, number = row
    return Turn(line, tuple(map(Event.model_validate, json.loads(events))), narration, bool(pending), number)
