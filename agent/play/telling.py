"""Narrating a saved turn: briefing the model, streaming what passes the guard, and saving the result."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from agent.models.types import Message, ModelError
from agent.play import briefing, narrator
from agent.play.briefing import Budget
from agent.play.guard import Guard, sentences
from agent.play.leads import Lead, lead_in
from agent.play.plain import Moment, account, moment_of
from agent.play.reply import Reply, Send, Sentence, Working
from knowledge.saves.store import SaveError
from knowledge.saves.turn import Turn
from rules import engine
from rules.errors import Refusal
from rules.state import State
from rules.story.places import Describe

if TYPE_CHECKING:
    from agent.campaign import Campaign
    from agent.models.client import Model

RECENT = 8


def wanted(moment: Moment, model: Model | None) -> bool:
    return model is not None and narrator.has_work(moment, small=model.small)


def with_recall(campaign: Campaign, moment: Moment) -> Moment:
    """A question about the player's own past is answered in the words that were used at the time."""
    if moment.cue != "allow" or not moment.recalling:
        return moment
    found = campaign.memory.recall(moment.said, 1, before=1 << 62, unasked=True)
    return replace(moment, facts=(*(f"It comes back to you: “{note}”" for note in found), *moment.facts))


def brief(campaign: Campaign, turn: Turn, moment: Moment, budget: Budget) -> list[Message]:
    state = campaign.state
    earlier = [other for other in campaign.turns(RECENT + 1) if other.id < turn.id]
    remembered = briefing.reminders(
        state, moment, campaign.memory, budget, before=turn.id, lore=campaign.lore
    )
    standing = briefing.standing(state, earlier, budget, moment.actor)
    result = _lead(moment, turn, budget).result
    return briefing.prompt(standing, briefing.request(state, moment, remembered, budget, result))


def _lead(moment: Moment, turn: Turn, budget: Budget) -> Lead:
    return (lead_in(moment, turn.id) if budget.small else None) or Lead()


def narrate(campaign: Campaign, reply: Reply, send: Send, stopped: Callable[[], bool]) -> None:
    """Tells `reply.turn`. Whatever goes wrong, the turn keeps its dice and at least its plain account."""
    turn, state = reply.turn, campaign.state
    assert turn
    moment, model = with_recall(campaign, moment_of(turn, state)), campaign.model(reply)
    told: list[Sentence] = []
    if model and wanted(moment, model):
        send(Working("Telling it"))
        try:
            for sentence in _sentences(campaign, reply, moment, model, stopped):
                told.append(sentence)
                send(sentence)
        except ModelError as error:
            reply.notice, told = f"{error} The dice stand; /retell tries again.", []
        if stopped():
            return
    own = [sentence.text for sentence in told if sentence.own]
    narration = " ".join(sentence.text for sentence in told) if own else account(moment, turn.id)
    # The dice are safe already, and the turn stays pending if its prose cannot be written.
    with suppress(SaveError):
        reply.turn = campaign.save.narrate(turn, narration, _with_place(state, moment, own))


def _sentences(
    campaign: Campaign, reply: Reply, moment: Moment, model: Model, stopped: Callable[[], bool]
) -> Iterator[Sentence]:
    assert reply.turn
    state, budget, facts = campaign.state, Budget.of(model), " ".join(moment.facts)
    earlier = [turn.narration for turn in campaign.turns(RECENT * 3) if turn.id != reply.turn.id]
    lead = _lead(moment, reply.turn, budget)
    if lead.settled:
        yield Sentence(lead.settled, own=False)
    messages = brief(campaign, reply.turn, moment, budget)
    guard = Guard(
        state,
        known=f"{messages[-1]['content']} {facts} {' '.join(state.sheets)}",
        facts=facts,
        said=moment.said,
        cue="held" if lead.form == "aside" else moment.cue,
        strict=model.small,
        recent=list(sentences(f"{text}\n" for text in [*earlier, facts * model.small])),
    )
    spoke = False
    for text in narrator.tell(model, messages, guard, lead, budget=budget, reply=reply, stopped=stopped):
        spoke = True
        yield Sentence(text)
    if spoke and model.small and facts:
        yield Sentence(facts, own=False)


def _with_place(state: State, moment: Moment, told: list[str]) -> State | None:
    """The first description of an invented place becomes part of it."""
    scenery = [sentence for sentence in told if not sentence.startswith("You ")]
    if moment.first_visit and scenery:
        with suppress(Refusal):
            return engine.apply(
                state, Describe(actor=moment.actor, text=" ".join(scenery)[:600]), sender="gr"
            )[0]
    return None


def warm(campaign: Campaign, model: Model) -> None:
    model.warm("narrator", briefing.standing(campaign.state, campaign.turns(RECENT), Budget.of(model)))
