import random

from knowledge import missions
from rules.story import view
from tests.play import Sitting


def test_the_starter_mission_always_ends_keeps_its_secrets_and_can_end_every_way():
    mission, endings = missions.starter("action"), set()
    for seed in range(120):
        rng, sitting = random.Random(seed), Sitting("action", mission=mission, seed=seed)
        for _ in range(600):
            state = sitting.state
            if state.story.ending:
                break
            if state.call:
                move = "/roll"
            elif sitting.game.busy(state):
                move = "/accept" if state.result and seed % 2 else sitting.game.autoplay(state, "reckless")
            else:
                move = rng.choice(view.prepared(state, view.in_play(state), spoilers=seed % 3 == 0)).command
            told = " ".join(f"{event.text} {event.fiction}" for event in sitting.send(move))
            assert not view.word_pattern(view.secret_words(sitting.state)).search(told)
        endings.add(sitting.state.story.ending)
    assert endings == set(mission.endings)
