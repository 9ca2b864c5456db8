"""Small scenes for Action's tests."""

from tests.play import Sitting, bare_mission

ROOK = {
    "name": "Rook",
    "attributes": {"body": 6, "mind": 7, "reflexes": 8, "move": 6},
    "skills": {"recon": 13},
}
ARMED = ROOK | {"skills": {"recon": 13, "melee": 12, "shoot": 12, "dodge": 12}, "items": ["pistol"]}
WIN, LOSE, EVEN = "/dice 5 1", "/dice 1 5", "/dice 3 3"


def mate(name, **fields):
    return {"name": name, "skills": {"recon": 11}} | fields


def person(stock="guard", *, hidden=False, attitude="hostile", **stats):
    return {"hidden": hidden, "attitude": attitude, "stats": {"stock": stock} | stats}


def stage(*heroes, obstacles=None, **people):
    """Rook, or the given heroes, in a yard with these people. Each is named after their keyword."""
    scenes = {
        "yard": {"title": "Yard", "people": list(people), "exits": [{"to": "lane", "action": "On"}]},
        "lane": {"title": "Lane"},
    }
    scenes["yard"]["obstacles"] = obstacles or {}
    cast = {key: {"name": key.title()} | fields for key, fields in people.items()}
    clocks = {"alarm": {"name": "Alarm", "size": 12}}
    return Sitting(
        "action",
        *(heroes or [ROOK]),
        mission=bare_mission("action", scenes=scenes, people=cast, clocks=clocks),
    )


def hidden(sitting, name=None):
    return sitting.game.summary(sitting.sheet(name), sitting.state)["hidden"]


def in_hiding(*heroes, how="/sneak 10", **people):
    sitting = stage(*heroes, **people)
    sitting.send(WIN, how)
    return sitting
