"""Plain-text accounts of a campaign: the scene, the sheets, a recap and the list of commands."""

from collections.abc import Sequence

from agent.play.screen import suggestions
from knowledge.saves.turn import Turn
from rules import engine, games, slash
from rules.base import listed
from rules.display import Panel
from rules.state import State
from rules.story.view import player_view

# Lines that the agent answers itself, as they change nothing in the rules or concern the save.
OWN_COMMANDS = {
    "? QUESTION": "Looks up a rule. It spends nothing.",
    "/scene": "Shows the scene.",
    "/sheet": "Shows the sheets.",
    "/recap": "Sums up the story so far.",
    "/facts": "Lists what the GR remembers.",
    "/recall WORDS": "Finds earlier turns about something.",
    "/undo": "Takes back the last action whole.",
    "/retell": "Narrates the last turn again, with the same dice.",
    "/autoroll on|off": "Rolls each call at once, or waits for /roll.",
    "/mission [ID|PREMISE]": "Starts the next mission with the same characters.",
    "/help [COMMAND]": "Lists the commands, or explains one.",
}


def panel_text(panel: Panel) -> str:
    lines = [f"{panel.title} ({panel.subtitle})" if panel.subtitle else panel.title]
    numbers = [f"{m.label} {m.value}/{m.high}" for m in panel.meters] + [f"{k} {v}" for k, v in panel.scores]
    lines += [f"  {', '.join(part)}" for part in (numbers, panel.tags) if part]
    return "\n".join(lines + [f"  {label}: {text}" for label, text in panel.rows])


def sheets(state: State) -> str:
    game = games.load(state.game)
    panels = [game.panel(sheet, state) for sheet in state.sheets.values()]
    carried = [
        f"{name} carries: {listed(sheet.items)}." for name, sheet in state.sheets.items() if sheet.items
    ]
    return "\n".join([*map(panel_text, [*panels, *game.board(state)]), *carried])


def scene(state: State) -> str:
    view = player_view(state)
    people = listed(f"{face.name} ({face.role})" if face.role else face.name for face in view.people)
    apart = [f"{name} is at: {view.where[name]}." for name in state.living() if name not in view.company]
    ideas = [] if engine.choices(state) else suggestions(state)
    parts = [
        f"{view.place}. {view.text}".strip(),
        people and f"Here: {people}.",
        *apart,
        view.goal and not view.ending and f"Goal: {view.goal}",
        ideas and f"You might: {'; '.join(ideas)}.",
    ]
    return "\n".join(str(part) for part in parts if part)


def facts(state: State) -> str:
    known = player_view(state).facts.values()
    lines = [f"{fact.kind.title()}, {fact.subject}{' (pinned)' * fact.pinned}: {fact.text}" for fact in known]
    return "\n".join(lines) or "Nothing has been noted yet; /note KIND SUBJECT TEXT adds a fact."


def recap(state: State, turns: Sequence[Turn]) -> str:
    view = player_view(state)
    owed = [fact.text for fact in view.facts.values() if fact.pinned or fact.kind in ("promise", "thread")]
    seen = [s.title for key, s in state.mission.scenes.items() if key in state.story.marks]
    last = next((turn.prose for turn in reversed(turns) if turn.prose and turn.line), "")
    parts = [
        f"{view.mission}. {view.premise}".strip(),
        len(seen) > 1 and f"Places so far: {listed(seen[-8:])}.",
        view.conclusions and f"What you have worked out: {' '.join(view.conclusions)}",
        view.clues and "Clues:\n" + "\n".join(f"• {clue}" for clue in view.clues),
        owed and "Still on your mind:\n" + "\n".join(f"• {text}" for text in owed[-8:]),
        *(f"{clock.label}: {clock.value} of {clock.high}." for clock in view.clocks if clock.value),
        last and f"Last time: {last}",
        f"The mission has ended: {view.ending}." if view.ending else f"You are at: {view.place}. {view.goal}",
    ]
    return "\n\n".join(str(part).strip() for part in parts if part)


def commands(game_id: str) -> dict[str, str]:
    """Help by usage, the agent's own lines first."""
    kinds = sorted(engine.commands(game_id).values(), key=lambda kind: (kind.by == "gr", kind.verb))
    return OWN_COMMANDS | {slash.usage(kind): kind.summary() for kind in kinds}


def help_text(game_id: str, verb: str = "") -> str:
    lines = [f"{usage}  {summary}" for usage, summary in commands(game_id).items()]
    wanted = [line for line in lines if verb and line.startswith(f"/{verb.lstrip('/').casefold()} ")]
    return "\n".join(wanted or ["Say what you do in your own words. Add as=NAME to act for another.", *lines])
