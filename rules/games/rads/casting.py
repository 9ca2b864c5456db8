"""What each Power does once it has taken hold."""

from collections.abc import Callable

from rules.base import listed, put, slug
from rules.games.rads import cover, effects, extras, shortcuts, words
from rules.games.rads.state import Edge, Effect, T
from rules.games.rads.tables import POWERS, PowerName, title
from rules.story import outcomes, places
from rules.story.mission import Attitude
from rules.story.notes import Take

_FEELINGS: dict[Attitude, str] = {
    "friendly": "trust|love|calm|joy|happ|pity|sympath|guilt|remorse|affection|peace",
    "hostile": "rage|anger|angry|fury|furious|hate|hatred",
}


def land(t: T, key: int) -> None:
    """Lets a new effect do its work, once nobody is still resisting it."""
    effect = t.state.effects[key]
    t.actor = effect.owner
    effects.change(t, key, pending=False, settles=None)
    gift = POWERS[effect.power].gift
    foiled = gift != "warding" and bool(effect.exempt)
    if gift in ("wildspeech", "divination") or (foiled and not effect.people):
        effects.end(t, key)
    if foiled:
        cover.arouse(t, effect.owner, effect.exempt)
        shortcuts.fall_through(t, effect.settles)
    elif effect.settles:
        shortcuts.settle(t, effect.settles)
    else:
        _WORKS[effect.power](t, effect)


def _tell(t: T, effect: Effect, text: str) -> None:
    t.emit(f"rads.{effect.power}", text, fiction=text)


def _note(t: T, effect: Effect, text: str) -> None:
    told = f"{text} ({effect.text.rstrip('.')[:300]})." if effect.text else f"{text}."
    _tell(t, effect, told)
    outcomes.remember(t, "thread", f"{effect.owner}'s {title(effect.power)}"[-60:], told)


def _illusion(t: T, effect: Effect) -> None:
    who = listed(map(t.state.name_of, effect.people)) or "whoever is watching"
    does = {"conceal": "hides the truth from", "transform": "puts a false face on things for"}
    _note(t, effect, f"The illusion {does.get(effect.power, 'stands, solid as life, before')} {who}")
    if not effect.people:
        shortcuts.give_edge(t, Edge(source=effect.power, bonus=2), "")


def _seeing(found: str, nothing: str) -> Callable[[T, Effect], None]:
    def work(t: T, effect: Effect) -> None:
        _tell(t, effect, found.format(effect.owner))
        if not shortcuts.uncover(t):
            shortcuts.give_edge(t, Edge(source=effect.power, bonus=2), nothing.format(effect.owner))

    return work


def _urge(t: T, effect: Effect) -> None:
    _note(t, effect, "The animal does as it is asked")
    item = words.named(effect.text, {item: item for item in t.state.scene_of(t.actor).items})
    if item and item not in t.state.sheets[t.actor].items:
        Take(item=item).apply(t)
    else:
        shortcuts.give_edge(t, Edge(source="urge", bonus=2), "")


def _mislead(t: T, effect: Effect) -> None:
    person = effect.people[0]
    cover.allay(t, person, list(t.state.sheets))
    _note(t, effect, f"{t.state.name_of(person)} believes it completely, and doubts none of you")


def _command(t: T, effect: Effect) -> None:
    person = effect.people[0]
    _note(t, effect, f"{t.state.name_of(person)}'s face goes slack, and they obey")
    if words.says(effect.text, r"leave|go (?:away|home)|get out|sleep|walk away|run\b"):
        extras.send_away(t, [person])
    elif words.says(effect.text, "tell|talk|answer|confess|truth|explain"):
        shortcuts.loosen_tongue(t, person)


def _incite(t: T, effect: Effect) -> None:
    person = effect.people[0]
    _note(t, effect, f"The feeling breaks over {t.state.name_of(person)} like a wave")
    if words.says(effect.text, "fear|terror|terrif|panic|afraid|dread|scare"):
        extras.send_away(t, [person])
    elif feelings := words.meant(effect.text, _FEELINGS):
        t.set_story(attitudes=put(t.state.story.attitudes, person, feelings[0]))


def _ward(t: T, effect: Effect) -> None:
    kept_out = {"demons": "Demons", "humans": "ordinary people", "both": "Demons and ordinary people"}
    does = {
        "alarm": f"{effect.owner} will feel anyone who comes or goes",
        "sanctify": "the air in here is on your side",
        "repel": f"the ways in are closed to {kept_out[effect.bars]}",
    }
    _tell(t, effect, f"The ward settles into the walls: {does[effect.power]}.")


def _locate(t: T, effect: Effect) -> None:
    state = t.state
    people, marks = state.mission.people, state.story.marks
    spots = {item: key for key, scene in state.mission.scenes.items() for item in scene.items}
    for key, scene in state.mission.scenes.items():
        known = [p for p in scene.people if not people[p].hidden or f"{p}.seen" in marks]
        spots |= {people[p].name: state.story.moved.get(p, key) for p in known if people[p].is_open(marks)}
    sought = words.named(effect.text, {name: name for name in spots})
    if sought is None:
        _seeing(
            "The surface shows {} a corner of this very place.", "The glimpse is brief, but {} has a bearing."
        )(t, effect)
        return
    near = places.reachable(state, t.actor) | {state.story.where[t.actor]: "this very place"}
    where = near.get(spots[sought], "somewhere within a few miles that you have found no way to yet")
    _note(t, effect, f"The surface shows where to look: {where}")


def _predict(t: T, effect: Effect) -> None:
    state = t.state
    ready = outcomes.open_obstacles(state, t.actor)
    rolled = {key: o for key, o in state.scene_of(t.actor).obstacles.items() if o.using and not o.sudden}
    exact = [key for key, o in rolled.items() if slug(o.action) in slug(effect.text)]
    if exact and exact[0] not in ready:
        why = (
            "that chance has passed"
            if f"{exact[0]}.tried" in state.story.marks
            else "something else must come first"
        )
        _tell(t, effect, f"{effect.owner} watches it fail, again and again: {why}.")
        return
    edge = Edge(source="predict", bonus=4, obstacle=exact[0] if exact else None)
    shortcuts.give_edge(
        t, edge, f"{effect.owner} watches it happen, a minute early, and sees just how it is done."
    )


_WORKS: dict[PowerName, Callable[[T, Effect], None]] = {
    "alarm": _ward,
    "sanctify": _ward,
    "repel": _ward,
    "conceal": _illusion,
    "transform": _illusion,
    "conjure": _illusion,
    "roam": _seeing(
        "{} looks out through small, quick eyes.", "Nothing more is hidden here, but {} knows the ground now."
    ),
    "urge": _urge,
    "recall": _seeing(
        "The animal gives {} two days of smells and noises.",
        "It saw nothing new, but {} learns the place's habits.",
    ),
    "mislead": _mislead,
    "command": _command,
    "incite": _incite,
    "revisit": _seeing(
        "{} watches this place as it was.", "The past holds nothing new, but {} knows the ground now."
    ),
    "locate": _locate,
    "predict": _predict,
}
