"""Random play over any game: legal moves, and commands with arbitrary arguments."""

import random
from typing import Literal, get_args, get_origin

from pydantic import ValidationError

from rules import engine, games
from rules.errors import Refusal
from rules.story import view


def _value(rng, state, name, annotation):
    game = games.load(state.game)
    people = [person.name for person in state.mission.people.values()]
    if name == "actor":
        return rng.choice(list(state.sheets))
    while get_origin(annotation) not in (None, Literal, tuple):
        annotation = next(arg for arg in get_args(annotation) if arg is not type(None))
    if get_origin(annotation) is tuple:
        return [_value(rng, state, name, get_args(annotation)[0]) for _ in range(rng.randint(1, 2))]
    if get_origin(annotation) is Literal:
        return rng.choice(get_args(annotation))
    if annotation is bool:
        return rng.random() < 0.5
    if annotation is int:
        return rng.choice([-1, 0, 1, 2, 3, 5, 9, 12, 30])
    pools = [list(state.sheets), list(game.methods), list(game.stock), people or ["nobody"], ["some words"]]
    return rng.choice(rng.choice(pools))


def arbitrary(rng, state):
    kind = rng.choice(list(engine.commands(state.game).values()))
    for _ in range(5):
        fields = {
            name: _value(rng, state, name, field.annotation)
            for name, field in kind.model_fields.items()
            if field.is_required() or rng.random() < 0.4
        }
        try:
            return kind.model_validate(fields)
        except ValidationError:
            continue
    return arbitrary(rng, state)


def legal(state):
    """Moves that the rules say are open, so none may be refused."""
    game, actor = games.load(state.game), view.in_play(state)
    offers = engine.choices(state)
    if not offers and state.living():
        offers = [*view.prepared(state, actor, spoilers=True), *game.offers(state, actor)]
    return [offer.command for offer in offers]


def walk(state, seed, steps):
    """Yields (state before, command, state after, events); events is the refusal for a refused command."""
    rng = random.Random(seed)
    for _ in range(steps):
        moves = legal(state)
        offered = bool(moves) and rng.random() < 0.6
        command = rng.choice(moves) if offered else arbitrary(rng, state)
        if command.verb in ("dice", "end"):
            continue
        try:
            after, events = engine.apply(state, command)
        except Refusal as refusal:
            assert not offered, f"{command!r} was offered, and refused: {refusal}"
            yield state, command, state, refusal
        else:
            yield state, command, after, events
            state = after
