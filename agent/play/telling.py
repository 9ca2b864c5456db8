"""Narrating a saved turn: briefing the model, streaming what passes the guard, and saving the result."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from agent.models.types import ModelError
from agent.play import briefing, narrator
from agent.play.briefing import Budget
from agent.play.guard import Guard, sentences
from agent.play.plain import Moment, account, moment_of
from agent.play.reply import Reply, Sentence, Update, Working
from knowledge.saves.store import SaveError
from rules import engine
from rules.errors import Refusal
from rules.state import State
from rules.story.places import Describe
from rules.story.view import in_play

if TYPE_CHECKING:
    from agent.campaign import Campaign
    from agent.models.client import Model

RECENT = 8


def wanted(moment: Moment, model: "Model | None") -> bool:
    return model is not None and narrator.has_work(moment, small=model.small)


def narrate(
    campaign: "Campaign", reply: Reply, send: Callable[[Update], None], stopped: Callable[[], bool]
) -> None:
    """Tells `reply.turn`. Whatever goes wrong, the turn keeps its dice and at least its plain account."""
    turn, state = reply.turn, campaign.state
    assert turn
    moment, model = moment_of(turn, state), campaign.model(reply)
    told: list[str] = []
    if model and wanted(moment, model):
        send(Working("Telling it"))
        budget = Budget.of(model)
        earlier = [other for other in campaign.turns(RECENT + 1) if other.id < turn.id]
        lead = narrator.lead_in(moment, state.scene_of(in_play(state)).title) if model.small else ""
        remembered = briefing.reminders(
            state, moment, campaign.memory, budget, before=turn.id, lore=campaign.lore
        )
        last_lines = briefing.request(state, moment, remembered, budget)
        messages = briefing.prompt(briefing.standing(state, earlier, budget), last_lines)
        facts = " ".join(moment.facts)
        guard = Guard(
            state,
            known=f"{messages[-1]['content']} {facts} {' '.join(state.sheets)}",
            facts=facts,
            said=moment.said,
            cue=moment.cue,
            strict=model.small,
            recent=list(
                sentences(f"{other.narration}\n" for other in [*earlier, turn][: None if model.small else -1])
            ),
        )
        limit = 12 if not model.small else 1 if moment.facts or moment.person else 2
        try:
            for sentence in narrator.tell(
                model,
                messages,
                guard,
                lead=lead,
                limit=limit,
                budget=budget,
                usage=reply.usage,
                stopped=stopped,
                dropped=reply.dropped,
            ):
                told.append(sentence)
                send(Sentence(sentence))
        except ModelError as error:
            reply.notice, told = f"{error} The dice stand; /retell tries again.", []
        if stopped():
            return
        if told == [lead]:
            told = []
        elif told and model.small and facts:
            told.append(facts)
            send(Sentence(facts))
    narration = " ".join(told) or account(moment, state, turn.id)
    # The dice are safe already, and the turn stays pending if its prose cannot be written.
    with suppress(SaveError):
        reply.turn = campaign.save.narrate(turn, narration, _with_place(state, moment, told))


def _with_place(state: State, moment: Moment, told: list[str]) -> State | None:
    """The first description of an invented place becomes part of it."""
    scenery = [sentence for sentence in told if not sentence.startswith("You ")]
    if moment.first_visit and scenery:
        with suppress(Refusal):
            return engine.apply(state, Describe(text=" ".join(scenery)[:600]), sender="gr")[0]
    return None


def warm(campaign: "Campaign", model: "Model") -> None:
    model.warm("narrator", briefing.standing(campaign.state, campaign.turns(RECENT), Budget.of(model)))
