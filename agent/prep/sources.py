"""Where a draft's raw material comes from: the game's random tables."""

from functools import cache

from prompts.render import FOLDER, data, game_notes
from rules.prep.tables import Tables


@cache
def tables(game_id: str) -> Tables:
    setting, scenes = data(f"prep/settings/{game_id}.yaml"), data("prep/scenes.yaml")
    plots = sorted(path.stem for path in (FOLDER / "prep" / "plots").glob("*.yaml"))
    return Tables(
        plots={name: data(f"prep/plots/{name}.yaml") for name in plots},
        people=data("prep/people.yaml"),
        scenes=scenes,
        places=data("prep/places.yaml"),
        kinds=scenes["kinds"] | {"signature": setting["signature"]},
        setting=setting,
        reading=data("prep/reading.yaml"),
        names=game_notes(game_id)["names"],
    )
