"""Cover, and who has seen through it."""

from collections.abc import Sequence

from pydantic import Field

from rules.base import listed, put, without
from rules.command import Act
from rules.games.rads.state import RadsState, T


def suspects(state: RadsState, person: str | None, name: str) -> bool:
    return name in state.suspicion.get(person or "", ())


def doubters(state: RadsState, name: str) -> list[str]:
    """The people, as far as the player knows them, who suspect this character."""
    people, marks = state.mission.people, state.story.marks
    return [
        person
        for person, names in state.suspicion.items()
        if name in names
        and f"{person}.dead" not in marks
        and (not people[person].hidden or f"{person}.seen" in marks)
    ]


def blown(state: RadsState, name: str, against: str | None) -> bool:
    """Whether cover is useless with this person or, with nobody named, with everyone here."""
    if not state.suspicion:
        return False
    audience = [against] if against else [p for p in state.present(name) if state.mission.people[p].speaks]
    return bool(audience) and all(suspects(state, person, name) for person in audience)


def obstructs(state: RadsState, person: str | None, name: str) -> bool:
    return (
        person is not None and suspects(state, person, name) and state.attitude(person) in ("hostile", "wary")
    )


def observers(state: RadsState, name: str) -> list[str]:
    """Everyone here who could tell a story from the truth, and sees the character as they are."""
    veils = [e for e in state.effects.values() if e.power in ("conceal", "transform")]
    fooled = {person for e in veils if e.place == state.story.where[name] for person in e.people}
    here = state.present(name, hidden=True)
    return [person for person in here if state.mission.people[person].speaks and person not in fooled]


def arouse(t: T, name: str, people: Sequence[str], *, told: bool = False) -> None:
    """`told` means that the story has already shown these people growing suspicious."""
    fresh = [person for person in people if not suspects(t.state, person, name)]
    for person in fresh:
        t.set(suspicion=put(t.state.suspicion, person, (*t.state.suspicion.get(person, ()), name)))
        t.mark(f"{person}.suspicious")
    known = doubters(t.state, name)
    if seen := [t.state.name_of(person) for person in fresh if person in known]:
        one = len(seen) == 1
        text = f"{listed(seen)} {'is' if one else 'are'} now suspicious of {name}, whose cover is no use with them."
        fiction = f"{listed(seen)} {'takes' if one else 'take'} a longer, harder look at {name}."
        t.emit("rads.suspicion", text, "sheet", fiction="" if told else fiction)


def allay(t: T, person: str, names: Sequence[str]) -> None:
    left = tuple(name for name in t.state.suspicion.get(person, ()) if name not in names)
    t.set(suspicion=put(t.state.suspicion, person, left) if left else without(t.state.suspicion, person))
    if not left:
        t.set_story(marks=t.state.story.marks - {f"{person}.suspicious"})


class Suspect(Act):
    """The character is caught acting out of keeping with their day job, so whoever sees it grows suspicious."""

    verb = "suspect"
    rule = "rads.suspicion"
    by = "gr"

    person: str | None = Field(None, description="Only if just one person saw it.")

    def apply(self, t: T) -> None:
        name = t.alive()
        arouse(t, name, [t.person(self.person)] if self.person else observers(t.state, name))
        if not t.events:
            t.emit(self.rule, f"Nobody here grows any more suspicious of {name}.")


class Unsuspect(Act):
    """Overrules suspicion: one person here, or else everyone, stops suspecting the character."""

    verb = "unsuspect"
    rule = "table.overrule"
    by = "human"
    calm = False
    in_turn = False

    person: str | None = None

    def apply(self, t: T) -> None:
        people = [t.person(self.person)] if self.person else list(t.state.suspicion)
        for person in people:
            allay(t, person, [t.actor])
        who = f"{t.state.name_of(people[0])} no longer" if self.person else "nobody"
        t.emit(self.rule, f"Overruled: {who} suspects {t.actor}.", "sheet")
