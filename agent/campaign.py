"""An open campaign: the one thing that the app and the command line play through."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from agent import models, referee
from agent.models.stopping import Stop
from agent.models.types import ModelError, Usage
from agent.play import graph, route, telling, texts
from agent.play.journal import journal
from agent.play.memory import Memory
from agent.play.reply import Reply, Update, cited
from agent.play.screen import Screen, screen_of
from knowledge import missions
from knowledge.saves.store import Save, Stale
from knowledge.saves.turn import Turn
from rules import engine, games
from rules.calls import EnterDice
from rules.errors import GameRunnerError, Refusal
from rules.game import Game
from rules.prep.legality import require_playable
from rules.state import State
from rules.story.mission import Mission

if TYPE_CHECKING:
    from agent.models.client import Model


class Campaign:
    """With `wait`, a turn waits for the local model to be ready; without, it is played with none meanwhile."""

    def __init__(self, save: Save, *, wait: bool = False) -> None:
        self.save = save
        self.wait = wait
        self.questions: list[str] = []
        self.usage = Usage()
        self._playing = threading.Lock()
        self._stop = Stop()
        self._warming: threading.Thread | None = None

    @property
    def name(self) -> str:
        return str(self.save.meta["name"])

    @property
    def state(self) -> State:
        return self.save.state

    @property
    def game(self) -> Game[Any]:
        return games.load(self.state.game)

    @property
    def revision(self) -> int:
        return self.save.revision

    @property
    def autoroll(self) -> bool:
        return bool(self.save.meta.get("autoroll"))

    @property
    def at_table(self) -> bool:
        """Whether a human GR runs it, so that no model is ever asked."""
        return bool(self.save.meta.get("at_table"))

    @property
    def lore(self) -> Sequence[str]:
        return tuple(self.save.meta.get("lore", ()))

    @cached_property
    def memory(self) -> Memory:
        return Memory(self.save)

    def refresh(self) -> bool:
        """Picks up what another tab or process has played."""
        with self._playing:
            return self.save.refresh()

    def screen(self) -> Screen:
        return screen_of(self.state)

    def turns(self, limit: int = -1) -> list[Turn]:
        """The last `limit` turns that stand, oldest first; the very first is the opening."""
        return self.save.turns(limit)

    def recap(self) -> str:
        return texts.recap(self.state, self.turns(4))

    def journal(self) -> str:
        return journal(self.name, self.state, self.turns())

    def set_lore(self, books: Sequence[str]) -> None:
        self.save.set_meta(lore=list(books))

    def send(self, line: str, *, revision: int | None = None) -> Iterator[Update]:
        """Plays a line, yielding updates and last a `Reply`. Nothing that a user can cause is raised.

        `revision` is the one that the player was looking at: if play has moved on, the line is refused, which
        is how a double click counts once. Closing the iterator early leaves the turn saved and `pending`.
        """
        with self._playing:
            try:
                self.save.refresh()
                if revision is not None and revision != self.revision:
                    raise Stale
                line = route.tidy(line)
                verb, _, rest = line.partition(" ")
                own = getattr(self, f"_do_{verb[1:].casefold()}", None) if verb.startswith("/") else None
                answer = own(rest) if own else graph.Play(self, line)
            except GameRunnerError as error:
                answer = Reply(refused=str(error), citations=cited(getattr(error, "rule", "")))
            yield from self._finish(answer)

    def play(self, line: str, *, revision: int | None = None) -> Reply:
        *_, reply = self.send(line, revision=revision)
        assert isinstance(reply, Reply)
        return reply

    def pending(self) -> Turn | None:
        """The last turn, if it was saved and never narrated."""
        return next((turn for turn in self.turns(1) if turn.pending), None)

    def resume(self) -> Iterator[Update]:
        """Narrates the pending turn, if there is one, with the dice that were saved."""
        with self._playing:
            if turn := self.pending():
                yield from self._finish(graph.Play(self, turn.line, Reply(turn)))

    def interrupt(self) -> None:
        """Hangs up on the model, from any thread. A saved turn is left pending; one not yet saved is not played."""
        self._stop.set()

    def stop(self) -> None:
        """Settles the pending turn with its plain account."""
        with self._playing, suppress(Stale):
            if turn := self.pending():
                self.save.narrate(turn, turn.narration)

    def start_mission(self, mission: Mission) -> Turn:
        require_playable(mission)
        state, events = engine.next_mission(self.state, mission)
        turn = self.save.append(Turn("/mission", tuple(events)), state, new_action=True)
        self.save.set_meta(played=[*self.save.meta.get("played", ()), mission.title])
        return turn

    def warm(self) -> threading.Thread:
        """Gets ready for the next line in the background, while the player reads and types."""
        self._warming = threading.Thread(target=self._warm, args=(self._warming,), daemon=True)
        self._warming.start()
        return self._warming

    # What the graph needs

    def model(self, reply: Reply) -> Model | None:
        try:
            return None if self.at_table else models.current(wait=self.wait)
        except ModelError as error:
            reply.notice = str(error)
            return None

    def between_actions(self) -> bool:
        """Whether the next turn starts a new action for undo. Entered dice belong with what rolls them."""
        if engine.choices(self.state) and not self.game.fighting(self.state):
            return False
        if self.state.call or self.state.proposal:
            return False
        return not any(turn.line.casefold().startswith("/dice ") for turn in self.turns(1))

    def clear_dice(self) -> None:
        with suppress(GameRunnerError):
            self.save.append(Turn("", ()), engine.apply(self.state, EnterDice())[0], new_action=False)

    def _finish(self, answer: Reply | graph.Play) -> Iterator[Update]:
        if isinstance(answer, Reply):
            yield answer
            return
        self._stop = answer.stop
        try:
            yield from graph.run(answer)
        finally:
            for name, count in vars(answer.reply.usage).items():
                setattr(self.usage, name, getattr(self.usage, name) + count)

    def _warm(self, earlier: threading.Thread | None) -> None:
        if earlier:
            earlier.join()
        if self._warming is not threading.current_thread():
            return
        # Warming is a head start only: whatever fails here fails again, and is reported, in the turn itself.
        # Thread pools raise RuntimeError once the program is quitting.
        with suppress(GameRunnerError, RuntimeError):
            graph.graph()
            model = None if self.at_table else models.current(wait=False)
            if model:
                telling.warm(self, model)
            referee.warm(self.state, model)
            if model:
                self.memory.catch_up()

    # Lines that the rules core does not see; `texts.OWN_COMMANDS` describes them.

    def _do_scene(self, _: str) -> Reply:
        return Reply(text=texts.scene(self.state))

    def _do_sheet(self, _: str) -> Reply:
        return Reply(text=texts.sheets(self.state))

    def _do_recap(self, _: str) -> Reply:
        return Reply(text=self.recap())

    def _do_facts(self, _: str) -> Reply:
        return Reply(text=texts.facts(self.state))

    def _do_help(self, verb: str) -> Reply:
        return Reply(text=texts.help_text(self.state.game, verb))

    def _do_recall(self, words: str) -> Reply:
        found = [fact.text for fact in self.memory.facts(self.state, words, 3)]
        found += self.memory.recall(words, 3, before=1 << 62) if words else []
        return Reply(text="\n".join(found) or "Nothing about that comes to mind.")

    def _do_autoroll(self, setting: str) -> Reply:
        if setting.casefold() not in ("on", "off"):
            raise Refusal("table.calls", "Type /autoroll on or /autoroll off.")
        self.save.set_meta(autoroll=setting.casefold() == "on")
        return Reply(text="Calls are rolled at once." if self.autoroll else "Calls wait for /roll.")

    def _do_undo(self, _: str) -> Reply:
        undone = self.save.undo()
        if not undone:
            raise Refusal("table.undo", "There is nothing to take back.")
        lines = [turn.line for turn in undone if turn.line and not turn.line.startswith("/dice")]
        return Reply(text=f"Taken back: {(lines or [undone[0].line])[0]}")

    def _do_retell(self, _: str) -> graph.Play:
        told = [turn for turn in self.turns(8) if turn.narration or any(e.roll for e in turn.events)]
        turn = told[-1] if told else None
        if turn is None:
            raise Refusal("table.undo", "There is nothing to tell again yet.")
        return graph.Play(self, turn.line, Reply(replace(turn, pending=True)))

    def _do_mission(self, wanted: str) -> Reply:
        if not self.state.story.ending:
            raise Refusal("table.endings", "This mission is still on; /end finishes it first.")
        shipped = missions.shipped(self.state.game)
        played = self.save.meta.get("played", ())
        if wanted:
            ready = [missions.load(shipped[wanted])] if wanted in shipped else []
        else:
            ready = [m for m in map(missions.load, shipped.values()) if m.title not in played]
        if ready:
            return Reply(self.start_mission(ready[0]))
        from agent import prep

        seed = self.state.seed + self.state.story.mission_number
        drafted = prep.draft_unseen(self.state.game, wanted, seed=seed, lore=self.lore, after=self.state)
        return Reply(self.start_mission(drafted))
