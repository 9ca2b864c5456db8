"""Finds a mission's faults without playing it."""

from collections.abc import Iterator, Set

from rules.base import listed
from rules.prep import walk
from rules.prep.faults import Fault
from rules.prep.legality import hint, illegal
from rules.prep.steps import END, Step, Steps, door, effects
from rules.story.mission import Mission
from rules.story.view import word_pattern

ENOUGH_CLUES = 3


def check(mission: Mission) -> list[Fault]:
    """Errors, then warnings. What can be reached is only worked out once every id names something."""
    faults = illegal(mission)
    if any(fault.kind in ("file", "dangling", "command") for fault in faults):
        return faults
    steps = Steps(mission)
    possible = steps.marks()
    faults += _unset(steps)
    faults += _unreachable(mission, possible)
    faults += _dead_ends(steps, possible)
    faults += _single_rolls(steps)
    faults += _thin_conclusions(mission, possible)
    faults += leaks(steps)
    faults += _endings(mission)
    return sorted(faults, key=lambda fault: fault.warning)


def _unset(steps: Steps) -> Iterator[Fault]:
    mission = steps.mission
    known = {mark for step in steps.all for mark in step.sets if not mark.startswith("\0")}
    known |= {f"{key}.{fate}" for key in mission.people for fate in ("dead", "gone")}
    known |= mission.conclusions.keys()
    for path, mark in walk.awaited(mission):
        if mark not in known:
            yield Fault("unset", path, f"Nothing sets the mark “{mark}”{hint(mark, known - {mark})}")


def _unreachable(mission: Mission, possible: Set[str]) -> Iterator[Fault]:
    for key, scene in mission.scenes.items():
        if key not in possible:
            yield Fault("unreachable", ("scenes", key), f"No way that can open leads to “{scene.title}”.")
    for path, key, _ in walk.obstacles(mission):
        if path[1] in possible and f"{key}.tried" not in possible:
            yield Fault("unreachable", path, "What this obstacle needs can never all happen.", warning=True)
    about = {who for scene in mission.scenes.values() for who in scene.people}
    foes = {who for _, _, obstacle in walk.obstacles(mission) for who in obstacle.fight}
    for key, person in mission.people.items():
        if key not in about | foes:
            yield Fault("unreachable", ("people", key), f"{person.name} is in no scene.", warning=True)
    if not mission.scenes.keys() <= possible:
        return
    for path, key, _ in walk.topics(mission):
        if path[1] in about and key not in possible:
            yield Fault("unreachable", path, "This topic can never come up.", warning=True)
    for key in mission.clues:
        if key not in possible:
            yield Fault("unreachable", ("clues", key), "Nothing in play gives this clue.", warning=True)
    for key, ending in mission.endings.items():
        if not ending.but(unless=()).is_open(possible):
            message = f"What “{ending.title}” needs can never all happen."
            yield Fault("unreachable", ("endings", key), message, warning=True)


def leads(mission: Mission) -> dict[str, set[str]]:
    """Where each scene leads, by exits and by outcomes, with `END` for the end of the mission."""
    targets = {door(key): key for key in mission.scenes} | {END: END}
    found = {key: {way.to for way in scene.exits} for key, scene in mission.scenes.items()}
    for (section, owner, *_), outcome in walk.outcomes(mission):
        onward = {targets[mark] for mark in effects(mission, outcome) if mark in targets}
        for key, scene in mission.scenes.items():
            if (section, owner) == ("scenes", key) or (section == "people" and owner in scene.people):
                found[key] |= onward
    return found


def _dead_ends(steps: Steps, possible: Set[str]) -> Iterator[Fault]:
    mission, onward = steps.mission, leads(steps.mission)
    last = next(reversed(mission.scenes))
    scripted = any(END in ways for ways in onward.values())
    # With no outcome that ends it, the mission is meant to be closed by hand after its last scene.
    good = {END} if scripted else {last}
    while more := {key for key, ways in onward.items() if key not in good and ways & good}:
        good |= more
    stuck = [key for key in mission.scenes if key not in good]
    for key in [key for key in stuck if not onward[key]] or stuck:
        why = (
            "its exits never lead to an ending"
            if onward[key]
            else "it has no exit, and nothing in it ends play"
        )
        yield Fault("dead-end", ("scenes", key), f"“{mission.scenes[key].title}” is a dead end: {why}.")
    if not scripted:
        message = "No outcome has “end: true”, so only /end or /next finishes the mission."
        yield Fault("dead-end", ("scenes", last), message, warning=True)
    elif END not in possible and not stuck and mission.scenes.keys() <= possible:
        yield Fault("dead-end", ("scenes", last), "Nothing that ends the mission can ever open.")


