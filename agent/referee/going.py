"""Where the player goes: by an exit, back to a known place, or somewhere the mission never thought of."""

from agent.referee import examples, likeness, menu, spotting, wording
from agent.referee.case import Case
from rules.base import listed
from rules.command import Command
from rules.story.drive import Allow, Deny
from rules.story.outcomes import open_obstacles
from rules.story.people import Talk
from rules.story.places import Go, open_exits, reachable

_NO_WAY = "You have found no way there yet. Something here may point to one."
_TOWARD = wording.pattern(
    r"""\b(?:to|into|towards?|for|enters?|visits?|finds?|inside|(?:stop|drop|swing)s? (?:by|at|in at)|checks? out
    |(?=home\b))\s*(?<![a-z]{2}(?=[a-z]))"""
)
_ALONE = wording.pattern(
    r"\b(?:alone|by (?:my|him|her)self|on (?:my|his|her) own|split(?:s|ting)? (?:up|off)|stays? (?:here|behind)|solo)\b"
)
_JOURNEY = wording.pattern(
    r"""\b(?:goe?|drive|head|walk|ride|row|sail|return|travel|(?:make|work)s? \w+ way)s?
    \s(?:(?:back|over|straight|out|up|down|on|off) )?to\s(?:(?:find|visit)\s(?=an?\s))?"""
)
# Somewhere of the player's own making, which is no place of the mission's.
_OWN_SPOT = wording.pattern(r"\bto where (?:I|we|my|our|the \w+ is \w+ed)\b")
_MOVING = wording.pattern(
    r"""\b(?:go(?:es|ing)?|head\w*|driv\w+|walk\w*|rid\w+|run|race|rush|hurry|swing|stop|drop|visit|try|hit|find|see
    |check|off|detour|let'?s|tak\w+|make|leave|return|back|pay|call|look|sail|row|swim|follow|want|like|need|time|get
    |move|travel|enter|climb|cross|onward|continue|exit|press on|carry on|to the|please|then|next|out|home)\b"""
)
_STAYING = wording.pattern(
    r"""\b(?:(?:will|ll|arrange to|agree to) (?:meet|rendezvous)|^moved|my (?:home )?address
    |leave (?:the|my|an?) .+ with)\b"""
)
_THERE = wording.pattern(
    r"\b(?:go|drive|head|walk|ride)(?: (?:out|over|straight|down))? (?:there|to one)\W*$"
)
_SETS_OUT = wording.pattern(
    r"^(?:time to )?(?:go(?:es)? (?:and )?(?:see|check out|find) where|pays? .+ a visit|(?:on|off) to the)\b"
)
_BACK = wording.pattern(r"\b(?:back|returns?)\b")
_ONWARD = wording.pattern(
    r"""\b(?:leaves?(?! (?:it|them|my|an?)\b)
    |(?:move|go|press|carry)(?:e?s)? on|onwards?|continues?|next|out of here|exits?|set off|^go$)\b"""
)


def travels(case: Case) -> bool:
    """Whether some part of the deed is a journey, as in “I get in the car and drive to town”."""
    return bool(_JOURNEY.search(case.words) or _THERE.search(case.words))


def only_mentions(case: Case) -> bool:
    """Whether a place comes into it with nobody setting off, as in “we'll meet at the mill”."""
    return bool(_STAYING.search(case.words)) or not _MOVING.search(case.text)


def sets_out(case: Case) -> bool:
    """Whether it is a journey told by its purpose, as in “go see where she lived”."""
    return bool(_SETS_OUT.match(case.words))


def plainly_goes(case: Case) -> bool:
    """Whether it is a journey back, or to a place that it names and that no obstacle here is about."""
    if _THERE.search(case.words):
        return names_a_place(case)
    if case.speech > 0.5 or not (case.deed.kind == "go" or travels(case)):
        return False
    found = known_place(case)
    if found.score > 0.85:
        return found.key != case.state.story.where[case.actor]
    if case.deed.kind != "go" or case.deed.chances["go"] < 0.6:
        return False
    obstacles = open_obstacles(case.state, case.actor).values()
    if any(likeness.closest(case.words, menu.ways_to_say(each)) > 0.5 for each in obstacles):
        return False
    return names_a_place(case) if destination(case) else bool(_BACK.search(case.words))


