"""A draft part by part: reading it, locking, editing and redoing, and weighing a proposed change."""

from collections.abc import Sequence

import streamlit as st
from pydantic import ValidationError

from agent import models
from agent.prep import export, revising
from agent.prep.revising import Proposal
from knowledge import drafts
from knowledge.drafts import Draft
from rules.base import MAX_TEXT, explain
from rules.errors import GameRunnerError
from rules.prep import parts
from rules.prep.faults import Fault, Path
from ui.app import markup, seats, text
from ui.app.text import Html, tag

MANY_CHANGES = 12


def show_faults(faults: Sequence[Fault]) -> None:
    alerts = [text.alert(str(fault), "warning" if fault.warning else "error") for fault in faults]
    clean = "Every scene can be reached, no one roll stops play, and no secret shows early."
    text.show(*alerts or [text.alert(clean, "success")])


def _pages(draft: Draft, wanted: Sequence[str]) -> dict[str, Html]:
    """A mission with ids that name nothing cannot be laid out, so it is shown as its file has it."""
    try:
        pages = export.parts_html(draft.mission, draft.party, wanted)
    except GameRunnerError:
        return {part: tag("pre.source", revising.part_text(draft, part)) for part in wanted}
    return {part: tag("div.copy", Html(page)) for part, page in pages.items()}


def view(draft: Draft) -> None:
    """Only the parts that are open are laid out, so that a long mission is as quick as a short one."""
    section, opened = "", {}
    for part, name in parts.labels(draft.mission).items():
        if (kind := part.partition(".")[0]) != section and kind in ("scenes", "people", "clues"):
            text.kicker({"clues": "The rest"}.get(kind, kind))
        section, locked = kind, part in draft.locked
        key, icon = f"{draft.id}-{part}", ":material/lock:" if locked else None
        # To Streamlit a new name or icon makes a new expander, which would start shut.
        st.session_state[key] = st.session_state.get(key, part == "story")
        fold = st.expander(text.label(name), key=key, icon=icon, on_change="rerun")
        if not fold.open:
            continue
        opened[part] = fold
        with fold:
            with st.container(horizontal=True, gap="small", vertical_alignment="center"):
                redo = st.button(
                    "Redo", f"redo-{key}", icon=":material/casino:", disabled=locked, size="small"
                )
                edit = st.button("Edit", f"edit-{key}", icon=":material/edit:", disabled=locked, size="small")
                toggle = "Unlock" if locked else "Lock"
                st.button(toggle, f"lock-{key}", on_click=_lock, args=(draft.id, part), size="small")
            if redo:
                _propose(draft, revising.REDO, part)
            elif edit:
                st.dialog(text.label(name), width="medium")(_edit)(draft, part)
    for part, page in _pages(draft, list(opened)).items():
        with opened[part]:
            text.show(page)


def _lock(draft_id: str, part: str) -> None:
    with text.errors():
        draft = drafts.load(draft_id)
        drafts.save(draft.but(locked=tuple({*draft.locked} ^ {part})))


def conversation(draft: Draft) -> None:
    with st.bottom:
        news = st.container()
        wish = st.chat_input("Try: make the second scene a chase", max_chars=revising.MAX_WISH)
    if wish:
        with news:
            _propose(draft, wish)


def _propose(draft: Draft, wish: str, part: str | None = None) -> None:
    with text.errors():
        with st.spinner("Working on it"):
            proposal = revising.ask(draft, wish, models.current(wait=False), seats.DESK_USAGE, part=part)
        st.dialog("A proposed change", width="medium")(_weigh)(draft, proposal)


def _weigh(draft: Draft, proposal: Proposal) -> None:
    after = draft.but(mission=proposal.version.mission)
    with st.container(horizontal=True, gap="xsmall"):
        accept, discard = st.button("Accept", type="primary"), st.button("Discard")
    if accept:
        with text.errors():
            revising.accept(draft.id, proposal)
            st.rerun()
    if discard:
        st.rerun()
    if proposal.faults:
        show_faults(proposal.faults)
    names = parts.labels(draft.mission) | (kept := parts.labels(after.mission))
    pages = _pages(after, [part for part in proposal.changed if part in kept])
    old, new = parts.leaves(draft.mission), parts.leaves(after.mission)
    paths = [path for path in new | old if old.get(path) != new.get(path) and "phrases" not in path]
    changes = {part: [path for path in paths if parts.part_of(path) == part] for part in proposal.changed}
    for n, part in enumerate(sorted(changes, key=lambda part: -len(changes[part]))):
        if part not in pages:
            body = [tag("p", "This part is taken out.")]
        elif len(changes[part]) > MANY_CHANGES:
            body = [pages[part]]
        else:
            body = [_change(path, old.get(path), new.get(path)) for path in changes[part]]
        text.show(markup.fold(names[part], *body, unfolded=n == 0))


def _field(path: Path) -> str:
    steps = path[2:] if path[0] in ("scenes", "people") else path
    return " › ".join(
        str(step + 1) if isinstance(step, int) and "signs" not in path else str(step) for step in steps
    )


def _change(path: Path, old: object, new: object) -> Html:
    sides = (tag(name, value) for name, value in (("del", old), ("ins", new)) if value is not None)
    return tag("div.change", tag("small", _field(path)), *sides)


def _edit(draft: Draft, part: str) -> None:
    words, whole = st.tabs(["Words", "Everything, as YAML"])
    texts = {
        p: t for p, t in parts.prose(draft.mission).items() if parts.part_of(p) == part and "phrases" not in p
    }
    with words.form("words", border=False):
        saved, news = st.form_submit_button("Save the words", type="primary"), st.container()
        typed = {
            path: st.text_area(text.label(_field(path)), old, height="content", max_chars=MAX_TEXT)
            for path, old in texts.items()
        }
        if saved:
            with news, text.errors():
                try:
                    mission = parts.reworded(draft.mission, typed)
                except ValidationError as error:
                    raise GameRunnerError(f"That does not fit: {explain(error)}.") from None
                _keep(draft, revising.proposed(draft, mission, draft.outline))
    with whole:
        _source(draft, part, revising.part_text(draft, part))


def whole_file(draft: Draft, source: str) -> None:
    _source(draft, None, source)


def _source(draft: Draft, part: str | None, source: str) -> None:
    with st.form(f"source-{part}", border=False):
        typed = st.text_area("YAML", source, height=480, label_visibility="collapsed")
        if st.form_submit_button("Save the YAML", type="primary"):
            with text.errors():
                _keep(draft, revising.edit(draft, part, typed))


def _keep(draft: Draft, proposal: Proposal) -> None:
    """The GR's own edit needs no second yes. It can be undone, and any fault that it brings in is named."""
    revising.accept(draft.id, proposal)
    st.session_state["prep-notice"] = "\n\n".join(map(str, proposal.faults))
    st.rerun()
