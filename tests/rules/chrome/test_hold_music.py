import random

from knowledge import characters, missions
from rules.story import view
from tests.play import Sitting


def test_following_suggestions_reaches_every_ending_and_leaks_nothing():
    mission, party, endings = missions.starter("chrome"), characters.ready_made("chrome"), set()
    for seed in range(80):
        rng, sitting = (
            random.Random(seed),
            Sitting("chrome", *party[: 1 + seed % 4], mission=mission, seed=seed),
        )
        for _ in range(300):
            state = sitting.state
            if state.story.ending:
                break
            move = "/roll" if state.call else sitting.game.autoplay(state, "cautious")
            events = sitting.send(move or rng.choice(view.prepared(state, view.in_play(state))).command)
            secret = view.word_pattern(view.secret_words(sitting.state))
            assert not [event.text for event in events if secret.search(event.text)]
        assert sitting.state.story.ending
        endings.add(sitting.state.story.ending)
    assert endings >= set(mission.endings)
