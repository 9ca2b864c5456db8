"""A mission's bones: the plot, who did it, who lies, and which scene leads to which."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from pydantic import Field

from rules.base import Frozen, slug
from rules.prep.naming import Named
from rules.prep.premise import Reading
from rules.prep.tables import Pen, Tables, words
from rules.state import State
from rules.story.mission import Attitude

SUSPECTS = ("patron", "rival", "friend")
HOSTS = ("rival", "friend", "witness")
OPENING, FINALE = "opening", "finale"
# Scenes' ids by their letter in the table of shapes.
SCENES = {"o": OPENING, "a": "scene-2", "b": "scene-3", "c": "scene-4", "d": "scene-5", "f": FINALE}
MIDDLE = tuple(SCENES.values())[1:-1]
EXPOSED = "exposed"
_ENDED = "” ended: "
_RECENT_PLOTS = 4
QUIET, FIGHT = "inquiry", "fight"


class Member(Frozen):
    """One of the cast. With no `role`, the tables give one. An `attitude` means that the party knows them."""

    id: str
    name: str
    role: str = ""
    attitude: Attitude | None = None


class Stop(Frozen):
    """A scene: its kind of place and name, what happens there, who is met, and how much harder it is."""

    place: str
    name: str
    kind: str = QUIET
    host: str | None = None
    tilt: int = 0
    given: bool = False


class Past(Frozen):
    """What a campaign brings to its next mission. `size` counts the living characters."""

    friends: tuple[Member, ...] = ()
    enemies: tuple[Member, ...] = ()
    names: tuple[str, ...] = ()
    thread: Named | None = None
    titles: tuple[str, ...] = ()
    size: int = 2


class Outline(Frozen):
    """`turns` counts how often each part has been redone. The tables' words follow from all this."""

    game: str
    seed: int
    reading: Reading
    notes: str = ""
    party_size: int = 2
    plot: str
    motive: int
    shape: str
    culprit: str
    cast: dict[str, Member]
    stops: dict[str, Stop]
    thread: Named | None = None
    fights: bool = True
    turns: dict[str, int] = Field(default_factory=dict)

    def routes(self, tables: Tables) -> dict[str, list[str]]:
        """The scenes in use, in order, each with those it leads to."""
        shape = tables.scenes["shapes"][self.shape] | {"f": ""}
        return {SCENES[here]: [SCENES[there] for there in onward] for here, onward in shape.items()}


def past_of(state: State) -> Past:
    """The living whom the party met, by how they stand with it, and the last promise or open question."""
    mission, marks = state.mission, state.story.marks
    met = [who for key, scene in mission.scenes.items() if key in marks for who in scene.people]
    foes = {who for scene in mission.scenes.values() for o in scene.obstacles.values() for who in o.fight}
    known = [
        Member(id=slug(person.name), name=person.name, role=person.role, attitude=state.attitude(key))
        for key in dict.fromkeys([*met, *state.story.moved])
        if (person := mission.people[key]).speaks
        and (person.topics or key in state.story.moved)
        and key not in foes
        and not (EXPOSED in marks and state.attitude(key) == "hostile")
        and marks.isdisjoint((f"{key}.dead", f"{key}.gone"))
        and (not person.hidden or f"{key}.seen" in marks)
        and not (key in state.story.moved and person.stats)
    ]
    warmth = ("loyal", "friendly", "neutral", "wary", "hostile")
    known.sort(key=lambda member: warmth.index(member.attitude or "neutral"))
    facts = state.story.facts.values()
    threads = [f for f in facts if f.kind == "promise" or (f.kind == "thread" and _ENDED not in f.text)]
    threads.sort(key=lambda fact: (fact.pinned, fact.kind == "promise"))
    return Past(
        friends=tuple(m for m in known if m.attitude in warmth[:3]),
        enemies=tuple(m for m in reversed(known) if m.attitude in warmth[3:]),
        names=(*(p.name for p in mission.people.values()), *(f.subject for f in facts if f.kind == "person")),
        thread=Named(name=threads[-1].subject, role=threads[-1].text[:300]) if threads else None,
        titles=(*(f.subject for f in facts if _ENDED in f.text), mission.title),
        size=len(state.living()),
    )


def outline(
    game: str, reading: Reading, tables: Tables, seed: int, party: Sequence[str], past: Past
) -> Outline:
    pen = Pen(str(seed))
    plot = reading.plot or _plot(pen, tables, bool(reading.public), past)
    cast, culprit = _cast(pen, reading, tables, plot, party, past)
    return Outline(
        game=game,
        seed=seed,
        reading=reading,
        party_size=past.size,
        plot=plot,
        motive=_motive(pen, tables, plot, f"{reading.public} {reading.private}"),
        shape=_shape(pen, tables, len(reading.places)),
        culprit=culprit,
        cast=cast,
        stops=_stops(pen, reading, tables, tables.plots[plot]),
        thread=past.thread,
    )


def _plot(pen: Pen, tables: Tables, has_premise: bool, past: Past) -> str:
    weights = dict.fromkeys(tables.plots, 1) | tables.setting["plots"]
    recent = "\n".join(past.titles[-_RECENT_PLOTS:])
    patterns = {key: re.sub(r"\$\w+", ".+", "|".join(plot["titles"])) for key, plot in tables.plots.items()}
    fresh = [
        key for key, titles in patterns.items() if not re.search(f"^(?:{titles})$", recent, re.MULTILINE)
    ]
    options: list[str] = [key for key in fresh for _ in range(weights[key])]
    # A premise that suggests no plot gets one that can explain anything, if the setting has it.
    catch_all: list[str] = [key for key in options if has_premise and tables.plots[key].get("explains")]
    return pen.pick("plot", catch_all or options)