def _single_rolls(steps: Steps) -> Iterator[Fault]:
    mission = steps.mission
    usual = steps.marks(lambda step: step.sure)
    named = False
    # A result can only be missed if it alone gives something that a later step waits for.
    gives = {step.roll: set(step.sets) for step in steps.all if step.roll}
    wanted = {END, *mission.clues, *(mark for step in steps.all for mark in (*step.needs, *step.needs_any))}
    for path, key, obstacle in walk.obstacles(mission):
        for won in (False, True) if walk.is_rolled(obstacle) else ():
            if not (gives[key, not won] - gives[key, won]) & wanted:
                continue
            lost = usual - steps.marks(lambda step, other=(key, not won): step.sure and step.roll != other)  # type: ignore[misc]
            shut = [f"“{scene.title}”" for name, scene in mission.scenes.items() if name in lost]
            result = "succeeds" if won else "fails"
            if END in lost:
                named = True
                yield Fault("one-roll", path, f"If this one roll {result}, the mission cannot be finished.")
            elif shut and not won and not (obstacle.failure.go or obstacle.failure.end):
                named = True
                message = f"If this one roll fails, there is no other way to {listed(shut)}."
                yield Fault("one-roll", path, message, warning=END in usual)
    unlucky = steps.marks(_without_luck)
    if END in usual and END not in unlucky and not named:
        key = [key for key in mission.scenes if key in unlucky][-1]
        message = (
            "A party that fails every roll gets no further than here; add a way on that needs no success."
        )
        yield Fault("one-roll", ("scenes", key), message, warning=True)


def _without_luck(step: Step) -> bool:
    return step.sure and not (step.roll and step.roll[1])


def _thin_conclusions(mission: Mission, possible: Set[str]) -> Iterator[Fault]:
    for key, conclusion in mission.conclusions.items():
        count = sum(key in clue.supports and name in possible for name, clue in mission.clues.items())
        found = f"{count} clue{'s' * (count != 1)} that can be found"
        if count < conclusion.clues:
            message = f"This conclusion takes {conclusion.clues} clues to reach, and has {found}."
        elif count < ENOUGH_CLUES:
            message = f"This conclusion has {found}; give it {ENOUGH_CLUES}, as players miss things."
        else:
            continue
        yield Fault("few-clues", ("conclusions", key), message, warning=True)


def leaks(steps: Steps) -> Iterator[Fault]:
    """Secrets in any text that players can come to before the secret is out. Endings may tell all."""
    mission = steps.mission
    kept = [(secret.words, secret.until, False) for secret in mission.secrets]
    kept += [((p.name,), (f"{key}.seen",), True) for key, p in mission.people.items() if p.hidden]
    for words, until, lurker in kept:
        pattern = word_pattern(words)
        _, taken = steps.explore(lambda _: True, frozenset(until))
        for path, text in dict(shown for step in taken for shown in step.shows).items():
            if found := pattern.search(text):
                when = f" before {listed(until, 'or')}" if until else ""
                what = "the name of someone hidden" if lurker else "a secret"
                yield Fault("secret", path, f"Players can read “{found[0]}”, {what}, here{when}.", lurker)


def _endings(mission: Mission) -> Iterator[Fault]:
    keys = list(mission.endings)
    if not keys:
        yield Fault("ending", ("endings",), "The mission has no endings.", warning=True)
    for number, (key, ending) in enumerate(mission.endings.items()):
        if key != keys[-1] and not (ending.needs or ending.needs_any or ending.unless):
            message = f"This ending needs nothing, so {listed(keys[number + 1 :])} can never happen."
            yield Fault("ending", ("endings", key), message, warning=True)
            return
