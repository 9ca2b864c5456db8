"""What a GR asks of a draft, such as “make the second scene a chase”, as changes to its outline."""

import re
from collections.abc import Collection

from rules.base import listed, put
from rules.errors import GameRunnerError
from rules.prep.outline import FIGHT, FINALE, MIDDLE, OPENING, QUIET, SUSPECTS, Outline, draw_place, motives
from rules.prep.premise import place_in
from rules.prep.tables import Pen, Tables, words
from rules.story.mission import Mission

_ORDINALS = (
    "first|1st|1|one",
    "second|2nd|2|two",
    "third|3rd|3|three",
    "fourth|4th|4|four",
    "fifth|5th|5|five",
)
_ORDINALS += ("sixth|6th|6|six", "seventh|7th|7|seven", "eighth|8th|8|eight", "ninth|9th|9|nine")  # type: ignore[assignment]
_SECTIONS = {
    "story": "title|premise|briefing|truth|story|motive|twist",
    "clues": "clues?|conclusions?",
    "clocks": "clocks?",
    "endings": "endings?",
}
_NO_FIGHTS = words(
    r"(?:no|without|remove(?: the| all)?|avoid) (?:fights?|fighting|combat|violence)|non-?violent"
)
_VILLAIN = words("culprit|villain|traitor|killer|murderer|thief|guilty|mole|behind it|did it")
_TILTS = {
    1: words("harder|tougher|deadlier|more difficult|more dangerous"),
    -1: words("easier|gentler|safer"),
}
_LENGTHS = {
    3: words("shorter|short|fewer scenes|(?:remove|drop|cut) a scene"),
    4: words("longer|long|(?:add a|another|more) scenes?"),
}
_MOVE = re.compile(r"\b(?:set|move|put|hold|happens?|takes? place)\b.*?\b((?:in|at|to|on|aboard) .*)", re.I)
AGAIN = words("redo|reroll|again|different|another|new|change|replace")
RENAME = re.compile(r"(?:rename|call)\s+(.+?)\s+(?:to|as|instead)\s+(.+?)[.!]?$", re.I)


class Unclear(GameRunnerError):
    """A wish that the tables cannot grant, though a model might."""


def scene_number(wish: str, count: int) -> int | None:
    if words("(?:last|final) scene|finale|climax|showdown").search(wish):
        return count - 1
    if words("opening|start").search(wish):
        return 0
    for number, ordinal in enumerate(_ORDINALS):
        if words(f"(?:{ordinal}) scene|scene (?:{ordinal})").search(wish):
            if number >= count:
                raise GameRunnerError(f"This mission has only {count} scenes.")
            return number
    return None


def part_meant(wish: str, mission: Mission) -> str | None:
    number = scene_number(wish, len(mission.scenes))
    if number is not None:
        return f"scenes.{list(mission.scenes)[number]}"
    options = {f"people.{key}": _any_word(person.name) for key, person in mission.people.items()}
    options |= {f"scenes.{k}": re.escape(s.title.removeprefix("The ")) for k, s in mission.scenes.items()}
    return next((part for part, names in (options | _SECTIONS).items() if words(names).search(wish)), None)


def _any_word(name: str) -> str:
    return "|".join(re.escape(word) for word in name.split() if len(word) > 2 and word != "The")


def redone(outline: Outline, part: str, tables: Tables) -> Outline:
    """The same part, drawn again. A place that the GR named stays."""
    turn = outline.turns.get(part, 0) + 1
    outline = outline.but(turns=put(outline.turns, part, turn))
    section, _, key = part.partition(".")
    if section == "story":
        options = motives(tables, outline.plot)
        return outline.but(motive=options[(options.index(outline.motive) + 1) % len(options)])
    if section != "scenes" or key not in outline.stops:
        return outline
    stop, pen, plot = outline.stops[key], Pen(f"{outline.seed} {part} {turn}"), tables.plots[outline.plot]
    if not stop.given and not (key == FINALE and plot.get("site") == "both"):
        used = [other.place for other in outline.stops.values()]
        fresh = draw_place(pen, tables, used, plot.get("places", {}).get(key, ()))
        outline = _moved(outline, key, fresh.place, fresh.name, tables, given=False)
    if key == OPENING or (stop.given and key != FINALE):
        kinds = tables.scenes["starts"] if key == OPENING else tables.kinds
        others = [kind for kind in kinds if kind != stop.kind and (outline.fights or kind != FIGHT)]
        outline = _changed(outline, [key], kind=pen.pick("kind", others))
    return outline


