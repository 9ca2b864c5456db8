"""Questions that need arithmetic, which the rules core answers."""

import re

from agent.lookup.answer import MAX_ANSWER, Answer
from knowledge import reference
from rules import expression, games
from rules.expression import BadExpression

# The whole question must match: any other word may name a modifier that this would leave out.
_PLAIN_ODDS = re.compile(
    r"(what(['’]?s| are| is) )?(the |my )?(odds|chances?|probability) (of |to )?((roll|get|hit|mak)\w* )?"
    r"(at least )?(an? )?(?P<target>-?\d{1,6})(\+| or (more|higher|better)| or (?P<under>less|lower|under))? "
    r"(on|with) (an? )?(?P<dice>\d*d[\df%][\dkhl!]*( ?[+-] ?[\ddf]+)*)\W*",
    re.I,
)

# A game does no sum for a question with a word it does not know, so small talk is taken out first.
_PLAINER = {
    r"\b(so|ok|okay|hey|um|please|just|actually|exactly|exact|roughly|currently|right now|say|suppose|"
    r"sitting|quick question|tell me|going to|gonna|percent|percentage|here|then|but)\b|(?<=\w)['’](ve|ll|d|re)\b": "",
    r"\bi['’]?m\b": "I",
    r"\b(got|gets?)\b(?= (an? )?[+-]?\d)": "have",
    r"\b(my |our |a )?(mate|buddy|pal|partner)(['’]s)?\b": "a friend",
    r"\b(guy|dude|gal|pc)\b": "character",
    r"\bdown (to|at)\b": "at",
    r"\b(rez|bring (him|her|them) (back|round))\b": "revive",
    r"\b(he|she|him|her|them|we)\b": "I",
    r"\b(his|her|our)\b": "my",
}


def work_out(question: str, game: str | None, book: str | None) -> Answer | None:
    """With no game chosen, a game answers only if it alone can, and is named."""
    plainer = question
    for pattern, plain_word in _PLAINER.items():
        plainer = re.sub(pattern, plain_word, plainer, flags=re.I)
    plainer = " ".join(plainer.split()).strip(", ")
    plain = _plain_odds(plainer)
    if book is not None or (plain and game is None):
        return plain
    asked = games.every() if game is None else [games.load(game)]
    worked = [
        (each, result) for each in asked if (result := each.calculate(question) or each.calculate(plainer))
    ]
    if len(worked) != 1:
        return plain
    answering, (words, rule_id) = worked[0]
    rule = reference.cite(rule_id)
    words = words if game else f"In {answering.title}: {words}"
    return Answer(found=True, answer=words[:MAX_ANSWER], citations=(rule,) if rule else (), by="rules")


def _plain_odds(question: str) -> Answer | None:
    found = _PLAIN_ODDS.fullmatch(question)
    if not found:
        return None
    target, under = int(found["target"]), bool(found["under"])
    try:
        odds = expression.chance(expression.parse(found["dice"]), target + under)
    except BadExpression as error:
        return Answer(found=False, answer=str(error), by="rules")
    odds = 1 - odds if under else odds
    percent = "over 99.9" if 0.999 < odds < 1 else f"{float(odds) * 100:.3g}"
    side = "less" if under else "more"
    return Answer(
        found=True, answer=f"{found['dice']} makes {target} or {side} {percent}% of the time.", by="rules"
    )
