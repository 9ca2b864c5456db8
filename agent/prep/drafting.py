"""Drafting a mission. The tables give it structure, numbers and words; a model then goes over it, part by part.

read ─ outline ─ write (once for each part) ─ check
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from agent import flow
from agent.models.types import ModelError, Usage
from agent.prep import sources
from knowledge import characters
from knowledge.characters import CharacterFile
from knowledge.drafts import Draft
from rules import games
from rules.errors import GameRunnerError
from rules.prep import parts, wishes
from rules.prep.build import build
from rules.prep.check import check
from rules.prep.outline import Outline, Past, outline, past_of
from rules.prep.premise import Reading, read
from rules.state import State
from rules.story.view import word_pattern

if TYPE_CHECKING:
    from agent.models.client import Model
    from agent.prep.writing import Writer

MAX_PREMISE = 800
MAX_NOTES = 400
_REDRAWS = 30


@dataclass(frozen=True)
class Request:
    game: str
    premise: str
    seed: int
    notes: str
    party: tuple[dict[str, Any], ...]
    names: tuple[str, ...]
    lore: tuple[str, ...]
    avoid: tuple[str, ...]
    past: Past


@dataclass(frozen=True)
class Update:
    """The draft so far, which is always playable. `part` has just been written; `said` is for the GR."""

    draft: Draft
    said: str = ""
    part: str = ""
    share: float = 1


def request(
    game_id: str,
    premise: str,
    *,
    seed: int | None = None,
    notes: str = "",
    party: Sequence[CharacterFile] = (),
    lore: Sequence[str] = (),
    avoid: Sequence[str] = (),
    after: State | None = None,
) -> Request:
    """With `after`, the party is that campaign's, and its people and open threads come back."""
    game = games.load(game_id)
    for what, text, limit in (("premise", premise, MAX_PREMISE), ("set of notes", notes, MAX_NOTES)):
        if len(text) > limit:
            raise GameRunnerError(
                f"A {what} can be at most {limit} characters long, and this has {len(text):,}."
            )
        if not "".join(text.split()).replace("\u200d", "").isprintable():
            raise GameRunnerError(f"The {what} has characters in it that are not text.")
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    files = tuple(map(dict, party or characters.default_party(game.id)))
    names = (
        tuple(after.sheets) if after else tuple(s.name for s in characters.make_sheets(game.id, files, seed))
    )
    topics = [topic.strip() for line in (after.story.avoid if after else avoid) for topic in line.split(",")]
    past = past_of(after) if after else Past(size=len(names))
    return Request(
        game.id, premise, seed, notes, files, names, tuple(lore), tuple(filter(None, topics)), past
    )


def from_tables(asked: Request, reading: Reading | None = None) -> Draft:
    """If there are topics to leave out, the first of several draws that has none, or else has the fewest."""
    tables = sources.tables(asked.game)
    reading = reading or read(asked.premise, tables)
    unwanted = word_pattern(tuple(topic.removesuffix("s") for topic in asked.avoid))
    best: tuple[int, Draft] | None = None
    for n in range(_REDRAWS):
        plan: Outline = outline(asked.game, reading, tables, asked.seed + n * 7919, asked.names, asked.past)
        plan = wishes.with_notes(plan, asked.notes, tables)
        mission = build(plan, tables)
        count = len(unwanted.findall(" ".join(parts.prose(mission).values())))
        if best is None or count < best[0]:
            best = count, Draft(mission=mission, outline=plan, party=asked.party, lore=asked.lore)
        if not count:
            break
    assert best
    return best[1]


@dataclass
class _Work:
    asked: Request
    writer: Writer
    draft: Draft
    waiting: list[str] = field(default_factory=list)
    total: int = 1
    trouble: str = ""


Send = Callable[[Update], None]


def _read(work: _Work, send: Send) -> str:
    assert work.draft.outline
    try:
        reading = work.writer.read(work.draft.outline.reading, sources.tables(work.asked.game))
    except ModelError as error:
        work.trouble = str(error)
        return "check"
    work.draft = from_tables(work.asked, reading)
    return "outline"


def _outline(work: _Work, send: Send) -> str:
    mission = work.draft.mission
    talkers = {f"people.{key}" for key, person in mission.people.items() if person.topics}
    wanted = [part for part in parts.labels(mission) if part in talkers or not part.startswith("people.")]
    work.waiting = [part for part in wanted if work.writer.takes(part)]
    work.total = len(work.waiting)
    send(Update(work.draft, f"Outlined “{mission.title}”: {len(mission.scenes)} scenes.", share=0))
    return "write"


def _write(work: _Work, send: Send) -> str:
    part, draft = work.waiting.pop(0), work.draft
    assert draft.outline
    try:
        texts = work.writer.write(draft.mission, part, about=draft.outline.reading)
    except ModelError as error:
        work.trouble = str(error)
        return "check"
    work.draft = draft.but(mission=parts.reworded(draft.mission, texts))
    said = f"{parts.labels(work.draft.mission)[part]}{'' if texts else ' (as the tables have it)'}"
    send(Update(work.draft, said, part, 1 - len(work.waiting) / work.total))
    return "write" if work.waiting else "check"


def _check(work: _Work, send: Send) -> None:
    draft = work.draft
    assert draft.outline
    if faulty := {parts.part_of(fault.path) for fault in check(draft.mission)}:
        plain = build(draft.outline, sources.tables(work.asked.game))
        draft = draft.but(mission=parts.merged(draft.mission, plain, plain, faulty, ()))
    send(Update(draft, f"{work.trouble} The rest is in the tables' own words." if work.trouble else ""))


@cache
def graph() -> Any:
    return flow.compiled(
        {
            "read": (_read, ("outline", "check")),
            "outline": (_outline, ("write",)),
            "write": (_write, ("write", "check")),
            "check": (_check, ()),
        }
    )


def draft(asked: Request, model: Model | None, usage: Usage | None = None) -> Iterator[Update]:
    """Each part as it is written, and the finished draft last."""
    first = from_tables(asked)
    # With no model there is nothing to wait for, and loading the graph would take longer than the draft.
    if model is None:
        yield Update(first)
        return
    from agent.prep.writing import Writer

    yield from flow.updates(
        graph(), _Work(asked, Writer(model, usage or Usage(), asked.lore), first), limit=100
    )