def _changed(outline: Outline, keys: Collection[str], **changes: object) -> Outline:
    return outline.but(
        stops={k: stop.but(**changes) if k in keys else stop for k, stop in outline.stops.items()}
    )


def _moved(outline: Outline, key: str, place: str, name: str, tables: Tables, *, given: bool) -> Outline:
    ends = (OPENING, FINALE)
    together = key in ends and tables.plots[outline.plot].get("site") == "both"
    return _changed(outline, ends if together else [key], place=place, name=name, given=given)


def granted(outline: Outline, wish: str, part: str | None, tables: Tables) -> tuple[Outline, str | None]:
    """The outline as wished, and the part that is to be written afresh, if one is."""
    routes = list(outline.routes(tables))
    scene = key if (key := (part or "").removeprefix("scenes.")) in routes else None
    before = outline
    if _NO_FIGHTS.search(wish):
        brawls = [key for key, stop in outline.stops.items() if stop.kind == FIGHT and scene in (None, key)]
        return _changed(outline, brawls, kind=QUIET).but(
            fights=outline.fights and scene not in (None, FINALE)
        ), None
    if _VILLAIN.search(wish) and not scene:
        return outline.but(culprit=_accused(outline, wish)), None
    for step, pattern in _TILTS.items():
        for key in ([scene] if scene else routes) if pattern.search(wish) else ():
            outline = _changed(outline, [key], tilt=max(-2, min(outline.stops[key].tilt + step, 2)))
    if outline is not before:
        return outline, None
    for length, pattern in _LENGTHS.items() if not part else ():
        if pattern.search(wish):
            if length == len(routes) - 2:
                raise GameRunnerError(
                    f"A draft has five or six scenes, and this one has {len(routes)} already."
                )
            shapes = [key for key, shape in tables.scenes["shapes"].items() if len(shape) == length + 1]
            return outline.but(shape=Pen(str(outline.seed)).pick("shape", shapes)), None
    move = _MOVE.search(wish) if scene else None
    if move and scene and (place := place_in(move[1], tables)):
        outline = _moved(outline, scene, place.role, place.name, tables, given=True)
        wish = wish[: move.start(1)]
    if scene or not part:
        outline, scene = _recast(outline, wish, scene, routes, tables)
    if outline is not before:
        return outline, f"scenes.{scene}"
    if part and AGAIN.search(wish):
        return redone(outline, part, tables), part
    raise Unclear(
        "With no model I can redo a part, change what a scene is or where it is set, make it harder or easier, "
        "rename someone, choose the culprit, take out the fights, or make the mission shorter or longer."
    )


def _accused(outline: Outline, wish: str) -> str:
    cast = outline.cast
    for seat in SUSPECTS:
        if words(f"{_any_word(cast[seat].name)}|{re.escape(cast[seat].name)}".strip("|")).search(wish):
            return seat
    if AGAIN.search(wish) or "else" in wish:
        return SUSPECTS[(SUSPECTS.index(outline.culprit) + 1) % len(SUSPECTS)]
    raise GameRunnerError(f"The culprit can be {listed((cast[seat].name for seat in SUSPECTS), 'or')}.")


def _recast(
    outline: Outline, wish: str, scene: str | None, routes: list[str], tables: Tables
) -> tuple[Outline, str | None]:
    """Changes what happens in a scene; with none named, in the first quiet one."""
    kinds = tables.scenes["starts"] if scene == OPENING else tables.kinds
    hits = [
        (found.end(), len(found[0]), key)
        for key, row in kinds.items()
        for found in words(row["words"]).finditer(wish)
    ]
    if not hits:
        return outline, scene
    if scene == FINALE:
        raise GameRunnerError(
            "The last scene is the showdown; it can be moved, redone, or made harder or easier."
        )
    middle = [key for key in routes if key in MIDDLE]
    scene = scene or next((key for key in middle if outline.stops[key].kind == QUIET), middle[0])
    return _changed(outline, [scene], kind=max(hits)[2]), scene


def with_notes(outline: Outline, notes: str, tables: Tables) -> Outline:
    """Grants each wish among the GR's notes that the tables can. All of the notes are kept with the truth."""
    for wish in re.split(r"[.;,\n]| and ", notes):
        try:
            routes = list(outline.routes(tables))
            number = scene_number(wish, len(routes))
            if _NO_FIGHTS.search(wish) or not words("no|not|without|avoid").search(wish):
                outline, _ = granted(
                    outline, wish, None if number is None else f"scenes.{routes[number]}", tables
                )
        except GameRunnerError:
            continue
    return outline.but(notes=" ".join(notes.split()))
