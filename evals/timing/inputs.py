"""A data folder and files of a given size, for the commands and pages to work on."""

import itertools
import os
import random
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from agent import api, lookup
from evals.memory import act, filler
from knowledge import characters, drafts, mission_text, missions, reference
from knowledge.saves import shelf
from rules.prep.parts import to_data
from rules.story.mission import Mission

GAME = "rads"
TURNS, CAMPAIGNS, BOOK_CHARACTERS = 200, 5, 150_000

_PARTS = ("scenes", "people", "clues", "conclusions")
_KEYED_BY_ID = {*_PARTS, "obstacles", "topics", "attitudes"}
_NAMING_IDS = {*_PARTS, "needs", "needs_any", "unless", "marks", "go", "to", "fight", "against", "supports"}


@dataclass(frozen=True)
class Inputs:
    """`home` holds the campaigns `long` and `table`, the book `book` and the draft `draft`."""

    times: int
    home: Path
    mission: Path
    book: Path
    character: Path
    saved: Path


def build(folder: Path, times: int, book: Path | None) -> Inputs:
    folder.mkdir()
    made = Inputs(
        times,
        folder / "home",
        folder / "mission.yaml",
        book or folder / "book.md",
        folder / "character.yaml",
        folder / "long.campaign",
    )
    os.environ["GAMERUNNER_HOME"] = str(made.home)
    mission, party = long_mission(times), tuple(map(dict, characters.default_party(GAME)))
    made.mission.write_text(mission_text.dump(mission), encoding="utf-8")
    made.character.write_text(yaml.safe_dump({**party[0], "game": GAME}), encoding="utf-8")
    drafts.save(drafts.Draft(id="draft", mission=mission, party=party))
    if book is None:
        made.book.write_text(long_book(BOOK_CHARACTERS * times), encoding="utf-8")
    lookup.import_book(made.book, "book")

    campaign, lines, played = api.new_campaign("long", GAME, mission=mission, seed=2), filler(2), 0
    while played < TURNS * times:
        played += len(act(campaign, next(lines)))
    made.saved.write_bytes(shelf.to_bytes("long"))
    for name in ("table", *(f"Evening {n}" for n in range(2, CAMPAIGNS * times))):
        shelf.copy("long", name)
    for name in ("Deleted2", "Deleted3"):
        shelf.delete(shelf.path_of(shelf.copy("long", name)))
    shelf.open_save("table").set_meta(at_table=True)
    return made


def long_mission(times: int) -> Mission:
    """The starter, played `times` over: where one copy would end, the next begins. They share its clocks."""
    starter = missions.starter(GAME)

    def copied(value: Any, n: int, field: str = "") -> Any:
        def renamed(mark: str) -> str:
            return mark if n == 0 or mark in starter.clocks else re.sub(r"^[^.]+", rf"\g<0>-{n}", mark)

        if isinstance(value, list):
            return [copied(item, n, field) for item in value]
        if isinstance(value, dict) and field in _KEYED_BY_ID:
            return {renamed(key): copied(item, n) for key, item in value.items()}
        if isinstance(value, dict):
            onward = {"end": False, "go": f"{starter.start}-{n + 1}"}
            fields = {key: copied(item, n, key) for key, item in value.items()}
            return fields | onward if value.get("end") and n + 1 < times else fields
        if isinstance(value, str) and field in _NAMING_IDS:
            return renamed(value)
        return f"{value} {n + 1}" if n and field in ("name", "title") else value

    data = to_data(starter)
    for part in _PARTS:
        data[part] = dict(itertools.chain(*(copied(data[part], n, part).items() for n in range(times))))
    for secret in data.get("secrets", ()):
        secret["until"] = [mark for n in range(times) for mark in copied(secret.get("until", []), n, "marks")]
    return Mission.model_validate(data)


def long_book(length: int) -> str:
    """Markdown whose sections are sentences drawn at random from our own rules, so that no two are alike."""
    rules = list(reference.rules_of(GAME).values())
    sentences = [sentence for rule in rules for sentence in re.findall(r"[A-Z][^.|\n]+\.", rule.text)]
    rng, sections = random.Random(0), list[str]()
    while length > 0:
        paragraphs = (" ".join(rng.sample(sentences, 4)) for _ in range(3))
        sections.append("\n\n".join([f"## {rng.choice(rules).heading} {len(sections)}", *paragraphs]))
        length -= len(sections[-1])
    return "\n\n".join(["# A long book", *sections])
