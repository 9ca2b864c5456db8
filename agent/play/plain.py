"""The plain account of a turn, from the mission's and the rules' own words. It needs no model."""

import re
from dataclasses import dataclass

from agent import referee
from agent.play.address import addressed, with_articles
from agent.play.deed import Deed, deed_of
from agent.referee import wording
from knowledge.saves.turn import Turn
from prompts.render import data
from rules import games
from rules.base import listed, slug
from rules.state import State
from rules.story.mission import Person
from rules.story.view import in_play

_LOOKING = re.compile(
    r"\b(?:take (?:it|the \w+) in|look|examine|inspect|study|check|watch|peer|glance|search|listen|read|survey)\b",
    re.I,
)
_ASKS = re.compile(r"\?|\bask|^\W*(?:who|what|where|when|why|how|is|are|did|does|any)", re.I)
_TAKES_IN = re.compile(
    r"\btake (?:(?:it|it all|the \w+) in\b|in the (?:room|place|scene)|stock)|\bwhat (?:do|can) (?:I|we) see\W*$"
    r"|\blook (?:a?round|about)\b(?! for)",
    re.I,
)
_POCKETS = re.compile(
    r"\b(?:check|search|empty|look (?:in|at)|go through)\b.*\bmy (?:pockets|bag|gear|inventory)\b", re.I
)
_AROUND = re.compile(
    r"\b(?:around|about|the (?:room|area|place|scene|surroundings))\W*$|^\W*(?:I )?look\W*$", re.I
)


@dataclass(frozen=True)
class Moment:
    """What there is to narrate in a turn.

    `cue` is success, failure, allow, talk, arrive or nothing. `facts` are the mission's and the rules' words
    for what came of it, in order. `said` is the player's own wording. `verdict` is how a roll with no goal
    came out, once that is final.
    """

    actor: str
    cue: str
    said: str
    deed: Deed
    facts: tuple[str, ...]
    person: Person | None = None
    first_visit: bool = False
    prepared: bool = False
    verdict: bool | None = None
    place: str = ""
    invented: bool = False

    @property
    def probing(self) -> bool:
        """Whether the player is asking about the case, as opposed to chatting."""
        return referee.is_inquiry(self.said) and not self.recalling

    @property
    def recalling(self) -> bool:
        return self.asks and wording.recalls(self.said)

    @property
    def asks(self) -> bool:
        return bool(_ASKS.search(self.said))

    @property
    def looking(self) -> bool:
        return self.cue == "allow" and bool(
            _LOOKING.search(" ".join(self.deed.phrase.split()[:3]) or self.said)
        )


def moment_of(turn: Turn, state: State) -> Moment:
    cues = [event for event in turn.told if event.kind == "cue"]
    typed = "" if turn.line.startswith("/") else turn.line
    # A rolled result outranks a plain move made on the way to it.
    cue = next((c for c in cues if c.title in ("success", "failure")), cues[-1] if cues else None)
    stories = [event.text for event in turn.told if event.kind == "story"]
    effects = [_worded(e.fiction, state) for e in turn.told if e.fiction and e.kind != "story"]
    # The rules harm before the story says how, but it reads the other way round. A fight is told in order,
    # and so is whatever led up to the result.
    fought = games.load(state.game).fighting(state) or cue is None
    earlier = turn.told[: turn.told.index(cue)] if cue else ()
    causes = [_worded(e.fiction, state) for e in earlier if e.fiction and e.kind == "note"]
    facts = tuple(dict.fromkeys(effects + stories if fought else causes + stories + effects))
    if cue is None:
        return Moment(in_play(state), "", typed, Deed(""), facts, verdict=_verdict(turn, state))
    said = cue.text if cue.title in ("success", "failure") else typed
    other = cue.actor if cue.actor != in_play(state) and cue.actor in state.sheets else None
    stock = (
        _stocktaking(said, state, other or in_play(state)) if cue.title == "allow" and not cue.text else ""
    )
    facts, scene = (stock, *facts) if stock else facts, state.scene_of(other or in_play(state))
    return Moment(
        actor=other or in_play(state),
        cue=cue.title,
        said=said,
        deed=deed_of(said, names=tuple(state.sheets), other=other),
        facts=facts,
        person=state.mission.people.get(cue.text) if cue.title == "talk" else None,
        place=_the(scene.title) if scene.invented or scene.title.startswith("The ") else scene.title,
        invented=scene.invented,
        first_visit=cue.title == "arrive" and cue.text == "first",
        prepared=any(e.rule == "table.obstacles" and e.kind == "story" for e in turn.told)
        or (cue.title == "allow" and bool(cue.text))
        or bool(stock),
    )


