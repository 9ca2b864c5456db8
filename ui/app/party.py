"""Choosing who plays: ready-made characters, random ones, files, or the builder."""

import secrets
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from agent import party
from knowledge import characters
from knowledge.characters import CharacterFile
from rules.errors import GameRunnerError
from rules.game import Game
from ui.app import builder, markup, text


@dataclass
class Party:
    """Start the campaign with `seed`, so that what the files leave out is drawn as it was shown."""

    files: list[CharacterFile]
    seed: int = field(default_factory=lambda: secrets.randbelow(1 << 48))
    changes: int = 0
    fault: str = ""

    def add(self, game: Game[Any], *files: CharacterFile) -> None:
        """Adds them all or, leaving the reason in `fault`, none."""
        try:
            sheets = characters.make_sheets(game.id, [*self.files, *files], self.seed)
        except GameRunnerError as error:
            self.fault = str(error)
            return
        if len(sheets) > game.party_limit:
            self.fault = f"A {game.party} has room for {game.party_limit}."
        elif len({sheet.name.casefold() for sheet in sheets}) < len(sheets):
            self.fault = f"Someone in the {game.party} already has that name."
        else:
            self.files += files
            self.changes += 1

    def remove(self, file: CharacterFile) -> None:
        self.files = [other for other in self.files if other is not file]
        self.changes += 1


def picker(game: Game[Any], *, key: str) -> Party:
    """Draws the party and the ways to change it. It starts as the ready-made one, and may be left empty."""
    key = f"{key}-{game.id}"
    if key not in st.session_state:
        st.session_state[key] = Party(characters.default_party(game.id))
    chosen: Party = st.session_state[key]
    sheets = characters.make_sheets(game.id, chosen.files, chosen.seed)
    now = f"{key}-{chosen.changes}"
    for first in range(0, len(sheets), 2):
        for n, column in zip(range(first, len(sheets)), st.columns(2), strict=False):
            with column, st.container(gap="xxsmall"):
                text.show(markup.panel(game.panel(sheets[n]), items=sheets[n].items))
                st.button(
                    text.label(f"Remove {sheets[n].name}"),
                    key=f"{now}-remove-{n}",
                    icon=":material/close:",
                    type="tertiary",
                    size="small",
                    on_click=chosen.remove,
                    args=(chosen.files[n],),
                )
    if len(sheets) < game.party_limit:
        _ways_to_add(game, chosen, [sheet.name for sheet in sheets], now)
    if chosen.fault:
        text.notice(chosen.fault, "error")
        chosen.fault = ""
    return chosen


def _ways_to_add(game: Game[Any], chosen: Party, taken: list[str], key: str) -> None:
    with st.container(horizontal=True, gap="xsmall"):
        if ready := [file for file in characters.ready_made(game.id) if file["name"] not in taken]:
            with st.popover("Ready-made", icon=":material/person_add:", key=f"{key}-ready"):
                for file, sheet in zip(ready, characters.make_sheets(game.id, ready, 0), strict=True):
                    with st.container(gap="xxsmall"):
                        name = text.label(sheet.name)
                        st.button(name, key=f"{key}-{name}", on_click=chosen.add, args=(game, file))
                        text.caption(sheet.about or game.panel(sheet).subtitle)
        drawn = game, party.at_random(game, taken)
        st.button("At random", key=f"{key}-random", icon=":material/casino:", on_click=chosen.add, args=drawn)
        building = st.button("Build one", key=f"{key}-build", icon=":material/construction:")
        with st.popover("From a file", icon=":material/upload:", key=f"{key}-upload"):
            st.file_uploader(
                "A character file (YAML)",
                key=f"{key}-file",
                max_upload_size=1,
                on_change=_upload,
                args=(game, chosen, f"{key}-file"),
            )
    if building:
        st.dialog(text.label(f"A new {game.hero}"), width="large")(_build)(game, chosen, key)


def _upload(game: Game[Any], chosen: Party, key: str) -> None:
    if file := st.session_state[key]:
        try:
            chosen.add(game, *characters.parse(file.getvalue(), file.name))
        except GameRunnerError as error:
            chosen.fault = str(error)


def _build(game: Game[Any], chosen: Party, key: str) -> None:
    if file := builder.build(game, key=f"{key}-builder", seed=chosen.seed):
        chosen.add(game, file)
        if not chosen.fault:
            st.rerun()
        text.toast(chosen.fault)
        chosen.fault = ""
