"""Using a Power: whom it touches, what it costs, and what can stop it."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from rules.base import Text, listed, put
from rules.command import Act
from rules.errors import Refusal
from rules.events import Roll
from rules.games.rads import casting, cover, effects, energy, extras, shortcuts, words
from rules.games.rads.state import Effect, T
from rules.games.rads.tables import POWERS, TERRAIN_COSTS, PowerName, Terrain, canonical, title
from rules.state import Call

DAY = 24 * 60
INTERRUPTION = 2
_TELLS = {
    "illusion": "Faint colours slide over {}'s hands.",
    "wildspeech": "{} holds out a crumb, eyes gone green. On a breeze of pine, something small comes close.",
    "compulsion": "{} speaks one sentence, in a voice that is not quite their own.",
    "warding": "{} lays a palm on the wall, and it grows warm and faintly bright.",
    "divination": "The air turns cold, and the reflection in front of {} goes black.",
}


@dataclass(frozen=True)
class Quote:
    """`cost` is None where a die decides it. `why` is how it was counted."""

    cost: int | None
    why: str
    minutes: int = 0
    people: tuple[str, ...] = ()
    settles: Call | None = None

    @property
    def price(self) -> str:
        return f"{'1d8' if self.cost is None else self.cost} Energy"


def added_hours(hours: int) -> int:
    """Each hour of a compulsion after the first costs twice the hours gone by."""
    return hours * (hours - 1)


class UsePower(Act):
    """Uses one of your gift's three Powers, which takes a minute and costs Energy."""

    verb = "power"
    rule = "rads.powers"
    by = "player"
    proposable = True
    calm = False

    power: PowerName
    what: Text = Field("", description="What the Power is to do, in the player's words.")
    on: tuple[str, ...] = Field((), max_length=8, description="The people it affects, if any.")
    doublings: SkipJsonSchema[int] = Field(0, ge=0, le=9)
    hours: SkipJsonSchema[int] = Field(1, ge=1, le=24)
    terrain: SkipJsonSchema[Terrain | None] = None
    openings: SkipJsonSchema[int | None] = Field(None, ge=1, le=24)
    bars: SkipJsonSchema[Literal["demons", "humans", "both"]] = "demons"
    obstacle: SkipJsonSchema[str | None] = None
    moving: SkipJsonSchema[bool] = False

    _names = field_validator("power", mode="before")(canonical)

    def quote(self, t: T) -> Quote:
        sheet, gift = t.state.sheets[t.alive()], POWERS[self.power].gift
        if t.state.fight:
            raise Refusal(self.rule, "A Power takes a full minute, which is too slow for combat time.")
        if sheet.gift != gift:
            raise Refusal(
                "rads.gifts",
                f"{title(self.power)} belongs to {gift}, and {sheet.name}'s gift is {sheet.gift}.",
            )
        named = tuple(dict.fromkeys(map(t.person, self.on)))
        if not named and (
            one := words.named(self.what, {p: t.state.name_of(p) for p in t.state.present(t.actor)})
        ):
            named = (one,)
        aim = named[0] if named and gift in ("illusion", "compulsion") else None
        settles = shortcuts.fitting(t, self.power, obstacle=self.obstacle, person=aim)
        if not named and settles and settles.against in t.state.present(t.actor):
            named = (settles.against,)
        cost, why, minutes, people = getattr(self, f"_{gift}")(t, named, settles)
        energy.afford(t, sheet.name, cost or 1, title(self.power))
        return Quote(cost, why, minutes, people, settles)

    def _illusion(self, t: T, named: tuple[str, ...], settles: Call | None) -> tuple[object, ...]:
        people = named or (() if settles else tuple(t.state.present(t.actor)))
        count = max(1, len(people))
        why = f"2 for each of {count} creatures" if count > 1 else "2 for one creature"
        why += f", and {self.doublings} to make it last" if self.doublings else ""
        return 2 * count + self.doublings, why, min(DAY, (5 if self.moving else 60) << self.doublings), people

    def _wildspeech(self, t: T, named: tuple[str, ...], settles: Call | None) -> tuple[object, ...]:
        scene = t.state.scene_of(t.actor)
        seen = words.meant(scene.title, words.TERRAIN_WORDS) or words.meant(scene.text, words.TERRAIN_WORDS)
        terrain = self.terrain or (seen[0] if seen else "paved")
        return TERRAIN_COSTS[terrain], f"the ground counts as {terrain}", 0, ()

    def _compulsion(self, t: T, named: tuple[str, ...], settles: Call | None) -> tuple[object, ...]:
        approach = str(POWERS[self.power].resisted)
        if len(named) > 1:
            raise Refusal("rads.compulsion", "A compulsion works on one person at a time.")
        if settles and not named:
            cost = int(getattr(extras.block_from({}, ""), approach))
            return cost + added_hours(self.hours), f"a civilian's {approach} score", 60 * self.hours, ()
        person = shortcuts.someone(t, named[0] if named else None, "rads.compulsion")
        why = f"{t.state.name_of(person)}'s {approach} score" + (
            f", for {self.hours} hours" if self.hours > 1 else ""
        )
        return (
            effects.score(t.state, person, approach) + added_hours(self.hours),
            why,
            60 * self.hours,
            (person,),
        )

    def _warding(self, t: T, named: tuple[str, ...], settles: Call | None) -> tuple[object, ...]:
        if effects.ward_at(t.state, t.actor) is not None:
            raise Refusal("rads.warding", "A space holds only one ward; /dismiss the one that is here first.")
        openings = self.openings or 2 + len(t.state.scene_of(t.actor).exits)
        both = self.power == "repel" and self.bars == "both"
        return openings + 2 * both, f"ways in: {openings}" + (", and 2 to bar both" if both else ""), DAY, ()

    def _divination(self, t: T, named: tuple[str, ...], settles: Call | None) -> tuple[object, ...]:
        if "divination" in t.state.sheets[t.actor].barred:
            raise Refusal("rads.divination", f"{t.actor} is too drained to divine again in this scene.")
        return None, "rolled as you look", 0, ()

    def _hecklers(self, t: T, quote: Quote) -> list[str]:
        """Hostile onlookers whom the Power leaves free to interfere. A prepared use has allowed for them."""
        if quote.settles:
            return []
        seen = t.state.present(t.actor)
        watching = [p for p in cover.observers(t.state, t.actor) if p in seen and p not in quote.people]
        return [p for p in watching if t.state.attitude(p) == "hostile"]

    def _witnesses(self, t: T, quote: Quote) -> list[str]:
        if POWERS[self.power].gift != "compulsion" or not quote.people:
            return []
        return [p for p in cover.observers(t.state, t.actor) if p not in quote.people]

    def preview(self, t: T) -> str:
        quote, power, name_of = self.quote(t), POWERS[self.power], t.state.name_of
        on = f" on {listed(map(name_of, quote.people))}" if quote.people else ""
        aim = f"settle “{quote.settles.goal}” with no roll" if quote.settles else power.does
        text = f"{t.actor} uses {title(self.power)}{on}, to {aim}. It costs {quote.price} ({quote.why})."
        if quote.people:
            # Said of everyone, as only some can resist and that would give them away.
            text += " Breaking any resistance costs more."
        if hecklers := self._hecklers(t, quote):
            text += f" {listed(map(name_of, hecklers))} may interrupt."
        if seen := [p for p in self._witnesses(t, quote) if p in t.state.present(t.actor)]:
            text += f" {listed(map(name_of, seen))} will notice."
        return text

    def apply(self, t: T) -> None:
        quote, name, gift = self.quote(t), t.actor, POWERS[self.power].gift
        # Predict is made for a roll, so the call for it stays open.
        if quote.settles or self.power != "predict":
            t.set(call=None)
        t.set_story(idle=0)
        effects.pass_time(t, 1)
        if self._interrupted(t, quote) or not self._pay(t, quote):
            shortcuts.fall_through(t, quote.settles)
            return
        t.emit(f"rads.{self.power}", f"{name} uses {title(self.power)}.", fiction=_TELLS[gift].format(name))
        cover.arouse(t, name, self._witnesses(t, quote))
        state, key = t.state, max(t.state.effects, default=0) + 1
        settles = quote.settles and Call(**{f: getattr(quote.settles, f) for f in Call.model_fields})
        effect = Effect(
            power=self.power,
            owner=name,
            place=state.story.where[name],
            text=self.what,
            until=state.minutes + quote.minutes,
            people=quote.people,
            # Repel keeps creatures out, and does nothing to those already inside.
            exempt=tuple(state.present(name)) if self.power == "repel" else (),
            bars=self.bars,
            pending=True,
            settles=settles,
        )
        t.set(effects=put(state.effects, key, effect))
        for person in quote.people:
            doubtful = gift == "illusion" and cover.suspects(state, person, name)
            if doubtful or not extras.is_civilian(state, person):
                effects.resist(t, key, person)
        if not t.state.resisting:
            casting.land(t, key)

    def _interrupted(self, t: T, quote: Quote) -> bool:
        hecklers = self._hecklers(t, quote)
        if not hecklers:
            return False
        dice, who = t.dice.roll(1, 6), t.state.name_of(hecklers[0])
        total = dice[0] + t.state.sheets[t.actor].penalty
        roll = Roll(
            dice=dice, total=total, target=3, success=total >= 3, actor=t.actor, using="concentration"
        )
        t.emit(
            "rads.interruption",
            f"With {who} watching, {t.actor} needs 3 on 1d6 to concentrate: {total}.",
            roll=roll,
        )
        if not roll.success:
            t.set(call=None)
            interrupt(t, t.actor)
        return not roll.success

    def _pay(self, t: T, quote: Quote) -> bool:
        cost, sheet, rule = quote.cost, t.state.sheets[t.actor], f"rads.{POWERS[self.power].gift}"
        if cost is None:
            dice = t.dice.roll(1, 8)
            cost = dice[0]
            roll = Roll(dice=dice, total=cost, actor=t.actor, using="divination")
            t.emit(rule, f"{t.actor} rolls {cost} on 1d8 for the cost.", roll=roll)
        if cost > sheet.energy:
            t.set_sheet(t.actor, barred=(*sheet.barred, "divination"))
            text = f"{t.actor} cannot pay that, spends nothing, and cannot divine again in this scene."
            t.emit(rule, text, "sheet", fiction=f"The surface shows {t.actor} nothing but a tired face.")
            return False
        energy.spend(t, t.actor, cost, title(self.power), rule)
        if t.state.call and t.state.call.lead:
            t.set(call=t.state.call.but(lead=False))
        return True


def interrupt(t: T, name: str) -> None:
    text = f"{name}'s concentration is broken, and the Power must be started again."
    t.emit("rads.interruption", text, fiction=f"{name}'s concentration snaps, and the Power recoils.")
    energy.lose(t, name, INTERRUPTION, told=True)
