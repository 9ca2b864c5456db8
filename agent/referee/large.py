"""The referee with a model that can read the scene and call tools. The examples are its second opinion."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from agent.models import schemas
from agent.models.types import Message, ModelError, Tool, Usage
from agent.referee import ruling, toolbox
from agent.referee.case import Case
from agent.referee.hearing import BadCall, Hearing
from prompts.render import clip, fit, game_notes, render, tokens
from rules.calls import Attempt, CallFor
from rules.command import Command
from rules.state import State
from rules.story.drive import Allow, Deny
from rules.story.outcomes import open_obstacles
from rules.story.people import Fight, open_topics
from rules.story.places import open_exits, reachable

if TYPE_CHECKING:
    from agent.models.client import Model

MAX_CALLS = 6
REPLY = 300
# Prompt budgets, tools included, for a window of up to 8,192 tokens and for a wider one.
TIGHT, ROOMY = 1900, 4000
# What a tight budget offers beside the game's call. The game's own moves then come from the examples.
_ESSENTIAL = ("call", "attempt", "allow", "deny", "talk", "go", "introduce", "take", "drop", "fight")
# How sure the examples must be of a roll to overrule a model that waived it.
OVERRULE = 0.8


def suits(model: Model) -> bool:
    return not model.small or model.native_tools


def decide(case: Case, model: Model, usage: Usage) -> list[Command]:
    if case.hearing.prepared:
        if not case.game.fighting(case.state) and (typed := ruling.verbatim(case)):
            return [typed]
        # On a laptop's processor a whole prompt takes many seconds, which the mission's own answers save.
        if model.small and not case.hearing.rejected and (known := ruling.settled(Case(case.hearing))):
            return known
        advice = ruling.by_examples(Case(case.hearing))
        offered = {tool.name for tool in _tools(case, model)}
        # A move of the game's own that the budget leaves out could be reached in no other way.
        if advice[0].verb not in offered:
            return ruling.safely(case)
    commands = ask(case, model, usage)
    return _second_opinion(case, commands) or commands


def ask(case: Case, model: Model, usage: Usage) -> list[Command]:
    """The model's own ruling."""
    tools = _tools(case, model)
    calls = model.call_tools("referee", _messages(case, model), tools, max_tokens=REPLY, usage=usage)
    if not calls:
        raise BadCall("(no call)", "Answer with a tool call, not with text.")
    commands = [toolbox.read_call(case.game.id, call) for call in calls[:MAX_CALLS]]
    if not case.hearing.prepared:
        rolls = (
            command.but(against=None, actor=None) for command in commands if isinstance(command, CallFor)
        )
        commands = [next(rolls, Allow())]
    # Whatever follows a call would set it aside before it was rolled.
    last = next(
        (n for n, c in enumerate(commands) if isinstance(c, CallFor | Attempt | Fight)), len(commands)
    )
    return [
        command.but(goal=case.deed.goal) if isinstance(command, CallFor) and not command.goal else command
        for command in commands[: last + 1]
    ]


def _second_opinion(case: Case, commands: list[Command]) -> list[Command] | None:
    """The examples' ruling, if the model let through what they are sure needs a roll or cannot be done."""
    if any(isinstance(c, CallFor | Attempt | Fight | Deny) or c.verb not in _STORY_VERBS for c in commands):
        return None
    advice = ruling.by_examples(Case(case.hearing))
    sure = case.deed.pressed or case.deed.roll_chance > OVERRULE
    return advice if sure and isinstance(advice[0], CallFor | Attempt | Fight | Deny) else None


_STORY_VERBS = (
    "allow",
    "talk",
    "go",
    "introduce",
    "take",
    "drop",
    "note",
    "person",
    "describe",
    "tick",
    "stir",
)


def warm(state: State, model: Model) -> None:
    case = Case(Hearing(state, ""))
    model.warm("referee", [_system(case, model)], tools=_tools(case, model))


def _budget(model: Model) -> int:
    return min(model.window - REPLY, TIGHT if model.window <= 8192 else ROOMY)


def _tools(case: Case, model: Model) -> list[Tool]:
    if not case.hearing.prepared:
        return [tool for tool in toolbox.tools(case.game.id, "scene") if tool.name in ("call", "allow")]
    if case.game.fighting(case.state):
        return toolbox.tools(case.game.id, "fight")
    tools = toolbox.tools(case.game.id, "scene")
    return tools if _budget(model) > TIGHT else [tool for tool in tools if tool.name in _ESSENTIAL]


