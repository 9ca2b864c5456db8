"""Changes to a draft. Each comes back as a proposal, and nothing is replaced until the GR accepts it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import ValidationError

from agent.models.types import Usage
from agent.prep import sources
from agent.prep.writing import Writer
from knowledge import drafts, files, mission_text, missions
from knowledge.drafts import Draft, Version
from rules.base import explain, listed, matches, put
from rules.errors import GameRunnerError
from rules.prep import parts, wishes
from rules.prep.build import build
from rules.prep.check import check
from rules.prep.faults import Fault
from rules.prep.outline import Outline
from rules.story.mission import Mission

if TYPE_CHECKING:
    from agent.models.client import Model

MAX_WISH = 300
REDO = "redo"


@dataclass(frozen=True)
class Proposal:
    """`changed` names the parts that differ, and `faults` are those that the change would bring in."""

    before: Mission
    version: Version
    changed: list[str]
    faults: list[Fault]


def proposed(draft: Draft, mission: Mission, outline: Outline | None) -> Proposal:
    changed = parts.changed(draft.mission, mission)
    if not changed:
        raise GameRunnerError("That would change nothing" + " that is not locked" * bool(draft.locked) + ".")
    _unlocked(draft, changed)
    known = check(draft.mission)
    fresh = [fault for fault in check(mission) if fault not in known]
    return Proposal(draft.mission, Version(mission=mission, outline=outline), changed, fresh)


def _unlocked(draft: Draft, wanted: Collection[str]) -> None:
    if locked := [
        name for part, name in parts.labels(draft.mission).items() if part in {*wanted} & {*draft.locked}
    ]:
        raise GameRunnerError(f"Unlock {listed(f'“{name}”' for name in locked)} first.")


def accept(draft_id: str, proposal: Proposal) -> Draft:
    draft = drafts.load(draft_id)
    if draft.mission != proposal.before:
        raise GameRunnerError("The draft has changed since that was proposed, so ask for it again.")
    _unlocked(draft, proposal.changed)
    draft = draft.accepting(proposal.version)
    drafts.save(draft)
    return draft


def part_text(draft: Draft, part: str) -> str:
    return mission_text.to_yaml(parts.fields_of(draft.mission, part))


def edit(draft: Draft, part: str | None, text: str) -> Proposal:
    """One part, or with None the whole mission, as the GR has retyped it."""
    if part is None:
        mission = missions.parse(text, "the mission")
    else:
        try:
            fields = files.documents(text, "That")[0]
            mission = Mission.model_validate(parts.with_fields(draft.mission, part, fields))
        except ValidationError as error:
            raise GameRunnerError(f"That does not fit the format: {explain(error)}.") from None
    if mission.game != draft.mission.game:
        raise GameRunnerError(
            f"This draft and its party are for {draft.mission.game}, so its game cannot change."
        )
    return proposed(draft, mission, draft.outline)


def ask(
    draft: Draft,
    wish: str,
    model: Model | None = None,
    usage: Usage | None = None,
    *,
    part: str | None = None,
) -> Proposal:
    """A wish in the GR's own words. What the tables cannot grant is put to the model, as a matter of wording."""
    wish = " ".join(wish.split())
    if len(wish) > MAX_WISH:
        raise GameRunnerError(f"Ask for one thing at a time, in at most {MAX_WISH} characters.")
    if found := wishes.RENAME.match(wish):
        return _rename(draft, found[1].strip("\"“”'"), found[2].strip("\"“”'"))
    part = part or wishes.part_meant(wish, draft.mission)
    mission, outline, fresh = draft.mission, draft.outline, part
    _unlocked(draft, [part] if part else [])
    writer = Writer(model, usage or Usage(), draft.lore) if model else None
    wording = ""
    try:
        if outline is None:
            raise wishes.Unclear(
                "This mission came from a file, so it can only be edited, or reworded by a model."
            )
        tables = sources.tables(outline.game)
        was = build(outline, tables)
        outline, fresh = wishes.granted(outline, wish, part, tables)
        mission = parts.merged(mission, was, build(outline, tables), [fresh] if fresh else [], draft.locked)
    except wishes.Unclear:
        if writer is None or writer.model.small:
            raise
        if part is None:
            raise GameRunnerError("Say which scene, person or other part that is about.") from None
        wording = wish
    except ValidationError:
        raise GameRunnerError("That change does not fit with the parts that were edited by hand.") from None
    if (writer and fresh and outline is not None) or wording:
        assert writer and fresh
        about = outline.reading if outline else None
        mission = parts.reworded(mission, writer.write(mission, fresh, about=about, wish=wording))
    return proposed(draft, mission, outline)


def _rename(draft: Draft, old: str, new: str) -> Proposal:
    mission, outline = draft.mission, draft.outline
    if not 1 <= len(new) <= 40:
        raise GameRunnerError("A name has 1 to 40 characters.")
    if matches(old, {"title": "the mission", "it": "the title"}):
        return proposed(draft, mission.but(title=new), outline)
    people = {key: person.name for key, person in mission.people.items()}
    places = {key: stop.name for key, stop in outline.stops.items()} if outline else {}
    places = {key: places.get(key, scene.title) for key, scene in mission.scenes.items()}
    if len(who := matches(old, people)) == 1:
        name = people[who[0]]
        names = {name.split()[-1]: new.split()[-1], name: new}
        if outline:
            cast = {seat: m.but(name=new) if m.id == who[0] else m for seat, m in outline.cast.items()}
            reading = outline.reading
            subject = reading.subject.but(name=new) if reading.subject.name == name else reading.subject
            told = {key: getattr(reading, key).replace(name, new) for key in ("public", "private")}
            outline = outline.but(cast=cast, reading=reading.but(subject=subject, **told))
    elif where := matches(old, places):
        name = places[where[0]]
        names = {name[0].upper() + name[1:]: new[0].upper() + new[1:], name: new}
        for key in where if outline else ():
            if outline and key in outline.stops:
                outline = outline.but(
                    stops=put(outline.stops, key, outline.stops[key].but(name=new, given=True))
                )
    else:
        raise GameRunnerError(f"No one person or place in this mission is called “{old}”.")
    try:
        return proposed(draft, parts.renamed(mission, names, ()), outline)
    except ValidationError as error:
        raise GameRunnerError(f"With that name, {explain(error)}.") from None
