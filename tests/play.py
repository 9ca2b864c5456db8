"""Playing the rules core by slash lines."""

from knowledge import characters
from rules import engine, games
from rules.story.mission import Mission


def bare_mission(game, **fields):
    scenes = {
        f"scene{n}": {
            "title": f"Scene {n}",
            "text": "A place.",
            "exits": [{"to": f"scene{n + 1}", "action": "On"}],
        }
        for n in range(1, 9)
    }
    scenes["scene9"] = {"title": "Scene 9"}
    return Mission.model_validate({"game": game, "title": "Test", "scenes": scenes} | fields)


class Sitting:
    """`Sitting("rads", {"name": "Ada"}).send("/dice 3 1", "/test careful 9")` gives the last line's events."""

    def __init__(self, game, *files, mission=None, seed=1):
        self.game = games.load(game)
        sheets = characters.make_sheets(game, files or characters.default_party(game), seed)
        self.state, self.events = engine.start(self.game, mission or bare_mission(game), sheets, seed=seed)
        self.log = list(self.events)

    def send(self, *lines, sender="human"):
        for line in lines:
            command = engine.parse(self.game.id, line) if isinstance(line, str) else line
            self.state, self.events = engine.apply(self.state, command, sender=sender)
            self.log += self.events
        return self.events

    @property
    def rolls(self):
        return [event.roll for event in self.events if event.roll]

    @property
    def choices(self):
        return [offer.line for offer in engine.choices(self.state)]

    def sheet(self, name=None):
        return self.state.sheets[name or next(iter(self.state.sheets))]
