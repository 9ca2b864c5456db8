"""The game's own moves: a turn in a fight, a Power, a reroll."""

from agent.referee import examples, likeness, menu, talking, wording
from agent.referee.case import Case
from agent.referee.deeds import ATTACKS
from rules.base import listed, matches
from rules.command import Command
from rules.story.drive import Deny
from rules.story.outcomes import open_obstacles

_QUITTING = ("surrender", "concede", "flee")
# Whichever of these the game has is its way to press a foe with words.
_PRESSING = ("parley", "taunt", "improvise")
_DEMAND = wording.pattern(
    r"""^(?:\w+ly )?(?:(?:tell|order|demand|make|force|get|ask|warn|urge|call on|(?:shout|yell|scream)\w*)s?\b
    (?! (?:\w+ )?(?:that )?(?:I|we)\b).*\b(?:surrender|give (?:up|in)|yield|(?:back|stand) down|concede|drop)
    |"?(?:(?:drop|lower|put down) your|(?:put your )?hands up|(?:give up|surrender)\b.*\b(?:you|or)\b))"""
)
_NOT_QUITTING = wording.pattern(
    r"""\b(?:never|not|nothing|won't|refuses?|pretends?|fakes?|feigns?|don't(?! shoot| hurt| kill))\b|\?
    |^(?:tell|order|make|force|stop|chase|let)s? (?!a |for |fighting|\w+ (?:that )?(?:I|we|take)\b)
    |\b(?:run|rush|sprint|dash)\w* (?:at|after|over to|up to|behind)\b|\band (?:draw|pull|attack|charge|grab)"""
)
_SEEMING = wording.pattern(
    r"^makes? (?!sure|certain).+ (?:look like|look as|appear|seem|see|invisible|vanish)\b"
)


def _interpret(case: Case, intent: str) -> Command | None:
    person = case.meant_by(case.words)
    return case.game.interpret(case.state, intent, actor=case.actor, text=case.text, person=person)


def _scores(case: Case, words: str) -> dict[str, float]:
    moves = examples.moves(case.game.id)
    return dict(zip(moves.labels, map(float, moves.scores(words)), strict=True))


def in_fight(case: Case) -> Command:
    intents = case.game.intents(case.state, case.actor)
    scores = {label: score for label, score in _scores(case, case.deed.words).items() if label in intents}
    if _DEMAND.match(case.words):
        scores = {label: 1.0 for label in _PRESSING if label in intents}
    meant = likeness.best(scores)
    # A guess costs the player a turn, so words that fit no move well get the list of moves instead.
    enough = 0.15 if case.deed.kind in ATTACKS else 0.3 if case.deed.needs_roll else 0.5
    if meant.key in _QUITTING:
        # And a wrong guess at these costs the whole fight.
        enough = float("inf") if _NOT_QUITTING.search(case.words) else 0.45
    if meant.key in _PRESSING and _to_a_friend(case):
        enough = float("inf")
    if meant.score > enough and (command := _interpret(case, meant.key)):
        return command
    options = listed((offer.label for offer in case.game.choices(case.state)[:5]), "or")
    return Deny(reason=f"That will have to wait. {case.game.prompt(case.state)} You could choose: {options}.")


def _to_a_friend(case: Case) -> bool:
    whom = talking.addressee(case)
    person = case.named_in(whom)
    friendly = person and case.state.attitude(person) in ("friendly", "loyal")
    return bool(friendly or (whom and matches(whom, {name: name for name in case.state.sheets})))


def own(case: Case) -> Command | None:
    """One of the game's own moves, if the words are more like it than like any other deed or any obstacle."""
    intents = case.game.intents(case.state, case.actor)
    if not intents:
        return None
    words = case.deed.words
    fit, scores = examples.moves(case.game.id).nearest(words), _scores(case, words)
    meant = likeness.best(scores)
    if meant.key not in intents:
        return None
    # What is made to seem otherwise can be anything, so its nouns resemble no example.
    seeming = _SEEMING.match(words) and meant.score > 0.3
    if not seeming and (meant.score < 0.5 or fit < max(0.45, examples.deeds().nearest(words) - 0.02)):
        return None
    obstacles = open_obstacles(case.state, case.actor).values()
    if any(likeness.closest(case.words, menu.ways_to_say(each)) > max(fit, 0.65) for each in obstacles):
        return None
    return _interpret(case, meant.key)
