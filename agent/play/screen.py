"""All that an interface shows beside the transcript, worked out from the state."""

from dataclasses import asdict, dataclass
from itertools import chain, zip_longest
from typing import Any

from agent.play.reply import Reply
from rules import engine, games
from rules.display import Card, Offer, Panel
from rules.state import State
from rules.story.view import PlayerView, in_play, player_view, prepared

SUGGESTIONS = 4


@dataclass(frozen=True)
class Screen:
    """Send an offer's `line`, and a suggestion as it is.

    `choices` settle what is open: the `card`, or else whatever `prompt` asks. With nothing open there are
    `suggestions` from the scene and `offers` from the sheet.
    """

    view: PlayerView
    card: Card | None
    stakes: str
    prompt: str
    choices: list[Offer]
    suggestions: list[str]
    offers: list[Offer]
    sheets: list[Panel]
    board: list[Panel]


def screen_of(state: State) -> Screen:
    game, actor = games.load(state.game), in_play(state)
    choices = engine.choices(state)
    free = not choices and bool(state.living())
    prompt = game.prompt(state) if choices and not state.call else ""
    return Screen(
        view=player_view(state),
        card=game.card(state) if state.call and not state.proposal else None,
        stakes=state.call.stakes if state.call else "",
        prompt=state.proposal.text if state.proposal else prompt,
        choices=choices,
        suggestions=suggestions(state) if free else [],
        offers=game.offers(state, actor) if free else [],
        sheets=[game.panel(sheet, state) for sheet in state.sheets.values()],
        board=game.board(state),
    )


def suggestions(state: State) -> list[str]:
    """A few things to do, of different kinds, with the way onward last."""
    offers = prepared(state, in_play(state))
    tries, asks = ([o.label for o in offers if o.group == group] for group in ("try", "ask"))
    onward = [o.label for o in offers if o.group in ("go", "back")][:2]
    mixed = [label for label in chain.from_iterable(zip_longest(asks, tries)) if label]
    return mixed[: SUGGESTIONS + bool(onward) - len(onward)] + onward


def call_json(state: State) -> dict[str, Any] | None:
    if state.call is None:
        return None
    card = games.load(state.game).card(state)
    odds = None if card.odds is None else round(card.odds, 6)
    told = {"actor": state.call.actor, "why": state.call.why, "stakes": state.call.stakes, "rule": card.rule}
    return {"with": card.using, "target": card.target, "odds": odds, **told}


def sheet_json(game_id: str, sheet: Any, state: State | None = None) -> dict[str, Any]:
    common = {"name": sheet.name, "dead": sheet.dead, "items": list(sheet.items)}
    return common | games.load(game_id).summary(sheet, state)


def reply_json(reply: Reply, state: State) -> dict[str, Any]:
    """The object that `play --json` prints for a line."""
    events = [event for event in reply.turn.events if event.kind != "cue"] if reply.turn else []
    choices = engine.choices(state)
    return {
        "narration": reply.turn.prose if reply.turn else reply.text,
        "call": call_json(state),
        "rolls": [event.roll.model_dump(mode="json") for event in events if event.roll],
        "choices": [offer.line for offer in choices],
        "refused": reply.refused,
        "sheets": {name: sheet_json(state.game, sheet, state) for name, sheet in state.sheets.items()},
        "citations": [passage.model_dump(mode="json") for passage in reply.citations],
        "usage": asdict(reply.usage),
        "events": [{"kind": event.kind, "rule": event.rule, "text": event.text} for event in events],
        "suggestions": [] if choices else suggestions(state),
        "place": state.scene_of(in_play(state)).title,
        "ending": state.story.ending,
        "notice": reply.notice or None,
    }
