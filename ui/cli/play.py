"""`gamerunner play`: a line in, a turn out."""

import argparse
import importlib
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rules.errors import GameRunnerError
from ui.cli import terminal
from ui.cli.story import Story

if TYPE_CHECKING:
    from collections.abc import Iterator

    from agent.campaign import Campaign
    from agent.play.reply import Reply, Update

LEAVE = ("/quit", "/exit")
# How long the first prompt waits for a model that is here to load, or to learn that there is no network.
LOAD_SECONDS, OUTAGE_SECONDS = 30, 2


def register(commands: Any) -> None:
    parser = commands.add_parser("play", help="play a campaign in the terminal")
    parser.add_argument("name", metavar="NAME")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each line read")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from agent import api

    campaign, typed = api.open_campaign(args.name, wait=True), sys.stdin.isatty() and not args.json
    # A script waits for every download, so that it always gets the same answers. A player starts at once.
    if not typed:
        terminal.await_referee()
    if args.json:
        _answer_lines(campaign)
    else:
        _converse(campaign, Story(), typed=typed)


def _send(campaign: Campaign, line: str) -> Iterator[Update]:
    from agent.play.reply import Reply

    try:
        return campaign.send(terminal.legible(line))
    except GameRunnerError as error:
        return iter([Reply(refused=str(error))])


def _answer_lines(campaign: Campaign) -> None:
    from agent.play.reply import Reply
    from agent.play.screen import reply_json

    warming = None
    for line in terminal.lines("-"):
        for update in _send(campaign, line):
            if isinstance(update, Reply):
                terminal.emit(reply_json(update, campaign.state))
        # A script of commands alone never needs the referee, so it is not made to load it.
        if warming or line.lstrip()[:1] not in "/?":
            warming = campaign.warm()
    if warming:
        warming.join()


def _converse(campaign: Campaign, story: Story, *, typed: bool) -> None:
    from agent import models

    if typed:
        with suppress(ImportError):
            importlib.import_module("readline")
        with suppress(GameRunnerError):
            campaign.wait = not models.absent()
            models.current(wait=False)
    _welcome(campaign, story)
    if typed:
        story.paragraph(
            "Say what you do, or type a number. /help lists commands; /quit leaves.", terminal.DIM
        )
    options = story.menu(campaign.screen())
    told = ""
    while True:
        if typed:
            told = _get_ready(campaign, story, told)
        line = _read(campaign, story, typed=typed)
        if line is None or line.casefold() in LEAVE:
            return
        if line:
            numbered = {str(number): option for number, option in enumerate(options, 1)}
            _tell(campaign, story, _send(campaign, numbered.get(line, line)))
            options = story.menu(campaign.screen())


def _get_ready(campaign: Campaign, story: Story, told: str) -> str:
    """Warms the next turn, and says how the model stands unless that is what was last `told`."""
    from agent import models

    # The model starts while the opening is being read, so that the first turn can be warmed too.
    deadline = time.monotonic() + (LOAD_SECONDS if campaign.wait else OUTAGE_SECONDS)
    while (status := models.status()).state == "preparing" and not told and time.monotonic() < deadline:
        story.busy("Starting the model")
        time.sleep(0.1)
    news = status.sentence + " Play goes on without it until then." * (status.state == "preparing")
    if news != told:
        story.paragraph(news, terminal.DIM)
    campaign.warm()
    return news


def _welcome(campaign: Campaign, story: Story) -> None:
    turns = campaign.turns(2)
    if len(turns) == 1:
        story.turn(turns[0])
    else:
        story.paragraph(campaign.recap())
    if turn := campaign.pending():
        story.events(turn.results)
        _tell(campaign, story, campaign.resume())


def _read(campaign: Campaign, story: Story, *, typed: bool) -> str | None:
    try:
        line = input(f"{terminal.safe(campaign.screen().view.actor)}> " if typed else "").strip()
    except EOFError:
        story.line("")
        return None
    except KeyboardInterrupt:
        story.line("\nThe campaign is saved.")
        return None
    story.line("" if typed else f"> {line}\n")
    return line


def _tell(campaign: Campaign, story: Story, updates: Iterator[Update]) -> None:
    from agent.play.reply import Saved, Sentence, Working

    told: list[str] = []
    try:
        for update in updates:
            if isinstance(update, Working):
                story.busy(update.doing)
            elif isinstance(update, Saved):
                story.events(update.turn.results)
            elif isinstance(update, Sentence):
                told.append(update.text)
                story.add(update.text)
            else:
                _conclude(story, update, " ".join(told))
    except KeyboardInterrupt:
        getattr(updates, "close", list)()
        story.end()
        turn = campaign.pending()
        campaign.stop()
        story.paragraph("Stopped. The dice stand." if turn else "Stopped.", terminal.DIM)
        if turn:
            story.paragraph(turn.narration)
            story.events(turn.after)


def _conclude(story: Story, reply: Reply, told: str) -> None:
    rest = reply.turn.narration if reply.turn else ""
    if told and rest.startswith(told):
        story.add(rest.removeprefix(told))
        rest = ""
    story.end()
    story.paragraph(reply.notice, terminal.YELLOW)
    if reply.refused:
        rules = "".join(f" [{passage.rule}]" for passage in reply.citations)
        story.paragraph(reply.refused + rules, terminal.RED)
    elif reply.turn:
        story.paragraph(rest)
        story.events(reply.turn.after)
    else:
        story.answer(reply.text, reply.citations)
