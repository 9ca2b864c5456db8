"""Sheets, cards, dice and turns as HTML, to be put on the page with `text.show`."""

from collections.abc import Iterable, Sequence

from agent.play.spoken import own_words
from knowledge import reference
from knowledge.reference import Passage
from knowledge.saves.turn import Turn
from rules import games
from rules.base import percent
from rules.calls import Overrule
from rules.display import Card, Meter, Panel, Row
from rules.events import Event, Roll
from rules.state import State
from rules.story.drive import Oracle
from ui.app.text import Html, join, paragraphs, tag

SIGNS = {-1: "−", 0: "\u00a0", 1: "+"}
MAX_PIPS = 12
ROWS_IN_SIGHT = 4


def passage(found: Passage) -> Html:
    origin = f" · {reference.ORIGINS[found.origin]}" if found.origin else ""
    before, quote, after = found.text.partition(found.quote) if found.quote else (found.text, "", "")
    body = tag("p", before, tag("mark", quote), after) if quote else paragraphs(found.text)
    return tag("blockquote.passage", body, tag("cite", found.source + origin))


def citation(rule: str | Passage, *lead: object, unfolded: bool = False) -> Html:
    """A rule's name after `lead`. One click on either shows the rule's text."""
    found = reference.cite(rule) if isinstance(rule, str) else rule
    if found is None:
        return tag("div", *lead)
    summary = tag("summary", *lead, " ", tag("span.rule", f"§\u00a0{found.heading or found.book}"))
    return tag("details.cited", summary, passage(found), open="" if unfolded else None)


def fold(title: str, *body: object, unfolded: bool = False) -> Html:
    return tag("details.fold", tag("summary", title), *body, open="" if unfolded else None)


def bar(share: float) -> Html:
    return tag("div.bar", tag("i", style=f"width:{max(0.0, min(share, 1.0)):.1%}"))


def meter(gauge: Meter) -> Html:
    if 0 < gauge.high <= MAX_PIPS:
        track = tag("div.pips", *(tag("i.on" if n < gauge.value else "i") for n in range(gauge.high)))
    else:
        track = bar(gauge.value / gauge.high if gauge.high else 0)
    figure = tag("span.figure", tag("b", gauge.value), f" / {gauge.high}")
    low = ".low" if gauge.value * 4 <= gauge.high else ""
    return tag(f"div.meter{low}", tag("span", gauge.label), figure, track)


def clock(gauge: Meter) -> Html:
    spokes = (tag("i", style=f"--spoke:{n}") for n in range(gauge.high))
    dial = tag("i.dial", *spokes, style=f"--done:{gauge.value};--size:{gauge.high}", aria_hidden="true")
    return tag("div.clock", dial, tag("span", gauge.label), tag("b", f"{gauge.value} / {gauge.high}"))


def rows(pairs: Sequence[Row]) -> Html:
    return join(*(tag("p.row", tag("b", name), " ", text) for name, text in pairs))


def chips(words: Iterable[str], kind: str = "plain") -> Html:
    found = [tag(f"span.chip.{kind}", word) for word in words]
    return tag("div.chips", *found) if found else Html()


def score(name: str, value: str) -> Html:
    return tag("div.score", tag("b", value), tag("span", name))


def panel(
    sheet: Panel, *more: object, items: Sequence[str] = (), active: bool = False, whole: bool = False
) -> Html:
    """Many rows are folded away unless `whole`. `items` replace a row that only lists them."""
    scores = [score(name, value) for name, value in sheet.scores]
    details = [row for row in sheet.rows if row[1] != ", ".join(items)]
    return tag(
        "section.panel.active" if active else "section.panel",
        tag("h3", sheet.title),
        sheet.subtitle and tag("p.subtitle", sheet.subtitle),
        chips(sheet.tags, "alert"),
        *map(meter, sheet.meters),
        tag("div.scores", *scores) if scores else None,
        *more,
        chips(items),
        fold("Full sheet", rows(details)) if len(details) > ROWS_IN_SIGHT and not whole else rows(details),
    )


def card(call: Card, stakes: str = "") -> Html:
    dials = []
    if call.target is not None:
        dials.append(tag("div.target", tag("b", call.target), tag("span", "target")))
    if call.odds is not None:
        mood = "good" if call.odds >= 0.65 else "fair" if call.odds >= 0.35 else "poor"
        odds = tag("b", percent(call.odds)), tag("span", "odds")
        dials.append(tag(f"div.odds.{mood}", *odds, style=f"--odds:{call.odds:.3f}"))
    terms = [join(tag("dt", name), tag("dd", text)) for name, text in call.rows]
    if stakes and stakes not in dict(call.rows).values():
        terms.append(join(tag("dt.stakes", "If it fails"), tag("dd", stakes)))
    body = tag("div.terms", tag("dl", *terms), citation(call.rule))
    return tag("section.call", tag("h3", call.title), tag("div.dials", *dials), body)


def _rolled(told: Event, roll: Roll, state: State) -> Html:
    """The faces, then the arithmetic. Green is good for the party, whoever rolled."""
    asked = roll.using == Oracle.verb
    signed = games.load(state.game).faces[0] < 0 and not asked
    faces = (tag("span.die", SIGNS.get(face, face) if signed else face, title=face) for face in roll.dice)
    mood, verdict, sums = ".amount" if roll.success is None else "", None, told.text
    if roll.success is not None and not asked:
        ours = roll.actor in ("", *state.sheets)
        word = "Success" if roll.success else "Failure"
        mood = ".won" if roll.success == ours else ".lost"
        verdict, sums = tag("b.verdict", word) if ours else None, sums.removesuffix(f" {word}." * ours)
    return tag(f"div.roll{mood}", tag("span.dice", *faces), citation(told.rule, verdict, " ", sums))


def event(told: Event, state: State) -> Html:
    if told.roll:
        return _rolled(told, told.roll, state)
    if told.kind in ("scene", "ending"):
        return tag(f"section.{told.kind}", tag("h2", told.title), tag("div.prose", paragraphs(told.text)))
    if told.kind == "speech":
        return tag("div.speech", tag("b.kicker", told.title), tag("div.prose", paragraphs(f"“{told.text}”")))
    if told.kind in ("clue", "clock"):
        return tag(
            f"div.news.{told.kind}-news", tag("b.kicker", told.title or told.kind), tag("p", told.text)
        )
    if told.kind == "story":
        return tag("div.prose", paragraphs(told.text))
    if told.kind == "call" and told.rule != Overrule.rule:
        return Html()
    return tag("div.ruling", citation(told.rule, told.text))


def said(line: str, state: State, echoes: Sequence[Event] = ()) -> Html:
    """What the player typed. Of a command, only the words that they added to it are story, unless echoed."""
    words = own_words(state.game, line) if line.startswith("/") else line
    echoed = words != line and any(words in echo.text for echo in echoes if echo.kind != "call")
    return tag("p.said", words) if words and not echoed else Html()


def turn(played: Turn, state: State, *, so_far: str | None = None) -> Html:
    """With `so_far`, the turn is still being told: that stands for its narration, and nothing follows yet."""
    narration = played.narration if so_far is None else so_far
    return tag(
        "article.turn",
        said(played.line, state, played.results),
        *(event(result, state) for result in played.results),
        narration and tag("div.prose", paragraphs(narration)),
        *(event(later, state) for later in (played.after if so_far is None else ())),
    )
