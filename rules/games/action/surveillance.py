"""Surveillance: whose skill opposes it, and what each Outcome brings."""

from typing import Literal

from rules.games.action import foes, stealth
from rules.games.action.state import ActionState, Check, Play, Result
from rules.story import outcomes

Tier = Literal["clear", "useful", "trivia", "misled", "noticed", "found"]
PERSON_PENALTY = 2
_TOLD: dict[Tier, tuple[str, str]] = {
    "clear": (
        "gains clear and important insight",
        "Hours of watching, and the whole pattern comes clear to {name}.",
    ),
    "useful": ("learns something useful", "The long watch gives {name} something to work with."),
    "trivia": ("learns only the obvious", "Hours pass, and {name} sees nothing that a passer-by would miss."),
    "misled": (
        "comes away with a false picture",
        "What {name} sees tells a tidy story, and it is the wrong one.",
    ),
    "noticed": ("is noticed by the target", "Far off, someone stops and looks straight back at {name}."),
    "found": ("fumbles and is found", "A footstep sounds right behind {name}'s lookout."),
}


def chief_of(state: ActionState, name: str, target: str | None) -> str | None:
    """Whoever the target names as their security, or else the chief of this place."""
    named = foes.block(state, target).security if target else None
    if named in state.mission.people and state.story.marks.isdisjoint((f"{named}.gone", f"{named}.dead")):
        return named
    return next(
        (person for person in stealth.opposition(state, name) if foes.block(state, person).chief), None
    )


def difficulty(
    state: ActionState, name: str, target: str | None, *, place: bool, electronic: bool
) -> tuple[int, str] | None:
    """The difficulty and its reason, or None if nobody is known to oppose the watch."""
    chief = chief_of(state, name, target)
    keeper = chief or target
    if keeper is None:
        return None
    skill, personal = "create" if electronic else "recon", target is not None and not place
    whose = "the chief of security" if chief else state.name_of(keeper)
    why = f"the {skill.title()} of {whose}" + f", +{PERSON_PENALTY} for watching a person" * personal
    return foes.block(state, keeper).rating(skill) + PERSON_PENALTY * personal, why


def target_mind(state: ActionState, check: Check) -> int:
    return (foes.block(state, check.against) if check.against else foes.read({})).mind


def tier(state: ActionState, result: Result) -> Tier:
    check, outcome = result.check, result.outcome
    if outcome >= 0:
        return "clear" if outcome >= target_mind(state, check) else "useful"
    if result.best.boxcars:
        return "found"
    if -outcome < state.sheets[check.actor].attributes["mind"]:
        return "trivia"
    return "noticed" if check.guarded else "misled"


def conclude(t: Play, result: Result) -> None:
    check, found = result.check, tier(t.state, result)
    text, fiction = _TOLD[found]
    rule = "action.surveillance-found" if found == "found" else "action.surveillance-outcome"
    plain = check.obstacle and found in ("useful", "trivia", "misled")
    t.emit(rule, f"{check.actor} {text}.", fiction="" if plain else fiction.format(name=check.actor))
    if found == "clear" and check.goal:
        # A watch that the mission did not prepare can still turn up what this place has to give.
        here = [] if check.obstacle else outcomes.open_obstacles(t.state, check.actor).values()
        clues = [check.insight, *(clue for obstacle in here for clue in obstacle.success.clues)]
        if fresh := [
            clue for clue in clues if clue in t.state.mission.clues and clue not in t.state.story.clues
        ]:
            outcomes.reveal(t, fresh[0])
    if check.goal and (not check.obstacle or found in ("noticed", "found")):
        outcomes.tick_first(t)
