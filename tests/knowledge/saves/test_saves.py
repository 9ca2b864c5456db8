import os
import random
import signal
import sqlite3
import time
from contextlib import closing

import pytest

from knowledge import missions
from knowledge.saves import shelf, store
from knowledge.saves.store import SaveError, Stale
from knowledge.saves.turn import Turn
from rules import engine, games
from rules.errors import Refusal
from tests.play import Sitting
from tests.rules.fuzz import walk


def create(name="one", game="rads", **options):
    sitting = Sitting(game, **options)
    return shelf.create(name, sitting.state, Turn("", tuple(sitting.events)), {})


def send(save, line):
    state, events = engine.apply(save.state, engine.parse(save.state.game, line))
    return save.append(Turn(line, tuple(events)), state, new_action=True)


@pytest.mark.parametrize("game", games.ids())
def test_any_play_reopens_and_undoes_exactly(game, monkeypatch):
    monkeypatch.setattr(store, "SNAPSHOT_EVERY", 7)
    save = create(game=game, mission=missions.starter(game))
    states = [save.state]
    for _, _, state, events in walk(save.state, 3, 70):
        if not isinstance(events, Refusal):
            save.append(Turn("x", tuple(events)), state, new_action=True)
            states.append(state)
    while states:
        assert shelf.open_save("one").state == save.state == states.pop()
        assert bool(save.undo()) == bool(states)


def test_loading_never_runs_the_rules(monkeypatch):
    save = create()
    send(save, "/lose 5")
    monkeypatch.setattr(engine, "apply", None)
    assert shelf.open_save("one").state == save.state
    assert b"rules.games" not in save.path.read_bytes()


def test_every_write_from_a_stale_view_is_refused():
    first = create()
    second = shelf.open_save("one")
    turn = send(first, "/lose 5")
    for write in (lambda: send(second, "/lose 1"), second.undo, lambda: second.narrate(turn, "x")):
        with pytest.raises(Stale):
            write()
    assert second.refresh() and second.state == first.state


def test_the_file_grows_in_step_with_the_turns():
    save, sizes = create(), []
    for n in range(300):
        send(save, f"/note thread matter{n} Something to keep in mind.")
        if n % 100 == 99:
            sizes.append(save.path.stat().st_size)
    assert sizes[2] - sizes[1] < 1.5 * (sizes[1] - sizes[0])


def test_a_full_disk_loses_nothing(monkeypatch):
    save = create()
    send(save, "/lose 5")
    connect = sqlite3.connect

    def cramped(*arguments, **options):
        db = connect(*arguments, **options)
        db.execute("PRAGMA max_page_count = 1")
        return db

    with monkeypatch.context() as patched, pytest.raises(SaveError, match="disk is full"):
        patched.setattr(sqlite3, "connect", cramped)
        send(save, f"/note thread long {'word ' * 390}")
    assert shelf.open_save("one").state == save.state
    assert send(save, "/lose 1").id == 3


@pytest.mark.parametrize("damage", ["garbage", "empty", "cut", "json", "newer"])
def test_a_damaged_or_newer_save_is_refused_by_name_and_left_untouched(damage):
    path = create("My Game").path
    if damage in ("json", "newer"):
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("PRAGMA user_version = 2" if damage == "newer" else "UPDATE snapshot SET state = '{'")
    else:
        path.write_bytes({"garbage": b"x" * 9000, "empty": b"", "cut": path.read_bytes()[:6000]}[damage])
    before = path.read_bytes()
    with pytest.raises(SaveError, match=r"“My Game” is (damaged|in format 2)"):
        shelf.open_save("My Game")
    assert path.read_bytes() == before
    assert len(shelf.listings()) == 1


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_killed_at_random_moments_100_times_it_opens_with_every_turn_shown():
    create()
    rng, shown = random.Random(0), set()
    for round_ in range(100):
        reader, writer = os.pipe()
        if not (child := os.fork()):
            try:
                save = shelf.open_save("one")
                for n in range(10**6):
                    line = send(save, f"/note thread matter {round_} {n}").line
                    os.write(writer, f"{line}\n".encode())
            finally:
                os._exit(1)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            lines = [pipe.readline()]
            time.sleep(rng.random() * 0.01)
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            shown |= {line.strip() for line in lines + pipe.readlines()}
        save = shelf.open_save("one")
        turns = save.turns()
        assert shown <= {turn.line for turn in turns}
        assert turns[-1].line.endswith(save.state.story.facts["thread:matter"].text)


@pytest.mark.parametrize("name", ["../../escape", "a/b", "C:\\x", "..", "CON", "名前"])
def test_a_name_cannot_leave_the_data_folder(home, name):
    assert create(name).path.parent == home / "campaigns"
    assert [listing.name for listing in shelf.listings()] == [name]


def test_a_name_in_use_is_never_overwritten():
    send(create("One"), "/lose 5")
    create("two")
    for clash in (
        lambda: create("one"),
        lambda: shelf.rename("two", "ONE"),
        lambda: shelf.copy("two", "one"),
    ):
        with pytest.raises(SaveError, match="already"):
            clash()
    assert len(shelf.open_save("one").turns()) == 2


def test_rename_copy_export_import_delete_and_restore():
    save = create()
    send(save, "/lose 5")
    shelf.rename("one", "first")
    shelf.copy("first", "second")
    shelf.from_bytes(shelf.to_bytes("second"), "third")
    shelf.delete(shelf.path_of("third"))
    assert {listing.name for listing in shelf.listings()} == {"first", "second"}
    assert shelf.restore(*shelf.listings(deleted=True)) == "third"
    assert [shelf.open_save(name).state for name in ("first", "second", "third")] == [save.state] * 3
    with pytest.raises(SaveError, match="damaged"):
        shelf.from_bytes(b"not a campaign", "fourth")
    assert len(shelf.listings()) == 3
