"""What is open, who may act, and what acting costs."""

from typing import Annotated

from pydantic import Field

from rules.errors import Refusal
from rules.games.action import checks, fight, foes
from rules.games.action.state import FARTHEST, ActionState, Play, Trigger

TARGETS = range(1, 41)
Target = Annotated[int, Field(ge=0, le=TARGETS[-1])]
Position = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]
_TRIGGER_RULES = {"defend": "action.recon-defense", "suppress": "action.suppress", "waylay": "action.waylay"}


def unsettled(state: ActionState) -> Refusal | None:
    if state.result:
        return Refusal("action.fortune", "A roll is still open: /reroll it for 1 Fortune, or /accept it.")
    if state.triggers:
        due = state.triggers[0]
        return Refusal(_TRIGGER_RULES[due.kind], f"{due.hero} must first /{due.kind} or /accept what comes.")
    return None


def acting(state: ActionState) -> str | None:
    if state.result:
        able = checks.lucky(state, state.result)
        return state.result.check.actor if state.result.check.actor in able or not able else able[0]
    if state.triggers:
        return state.triggers[0].hero
    return state.fight.turn if state.fight else None


def set_call_aside(t: Play) -> None:
    if t.state.call and t.state.call.forced:
        raise Refusal("table.calls", "That has to wait: this roll is coming at you now.")
    t.set(call=None)


def basic(t: Play) -> str:
    """Starts a Basic Action by the actor, in a fight or out of one, and gives their name."""
    if refusal := unsettled(t.state):
        raise refusal
    name, state = t.alive(), t.state
    if state.fight and state.fight.turn != name:
        raise Refusal("action.shots", f"It is {state.fight.turn}'s shot, not {name}'s.")
    if not state.fight and state.sheets[name].defending:
        raise Refusal(
            "action.recon-defense", f"{name} is playing defensive and can start nothing; /defend ends that."
        )
    set_call_aside(t)
    fight.spend(t, name, fight.BASIC)
    return name


def in_fight(t: Play) -> str:
    if t.state.fight is None:
        raise Refusal("action.shots", "No fight is on; /fight NAME starts one.")
    return basic(t)


def take_trigger(t: Play, kind: str) -> Trigger | None:
    """Takes the actor's waiting Trigger Action of this kind, if there is one. Refuses if anything else is open."""
    state = t.state
    due = next((due for due in state.triggers if (due.kind, due.hero) == (kind, t.actor)), None)
    if (refusal := unsettled(state)) and (state.result or due is None):
        raise refusal
    set_call_aside(t)
    t.set(triggers=tuple(other for other in state.triggers if other is not due))
    return due


def in_sight(state: ActionState) -> list[str]:
    return [person for person in foes.standing(state) if not state.foes[person].sneaking]


def pick_foe(t: Play, named: str | None) -> str:
    """The foe whom the player names, or else the nearest of the most hurt."""
    state = t.state
    visible = in_sight(state)
    person = t.person(named) if named else None
    if person and person not in foes.standing(state):
        raise Refusal("action.out", f"{state.name_of(person)} is not in the fight.")
    if not visible or (person and person not in visible):
        raise Refusal("action.hidden", "A hidden foe cannot be made a target; /scan to find them.")
    return person or min(visible, key=lambda p: (state.foes[p].hits, foes.gap(state, t.actor, p)))