def motives(tables: Tables, plot: str) -> list[int]:
    return list(tables.setting.get("motives", {}).get(plot, range(len(tables.plots[plot]["motives"]))))


def _motive(pen: Pen, tables: Tables, plot: str, premise: str) -> int:
    rows, allowed = tables.plots[plot]["motives"], motives(tables, plot)
    hinted = [
        n for n in allowed if words("|".join(rf"{w[:7]}\w*" for w in rows[n]["secrets"])).search(premise)
    ]
    return pen.pick("motive", hinted or allowed)


def _shape(pen: Pen, tables: Tables, places: int) -> str:
    shapes: dict[str, Any] = tables.scenes["shapes"]
    return pen.pick(
        "shape", [key for key, shape in shapes.items() if len(shape) >= min(places, len(MIDDLE) + 1)]
    )


def free_names(pen: Pen, tables: Tables, taken: Sequence[str]) -> list[str]:
    """Names that share no word with one in use. When a long campaign has used them all, they are recombined."""
    places = [name for names in tables.setting["names"].values() for name in names]
    used = {word.casefold() for name in (*taken, *places) for word in name.split()}
    names = pen.shuffled("names", tables.names)
    mixed = [f"{a.split()[0]} {b.split()[-1]}" for a, b in pairwise(names)]
    fresh = [name for name in names if used.isdisjoint(name.casefold().split())]
    rest = [name for name in mixed if name not in taken and not any(name.split()[-1] in f for f in fresh)]
    return fresh + rest


def _cast(
    pen: Pen, reading: Reading, tables: Tables, plot: str, party: Sequence[str], past: Past
) -> tuple[dict[str, Member], str]:
    heroes = {word.casefold() for name in party for word in (name, name.split()[0])}
    named = [p for p in reading.people if p.name.casefold() not in heroes]
    seats: dict[str, Named] = {}
    if tables.plots[plot].get("subject"):
        seats["subject"] = reading.subject if reading.subject.name.casefold() not in heroes else Named()
    if patron := next((p for p in named if p.name and p.name == reading.patron), None):
        seats["patron"] = patron
    known = {
        seat: member
        for seat, members in (
            ("patron", past.friends),
            ("rival", past.enemies),
            ("witness", past.friends[1:]),
        )
        for member in members[:1]
        if seat not in seats and all(member.name != p.name for p in named)
    }
    # An old friend is never made the villain by the dice.
    culprit = pen.pick("culprit", [s for s in SUSPECTS if s not in known or s == "rival"])
    if (wanted := reading.culprit) != Named() and wanted.name.casefold() not in heroes:
        seated = next(
            (s for s in SUSPECTS if wanted.name and seats.get(s, Named()).name == wanted.name), None
        )
        culprit = seated or pen.pick("culprit", [s for s in SUSPECTS if s not in seats and s not in known])
        seats[culprit] = wanted
    vacant = [seat for seat in (*SUSPECTS, "witness") if seat not in seats and seat not in known]
    extras = [p for p in named if not p.name or all(p.name != seat.name for seat in seats.values())]
    seats |= dict(zip([*vacant, *(f"extra-{n}" for n in range(len(extras)))], extras, strict=False))
    names = iter(free_names(pen, tables, [*party, *past.names, *(p.name for p in named)]))
    cast: dict[str, Member] = {}
    for seat in dict.fromkeys([*SUSPECTS, "witness", "heavy", *seats]):
        person = seats.get(seat, Named())
        name = known[seat].name if seat in known else person.name or next(names)
        key = slug(name) or seat
        key += f"-{len(cast)}" * any(member.id == key for member in cast.values())
        cast[seat] = known[seat].but(id=key) if seat in known else Member(id=key, name=name, role=person.role)
    return cast, culprit


def draw_place(pen: Pen, tables: Tables, used: Sequence[str], suited: Sequence[str] = ()) -> Stop:
    names = tables.setting["names"]
    unused = [key for key in names if key not in used]
    place = pen.pick("place", [key for key in unused if key in suited] or unused)
    return Stop(place=place, name=pen.pick("name", names[place]))


def _stops(pen: Pen, reading: Reading, tables: Tables, plot: Any) -> dict[str, Stop]:
    # A town is where the story is, so a place within it makes the better opening.
    given = sorted(reading.places, key=lambda place: bool(tables.places[place.role].get("wide")))
    goals = [place for place in given if place.role in plot.get("destinations", ())][-1:]
    given = goals + [place for place in given if place not in goals]
    order = [FINALE] * bool(goals or plot.get("site") == FINALE) + [OPENING, *MIDDLE]
    stops = {key: Stop(place=p.role, name=p.name, given=True) for key, p in zip(order, given, strict=False)}
    for key in (OPENING, FINALE, *MIDDLE):
        if key == FINALE and plot.get("site") == "both":
            stops[key] = stops[OPENING]
        elif key not in stops:
            suited = plot.get("places", {}).get(key, ())
            stops[key] = draw_place(pen.but(key), tables, [stop.place for stop in stops.values()], suited)
    lively = [key for key in tables.kinds if key != QUIET]
    first, *others = pen.shuffled("kinds", [*lively, lively[-1], FIGHT])
    second = next(kind for kind in others if kind != first)
    kinds = [*pen.shuffled("order", [first, QUIET, pen.pick("pace", [QUIET, second])])]
    kinds.append(QUIET if second in kinds else second)
    hosts = [*pen.shuffled("hosts", HOSTS), None]
    for key, kind, host in zip(MIDDLE, kinds, hosts, strict=True):
        stops[key] = stops[key].but(kind=kind, host=host)
    stops[OPENING] = stops[OPENING].but(kind=pen.pick("start", list(tables.scenes["starts"])), host="patron")
    return {key: stops[key] for key in SCENES.values()}
