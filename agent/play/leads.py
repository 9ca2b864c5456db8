"""The first words that are written for a small model, and the shape of what it may add to them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.models.types import Shape
from agent.play.plain import Moment, state_of_mind
from prompts.render import data

_FINITE = re.compile(r"(?!(?:\S+ ){2,6}\w+ing\b)\S+ (?:(?!(?:of|in|on|with|from) )\S+ ){1,3}\w+[^s'\W]s\b")


@dataclass(frozen=True)
class Lead:
    """Words that a small model must continue, which leave it no room to reverse the dice.

    `settled` is a whole sentence of ours, and `opening` starts the model's own. `result` is what it is told of
    the outcome.
    """

    result: str = ""
    settled: str = ""
    opening: str = ""
    form: str = ""
    sentences: int = 1

    @property
    def prefill(self) -> str:
        return f"{self.settled} {self.opening}".strip()

    @property
    def shape(self) -> Shape | None:
        if not self.form:
            return None
        told = data("play/leads.yaml")
        shape = told["shapes"][self.form]
        return Shape(shape["grammar"], [*shape.get("banned", ()), *told["borrowed"]])

    def tidied(self, sentence: str) -> str:
        """An aside that came out as a whole clause gets a sentence of its own."""
        own = sentence.removeprefix(self.opening).strip()
        if self.form != "aside" or not _FINITE.match(own):
            return sentence
        return f"{self.opening.rstrip(',')}. {own[0].upper()}{own[1:]}"


def lead_in(moment: Moment, variety: int = 0) -> Lead | None:
    """None where the mission's and the rules' words say all that a small model could be trusted with."""
    deed = moment.deed
    done = f"{deed.done()}." if deed.phrase else ""
    if person := moment.person:
        says = f'{person.name} says, "'
        if not person.speaks or (moment.probing and not moment.asks):
            return None
        if not moment.probing:
            return Lead(f"{person.name} answers the stranger.", opening=says, form="speech")
        # Asked about the case with no answer prepared, it would make up a clue.
        openings = data("play/leads.yaml")["unknowing"][state_of_mind(person)]
        return Lead(
            f"{person.name} cannot or will not say.", "", says + _one_of(openings, variety), "question"
        )
    if moment.cue == "arrive":
        there = done or f"{deed.reach()} {moment.place}."
        return (
            Lead("they arrive. Describe the place.", there, "", "scenery", 2) if moment.first_visit else None
        )
    if moment.cue == "allow":
        return _ordinary(moment, done)
    if not deed.phrase or moment.cue not in ("success", "failure"):
        return None
    if moment.cue == "failure" and not moment.prepared:
        return Lead("it fails.", opening=deed.lost(), form="cause")
    if moment.prepared or moment.facts:
        began = deed.tried() if moment.cue == "failure" else deed.won()
        return Lead("show only the effort.", opening=f"{began},", form="aside")
    # Only after words that say so does it go on to the effect that was wanted.
    return Lead("it works.", f"{deed.won()}.", _one_of(data("play/leads.yaml")["working"], variety), "clause")


def _one_of(openings: Sequence[str], variety: int) -> str:
    return openings[variety % len(openings)]


def _ordinary(moment: Moment, done: str) -> Lead | None:
    if (moment.prepared and (moment.looking or not done)) or moment.recalling or not moment.said:
        return None
    if not done:
        return (
            Lead("nothing unusual.", opening="As far as you can tell,", form="clause")
            if moment.asks
            else None
        )
    if moment.looking:
        # Off the mission there is no clue to spoil, so a look may find something new.
        return Lead("nothing unusual.", done, *(("", "scenery") if moment.invented else ("The", "clause")))
    return Lead("nothing unusual.", opening=f"{moment.deed.done()},", form="aside")
