"""Every part of a mission of one kind, each with its path in the file."""

from collections.abc import Iterator

from rules.prep.faults import Path
from rules.story.mission import Gated, Mission, Obstacle, Outcome, Topic


def obstacles(mission: Mission) -> Iterator[tuple[Path, str, Obstacle]]:
    for place, scene in mission.scenes.items():
        for key, obstacle in scene.obstacles.items():
            yield ("scenes", place, "obstacles", key), key, obstacle


def topics(mission: Mission) -> Iterator[tuple[Path, str, Topic]]:
    for who, person in mission.people.items():
        for key, topic in person.topics.items():
            yield ("people", who, "topics", key), key, topic


def parts(mission: Mission) -> Iterator[tuple[Path, Gated | Outcome]]:
    """Everything that has a gate or is an outcome. A beat is both."""
    for key, scene in mission.scenes.items():
        yield ("scenes", key, "arrival"), scene.arrival
        yield from ((("scenes", key, "complications", n), b) for n, b in enumerate(scene.complications))
        yield from ((("scenes", key, "exits", n), way) for n, way in enumerate(scene.exits))
    for path, _, obstacle in obstacles(mission):
        yield path, obstacle
        yield (*path, "success"), obstacle.success
        yield (*path, "failure"), obstacle.failure
    for key, person in mission.people.items():
        yield ("people", key), person
        yield from ((("people", key, "moves", n), beat) for n, beat in enumerate(person.moves))
    for path, _, topic in topics(mission):
        yield path, topic
        yield (*path, "then"), topic.then
    yield from ((("clocks", key, "full"), clock.full) for key, clock in mission.clocks.items())
    yield from ((("endings", key), ending) for key, ending in mission.endings.items())


def outcomes(mission: Mission) -> Iterator[tuple[Path, Outcome]]:
    return ((path, part) for path, part in parts(mission) if isinstance(part, Outcome))


def awaited(mission: Mission) -> Iterator[tuple[Path, str]]:
    """Each mark that a gate or a secret names."""
    for path, part in parts(mission):
        if isinstance(part, Gated):
            for field in ("needs", "needs_any", "unless"):
                yield from (((*path, field, n), mark) for n, mark in enumerate(getattr(part, field)))
    for number, secret in enumerate(mission.secrets):
        yield from ((("secrets", number, "until", n), mark) for n, mark in enumerate(secret.until))


def is_rolled(obstacle: Obstacle) -> bool:
    return bool(obstacle.using or obstacle.fight)


def clues_in(mission: Mission, scene: str) -> set[str]:
    """The clues that a scene holds. What a person knows counts where they are first met."""
    homes = {who: key for key, place in reversed(mission.scenes.items()) for who in place.people}
    owners = {("scenes", scene), *(("people", who) for who, home in homes.items() if home == scene)}
    return {clue for path, outcome in outcomes(mission) if path[:2] in owners for clue in outcome.clues}
