"""A stock tool-calling loop to measure against: the same tools and model, one prompt, and no guard.

Its prompt has the game's brief, the tools and the current scene of the mission, as the whole mission would not
fit. History only grows, and loses its older half when the window is full, which is the best case for its cache.
"""

import time
from dataclasses import dataclass, field

from agent import referee
from agent.models.client import Model
from agent.models.types import Message, ModelError, Tool, Usage
from agent.play.guard import sentences
from prompts.render import clip, game_notes, tokens
from rules import engine, games
from rules.command import Command
from rules.errors import GameRunnerError
from rules.events import Event
from rules.state import State
from rules.story.view import in_play

WINDOW = 4096
REPLY = 140
TOOL_TRIES = 2


@dataclass
class Baseline:
    model: Model
    state: State
    history: list[Message] = field(default_factory=list)
    usage: Usage = field(default_factory=Usage)
    events: list[Event] = field(default_factory=list)

    def tools(self) -> list[Tool]:
        return referee.tools(
            self.state.game, "fight" if games.load(self.state.game).fighting(self.state) else "scene"
        )

    def apply(self, command: Command) -> None:
        self.state, events = engine.apply(self.state, command)
        self.events += [event for event in events if event.kind != "cue"]

    def referee(self, line: str) -> None:
        self.history.append({"role": "user", "content": line})
        for _ in range(TOOL_TRIES):
            try:
                calls = self.model.call_tools(
                    "desk", self._prompt(), self.tools(), max_tokens=REPLY, usage=self.usage
                )
                for call in calls:
                    self.history.append(
                        {"role": "assistant", "content": f'{{"{call.name}":{call.arguments}}}'}
                    )
                    self.state, events = engine.apply(
                        self.state, referee.read_call(self.state.game, call), sender="gr"
                    )
                    self.events += [event for event in events if event.kind != "cue"]
                return
            except GameRunnerError as error:
                self.history.append({"role": "user", "content": f"Tool error: {error}"})

    def narrate(self) -> tuple[str, float]:
        """The reply, and the moment at which its first sentence was whole."""
        result = " ".join(event.text for event in self.events) or "Nothing changes."
        self.history.append({"role": "user", "content": f"Tool result: {result}\nNow narrate this in prose."})
        pieces: list[str] = []
        first = 0.0
        try:
            for piece in self.model.stream(
                "desk", self._prompt(), max_tokens=REPLY, temperature=0.5, usage=self.usage
            ):
                pieces.append(piece)
                if not first and len(list(sentences([*pieces, " X."]))) > 1:
                    first = time.perf_counter()
        except ModelError as error:
            pieces.append(f"[{error}]")
        self.history.append({"role": "assistant", "content": "".join(pieces)})
        return "".join(pieces), first or time.perf_counter()

    def _prompt(self) -> list[Message]:
        system = self._system()
        while (
            len(self.history) > 3
            and tokens(system) + sum(tokens(m["content"]) + 5 for m in self.history) > WINDOW - REPLY
        ):
            del self.history[: len(self.history) // 2]
        return [{"role": "system", "content": system}, *self.history]

    def _system(self) -> str:
        state, notes, actor = self.state, game_notes(self.state.game), in_play(self.state)
        scene, mission = state.scene_of(actor), state.mission
        lines = [
            f"You are the game master. {notes['voice']} {notes['referee']}",
            "For each player action call one tool, then narrate its result in two or three sentences. Never act or"
            " speak for the player, invent dice or reveal secrets.",
            *(
                f"{t.name}({', '.join(t.schema['properties'])}): {t.description}"
                for t in self.tools()
                if not self.model.native_tools
            ),
            f"Mission: {mission.premise} Secret: {mission.truth}",
            f"Scene: {scene.title}. {scene.text} {scene.notes}",
            *(f"Obstacle {key}: {obstacle.action}" for key, obstacle in scene.obstacles.items()),
            *(f"Exit {way.to}: {way.action}" for way in scene.exits),
        ]
        for key in scene.people:
            person = mission.people[key]
            topics = "; ".join(f"{name}: {topic.ask}" for name, topic in person.topics.items())
            lines.append(f"Person {key}: {person.name}, {person.role}. Topics: {clip(topics, 160)}")
        return "\n".join(lines)
