"""What must hold in every game, whatever is sent."""

import pytest

from knowledge import characters, missions, reference
from rules import engine, games, slash
from rules.errors import Refusal
from rules.story import view
from tests.play import Sitting
from tests.rules.fuzz import walk

SEEDS = range(12)


def start(game, seed):
    paths = list(missions.shipped(game).values())
    party = characters.ready_made(game)[: 1 + seed % 4]
    mission = missions.load(paths[seed % len(paths)]) if paths else None
    return Sitting(game, *party, mission=mission, seed=seed).state


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game_id", games.ids())
def test_random_play(game_id, seed):
    game, first = games.load(game_id), start(game_id, seed)
    rules, lines, state = reference.rules_of(game_id), [], first
    for before, command, state, result in walk(first, seed, 200):
        if isinstance(result, Refusal):
            assert result.rule in rules
            assert state is before
            continue
        assert {event.rule for event in result} <= set(rules)
        assert engine.choices(state) or not game.busy(state)
        if state.call:
            odds = game.card(state).odds
            assert odds is None or 0 <= odds <= 1
        for sheet in state.sheets.values():
            assert game.panel(sheet, state).title
            assert game.summary(sheet, state)
        game.board(state)
        view.player_view(state)
        lines.append(slash.to_line(command))
    assert first == start(game_id, seed), "a state was changed in place"
    replayed = first
    for line in lines:
        replayed, _ = engine.apply(replayed, engine.parse(game_id, line))
    assert replayed == state
    assert game.state_type.model_validate_json(state.model_dump_json()) == state


@pytest.mark.parametrize("style", ["cautious", "reckless"])
@pytest.mark.parametrize("game_id", games.ids())
def test_every_fight_ends(game_id, style):
    game = games.load(game_id)
    for seed, foe in enumerate(game.stock):
        sitting = Sitting(game_id, seed=seed)
        sitting.send(f"/fight {foe}")
        for _ in range(2000):
            if not game.fighting(sitting.state):
                break
            sitting.send("/roll" if sitting.state.call else game.autoplay(sitting.state, style))
        assert not game.fighting(sitting.state)


@pytest.mark.parametrize("game_id", games.ids())
def test_the_referee_cannot_use_the_players_commands(game_id):
    state = Sitting(game_id).state
    for kind in engine.commands(game_id).values():
        if kind.by != "gr" and not kind.proposable:
            with pytest.raises(Refusal, match="Only the player"):
                engine.apply(state, kind.model_construct(), sender="gr")
