"""What talents and Powers share: settling an obstacle with no roll, and leaving the cell better placed."""

from rules.errors import Refusal
from rules.games.rads.state import Edge, RadsState, T
from rules.games.rads.tables import canonical, title
from rules.state import Call
from rules.story import outcomes
from rules.story.people import Talk, open_topics


def listing(state: RadsState, name: str) -> list[tuple[str, str]]:
    """Each talent or Power that would settle an open obstacle here, with the obstacle's id."""
    return [
        (str(canonical(knack)), key)
        for key, obstacle in outcomes.open_obstacles(state, name).items()
        for field in ("talents", "powers")
        if isinstance(knacks := obstacle.options.get(field), list)
        for knack in knacks
    ]


def fitting(t: T, knack: str, *, obstacle: str | None, person: str | None) -> Call | None:
    """The open call or prepared obstacle that this talent or Power settles. Refuses if it must wait."""
    state, call = t.state, t.state.call
    if busy := t.game.busy(state):
        raise busy
    if knack == "predict" and not (call and call.forced):
        # Predict helps a roll, and never replaces it.
        return None
    here = call is not None and t.actor in state.company(call.actor)
    if (
        call
        and here
        and knack in {*call.talents, *call.powers} - {"predict"}
        and obstacle in (None, call.obstacle)
    ):
        return call
    if call and call.forced:
        raise Refusal("table.calls", f"{title(knack)} is no help with what is coming at you now; /roll it.")
    prepared = state.scene_of(t.actor).obstacles
    for name, key in listing(state, t.actor):
        against = prepared[key].against
        if name == knack and obstacle in (None, key) and (not person or against in (None, person)):
            return Call(
                actor=t.actor, using="", target=0, goal=prepared[key].action, obstacle=key, against=against
            )
    if obstacle:
        raise Refusal("table.obstacles", f"{title(knack)} does not settle that.")
    return None


def settle(t: T, call: Call) -> None:
    outcomes.settle(t, call.but(actor=t.actor), True)


def fall_through(t: T, call: Call | None) -> None:
    """The Power has failed, so a sudden danger that it was to settle comes on again."""
    if call and call.forced:
        t.set_story(marks=t.state.story.marks - {f"{call.obstacle}.sprung"})


def someone(t: T, named: str | None, rule: str, among: list[str] | None = None) -> str:
    """The person named, else whoever is being talked to, else the first here who would do."""
    if named:
        return t.person(named)
    here = t.state.present(t.actor)
    pool = among or [p for p in here if t.state.mission.people[p].speaks] or here
    if not pool:
        raise Refusal(rule, "There is nobody here to use that on.")
    return t.state.story.talking_to if t.state.story.talking_to in pool else pool[0]


def give_edge(t: T, edge: Edge, fiction: str) -> None:
    kept = tuple(e for e in t.state.sheets[t.actor].edges if e.source != edge.source)
    t.set_sheet(t.actor, edges=(*kept, edge))
    whom = f" against {t.state.name_of(edge.against)}" if edge.against else ""
    if edge.obstacle:
        whom = f" to “{t.state.scene_of(t.actor).obstacles[edge.obstacle].action}”"
    rule = "rads.predict" if edge.source == "predict" else "rads.edge"
    t.emit(
        rule, f"{t.actor} has +{edge.bonus} on their next test{whom} in this scene.", "sheet", fiction=fiction
    )


def loosen_tongue(t: T, person: str) -> bool:
    """The person volunteers something true that they have not said, starting with what matters most."""
    topics = open_topics(t.state, person)
    unheard = [key for key, topic in topics.items() if key not in t.state.story.marks and not topic.lie]
    if unheard:
        best = min(unheard, key=lambda key: (not topics[key].then.clues, not topics[key].suggest))
        Talk(person=person, topic=best).apply(t)
    return bool(unheard)


def uncover(t: T) -> bool:
    """Reveals one clue that searching this place could turn up, even if a search has failed."""
    marks = t.state.story.marks
    for obstacle in t.state.scene_of(t.actor).obstacles.values():
        if obstacle.is_open(marks) and not obstacle.against and not obstacle.fight:
            for clue in obstacle.success.clues:
                if clue not in t.state.story.clues:
                    outcomes.reveal(t, clue)
                    return True
    return False
