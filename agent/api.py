"""Starting, opening and deleting campaigns, and asking the referee outside of one."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from agent import models, referee
from agent.campaign import Campaign
from agent.models.types import ModelError, Usage
from agent.play import memory, route
from agent.play.graph import MODEL_TRIES
from agent.play.plain import account, moment_of
from knowledge import characters, home, missions
from knowledge.characters import CharacterFile
from knowledge.saves import shelf
from knowledge.saves.store import SaveError, connect, read_meta
from knowledge.saves.turn import Turn
from rules import engine, games
from rules.errors import GameRunnerError, Refusal
from rules.prep.legality import require_playable
from rules.state import State
from rules.story.mission import Mission, Scene
from rules.story.notes import Avoid, Tone


def new_campaign(
    name: str,
    game_id: str,
    *,
    mission: Mission | None = None,
    premise: str | None = None,
    party: Sequence[CharacterFile] = (),
    seed: int | None = None,
    tone: str = "",
    avoid: Sequence[str] = (),
    lore: Sequence[str] = (),
    at_table: bool = False,
    wait: bool = False,
) -> Campaign:
    """By default the starter mission and ready-made characters. A `premise`, even an empty one, drafts a mission."""
    game = games.load(game_id)
    shelf.require_free(name)
    if lore:
        from agent import lookup

        if unknown := set(lore) - {book.name for book in lookup.books("lore")}:
            raise GameRunnerError(f"There is no lore book called “{min(unknown)}”.")
    seed = secrets.randbelow(1 << 48) if seed is None else seed
    sheets = characters.make_sheets(game.id, party or characters.default_party(game.id), seed)
    if premise is not None:
        from agent import prep

        mission = prep.draft_unseen(game.id, premise, seed=seed, lore=lore, party=party, avoid=avoid)
    mission = mission or missions.starter(game.id)
    require_playable(mission)
    state, events = engine.start(game, mission, sheets, seed=seed)
    for line in (f"/{Tone.verb} {tone}", f"/{Avoid.verb} {', '.join(avoid)}"):
        state, _ = engine.apply(state, engine.parse(game.id, line))
    opening = Turn("", tuple(events))
    opening = replace(opening, narration=account(moment_of(opening, state), 0))
    meta = {"lore": list(lore), "at_table": at_table, "played": [mission.title]}
    return Campaign(shelf.create(name, state, opening, meta), wait=wait)


def open_campaign(name: str, *, wait: bool = False) -> Campaign:
    return Campaign(shelf.open_save(name), wait=wait)


def delete_campaign(listing: shelf.Listing) -> None:
    """Moves it to the deleted campaigns. Its memory index goes now, as a restored campaign builds a new one."""
    # Erasing tries again, and reports what stands in the way.
    with suppress(GameRunnerError):
        _forget(listing)
    shelf.delete(listing.path)


def erase_campaign(listing: shelf.Listing) -> None:
    """Deletes it for good, with its memory index and the local model's prompt caches, which may quote it."""
    _forget(listing)
    # A running model holds its last prompts, and would write them out when it stops.
    if models.status().state == "ready":
        models.stop()
    try:
        # The campaign goes last, so that an erasure which fails can be tried again.
        for path in (*home.folder("local-model").glob("*.prompt"), listing.path):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise SaveError(f"“{listing.name}” could not be erased: {error.strerror}.") from None


def _forget(listing: shelf.Listing) -> None:
    # A file too damaged to name its index must still be removable.
    with suppress(SaveError), connect(listing.path, listing.name) as db:
        memory.forget(read_meta(db)["id"])


def call_for(
    action: str, game_id: str, *, scene: str = "", party: Sequence[CharacterFile] = (), wait: bool = True
) -> State:
    """What the referee would call for, as a state whose `call` is None when no roll is needed. Rolls nothing."""
    game = games.load(game_id)
    sheets = characters.make_sheets(game.id, party or characters.ready_made(game.id)[:1], 0)
    blank = Mission(game=game.id, title="A call", scenes={"here": Scene(title="Here")})
    state: State = engine.start(game, blank, sheets, seed=0)[0]
    hearing = referee.Hearing(state=state, text=route.tidy(action), circumstances=scene, prepared=False)
    referee.prepare(wait=wait)
    model = models.current(wait=wait)
    while True:
        asked = model if len(hearing.rejected) < MODEL_TRIES else None
        try:
            for command in referee.decide(hearing, asked, Usage()):
                if isinstance(command, game.call_command):
                    return engine.apply(state, command.but(against=None), sender="gr")[0]
            return state
        except (referee.BadCall, Refusal) as fault:
            if asked is None:
                raise
            hearing = replace(hearing, rejected=(*hearing.rejected, ("a call", str(fault))))
        except ModelError:
            model = None
