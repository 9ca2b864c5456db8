"""One line that was played, with all that came of it."""

from dataclasses import dataclass

from rules.events import Event

# The mission's or the rules' own words, which are never left to a narrator.
VERBATIM = ("speech", "scene", "clue", "clock", "ending")


@dataclass(frozen=True)
class Turn:
    """A turn reads as `results`, then `narration`, then `after`.

    While `pending`, `narration` is the plain account, and a model has yet to tell it.
    """

    line: str
    events: tuple[Event, ...]
    narration: str = ""
    pending: bool = False
    id: int = 0

    @property
    def told(self) -> tuple[Event, ...]:
        """The events that the narration covers: all before the first that is shown as written.

        A clock that ticks on the way to a roll's result does not cut the telling short.
        """
        kinds = [event.kind for event in self.events]
        cue = kinds.index("cue") if "cue" in kinds else 0
        written = (n for n, kind in enumerate(kinds) if kind in VERBATIM and (n > cue or kind != "clock"))
        return self.events[: next(written, None)]

    @property
    def results(self) -> list[Event]:
        return [event for event in self.told if event.kind not in ("story", "cue", "clock")]

    @property
    def after(self) -> list[Event]:
        clocks = [event for event in self.told if event.kind == "clock"]
        return clocks + [event for event in self.events[len(self.told) :] if event.kind != "cue"]

    @property
    def prose(self) -> str:
        """The turn as story alone, with no dice."""
        parts = [self.narration]
        for event in self.after:
            if event.kind == "speech":
                parts.append(f"{event.title}: “{event.text}”")
            elif event.kind in ("clue", "ending"):
                parts.append(f"{event.title}: {event.text}")
            elif event.kind in (*VERBATIM, "story"):
                parts.append(event.text)
        return "\n\n".join(part for part in parts if part)
