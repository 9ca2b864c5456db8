"""Compels: an aspect makes trouble, and the player takes a fate point for it or pays one to refuse."""

from pydantic import Field

from rules.base import Text, find
from rules.command import Act, Command
from rules.errors import Refusal
from rules.games.modes import aspects
from rules.games.modes.sheet import REFRESH
from rules.games.modes.state import Aspect, Compel, ModesState, ModesTable, Price
from rules.story import outcomes

PRICES: dict[Price, str] = {
    "setback": "the GM invokes it against the next roll",
    "time": "the clock advances",
}
_COMPLICATIONS = (
    "“{aspect}” gets the better of {name} at just the wrong moment, and the next step is harder for it.",
    "Anyone who knows about “{aspect}” could have seen this coming: {name} is caught badly placed.",
    "“{aspect}” pulls {name}'s attention away, just when it is needed here.",
)
_COMPELLED = "compel"


def spent(state: ModesState, name: str, aspect: str) -> bool:
    return f"{_COMPELLED}:{name}:{aspect}" in state.used


def offer(t: ModesTable, name: str, aspect: str, text: str = "", price: Price = "setback") -> None:
    state, sheet = t.state, t.state.sheets[name]
    if not text and aspect == sheet.trouble and sheet.compels:
        text = sheet.compels[state.compels % len(sheet.compels)]
    text = text or _COMPLICATIONS[state.compels % len(_COMPLICATIONS)].format(aspect=aspect, name=name)
    if all(clock in state.story.marks for clock in state.mission.clocks):
        price = "setback"
    t.set(
        compel=Compel(name=name, aspect=aspect, text=text, price=price),
        used=state.used | {_COMPELLED, f"{_COMPELLED}:{name}:{aspect}"},
        calm_rolls=0,
        compels=state.compels + 1,
    )
    broke = "" if sheet.fate else f" With no fate point, {name} cannot refuse."
    t.emit("modes.compel", f"The GM compels {name}'s “{aspect}”. {text}{broke}")
    if broke:
        accept(t)


def after_roll(t: ModesTable, name: str) -> None:
    """The GM's own compels: at most one a scene, and sooner for a character who is short of fate points."""
    t.set(calm_rolls=t.state.calm_rolls + 1)
    state, sheet = t.state, t.state.sheets[name]
    due = state.calm_rolls >= (2 if sheet.fate < REFRESH else 4)
    if due and _COMPELLED not in state.used and not (state.agenda or state.hits or state.story.ending):
        offer(t, name, sheet.trouble)


def _close(t: ModesTable) -> Compel:
    compel = t.state.compel
    if compel is None:
        raise Refusal("modes.compel", "No compel is on offer.")
    t.set(compel=None)
    return compel


def accept(t: ModesTable) -> None:
    compel = _close(t)
    left = aspects.pay(t, compel.name, 1)
    text = f"{compel.name} accepts the compel and gains a fate point; {PRICES[compel.price]}. {left}"
    t.emit("modes.compel", text, "sheet", fiction=compel.text)
    if compel.price == "time":
        outcomes.tick_first(t)
    else:
        setback = Aspect(name=f"Setback: {compel.aspect}", place=None, against=1, on=compel.name, boost=True)
        t.set(aspects=(*t.state.aspects, setback))


class OfferCompel(Act):
    """Offers a fate point for a complication that follows from an aspect. The player may pay one to refuse."""

    verb = "compel"
    rule = "modes.compel"
    by = "gr"

    text: Text = Field("", description="What goes wrong, in one sentence with no secret.")
    aspect: str | None = Field(
        None, description="The character's or scene's aspect; by default their trouble."
    )
    price: Price = Field("setback", description="A harder next roll, or time lost.")

    def apply(self, t: ModesTable) -> None:
        sheet = t.state.sheets[t.actor]
        scene = (a.name for a in aspects.around(t.state, t.actor) if not a.boost)
        names = {n: n for n in (*sheet.own_aspects(), *(c.name for c in sheet.consequences.values()), *scene)}
        aspect = find(self.aspect or sheet.trouble, names, what="aspect", rule=self.rule)
        if spent(t.state, t.actor, aspect):
            raise Refusal(self.rule, f"“{aspect}” has already been compelled in this scene.")
        offer(t, t.actor, aspect, self.text, self.price)


class Refuse(Command):
    """Pays 1 fate point to refuse the compel on offer."""

    verb = "refuse"
    rule = "modes.compel"
    by = "player"
    proposable = True
    calm = False

    def apply(self, t: ModesTable) -> None:
        name = _close(t).name
        if not t.state.sheets[name].fate:
            raise Refusal(self.rule, f"{name} has no fate point with which to refuse.")
        left = aspects.pay(t, name, -1)
        fiction = f"{name} sees the trouble coming, and for once steps around it."
        t.emit(self.rule, f"{name} pays a fate point to refuse the compel. {left}", "sheet", fiction=fiction)