def by_exit(case: Case, place: str) -> list[Command]:
    if place in reachable(case.state, case.actor):
        return _to(case, place)
    nearby = place == case.state.story.where[case.actor] or _OWN_SPOT.search(case.words)
    return [Allow(actor=case.who) if nearby else Deny(reason=_NO_WAY)]


def destination(case: Case) -> str:
    toward = wording.named_after(_JOURNEY, case.words) or wording.named_after(_TOWARD, case.words)
    spotted = spotting.new_place(case)
    # “To Wojcik's Bait and Tackle” ends in no word for a place, and “to ask the vicar” is no place at all.
    return toward if not spotted or toward.casefold().endswith(spotted.casefold()) else spotted


def names_a_place(case: Case) -> bool:
    """Whether it is toward some place other than a part of this one."""
    if spotting.new_place(case):
        return True
    place = destination(case)
    return (
        bool(place)
        and examples.sorter("nouns").label(place) == "place"
        and not _is_part_of_scene(case, place)
    )


def known_place(case: Case) -> likeness.Match:
    """The likeliest of all the story's places, whether or not a way there is open."""
    scenes, place = case.state.mission.scenes, destination(case)
    wanted = likeness.keywords(place)
    scores = {}
    for key, scene in scenes.items():
        ways = {way for each in scenes.values() for way in each.exits if way.to == key}
        phrases = [phrase for way in ways for phrase in menu.ways_to_say(way)]
        names = [scene.title, key.removeprefix("new-"), *(wording.named_after(_TOWARD, p) for p in phrases)]
        named = max(likeness.overlap(place, name) for name in names)
        if wanted and wanted <= likeness.keywords(scene.title):
            named = max(named, 0.9)
        near = [p for way in ways if way in case.scene.exits for p in menu.ways_to_say(way)]
        # “Go to the bar” is much like “go to the lab”, so a named place must share a word too.
        shares = not wanted or not wanted.isdisjoint(likeness.keywords(" ".join(phrases)))
        scores[key] = max(named, likeness.closest(case.words, near) * (1 if shares else 0.7)) + 0.02 * bool(
            near
        )
    return likeness.best(scores)


def go(case: Case) -> list[Command]:
    place, found = destination(case), known_place(case)
    if found.score > 0.62:
        return by_exit(case, found.key)
    if not place:
        return _unnamed(case, reachable(case.state, case.actor))
    if not spotting.new_place(case) and (person := case.named_in(place.rpartition(" ")[2])):
        return [Talk(person=person, actor=case.who)]
    # Once it is surely a journey, a place that the scene merely mentions is somewhere else.
    if not names_a_place(case) and not (case.voice["travel"] > 0.9 and spotting.is_a_place(place)):
        return [Allow(actor=case.who)]
    return _to(case, (place.title() if place.islower() and "'" not in place else place)[:60])


def _is_part_of_scene(case: Case, place: str) -> bool:
    return (
        likeness.keywords(place) <= likeness.keywords(" ".join((case.scene.text, *case.scene.details)))
        and not case.scene.invented
    )


def _unnamed(case: Case, near: dict[str, str]) -> list[Command]:
    marks, scenes = case.state.story.marks, case.state.mission.scenes
    back = _BACK.search(case.words)
    if sets_out(case):
        return [Deny(reason=_NO_WAY)]
    if not back and not _ONWARD.search(case.words):
        return [Allow(actor=case.who)]
    seen = [key for key in scenes if key in near and key in marks and not scenes[key].invented]
    if seen and (back or case.scene.invented):
        return _to(case, seen[-1])
    fresh = [way for way in open_exits(case.state, case.actor) if way.to not in marks]
    if len(fresh) == 1 and not back:
        return _to(case, fresh[0].to)
    options = listed((f"“{way.action}”" for way in fresh), "or")
    return [Deny(reason=f"Say where to, such as {options}." if fresh else "Say where you are going.")]


def _to(case: Case, place: str) -> list[Command]:
    # Naming one character as the subject sends that one; “I” and “we” keep the company together.
    alone = bool(_ALONE.search(case.text)) or case.actor != case.state.story.spotlight
    return [Go(place=place, alone=alone and len(case.state.company(case.actor)) > 1, actor=case.who)]
