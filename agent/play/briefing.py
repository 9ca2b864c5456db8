"""The narrator's prompt, built from the player's view alone and held to a budget.

It runs from what changes least to what changes most, so that a prompt cache holds all but the last lines.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from agent.models import settings
from agent.models.types import Message
from agent.play.memory import Memory
from agent.play.plain import Moment
from knowledge.saves.turn import Turn
from prompts.render import clip, data, fit, game_notes, render, tokens
from rules.state import State
from rules.story.view import Face, PlayerView, player_view, small_talk

if TYPE_CHECKING:
    from agent.models.client import Model

SMALL_PROMPT, SMALL_REPLY = 1100, 56


@dataclass(frozen=True)
class Budget:
    """Tokens for the whole prompt and for the reply."""

    prompt: int
    reply: int
    small: bool

    @classmethod
    def of(cls, model: Model) -> Budget:
        chosen = settings.load()
        reply = chosen.reply_tokens or (SMALL_REPLY if model.small else 300)
        usual = SMALL_PROMPT if model.small or model.window <= 4096 else 4000
        return cls(min(chosen.prompt_budget or usual, model.window - reply - 100), reply, model.small)

    def share(self, part: float) -> int:
        return int(self.prompt * part)


def _person(face: Face) -> str:
    who = f"{face.name}, {face.role.rstrip('.')}," if face.role else face.name
    voice = f"Voice: {clip(face.voice, 24)}" if face.voice else ""
    return " ".join(filter(None, (f"{who} is {face.attitude}.", voice, clip(face.cover, 24))))


def standing(state: State, turns: Sequence[Turn], budget: Budget, actor: str | None = None) -> list[Message]:
    """All of the prompt that is known before the player acts."""
    view = player_view(state, actor)
    system = render(
        "play/narrator.j2",
        voice=game_notes(state.game)["voice"].strip(),
        small=budget.small,
        length="two to five sentences" if budget.reply <= 300 else "a paragraph or three",
        tone=view.tone,
        avoid=view.avoid,
    )
    messages: list[Message] = [{"role": "system", "content": system}]
    for example in data("play/examples.yaml") if budget.small else ():
        messages += [
            {"role": "user", "content": example["ask"]},
            {"role": "assistant", "content": example["reply"]},
        ]
    return [*messages, {"role": "user", "content": "\n".join(_setting(state, view, turns, budget))}]


def _setting(state: State, view: PlayerView, turns: Sequence[Turn], budget: Budget) -> list[str]:
    lines = [f"Place: {view.place}. {clip(view.text, budget.share(0.13))}".strip()]
    # How each person talks is read ahead of time, as every token after the player's line keeps them waiting.
    lines += fit(map(_person, view.people), budget.share(0.17))
    pinned = [fact.text for fact in view.facts.values() if fact.pinned]
    pinned = [f"{name} is dead." for name, sheet in state.sheets.items() if sheet.dead] + pinned[::-1]
    if kept := fit((clip(text, budget.share(0.05)) for text in pinned), budget.share(0.12)):
        lines.append(f"Always true: {' '.join(kept)}")
    if budget.small:
        # Shown its earlier replies, a small model copies them, so it gets only the last thing said.
        return lines + [
            f"Just said: {clip(t.prose, 50)}"
            for t in turns[-1:]
            if state.story.talking_to and t.prose.endswith(('"', "”"))
        ]
    others = [name for name in view.company if name != view.actor]
    lines.append(f"The player is {view.actor}. {clip(state.sheets[view.actor].about, 50)}".strip())
    lines += [f"With them: {', '.join(others)}."] * bool(others)
    lines.append(f"Mission: {clip(view.premise, budget.share(0.06))}")
    if clues := fit(reversed(view.conclusions + view.clues), budget.share(0.08)):
        lines.append(f"Found so far: {' '.join(clues)}")
    recent = (
        clip(f"> {turn.line}\n{turn.prose}", budget.share(0.1)) for turn in reversed(turns) if turn.prose
    )
    if lately := fit(recent, budget.share(0.2)):
        lines += ["Lately:", *reversed(lately)]
    return lines


def reminders(
    state: State, moment: Moment, memory: Memory, budget: Budget, *, before: int, lore: Sequence[str] = ()
) -> list[str]:
    """Facts and older turns that bear on this moment."""
    about = moment.said
    if not about:
        return []
    count = 3 if budget.small else 5
    known = memory.facts(state, f"{about} {moment.person.name}" if moment.person else about, count - 1)
    # Where someone was met is the least of what there is to know.
    first, last = ([f.text for f in known if ("was met at" in f.text) == met] for met in (False, True))
    recalled = memory.recall(about, count, before=before, unasked=True)
    found = first + [text for text in recalled if text.rstrip(".") not in " ".join(first)] + last
    if lore:
        from agent import lookup

        found += [passage.text for passage in lookup.lore(about, lore, 1 if budget.small else 2)]
    return fit((clip(text, budget.share(0.05)) for text in found), budget.share(0.135))


def request(state: State, moment: Moment, remembered: Sequence[str], budget: Budget, result: str = "") -> str:
    """The last lines of the prompt: what the player did, and what came of it, unless `result` says that."""
    lines = [f"Earlier: {' / '.join(remembered)}"] if remembered else []
    if person := moment.person:
        faces = () if budget.small else player_view(state, moment.actor).people
        said = next((face.said for face in faces if face.name == person.name), ())
        if story := fit((*_own_story(moment), *reversed(said)), budget.share(0.05 if budget.small else 0.12)):
            lines.append(f"{person.name} has said: {' '.join(story)}")
    if moment.said:
        lines.append(f"Player: {clip(moment.said, budget.share(0.08))}")
    if result := result or _result(moment):
        lines.append(f"Result: {result}")
    if moment.facts and not budget.small:
        lines.append(f"What happens: {clip(' '.join(moment.facts), budget.share(0.16))}")
    return "\n".join(lines)


def _own_story(moment: Moment) -> list[str]:
    """The small talk that is nearest to what was asked, so that a narrator makes up no other life for them."""
    from agent.referee import likeness

    if not moment.person or moment.probing:
        return []
    near = likeness.best(
        {says: likeness.closest(moment.said, asks) for says, asks in small_talk(moment.person).items()}
    )
    return [near.key] if near.score > 0.25 else []


def _result(moment: Moment) -> str:
    if person := moment.person:
        return f"{person.name} answers." if person.speaks else f"{person.name} cannot speak, but reacts."
    if moment.cue == "arrive":
        return "they arrive. Describe the place." if moment.first_visit else "they are back."
    return {"success": "it works.", "failure": "it fails.", "allow": "nothing unusual."}.get(moment.cue, "")


def prompt(start: list[Message], last_lines: str) -> list[Message]:
    return [*start[:-1], {"role": "user", "content": f"{start[-1]['content']}\n{last_lines}"}]


def size(messages: Sequence[Message]) -> int:
    return sum(tokens(message["content"]) + 4 for message in messages)