def _listing(tools: list[Tool]) -> str:
    return "\n".join(f"{tool.name}: {tool.description} {schemas.compact(tool.schema)}" for tool in tools)


def _system(case: Case, model: Model) -> Message:
    notes = game_notes(case.game.id)["referee"]
    brief = render("referee/brief.j2", game=case.game, notes=notes, fighting=case.game.fighting(case.state))
    if not model.native_tools:
        brief += (
            f'\nReply with one call, as {{"tool":{{arguments}}}}. The tools:\n{_listing(_tools(case, model))}'
        )
    return {"role": "system", "content": brief}


def _messages(case: Case, model: Model) -> list[Message]:
    system, hearing = _system(case, model), case.hearing
    faults = [
        f"Your call {clip(call, 40)} was rejected: {clip(why, 50)}" for call, why in hearing.rejected[-2:]
    ]
    action = case.text.replace("<", "‹").replace(">", "›")
    ending = "\n".join([f"<action>{action}</action>", *faults])
    # JSON's punctuation runs together into far fewer tokens than the estimate for prose allows.
    fixed = tokens(system["content"]) + (len(_listing(_tools(case, model))) // 4 if model.native_tools else 0)
    if fixed + tokens(ending) > model.window - REPLY:
        raise ModelError(f"A window of {model.window:,} tokens is too small to referee this action.")
    room = min(
        max(_budget(model) - fixed - tokens(ending), 400), model.window - REPLY - fixed - tokens(ending)
    )
    lines = fit(_scene(case), room) if hearing.prepared else [f"Scene: {clip(hearing.circumstances, room)}"]
    return [system, {"role": "user", "content": "\n".join([*lines, ending])}]


def _scene(case: Case) -> Iterator[str]:
    """What the referee should know, the most needed first, since the budget cuts from the end."""
    state, scene, sheet = case.state, case.scene, case.state.sheets[case.actor]
    others = [name for name in state.company(case.actor) if name != case.actor]
    yield f"{case.actor} acts, at {scene.title}, carrying: {', '.join(sheet.items) or 'nothing'}."
    if others:
        yield f"The player's other characters here: {', '.join(others)}."
    if call := state.call:
        same = f"attempt {call.obstacle} with a new `using`" if call.obstacle else "call again"
        yield f"A {call.using} roll is waiting for: {call.goal} For another way to do that, {same}."
    if case.game.fighting(state):
        yield case.game.prompt(state)
        yield "Legal now: " + "; ".join(offer.line for offer in case.game.choices(state))
    for key, obstacle in open_obstacles(state, case.actor).items():
        yield f"Obstacle {key}: {obstacle.action} ({obstacle.using or ('fight' if obstacle.fight else 'no roll')})"
    exits = {way.to: way.action for way in open_exits(state, case.actor)}
    if places := reachable(state, case.actor) | exits:
        yield "Places: " + "; ".join(f"{key} ({told})" for key, told in list(places.items())[:12])
    for key, person in case.people.items():
        talking = ", in conversation" if key == state.story.talking_to else ""
        yield f"Person {key}: {person.name}, {person.role} ({state.attitude(key)}{talking})"
    yield f"Details: {', '.join(scene.details) or 'none'}. Loose items: {', '.join(scene.items) or 'none'}."
    for key in sorted(case.people, key=lambda key: key != state.story.talking_to):
        if topics := open_topics(state, key):
            yield f"Topics of {key}: " + "; ".join(f"{name} ({topic.ask})" for name, topic in topics.items())
    yield from (f"Just before: {clip(turn, 80)}" for turn in case.hearing.recent[-1:])
    yield f"Scene: {scene.text} Goal: {scene.goal}"
    yield f"Secret notes: {scene.notes}"
    for key, person in case.people.items():
        if person.wants or person.secret:
            yield f"Secret, of {key}: {person.wants} {person.secret}"
    if gone := [p.name for key, p in state.mission.people.items() if f"{key}.dead" in state.story.marks]:
        yield f"Dead: {', '.join(gone)}."
    yield from (f"Earlier: {clip(turn, 80)}" for turn in reversed(case.hearing.recent[-4:-1]))
    yield f"Secret truth: {state.mission.truth}"