def _stocktaking(said: str, state: State, actor: str) -> str:
    """What is carried or lies about is the rules' to say, never a narrator's."""
    if _POCKETS.search(said):
        return f"It comes to: {listed(state.sheets[actor].items) or 'nothing of note'}."
    scene = state.scene_of(actor)
    surveys = _TAKES_IN.search(said) or (_LOOKING.search(said) and _AROUND.search(said))
    if surveys and (things := [*scene.details, *scene.items]):
        return f"Worth a closer look: {listed(things)}."
    return ""


def _worded(fiction: str, state: State) -> str:
    nameless = (
        person.name
        for person in state.mission.people.values()
        if person.name.startswith("The ") or slug(person.name).split("-")[-1] == person.stats.get("stock")
    )
    return addressed(with_articles(fiction, nameless), in_play(state))


def _verdict(turn: Turn, state: State) -> bool | None:
    results = [e.roll.success for e in turn.events if e.roll and e.roll.success is not None]
    return all(results) if results and not games.load(state.game).busy(state) else None


def account(moment: Moment, variety: int) -> str:
    """`variety` picks among wordings, so that they do not repeat and no die is drawn."""
    lead = "" if moment.prepared else _lead(moment, variety)
    return " ".join(part for part in (lead, *moment.facts) if part)


def _lead(moment: Moment, variety: int) -> str:
    def one(kind: str) -> str:
        lines = data("play/plain.yaml")[kind]
        return str(lines[variety % len(lines)])

    deed = moment.deed
    if moment.verdict is not None and not moment.facts:
        return one("success") if moment.verdict else f"For all the effort, {one('failure')}"
    if moment.cue == "success" and moment.facts:
        return f"{deed.won()}." if deed.phrase else ""
    if moment.cue == "failure" and moment.facts and not deed.phrase:
        return ""
    if moment.cue == "success":
        return f"{deed.won()}. {one('success')}" if deed.phrase else one("success")
    if moment.cue == "failure":
        return f"{deed.lost()} {one('failure')}" if deed.phrase else f"For all the effort, {one('failure')}"
    if person := moment.person:
        if not person.speaks:
            return f"{person.name} gives no answer that you can use."
        if moment.said and not moment.asks and not moment.probing:
            return one(f"hears {state_of_mind(person)}").format(person.name)
        reply = person.shrugs[variety % len(person.shrugs)] if person.shrugs else one(state_of_mind(person))
        return f"{person.name}: “{reply}”"
    if moment.cue == "arrive":
        return f"{deed.reach()} {moment.place}. {one('arrive') if moment.first_visit else one('return')}"
    if moment.cue != "allow":
        return ""
    if moment.recalling:
        return "" if moment.facts else "Nothing about that comes to mind."
    if moment.looking:
        return f"{deed.done()}. {one('look')}" if deed.phrase else one("look")
    return f"{deed.done()}." if deed.phrase else one("allow")


def state_of_mind(person: Person) -> str:
    return "cold" if person.attitude in ("hostile", "wary") else "warm"


def _the(title: str) -> str:
    """A title as it reads inside a sentence."""
    if re.match(r"(?:The|An?) ", title):
        return title[0].lower() + title[1:]
    return title if re.search(r"^\d|['’]s\b", title) else f"the {title}"
