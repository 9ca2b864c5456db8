"""Turns, cards and choices as a terminal shows them."""

from typing import TYPE_CHECKING

from ui.cli.terminal import BOLD, CYAN, DIM, GREEN, RED, YELLOW, Writer

if TYPE_CHECKING:
    from collections.abc import Sequence

    from agent.play.screen import Screen
    from knowledge.reference import Passage
    from knowledge.saves.turn import Turn
    from rules.display import Card
    from rules.events import Event


class Story(Writer):
    def turn(self, turn: Turn) -> None:
        self.events(turn.results)
        self.paragraph(turn.narration)
        self.events(turn.after)

    def events(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind in ("scene", "ending"):
                self.line(f"── {event.title} ──", BOLD)
                self.paragraph(event.text)
            elif event.kind == "speech":
                self.paragraph(f"{event.title}: “{event.text}”")
            elif event.kind in ("clue", "clock"):
                self.paragraph(f"◆ {event.title}: {event.text}" if event.title else f"◆ {event.text}", YELLOW)
            elif event.kind == "story":
                self.paragraph(event.text)
            elif event.kind != "call":
                style = {True: GREEN, False: RED, None: BOLD}[event.roll.success] if event.roll else DIM
                self.paragraph(f"  {event.text} [{event.rule}]", style)

    def card(self, card: Card, stakes: str) -> None:
        from rules.base import percent

        target = "" if card.target is None else f", target {card.target}"
        odds = "" if card.odds is None else f", odds {percent(card.odds)}"
        self.line(f"{card.title}{target}{odds} [{card.rule}]", BOLD)
        for label, text in card.rows:
            self.line(f"{label}: {text}", indent=2)
        if stakes and stakes not in dict(card.rows).values():
            self.line(f"If it fails: {stakes}", indent=2)

    def answer(self, text: str, passages: Sequence[Passage]) -> None:
        self.paragraph(text)
        for passage in passages:
            self.line(f"§ {passage.source}", BOLD)
            if passage.text in text:
                self.line("")
            else:
                self.paragraph(passage.text, DIM)

    def menu(self, screen: Screen) -> list[str]:
        """Shows what is open, and returns the line that each number stands for."""
        if screen.card:
            self.card(screen.card, screen.stakes)
        elif screen.prompt:
            self.line(screen.prompt, BOLD)
        elif screen.view.ending:
            self.paragraph("The mission is over; /mission [PREMISE] starts the next one.", BOLD)
            return []
        options = [(f"{offer.label}  {offer.line}", offer.line) for offer in screen.choices]
        options = options or [(suggestion, suggestion) for suggestion in screen.suggestions]
        for number, (label, _) in enumerate(options, 1):
            self.line(f"{number}. {label}", CYAN, indent=2)
        self.line("")
        return [line for _, line in options]
